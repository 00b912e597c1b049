//! What the page says once it is proved that there is no grid.

use super::{Job, MOST_NAMED_CELLS, Remedy};
use crate::play::color_grid::search::{Findings, Ground};
use crate::play::color_grid::summary::{self, Line};
use crate::play::color_grid::{Mark, Setup, words};
use crate::play::prose::{capitalised, count};
use crate::solver::color_grid::refute;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NoGrid {
    pub(super) reason: String,
    /// The rules and cells that cannot all hold. It is empty if one rule alone is at fault.
    pub(crate) clash: Vec<Line>,
    clashing_cells: Vec<usize>,
    pub(crate) remedies: Vec<Remedy>,
    /// What the worker is still looking for.
    pub(super) pending: Option<&'static str>,
}

impl NoGrid {
    /// `None` if the findings do not fit the job.
    pub(super) fn new(job: &Job, findings: &Findings) -> Option<Self> {
        let clash = findings.clash.as_ref();
        let cells = clash.map(kept_cells).unwrap_or_default();
        Some(Self {
            reason: reason(job, findings.ground)?,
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

    /// The cells that the words point to on the board.
    pub(crate) fn marks(&self) -> Vec<(usize, Mark)> {
        let mut marks: Vec<_> = self
            .clashing_cells
            .iter()
            .map(|&cell| (cell, Mark::Subject))
            .collect();
        for Remedy { lost_cells, .. } in &self.remedies {
            if lost_cells.len() > MOST_NAMED_CELLS {
                marks.extend(lost_cells.iter().map(|&cell| (cell, Mark::Erased)));
            }
        }
        marks
    }
}

fn reason(job: &Job, ground: Ground) -> Option<String> {
    let (rules, grid) = (&job.rules, job.rules.size());
    let finding = match ground {
        Ground::Counting => return Some(words::refutation(rules, &refute(rules, &job.kept)?)),
        Ground::Search => "has tried every way".into(),
        Ground::Color(letter) => {
            let color = words::color(rules, rules.color_of(letter)?);
            format!("finds no way to place even {color} alone")
        }
        Ground::Part { top, rows, columns } => {
            let part = if top > 0 {
                format!("inner {}", count(rows / 2, "ring"))
            } else if columns == grid.columns {
                format!("first {}", count(rows, "row"))
            } else if rows == grid.rows {
                format!("first {}", count(columns, "column"))
            } else {
                format!("top left {rows}×{columns} cells")
            };
            format!("finds no way to fill even the {part}")
        }
    };
    let scope = if job.finishes_paint {
        " with this paint"
    } else {
        ""
    };
    Some(format!(
        "No grid is possible{scope}: a complete search {finding}."
    ))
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
