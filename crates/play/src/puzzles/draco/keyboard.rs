//! The keys of Draco Plate's board, and typing the plate in with them.

use super::board::{Edit, Setup};
use crate::puzzle::board::{Action, Key, Reply};
use crate::puzzle::keys::KeyList;
use solver::puzzles::draco::Cell;

pub(super) const KEYS: KeyList = &[
    ("Tab, Space, Enter", "On the plate: go to the next field"),
    ("51 122 255…", "On an empty board: the whole puzzle"),
    ("0, K", "In Read: a black cell, then move on"),
    ("1, W", "In Read: a white cell, then move on"),
    (
        "Space, Enter",
        "In Read: a black cell, or just a space once you've typed a letter",
    ),
    ("C, M, Y", "In Read: put that colour on the cell"),
    ("0, 1", "In Solve: a black or a white cell, then move on"),
    ("X, right-click", "Mark a cell to be flipped"),
    ("0, 1, D", "On the module: hollow, filled, DRACO"),
];

#[derive(Default)]
pub(super) struct Keyboard {
    /// Whether Space is a gap, and not a cell. It is once a letter has been typed, since people
    /// who type letters put spaces between the rows.
    spaces_separate: bool,
    /// The keys typed since the plate was empty, with nothing else between them.
    run: Option<String>,
    /// A digit above 1 shows the run to be the plate's numbers, and not its cells.
    is_readout: bool,
}

impl Keyboard {
    pub(super) fn end_run(&mut self) {
        self.run = None;
        self.is_readout = false;
    }

    /// Adds a key to the run. Once that is a readout, the key is taken as the field would take it.
    pub(super) fn type_readout(&mut self, setup: &Setup, key: Key) -> Option<Reply<Edit>> {
        if *setup == Setup::default() && !self.is_readout {
            self.run = Some(String::new());
        }
        let run = self.run.as_mut()?;
        match key {
            Key::Character(character, _) if character != '?' => {
                self.is_readout |= matches!(character, '2'..='9');
                run.push(character);
            }
            Key::Use(_) => run.push(' '),
            Key::Backspace if self.is_readout && !run.is_empty() => _ = run.pop(),
            _ => {
                self.end_run();
                return None;
            }
        }
        self.is_readout
            .then(|| Reply::action(Action::Rewrite(run.clone())))
    }

    /// Black and white are typed only while the tool in hand flips cells.
    pub(super) fn type_cell(
        &mut self,
        setup: &Setup,
        key: Key,
        cell: Cell,
        is_flipping: bool,
    ) -> Option<Reply<Edit>> {
        let enter = |is_white| {
            let next = Cell::from_index(cell.index() + 1).map(Cell::index);
            Reply::edits([setup.entering(cell, is_white)]).cursor(next)
        };
        Some(match key {
            Key::Use(_) if is_flipping && self.spaces_separate => Reply::taken(),
            Key::Use(_) if is_flipping => enter(false),
            Key::Character(shade @ ('0' | '1' | 'k' | 'w'), _) if is_flipping => {
                self.spaces_separate |= shade.is_ascii_alphabetic();
                enter(matches!(shade, '1' | 'w'))
            }
            Key::Character(letter, _) => {
                Reply::edits([Edit::Place("cmy".find(letter)?, Some(cell))])
            }
            Key::Backspace => Reply::taken().cursor(cell.index().checked_sub(1)),
            _ => return None,
        })
    }
}
