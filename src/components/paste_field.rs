use leptos::ev::SubmitEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::controls::verbatim;
use super::messages::Alert;
use crate::browser::element::{after_render, focus_first_in};
use crate::hooks::use_paste;
use crate::state::{use_app, use_focus, use_router};
use play::app::actions;
use play::app::paste::{is_edgework, link_in, question, recognise};
use play::app::route::Route;
use solver::text::problem::Problem;

const HAS_EDGEWORK: &str = "That's edgework, but your bomb already has some. Press New bomb first, \
    or edit your bomb's edgework.";

/// Opens the puzzle that some text is, or keeps the text and says what is wrong with it.
#[component]
pub(crate) fn PasteField() -> impl IntoView {
    let app = use_app();
    let router = use_router();
    let text = RwSignal::new(String::new());
    let problem = RwSignal::new(None);
    // The modules that the text fits, if there are several.
    let choices = RwSignal::new(Vec::new());
    let buttons = NodeRef::<Div>::new();
    let focus = use_focus();
    let refuse = move |found: Problem, routes: Vec<Route>| {
        problem.set(Some(found));
        choices.set(routes);
        focus.scroll_to_alert();
        after_render(move || focus_first_in(buttons));
    };
    let go_to = move |route: &Route| {
        // A readout is the player's own entry, so it is saved at once. A link is only looked at.
        match link_in(&text.get_untracked()) {
            Some(_) => router.open(route),
            None => router.start(route),
        }
    };
    // The modules' answers rest on the edgework that is there, so a paste never replaces it.
    let take_edgework = move || {
        if app.peek(|app| app.bombs.shown().has_no_edgework()) {
            app.update(|app| actions::bomb::set_edgework(app, text.get_untracked().trim()));
            text.set(String::new());
            problem.set(None);
        } else {
            refuse(Problem::new(HAS_EDGEWORK), Vec::new());
        }
    };
    let open = move || match recognise(&text.get_untracked()).as_deref() {
        Ok([route]) => go_to(route),
        Ok(routes) => refuse(Problem::new(question(routes)), routes.to_vec()),
        Err(_) if is_edgework(&text.get_untracked()) => take_edgework(),
        Err(found) => refuse(found.clone(), Vec::new()),
    };
    let choice = move |route: Route| {
        let name = route.kind().map(|kind| kind.name());
        view! { <button on:click=move |_| go_to(&route)>{name}</button> }
    };
    use_paste(move |pasted| {
        text.set(pasted.to_owned());
        open();
        true
    });
    let retype = move |event| {
        text.set(event_target_value(&event));
        problem.set(None);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // Edgework empties the field, so the second half of a double tap finds nothing in it.
        if !text.read_untracked().is_empty() {
            open();
        }
    };

    view! {
        <div>
            <form class="row paste" on:submit=submit>
                <input
                    aria-label="Puzzle or link"
                    placeholder="Paste a puzzle or a link"
                    {..verbatim()}
                    prop:value=text
                    on:input=retype
                />
                <button>"Open"</button>
            </form>
            <ShowLet some=problem let:problem>
                <Alert problem />
                <div node_ref=buttons class="row kinds-offered">
                    {move || choices.get().into_iter().map(choice).collect_view()}
                </div>
            </ShowLet>
        </div>
    }
}
