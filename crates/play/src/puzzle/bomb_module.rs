//! What a puzzle provides if it is a module of a bomb: its board, its links, its strikes and its log.

use super::board::{AnyInterface, Interface};
use super::explanation::Answer;
use super::game::AnyGame;
use super::log_format::LogFormat;
use super::read_back::{Part, Press, questions};
use super::{Position, Puzzle};
use solver::text::link::Link;

pub(crate) trait BombModule: Puzzle {
    /// Adds to the usual link whatever a generated puzzle's readout leaves out.
    fn extend_link(_setup: &Self::Setup, link: Link) -> Link {
        link
    }

    /// Reads what `extend_link` wrote.
    fn read_link(_setup: &mut Self::Setup, _link: &Link) {}

    /// What the defuser reads out, piece by piece.
    fn parts(self, setup: &Self::Setup) -> Vec<Part<Self::Setup>>;

    /// The player's work as lines to say, right or wrong, or else what it lacks. It consults no solver.
    fn own_answer(position: &Position<Self>) -> Result<Answer, String>;

    /// Whether a module with this puzzle would have made the last strike among these presses.
    fn explains_strike(
        self,
        setup: &Self::Setup,
        solution: &Self::Solution,
        pressed: &[Press],
    ) -> bool;

    /// What the module does to its entry after a wrong Submit.
    fn after_strike(_position: &Position<Self>) -> Vec<Self::Edit> {
        Vec::new()
    }
}

/// The facts about a module. Its functions are a [`BombModule`]'s, for a game of that module.
#[derive(Debug)]
pub struct ModuleKind {
    /// The edgework that goes with the example.
    pub(crate) example_bomb: Option<&'static str>,
    /// Whether the module waits for Submit, or judges each press.
    pub(crate) has_submit: bool,
    /// Whether a strike gives it another puzzle.
    pub is_new_after_strike: bool,
    /// The buttons of a module that judges each press, by their numbers in a `Press`.
    pub buttons: &'static [&'static str],
    /// How it writes to the game's log, if it does.
    pub(crate) log: Option<LogFormat>,
    pub(crate) interface: fn() -> Box<dyn AnyInterface>,
    pub(crate) extend_link: fn(&dyn AnyGame, Link) -> Link,
    pub(crate) read_link: fn(&mut dyn AnyGame, &Link),
    /// Does to the work what the module does after a wrong Submit.
    pub(crate) strike: fn(&mut dyn AnyGame),
    /// The puzzle and its edgework, in short lines to say aloud.
    pub confirmation: fn(&dyn AnyGame) -> Vec<String>,
    pub(crate) own_answer: fn(&dyn AnyGame) -> Result<Answer, String>,
    /// What to ask again after a strike. None once the puzzle as it stands explains the strike.
    pub(crate) suspects: fn(&dyn AnyGame) -> Option<Vec<String>>,
}

impl ModuleKind {
    /// The module with this board. It has a Submit, and no log.
    pub(crate) const fn of<I: Interface>() -> Self {
        Self {
            example_bomb: None,
            has_submit: true,
            is_new_after_strike: false,
            buttons: &[],
            log: None,
            interface: || Box::new(I::default()),
            extend_link: |game, link| {
                I::Puzzle::extend_link(game.of::<I::Puzzle>().position().setup, link)
            },
            read_link: read_link::<I::Puzzle>,
            strike: strike::<I::Puzzle>,
            confirmation: |game| questions::confirmation(&game.of::<I::Puzzle>().position()),
            own_answer: |game| I::Puzzle::own_answer(&game.of().position()),
            suspects: |game| questions::suspects(&game.of::<I::Puzzle>().position()),
        }
    }
}

fn read_link<P: BombModule>(game: &mut dyn AnyGame, link: &Link) {
    game.of_mut::<P>().change(|moves| {
        let mut snapshot = moves.present().clone();
        P::read_link(&mut snapshot.setup, link);
        moves.restart(snapshot);
    });
}

fn strike<P: BombModule>(game: &mut dyn AnyGame) {
    let game = game.of_mut::<P>();
    let edits = P::after_strike(&game.position());
    game.change(|moves| moves.edit(edits));
}
