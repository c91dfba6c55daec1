//! Finds the marks that may be a grid's cells: letters, or the spaces that rules enclose.

use std::f32::consts::FRAC_1_SQRT_2;

use super::frame::{Pyramid, length, minus};
use crate::engines::picture::Point;
use crate::engines::picture::components::{Component, components};
use crate::engines::picture::filters::{blur, darkness, ink, invert};

/// Three times the cells of the largest grid. Beyond this, the smallest marks are dropped.
const MOST_MARKS: usize = 12_000;
const BUCKET: f32 = 24.0;

/// One way to look for marks.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    halvings: usize,
    blur: usize,
    /// Anything dark that is wider than twice this is not ink.
    stroke_radius: usize,
    /// Of the darkest ink nearby, the share that counts as ink.
    share: f32,
    pub is_light_on_dark: bool,
    takes_spaces: bool,
}

const PLAIN: Variant = Variant {
    halvings: 0,
    blur: 1,
    stroke_radius: 16,
    share: 0.45,
    is_light_on_dark: false,
    takes_spaces: false,
};

/// The likeliest come first.
pub const VARIANTS: [Variant; 7] = [
    PLAIN,
    // Large, broken or speckled letters.
    Variant { halvings: 1, blur: 2, share: 0.4, ..PLAIN },
    Variant { is_light_on_dark: true, ..PLAIN },
    // Letters that touch their rules.
    Variant { share: 0.25, takes_spaces: true, ..PLAIN },
    // Letters on small shaded squares, or that touch each other or a pen's line.
    Variant { blur: 0, stroke_radius: 4, share: 0.62, ..PLAIN },
    Variant { halvings: 1, is_light_on_dark: true, ..PLAIN },
    Variant { halvings: 2, ..PLAIN },
];

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub centre: Point,
    pub size: f32,
}

impl Mark {
    /// It is measured upright and diagonally, so that the page's angle matters little.
    fn of(component: &Component, scale: f32) -> Self {
        let (mut least, mut most) = ([f32::MAX; 2], [f32::MIN; 2]);
        for [x, y] in component.outline() {
            least = [least[0].min(x + y), least[1].min(x - y)];
            most = [most[0].max(x + y), most[1].max(x - y)];
        }
        let [sum, difference] = [0, 1].map(|axis| (least[axis] + most[axis]) / 2.0);
        let [x, y] = component.centre();
        let centre = [x + (sum + difference) / 2.0, y + (sum - difference) / 2.0];
        let diagonal = (most[0] - least[0]).max(most[1] - least[1]) * FRAC_1_SQRT_2 + 1.0;
        let size = diagonal.max(component.width().max(component.height()) as f32);
        Self { centre: centre.map(|twice| (twice / 2.0 + 0.5) * scale - 0.5), size: size * scale }
    }

    pub fn is_about(&self, size: f32) -> bool {
        (0.55 * size..1.75 * size).contains(&self.size)
    }
}

/// Marks, filed by where they are.
pub struct Marks {
    pub all: Vec<Mark>,
    buckets: Vec<Vec<usize>>,
    columns: usize,
}

impl Marks {
    pub fn find(pyramid: &Pyramid, variant: Variant) -> Self {
        let mut picture = blur(pyramid.level(variant.halvings), variant.blur);
        if variant.is_light_on_dark {
            picture = invert(&picture);
        }
        let mut mask = ink(&darkness(&picture, variant.stroke_radius), 8, variant.share);
        if variant.takes_spaces {
            mask.pixels.iter_mut().for_each(|pixel| *pixel = !*pixel);
        }
        let longest = mask.width.max(mask.height) / 4;
        let mut all: Vec<Mark> = components(&mask, 5)
            .iter()
            .filter(|it| (5..=longest).contains(&it.width().max(it.height())))
            .map(|component| Mark::of(component, (1 << variant.halvings) as f32))
            .collect();
        if all.len() > MOST_MARKS {
            all.sort_by(|one, other| other.size.total_cmp(&one.size));
            all.truncate(MOST_MARKS);
        }
        let bucket = |at: f32| (at / BUCKET) as usize;
        let [columns, rows] =
            [pyramid.picture.width, pyramid.picture.height].map(|side| bucket(side as f32) + 2);
        let mut buckets = vec![Vec::new(); columns * rows];
        for (index, Mark { centre: [x, y], .. }) in all.iter().enumerate() {
            buckets[bucket(*y) * columns + bucket(*x)].push(index);
        }
        Self { all, buckets, columns }
    }

    /// The indices of the marks within `radius` of a point.
    pub fn near(&self, point: Point, radius: f32) -> impl Iterator<Item = usize> {
        let span = |at: f32, count: usize| {
            ((at - radius) / BUCKET) as usize..=(((at + radius) / BUCKET) as usize).min(count - 1)
        };
        let columns = span(point[0], self.columns);
        span(point[1], self.buckets.len() / self.columns)
            .flat_map(move |row| columns.clone().map(move |column| row * self.columns + column))
            .flat_map(|bucket| self.buckets[bucket].iter().copied())
            .filter(move |&index| length(minus(self.all[index].centre, point)) <= radius)
    }
}
