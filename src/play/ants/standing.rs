//! What stands on the real module, once the defuser has made some presses.

use super::{Board, Button, Controls, Setup, Work, exit_at, exit_spot};
use crate::play::read_back::Press;
use crate::solver::ants::{Answer, Cell};

/// By their numbers in a [`Press`], which saves hold.
const BUTTONS: [Button; 3] = [Button::Blinking, Button::Ant, Button::Clear];

#[derive(Clone)]
pub(super) struct Standing {
    setup: Setup,
    work: Work,
    pub(super) controls: Controls,
    /// Whether the defuser has lost track, so that the rest can't be relied on.
    pub(super) is_lost: bool,
    /// The entries that were strikes.
    refused: Vec<Answer>,
}

impl Standing {
    pub(super) fn after(setup: &Setup, pressed: &[Press]) -> Self {
        let mut standing = Self {
            setup: setup.clone(),
            work: Work::default(),
            controls: Controls::default(),
            is_lost: false,
            refused: Vec::new(),
        };
        for &press in pressed {
            standing.take(press);
        }
        standing
    }

    pub(super) fn take(&mut self, press: Press) {
        let button = match press {
            Press::Spot(spot) => Cell::from_index(spot)
                .map(Button::Cell)
                .or(exit_at(spot).map(Button::Arrow)),
            Press::Button(number) => BUTTONS.get(number).copied(),
            _ => None,
        };
        match (press, button) {
            (_, Some(button)) => {
                let board = Board::new(&self.setup, &self.work);
                for edit in self.controls.press(button, &board) {
                    edit.apply(&mut self.setup, &mut self.work);
                }
            }
            (Press::Restart, _) => {
                self.work = Work::default();
                self.controls = Controls::default();
                self.is_lost = false;
            }
            (Press::Strike, _) => self.refused.push(self.entry()),
            (Press::Lost, _) => self.is_lost = true,
            _ => {}
        }
    }

    pub(super) fn entry(&self) -> Answer {
        Board::new(&self.setup, &self.work).answer()
    }

    pub(super) fn has_refused(&self, answer: &Answer) -> bool {
        self.refused.contains(answer)
    }
}

impl From<Button> for Press {
    fn from(button: Button) -> Self {
        match button {
            Button::Cell(cell) => Self::Spot(cell.index()),
            Button::Arrow(exit) => Self::Spot(exit_spot(exit)),
            _ => Self::Button(BUTTONS.iter().take_while(|&&other| other != button).count()),
        }
    }
}
