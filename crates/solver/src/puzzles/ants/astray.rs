//! The traces that follow from one slip, by which a player's work is explained.

use super::ant::Walker;
use super::cell::Cell;
use super::push::PushRule;
use super::trace::{Event, Trace};
use crate::grid::Direction;

impl Trace {
    /// The trace of someone who has one cell wrong at a moment, and then does as the module does.
    /// The moment must end a Life step, or a round's moves and pushes.
    pub fn astray(&self, moment: usize, cell: Cell) -> Self {
        let mut moments = self.moments[..=moment].to_vec();
        moments[moment].grid.flip(cell);
        Self { moments }.walked_on()
    }

    /// The same for someone whose ants stand elsewhere at the end of a round.
    pub fn misplaced(&self, moment: usize, walkers: Vec<Walker>) -> Self {
        let mut moments = self.moments[..=moment].to_vec();
        moments[moment].walkers = walkers;
        Self { moments }.walked_on()
    }

    /// The same for someone who faces one ant wrongly in the round after a moment. None if that is
    /// how the ant should face.
    pub fn misturned(&self, moment: usize, walker: usize, facing: Direction) -> Option<Self> {
        let mut trace = Self {
            moments: self.moments[..=moment].to_vec(),
        };
        let is_first_round = trace.last().event == Event::FirstLife;
        let mut is_wrong = false;
        trace.record(Event::Turn, |now| {
            if !is_first_round {
                now.turn();
            }
            is_wrong = std::mem::replace(&mut now.walkers[walker].facing, facing) != facing;
        });
        is_wrong.then(|| trace.walked_on())
    }

    fn walked_on(self) -> Self {
        if self.last().event == Event::LastLife {
            return self;
        }
        self.carry_on(&PushRule::MODULE)
    }
}
