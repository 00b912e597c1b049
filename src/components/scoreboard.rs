//! What stands on the casing: an unusual rule seed, and how the work is going.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use super::controls::Icon;
use super::keyed::Keyed;
use crate::state::{Sound, use_desk, use_speaker};
use play::app::desk::Desk;
use play::app::session::Session;
use solver::text::prose::{clock, count};

#[component]
pub(crate) fn Scoreboard() -> impl IntoView {
    let desk = use_desk();
    let seed = desk.session(|session| {
        let seed = session.game().edgework().unusual_seed();
        seed.filter(|_| session.kind.descriptor.has_rule_seed)
    });
    let is_worked_out = desk.session(Session::is_worked_out);
    let has_clock = desk.session(Session::has_clock);
    let by_hand = move || {
        view! {
            <p class="verdict" aria-live="polite">
                {move || is_worked_out.get().then(|| view! { <SolvedBadge text="Solved by hand" /> })}
            </p>
        }
    };
    view! {
        <Show when=move || desk.is_generated() fallback=by_hand>
            <Keyed by=desk.opening>
                <Show when=move || has_clock.get()>
                    <Clock />
                </Show>
                <Verdict />
            </Keyed>
        </Show>
        <ShowLet some=seed let:seed>
            <p class="seed">"Rule seed " {seed}</p>
        </ShowLet>
    }
}

#[component]
fn Clock() -> impl IntoView {
    let desk = use_desk();
    let time = desk.session(|session| clock(session.attempt().seconds));
    let tick = move || {
        // A browser under a simulated clock can't cancel the interval, so a tick checks for itself.
        if time.try_get_untracked().is_some() && desk.peek(Desk::is_timed) && !document().hidden() {
            desk.update(Desk::tick);
        }
    };
    use_interval_fn(tick, 1000_u64);
    view! {
        <p class="clock" role="timer" aria-label="Time">
            {time}
        </p>
    }
}

#[component]
fn Verdict() -> impl IntoView {
    let desk = use_desk();
    let speaker = use_speaker();
    let is_won = desk.session(Session::is_won);
    let strikes = desk.session(|session| session.attempt().strikes as usize);

    // A puzzle that is opened with its win or its strikes already made is silent.
    let opening = desk.opening.get_untracked();
    let play = move |sound, is_due: bool| {
        if is_due && desk.opening.get_untracked() == opening {
            speaker.play(sound);
        }
    };
    Effect::watch(
        move || is_won.get(),
        move |&is_won, _, _| play(Sound::Win, is_won),
        false,
    );
    Effect::watch(
        move || strikes.get(),
        move |&strikes, _, _| play(Sound::Strike, strikes > 0),
        false,
    );

    view! {
        <p class="verdict" aria-live="polite">
            <Show when=move || is_won.get()>
                <SolvedBadge text="Solved" />
            </Show>
            <Show when=move || strikes.get() != 0>
                <b class="strikes">{move || count(strikes.get(), "strike")}</b>
            </Show>
        </p>
    }
}

#[component]
fn SolvedBadge(text: &'static str) -> impl IntoView {
    view! {
        <b class="solved">
            <Icon name="check" />
            {text}
        </b>
    }
}
