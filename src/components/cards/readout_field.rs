//! The field in which a module's readout is typed.

use leptos::ev::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, InputEvent};

use crate::components::controls::verbatim;
use crate::hooks::use_draft;
use crate::state::{use_desk, use_focus};
use play::app::session::Typing;
use play::puzzle::kind::Kind;

#[component]
pub(super) fn ReadoutField(kind: &'static Kind, text: Memo<String>) -> impl IntoView {
    let desk = use_desk();
    let focus = use_focus();
    // The puzzle refuses text that is too long, so the field needs its own copy to show.
    let draft = use_draft(text);
    let replaces_all = StoredValue::new(false);
    let note_selection = move |event: InputEvent| {
        replaces_all.set_value(is_all_selected(&event_target(&event)));
    };
    let retype = move |event: Event| {
        let input_type = event
            .dyn_ref()
            .map(InputEvent::input_type)
            .unwrap_or_default();
        let typed = event_target_value(&event);
        focus.prefers_readout.set_value(true);
        let typing = Typing {
            is_pasted: input_type.starts_with("insertFrom"),
            replaces_all: std::mem::take(&mut replaces_all.write_value()),
        };
        desk.act(|session| session.type_in(&typed, typing));
        draft.set(typed, None);
    };
    view! {
        <textarea
            node_ref=focus.readout
            id="readout"
            class="readout"
            rows="2"
            placeholder=kind.descriptor.example
            aria-label="Readout"
            aria-describedby="status"
            {..verbatim()}
            prop:value=move || draft.text()
            on:beforeinput=note_selection
            on:input=retype
        />
    }
}

fn is_all_selected(field: &HtmlTextAreaElement) -> bool {
    let length = field.value().trim_end().encode_utf16().count() as u32;
    let start = field.selection_start();
    let end = field.selection_end();
    length > 0 && start == Ok(Some(0)) && end.is_ok_and(|end| end >= Some(length))
}
