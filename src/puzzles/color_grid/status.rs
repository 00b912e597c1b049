//! Why there is no grid, or how the search stands, or else how the player's own cells do.

use leptos::either::EitherOf4;
use leptos::prelude::*;

use super::studio::use_studio;
use crate::components::{Alert, ProblemText, Success};
use crate::puzzles::color_grid::use_state::use_state;
use play::studio::verdict::Verdict;

pub(super) fn use_verdict() -> Memo<Option<Verdict>> {
    let studio = use_studio();
    use_state().select(move |state| {
        if studio.is_mistyped.get() {
            return None;
        }
        let fill = studio.search.fill.read();
        Verdict::of(
            state,
            fill.as_ref(),
            &studio.status.read(),
            &studio.scene.read(),
        )
    })
}

#[component]
pub(super) fn Status(verdict: Memo<Option<Verdict>>) -> impl IntoView {
    let liveness = move || match *verdict.read() {
        Some(Verdict::Looking(_)) => "off",
        _ => "polite",
    };
    let muted = |text: String| view! { <p class="muted">{text}</p> };
    let message = move |verdict| match verdict {
        Verdict::NoGrid(problem) => EitherOf4::A(view! { <Alert problem /> }),
        Verdict::Mistake(problem) => {
            EitherOf4::B(view! { <ProblemText problem attr:class="mistake" /> })
        }
        Verdict::Looking(text) => EitherOf4::C(muted(text)),
        Verdict::Guide(text) => EitherOf4::C(muted(text.into())),
        Verdict::Success(text) => EitherOf4::D(view! { <Success text /> }),
    };
    view! {
        <div class="status" aria-live=liveness>
            {move || verdict.get().map(message)}
        </div>
    }
}
