//! Finds lattices among marks: a *seed* is a mark with eight others evenly round it, and each grows
//! as far as the marks go on.

use super::core::core;
use super::frame::{Frame, cross, length, minus, times};
use super::lattice::Lattice;
use super::marks::Marks;
use super::window::Window;
use crate::engines::picture::Point;

const MARKS_TRIED: usize = 1_500;
const SEEDS_GROWN: usize = 24;
const POINTS_GROWN: usize = 3_000;
const LATTICES_KEPT: usize = 3;

/// How far a mark may be from where it is expected, in cells.
const SLACK: f32 = 0.3;

/// Prose falls into rows and columns only by chance, and so is rougher than this.
const ROUGHEST: f32 = 0.11;

struct Seed {
    mark: usize,
    frame: Frame,
    misfit: f32,
}

/// The fullest come first.
pub fn lattices(marks: &Marks) -> Vec<Lattice> {
    let tried = (0..marks.all.len()).step_by(marks.all.len() / MARKS_TRIED + 1);
    let mut seeds: Vec<Seed> = tried.filter_map(|mark| seed_at(marks, mark)).collect();
    seeds.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
    let mut is_used = vec![false; marks.all.len()];
    let mut found = Vec::new();
    let (mut grown, mut points) = (0, 0);
    for seed in &seeds {
        if is_used[seed.mark] || grown == SEEDS_GROWN || points > POINTS_GROWN {
            continue;
        }
        grown += 1;
        let (lattice, is_taken) = grow(marks, seed);
        points += lattice.points.len();
        is_used.iter_mut().zip(is_taken).for_each(|(is_used, is_taken)| *is_used |= is_taken);
        let part = lattice.fullest_part().filter(|part| length(part.roughness()) < ROUGHEST);
        found.extend(part.as_ref().and_then(core).filter(|core| {
            core.points.len() >= 12
                && core.bounds().is_some_and(|bounds| bounds.shorter_side() >= 3)
        }));
    }
    found.sort_by_key(|lattice| std::cmp::Reverse(lattice.points.len()));
    found.truncate(LATTICES_KEPT);
    found
}

fn seed_at(marks: &Marks, mark: usize) -> Option<Seed> {
    let (centre, size) = (marks.all[mark].centre, marks.all[mark].size);
    let steps: Vec<Point> = marks
        .near(centre, 5.5 * size)
        .filter(|&other| marks.all[other].is_about(size))
        .map(|other| minus(marks.all[other].centre, centre))
        .filter(|&step| length(step) > 0.6 * size)
        .collect();
    let shorter = |one: &&Point, other: &&Point| length(**one).total_cmp(&length(**other));
    let across = *steps.iter().min_by(shorter)?;
    let is_crosswise =
        |step: &&Point| cross(across, **step) > 0.8 * length(across) * length(**step);
    let down = *steps.iter().filter(is_crosswise).min_by(shorter)?;
    if length(down) > 3.2 * length(across) {
        return None;
    }
    // The neighbours on the far side halve the error in each step.
    let rough = Frame { centre, across, down };
    let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|step| {
        let opposite = nearest(marks, &rough.moved(times(step, -1.0)), size);
        opposite.map_or(minus(rough.at(step), centre), |(other, _)| {
            times(minus(rough.at(step), marks.all[other].centre), 0.5)
        })
    });
    let frame = Frame { centre, across, down };
    let misses = Window::round((0, 0), 1).sites().map(|(row, col)| {
        nearest(marks, &frame.moved([col as f32, row as f32]), size).map_or(0.5, |(_, miss)| miss)
    });
    let misfit = misses.sum();
    (misfit < 1.7).then_some(Seed { mark, frame, misfit })
}

/// The mark of about the right size that is nearest to a frame's centre, and how many cells away.
fn nearest(marks: &Marks, frame: &Frame, size: f32) -> Option<(usize, f32)> {
    marks
        .near(frame.centre, SLACK * length(frame.across).max(length(frame.down)))
        .filter(|&mark| marks.all[mark].is_about(size))
        .map(|mark| (mark, length(frame.steps_to(marks.all[mark].centre))))
        .filter(|&(_, miss)| miss < SLACK)
        .min_by(|one, other| one.1.total_cmp(&other.1))
}

/// The lattice, and which marks are in it.
fn grow(marks: &Marks, seed: &Seed) -> (Lattice, Vec<bool>) {
    let pitch = |frame: &Frame| cross(frame.across, frame.down).sqrt();
    let mut is_taken = vec![false; marks.all.len()];
    let (mut lattice, mut sizes) = (Lattice::default(), 0.0);
    for (row, col) in Window::round((0, 0), 1).sites() {
        let frame = seed.frame.moved([col as f32, row as f32]);
        if let Some((mark, _)) = nearest(marks, &frame, marks.all[seed.mark].size) {
            lattice.points.insert((row, col), marks.all[mark].centre);
            sizes += marks.all[mark].size;
            is_taken[mark] = true;
        }
    }
    let size_in_cells = sizes / lattice.points.len() as f32 / pitch(&seed.frame);
    lattice.grow(|_, frame| {
        let is_in_scale = (0.35..2.8).contains(&(pitch(frame) / pitch(&seed.frame)));
        let (mark, _) =
            is_in_scale.then(|| nearest(marks, frame, size_in_cells * pitch(frame)))??;
        (!std::mem::replace(&mut is_taken[mark], true)).then_some(marks.all[mark].centre)
    });
    (lattice, is_taken)
}
