//! The puzzle of a puzzle's page. It is always of that page's kind, even while the page is left.

use leptos::prelude::*;

use super::app::{AppSignal, use_app};
use play::app::OpenPuzzle;
use play::app::in_play::InPlay;
use play::puzzle::board::Showing;
use play::puzzle::game::AnyGame;
use play::puzzle::kind::Kind;
use play::puzzle::mode::Mode;
use play::workspace::{OnBomb, Workspace, entry};
use solver::edgework::Piece;

#[derive(Clone, Copy)]
pub(crate) struct PuzzleSignal {
    app: AppSignal,
    pub(crate) kind: &'static Kind,
    /// Tells one opened puzzle from the next.
    pub(crate) opening: Memo<u32>,
    pub(crate) mode: Memo<Mode>,
    pub(crate) showing: Memo<Showing>,
    /// The edgework that the puzzle needs and lacks.
    pub(crate) missing: Memo<Vec<Piece>>,
}

pub(crate) fn provide_puzzle(kind: &'static Kind) {
    let app = use_app();
    provide_context(PuzzleSignal {
        app,
        kind,
        opening: select(app, kind, |open| open.opening),
        mode: select(app, kind, |open| open.workspace().mode()),
        showing: select(app, kind, |open| open.workspace().showing()),
        missing: select(app, kind, |open| entry::missing(open.workspace())),
    });
}

pub(crate) fn use_puzzle() -> PuzzleSignal {
    expect_context()
}

impl PuzzleSignal {
    /// A part of the puzzle. What reads it runs again only when that part changes.
    pub(crate) fn select<T>(self, part: impl Fn(&Workspace) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select_open(move |open| part(open.workspace()))
    }

    /// The same, of more than its workspace.
    pub(crate) fn select_open<T>(
        self,
        part: impl Fn(&OpenPuzzle) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        select(self.app, self.kind, part)
    }

    /// A part of the real module. A generated puzzle has none, and gives the default.
    pub(crate) fn select_module<T>(self, part: fn(&OnBomb, &dyn AnyGame) -> T) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.select(move |workspace| {
            let module = workspace.module();
            module
                .map(|module| part(module, workspace.game()))
                .unwrap_or_default()
        })
    }

    /// Reads without following, as a handler does.
    pub(crate) fn peek<T>(self, read: impl FnOnce(&Workspace) -> T) -> T {
        self.peek_open(|open| read(open.workspace()))
    }

    pub(crate) fn peek_open<T>(self, read: impl FnOnce(&OpenPuzzle) -> T) -> T {
        peek(self.app, self.kind, read)
    }

    /// Changes the puzzle, and saves it.
    pub(crate) fn act(self, action: impl FnOnce(&mut Workspace)) {
        self.try_act(|in_play| action(in_play.workspace_mut()));
    }

    pub(crate) fn act_on_module(self, action: impl FnOnce(&mut OnBomb, &mut dyn AnyGame)) {
        self.act(|workspace| _ = workspace.change_module(action));
    }

    /// None once the page has been left, when a field can still report that it lost the focus.
    pub(crate) fn try_act<T>(self, action: impl FnOnce(&mut InPlay) -> T) -> Option<T> {
        self.app.update(|app| {
            app.workspace()
                .filter(|workspace| workspace.kind == self.kind)?;
            app.act_in_play(|in_play, _| action(in_play))
        })
    }

    pub(crate) fn shows_film(self) -> bool {
        self.showing.get() == Showing::Film
    }

    pub(crate) fn is_generated(self) -> bool {
        self.mode.get() == Mode::Generated
    }
}

fn select<T>(
    app: AppSignal,
    kind: &'static Kind,
    part: impl Fn(&OpenPuzzle) -> T + Send + Sync + 'static,
) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| {
        app.open.track();
        peek(app, kind, &part)
    })
}

fn peek<T>(app: AppSignal, kind: &Kind, read: impl FnOnce(&OpenPuzzle) -> T) -> T {
    app.peek(|app| {
        read(
            app.puzzle_of(kind)
                .expect("a puzzle's page is shown only once it has one"),
        )
    })
}
