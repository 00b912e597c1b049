use leptos::either::EitherOf3;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::{Field, verbatim};
use super::messages::ProblemText;
use crate::play::desk::Desk;
use crate::play::edgework;
use crate::solver::bomb::Bomb;
use crate::ui::browser::events::key_press;
use crate::ui::state::{use_desk, use_focus};

const GUIDE: &str = "The serial number, the port count and any rule seed, as in G82DR9 3 seed=5. \
                     The line from Twitch Plays works too.";

/// The player's edgework, and under it what has been understood.
#[component]
pub(super) fn BombField() -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    let text = desk.select(|desk| desk.bomb().to_owned());
    let reading = Memo::new(move |_| edgework::read(&text.read()));
    let can_restore = desk.select(Desk::can_restore);
    let visit_seed = desk.select(Desk::visit_seed);
    let seed = move || {
        reading
            .read()
            .0
            .rule_seed
            .or(visit_seed.get())
            .filter(|&seed| seed != 1)
    };

    let understood = move || match reading.get() {
        (_, Some(problem)) => EitherOf3::A(view! { <ProblemText problem /> }),
        (bomb, None) if bomb == Bomb::default() => EitherOf3::B(view! { <p>{GUIDE}</p> }),
        (bomb, None) => EitherOf3::C(view! { <p>{edgework::summary(&bomb)}</p> }),
    };
    let restore = move |_| desk.update(Desk::restore);
    // The next keys are a puzzle's, and a stray digit here would pass for a port count.
    let leave_on_enter = move |event: KeyboardEvent| {
        let press = key_press(&event);
        if press.key == "Enter" && press.is_plain() {
            event.prevent_default();
            focus.go_to_readout();
        }
    };

    view! {
        <div class="bomb" class:faulty=move || reading.read().1.is_some()>
            <div class="bomb-entry">
                <Field label="Bomb">
                    <input
                        id="bomb"
                        placeholder="serial, ports"
                        {..verbatim()}
                        prop:value=text
                        on:input:target=move |event| {
                            desk.update(|desk| desk.set_bomb(&event.target().value()))
                        }
                        on:keydown=leave_on_enter
                    />
                </Field>
                // Safari does not focus a button on a click, so the panel would close under it.
                <div class="bomb-reading" on:mousedown=|event| event.prevent_default()>
                    <div aria-live="polite">{understood}</div>
                    <Show when=move || can_restore.get()>
                        <button on:click=restore>"Bring back what was cleared"</button>
                    </Show>
                </div>
            </div>
            <ShowLet some=seed let:seed>
                <span class="badge">"Seed " {seed}</span>
            </ShowLet>
            <button class="quiet" on:click=move |_| desk.update(Desk::new_bomb)>
                "New bomb"
            </button>
        </div>
    }
}
