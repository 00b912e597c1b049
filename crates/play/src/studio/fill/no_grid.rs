//! What the page says once it is proved that there is no grid.

use super::job::Job;
use super::phrases::MOST_NAMED_CELLS;
use super::remedy::Remedy;
use crate::studio::look::Look;
use crate::studio::scene::Mark;
use crate::studio::search::{Best, Findings, ProofKind};
use crate::studio::setup::Setup;
use crate::studio::summary::{self, Line};
use crate::studio::{refutations, words};
use solver::color_grid::{Refutation, refute};
use solver::text::prose::{capitalised, count};

/// What the worker has told. It is put into words as it is shown, since colours can be renamed.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Proved {
    findings: Findings,
    /// What counting found, if that is the proof.
    refutation: Option<Refutation>,
}

impl Proved {
    /// `None` if the findings do not fit the job. The refutation is kept from any `earlier`
    /// findings, as counting again can be slow.
    pub(super) fn new(job: &Job, findings: Findings, earlier: Option<&Self>) -> Option<Self> {
        let refutation = match (earlier, findings.proof_kind) {
            (Some(earlier), _) => earlier.refutation.clone(),
            (None, ProofKind::Counting) => Some(refute(&job.rules, &job.kept)?),
            (None, _) => None,
        };
        Some(Self {
            findings,
            refutation,
        })
    }

    /// What the worker is still looking for.
    pub(super) fn pending(&self) -> Option<&'static str> {
        match self.findings.clash {
            _ if self.findings.is_final => None,
            None => Some("Looking for the cause"),
            Some(_) => Some("Looking for a change that would work"),
        }
    }

    pub(super) fn best(&self) -> Option<&Best> {
        self.findings.best.as_ref()
    }

    /// Tells whether anything was pending.
    pub(super) fn stop(&mut self) -> bool {
        !std::mem::replace(&mut self.findings.is_final, true)
    }

    /// The sentence that says there is no grid.
    pub(super) fn reason(&self, job: &Job, look: &Look) -> String {
        let clash = self.findings.clash.as_deref();
        let cells = clash.map(kept_cells).unwrap_or_default();
        // Until the clash is known, any paint is under suspicion.
        let blames_paint = job.kept != job.pins
            && (clash.is_none() || cells.iter().any(|&cell| job.pins.get(cell).is_none()));
        let scope = if blames_paint { " with this paint" } else { "" };
        let cause = match &self.refutation {
            Some(refutation) => refutations::cause(&job.rules, &job.kept, look, refutation),
            None => format!(
                "there's no way to {}",
                finding(job, look, self.findings.proof_kind)
            ),
        };
        format!("No grid is possible{scope}: {cause}.")
    }

    pub(super) fn told(&self, job: &Job, look: &Look) -> NoGrid {
        let clash = self.findings.clash.as_deref();
        let cells = clash.map(kept_cells).unwrap_or_default();
        let remedies = self.findings.remedies.iter();
        // Counting has already named a layout's amounts, in fewer words.
        let is_told = job.rules.is_layout() && self.refutation.is_some() && cells.is_empty();
        NoGrid {
            clash: clash
                .filter(|_| !is_told)
                .map(|clash| lines(job, look, clash, &cells))
                .unwrap_or_default(),
            clashing_cells: cells,
            remedies: remedies
                .map(|mended| Remedy::new(job, look, mended))
                .collect(),
            best: self.best().map(|best| {
                format!(
                    "With no changes, the best grid found has {}.",
                    words::clashes(best.clashes)
                )
            }),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NoGrid {
    /// The rules and cells that cannot all hold. It is empty if one rule alone is at fault.
    pub clash: Vec<Line>,
    clashing_cells: Vec<usize>,
    pub remedies: Vec<Remedy>,
    /// What to say of the best grid, which [`Fill::take_best`](super::Fill::take_best) takes.
    pub best: Option<String>,
}

impl NoGrid {
    /// Marks the cells that the words point to.
    pub fn mark(&self, marks: &mut Vec<(usize, Mark)>) {
        for Remedy { lost_cells, .. } in &self.remedies {
            if lost_cells.len() > MOST_NAMED_CELLS {
                // These replace the marks of broken rules, which are struck through too.
                *marks = lost_cells
                    .iter()
                    .map(|&cell| (cell, Mark::Erased))
                    .collect();
            }
        }
        marks.extend(
            self.clashing_cells
                .iter()
                .map(|&cell| (cell, Mark::Subject)),
        );
    }
}

/// What can't be done, to follow "there's no way to".
fn finding(job: &Job, look: &Look, proof_kind: ProofKind) -> String {
    let rules = &job.rules;
    let grid = job.rules.size();
    match proof_kind {
        ProofKind::Counting | ProofKind::Search => "fill it without breaking a rule".into(),
        ProofKind::Color(letter) => {
            format!("place {}, even on its own", look.name_of(letter))
        }
        ProofKind::Part {
            first_cell,
            rows,
            columns,
        } => {
            let part = if first_cell == 0 && columns == grid.columns {
                format!("first {}", count(rows, "row"))
            } else if first_cell == 0 && rows == grid.rows {
                format!("first {}", count(columns, "column"))
            } else {
                format!(
                    "{rows}×{columns} cells from {}",
                    words::cell(rules, first_cell)
                )
            };
            format!("fill even the {part}")
        }
    }
}

fn kept_cells(setup: &Setup) -> Vec<usize> {
    let cells = 0..setup.rules.size().area();
    cells
        .filter(|&cell| setup.pins.get(cell).is_some())
        .collect()
}

/// The rules and the cells of a clash, in words.
fn lines(job: &Job, look: &Look, clash: &Setup, cells: &[usize]) -> Vec<Line> {
    let Setup { rules, pins, .. } = clash;
    let mut lines = summary::of(rules, look);
    if cells.len() > MOST_NAMED_CELLS {
        let is_pinned = cells.iter().all(|&cell| job.pins.get(cell).is_some());
        let cells = count(cells.len(), if is_pinned { "pin" } else { "cell" });
        lines.push(Line {
            colors: Vec::new(),
            text: format!("The {cells} outlined in blue."),
        });
    } else {
        for &cell in cells {
            let Some(color) = pins.get(cell) else {
                continue;
            };
            let place = capitalised(&words::cell(rules, cell));
            let text = format!("{place} is {}.", look.name(rules, color));
            lines.push(Line {
                colors: vec![color],
                text,
            });
        }
    }
    // The reason has already named a rule that is at fault by itself.
    if lines.len() == 1 && rules.sets().len() == 1 {
        lines.clear();
    }
    lines
}
