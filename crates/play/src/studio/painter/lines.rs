//! What is drawn between and across cells: borders, the edges of groups, and quotas.

use super::{Painter, ROOMY};
use crate::studio::look::Ink;
use crate::studio::outline;
use crate::studio::scene::Scene;
use crate::studio::stroke::Area;

const VEIL: &str = "#0e101390";

impl Painter<'_> {
    /// The borders that are part of the picture. Lines of one weight get the same number of pixels.
    pub(crate) fn borders(&mut self) {
        let aspect = self.scene.aspect();
        let across = self.layout.cell[0] / aspect.width;
        let down = self.layout.cell[1] / aspect.height;
        let [left, top] = self.layout.corner;
        for (ink, lines) in outline::borders(self.scene) {
            let place = |line: &Area| Area {
                left: self.snap(left + line.left * across),
                top: self.snap(top + line.top * down),
                width: self.snap(line.width * across).max(1.0),
                height: self.snap(line.height * down).max(1.0),
            };
            self.fill(&ink.to_string(), lines.iter().map(place).collect());
        }
    }

    /// A bar across each group of a set of blocks, which the colours share as its quotas do.
    pub(crate) fn quota_bars(&mut self, set: usize) {
        let Scene {
            rules,
            groups,
            look,
            ..
        } = self.scene;
        for group in groups.all().iter().filter(|group| group.set() == set) {
            let (first, last) = (group.cells().next(), group.cells().last());
            let block = self.span(first.unwrap_or(0), last.unwrap_or(0));
            if block.width.min(block.height) < 3.0 * ROOMY * self.density {
                return;
            }
            let (across, down) = (
                block.width / 8.0,
                (block.height - 14.0 * self.density) / 2.0,
            );
            let plate = block.inset([across, down, across, down]);
            self.fill(VEIL, vec![block]);
            self.fill(&Ink::BLACK.to_string(), vec![plate]);
            let mut bar = plate.inset([2.0 * self.density; 4]);
            let total: usize = rules.colors().map(|color| group.quota(color)).sum();
            let unit = bar.width / total.max(1) as f64;
            for color in rules.colors() {
                bar.width = unit * group.quota(color) as f64;
                self.fill(&look.ink(rules, color).to_string(), vec![bar]);
                bar.left += bar.width;
            }
        }
    }

    /// Lines between the groups of a set.
    pub(crate) fn partitions(&mut self, set: usize, ink: &str) {
        let groups = &self.scene.groups;
        self.edges(ink, &|cell, other| {
            groups.of(cell).nth(set) != groups.of(other).nth(set)
        });
    }

    /// A line around what is pinned, which dots alone do not show on a whole picture.
    pub(crate) fn kept_areas(&mut self) {
        let pins = &self.scene.pins;
        let are_parted = |cell, other| pins.get(cell).is_some() != pins.get(other).is_some();
        if !pins.is_blank() {
            self.edges("#fff", &are_parted);
        }
    }

    fn edges(&mut self, ink: &str, are_parted: &dyn Fn(usize, usize) -> bool) {
        let size = self.layout.size;
        let line = self.density
            * if self.layout.cell_room() > ROOMY {
                2.0
            } else {
                1.0
            };
        let mut lines = Vec::new();
        for &cell in &self.visible {
            let area = self.area(cell);
            let (row, column) = size.position(cell);
            if column > 0 && are_parted(cell, cell - 1) {
                lines.push(Area {
                    left: area.left - line,
                    width: line,
                    ..area
                });
            }
            if row > 0 && are_parted(cell, cell - size.columns) {
                lines.push(Area {
                    top: area.top - line,
                    height: line,
                    ..area
                });
            }
        }
        self.fill(ink, lines);
    }
}
