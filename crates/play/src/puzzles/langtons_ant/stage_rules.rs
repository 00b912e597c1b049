//! The ant's walk, in which each step is a stage.

use std::rc::Rc;

use super::table::{self, paint};
use super::{mistakes, words};
use crate::puzzle::course::Label;
use crate::puzzle::help::{Advice, Spot};
use crate::puzzle::staged_grid::{Entry, StageInfo, StageRules, Turn};
use crate::puzzle::training::MistakeKinds;
use solver::edgework::{Edgework, Missing};
use solver::grid::Direction;
use solver::puzzles::langtons_ant::readout::GRID;
use solver::puzzles::langtons_ant::{Color, Puzzle, Step};
use solver::text::grid::{Face, Grid, Setup};
use solver::text::prose::compass;

/// How many steps are listed as one beside the board.
const STEPS_IN_A_LABEL: usize = 20;

struct Walk {
    puzzle: Puzzle,
    steps: Vec<Step>,
}

pub(super) fn solve(_: &Setup, edgework: &Edgework) -> Result<Rc<dyn StageRules>, Missing> {
    let puzzle = Puzzle::new(edgework)?;
    let steps = puzzle.solve().trace().to_vec();
    Ok(Rc::new(Walk { puzzle, steps }))
}

impl Walk {
    /// How the ant came to the cell of a step.
    fn arrival(&self, step: usize) -> String {
        let Some(last) = step.checked_sub(1).map(|before| self.steps[before]) else {
            return format!("The ant starts on {}, facing north.", self.steps[0].cell);
        };
        let color = paint(last.color).name();
        let turn = words::turn(self.puzzle.role(last.color));
        format!(
            "On {color} at {} the ant turns {turn}, and steps {} to {}.",
            last.cell,
            compass(last.facing),
            self.steps[step].cell
        )
    }
}

impl StageRules for Walk {
    fn start(&self) -> Grid {
        GRID.start(&[])
    }

    fn stages(&self) -> usize {
        self.steps.len()
    }

    fn stage(&self, step: usize) -> StageInfo {
        let first = step - step % STEPS_IN_A_LABEL;
        let label = Label {
            name: format!("Steps {}–{}", first + 1, first + STEPS_IN_A_LABEL),
            is_secret: true,
        };
        StageInfo::new(
            format!("step {}", step + 1),
            label,
            [self.steps[step].cell.index()],
        )
    }

    fn apply(&self, step: usize, grid: &[Face]) -> Grid {
        let Step { cell, color, .. } = self.steps[step];
        let mut grid = grid.to_vec();
        grid[cell.index()] = Face::steady(paint(color));
        grid
    }

    fn reason(&self, step: usize, before: &[Face], spot: Spot) -> Advice {
        let Step { cell, color, .. } = self.steps[step];
        let mut text = format!(
            "{} That cell was {}, so it gets the next colour in use, {}.",
            self.arrival(step),
            before[cell.index()].name(),
            paint(color).name()
        );
        if spot != cell.index() {
            text += &format!(" {} stays {}.", GRID.layout.name(spot), before[spot].name());
        }
        let from = step
            .checked_sub(1)
            .map(|before| self.steps[before].cell.index());
        Advice::plain(text).about(cell.index()).given(from)
    }

    fn kinds(&self, _: usize, _: &[Face], _: Spot) -> MistakeKinds {
        vec![mistakes::NEXT]
    }

    fn kinds_in_table(&self, entry: usize, noted: &[Option<usize>]) -> MistakeKinds {
        let is_used = self.puzzle.role(Color::ALL[entry]).is_used;
        let is_about_side = is_used && noted.get(entry) != Some(&Some(table::UNUSED));
        vec![if is_about_side {
            mistakes::SIDE
        } else {
            mistakes::IN_USE
        }]
    }

    fn turn(&self, step: usize) -> Option<Turn> {
        let (last, earlier) = self.steps[..step].split_last()?;
        let facing = earlier
            .last()
            .map_or(Direction::North, |before| before.facing);
        Some(Turn {
            ant: ((last.cell.row(), last.cell.column()), facing),
            kind: mistakes::TURN,
        })
    }

    fn pointer(&self, step: usize) -> Option<Advice> {
        let cell = self.steps[step.saturating_sub(1)].cell;
        let text = match step {
            0 => format!("Look at {cell}, where the ant starts."),
            _ => format!(
                "For step {}, look at which way the colour of {cell} turns the ant.",
                step + 1
            ),
        };
        Some(Advice::plain(text).about(cell.index()))
    }

    fn entry(&self, entry: usize) -> Option<Entry> {
        let color = Color::ALL[entry];
        let role = self.puzzle.role(color);
        Some(Entry {
            option: table::option(role),
            reason: words::role(color, role),
            is_needed: role.is_used,
        })
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.puzzle.departs_from_manual().then(|| words::VGA.into()))
    }
}
