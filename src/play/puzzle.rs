//! What a puzzle provides, so that modes, undo, links, saves and help are written once.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::board::{AnyInterface, Drawing};
use super::course::Milestone;
use super::edgework::{EdgeworkLine, Piece};
use super::explanation::Explanation;
use super::game::{AnyGame, Sheet};
use super::game_log::LogFormat;
use super::help::{Advice, Spot, Step};
use super::history;
use super::keys::KeyList;
use super::link::Link;
use super::practice::{Drill, Landmark, Lesson, Level};
use super::problem::Problem;
use super::read_back::{Part, Press};
use crate::solver::edgework::Edgework;
use crate::solver::random::Random;

/// A plain value that can be saved. Its serialised form is part of the save format.
pub(crate) trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Value for T {}

/// One type can serve several kinds of puzzle, and its value then tells which.
pub(crate) trait Puzzle: Copy + Debug + PartialEq + 'static {
    /// How many moves its history keeps.
    const DEPTH: usize = history::DEPTH;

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

    /// Reads a link that holds more than a readout. `entropy` stands in for a missing seed.
    fn open_link(_link: &Link, _entropy: u64) -> Option<Result<Opening<Self>, Problem>> {
        None
    }

    /// Writes such a link, less its mode.
    fn write_link(_position: &Position<Self>) -> Option<Link> {
        None
    }

    /// A link that draws another puzzle like this one, if the settings alone can't describe it.
    fn link_to_another(_setup: &Self::Setup, _choices: &[usize]) -> Option<Link> {
        None
    }

    /// A canonical readout, less any answer that a search has added to it.
    fn without_answer(readout: &str) -> &str {
        readout
    }

    /// Adds to the usual link whatever a generated puzzle's readout leaves out.
    fn extend_link(_setup: &Self::Setup, link: Link) -> Link {
        link
    }

    /// Reads what `extend_link` wrote.
    fn heed_link(_setup: &mut Self::Setup, _link: &Link) {}

    /// The edgework that the answer needs, and that is unknown.
    fn missing(self, _setup: &Self::Setup, edgework: &Edgework) -> Vec<Piece> {
        self.kind().lacking(edgework)
    }

    fn solve(self, setup: &Self::Setup, edgework: &Edgework) -> Result<Self::Solution, Problem>;

    /// What to ask again, if the module could not have drawn the puzzle.
    fn warnings(self, setup: &Self::Setup, edgework: &Edgework) -> Vec<String>;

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

    fn drills(self) -> Vec<Drill> {
        Vec::new()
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

    /// The stages to list beside the board, for a puzzle that is worked in a fixed order.
    fn milestones(_position: &Position<Self>, _solution: &Self::Solution) -> Vec<Milestone> {
        Vec::new()
    }

    /// The ends of the stages that a guided lesson can cover and confirm.
    fn landmarks(_position: &Position<Self>, _solution: &Self::Solution) -> Vec<Landmark> {
        Vec::new()
    }

    /// Names the first mistake of unsolved work, or says how far along it is.
    fn check(position: &Position<Self>, solution: &Self::Solution) -> Advice;

    /// The move that brings unsolved work closer to the answer.
    fn next_step(position: &Position<Self>, solution: &Self::Solution) -> Step<Self::Edit>;

    /// Whether the answer is at hand. If not, the puzzle's own page has a worker search for it.
    fn can_explain(_position: &Position<Self>, _solution: &Self::Solution) -> bool {
        true
    }

    /// `choice` picks one of the answer's `choices`. The read-back goes on from `position.pressed`.
    fn explain(
        position: &Position<Self>,
        solution: &Self::Solution,
        choice: usize,
    ) -> Explanation<Self::Scene>;

    /// What the defuser reads out, piece by piece.
    fn parts(self, _setup: &Self::Setup) -> Vec<Part<Self::Setup>> {
        Vec::new()
    }

    /// Whether a module with this puzzle would have made the last strike among these presses.
    fn explains_strike(
        self,
        _setup: &Self::Setup,
        _solution: &Self::Solution,
        _: &[Press],
    ) -> bool {
        false
    }

    /// What the module does to its entry after a wrong Submit.
    fn after_strike(_position: &Position<Self>) -> Vec<Self::Edit> {
        Vec::new()
    }
}

/// What a link holds.
pub(crate) struct Opening<P: Puzzle> {
    pub(crate) setup: P::Setup,
    pub(crate) work: P::Work,
    pub(crate) mode: Mode,
}

/// The facts about a puzzle that do not depend on its types.
#[derive(Debug)]
pub(crate) struct Kind {
    /// Its name in links and storage keys.
    pub(crate) slug: &'static str,
    pub(crate) name: &'static str,
    /// One sentence for the home page.
    pub(crate) blurb: &'static str,
    /// What to do to win a generated one.
    pub(crate) goal: &'static str,
    pub(crate) credit: Credit,
    /// The Rules panel, as our own HTML. No player's text may go into it.
    pub(crate) rules: fn(&Edgework) -> String,
    /// The keys that its board takes.
    pub(crate) keys: KeyList,
    /// Empty for a module that has nothing to read out.
    pub(crate) example: &'static str,
    /// The edgework that goes with the example.
    pub(crate) example_bomb: Option<&'static str>,
    /// The edgework that its answer can need.
    pub(crate) needs: &'static [Piece],
    /// Whether a rule seed changes its rules.
    pub(crate) has_rule_seed: bool,
    /// What the player can ask of a generated puzzle.
    pub(crate) settings: &'static [Setting],
    /// The options of the daily puzzle's first settings.
    pub(crate) daily: &'static [usize],
    /// From one idea to the whole job. The first is guided.
    pub(crate) ladder: &'static [Lesson],
    /// Whether it is a module, whose read puzzles go with the bomb that they were on.
    pub(crate) is_on_bomb: bool,
    /// Whether the module waits for Submit, or judges each press.
    pub(crate) has_submit: bool,
    /// Whether a strike gives it another puzzle.
    pub(crate) is_new_after_strike: bool,
    /// If it judges each press, the names of its buttons, by their numbers in a [`Press`].
    pub(crate) buttons: &'static [&'static str],
    /// How it writes to the game's log, if it does.
    pub(crate) log: Option<LogFormat>,
    /// The parameters that only its links have.
    pub(crate) parameters: &'static [&'static str],
    pub(crate) blank: fn() -> Box<dyn AnyGame>,
    /// None for a puzzle that has a page of its own, in place of the shared board.
    pub(crate) interface: Option<fn() -> Box<dyn AnyInterface>>,
}

impl Kind {
    /// Whether its answer can change while the bomb runs.
    pub(crate) fn goes_stale(&self) -> bool {
        let counts = [Piece::Strikes, Piece::Solved, Piece::Left];
        counts.iter().any(|count| self.needs.contains(count))
    }

    /// Whether its answers come from a search, and are shown in Read too. No module's are.
    pub(crate) fn has_search(&self) -> bool {
        !self.is_on_bomb
    }

    /// All the edgework that can change its answer.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let seed = self.has_rule_seed.then_some(Piece::RuleSeed);
        self.needs.iter().copied().chain(seed)
    }

    /// Those of its needs that are unknown.
    pub(crate) fn lacking(&self, edgework: &Edgework) -> Vec<Piece> {
        let needs = self.needs.iter().copied();
        needs.filter(|piece| piece.is_missing(edgework)).collect()
    }

    pub(crate) fn has_readout(&self) -> bool {
        !self.is_on_bomb || !self.example.is_empty()
    }

    pub(crate) fn drills(&self) -> Vec<Drill> {
        (self.blank)().drills()
    }

    /// A puzzle that is not open, to take a look at.
    pub(crate) fn glance(&self, readout: &str, edgework: &Edgework) -> Box<dyn AnyGame> {
        let mut game = (self.blank)();
        game.open(readout);
        game.set_edgework(edgework.clone());
        game
    }

    /// A small picture of its example.
    pub(crate) fn preview(&self) -> Drawing {
        let line = EdgeworkLine::read(self.example_bomb.unwrap_or_default());
        self.glance(self.example, line.edgework()).thumbnail()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Credit {
    pub(crate) author: &'static str,
    /// The address of the official manual.
    pub(crate) manual: Option<&'static str>,
}

/// The first option is the default.
#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) name: &'static str,
    pub(crate) options: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    #[default]
    Read,
    Solve,
    Generated,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Read, Self::Solve, Self::Generated];

    pub(crate) fn is_generated(self) -> bool {
        self == Self::Generated
    }

    pub(crate) fn name(self) -> &'static str {
        ["read", "solve", "generated"][self as usize]
    }
}

/// How the player is working.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stance {
    pub(crate) mode: Mode,
    /// Whether the module's own controls stand in for the tools.
    pub(crate) on_module: bool,
    /// The guided lesson that is being taken.
    pub(crate) lesson: Option<&'static Lesson>,
}

/// A puzzle as it stands.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a, P: Puzzle> {
    pub(crate) puzzle: P,
    pub(crate) setup: &'a P::Setup,
    pub(crate) work: &'a P::Work,
    pub(crate) edgework: &'a Edgework,
    pub(crate) stance: Stance,
    /// The states that led here, the earliest first.
    pub(crate) trail: &'a [Sheet<P>],
    /// What has happened on the real module, before the present read-back.
    pub(crate) pressed: &'a [Press],
}

impl<P: Puzzle> Position<'_, P> {
    pub(crate) fn is_reading(&self) -> bool {
        self.stance.mode == Mode::Read
    }

    /// Looks at the untouched work, at each that led here, and at the present one.
    pub(crate) fn works<T>(&self, look: impl Fn(&P::Work) -> T) -> Vec<T> {
        let mut seen = vec![look(&P::Work::default())];
        seen.extend(self.trail.iter().map(|sheet| look(&sheet.work)));
        seen.push(look(self.work));
        seen
    }
}
