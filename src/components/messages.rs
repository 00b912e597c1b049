//! What the page says about the player's input.

use leptos::html::P;
use leptos::prelude::*;

use super::controls::Icon;
use crate::state::use_focus;
use solver::text::problem::Problem;

/// A problem's text, and the word at fault among the words around it.
#[component]
pub(crate) fn ProblemText(problem: Problem, #[prop(optional)] node: NodeRef<P>) -> impl IntoView {
    let excerpt = problem.excerpt.map(|excerpt| {
        view! {
            <code class="excerpt" aria-hidden="true">
                {excerpt.before}
                <mark>{excerpt.word}</mark>
                {excerpt.after}
            </code>
        }
    });
    view! { <p node_ref=node>{problem.text} {excerpt}</p> }
}

/// Why there is no answer, after the player has asked for one.
#[component]
pub(crate) fn Alert(problem: Problem) -> impl IntoView {
    view! { <ProblemText problem node=use_focus().alert attr:class="mistake" attr:role="alert" /> }
}

/// A calm word on what is wrong with a field, while it is being typed in.
#[component]
pub(crate) fn Complaint(#[prop(into)] problem: Signal<Option<Problem>>) -> impl IntoView {
    view! {
        <div class="complaint" aria-live="polite">
            <ShowLet some=problem let:problem>
                <ProblemText problem />
            </ShowLet>
        </div>
    }
}

#[component]
pub(crate) fn Success(#[prop(into)] text: String) -> impl IntoView {
    view! {
        <p class="good">
            <Icon name="check" />
            {text}
        </p>
    }
}
