//! What a puzzle provides, so that modes, undo, saves and help are written once.

pub mod board;
pub mod bomb_module;
pub mod course;
pub mod explanation;
pub mod film;
pub(crate) mod flips;
pub mod game;
pub mod help;
pub mod highlight;
pub(crate) mod history;
pub mod keys;
pub mod kind;
pub(crate) mod lesson;
pub(crate) mod level;
pub mod log_format;
pub mod message;
pub mod mode;
pub mod read_back;
pub(crate) mod scratch;
pub(crate) mod snapshot;
pub(crate) mod staged_grid;
pub mod training;
pub(crate) mod view_state;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use board::Drawing;
use course::{Sight, Stage};
use explanation::Explanation;
use film::Film;
use game::Moves;
use help::{Advice, Spot, Step};
use kind::Kind;
use lesson::Lesson;
use level::Level;
use mode::{Mode, PlayOptions};
use read_back::Press;
use snapshot::Snapshot;
use solver::edgework::{Edgework, Missing, Piece};
use solver::random::Random;
use solver::text::problem::Problem;

/// A plain value that can be saved. Its serialised form is part of the save format.
pub trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Value for T {}

/// A kind of puzzle. Some methods take `self`, because one type can serve several kinds.
pub trait Puzzle: Copy + Debug + PartialEq + 'static {
    /// Whether its help follows the player's moves. It then keeps more of them, in checkpoints too.
    const READS_HISTORY: bool = false;

    /// The puzzle as read so far.
    type Setup: Value + Default;
    /// What the player has done. It is kept apart from the setup, so that it outlives a correction.
    type Work: Value + Default;
    /// One change to either. Saves replay edits, so an edit never consults the solver.
    type Edit: Value;
    type Solution;
    /// All that a picture of the puzzle shows.
    type Scene;

    fn kind(self) -> &'static Kind;

    /// The part of the text that is valid, and what is wrong with the rest.
    fn read(self, text: &str, previous: &Self::Setup) -> (Self::Setup, Option<Problem>);

    /// The canonical readout.
    fn write(self, setup: &Self::Setup) -> String;

    /// The edgework that the answer needs, and that is unknown.
    fn missing(self, _setup: &Self::Setup, edgework: &Edgework) -> Vec<Piece> {
        Missing::among(self.kind().descriptor.needs, edgework).0
    }

    fn solve(self, setup: &Self::Setup, edgework: &Edgework) -> Result<Self::Solution, Problem>;

    /// What to ask again, if the module could not have drawn the puzzle.
    fn warnings(self, _setup: &Self::Setup, _edgework: &Edgework) -> Vec<String> {
        Vec::new()
    }

    /// `choices` holds an option for each of the kind's settings.
    fn generate(
        self,
        choices: &[usize],
        edgework: &mut Edgework,
        random: &mut Random,
    ) -> Self::Setup;

    /// A puzzle that suits a guided lesson.
    fn generate_for(
        self,
        lesson: &Lesson,
        edgework: &mut Edgework,
        random: &mut Random,
    ) -> Self::Setup;

    /// The level of puzzles like this one, where the puzzle itself shows it.
    fn level(_position: &Position<Self>) -> Option<Level> {
        None
    }

    fn apply(edit: &Self::Edit, setup: &mut Self::Setup, work: &mut Self::Work);

    /// The setup in Read mode, and the work in the others.
    fn scene(position: &Position<Self>) -> Self::Scene;

    fn thumbnail(scene: &Self::Scene) -> Drawing;

    /// What pointing at a spot says.
    fn inspect(scene: &Self::Scene, spot: Spot) -> Option<Advice>;

    fn is_solved(position: &Position<Self>, solution: &Self::Solution) -> bool;

    /// Whether `check` and `next_step` have more to say of work that is solved.
    fn has_more_help(_position: &Position<Self>, _solution: &Self::Solution) -> bool {
        false
    }

    /// The stages to list beside the board, and for a guided lesson to cover and confirm.
    fn stages(_position: &Position<Self>, _solution: &Self::Solution) -> Vec<Stage> {
        Vec::new()
    }

    /// Names the first mistake of unsolved work, or says how far along it is.
    fn check(position: &Position<Self>, solution: &Self::Solution) -> Advice;

    /// The move that brings unsolved work closer to the answer.
    fn next_step(position: &Position<Self>, solution: &Self::Solution) -> Step<Self::Edit>;

    /// `choice` picks one of the answer's `choices`. The read-back goes on from `position.pressed`.
    /// None if the puzzle has no one answer to explain.
    fn explain(
        position: &Position<Self>,
        solution: &Self::Solution,
        choice: usize,
    ) -> Option<Explanation<Self::Scene>>;

    /// The way to the answer that `explain` gives, wherever that gives one.
    fn film(position: &Position<Self>, solution: &Self::Solution, choice: usize) -> Option<Film>;
}

pub(crate) type SnapshotOf<P> = Snapshot<<P as Puzzle>::Setup, <P as Puzzle>::Work>;

/// A puzzle as it stands.
#[derive(Clone, Copy)]
pub struct Position<'a, P: Puzzle> {
    pub(crate) puzzle: P,
    pub setup: &'a P::Setup,
    pub work: &'a P::Work,
    pub(crate) edgework: &'a Edgework,
    pub(crate) options: PlayOptions,
    pub(crate) moves: &'a Moves<P>,
    /// What has happened on the real module, before the present read-back.
    pub(crate) pressed: &'a [Press],
}

impl<P: Puzzle> Position<'_, P> {
    pub(crate) fn is_reading(&self) -> bool {
        self.options.mode == Mode::Read
    }

    /// The work before the last move that changed it.
    pub(crate) fn work_before(&self) -> Option<&P::Work> {
        self.moves.lineage().before_last()
    }

    /// Maps the work as it has been: untouched, then at each point on its way, then as it is.
    pub(crate) fn works<T>(&self, look: impl Fn(&P::Work) -> T) -> Vec<T> {
        let sights = self.sights(|work| (look(work), 0));
        sights.into_iter().map(|sight| sight.board).collect()
    }

    /// The same for a review. `look` gives a work's board, and how many marks it has.
    pub(crate) fn sights<T>(&self, look: impl Fn(&P::Work) -> (T, usize)) -> Vec<Sight<T>> {
        let (untouched, lineage) = (P::Work::default(), self.moves.lineage());
        let mut works: Vec<_> = [(&untouched, false)]
            .into_iter()
            .chain(lineage.works())
            .collect();
        let last = works.len() - 1;
        works[last].0 = self.work;
        let sight = |(work, is_returned_to)| {
            let (board, marks) = look(work);
            Sight {
                board,
                marks,
                is_returned_to,
            }
        };
        works.into_iter().map(sight).collect()
    }
}
