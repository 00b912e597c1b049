//! The page that takes a game log.

use gloo_file::{Blob, File};
use leptos::either::EitherOf4;
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_drop_zone::{UseDropZoneEvent, UseDropZoneOptions, use_drop_zone_with_options};

use super::log_report::LogReport;
use crate::play::problem::Problem;
use crate::ui::components::{Alert, FilePicker};
use crate::ui::hooks::use_paste;
use crate::ui::state::{LogState, use_log_reader};

#[component]
pub(crate) fn LogPage() -> impl IntoView {
    let reader = use_log_reader();
    let read_file = move |file: File| reader.read(file.into());
    let read_text = move |text: &str| reader.read(Blob::new(text));
    use_paste(move |text| {
        read_text(text);
        true
    });

    let page = NodeRef::<Div>::new();
    let take_drop = move |UseDropZoneEvent { files, event }| {
        if let Some(file) = files.into_iter().next() {
            read_file(file.into());
        } else if let Some(data) = event.data_transfer() {
            read_text(&data.get_data("text").unwrap_or_default());
        }
    };
    use_drop_zone_with_options(page, UseDropZoneOptions::default().on_drop(take_drop));

    let outcome = move || match reader.state.get() {
        LogState::Empty => EitherOf4::A(()),
        LogState::Reading { percent } => EitherOf4::B(view! { <Progress percent /> }),
        LogState::Failed(error) => {
            EitherOf4::C(view! { <Alert problem=Problem::new(error.to_string()) /> })
        }
        LogState::Read(rounds) => EitherOf4::D(view! { <LogReport rounds /> }),
    };

    view! {
        <div node_ref=page class="home log">
            <h1>"Game log"</h1>
            <p class="lead">
                "Pick, drop or paste the game's log, to open its puzzles and see where a strike \
                 came from. It is read here and sent nowhere."
            </p>
            <div class="drop">
                <FilePicker label="Pick a log" takes_logs=true on_pick=read_file />
                // A phone can paste only into a field.
                <input aria-label="Paste a log" placeholder="or drop or paste it here" />
            </div>
            {outcome}
        </div>
    }
}

#[component]
fn Progress(percent: u64) -> impl IntoView {
    view! { <p>"Reading… " <progress aria-label="Progress" max="100" value=percent /></p> }
}
