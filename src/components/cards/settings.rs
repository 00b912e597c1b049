use leptos::prelude::*;

use crate::components::controls::{Field, SelectOrCustom};
use crate::state::use_app;
use crate::state::use_puzzle;
use play::app::actions;
use play::puzzle::kind::{Kind, Setting};

/// What the player can ask of a generated puzzle. A choice brings a new one.
#[component]
pub(crate) fn Settings(kind: &'static Kind) -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let choices = puzzle.select(move |workspace| {
        app.saves
            .peek(|saves| actions::start::choices(saves, workspace))
    });
    let players_setting = puzzle.select(actions::start::players_setting);
    let field = move |(index, setting): (usize, &'static Setting)| {
        let chosen = move || choices.read().get(index).copied().unwrap_or(0);
        view! {
            <Field label=setting.name>
                <SelectOrCustom
                    options=setting.options.to_vec()
                    chosen=Signal::derive(move || {
                        (players_setting.get() != Some(index)).then(chosen)
                    })
                    on_choose=move |choice| app.update(|app| actions::start::choose(app, index, choice))
                />
            </Field>
        }
    };
    // A day's puzzle is set for everyone.
    let is_daily = puzzle.select(|workspace| {
        workspace
            .generated()
            .is_some_and(|generated| generated.day().is_some())
    });
    move || {
        let settings = if is_daily.get() { &[] } else { kind.settings };
        settings.iter().enumerate().map(field).collect_view()
    }
}
