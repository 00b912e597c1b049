//! The buttons under the board.

use leptos::prelude::*;

use super::chip::Chip;
use super::diagnosis::TakeBest;
use super::studio::use_studio;
use crate::components::{IconButton, aria};
use crate::state::use_app;
use crate::state::use_puzzle;
use play::app::actions;
use play::puzzle::game::Command;
use play::studio::fill::Fill;
use play::studio::input::Tool;
use play::studio::tab::Tab;
use play::studio::{Edit, LetterGrid};

#[component]
pub(super) fn Tools() -> impl IntoView {
    let studio = use_studio();
    view! {
        <div class="tools" role="group" aria-label="Tools">
            <Show when=move || studio.tab.get() == Tab::Design fallback=PaintTools>
                <DesignTools />
            </Show>
        </div>
    }
}

#[component]
fn DesignTools() -> impl IntoView {
    let studio = use_studio();
    let is_pinning = Memo::new(move |_| matches!(studio.tool.get(), Tool::Color(_) | Tool::Erase));
    let has_pins = Memo::new(move |_| !studio.setup.read().pins.is_blank());
    let shows_colors = move || is_pinning.get() && !studio.is_board_covered.get();
    let pin = move |_| {
        let first = studio.rules.read_untracked().color_rules()[0].letter;
        studio.input.write().take(Tool::Color(first));
    };
    view! {
        <div class="design-tools">
            <NewGrid />
            <Show when=move || !studio.is_board_covered.get()>
                <ToolButton tool=Tool::Inspect label="Inspect" />
                <button aria-pressed=move || aria(is_pinning.get()) on:click=pin>
                    "Paint"
                </button>
                <ToolButton tool=Tool::Swap label="Swap" />
                <ToolButton tool=Tool::Keep label="Keep an area" />
            </Show>
            <Stop />
        </div>
        <div class="design-tools" hidden=move || !shows_colors() && !has_pins.get()>
            <Show when=shows_colors>
                <ColorButtons />
                <ToolButton tool=Tool::Erase label="Unpin" />
            </Show>
            <Show when=move || has_pins.get()>
                <button
                    class="quiet"
                    on:click=move |_| studio.make(Edit::Pins(LetterGrid::default()))
                >
                    "Unpin all"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn PaintTools() -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let studio = use_studio();
    let input = studio.input;
    let has_pencil = Memo::new(move |_| input.read().has_pencil);
    let shows_open = Memo::new(move |_| input.read().shows_open_colors);
    let is_guided = puzzle.select(|workspace| workspace.guided_lesson().is_some());
    let toggle_open = move |_| {
        input.write().shows_open_colors ^= true;
        if input.read_untracked().shows_open_colors {
            puzzle.act(|workspace| {
                _ = workspace.change_attempt(|generated, _| generated.count_help())
            });
        }
    };
    let finish = move |_| {
        if studio.can_ask() {
            studio.search.finish();
        }
    };
    let has_design = Memo::new(move |_| studio.status.read().shown().is_some());
    let paint_on_design = move |_| {
        studio.search.stop();
        let grid = studio.setup.read_untracked().design.grid.clone();
        studio.make(Edit::Fill(grid));
    };
    view! {
        <div>
            <ColorButtons />
        </div>
        <div hidden=is_guided>
            <ToolButton tool=Tool::Erase label="Erase" />
            <ToolButton tool=Tool::Inspect label="Inspect" />
            <button
                aria-pressed=move || aria(has_pencil.get())
                on:click=move |_| input.write().has_pencil ^= true
            >
                "Pencil"
            </button>
            <button aria-pressed=move || aria(shows_open.get()) on:click=toggle_open>
                "What fits"
            </button>
            <IconButton
                icon="reset"
                label="Reset"
                is_framed=true
                on:click=move |_| app.update(|app| actions::undo::run(app, Command::Reset))
            />
        </div>
        <Show when=move || !puzzle.is_generated()>
            <div class="design-tools">
                <button on:click=finish>"Finish it"</button>
                <NewGrid />
                <Show when=move || has_design.get()>
                    <button on:click=paint_on_design>"Paint on the design"</button>
                </Show>
                <Stop />
            </div>
        </Show>
    }
}

#[component]
fn NewGrid() -> impl IntoView {
    let app = use_app();
    let studio = use_studio();
    // Without a grid, the red button is the first remedy.
    let is_primary = move || studio.tab.get() == Tab::Design && studio.no_grid.read().is_none();
    let new_grid = move |_| {
        if studio.can_ask() {
            app.update(|app| actions::tabs::open_studio_tab(app, Tab::Design));
            // A tap on the new grid is to look at it, and must not spoil it.
            studio.input.write().take(Tool::Inspect);
            studio.search.new_grid();
        }
    };
    view! {
        <button class:primary=is_primary node_ref=studio.new_grid on:click=new_grid>
            "New grid"
        </button>
    }
}

/// Stop, which shows only after a search's first report, since most are over before then.
#[component]
fn Stop() -> impl IntoView {
    let search = use_studio().search;
    view! {
        <Show when=move || search.fill.read().as_ref().is_some_and(Fill::is_under_way)>
            <button on:click=move |_| search.interrupt()>"Stop"</button>
        </Show>
        <Show when=move || search.fill.read().as_ref().is_some_and(Fill::shows_best)>
            <TakeBest />
        </Show>
    }
}

#[component]
fn ToolButton(tool: Tool, label: &'static str) -> impl IntoView {
    let studio = use_studio();
    view! {
        <button
            aria-pressed=move || aria(studio.tool.get() == tool)
            on:click=move |_| studio.input.write().take(tool)
        >
            {label}
        </button>
    }
}

#[component]
fn ColorButtons() -> impl IntoView {
    let studio = use_studio();
    view! {
        <For each=move || studio.swatches.get() key=Clone::clone let:swatch>
            <button
                class="swatch pot"
                class:lettered=move || studio.rules.read().is_layout()
                title=swatch.name.clone()
                aria-label=swatch.name.clone()
                aria-pressed=move || aria(studio.tool.get() == Tool::Color(swatch.letter))
                on:click=move |_| studio.input.write().take(Tool::Color(swatch.letter))
            >
                <Chip swatch=swatch.clone() />
            </button>
        </For>
    }
}
