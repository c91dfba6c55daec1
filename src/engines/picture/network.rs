//! Runs the two small convolutional networks that scripts/pictures trains.

/// Outputs are worked out this many at a time. Their sums stay in registers, with or without SIMD.
const LANES: usize = 8;

/// The classifier of a grid's letters, and the reader of printed lines.
pub struct Models {
    pub(super) letters: Network,
    pub(super) lines: Network,
}

impl Models {
    /// Reads static/pictures/models.bin. `None` if it is damaged, or made for other alphabets.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let models =
            Self { letters: Network::take(&mut bytes)?, lines: Network::take(&mut bytes)? };
        let fits = super::letters::fits(&models.letters) && super::list::fits(&models.lines);
        (bytes.is_empty() && fits).then_some(models)
    }
}

pub(super) struct Network(Vec<Layer>);

/// Values by row, then column, then channel.
pub(super) struct Features {
    height: usize,
    width: usize,
    channels: usize,
    pub values: Vec<f32>,
}

/// A convolution, then max pooling. Each pair is down, then across.
struct Layer {
    outputs: usize,
    window: [usize; 2],
    padding: [usize; 2],
    pool: [usize; 2],
    /// For each block of outputs, the weights of each input in the window.
    weights: Vec<Vec<[f32; LANES]>>,
    biases: Vec<f32>,
}

impl Network {
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let [count] = take(bytes)?;
        let mut layers: Vec<Layer> = Vec::new();
        for _ in 0..count {
            layers.push(Layer::take(bytes, layers.last().map_or(1, |last| last.outputs))?);
        }
        Some(Self(layers))
    }

    /// The scores for a picture of dark print on light paper, `width` pixels to a row.
    pub fn run(&self, lightness: &[f32], width: usize) -> Features {
        let values = normalised(lightness);
        let mut features = Features { height: values.len() / width, width, channels: 1, values };
        for (index, layer) in self.0.iter().enumerate() {
            let is_last = index + 1 == self.0.len();
            features = layer.apply(&features, if is_last { f32::MIN } else { 0.0 });
        }
        features
    }
}

impl Layer {
    fn take(bytes: &mut &[u8], channels: usize) -> Option<Self> {
        let [outputs, height, width, above, beside, down, across] = take(bytes)?.map(usize::from);
        let inputs = height * width * channels;
        if [outputs, inputs, down, across].contains(&0) || outputs * inputs > bytes.len() {
            return None;
        }
        let mut weights = vec![vec![[0.0; LANES]; inputs]; outputs.div_ceil(LANES)];
        let mut biases = Vec::new();
        for output in 0..outputs {
            let mut number = || take(bytes).map(f32::from_le_bytes).filter(|it| it.is_finite());
            let scale = number()?;
            biases.push(number()?);
            let column = bytes.split_off(..inputs)?;
            for (lanes, byte) in weights[output / LANES].iter_mut().zip(column) {
                lanes[output % LANES] = f32::from(byte.cast_signed()) * scale;
            }
        }
        let (window, padding, pool) = ([height, width], [above, beside], [down, across]);
        Some(Self { outputs, window, padding, pool, weights, biases })
    }

    /// No output is less than `floor`, so pooling does the rectifier's work too.
    fn apply(&self, input: &Features, floor: f32) -> Features {
        let [height, width] = [(0, input.height), (1, input.width)].map(|(axis, length)| {
            (length + 2 * self.padding[axis] + 1).saturating_sub(self.window[axis])
                / self.pool[axis]
        });
        let mut values = vec![floor; height * width * self.outputs];
        let mut active = vec![(0, 0.0); self.weights[0].len()];
        for y in 0..height * self.pool[0] {
            for x in 0..width * self.pool[1] {
                let count = self.gather(input, y, x, &mut active);
                let place = y / self.pool[0] * width + x / self.pool[1];
                let pooled = values[place * self.outputs..][..self.outputs].chunks_mut(LANES);
                let blocks = self.weights.iter().zip(self.biases.chunks(LANES));
                for (pooled, (weights, biases)) in pooled.zip(blocks) {
                    let sums = weighted_sums(weights, &active[..count]);
                    for ((most, sum), bias) in pooled.iter_mut().zip(sums).zip(biases) {
                        *most = if sum + bias > *most { sum + bias } else { *most };
                    }
                }
            }
        }
        Features { height, width, channels: self.outputs, values }
    }

    /// Lists the window's inputs that are not zero, and counts them. The rectifier leaves few.
    fn gather(&self, input: &Features, y: usize, x: usize, active: &mut [(usize, f32)]) -> usize {
        let mut count = 0;
        for down in 0..self.window[0] {
            for across in 0..self.window[1] {
                let row = (y + down).wrapping_sub(self.padding[0]);
                let column = (x + across).wrapping_sub(self.padding[1]);
                if row >= input.height || column >= input.width {
                    continue;
                }
                let pixel = &input.values[(row * input.width + column) * input.channels..];
                let first = (down * self.window[1] + across) * input.channels;
                for (index, &value) in (first..).zip(&pixel[..input.channels]) {
                    active[count] = (index, value);
                    count += usize::from(value != 0.0);
                }
            }
        }
        count
    }
}

fn weighted_sums(weights: &[[f32; LANES]], inputs: &[(usize, f32)]) -> [f32; LANES] {
    let mut sums = [0.0; LANES];
    for &(index, value) in inputs {
        for (sum, weight) in sums.iter_mut().zip(&weights[index]) {
            *sum += value * weight;
        }
    }
    sums
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// Paper becomes 0 and ink about 1, as in scripts/pictures/wear.py.
fn normalised(lightness: &[f32]) -> Vec<f32> {
    let mut ranked = lightness.to_vec();
    let mut at_rank = |rank| *ranked.select_nth_unstable_by(rank, f32::total_cmp).1;
    let (ink, paper) = (at_rank(lightness.len() / 64), at_rank(lightness.len() * 3 / 4));
    lightness.iter().map(|pixel| (paper - pixel) / (paper - ink + 8.0)).collect()
}

/// Turns scores into probabilities.
pub(super) fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - best));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_agrees_with_the_plain_sums() {
        let weight = |output: usize, input: usize| ((output * 37 + input * 11) % 19) as i8 - 9;
        let mut bytes = vec![11, 3, 2, 1, 0, 2, 1];
        for output in 0..11 {
            bytes.extend([0.5, output as f32 - 5.0].map(f32::to_le_bytes).concat());
            bytes.extend((0..12).map(|input| weight(output, input).cast_unsigned()));
        }
        let values: Vec<_> = (0..40).map(|at| (at * 7 % 5) as f32).collect();
        let plain = |y: usize, x: usize, output: usize| {
            let terms = (0..12).filter(|input| (1..5).contains(&(y + input / 4))).map(|input| {
                let value = values[((y + input / 4 - 1) * 5 + x) * 2 + input % 4];
                value * f32::from(weight(output, input)) * 0.5
            });
            terms.sum::<f32>() + output as f32 - 5.0
        };
        let expected: Vec<_> = (0..2 * 4 * 11)
            .map(|at| (at / 44 * 2, at / 11 % 4, at % 11))
            .map(|(y, x, output)| plain(y, x, output).max(plain(y + 1, x, output)).max(0.0))
            .collect();
        let layer = Layer::take(&mut &bytes[..], 2).unwrap();
        let input = Features { height: 4, width: 5, channels: 2, values };
        assert_eq!(layer.apply(&input, 0.0).values, expected);
    }

    #[test]
    fn only_the_whole_file_is_accepted() {
        let bytes = include_bytes!("../../../static/pictures/models.bin");
        assert!(bytes.len() < 300_000);
        assert!(Models::from_bytes(bytes).is_some());
        let longer = [&bytes[..], &[0]].concat();
        for damaged in [&bytes[..0], &[0, 0], &bytes[1..], &bytes[..bytes.len() - 1], &longer[..]] {
            assert!(Models::from_bytes(damaged).is_none());
        }
    }
}
