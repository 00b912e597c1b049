//! What the studio's components share.

use leptos::html::Button;
use leptos::prelude::*;

use super::use_gallery::{GallerySignal, use_gallery};
use super::use_program::{Program, use_program};
use super::use_search::{Search, use_search};
use crate::hooks::{Draft, on_change, use_draft};
use crate::puzzles::color_grid::use_state::StateSignal;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use crate::state::{Focus, use_focus};
use play::studio::StudioState;
use play::studio::editor::misspelt_rules;
use play::studio::export::Printout;
use play::studio::fill::NoGrid;
use play::studio::input::{StudioInput, Tool};
use play::studio::look::{Look, Swatch};
use play::studio::tab::Tab;
use play::studio::{ColorGrid, DesignStatus, Edit, Scene, Setup, Work};
use solver::color_grid::Rules;
use solver::text::problem::Problem;

#[derive(Clone, Copy)]
pub(super) struct Studio {
    state: StateSignal,
    focus: Focus,
    pub(super) tab: Memo<Tab>,
    pub(super) setup: Memo<Setup>,
    pub(super) work: Memo<Work>,
    pub(super) rules: Memo<Rules>,
    pub(super) look: Memo<Look>,
    pub(super) swatches: Memo<Vec<Swatch>>,
    pub(super) status: Memo<DesignStatus>,
    /// What the board shows.
    pub(super) scene: Memo<Scene>,
    pub(super) input: RwSignal<StudioInput>,
    pub(super) tool: Memo<Tool>,
    /// The set whose chip is pressed, and the one whose chip is under the mouse.
    pub(super) chosen_set: RwSignal<Option<usize>>,
    pub(super) hovered_set: RwSignal<Option<usize>>,
    /// The set that the board lights, of the two above.
    pub(super) lit_set: Memo<Option<usize>>,
    /// The fields of the rules, the pins and the seed that are on the page.
    drafts: RwSignal<Vec<Draft>>,
    /// Whether one of those fields is wrong. No grid is then the one that the player means.
    pub(super) is_mistyped: Memo<bool>,
    /// Whether a grid has been asked for all the same, which makes the complaint an alert.
    pub(super) is_insisting: RwSignal<bool>,
    pub(super) search: Search,
    /// Why there is no grid for the rules as they are typed.
    pub(super) no_grid: Memo<Option<NoGrid>>,
    /// Whether that is told on the board, which then has nothing of the player's to show.
    pub(super) is_board_covered: Memo<bool>,
    pub(super) gallery: GallerySignal,
    pub(super) program: Program,
    /// What a button has asked to print.
    pub(super) printout: RwSignal<Option<Printout>>,
    /// Whether Make it is open.
    pub(super) is_making: RwSignal<bool>,
    pub(super) new_grid: NodeRef<Button>,
}

pub(super) fn provide_studio() -> Studio {
    let puzzle = use_puzzle();
    let state = use_state();
    let tab = state.select(Tab::of);
    let setup = state.select(|state| state.setup().clone());
    let work = puzzle.select(|workspace| workspace.position::<ColorGrid>().work.clone());
    let rules = Memo::new(move |_| setup.read().rules.clone());
    let look = Memo::new(move |_| setup.read().look.clone());
    let status = state.select(StudioState::status);
    let gallery = use_gallery(setup, status);
    let search = use_search(gallery);

    let input = RwSignal::new(StudioInput::default());
    let chosen_set = RwSignal::new(None);
    let hovered_set = RwSignal::new(None);
    on_change(puzzle.opening, move || input.set(StudioInput::default()));
    on_change(
        Memo::new(move |_| (puzzle.opening.get(), tab.get())),
        move || {
            input.write().put_down();
            chosen_set.set(None);
            hovered_set.set(None);
        },
    );
    let lit_set = Memo::new(move |_| {
        let set = hovered_set.get().or(chosen_set.get());
        set.filter(|&set| set < rules.read().sets().len())
    });

    let drafts = RwSignal::new(Vec::<Draft>::new());
    let is_mistyped =
        Memo::new(move |_| drafts.read().iter().any(|draft| draft.problem().is_some()));
    let is_insisting = RwSignal::new(false);
    on_change(is_mistyped, move || is_insisting.set(false));
    let no_grid = Memo::new(move |_| {
        let no_grid = search.fill.read().as_ref()?.no_grid(&look.read());
        no_grid.filter(|_| !is_mistyped.get())
    });
    let is_board_covered = Memo::new(move |_| {
        let is_bare =
            tab.get() == Tab::Design && setup.read().pins.is_blank() && !status.read().is_flawed();
        is_bare && no_grid.read().is_some() && chosen_set.get().is_none()
    });

    let program = use_program(setup, tab, search);
    let shows_open_colors = Memo::new(move |_| input.read().shows_open_colors);
    let shows_design = state.select(StudioState::shows_design);
    let solved = state.select(|state| state.solved_scene().cloned());
    let scene = Memo::new(move |_| {
        let setup = setup.read();
        if let Some(solved) = solved.get() {
            return solved;
        }
        if let Some(scene) = program.scene(&setup) {
            return scene;
        }
        if let Some(grid) = search.settling.get() {
            return Scene::settling(&setup, grid);
        }
        let mut scene = if shows_design.get() {
            Scene::designed(&setup, &status.read())
        } else {
            Scene::painted(&setup, &work.read())
        };
        if !shows_design.get() && shows_open_colors.get() {
            scene.note_open_colors();
        }
        if let Some(no_grid) = &*no_grid.read() {
            no_grid.mark(&mut scene.marks);
        }
        scene
    });

    let studio = Studio {
        state,
        focus: use_focus(),
        tab,
        setup,
        work,
        rules,
        look,
        swatches: Memo::new(move |_| look.read().swatches(&rules.read())),
        status,
        scene,
        input,
        tool: Memo::new(move |_| input.read().tool(&setup.read(), puzzle.mode.get())),
        chosen_set,
        hovered_set,
        lit_set,
        drafts,
        is_mistyped,
        is_insisting,
        search,
        no_grid,
        is_board_covered,
        gallery,
        program,
        printout: RwSignal::default(),
        is_making: RwSignal::new(false),
        new_grid: NodeRef::new(),
    };
    provide_context(studio);
    studio
}

pub(super) fn use_studio() -> Studio {
    expect_context()
}

impl Studio {
    /// A draft of a part of the rules or the pins, or of the seed.
    pub(super) fn use_draft(self, value: Memo<String>) -> Draft {
        let draft = use_draft(value);
        self.drafts.update(|drafts| drafts.push(draft));
        on_cleanup(move || {
            self.drafts
                .update(|drafts| drafts.retain(|&other| other != draft))
        });
        draft
    }

    /// Tells whether a grid can be asked for. If not, it points to the text that is wrong.
    pub(super) fn can_ask(self) -> bool {
        let is_misspelt = self.state.peek(misspelt_rules).is_some();
        let is_mistyped = is_misspelt || self.is_mistyped.get_untracked();
        if is_mistyped {
            self.is_insisting.set(true);
            self.focus.scroll_to_alert();
        }
        !is_mistyped
    }

    /// Whether the board has an attempt of The Program's, and not the design.
    pub(super) fn shows_attempt(self) -> bool {
        let is_design = |grid| self.scene.read().has_grid(grid);
        self.program.is_running.get() && !self.status.read().shown().is_some_and(is_design)
    }

    /// Moves the focus from a button that is about to go.
    pub(super) fn focus_new_grid(self) {
        if let Some(button) = self.new_grid.get_untracked() {
            _ = button.focus();
        }
    }

    /// The edit that makes a change to the look.
    pub(super) fn restyled(self, change: impl FnOnce(&mut Look)) -> Edit {
        let mut look = self.look.get_untracked();
        change(&mut look);
        Edit::Look(look)
    }

    /// The same, for a change that can be refused.
    pub(super) fn try_restyled(
        self,
        change: impl FnOnce(&mut Look) -> Result<(), Problem>,
    ) -> Result<Edit, Problem> {
        let mut look = self.look.get_untracked();
        change(&mut look)?;
        Ok(Edit::Look(look))
    }

    pub(super) fn make(self, edit: Edit) {
        self.state.act(|state| state.edit([edit]));
    }
}
