//! All that a tab holds, in five owners. [`App`] keeps them in step, and what the player can do
//! across several of them is in [`actions`].

pub mod actions;
pub mod bombs;
mod bookmark;
pub mod calm;
pub mod ending;
pub mod in_play;
mod navigation;
mod notices;
mod open_puzzle;
pub mod paste;
pub mod preferences;
mod preview;
pub mod puzzle_list;
pub mod rail;
pub mod records;
pub mod route;
pub mod saves;
pub mod shortcut;
#[cfg(test)]
mod tests;
mod watched;

pub use bombs::Bombs;
pub use bookmark::Bookmark;
pub use navigation::Navigation;
pub use notices::Notices;
pub use open_puzzle::OpenPuzzle;
pub use saves::Saves;
pub use watched::Watched;

use crate::bomb::Bomb;
use crate::puzzle::kind::Kind;
use crate::storage::{self, Host, Store};
use crate::workspace::{Workspace, entry, manual_only, mistakes, reveal};
use in_play::InPlay;
use open_puzzle::Change;
use preferences::Preference;
use route::Route;
use saves::merge::report;

pub struct App {
    pub saves: Watched<Saves>,
    pub bombs: Watched<Bombs>,
    /// None on a page with no puzzle.
    pub open: Watched<Option<OpenPuzzle>>,
    pub navigation: Watched<Navigation>,
    pub notices: Watched<Notices>,
    /// The last puzzle of each kind whose page has been left. The views of that page read it until
    /// they are taken down, so none of them ever meets a puzzle of another kind.
    closed: Vec<OpenPuzzle>,
}

impl App {
    pub fn new(host: Box<dyn Host>) -> Self {
        let saves = Saves::new(host);
        Self {
            bombs: Watched::new(Bombs::new(&saves)),
            saves: Watched::new(saves),
            open: Watched::new(None),
            navigation: Watched::new(Navigation::default()),
            notices: Watched::new(Notices::default()),
            closed: Vec::new(),
        }
    }

    pub fn workspace(&self) -> Option<&Workspace> {
        self.open.as_ref().map(OpenPuzzle::workspace)
    }

    /// The open puzzle if it is of this kind, or else the one that this kind's page was left on.
    pub fn puzzle_of(&self, kind: &Kind) -> Option<&OpenPuzzle> {
        let mut puzzles = self.open.iter().chain(&self.closed);
        puzzles.find(|puzzle| puzzle.workspace().kind == kind)
    }

    fn load(&self, key: &str) -> Option<OpenPuzzle> {
        let mut puzzle = OpenPuzzle::load(key, &self.saves, &self.bombs)?;
        manual_only::set(puzzle.in_play.workspace_mut(), self.is_manual_only());
        Some(puzzle)
    }

    /// Whether the setting or a link has switched Manual only on.
    pub fn is_manual_only(&self) -> bool {
        self.navigation.is_manual_tab
            || Preference::ManualOnly.chosen(&self.saves.store) == Some(true)
    }

    /// Whether it holds for the page that is shown. A quiz, the mistakes and a log can't do without answers.
    pub fn shows_manual_only(&self) -> bool {
        match self.workspace() {
            Some(workspace) => workspace.is_manual_only(),
            None => {
                let page = self.navigation.page();
                self.is_manual_only()
                    && !page.is_quiz()
                    && !matches!(page, Route::Mistakes | Route::Log)
            }
        }
    }

    fn players_bomb(&self) -> Bomb {
        self.bombs.players_bomb(&self.saves)
    }

    fn entropy(&self) -> u64 {
        self.saves.store.entropy()
    }

    pub fn is_on_module(&self) -> bool {
        self.open.as_ref().is_some_and(OpenPuzzle::is_module)
    }

    /// Whether the page is about a bomb, as opposed to practice, a log or a puzzle on no bomb.
    pub fn shows_bomb(&self) -> bool {
        let is_home = matches!(
            self.navigation.page(),
            Route::Home | Route::RuleSeed(_) | Route::Unknown(_)
        );
        is_home || self.has_own_bomb()
    }

    /// Whether the page stays with its bomb, where others show whichever is the player's.
    fn has_own_bomb(&self) -> bool {
        self.is_on_module() || matches!(self.navigation.page(), Route::Bomb(_))
    }

    /// What the address bar should show.
    pub fn address(&self) -> Route {
        self.navigation
            .address(self.open.as_ref(), &self.bombs, &self.saves)
    }

    /// Catches up with a key that another tab has written, by the browser's name for it. With no
    /// name there is no telling what has changed.
    pub fn on_storage_change(&mut self, name: Option<&str>) {
        match name.map(Store::key_of) {
            Some(Some(key)) => self.saves.reread(key),
            Some(None) => return,
            None => self.saves.refresh(),
        }
        self.settle();
        self.follow_players_bomb();
    }

    /// Stores what storage has refused, if there is room now or some can be made. The page does this
    /// after every change.
    pub fn settle(&mut self) {
        if !self.saves.is_settled() {
            self.catch_up();
            self.saves.settle();
        }
    }

    /// Changes the open puzzle, and saves it. None if there is no open puzzle.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Workspace) -> T) -> Option<T> {
        self.act_in_play(|in_play, _| action(in_play.workspace_mut()))
    }

    /// The same, for an action that needs all that is in play, or to read the store.
    pub fn act_in_play<T>(&mut self, action: impl FnOnce(&mut InPlay, &Store) -> T) -> Option<T> {
        self.catch_up();
        let was_in_question = entry::is_in_question(self.workspace()?);
        let outcome = action(&mut self.open.as_mut()?.in_play, &self.saves.store);
        if !was_in_question && actions::module::is_typed_over_when_solved(self) {
            actions::module::start_another(self);
            self.notices
                .show("That module was solved, so this is a new one. Undo takes you back.");
        }
        self.follow_preferences();
        let open = self.open.as_mut()?;
        let made = mistakes::take(open.in_play.workspace_mut());
        storage::mistakes::add(&mut self.saves.store, made);
        if open.is_newly_won() {
            records::add_win(&mut self.saves, open);
        }
        match open.change() {
            Change::Move => {
                self.notices.forget_undoable();
                self.write_open();
            }
            Change::Note => self.write_open(),
            Change::View if open.is_stored() => open.save(&mut self.saves),
            _ => {}
        }
        self.report_unreadable();
        Some(outcome)
    }

    /// Stores the open puzzle, and all that came in the same link.
    pub fn save_open(&mut self) {
        if let Some(open) = self.open.as_mut() {
            open.catch_up(&self.saves);
        }
        self.write_open();
    }

    /// The same, once the puzzle has caught up with other tabs.
    fn write_open(&mut self) {
        let Some(open) = self.open.as_ref() else {
            return;
        };
        let (is_module, is_stored) = (open.is_module(), open.is_stored());
        if is_module {
            self.bombs.revise(|bombs| bombs.save(&mut self.saves));
        }
        if is_module && !is_stored {
            self.save_waiting_modules();
        }
        if let Some(open) = self.open.as_mut() {
            open.save(&mut self.saves);
            self.saves.release(open.key());
        }
        if self.notices.saved_work.is_some() {
            self.notices.saved_work = None;
        }
    }

    /// Stores a link's modules, as their bomb is about to change. A blank one alone is not stored.
    fn save_preview(&mut self) {
        let has_waiting = self.navigation.preview.waiting().next().is_some();
        let is_due = |open: &OpenPuzzle| {
            open.is_module()
                && (has_waiting || !(open.is_stored() || entry::is_blank(open.workspace())))
        };
        if self.open.as_ref().is_some_and(is_due) {
            self.save_open();
            self.save_waiting_modules();
        }
    }

    fn save_waiting_modules(&mut self) {
        std::mem::take(&mut self.navigation.preview).store(&mut self.saves, &self.bombs);
    }

    /// Saves the time that has passed since the last move, as the puzzle or the tab is left.
    pub fn save_clock(&mut self) {
        let is_due = |open: &&mut OpenPuzzle| open.is_stored() && open.has_unsaved_attempt();
        if let Some(open) = self.open.as_mut().filter(is_due) {
            open.catch_up(&self.saves);
            if open.is_stored() {
                open.save(&mut self.saves);
            }
        }
    }

    /// Opens a puzzle on its page. Gives the one that was open, if that is of the same kind.
    fn show(&mut self, mut puzzle: OpenPuzzle) -> Option<OpenPuzzle> {
        let kind = puzzle.workspace().kind;
        let bomb = puzzle
            .workspace()
            .module()
            .map(|module| module.bomb().clone());
        self.save_clock();
        let left = self.open.take_if(|open| open.workspace().kind == kind);
        self.show_page(&Route::latest(kind), bomb.as_ref());
        self.closed.retain(|closed| closed.workspace().kind != kind);
        puzzle.opening = self.navigation.arrivals();
        records::count_early_win(&mut self.saves, &puzzle);
        *self.open = Some(puzzle);
        self.catch_up();
        left
    }

    /// Shows a page with no puzzle open, beside this bomb or else the player's.
    fn show_page(&mut self, route: &Route, bomb: Option<&Bomb>) {
        self.save_clock();
        self.closed.extend(self.open.take());
        self.navigation.arrive(route);
        self.notices.leave_puzzle();
        let players = self.players_bomb();
        self.bombs.show(&self.saves, bomb.unwrap_or(&players));
        self.report_unreadable();
    }

    /// Drops what lasts only while a page is shown, before another is.
    fn leave_page(&mut self) {
        self.save_clock();
        self.navigation.leave();
        self.notices.forget_undoable();
        self.notices.dismiss();
        self.bombs.follow_players(&self.saves);
    }

    /// A page with no bomb of its own shows the player's, whichever that now is.
    fn follow_players_bomb(&mut self) {
        let has_own_bomb = self.has_own_bomb();
        self.bombs.revise(|bombs| {
            bombs.follow_players(&self.saves);
            if !has_own_bomb {
                bombs.show(&self.saves, &bombs.players_bomb(&self.saves));
            }
        });
        self.catch_up();
    }

    /// Reads the shown bomb and the open puzzle again. Word of a change may still be on its way.
    fn catch_up(&mut self) {
        self.merge_overtaken();
        self.bombs.revise(|bombs| bombs.catch_up(&self.saves));
        if let Some(open) = self.open.as_mut() {
            let key = open.key().to_owned();
            open.catch_up(&self.saves);
            open.follow(&self.bombs);
            // Its record has been damaged, and the page has the only good copy.
            if open.key() != key {
                self.save_open();
            }
        }
        self.follow_preferences();
        self.report_unreadable();
    }

    /// Merges the work that is only in memory with what another tab has stored in its place.
    fn merge_overtaken(&mut self) {
        if self.saves.store.overtaken().is_empty() {
            return;
        }
        let merged = self.saves.merge_overtaken();
        if let Some(open) = self.open.as_mut()
            && let Some(own) = merged.iter().find(|record| record.key == open.key())
        {
            open.move_to(&own.into);
        }
        if let Some(text) = report::of_overtaking(&merged) {
            self.notices.show(text);
        }
    }

    fn follow_preferences(&mut self) {
        let is_manual_only = self.is_manual_only();
        let Some(open) = self.open.as_mut() else {
            return;
        };
        let workspace = open.in_play.workspace_mut();
        manual_only::set(workspace, is_manual_only);
        if !is_manual_only && Preference::AnswersAtOnce.chosen(&self.saves.store) == Some(true) {
            reveal::show_unasked(workspace);
        }
    }

    fn report_unreadable(&mut self) {
        if self.saves.has_unreported() {
            self.notices.show(&self.saves.report_damage());
        }
    }
}
