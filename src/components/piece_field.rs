use leptos::html::Input;
use leptos::prelude::*;

use super::controls::{Field, verbatim};
use super::messages::Complaint;
use crate::hooks::Draft;
use crate::state::use_app;
use play::app::actions;
use solver::edgework::Piece;
use solver::text::prose::capitalised;

/// One piece of the shown bomb's edgework, in a field of its own.
#[component]
pub(super) fn PieceField(
    piece: Piece,
    /// A label in place of the piece's name.
    #[prop(optional_no_strip)]
    label: Option<&'static str>,
    draft: Draft,
    #[prop(optional)] input: NodeRef<Input>,
    /// Called when the text has been understood.
    #[prop(optional)]
    on_understood: Option<Callback<()>>,
) -> impl IntoView {
    let app = use_app();
    let supply = move |event| {
        let text = event_target_value(&event);
        let problem = app
            .update(|app| actions::bomb::supply(app, piece, &text))
            .err();
        let is_understood = problem.is_none() && !text.trim().is_empty();
        draft.set(text, problem);
        if is_understood && let Some(on_understood) = on_understood {
            on_understood.run(());
        }
    };
    view! {
        <div class="piece">
            <Field label=capitalised(label.unwrap_or(piece.name()))>
                <input
                    node_ref=input
                    placeholder=piece.example()
                    {..verbatim()}
                    prop:value=move || draft.text()
                    on:input=supply
                />
            </Field>
            <Complaint problem=Signal::derive(move || draft.problem()) />
        </div>
    }
}
