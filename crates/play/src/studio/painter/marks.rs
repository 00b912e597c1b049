//! The cells that stand out: faults, advice, and what The Program is doing.

use super::{Painter, ROOMY};
use crate::puzzle::help::{Advice, Tone};
use crate::studio::look::Ink;
use crate::studio::scene::Mark;
use crate::studio::stroke::{Area, Stroke};

impl Mark {
    pub fn ink(self) -> &'static str {
        match self {
            Self::Fault => "#fff",
            Self::Subject => "#4da3ff",
            Self::Ground => "#cfe5ff",
            Self::Last => "#22dd44",
            Self::Erased => "#ff8c1a",
            Self::Next => "#00e5ff",
            Self::Pink => "#ff6e9c55",
            Self::Conflict => "#ff22ee",
        }
    }
}

fn advice_marks(advice: &Advice) -> impl Iterator<Item = (usize, Mark)> {
    let mark = if advice.tone == Tone::Mistake {
        Mark::Fault
    } else {
        Mark::Subject
    };
    let grounds = advice.grounds.iter().map(|&cell| (cell, Mark::Ground));
    grounds.chain(advice.subject.map(|cell| (cell, mark)))
}

impl Painter<'_> {
    pub(crate) fn marks(&mut self, advice: Option<&Advice>) {
        let advised = advice.into_iter().flat_map(advice_marks);
        // Cells too small for a slash can be at fault by the thousand, and each gets a dot.
        let mut dots = Vec::new();
        for &(cell, mark) in &self.scene.marks {
            if mark == Mark::Fault && self.layout.cell_room() < ROOMY {
                let area = self.area(cell);
                let (across, down) = (area.width / 4.0, area.height / 4.0);
                dots.push(area.inset([across, down, across, down]));
            } else if self.layout.shows(cell) {
                self.mark(cell, mark);
            }
        }
        self.fill(Mark::Fault.ink(), dots);
        for (cell, mark) in advised {
            self.mark(cell, mark);
        }
    }

    fn mark(&mut self, cell: usize, mark: Mark) {
        let ink = mark.ink();
        let area = self.area(cell);
        match mark {
            Mark::Pink if self.scene.grid.get(cell).is_some() => {}
            Mark::Pink => self.fill(ink, vec![area]),
            Mark::Fault | Mark::Erased => {
                let line = self.outline(area, ink, 2.0);
                self.strokes.push(Stroke::Slash { ink, line, area });
            }
            Mark::Ground => {
                self.outline(area, ink, 2.0);
            }
            Mark::Subject | Mark::Last | Mark::Next | Mark::Conflict => {
                self.outline(area, ink, 4.0);
            }
        }
    }

    /// A dark edge keeps it visible on a cell of its own colour. Gives the width of its line.
    fn outline(&mut self, cell: Area, ink: &'static str, pixels: f64) -> f64 {
        let bright = (pixels * self.density)
            .min(cell.width.min(cell.height) / 5.0)
            .max(1.0);
        for (ink, line) in [(Ink::BLACK.to_string(), bright * 1.5), (ink.into(), bright)] {
            let area = Area {
                left: cell.left + line / 2.0,
                top: cell.top + line / 2.0,
                width: cell.width - line,
                height: cell.height - line,
            };
            let radius = self.radius;
            self.strokes.push(Stroke::Outline {
                ink,
                line,
                area,
                radius,
            });
        }
        bright
    }
}
