//! The page that takes a game log.

mod finding;
mod folders;
mod report;

use gloo_file::{Blob, File};
use leptos::either::{Either, EitherOf4};
use leptos::prelude::*;
use leptos_use_drop_zone::{UseDropZoneEvent, UseDropZoneOptions, use_drop_zone_with_options};

use folders::Folders;
use report::LogReport;

use crate::components::{Alert, FilePicker, verbatim};
use crate::hooks::use_paste;
use crate::state::{LogState, use_app, use_log_reader};
use play::game_log::LogError;
use solver::text::problem::Problem;

/// Text that grows by more than this at once was not typed.
const BYTES_OF_A_KEY: usize = 4;

#[component]
pub(crate) fn LogPage() -> impl IntoView {
    let (app, reader) = (use_app(), use_log_reader());
    reader.resume();
    let typed = RwSignal::new(String::new());
    let is_typing = RwSignal::new(false);
    let read = move |log: Blob| {
        typed.set(String::new());
        is_typing.set(false);
        reader.read(log, app);
    };
    use_paste(move |text| {
        read(Blob::new(text));
        true
    });

    let take_drop = move |UseDropZoneEvent { files, event }| {
        if let Some(file) = files.into_iter().next() {
            read(File::from(file).into());
        } else if let Some(data) = event.data_transfer() {
            read(Blob::new(&*data.get_data("text").unwrap_or_default()));
        }
    };
    // A file that missed its target would make the browser leave the page.
    use_drop_zone_with_options("html", UseDropZoneOptions::default().on_drop(take_drop));

    // A phone's keyboard inserts what was copied as if it had been typed, with no paste event.
    let retype = move |event| {
        let text = event_target_value(&event);
        // Chromium fires an event for each line of an insertion, all with the same text.
        if text == *typed.read() {
            return;
        }
        is_typing.set(text.len() <= typed.read().len() + BYTES_OF_A_KEY);
        match text.trim() {
            "" => reader.show_last(),
            text => reader.read(Blob::new(text), app),
        }
        typed.set(text);
    };

    let state = Memo::new(move |_| reader.state.get());
    let outcome = move || match (state.get(), reader.report.get()) {
        (LogState::Ready, None) => EitherOf4::A(()),
        (LogState::Ready, Some(report)) => EitherOf4::B(view! { <LogReport report /> }),
        (LogState::Reading { percent }, _) => EitherOf4::C(view! { <Progress percent /> }),
        (LogState::Failed(error), report) => EitherOf4::D(view! {
            <Failure error is_typing=is_typing.get() has_report=report.is_some() />
        }),
    };
    let shows_folders = move || match state.get() {
        LogState::Ready => reader.report.read().is_none(),
        LogState::Reading { .. } => false,
        LogState::Failed(_) => true,
    };

    view! {
        <div class="home log">
            <h1>"Game log"</h1>
            <p class="lead" hidden=move || reader.report.read().is_some()>
                "Pick, drop or paste the game's log, to open its bombs and see where a strike came \
                 from. It never leaves your device."
            </p>
            <div class="drop">
                <FilePicker
                    label="Pick a log"
                    takes_logs=true
                    on_pick=move |file| read(file.into())
                />
                <textarea
                    aria-label="Paste a log"
                    placeholder="or drop or paste it here"
                    rows="1"
                    {..verbatim()}
                    prop:value=typed
                    on:input=retype
                />
            </div>
            {outcome}
            <details class="card folders" prop:open=shows_folders>
                <summary>"Where the game keeps its log"</summary>
                <Folders />
            </details>
        </div>
    }
}

#[component]
fn Progress(percent: u64) -> impl IntoView {
    view! { <p>"Reading… " <progress aria-label="Progress" max="100" value=percent /></p> }
}

#[component]
fn Failure(error: LogError, is_typing: bool, has_report: bool) -> impl IntoView {
    let reader = use_log_reader();
    let message = if is_typing && matches!(error, LogError::NotALog | LogError::NoModules) {
        Either::Left(view! { <p class="muted">"Nothing from our modules yet."</p> })
    } else {
        Either::Right(view! { <Alert problem=Problem::new(error.to_string()) /> })
    };
    let way_back = has_report.then(|| {
        view! { <button on:click=move |_| reader.show_last()>"Show the last report"</button> }
    });
    view! { <div class="failure">{message} {way_back}</div> }
}
