//! What the tests of every puzzle share.

pub(crate) mod defuser;
pub(crate) mod habit;
pub(crate) mod player;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::app::App;
use crate::app::Bookmark;
use crate::app::actions;
use crate::app::ending::Ending;
use crate::app::in_play::{self, InPlay};
use crate::app::route::Route;
use crate::bomb::{Bomb, BombId};
use crate::practice::Attempt;
use crate::puzzle::Puzzle;
use crate::puzzle::board::Request;
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::Command;
use crate::puzzle::help::{Help, Tone};
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::storage::{Host, Refusal};
use crate::studio::StudioState;
use crate::workspace::Workspace;
use crate::workspace::{board::perform, saved};
use solver::grid::Cells;
use solver::text::link::Link;

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Storage that several apps can share, as tabs do.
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

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refusal> {
        match (text, self.refusal.get()) {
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
    pub(crate) fn tab(&self, route: impl Into<Route>) -> App {
        let mut app = App::new(Box::new(self.clone()));
        actions::visit::visit(&mut app, &route.into(), None);
        app
    }

    pub(crate) fn reload(&self, app: &App) -> App {
        let mut reloaded = App::new(Box::new(self.clone()));
        actions::visit::visit(&mut reloaded, &app.address(), Some(Bookmark::of(app)));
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

pub(crate) fn open<P: Puzzle + Default>(query: &str) -> Workspace {
    Workspace::standalone(P::default().kind(), &link::<P>(query))
}

/// The same puzzle as a generated one, which can be put on the module's controls.
pub(crate) fn as_generated(workspace: &Workspace) -> Workspace {
    let mut link = workspace.share();
    link.parameters.retain(|(name, _)| name != "mode");
    Workspace::standalone(workspace.kind, &link.with("mode", Some("generated")))
}

/// A workspace in Solve.
pub(crate) fn solving<P: Puzzle + Default>(readout: &str, bomb: &str) -> Workspace {
    solving_kind(P::default().kind(), readout, bomb)
}

pub(crate) fn solving_kind(kind: &'static Kind, readout: &str, bomb: &str) -> Workspace {
    let link = Link::to(kind.slug()).with("mode", Some("solve"));
    Workspace::standalone(
        kind,
        &link.with("read", Some(readout)).with("bomb", Some(bomb)),
    )
}

pub(crate) fn state<P: Puzzle>(workspace: &Workspace) -> (P::Setup, P::Work) {
    let position = workspace.game().of::<P>().position();
    (position.setup.clone(), position.work.clone())
}

pub(crate) fn ask(workspace: &mut Workspace, help: Help) -> String {
    workspace.help(help);
    workspace.advice().unwrap().text.clone()
}

/// Marks each cell as a move, and then applies the marks.
pub(crate) fn mark_and_apply<P: Puzzle<Edit: From<Toggle<SIDE>>>, const SIDE: u8>(
    workspace: &mut Workspace,
    cells: Cells<SIDE>,
) {
    for cell in cells.iter() {
        workspace.edit::<P>(vec![Toggle::Mark(cell).into()]);
    }
    let applying = |cell| [Toggle::Flip(cell), Toggle::Mark(cell)].map(P::Edit::from);
    workspace.edit::<P>(cells.iter().flat_map(applying).collect());
}

/// What Check my work says, which must be the same from a checkpoint: after every move has been
/// undone, another has been made in their place, and the game has been saved and loaded.
pub(crate) fn check_through_a_checkpoint(workspace: &mut Workspace) -> String {
    let verdict = ask(workspace, Help::Check);
    workspace.run(Command::SaveCheckpoint);
    while workspace.game().moves().can_undo() {
        workspace.run(Command::Undo);
    }
    workspace.help(Help::Step);
    workspace.run(Command::Reset);
    workspace.run(Command::LoadCheckpoint(0));
    let saved = workspace.game().moves().save();
    workspace.change(|game| game.load(&saved)).unwrap();
    assert_eq!(ask(workspace, Help::Check), verdict);
    verdict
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
pub(crate) fn step_to_the_end(workspace: &mut Workspace) -> usize {
    let mut is_right = false;
    let mut taken = Vec::new();
    for steps in 0..3000 {
        if workspace.game().is_solved() {
            return steps;
        }
        let verdict = ask(workspace, Help::Check);
        let tone = workspace.advice().unwrap().tone;
        assert!(
            !is_right || tone == Tone::Good,
            "{verdict} in {}, after {taken:#?}",
            workspace.share()
        );
        is_right = tone == Tone::Good;
        ask(workspace, Help::Hint);
        let hint = ask(workspace, Help::Hint);
        let step = ask(workspace, Help::Step);
        assert!(step.starts_with(&hint), "{step} after {hint}");
        taken.push(step);
    }
    panic!("steps never finish {}", workspace.share());
}

/// Undo, saves and links, over moves made of the given edits. `properties.rs` has the same for
/// every puzzle, over what its board can do.
pub(crate) fn check_frame<P: Puzzle + Default>(edit: impl Strategy<Value = P::Edit>) {
    let moves = prop::collection::vec(prop::collection::vec(edit, 1..4), 1..25);
    proptest!(seeded(60), |(seed: u32, moves in moves, undone in 0..6_usize)| {
        let generated = open::<P>(&format!("seed={seed}"));
        let shared = Workspace::standalone(P::default().kind(), &Link::parse(&generated.share().to_string()));
        prop_assert_eq!(state::<P>(&shared), state::<P>(&generated));
        prop_assert_eq!(shared.game().edgework(), generated.game().edgework());
        prop_assert_eq!(shared.mode(), Mode::Generated);
        prop_assert_eq!(generated.game().warnings(), Vec::<String>::new());

        let memory = Memory::default();
        let read = solving::<P>(&generated.game().text(), &generated.game().edgework().to_string());
        let mut app = memory.tab(read.share());
        app.save_open();
        let mut states = vec![state::<P>(app.current())];
        for edits in moves {
            app.act(|workspace| workspace.edit::<P>(edits));
            states.push(state::<P>(app.current()));
        }
        states.dedup();
        let present = (states.len() - 1).saturating_sub(undone);
        (0..undone).for_each(|_| actions::undo::undo(&mut app));

        let mut app = memory.reload(&app);
        prop_assert_eq!(&state::<P>(app.current()), &states[present]);
        (0..undone).for_each(|_| _ = app.act(|workspace| workspace.run(Command::Redo)));
        for expected in states.iter().rev() {
            prop_assert_eq!(&state::<P>(app.current()), expected);
            actions::undo::undo(&mut app);
        }
        prop_assert!(!actions::undo::can_undo(&app));
    });
}

/// Steps reach the answer from any work at all, with tools or on the module.
pub(crate) fn check_recovery<P: Puzzle + Default>(work: impl Strategy<Value = P::Edit>) {
    let edits = prop::collection::vec(work, 0..8);
    proptest!(seeded(150), |(seed: u32, on_module: bool, head_start in 0..40, edits in edits)| {
        let mut workspace = open::<P>(&format!("seed={seed}"));
        workspace.use_module_controls(on_module);
        (0..head_start).for_each(|_| workspace.help(Help::Step));
        edits.into_iter().for_each(|edit| workspace.edit::<P>(vec![edit]));
        step_to_the_end(&mut workspace);
    });
}

/// Shorthands for tests that know what is open.
impl App {
    pub(crate) fn current(&self) -> &Workspace {
        self.workspace().unwrap()
    }

    pub(crate) fn open_key(&self) -> Option<&str> {
        self.open.as_ref().map(|open| open.key())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.open.as_ref()?, &self.saves)
    }
}

/// The same for a workspace.
impl Workspace {
    /// Opens a link with no app, and so with no bomb but the link's, which is the player's.
    pub(crate) fn standalone(kind: &'static Kind, link: &Link) -> Self {
        let bomb = Bomb::linked(BombId(0), link.get("bomb").unwrap_or_default());
        let (InPlay::Module(mut workspace) | InPlay::Studio(StudioState { mut workspace, .. })) =
            InPlay::linked(kind, link, &bomb, 0);
        workspace.change_module(|module, game| module.follow(&bomb, true, game));
        workspace
    }

    pub(crate) fn share(&self) -> Link {
        in_play::share(self)
    }

    pub(crate) fn attempt(&self) -> Attempt {
        saved::summary(self, 0).attempt
    }

    pub(crate) fn submit(&mut self) {
        perform(Request::Submit, self);
    }

    pub(crate) fn use_module_controls(&mut self, on_module: bool) {
        self.change_attempt(|generated, game| generated.use_module_controls(on_module, game))
            .unwrap();
    }

    pub(crate) fn record_strike(&mut self) {
        self.change_module(|module, game| module.read_back.strike(game));
    }

    pub(crate) fn choose_struck_press(&mut self, at: usize) {
        self.change_module(|module, game| module.read_back.choose_struck_press(at, game));
    }

    pub(crate) fn suspects(&self) -> Option<&[String]> {
        self.module()?.suspects(self.game())
    }

    pub(crate) fn confirmation(&self) -> Vec<String> {
        (self.kind.module.as_ref().unwrap().confirmation)(self.game())
    }

    pub(crate) fn messages(&self) -> Vec<String> {
        self.module().unwrap().messages(self.game())
    }

    /// Types another readout, and says that it is the same module.
    pub(crate) fn correct(&mut self, text: &str) {
        self.type_in(text, false);
        self.change_module(|module, _| module.confirm_same());
    }
}
