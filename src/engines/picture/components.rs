//! Finds the connected pieces of ink, by uniting runs that touch in neighbouring rows.

use super::Point;
use super::filters::Mask;

/// Ink in one row, from `left` up to but not including `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub y: usize,
    pub left: usize,
    pub right: usize,
}

/// Pixels that touch at sides or corners. `right` and `bottom` are just outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
    pub area: usize,
    /// In reading order.
    pub runs: Vec<Run>,
}

impl Component {
    pub fn width(&self) -> usize {
        self.right - self.left
    }

    pub fn height(&self) -> usize {
        self.bottom - self.top
    }

    /// The middle of its bounding box.
    pub fn centre(&self) -> Point {
        [(self.left + self.right - 1) as f32 / 2.0, (self.top + self.bottom - 1) as f32 / 2.0]
    }

    /// The first and last pixel of each run. In any direction, the furthest pixel is among them.
    pub fn outline(&self) -> impl Iterator<Item = Point> {
        self.runs.iter().flat_map(|run| [run.left, run.right - 1].map(|x| [x as f32, run.y as f32]))
    }
}

/// The components of at least `least_area` pixels, in the reading order of their first pixels.
pub fn components(mask: &Mask, least_area: usize) -> Vec<Component> {
    let (runs, mut parents) = united_runs(mask);
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        // A parent comes before its children, so it already points at the root.
        parents[index] = parents[parents[index]];
        areas[parents[index]] += run.right - run.left;
    }
    let mut found: Vec<Component> = Vec::new();
    let mut places = vec![0; runs.len()];
    for (index, (&run, &root)) in runs.iter().zip(&parents).enumerate() {
        let (Run { y, left, right }, area) = (run, areas[root]);
        if area < least_area {
            continue;
        }
        if root == index {
            places[root] = found.len();
            found.push(Component { left, top: y, right, bottom: y, area, runs: Vec::new() });
        }
        let component = &mut found[places[root]];
        component.left = component.left.min(left);
        component.right = component.right.max(right);
        component.bottom = y + 1;
        component.runs.push(run);
    }
    found
}

/// Every run, and for each an earlier one of its component, or itself if it is the first.
fn united_runs(mask: &Mask) -> (Vec<Run>, Vec<usize>) {
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0;
    for (y, row) in mask.pixels.chunks(mask.width.max(1)).enumerate() {
        let (first, mut right) = (runs.len(), 0);
        while let Some(gap) = row[right..].iter().position(|&is_ink| is_ink) {
            let left = right + gap;
            right = left + row[left..].iter().take_while(|&&is_ink| is_ink).count();
            let index = runs.len();
            parents.push(index);
            while above < first && runs[above].right < left {
                above += 1;
            }
            for touching in (above..first).take_while(|&other| runs[other].left <= right) {
                let (one, other) = (root(&mut parents, touching), root(&mut parents, index));
                parents[one.max(other)] = one.min(other);
            }
            runs.push(Run { y, left, right });
        }
        above = first;
    }
    (runs, parents)
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arms_and_corners_join_and_specks_are_dropped() {
        let rows = ["#.#.#..#", "#.#.#...", ".#.#..##"];
        let pixels = rows.concat().chars().map(|pixel| pixel == '#').collect();
        let found = components(&Mask { width: 8, height: 3, pixels }, 2);
        let boxes: Vec<_> =
            found.iter().map(|it| (it.left, it.top, it.width(), it.height(), it.area)).collect();
        assert_eq!(boxes, [(0, 0, 5, 3, 8), (6, 2, 2, 1, 2)]);
    }
}
