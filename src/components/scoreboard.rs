//! What stands on the casing: an unusual rule seed, and how the work is going.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use super::controls::Icon;
use super::keyed::Keyed;
use crate::state::use_puzzle;
use crate::state::{use_app, use_speaker};
use play::app::OpenPuzzle;
use play::puzzle::film::Sound;
use play::workspace::Generated;
use play::workspace::Workspace;
use play::workspace::hand_work;
use solver::text::prose::{clock, count};

#[component]
pub(crate) fn Scoreboard() -> impl IntoView {
    let puzzle = use_puzzle();
    let seed = puzzle.select(|workspace| {
        let seed = workspace.game().edgework().unusual_seed();
        seed.filter(|_| workspace.kind.descriptor.has_rule_seed)
    });
    let verdict = puzzle.select(hand_work::verdict);
    let has_clock =
        puzzle.select(|workspace| workspace.generated().is_some_and(Generated::has_clock));
    let by_hand = move || {
        view! {
            <p class="verdict" aria-live="polite">
                {move || verdict.get().map(|text| view! { <SolvedBadge text /> })}
            </p>
        }
    };
    view! {
        <Show when=move || puzzle.is_generated() fallback=by_hand>
            <Keyed by=puzzle.opening>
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
    let app = use_app();
    let puzzle = use_puzzle();
    let time = puzzle.select(|workspace| {
        workspace
            .generated()
            .map(|generated| clock(generated.attempt.seconds))
    });
    let tick = move || {
        // A browser under a simulated clock can't cancel the interval, so a tick checks for itself.
        if time.try_get_untracked().is_some()
            && puzzle.peek_open(OpenPuzzle::is_timed)
            && !document().hidden()
        {
            app.update(|app| app.open.as_mut().map(OpenPuzzle::tick));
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
    let puzzle = use_puzzle();
    let speaker = use_speaker();
    let is_won = puzzle.select(Workspace::is_won);
    let strikes = puzzle.select(|workspace| {
        workspace
            .generated()
            .map_or(0, |generated| generated.attempt.strikes as usize)
    });

    // A puzzle that is opened with its win or its strikes already made is silent.
    let opening = puzzle.opening.get_untracked();
    let play = move |sound, is_due: bool| {
        if is_due && puzzle.opening.get_untracked() == opening {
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
