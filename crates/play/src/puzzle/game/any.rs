//! A game of any puzzle, so that sessions, saves and the page need not know which.

use std::any::Any;

use serde_json::value::RawValue;

use crate::practice::{Drill, Lesson, Level};
use crate::puzzle::board::Drawing;
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::{Answer, Caption};
use crate::puzzle::help::{Advice, Help};
use crate::puzzle::mode::PlayOptions;
use crate::puzzle::read_back::Press;
use solver::edgework::{Edgework, Piece};
use solver::random::Random;
use solver::text::link::Link;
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
    /// Starts from a link, if the puzzle has links of its own.
    fn open_link(&mut self, link: &Link, entropy: u64) -> Option<Result<(), Problem>>;
    /// The link to the puzzle as it stands, if it has links of its own.
    fn custom_link(&self) -> Option<Link>;
    /// A link that draws another puzzle like this one, if the settings alone can't describe it.
    fn link_to_another(&self, choices: &[usize]) -> Option<Link>;
    /// Adds what a generated puzzle's readout leaves out.
    fn extend_link(&self, link: Link) -> Link;
    /// Reads what `extend_link` added.
    fn read_link(&mut self, link: &Link);
    /// Loads a save. A damaged one gives None, and changes nothing.
    fn load(&mut self, saved: &RawValue) -> Option<()>;
    fn save(&self) -> Box<RawValue>;

    fn options(&self) -> PlayOptions;
    fn set_options(&mut self, options: PlayOptions);
    fn edgework(&self) -> &Edgework;
    fn set_edgework(&mut self, edgework: Edgework);

    /// Rises with every change that a save must hold.
    fn revision(&self) -> u32;
    /// Text that goes on from the last typed is part of the same move.
    fn retype(&mut self, text: &str);
    /// Makes the next text that is typed a move of its own.
    fn end_typing(&mut self);
    /// Has the next keys extend the last move, which must have been typing.
    fn go_on_typing(&mut self);
    fn run(&mut self, command: Command);
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn checkpoints(&self) -> usize;

    /// The readout as it was typed, or else the canonical one.
    fn text(&self) -> String;
    /// Whether the text is as the player typed it, with no change on the board since.
    fn is_as_typed(&self) -> bool;
    /// The canonical readout, once all of the text has been understood.
    fn readout(&self) -> Option<String>;
    /// Whether two readouts are of one puzzle, whatever a search has found for either.
    fn is_same_puzzle(&self, readout: &str, other: &str) -> bool;
    /// The part of a canonical readout that names the puzzle in a list.
    fn gist<'a>(&self, readout: &'a str) -> &'a str;
    fn problem(&self) -> Option<&Problem>;
    /// The edgework that the answer needs, and that is unknown.
    fn missing(&self) -> Vec<Piece>;
    fn warnings(&self) -> Vec<String>;

    fn has_work(&self) -> bool;
    /// Whether the work is the answer, or as much of it as a lesson asks for.
    fn is_solved(&self) -> bool;
    /// Does to the work what the module does after a wrong Submit.
    fn strike(&mut self);
    /// Gives help, unless there is no more to say of solved work. `showing` is the last advice.
    fn help(&mut self, help: Help, showing: Option<&Advice>) -> Option<Advice>;
    fn stages(&self) -> &[Stage];
    /// Which of the answer's `choices` is explained.
    fn choice(&self) -> usize;
    fn choose(&mut self, choice: usize);
    fn answer(&self) -> Option<&Answer>;
    fn captions(&self) -> Vec<Caption>;

    /// Tells what has happened on the real module, for the read-back to go on from.
    fn set_pressed(&mut self, pressed: Vec<Press>);
    /// The puzzle and its edgework, in short lines to say aloud.
    fn confirmation(&self) -> Vec<String>;
    /// What to ask again after a strike. None once the puzzle as it stands explains the strike.
    fn suspects(&self) -> Option<&[String]>;

    /// A small picture of the puzzle, without the work.
    fn thumbnail(&self) -> Drawing;
    /// A small picture for one of the answer's read-backs.
    fn answer_thumbnail(&self, read_back: usize) -> Option<Drawing>;
    /// A small picture of the work as it stands.
    fn work_thumbnail(&self) -> Drawing;

    /// The level of puzzles like this one, where the puzzle itself shows it.
    fn level(&self) -> Option<Level>;
    fn drills(&self) -> Vec<Drill>;
}
