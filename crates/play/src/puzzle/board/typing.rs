//! Typing a puzzle in on its board. The keys go through the readout's own parser, so that they
//! mean what they do in the readout field.

use super::input::Key;
use super::reply::{Action, Reply};
use crate::puzzle::help::Spot;

/// What some keys make of a puzzle.
pub(crate) struct Typed {
    /// The whole readout. Keys that are not understood yet stay at its end, where the
    /// parser reports them.
    pub(crate) readout: String,
    /// The cell after the last one typed. None once the grid's last cell is typed.
    pub(crate) next: Option<Spot>,
}

/// Reads text over a setup, with the first cell of the text at a spot.
type Overtype<'a, Setup> = &'a dyn Fn(&Setup, Spot, &str) -> Typed;

#[derive(Default)]
pub(crate) struct Typist<Setup> {
    run: Option<Run<Setup>>,
    /// Whether Space is a gap, and not a cell. It is once a letter has been typed, since people
    /// who type letters put spaces between the rows.
    spaces_separate: bool,
}

/// Keys that follow one another. A key can change what the one before meant, as `2` does after
/// `b`, so the whole run is read again each time.
struct Run<Setup> {
    before: Setup,
    start: Spot,
    text: String,
    /// The cell that will be typed next.
    next: Option<Spot>,
}

impl<Setup: Clone> Typist<Setup> {
    pub(crate) fn is_typing(&self) -> bool {
        self.run.is_some()
    }

    /// The cell that was typed last, if the cursor has moved on from it.
    pub(crate) fn last_cell(&self) -> Option<Spot> {
        let run = self.run.as_ref()?;
        run.next?.checked_sub(1).filter(|&cell| cell >= run.start)
    }

    /// Starts a run at the cursor, unless one is under way.
    pub(crate) fn start(&mut self, setup: &Setup, cursor: Spot) {
        self.run.get_or_insert_with(|| Run {
            before: setup.clone(),
            start: cursor,
            text: String::new(),
            next: Some(cursor),
        });
    }

    pub(crate) fn stop(&mut self) {
        self.run = None;
    }

    /// Adds a key to the run, if there is one. A key that types nothing ends the run.
    ///
    /// `space` is the character that Space and Enter stand for, while they enter cells.
    pub(crate) fn take<Edit>(
        &mut self,
        key: Key,
        space: char,
        overtype: Overtype<Setup>,
    ) -> Option<Reply<Edit>> {
        let run = self.run.as_mut()?;
        match key {
            Key::Character(character, _) if character != '?' => {
                self.spaces_separate |= !character.is_ascii_digit();
                run.text.push(character);
            }
            Key::Use(_) if self.spaces_separate || run.next.is_none() => run.text.push(' '),
            Key::Use(_) => run.text.push(space),
            Key::Backspace if !run.text.trim_end().is_empty() => {
                run.text.truncate(run.text.trim_end().len());
                run.text.pop();
            }
            _ => {
                self.stop();
                return None;
            }
        }
        let Typed { readout, next } = overtype(&run.before, run.start, &run.text);
        run.next = next;
        Some(Reply::action(Action::Rewrite(readout)).cursor(next))
    }
}
