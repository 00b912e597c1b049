//! A game of any puzzle, so that help, saves and the page need not know which.

use std::any::Any;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::Game;
use super::moves::AnyMoves;
use crate::puzzle::Puzzle;
use crate::puzzle::board::Drawing;
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::Answer;
use crate::puzzle::film::Film;
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::highlight::Highlight;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::level::Level;
use crate::puzzle::mode::PlayOptions;
use crate::puzzle::read_back::Press;
use solver::edgework::{Edgework, Piece};
use solver::random::Random;
use solver::text::problem::Problem;

/// The moves that every puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Reset,
    ResetAll,
    SaveCheckpoint,
    /// Loads a checkpoint, counted from 0.
    LoadCheckpoint(usize),
    ResetCheckpoints,
    ClearHighlights,
    /// Returns to earlier work, by its index in `Position::works`. Undo takes that back.
    GoBack(usize),
}

pub trait AnyGame: Any {
    /// Starts from a readout, with nothing to undo.
    fn open(&mut self, text: &str);
    /// Starts from a new puzzle, with nothing to undo.
    fn generate(&mut self, choices: &[usize], edgework: &mut Edgework, random: &mut Random);
    /// The same for a guided lesson.
    fn generate_for(&mut self, lesson: &Lesson, edgework: &mut Edgework, random: &mut Random);
    /// Starts from the present work, which is then what Reset goes back to.
    fn start_here(&mut self);
    /// Loads a save. A damaged one gives None, and changes nothing.
    fn load(&mut self, saved: &RawValue) -> Option<()>;

    fn options(&self) -> PlayOptions;
    fn set_options(&mut self, options: PlayOptions);
    fn edgework(&self) -> &Edgework;
    fn set_edgework(&mut self, edgework: Edgework);

    fn moves(&self) -> &dyn AnyMoves;
    /// Takes a new readout. With `may_join`, text that goes on from the last is the same move.
    fn retype(&mut self, text: &str, may_join: bool);
    /// Takes back for good all the moves since the puzzle had this readout.
    fn rewind_to(&mut self, readout: &str);
    /// Adds a highlight or takes it away, as a move.
    fn highlight(&mut self, highlight: Highlight);
    /// Tells whether that changed the work.
    fn run(&mut self, command: Command) -> bool;

    /// The readout as it was typed, or else the canonical one.
    fn text(&self) -> String;
    /// The canonical readout, once all of the text has been understood.
    fn readout(&self) -> Option<String>;
    fn problem(&self) -> Option<&Problem>;
    /// The edgework that the answer needs, and that is unknown.
    fn missing(&self) -> Vec<Piece>;
    fn warnings(&self) -> Vec<String>;

    /// Whether the work is the answer, or as much of it as a lesson asks for.
    fn is_solved(&self) -> bool;
    /// Gives help, unless there is no more to say of solved work. `showing` is the last advice.
    fn help(&mut self, help: Help, showing: Option<&Advice>) -> Option<Advice>;
    fn stages(&self) -> &[Stage];
    /// Which of the answer's `choices` is explained.
    fn choice(&self) -> usize;
    fn choose(&mut self, choice: usize);
    fn answer(&self) -> Option<&Answer>;
    fn film(&self) -> Option<Arc<Film>>;

    /// Tells what has happened on the real module, for the read-back to go on from.
    fn set_pressed(&mut self, pressed: Vec<Press>);

    /// A small picture of the puzzle, without the work.
    fn thumbnail(&self) -> Drawing;
    /// A small picture for one of the answer's read-backs.
    fn answer_thumbnail(&self, read_back: usize) -> Option<Drawing>;
    /// A small picture of the work as it stands.
    fn work_thumbnail(&self) -> Drawing;

    /// The level of puzzles like this one, where the puzzle itself shows it.
    fn level(&self) -> Option<Level>;
}

const WRONG_PUZZLE: &str = "a puzzle's code is given only its own games";

impl dyn AnyGame {
    /// The game with its types, for the code of its own puzzle.
    pub(crate) fn of<P: Puzzle>(&self) -> &Game<P> {
        (self as &dyn Any).downcast_ref().expect(WRONG_PUZZLE)
    }

    pub(crate) fn of_mut<P: Puzzle>(&mut self) -> &mut Game<P> {
        (self as &mut dyn Any).downcast_mut().expect(WRONG_PUZZLE)
    }

    /// The canonical readout, or the text as it was typed while that is not understood.
    pub(crate) fn best_text(&self) -> String {
        self.readout().unwrap_or_else(|| self.text())
    }
}
