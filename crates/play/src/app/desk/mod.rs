//! Everything that a tab holds: the open puzzle, the bomb that it is on, and the saves.

mod bombs;
mod bookmark;
mod drills;
mod ending;
mod exercises;
mod files;
mod generating;
mod modules;
mod notice;
mod ownership;
mod records;
mod removal;
mod saving;
mod searching;
mod telling;
#[cfg(test)]
mod tests;
mod tracked;
mod typed_over;
mod undo;
mod undoable;
mod visit;

pub use bookmark::Bookmark;
use bookmark::{Address, VisitSeed};
pub use ending::Ending;
pub(crate) use notice::Notice;
pub use notice::Offer;
pub use ownership::{Ownership, PastBomb};
use tracked::Tracked;
use undoable::{Replaced, Undoable};

use super::preferences::Preference;
use super::route::Route;
use super::session::{AttemptState, Session};
use crate::bomb::{Bomb, BombId};
use crate::practice::Quiz;
use crate::puzzle::game::Command;
use crate::puzzle::mode::Mode;
use crate::puzzles::PUZZLES;
use crate::storage::{Host, Library, PlayersBomb, Store};
use solver::text::problem::Problem;

/// The desk draws seeds below this, so that they are short enough to read out.
const SEEDS: u64 = 1_000_000;

pub struct Desk {
    pub store: Store,
    library: Library,
    /// The page that is shown.
    page: Route,
    open: Tracked,
    /// The bomb that is shown: the open module's, that of a bomb's page, or else the player's.
    bomb: Bomb,
    players: PlayersBomb,
    /// The other modules of the link that is open, while nothing of it has been stored.
    unsaved_modules: Vec<Tracked>,
    /// The bombs that links have brought since the last visit, and that are not stored.
    unsaved_bombs: Vec<Bomb>,
    /// The read puzzle while a generated one is open, and the other way round.
    aside: Option<Tracked>,
    /// The daily puzzles that have been left before any move, by their keys.
    unsaved_dailies: Vec<(String, AttemptState)>,
    /// The drill that is shown or was last, with its page.
    quiz: Option<(Route, Quiz)>,
    replaced: Replaced,
    /// What has been done since the last move, and is not in any puzzle's history.
    undoable: Vec<Undoable>,
    /// How many sessions have been opened, so that views can tell one from the next.
    openings: u32,
    has_visited: bool,
    address: Address,
    /// What is wrong with the link to a whole bomb.
    link_problem: Option<Problem>,
    visit_seed: Option<VisitSeed>,
    notice: Option<Notice>,
    offer: Option<Offer>,
}

impl Desk {
    pub fn new(host: Box<dyn Host>) -> Self {
        let mut store = Store::new(host);
        let (library, unreadable) = Library::open(&mut store);
        // Until something is stored, each tab has a bomb of its own for the player.
        let id = BombId(store.host.entropy());
        let mut desk = Self {
            library,
            page: Route::Home,
            open: Tracked::new(Session::blank(PUZZLES[0]), &store),
            bomb: Bomb::blank(id),
            players: PlayersBomb {
                id,
                since: 0,
                is_first: true,
            },
            unsaved_modules: Vec::new(),
            unsaved_bombs: Vec::new(),
            aside: None,
            unsaved_dailies: Vec::new(),
            quiz: None,
            replaced: Replaced::default(),
            undoable: Vec::new(),
            openings: 0,
            has_visited: false,
            address: Address::Link,
            link_problem: None,
            visit_seed: None,
            notice: None,
            offer: None,
            store,
        };
        desk.follow_players_bomb();
        if let Some(unreadable) = unreadable {
            desk.tell(unreadable.notice());
        }
        desk
    }

    pub fn page(&self) -> &Route {
        &self.page
    }

    pub fn session(&self) -> &Session {
        &self.open.session
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn link_problem(&self) -> Option<&Problem> {
        self.link_problem.as_ref()
    }

    pub fn openings(&self) -> u32 {
        self.openings
    }

    pub(crate) fn entropy(&self) -> u64 {
        self.store.host.entropy()
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.store.host.now()
    }

    pub fn fresh_seed(&self) -> u64 {
        self.entropy() % SEEDS
    }

    /// The key of the puzzle that is shown. It is stored under it once it has been changed.
    pub fn open_key(&self) -> Option<&str> {
        self.is_on_puzzle().then_some(&self.open.key)
    }

    /// Changes the open session, and saves it.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Session) -> T) -> T {
        self.catch_up();
        let outcome = action(&mut self.open.session);
        self.follow_up();
        outcome
    }

    pub fn run(&mut self, command: Command) {
        // What is entered next is the player's puzzle, and must not get another bomb's edgework.
        let leaves_bomb = self.is_on_module() && self.ownership() != Ownership::Players;
        if command == Command::ResetAll && leaves_bomb {
            return self.new_puzzle();
        }
        let before = self.session().revision();
        self.act(|session| session.run(command));
        // The list of stages is next to the board and easily tapped by accident, so offer Undo.
        if matches!(command, Command::GoBack(_)) && self.session().revision() != before {
            self.tell_with_undo("Your work is back at an earlier point.");
        }
    }

    pub fn is_timed(&self) -> bool {
        self.is_on_puzzle() && self.session().is_timed()
    }

    /// The clock runs without saving, so that an idle tab writes nothing until it is left.
    pub fn tick(&mut self) {
        self.open.session.tick();
    }

    pub fn switch(&mut self, mode: Mode) {
        let is_generated = mode.is_generated();
        if is_generated != self.session().is_generated() {
            let kind = self.session().kind;
            let other = self
                .aside
                .take()
                .or_else(|| self.load_latest(kind, Some(is_generated)))
                .unwrap_or_else(|| self.new_of_open_kind(is_generated));
            let mut left = self.open_session(other);
            if left.session.module().is_none() {
                left.session.hide();
            }
            self.aside = Some(left);
        }
        self.act(|session| session.switch(mode));
    }

    pub fn choose_preference(&mut self, preference: Preference, is_on: bool) {
        preference.choose(&mut self.store, is_on);
        self.catch_up();
        self.follow_up();
    }

    fn is_on_puzzle(&self) -> bool {
        self.page.kind() == Some(self.session().kind)
    }

    pub fn is_on_module(&self) -> bool {
        self.is_on_puzzle() && self.session().module().is_some()
    }

    /// Opens a session on its page, and returns the one that was open.
    fn open_session(&mut self, tracked: Tracked) -> Tracked {
        self.replaced = Replaced::default();
        self.change_session(tracked)
    }

    /// As [`Self::open_session`], but it keeps the replaced sessions that Undo and Redo lead to.
    fn change_session(&mut self, mut tracked: Tracked) -> Tracked {
        self.keep_clock();
        let session = &mut tracked.session;
        session.search_seed.get_or_insert_with(|| self.fresh_seed());
        let bomb = session
            .module()
            .map_or(self.players.id, |module| module.bomb);
        self.page = Route::latest(session.kind);
        self.openings += 1;
        self.address = Address::Work;
        self.offer = None;
        self.forget_module_events();
        let left = std::mem::replace(&mut self.open, tracked);
        self.show_bomb(bomb);
        self.catch_up();
        self.answer_at_once();
        self.count_early_win();
        left
    }

    /// Deals with whatever has been done to the open session: typing over it, a win, and saving.
    fn follow_up(&mut self) {
        if !self.is_on_puzzle() {
            return;
        }
        if let Some(typed) = self.open.session.take_successor() {
            self.start_successor(typed);
        }
        if self.open.session.turns_out_to_mend() {
            self.rejoin_typed_over();
        }
        self.answer_at_once();
        if let Some(score) = self.open.session.take_win() {
            self.record_win(score);
        }
        if self.open.has_changed() || self.open.has_first_help_with_daily() {
            self.forget_undoable();
            if matches!(self.offer, Some(Offer::Resume(_))) {
                self.offer = None;
            }
            self.keep();
        } else {
            self.save_place();
        }
    }

    fn answer_at_once(&mut self) {
        if Preference::AnswersAtOnce.chosen(&self.store) == Some(true) {
            self.open.session.reveal_unasked();
        }
    }
}
