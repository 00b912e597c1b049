//! What the studio's components share.

use leptos::prelude::*;

use super::use_program::{Program, use_program};
use super::use_search::{Search, use_search};
use crate::play::color_grid::fill::NoGrid;
use crate::play::color_grid::hand::Hand;
use crate::play::color_grid::look::Swatch;
use crate::play::color_grid::{ColorGrid, Scene, Setup, Work};
use crate::solver::color_grid::Rules;
use crate::ui::hooks::{Draft, PlaybackSignal, on_change, use_draft, use_playback};
use crate::ui::state::use_desk;

#[derive(Clone, Copy)]
pub(super) struct Studio {
    pub(super) setup: Memo<Setup>,
    pub(super) work: Memo<Work>,
    pub(super) rules: Memo<Rules>,
    pub(super) swatches: Memo<Vec<Swatch>>,
    /// What the board shows.
    pub(super) scene: Memo<Scene>,
    pub(super) hand: RwSignal<Hand>,
    /// The set whose chip is pressed, and the one whose chip is under the mouse.
    pub(super) chosen_set: RwSignal<Option<usize>>,
    pub(super) hovered_set: RwSignal<Option<usize>>,
    /// Of those two, the one that the board lights.
    pub(super) lit_set: Memo<Option<usize>>,
    /// The fields of the rules and the pins that are on the page.
    drafts: RwSignal<Vec<Draft>>,
    /// While one of them is wrong, a grid that was found is not the one asked for.
    pub(super) is_mistyped: Memo<bool>,
    pub(super) search: Search,
    /// Why there is no grid for the rules as they are typed.
    pub(super) no_grid: Memo<Option<NoGrid>>,
    pub(super) program: Program,
    pub(super) playback: PlaybackSignal,
}

pub(super) fn provide_studio() -> Studio {
    let desk = use_desk();
    let search = use_search();
    let setup = desk.session(|session| {
        session
            .position::<ColorGrid>()
            .map(|position| position.setup.clone())
            .unwrap_or_default()
    });
    let work = desk.session(|session| {
        session
            .position::<ColorGrid>()
            .map(|position| position.work.clone())
            .unwrap_or_default()
    });
    let rules = Memo::new(move |_| setup.read().rules.clone());
    let program = use_program(setup, work);
    let playback = use_playback();

    let hand = RwSignal::new(Hand::default());
    let (chosen_set, hovered_set) = (RwSignal::new(None), RwSignal::new(None));
    on_change(desk.opening, move || {
        hand.set(Hand::default());
        chosen_set.set(None);
        hovered_set.set(None);
    });

    let drafts = RwSignal::new(Vec::<Draft>::new());
    let is_mistyped =
        Memo::new(move |_| drafts.read().iter().any(|draft| draft.problem().is_some()));
    let no_grid = Memo::new(move |_| {
        let no_grid = search.fill.read().as_ref()?.no_grid().cloned();
        no_grid.filter(|_| !is_mistyped.get())
    });

    let shows_open_colors = Memo::new(move |_| hand.read().shows_open_colors);
    let searched = Memo::new(move |_| search.shown.read().as_ref()?.grid().cloned());
    let scene = Memo::new(move |_| {
        let setup = setup.read();
        if desk.shows_timeline()
            && let Some(frame) = desk.with(|desk| {
                desk.session()
                    .frame::<ColorGrid>(playback.frame.get())
                    .cloned()
            })
        {
            return frame;
        }
        if let Some(watch) = &*program.watch.read() {
            return watch.scene(setup.look);
        }
        if let Some(grid) = searched.get() {
            return Scene::plain(&setup, grid);
        }
        let mut scene = Scene::painted(&setup, &work.read(), desk.mode.get());
        if shows_open_colors.get() {
            scene.note_open_colors();
        }
        if let Some(no_grid) = &*no_grid.read() {
            no_grid.mark(&mut scene.marks);
        }
        scene
    });

    let studio = Studio {
        setup,
        work,
        rules,
        swatches: Memo::new(move |_| setup.read().look.swatches(&rules.read())),
        scene,
        hand,
        chosen_set,
        hovered_set,
        lit_set: Memo::new(move |_| {
            hovered_set
                .get()
                .or(chosen_set.get())
                .filter(|&set| set < rules.read().sets().len())
        }),
        drafts,
        is_mistyped,
        search,
        no_grid,
        program,
        playback,
    };
    provide_context(studio);
    studio
}

pub(super) fn use_studio() -> Studio {
    expect_context()
}

impl Studio {
    /// A draft of a part of the rules or the pins.
    pub(super) fn use_draft(self, value: Memo<String>) -> Draft {
        let draft = use_draft(value);
        self.drafts.update(|drafts| drafts.push(draft));
        on_cleanup(move || {
            self.drafts
                .update(|drafts| drafts.retain(|&other| other != draft))
        });
        draft
    }

    /// Makes the grid that was found the player's paint, and leaves The Program for it.
    pub(super) fn keep_found_grid(self) {
        let fill = self.search.fill.get_untracked();
        if fill.is_some_and(|fill| fill.found().is_some()) {
            self.search.keep();
            self.program.close();
        }
    }
}
