//! What the tests of every puzzle share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::app::desk::Desk;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::bomb::{Bomb, BombId};
use crate::puzzle::Puzzle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::storage::{Host, Item, Refusal};
use solver::text::link::Link;

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Storage that several desks can share, as tabs do.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub(crate) items: Rc<RefCell<BTreeMap<String, String>>>,
    pub(crate) refusal: Rc<Cell<Option<Refusal>>>,
    /// The most bytes that it holds.
    pub(crate) quota: Rc<Cell<Option<usize>>>,
    pub(crate) clock: Rc<Cell<u64>>,
    pub(crate) time_zone: Rc<Cell<i64>>,
}

impl Host for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, item: Option<&Item>) -> Result<(), Refusal> {
        match (item.map(Item::text), self.refusal.get()) {
            (None, _) => self.items.borrow_mut().remove(key),
            (Some(_), Some(refusal)) => return Err(refusal),
            (Some(text), None) if !self.has_room(key, text) => return Err(Refusal::Full),
            (Some(text), None) => self.items.borrow_mut().insert(key.into(), text.into()),
        };
        Ok(())
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn time_zone(&self) -> i64 {
        self.time_zone.get()
    }

    fn entropy(&self) -> u64 {
        self.now()
    }
}

impl Memory {
    /// A new tab on a link.
    pub(crate) fn tab(&self, route: impl Into<Route>) -> Desk {
        let mut desk = Desk::new(Box::new(self.clone()));
        desk.visit(&route.into(), None);
        desk
    }

    /// Reloads a tab that has moved on from the link that opened it.
    pub(crate) fn reload(&self, desk: &Desk) -> Desk {
        self.reload_on(desk, desk.page().clone())
    }

    /// Reloads a tab that was opened on this route, and may still be on it.
    pub(crate) fn reload_on(&self, desk: &Desk, opened: Route) -> Desk {
        let route = desk.address().map_or(opened, Route::from);
        let mut reloaded = Desk::new(Box::new(self.clone()));
        reloaded.visit(&route, Some(desk.bookmark()));
        reloaded
    }

    /// Another browser's storage. It shares the clock, so that its ids differ from these.
    pub(crate) fn elsewhere(&self) -> Self {
        Self {
            clock: self.clock.clone(),
            ..Self::default()
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let items = self.items.borrow();
        items.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn has_room(&self, key: &str, text: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = |quota| self.bytes() - freed + key.len() + text.len() <= quota;
        self.quota.get().is_none_or(fits)
    }
}

pub(crate) fn link<P: Puzzle + Default>(query: &str) -> Link {
    Link::parse(&format!("#/{}?{query}", P::default().kind().slug()))
}

pub(crate) fn open<P: Puzzle + Default>(query: &str) -> Session {
    Session::standalone(P::default().kind(), &link::<P>(query))
}

/// A session in Solve.
pub(crate) fn solving<P: Puzzle + Default>(readout: &str, bomb: &str) -> Session {
    solving_kind(P::default().kind(), readout, bomb)
}

pub(crate) fn solving_kind(kind: &'static Kind, readout: &str, bomb: &str) -> Session {
    let link = Link::to(kind.slug()).with("mode", Some("solve"));
    Session::standalone(
        kind,
        &link.with("read", Some(readout)).with("bomb", Some(bomb)),
    )
}

pub(crate) fn state<P: Puzzle>(session: &Session) -> (P::Setup, P::Work) {
    let position = session.game_of::<P>().unwrap().position();
    (position.setup.clone(), position.work.clone())
}

pub(crate) fn ask(session: &mut Session, help: Help) -> String {
    session.help(help);
    session.advice().unwrap().text.clone()
}

/// The canonical form of a readout, or what is wrong with it.
pub(crate) fn understand<P: Puzzle + Default>(text: &str) -> Result<String, String> {
    understand_as(P::default().kind(), text)
}

pub(crate) fn understand_as(kind: &Kind, text: &str) -> Result<String, String> {
    let game = kind.glance(text, &Default::default());
    game.readout()
        .ok_or_else(|| game.problem().unwrap().text.clone())
}

/// Steps to the answer, and gives the number of steps. Work that is right must stay right.
pub(crate) fn step_to_the_end(session: &mut Session) -> usize {
    let mut is_right = false;
    let mut taken = Vec::new();
    for steps in 0..3000 {
        if session.game().is_solved() {
            return steps;
        }
        let verdict = ask(session, Help::Check);
        let tone = session.advice().unwrap().tone;
        assert!(
            !is_right || tone == Tone::Good,
            "{verdict} in {}, after {taken:#?}",
            session.share()
        );
        is_right = tone == Tone::Good;
        ask(session, Help::Hint);
        let hint = ask(session, Help::Hint);
        let step = ask(session, Help::Step);
        assert!(step.starts_with(&hint), "{step} after {hint}");
        taken.push(step);
    }
    panic!("steps never finish {}", session.share());
}

/// Undo, saves and links, over moves made of the given edits. `properties.rs` has the same for
/// every puzzle, over what its board can do.
pub(crate) fn check_frame<P: Puzzle + Default>(edit: impl Strategy<Value = P::Edit>) {
    let moves = prop::collection::vec(prop::collection::vec(edit, 1..4), 1..25);
    proptest!(seeded(60), |(seed: u32, moves in moves, undone in 0..6_usize)| {
        let generated = open::<P>(&format!("seed={seed}"));
        let shared = Session::standalone(P::default().kind(), &Link::parse(&generated.share().to_string()));
        prop_assert_eq!(state::<P>(&shared), state::<P>(&generated));
        prop_assert_eq!(shared.game().edgework(), generated.game().edgework());
        prop_assert_eq!(shared.mode(), Mode::Generated);
        prop_assert_eq!(generated.game().warnings(), Vec::<String>::new());

        let memory = Memory::default();
        let read = solving::<P>(&generated.game().text(), &generated.game().edgework().to_string());
        let mut desk = memory.tab(read.share());
        desk.keep();
        let mut states = vec![state::<P>(desk.session())];
        for edits in moves {
            desk.act(|session| session.edit::<P>(edits, false));
            states.push(state::<P>(desk.session()));
        }
        states.dedup();
        let present = (states.len() - 1).saturating_sub(undone);
        (0..undone).for_each(|_| desk.undo());

        let mut desk = memory.reload(&desk);
        prop_assert_eq!(&state::<P>(desk.session()), &states[present]);
        (0..undone).for_each(|_| desk.act(|session| session.run(Command::Redo)));
        for expected in states.iter().rev() {
            prop_assert_eq!(&state::<P>(desk.session()), expected);
            desk.undo();
        }
        prop_assert!(!desk.can_undo());
    });
}

/// Steps reach the answer from any work at all, with tools or on the module.
pub(crate) fn check_recovery<P: Puzzle + Default>(work: impl Strategy<Value = P::Edit>) {
    let edits = prop::collection::vec(work, 0..8);
    proptest!(seeded(150), |(seed: u32, on_module: bool, head_start in 0..40, edits in edits)| {
        let mut session = open::<P>(&format!("seed={seed}"));
        session.use_module_controls(on_module);
        (0..head_start).for_each(|_| session.help(Help::Step));
        edits.into_iter().for_each(|edit| session.edit::<P>(vec![edit], false));
        step_to_the_end(&mut session);
    });
}

impl Session {
    /// Opens a link with no desk, and so with no bomb but the link's.
    pub(crate) fn standalone(kind: &'static Kind, link: &Link) -> Self {
        let bomb = Bomb::linked(BombId(0), link.get("bomb").unwrap_or_default());
        Self::linked(kind, link, &bomb, 0).on_bomb(&bomb, 0)
    }
}
