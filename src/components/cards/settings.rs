use leptos::prelude::*;

use crate::components::controls::{Field, SelectOrCustom};
use crate::state::use_desk;
use play::app::desk::Desk;
use play::puzzle::kind::{Kind, Setting};

/// What the player can ask of a generated puzzle. A choice brings a new one.
#[component]
pub(crate) fn Settings(kind: &'static Kind) -> impl IntoView {
    let desk = use_desk();
    let choices = desk.select(Desk::choices);
    let players_setting = desk.select(Desk::players_setting);
    let field = move |(index, setting): (usize, &'static Setting)| {
        let chosen = move || choices.read().get(index).copied().unwrap_or(0);
        view! {
            <Field label=setting.name>
                <SelectOrCustom
                    options=setting.options.to_vec()
                    chosen=Signal::derive(move || {
                        (players_setting.get() != Some(index)).then(chosen)
                    })
                    on_choose=move |choice| desk.update(|desk| desk.choose(index, choice))
                />
            </Field>
        }
    };
    // A day's puzzle is set for everyone.
    let is_daily = desk.session(|session| session.day().is_some());
    move || {
        let settings = if is_daily.get() { &[] } else { kind.settings };
        settings.iter().enumerate().map(field).collect_view()
    }
}
