//! What the page says once it is proved that there is no grid.

use super::job::Job;
use super::remedy::{MOST_NAMED_CELLS, Remedy};
use crate::play::color_grid::search::{Findings, ProofKind};
use crate::play::color_grid::summary::{self, Line};
use crate::play::color_grid::{Mark, Setup, words};
use crate::play::prose::{capitalised, count};
use crate::solver::color_grid::refute;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NoGrid {
    /// The end of the sentence that says there is no grid.
    cause: String,
    /// Until the clash is known, any paint is under suspicion.
    blames_paint: bool,
    /// The rules and cells that cannot all hold. It is empty if one rule alone is at fault.
    pub(crate) clash: Vec<Line>,
    clashing_cells: Vec<usize>,
    pub(crate) remedies: Vec<Remedy>,
    /// What the worker is still looking for.
    pub(super) pending: Option<&'static str>,
}

impl NoGrid {
    /// `None` if the findings do not fit the job. The cause is kept from any `earlier` findings,
    /// as counting again can be slow.
    pub(super) fn new(job: &Job, findings: &Findings, earlier: Option<&Self>) -> Option<Self> {
        let clash = findings.clash.as_ref();
        let cells = clash.map(kept_cells).unwrap_or_default();
        Some(Self {
            cause: match earlier {
                Some(earlier) => earlier.cause.clone(),
                None => cause(job, findings.proof_kind)?,
            },
            blames_paint: job.kept != job.pins
                && clash.is_none_or(|_| cells.iter().any(|&cell| job.pins.get(cell).is_none())),
            clash: clash
                .map(|clash| lines(job, clash, &cells))
                .unwrap_or_default(),
            clashing_cells: cells,
            remedies: findings
                .remedies
                .iter()
                .map(|mended| Remedy::new(job, mended))
                .collect(),
            pending: match clash {
                _ if findings.is_final => None,
                None => Some("Looking for what clashes"),
                Some(_) => Some("Looking for a change that gives a grid"),
            },
        })
    }

    pub(super) fn reason(&self) -> String {
        let scope = if self.blames_paint {
            " with this paint"
        } else {
            ""
        };
        format!("No grid is possible{scope}: {}.", self.cause)
    }

    /// Marks the cells that the words point to.
    pub(crate) fn mark(&self, marks: &mut Vec<(usize, Mark)>) {
        for Remedy { lost_cells, .. } in &self.remedies {
            if lost_cells.len() > MOST_NAMED_CELLS {
                // Cells that break a rule are struck through too, and would pass for these.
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

fn cause(job: &Job, proof_kind: ProofKind) -> Option<String> {
    let (rules, grid) = (&job.rules, job.rules.size());
    let finding = match proof_kind {
        ProofKind::Counting => return Some(words::cause(rules, &refute(rules, &job.kept)?)),
        ProofKind::Search => "has tried every way".into(),
        ProofKind::Color(letter) => {
            let color = words::color(rules, rules.color_of(letter)?);
            format!("finds no way to place even {color} alone")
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
            format!("finds no way to fill even the {part}")
        }
    };
    Some(format!("a complete search {finding}"))
}

fn kept_cells(setup: &Setup) -> Vec<usize> {
    let cells = 0..setup.rules.size().area();
    cells
        .filter(|&cell| setup.pins.get(cell).is_some())
        .collect()
}

fn lines(job: &Job, Setup { rules, pins, .. }: &Setup, cells: &[usize]) -> Vec<Line> {
    let mut lines = summary::of(rules);
    if cells.len() > MOST_NAMED_CELLS {
        let is_pinned = cells.iter().all(|&cell| job.pins.get(cell).is_some());
        let cells = count(cells.len(), if is_pinned { "pin" } else { "cell" });
        lines.push(Line {
            colors: Vec::new(),
            text: format!("The {cells} outlined in blue."),
        });
    } else {
        for (cell, color) in cells
            .iter()
            .filter_map(|&cell| Some((cell, pins.get(cell)?)))
        {
            let place = capitalised(&words::cell(rules, cell));
            let text = format!("{place} is {}.", words::color(rules, color));
            lines.push(Line {
                colors: vec![color],
                text,
            });
        }
    }
    if lines.len() == 1 && rules.sets().len() == 1 {
        lines.clear();
    }
    lines
}
