//! What to ask the defuser after a strike.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::components::controls::aria;
use crate::state::use_focus;
use crate::state::use_puzzle;
use play::puzzle::read_back::StruckPress;
use play::workspace::answer;

const NEW_PUZZLE: &str = "A strike gives this module a new puzzle. Ask the defuser for it, \
    and enter it over the old one.";
const SUSPECTS_AT_FIRST: usize = 3;

#[component]
pub(super) fn StrikeHelp(
    /// Whether the lines were the player's own work, of which no solver may speak.
    is_own: Memo<bool>,
) -> impl IntoView {
    let puzzle = use_puzzle();
    let presses = puzzle.select(|workspace| answer::progress(workspace).struck_presses());
    let suspects =
        puzzle.select_module(|module, game| module.suspects(game).map(<[String]>::to_vec));
    let is_replaced = puzzle.kind.is_new_after_strike();
    let to_self = move || {
        let text = if is_replaced {
            NEW_PUZZLE
        } else {
            "Confirm the puzzle with the defuser, and go over your work."
        };
        view! { <p>{text}</p> }
    };
    let questions = move || match suspects.get() {
        None if is_replaced => EitherOf3::A(
            view! { <p class="explained">"This is the puzzle that came after the strike."</p> },
        ),
        None => EitherOf3::A(
            view! { <p class="explained">"What you've entered now explains the strike."</p> },
        ),
        Some(_) if is_replaced => EitherOf3::B(view! {
            <p>{NEW_PUZZLE}</p>
        }),
        Some(suspects) if suspects.is_empty() => EitherOf3::B(view! {
            <p>"No single misheard detail explains the strike. Confirm the puzzle with the defuser, and ask what was pressed."</p>
        }),
        Some(suspects) => EitherOf3::C(view! { <Suspects suspects /> }),
    };
    view! {
        <div class="strike-help" role="group" aria-label="After the strike">
            <Show when=move || !presses.read().is_empty()>
                <Presses presses />
            </Show>
            <div aria-live="polite">
                <Show when=move || !is_own.get() fallback=to_self>
                    {questions}
                </Show>
            </div>
        </div>
    }
}

/// The choice of which press struck, on a module that judges each press.
#[component]
fn Presses(presses: Memo<Vec<StruckPress>>) -> impl IntoView {
    let puzzle = use_puzzle();
    let buttons = puzzle
        .kind
        .module
        .as_ref()
        .map_or(&[][..], |module| module.buttons);
    let chosen = move || Some(presses.read().iter().find(|press| press.is_chosen)?.at);
    let option = move |(place, StruckPress { at, button, .. }): (usize, StruckPress)| {
        let name = buttons.get(button).copied().unwrap_or_default();
        view! {
            <button
                aria-label=format!("Press {}, {name}", place + 1)
                aria-pressed=move || aria(chosen() == Some(at))
                on:click=move |_| puzzle.act_on_module(|module, game| module.read_back.choose_struck_press(at, game))
            >
                {place + 1}
                <small>{name}</small>
            </button>
        }
    };
    view! {
        <h3>"Which press gave the strike?"</h3>
        <div class="presses">
            <For
                each=move || presses.get().into_iter().enumerate()
                key=|(place, press)| (*place, press.at, press.button)
                children=option
            />
        </div>
    }
}

#[component]
fn Suspects(suspects: Vec<String>) -> impl IntoView {
    let shows_all = RwSignal::new(suspects.len() <= SUSPECTS_AT_FIRST + 1);
    let more = suspects.len().saturating_sub(SUSPECTS_AT_FIRST);
    let focus = use_focus();
    let show_all = move |_| {
        shows_all.set(true);
        focus.go_to_read_back();
    };
    let items = move || {
        let shown = if shows_all.get() {
            suspects.len()
        } else {
            SUSPECTS_AT_FIRST
        };
        let item = |text: &String| view! { <li>{text.clone()}</li> };
        suspects.iter().take(shown).map(item).collect_view()
    };
    view! {
        <h3>"Ask again, most likely first"</h3>
        <ol aria-label="Ask again">{items}</ol>
        <div class="row">
            <Show when=move || !shows_all.get()>
                <button class="quiet" on:click=show_all>
                    {more}
                    " more"
                </button>
            </Show>
            <button class="quiet end" on:click=move |_| focus.go_to_readout()>
                "Correct the puzzle"
                <kbd aria-hidden="true">"/"</kbd>
            </button>
        </div>
    }
}
