//! The wheel, the polygon and the honeycomb, for the screen, thumbnails and paper alike.
//! Each fills the room of a Target's square.

use super::Variant;
use crate::grid::{Spot, Tile};

/// Angles run clockwise from the top. This many divide evenly among a ring of any size.
const TURN: i32 = 110_880;
const RADIUS: i32 = 3 * Tile::UNITS / 2;
const HUB_RADIUS: i32 = 620;
/// A wheel's rim has so many straight pieces to each letter, which is enough to look round.
const RIM_PIECES: i32 = 18;
/// To a corner. Hexagons that touched would have 577.
const HEXAGON_RADIUS: i32 = 545;
/// A ring of more letters than this has room only for smaller ones.
const ROOMY_RING: i32 = 8;

/// The cells of a puzzle of `size` letters, as they are arranged. A square has none.
pub fn tiles(variant: Variant, size: usize) -> Vec<Tile> {
    let ring = size as i32 - 1;
    match variant {
        Variant::Wheel if ring > 0 => sectors(ring, RIM_PIECES),
        Variant::Polygon if ring > 0 => sectors(ring, 1),
        Variant::Bee => honeycomb(),
        _ => Vec::new(),
    }
}

fn sectors(ring: i32, pieces: i32) -> Vec<Tile> {
    let (centre, width) = ([RADIUS; 2], TURN / ring);
    let edge = move |sector: i32, radius| {
        let angle = move |piece| sector * width - width / 2 + piece * width / pieces;
        (0..=pieces).map(move |piece| away(centre, angle(piece), radius))
    };
    let outline = (0..ring).flat_map(|sector| edge(sector, HUB_RADIUS).skip(1)).collect();
    let mut tiles = vec![Tile { outline, middle: centre, letter_percent: 100 }];
    // A straight edge is nearer the centre than its ends are.
    let reach = times_sine((RADIUS + HUB_RADIUS) / 2, TURN / 4 - width / pieces / 2);
    tiles.extend((0..ring).map(|sector| Tile {
        outline: edge(sector, RADIUS).chain(edge(sector, HUB_RADIUS).rev()).collect(),
        middle: away(centre, sector * width, reach),
        letter_percent: if ring > ROOMY_RING { 70 } else { 80 },
    }));
    tiles
}

fn honeycomb() -> Vec<Tile> {
    let hexagon = |cell: i32| {
        let middle = away([RADIUS; 2], (cell + 5) * TURN / 6, Tile::UNITS * cell.min(1));
        let corners = (0..6).map(|at| away(middle, TURN / 12 + at * TURN / 6, HEXAGON_RADIUS));
        Tile { outline: corners.collect(), middle, letter_percent: 80 }
    };
    (0..7).map(hexagon).collect()
}

fn away([x, y]: Spot, angle: i32, distance: i32) -> Spot {
    [x + times_sine(distance, angle), y - times_sine(distance, angle + TURN / 4)]
}

/// Bhaskara's approximation, which is within a five-hundredth. It keeps floating-point
/// trigonometry out of the page's download.
fn times_sine(length: i32, angle: i32) -> i32 {
    let (half, angle) = (i64::from(TURN / 2), i64::from(angle.rem_euclid(TURN)));
    let arch = (angle % half) * (half - angle % half);
    let product = (i64::from(length) * 16 * arch / (5 * half * half - 4 * arch)) as i32;
    if angle < half { product } else { -product }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By counting the edges that a ray to the right crosses.
    fn holds(tile: &Tile, [x, y]: Spot) -> bool {
        let edges = tile.outline.iter().zip(tile.outline.iter().cycle().skip(1));
        let crosses = |&(&[ax, ay], &[bx, by]): &(&Spot, &Spot)| {
            (ay > y) != (by > y) && x < ax + (y - ay) * (bx - ax) / (by - ay)
        };
        edges.filter(crosses).count() % 2 == 1
    }

    #[test]
    fn each_letter_lies_in_its_own_tile_alone_and_all_fit_the_square() {
        for variant in [Variant::Wheel, Variant::Polygon, Variant::Bee] {
            for size in variant.sizes() {
                let tiles = tiles(variant, size);
                assert_eq!(tiles.len(), size);
                for tile in &tiles {
                    let holders: Vec<_> =
                        tiles.iter().filter(|it| holds(it, tile.middle)).collect();
                    assert_eq!(holders, [tile]);
                    assert!(tile.outline.iter().flatten().all(|at| (0..=2 * RADIUS).contains(at)));
                }
            }
        }
    }
}
