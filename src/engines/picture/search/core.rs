//! A lattice bends to take in a title or a word list beside the grid, and is then wrong at the grid's
//! edge. Its *core* is built up again from within, by whole lines that lie where they are expected.

use super::frame::{Frame, length};
use super::lattice::Lattice;
use super::window::{SIDES, Site, Window};
use crate::engines::picture::Point;

const STARTS_COMPARED: usize = 30;
const STARTS_TRIED: usize = 3;

/// The share of a line that must be in place. The surest lines are added first, since a short one
/// can fit by chance.
const SHARES: [f32; 3] = [0.9, 0.7, 0.5];

pub fn core(lattice: &Lattice) -> Option<Lattice> {
    let builder =
        Builder { lattice, slack: lattice.roughness().map(|typical| 0.09 + 3.0 * typical) };
    let mut starts: Vec<Lattice> = lattice
        .sample(STARTS_COMPARED)
        .into_iter()
        .filter_map(|site| builder.start(site))
        .collect();
    starts.sort_by_key(|start| std::cmp::Reverse(start.points.len()));
    let mut cores: Vec<Lattice> = Vec::new();
    for start in starts {
        let is_new = !cores.iter().any(|core| start.points.keys().any(|&site| core.has(site)));
        if is_new && cores.len() < STARTS_TRIED {
            cores.extend(builder.build(start));
        }
    }
    cores.into_iter().max_by_key(|core| core.points.len())
}

struct Builder<'a> {
    lattice: &'a Lattice,
    /// How far a point may be from its place, in cells across and down.
    slack: [f32; 2],
}

impl Builder<'_> {
    fn point_in(&self, site: Site, cell: &Frame) -> Option<(Site, Point)> {
        let point = *self.lattice.points.get(&site)?;
        let miss = cell.steps_to(point);
        (length([0, 1].map(|axis| miss[axis] / self.slack[axis])) < 1.0).then_some((site, point))
    }

    fn start(&self, middle: Site) -> Option<Lattice> {
        let frame = self.lattice.frame(middle)?;
        let points = Window::round(middle, 2).sites().filter_map(|site| {
            self.point_in(
                site,
                &frame.moved([(site.1 - middle.1) as f32, (site.0 - middle.0) as f32]),
            )
        });
        Some(Lattice { points: points.collect() })
    }

    fn build(&self, mut core: Lattice) -> Option<Lattice> {
        let mut window = core.bounds()?;
        for share in SHARES {
            loop {
                let before = window;
                for side in SIDES {
                    // A line that a pen has struck out is stepped over.
                    for (lines, share) in
                        [(1, share), (2, 0.7)].into_iter().take(if share < 0.7 { 2 } else { 1 })
                    {
                        let line = window.widened(side, lines).edge(side);
                        let sites = line.sites().filter(|&site| self.lattice.has(site));
                        let points: Vec<_> = sites
                            .filter_map(|site| self.point_in(site, &core.frame(site)?))
                            .collect();
                        if points.len() as f32 >= share * line.size().area() as f32 {
                            core.points.extend(points);
                            window = window.union(line);
                            break;
                        }
                    }
                }
                if window == before {
                    break;
                }
            }
        }
        Some(core)
    }
}
