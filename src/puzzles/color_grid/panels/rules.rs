//! The panel that edits the rules and the pins.

use leptos::prelude::*;

use super::apart::KeepApart;
use super::bans::{OwnBans, SharedBans};
use super::sets::{Sets, SizeFields};
use super::start::StartButton;
use super::stock::Stock;
use super::texts::{PinsField, RulesField, SeedField};
use crate::components::{Complaint, Icon, SelectOrCustom};
use crate::hooks::on_change;
use crate::puzzles::color_grid::studio::use_studio;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::{use_app, use_puzzle, use_router};
use play::app::App;
use play::app::route::Route;
use play::studio::editor::{PRESETS, Tweak, preset_of};
use play::studio::fresh_seed;
use play::studio::resize::{Mend, SetAside};
use play::studio::{ColorGrid, Edit, links};
use solver::color_grid::{MAX_COLORS, MAX_PUZZLE_CELLS, Preset};
use solver::text::problem::Problem;

#[component]
pub(super) fn RulesPanel(shows_texts: RwSignal<bool>) -> impl IntoView {
    let state = use_state();
    let studio = use_studio();
    let rules = studio.rules;
    // Why the last press of a button was turned down.
    let refusal = RwSignal::new(None);
    on_change(rules, move || refusal.set(None));
    let tweak = Callback::new(move |tweak: Tweak| {
        refusal.set(state.act(|state| tweak.make(state).err()).flatten())
    });
    let can_play = move || {
        let rules = rules.read();
        rules.size().area() <= MAX_PUZZLE_CELLS
            && !rules.is_layout()
            && !studio.is_board_covered.get()
    };
    let follow_fold = move |event| {
        shows_texts.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };

    view! {
        <StartButton />
        <GridSize tweak />
        <Sets tweak />
        <Colors tweak />
        <KeepApart tweak />
        <Complaint problem=refusal />
        <SeedField>
            <Show when=can_play>
                <PlayButton refusal />
            </Show>
        </SeedField>
        <details prop:open=shows_texts on:toggle=follow_fold>
            <summary>"Rules and pins as text"</summary>
            // The focus is never sent to a field that is not on the page, and wrong text must stay.
            <Show when=move || shows_texts.get() || studio.is_mistyped.get()>
                <div class="texts">
                    <RulesField />
                    <PinsField />
                </div>
            </Show>
        </details>
    }
}

#[component]
fn GridSize(tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    let aside = RwSignal::new(SetAside::default());
    on_change(use_puzzle().opening, move || aside.set(SetAside::default()));
    let mend = move |Mend { text, offer }| {
        let button = offer.map(|(label, set)| {
            view! { <button on:click=move |_| tweak.run(Tweak::AddSet(set.clone()))>{label}</button> }
        });
        view! { <p class="mend">{text} {button}</p> }
    };
    view! {
        <SizeFields
            labels=["Rows", "Columns"]
            size=Memo::new(move |_| rules.read().size())
            resize=move |size, state| aside.write().resize(size, state)
        >
            <Presets />
        </SizeFields>
        <For each=move || aside.read().mends(&rules.read()) key=Clone::clone children=mend />
    }
}

/// Osborne's colours each have their bans. A maker's have amounts, and mostly share their bans.
#[component]
fn Colors(tweak: Callback<Tweak>) -> impl IntoView {
    let rules = use_studio().rules;
    // Clearing the last amount must not take its field away.
    let is_makers = Memo::new(move |was: Option<&bool>| {
        let rules = rules.read();
        rules.is_layout() || was == Some(&true) && rules.sets().is_empty()
    });
    let own_bans = move || {
        view! {
            <h3>"A colour never touches itself"</h3>
            <p class="muted">"sideways, above or below, or at a corner. Island allows a corner only as part of an L."</p>
            <OwnBans tweak />
        }
    };
    view! {
        <div class="bans">
            <Show when=move || is_makers.get() fallback=own_bans>
                <Stock tweak />
            </Show>
            <Show when=move || rules.read().colors().len() < MAX_COLORS>
                <button class="quiet" on:click=move |_| tweak.run(Tweak::AddColor)>
                    <Icon name="new" />
                    "Add a colour"
                </button>
            </Show>
            <Show when=move || is_makers.get()>
                <SharedBans tweak />
            </Show>
        </div>
    }
}

#[component]
fn Presets() -> impl IntoView {
    let studio = use_studio();
    let chosen = Memo::new(move |_| preset_of(&studio.rules.read()));
    view! {
        <SelectOrCustom
            options=PRESETS.to_vec()
            chosen
            on_choose=move |place| studio.make(Edit::Rules(Preset::ALL[place].rules()))
            attr:aria-label="Preset"
        />
    }
}

#[component]
fn PlayButton(refusal: RwSignal<Option<Problem>>) -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let studio = use_studio();
    let play = move |_| {
        if !studio.can_ask() {
            return;
        }
        let link = links::to_play(
            &studio.setup.read_untracked(),
            app.saves.peek(|saves| fresh_seed(&saves.store)),
        );
        match link {
            Ok(link) => {
                // The Design tab leads back to these rules only if they are stored.
                app.update(App::save_open);
                router.open(&Route::Puzzle(ColorGrid::KIND, link));
            }
            Err(problem) => refusal.set(Some(problem)),
        }
    };
    view! {
        <button class="end" on:click=play>
            "Play as a puzzle"
        </button>
    }
}
