//! The card that edits the rules and the pins.

use leptos::prelude::*;

use super::bans::Bans;
use super::sets::{Sets, SizeFields};
use super::studio::use_studio;
use crate::play::color_grid::Edit;
use crate::play::color_grid::editor::{PRESETS, RulesTypist, Tweak, misspelt_rules, retype_pins};
use crate::play::problem::Problem;
use crate::solver::color_grid::Preset;
use crate::ui::components::cards::Card;
use crate::ui::components::{Complaint, Select, verbatim};
use crate::ui::hooks::on_change;
use crate::ui::state::{use_desk, use_focus};

#[component]
pub(super) fn EditorCard() -> impl IntoView {
    let desk = use_desk();
    let rules = use_studio().rules;
    // Why the last press of a button was turned down.
    let refusal = RwSignal::new(None);
    on_change(rules, move || refusal.set(None));
    let tweak = Callback::new(move |tweak: Tweak| {
        refusal.set(desk.update(|desk| tweak.make(desk)).err().map(Problem::new));
    });

    view! {
        <Card name="editor" title="Grid" actions=|| view! { <Presets /> }>
            <SizeFields
                labels=["Rows", "Columns"]
                size=Memo::new(move |_| rules.read().size())
                tweak=Tweak::Size
            >
                <span class="muted">"with quotas in every"</span>
            </SizeFields>
            <Sets tweak />
            <Bans tweak />
            <Complaint problem=refusal />
            <div class="texts">
                <RulesField />
                <PinsField />
            </div>
        </Card>
    }
}

#[component]
fn Presets() -> impl IntoView {
    let desk = use_desk();
    let rules = use_studio().rules;
    let preset = Memo::new(move |_| {
        Preset::ALL
            .iter()
            .position(|preset| preset.rules() == *rules.read())
    });
    let options = Signal::derive(move || {
        PRESETS
            .into_iter()
            .chain(preset.get().is_none().then_some("Your own"))
            .collect::<Vec<_>>()
    });
    let choose = move |place: usize| {
        if let Some(preset) = Preset::ALL.get(place) {
            desk.update(|desk| Edit::Rules(preset.rules().to_string()).make(desk));
        }
    };
    view! {
        <Select
            options
            chosen=Signal::derive(move || preset.get().unwrap_or(PRESETS.len()))
            on_choose=choose
            attr:aria-label="Preset"
        />
    }
}

#[component]
fn RulesField() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let misspelt = desk.session(misspelt_rules);
    let draft = studio.use_draft(Memo::new(move |_| {
        misspelt
            .get()
            .unwrap_or_else(|| studio.rules.read().to_string())
    }));
    let mut typist = RulesTypist::default();
    let retype = move |event| {
        let text = event_target_value(&event);
        let outcome = desk.update(|desk| typist.retype(desk, &text));
        draft.keep(text, outcome.err().map(Problem::new));
    };
    view! {
        <textarea
            class="readout"
            rows="1"
            aria-label="Rules as text"
            {..verbatim()}
            prop:value=move || draft.text()
            on:input=retype
        />
        <Complaint problem=Signal::derive(move || draft.problem()) />
    }
}

#[component]
fn PinsField() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let draft = studio.use_draft(Memo::new(move |_| studio.setup.read().pins_text()));
    let retype = move |event| {
        let text = event_target_value(&event);
        let outcome = desk.update(|desk| retype_pins(desk, &text));
        draft.keep(text, outcome.err().map(Problem::new));
    };
    view! {
        <textarea
            node_ref=use_focus().readout
            id="readout"
            class="readout"
            rows="1"
            aria-label="Pins"
            placeholder="Pins, as rows of letters with . for a free cell"
            {..verbatim()}
            prop:value=move || draft.text()
            on:input=retype
        />
        <Complaint problem=Signal::derive(move || draft.problem()) />
    }
}
