//! The state of the real module, once the defuser has made some presses.

use super::board::{Board, Setup, Work};
use super::controls::{Button, Controls};
use super::scene::exit_spot;
use crate::puzzle::read_back::Press;
use solver::puzzles::ants::Answer;

/// The module's buttons, by their numbers in a [`Press`], which saves hold.
const BUTTONS: [Button; 3] = [Button::Blinking, Button::Ant, Button::Clear];

#[derive(Clone)]
pub(super) struct RealModule {
    setup: Setup,
    work: Work,
    pub(super) controls: Controls,
    /// Whether the defuser has lost track, so that the rest can't be relied on.
    pub(super) is_lost: bool,
    /// The entries that were strikes.
    refused: Vec<Answer>,
}

impl RealModule {
    pub(super) fn after(setup: &Setup, pressed: &[Press]) -> Self {
        let mut module = Self {
            setup: setup.clone(),
            work: Work::default(),
            controls: Controls::default(),
            is_lost: false,
            refused: Vec::new(),
        };
        for &press in pressed {
            module.take(press);
        }
        module
    }

    pub(super) fn take(&mut self, press: Press) {
        if let Some(button) = button_of(press) {
            let board = Board::new(&self.setup, &self.work);
            for edit in self.controls.press(button, &board) {
                edit.apply(&mut self.setup, &mut self.work);
            }
        }
        match press {
            Press::Restart => {
                self.work = Work::default();
                self.controls = Controls::default();
                self.is_lost = false;
            }
            Press::Strike => self.refused.push(self.entry()),
            Press::Lost => self.is_lost = true,
            Press::Spot(_) | Press::Button(_) | Press::Submit => {}
        }
    }

    pub(super) fn entry(&self) -> Answer {
        Board::new(&self.setup, &self.work).answer()
    }

    pub(super) fn has_refused(&self, answer: &Answer) -> bool {
        self.refused.contains(answer)
    }
}

fn button_of(press: Press) -> Option<Button> {
    match press {
        Press::Spot(spot) => Button::at(spot),
        Press::Button(number) => BUTTONS.get(number).copied(),
        _ => None,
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
