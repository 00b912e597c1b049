//! The ant's walk, in which each step is a stage.

use std::rc::Rc;

use super::{LAYOUT, LEFT, MODULE, RIGHT, UNUSED, paint, words};
use crate::play::course::Label;
use crate::play::edgework::Piece;
use crate::play::explanation::SEPARATE_SUBMIT;
use crate::play::help::{Advice, Spot};
use crate::play::prose::compass;
use crate::play::staged_grid::{Entry, Face, Grid, Setup, Stage, Working};
use crate::solver::edgework::Edgework;
use crate::solver::grid::Direction;
use crate::solver::langtons_ant::{Role, Roles, START, Step, overlooks_vga, roles, walk};

/// So many steps are listed as one beside the board.
const STEPS_IN_A_LABEL: usize = 20;

struct Walk {
    roles: Roles,
    steps: Vec<Step>,
    overlooks_vga: bool,
}

pub(super) fn solve(_: &Setup, edgework: &Edgework) -> Result<Rc<dyn Working>, Vec<Piece>> {
    let roles = roles(edgework).ok_or_else(|| MODULE.kind.lacking(edgework))?;
    Ok(Rc::new(Walk {
        steps: walk(&roles),
        overlooks_vga: overlooks_vga(&roles, edgework),
        roles,
    }))
}

impl Walk {
    /// How the ant came to the cell of a step.
    fn arrival(&self, step: usize) -> String {
        let Some(last) = step.checked_sub(1).map(|before| self.steps[before]) else {
            return format!("The ant starts on {}, facing north.", self.steps[0].cell);
        };
        let (colour, turn) = (
            paint(last.colour).name(),
            words::turn(self.roles[last.colour]),
        );
        format!(
            "On {colour} at {} the ant turns {turn}, and steps {} to {}.",
            last.cell,
            compass(last.facing),
            self.steps[step].cell
        )
    }
}

impl Working for Walk {
    fn start(&self) -> Grid {
        MODULE.start(&Setup::default())
    }

    fn stages(&self) -> usize {
        self.steps.len()
    }

    fn stage(&self, step: usize) -> Stage {
        let first = step - step % STEPS_IN_A_LABEL;
        let label = Label {
            name: format!("Steps {}–{}", first + 1, first + STEPS_IN_A_LABEL),
            is_secret: true,
        };
        Stage::new(
            format!("step {}", step + 1),
            label,
            [self.steps[step].cell.index()],
        )
    }

    fn apply(&self, step: usize, grid: &[Face]) -> Grid {
        let (Step { cell, colour, .. }, mut grid) = (self.steps[step], grid.to_vec());
        grid[cell.index()] = Face::steady(paint(colour));
        grid
    }

    fn reason(&self, step: usize, before: &[Face], spot: Spot) -> Advice {
        let Step { cell, colour, .. } = self.steps[step];
        let mut text = format!(
            "{} That was {}, so it takes the next colour in use, {}.",
            self.arrival(step),
            before[cell.index()].name(),
            paint(colour).name()
        );
        if spot != cell.index() {
            text += &format!(" {} stays {}.", LAYOUT.name(spot), before[spot].name());
        }
        let from = step
            .checked_sub(1)
            .map(|before| self.steps[before].cell.index());
        Advice::plain(text).about(cell.index()).given(from)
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

    fn entry(&self, colour: usize) -> Option<Entry> {
        let role = self.roles[colour];
        let option = match role {
            Role { is_used: false, .. } => UNUSED,
            Role {
                turns_left: true, ..
            } => LEFT,
            Role { .. } => RIGHT,
        };
        Some(Entry {
            option,
            reason: words::role(colour, role),
            is_needed: role.is_used,
        })
    }

    fn ant(&self, step: usize) -> Option<((i8, i8), Direction)> {
        let Some(last) = step.checked_sub(1).map(|before| self.steps[before]) else {
            return Some((START, Direction::North));
        };
        let (rows, columns) = last.facing.offset();
        Some((
            (last.cell.row() + rows, last.cell.column() + columns),
            last.facing,
        ))
    }

    fn notes(&self) -> Vec<String> {
        let vga = self.overlooks_vga.then_some(words::VGA);
        vga.into_iter()
            .chain([SEPARATE_SUBMIT])
            .map(String::from)
            .collect()
    }
}
