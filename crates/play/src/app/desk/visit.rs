//! Following a link, and coming back to one by Back or a reload.

use super::Desk;
use super::bookmark::{Address, Bookmark, VisitSeed};
use super::notice::Offer;
use super::ownership::Ownership;
use super::tracked::Tracked;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::bomb::{self, Bomb, BombId};
use crate::practice::Exercise;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::storage::{Entry, PLAYERS_BOMB_KEY};
use solver::text::link::Link;

impl Desk {
    /// What the address bar should show, if not what it has.
    pub fn address(&self) -> Option<Link> {
        let is_players = self.ownership() == Ownership::Players;
        match self.page {
            Route::RuleSeed(seed) if self.seed_of_visit() != Some(seed) => Some(Link::default()),
            _ if self.address != Address::Work => None,
            Route::Puzzle(..) => {
                let edgework = (!is_players).then(|| self.edgework_for_link());
                Some(self.session().address(edgework))
            }
            Route::Bomb(_) => Some(self.share_bomb()),
            Route::Home => Some(Link::default()),
            _ => None,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let mut bookmark = Bookmark {
            save: self.open_key().map(str::to_owned),
            players: Some(self.players.id),
            seed: self.visit_seed,
            sitting: self.session().sitting().filter(|_| self.is_on_puzzle()),
            unsaved_dailies: self.unsaved_dailies.clone(),
            search_seed: self.session().search_seed,
            ..Bookmark::default()
        };
        if let Route::Drill(..) = self.page {
            bookmark.answers = self.quiz().map(|quiz| quiz.answers.clone());
        }
        if self.is_on_module() || matches!(self.page, Route::Bomb(_)) {
            bookmark.bomb = Some(self.bomb.clone());
        }
        if self.is_on_module() {
            let mut modules: Vec<_> = self.unsaved_modules.iter().chain([&self.open]).collect();
            modules.retain(|tracked| self.address != Address::Work || tracked.key == self.open.key);
            modules.sort_by_key(|tracked| tracked.session.module().map(|module| module.added));
            for (index, tracked) in modules.into_iter().enumerate() {
                bookmark.places.push(tracked.session.place());
                if tracked.key == self.open.key {
                    bookmark.open = index;
                }
            }
        }
        bookmark
    }

    /// There is a bookmark only on a return to a history entry.
    pub fn visit(&mut self, route: &Route, bookmark: Option<Bookmark>) {
        self.go_to(route, bookmark);
        if let Route::Puzzle(kind, link) = route {
            self.open.session.shows_program = kind.has_search() && link.get("watch").is_some();
        }
    }

    fn go_to(&mut self, route: &Route, bookmark: Option<Bookmark>) {
        let is_load = !self.has_visited;
        self.leave_page();
        self.page = route.page();
        match (&bookmark, route) {
            (Some(bookmark), _) if is_load => self.resume_visit(bookmark),
            (None, &Route::RuleSeed(seed)) => {
                let bomb = self.players.id;
                self.visit_seed = Some(VisitSeed {
                    seed,
                    bomb,
                    is_stored: false,
                });
            }
            _ => {}
        }
        let bookmark = bookmark.unwrap_or_default();
        self.unsaved_bombs.extend(bookmark.bomb.clone());
        let leads_to_puzzle = matches!(route, Route::Puzzle(..) | Route::Bomb(_) | Route::Rung(_));
        if leads_to_puzzle && self.reopen(route, &bookmark, is_load) {
            return;
        }
        match route {
            Route::Rung(rung) => {
                let puzzle = self.rung_puzzle(*rung, bookmark.sitting.as_ref());
                self.open_session(puzzle);
            }
            Route::Puzzle(kind, link) if link.get("day").is_some() => {
                self.visit_daily(kind, link, bookmark.sitting.as_ref());
            }
            Route::Puzzle(kind, link) => self.visit_puzzle(kind, link, &bookmark),
            Route::Bomb(link) => self.visit_bomb(link, &bookmark),
            Route::Drill(kind, slug) => {
                self.visit_drill(kind, slug, bookmark.answers);
                self.visit_other_page();
            }
            _ => self.visit_other_page(),
        }
    }

    pub fn open_saved(&mut self, key: &str) {
        self.leave_page();
        if let Some(tracked) = self.load(key) {
            self.open_session(tracked);
        }
    }

    /// The seed for links and for generated puzzles.
    pub(super) fn seed_of_visit(&self) -> Option<i32> {
        let visit = self
            .visit_seed
            .filter(|visit| visit.bomb == self.players.id)?;
        self.find_bomb(visit.bomb).address_seed
    }

    pub(super) fn new_linked_bomb(&mut self, text: &str) -> Bomb {
        let bomb = Bomb {
            address_seed: self.seed_of_visit(),
            ..Bomb::linked(BombId(self.entropy()), text)
        };
        self.unsaved_bombs.push(bomb.clone());
        bomb
    }

    /// The puzzle of a kind that the player last worked on, lessons aside. Someone who asks for a
    /// generated one wants to play, so that is never a won one or a daily one.
    pub(super) fn load_latest(
        &mut self,
        kind: &Kind,
        is_generated: Option<bool>,
    ) -> Option<Tracked> {
        let fits = |entry: &Entry| {
            let exercise = entry.summary.attempt.exercise;
            match is_generated {
                None => !matches!(exercise, Some(Exercise::Rung(_))),
                Some(false) => !entry.is_generated(),
                Some(true) => entry.is_generated() && exercise.is_none(),
            }
        };
        let mut puzzles = self.library.puzzles().iter();
        let latest =
            puzzles.find(|entry| entry.kind == kind && fits(entry) && self.is_current(entry))?;
        if is_generated == Some(true) && latest.is_finished() {
            return None;
        }
        self.load(&latest.key.clone())
    }

    /// Whether a puzzle has not been put away with its bomb. One on a link's bomb is put away by
    /// any New bomb since its last change.
    pub(super) fn is_current(&self, entry: &Entry) -> bool {
        let Some(id) = entry.bomb().filter(|&id| id != self.players.id) else {
            return true;
        };
        let saved = self.library.bomb(id);
        entry.summary.updated > self.players.since
            && saved.is_some_and(|saved| saved.bomb.is_linked)
    }

    pub(super) fn leave_page(&mut self) {
        self.keep_clock();
        self.follow_players_bomb();
        self.unsaved_modules.clear();
        self.unsaved_bombs.clear();
        self.aside = None;
        self.undoable.clear();
        self.link_problem = None;
        // A notice from opening storage must last until the first page shows it.
        if self.has_visited {
            self.notice = None;
        }
        self.has_visited = true;
    }

    /// Restores what lasts for a whole visit, which a reload does not end.
    fn resume_visit(&mut self, bookmark: &Bookmark) {
        self.visit_seed = bookmark.seed;
        self.unsaved_dailies.clone_from(&bookmark.unsaved_dailies);
        if let Some(id) = bookmark.players
            && self.store.get(PLAYERS_BOMB_KEY).is_none()
        {
            self.players.id = id;
        }
    }

    /// Tells whether the bookmark's puzzle is stored, and so could be opened.
    fn reopen(&mut self, route: &Route, bookmark: &Bookmark, is_load: bool) -> bool {
        let Some(mut tracked) = bookmark.save.as_ref().and_then(|key| self.load(key)) else {
            return false;
        };
        let session = &mut tracked.session;
        match (route, bookmark.places.get(bookmark.open)) {
            // Another tab may have looked at it in another way since.
            (_, Some(place)) if is_load => session.restore_view(place),
            (Route::Puzzle(_, link), None) if link.shows_answer() => session.arrive_by(link),
            _ => {}
        }
        self.open_session(tracked.resumed(bookmark.sitting.as_ref()));
        true
    }

    fn visit_other_page(&mut self) {
        self.show_bomb(self.players.id);
        self.address = Address::Link;
    }

    fn visit_puzzle(&mut self, kind: &'static Kind, link: &Link, bookmark: &Bookmark) {
        if let Some(tracked) = self.resume(kind, link) {
            self.open_session(tracked);
            return;
        }
        let bomb = self.bomb_for(link, bookmark);
        let sitting = bookmark.sitting.as_ref();
        let entropy = sitting.map_or_else(|| self.entropy(), |sitting| sitting.entropy);
        let mut session = Session::linked(kind, link, &bomb, entropy);
        session.search_seed = session.search_seed.or(bookmark.search_seed);
        let tracked = self.new_module(session, &bomb).resumed(sitting);
        self.open_session(tracked.returned_to(bookmark.places.first()));
        if kind.has_puzzle_in(link) && self.ownership() != Ownership::Past {
            self.address = Address::Link;
        }
        self.offer_saved_work();
    }

    fn visit_bomb(&mut self, link: &Link, bookmark: &Bookmark) {
        let bomb = self.bomb_for(link, bookmark);
        self.show_bomb_alone(bomb.id);
        let links = bomb::module_links(link).unwrap_or_else(|problem| {
            self.page = Route::Bomb(Link::to(bomb::PAGE));
            self.link_problem = Some(problem);
            Vec::new()
        });
        for (index, (kind, link)) in links.iter().enumerate() {
            let module = self.new_module(Session::linked(kind, link, &bomb, 0), &bomb);
            self.unsaved_modules
                .push(module.returned_to(bookmark.places.get(index)));
        }
        if !links.is_empty() {
            let open = bookmark.open.min(links.len() - 1);
            let open = self.unsaved_modules.remove(open);
            self.open_session(open);
            self.offer_saved_work();
        }
        self.address = Address::BombLink;
    }

    /// A link that names no puzzle goes back to the latest.
    fn resume(&mut self, kind: &'static Kind, link: &Link) -> Option<Tracked> {
        if kind.has_puzzle_in(link) {
            return None;
        }
        let is_generated = Mode::of(link).map(Mode::is_generated);
        let mut tracked = match self.load_latest(kind, is_generated) {
            Some(latest) => latest,
            None if is_generated == Some(true) => self.generate(kind, &self.last_choices(kind)),
            None => return None,
        };
        if let Some(mode) = Mode::of(link) {
            tracked.session.switch(mode);
        }
        if link.shows_answer() && !tracked.session.is_revealed() {
            tracked.session.reveal();
        }
        Some(tracked)
    }

    /// Back finds a link on the bomb that it was on, even if that is no longer the player's.
    fn bomb_for(&mut self, link: &Link, bookmark: &Bookmark) -> Bomb {
        match (&bookmark.bomb, link.get("bomb")) {
            (Some(bomb), _) => self.find_bomb(bomb.id),
            (None, Some(text)) => self.new_linked_bomb(text),
            (None, None) if link.draws_puzzle() => self.new_linked_bomb(""),
            (None, None) => self.find_bomb(self.players.id),
        }
    }

    /// Work is offered, and never taken up unasked, since the link may be meant as a fresh start.
    fn offer_saved_work(&mut self) {
        let session = self.session();
        if session.is_blank() {
            self.offer = None;
            return;
        }
        let readout = session.best_text();
        let edgework = session.game().edgework().basics();
        let is_same = |entry: &Entry| {
            session
                .game()
                .is_same_puzzle(&entry.summary.readout, &readout)
                && entry.kind == session.kind
                && entry.is_generated() == session.is_generated()
                && entry.summary.attempt.exercise.is_none()
                && (self.ownership() == Ownership::Players
                    || self.edgework_of(entry).basics() == edgework)
        };
        let same = self.library.puzzles().iter().find(|entry| is_same(entry));
        self.offer = same.cloned().map(Offer::Resume);
    }
}
