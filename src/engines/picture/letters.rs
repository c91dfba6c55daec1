//! Tells which letter is in a cell.

use super::network::{Models, Network, softmax};

/// A cut is a square of this many pixels a side.
pub const SIDE: usize = 24;

/// In the order of CLASSES in scripts/pictures/letters.py.
pub const CLASSES: &[char] = &[
    'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R', 'S',
    'T', 'U', 'V', 'W', 'X', 'Y', 'Z', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l',
    'm', 'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z', 'À', 'Á', 'Â', 'Ã', 'Ä',
    'Å', 'Æ', 'Ç', 'È', 'É', 'Ê', 'Ë', 'Í', 'Î', 'Ï', 'Ñ', 'Ó', 'Ô', 'Õ', 'Ö', 'Ø', 'Ù', 'Ú', 'Û',
    'Ü', 'à', 'á', 'â', 'ã', 'ä', 'å', 'æ', 'ç', 'è', 'é', 'ê', 'ë', 'í', 'î', 'ï', 'ñ', 'ó', 'ô',
    'õ', 'ö', 'ø', 'ù', 'ú', 'û', 'ü',
];

impl Models {
    /// The probability of each of [`CLASSES`], and lastly of no letter.
    ///
    /// `cut` is lightness from 0 to 255, dark on light, centred on the letter's bounding box and
    /// scaled so that the grid's median letter is 15 pixels high.
    pub fn classify(&self, cut: &[f32; SIDE * SIDE]) -> Vec<f32> {
        let mut scores = self.letters.run(cut, SIDE).values;
        softmax(&mut scores);
        scores
    }
}

pub(super) fn fits(network: &Network) -> bool {
    network.run(&[0.0; SIDE * SIDE], SIDE).values.len() == CLASSES.len() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_known_in_any_light_but_not_upside_down() {
        let models = Models::from_bytes(include_bytes!("../../../static/pictures/models.bin"));
        let models = models.unwrap();
        // Each mark is two pixels a side.
        let read = |marks: &str, ink: f32, paper: f32| {
            let rows: Vec<_> = marks.split(' ').map(str::as_bytes).collect();
            let cut = std::array::from_fn(|at| {
                let row = rows.get((at / SIDE).wrapping_sub(5) / 2);
                let mark = row.and_then(|row| row.get((at % SIDE).wrapping_sub(7) / 2));
                if mark == Some(&b'#') { ink } else { paper }
            });
            let likely = models.classify(&cut).iter().position(|&it| it > 0.5).unwrap();
            CLASSES.get(likely).copied()
        };
        for (ink, paper) in [(0.0, 255.0), (40.0, 80.0), (200.0, 250.0)] {
            assert_eq!(read("##### #.... #.... ####. #.... #.... #....", ink, paper), Some('F'));
            assert_eq!(read("####. #...# #...# ####. #.#.. #..#. #...#", ink, paper), Some('R'));
            assert_eq!(read("....# ....# ....# .#### ....# ....# #####", ink, paper), None);
            assert_eq!(read("", ink, paper), None);
        }
    }
}
