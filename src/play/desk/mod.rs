//! Everything that a tab holds: the open puzzle, the player's bomb and the saved puzzles.

mod backup;
mod bin;
mod practice;
#[cfg(test)]
mod released_saves;
mod replaced;
mod shelf;
#[cfg(test)]
mod tests;

pub(crate) use backup::MAX_BACKUP_BYTES;
pub(crate) use practice::{Score, best, describe as describe_score};
use replaced::Replaced;
use serde::{Deserialize, Serialize};
pub(crate) use shelf::Entry;
use shelf::{Filed, Shelf};

use super::edgework::{self, Piece};
use super::game::Command;
use super::link::Link;
use super::problem::Problem;
use super::puzzle::{Kind, Mode, Setting};
use super::puzzles::PUZZLES;
use super::route::Route;
use super::session::Session;
use super::store::{Host, Store};
use crate::solver::bomb::Bomb;

const BOMB_KEY: &str = "bomb";
/// Seeds that the desk draws are short enough to read out.
const SEEDS: u64 = 1_000_000;

pub(crate) struct Desk {
    pub(crate) store: Store,
    shelf: Shelf,
    /// The page that the last link led to.
    page: Route,
    open: Filed,
    /// The read puzzle while a generated one is open, and the other way round.
    aside: Option<Filed>,
    replaced: Replaced,
    /// How many sessions have been opened, so that views can tell one from the next.
    openings: u32,
    /// The link that was opened stays in the address bar until something happens.
    keeps_address: bool,
    bomb: String,
    visit_seed: Option<i32>,
    notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) can_undo: bool,
}

/// What a history entry remembers beyond its link, so that a reload finds the same work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    save: Option<String>,
    visit_seed: Option<i32>,
}

impl Desk {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        let store = Store::new(host);
        Self {
            page: Route::Home,
            open: Filed::new(Session::blank(PUZZLES[0])),
            shelf: Shelf::default(),
            aside: None,
            replaced: Replaced::default(),
            openings: 0,
            keeps_address: true,
            bomb: store.get(BOMB_KEY).unwrap_or_default(),
            visit_seed: None,
            notice: None,
            store,
        }
    }

    pub(crate) fn page(&self) -> &Route {
        &self.page
    }

    pub(crate) fn session(&self) -> &Session {
        &self.open.session
    }

    pub(crate) fn openings(&self) -> u32 {
        self.openings
    }

    pub(crate) fn entropy(&self) -> u64 {
        self.store.host.entropy()
    }

    /// Milliseconds since 1970.
    pub(crate) fn now(&self) -> u64 {
        self.store.host.now()
    }

    pub(crate) fn fresh_seed(&self) -> u64 {
        self.entropy() % SEEDS
    }

    pub(crate) fn bomb(&self) -> &str {
        &self.bomb
    }

    pub(crate) fn visit_seed(&self) -> Option<i32> {
        self.visit_seed
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// The saved puzzles, the latest first.
    pub(crate) fn recent(&self) -> &[Entry] {
        self.shelf.entries()
    }

    pub(crate) fn open_key(&self) -> Option<&str> {
        self.open.key()
    }

    /// What the address bar should show, if not what it has.
    pub(crate) fn address(&self) -> Option<Link> {
        (self.is_on_puzzle() && !self.keeps_address).then(|| self.session().address())
    }

    /// Asks for the answer that a seed gives. The address bar follows, for a reload to find it.
    pub(crate) fn search(&mut self, seed: u64) {
        self.keeps_address = false;
        self.act(|session| session.search(seed));
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let save = self
            .open_key()
            .filter(|_| self.is_on_puzzle())
            .map(str::to_owned);
        Bookmark {
            save,
            visit_seed: self.visit_seed,
        }
    }

    pub(crate) fn visit(&mut self, route: &Route, bookmark: Bookmark) {
        self.visit_seed = match route {
            Route::RuleSeed(seed) => Some(*seed),
            _ => self.visit_seed.or(bookmark.visit_seed),
        };
        self.page = route.page();
        self.aside = None;
        self.notice = None;
        self.refresh();
        let &Route::Puzzle(kind, ref link) = route else {
            return;
        };

        let mut bookmarked = bookmark.save.and_then(|key| self.load(&key));
        if let Some(Filed { session, .. }) = bookmarked.as_mut().filter(|_| link.shows_answer()) {
            session.follow(&self.bomb, self.visit_seed);
            session.arrive_by(link);
        }
        let filed = bookmarked
            .or_else(|| self.resume(kind, link))
            .unwrap_or_else(|| {
                let entropy = self.store.host.entropy();
                Filed::new(Session::linked(
                    kind,
                    link,
                    &self.bomb,
                    self.visit_seed,
                    entropy,
                ))
            });
        self.put(filed);
        self.keeps_address = link.has_puzzle(kind);
    }

    /// Catches up with what other tabs have stored.
    pub(crate) fn refresh(&mut self) {
        self.bomb = self.store.get(BOMB_KEY).unwrap_or_default();
        if let Some(unreadable) = self.shelf.scan(&self.store) {
            self.tell(unreadable.notice());
        }
        self.open.session.follow(&self.bomb, self.visit_seed);
    }

    /// Changes the open session, and saves it.
    pub(crate) fn act<T>(&mut self, action: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = action(&mut self.open.session);
        self.settle();
        outcome
    }

    pub(crate) fn run(&mut self, command: Command) {
        self.act(|session| session.run(command));
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.is_on_puzzle() && self.session().is_timed()
    }

    /// The clock runs without saving, so that an idle tab never forks a puzzle.
    pub(crate) fn tick(&mut self) {
        self.open.session.tick();
    }

    pub(crate) fn switch(&mut self, mode: Mode) {
        let is_generated = mode == Mode::Generated;
        if is_generated != self.session().is_generated() {
            let kind = self.session().kind;
            let other = self
                .aside
                .take()
                .or_else(|| self.latest(kind, Some(is_generated)));
            let other = other.unwrap_or_else(|| self.fresh(is_generated));
            let mut left = self.put(other);
            left.session.hide();
            self.aside = Some(left);
        }
        self.act(|session| session.switch(mode));
    }

    pub(crate) fn open_saved(&mut self, key: &str) {
        if let Some(filed) = self.load(key) {
            self.page = Route::latest(filed.session.kind);
            self.aside = None;
            self.put(filed);
        }
    }

    /// The options that the open puzzle was generated with, or else those last chosen for its kind.
    pub(crate) fn choices(&self) -> Vec<usize> {
        if let Some(choices) = &self.session().choices {
            return choices.clone();
        }
        let chosen = |(index, setting): (usize, &Setting)| {
            let name = self.store.get(&self.setting_key(index));
            setting
                .options
                .iter()
                .position(|&option| Some(option) == name.as_deref())
                .unwrap_or(0)
        };
        self.session()
            .kind
            .settings
            .iter()
            .enumerate()
            .map(chosen)
            .collect()
    }

    /// Changes one option, remembers them all, and generates a puzzle with them.
    pub(crate) fn choose(&mut self, setting: usize, choice: usize) {
        let mut choices = self.choices();
        choices[setting] = choice;
        for (index, setting) in self.session().kind.settings.iter().enumerate() {
            self.store
                .set_text(&self.setting_key(index), setting.options[choices[index]]);
        }
        self.replace(self.generate(choices));
    }

    pub(crate) fn set_bomb(&mut self, text: &str) {
        text.clone_into(&mut self.bomb);
        if text.is_empty() {
            self.store.remove(BOMB_KEY);
        } else {
            self.store.set_text(BOMB_KEY, text);
        }
        self.settle();
    }

    /// Sets one piece of the edgework that the open puzzle uses. Wrong text leaves it unknown.
    pub(crate) fn supply(&mut self, piece: Piece, text: &str) -> Result<(), Problem> {
        let linked = self.session().own_bomb();
        let (mut bomb, _) = edgework::read(linked.unwrap_or(&self.bomb));
        let before = bomb;
        let outcome = piece.supply(text, &mut bomb);
        match linked {
            _ if bomb == before => {}
            Some(_) => self.act(|session| session.set_own_bomb(Some(&bomb.to_string()))),
            None => self.set_bomb(&bomb.to_string()),
        }
        outcome
    }

    fn is_on_puzzle(&self) -> bool {
        self.page.kind() == Some(self.session().kind)
    }

    fn setting_key(&self, setting: usize) -> String {
        let kind = self.session().kind;
        format!("setting:{}:{}", kind.slug, kind.settings[setting].name)
    }

    fn fresh(&self, is_generated: bool) -> Filed {
        if is_generated {
            self.generate(self.choices())
        } else {
            Filed::new(Session::blank(self.session().kind))
        }
    }

    fn generate(&self, choices: Vec<usize>) -> Filed {
        let bomb = Bomb {
            rule_seed: self.visit_seed,
            ..Bomb::default()
        };
        let mut session = Session::generated(self.session().kind, self.entropy(), &choices, bomb);
        session.choices = Some(choices);
        Filed::new(session)
    }

    /// A link that names no puzzle goes back to the latest.
    fn resume(&mut self, kind: &'static Kind, link: &Link) -> Option<Filed> {
        if link.has_puzzle(kind) {
            return None;
        }
        let is_generated = link.mode().map(|mode| mode == Mode::Generated);
        let mut filed = self.latest(kind, is_generated)?;
        filed.session.follow(&self.bomb, self.visit_seed);
        filed
            .session
            .switch(link.mode().unwrap_or(filed.session.mode()));
        if link.shows_answer() {
            filed.session.reveal();
        }
        Some(filed)
    }

    fn latest(&mut self, kind: &Kind, is_generated: Option<bool>) -> Option<Filed> {
        let fits = |entry: &&Entry| {
            entry.kind == kind && is_generated.is_none_or(|wanted| wanted == entry.is_generated())
        };
        let key = self.recent().iter().find(fits)?.key.clone();
        self.load(&key)
    }

    fn load(&mut self, key: &str) -> Option<Filed> {
        let loaded = self.shelf.load(&self.store, key)?;
        loaded
            .inspect_err(|unreadable| self.tell(unreadable.notice()))
            .ok()
    }

    /// Opens a session, and returns the one that was open.
    fn put(&mut self, filed: Filed) -> Filed {
        self.replaced = Replaced::default();
        self.swap(filed)
    }

    /// As [`Self::put`], among the sessions that Undo and Redo lead through.
    fn swap(&mut self, mut filed: Filed) -> Filed {
        filed
            .session
            .search_seed
            .get_or_insert_with(|| self.fresh_seed());
        filed.session.follow(&self.bomb, self.visit_seed);
        self.openings += 1;
        self.keeps_address = false;
        std::mem::replace(&mut self.open, filed)
    }

    fn settle(&mut self) {
        self.open.session.follow(&self.bomb, self.visit_seed);
        if let Some(attempt) = self.open.session.take_win() {
            self.add_score(attempt);
        }
        if !self.open.is_behind() {
            self.keeps_address &= !self.open.has_switched();
            return;
        }
        self.keeps_address = false;
        // Undo is now about the move that was just made.
        self.notice.take_if(|notice| notice.can_undo);
        if self.shelf.file(&mut self.store, &mut self.open).is_fork() {
            self.tell("Another tab changed this puzzle, so your work here is saved as a copy.");
        }
    }

    pub(crate) fn tell(&mut self, text: &str) {
        self.notice = Some(Notice {
            text: text.into(),
            can_undo: false,
        });
    }
}
