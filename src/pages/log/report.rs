//! Lists the bombs of a log, and our modules on each.

use std::sync::Arc;

use leptos::prelude::*;

use super::finding::{LoggedModule, Note};
use crate::browser::double_click::is_repeat;
use crate::components::Alert;
use crate::state::use_log_reader;
use play::game_log::{Group, Report};
use solver::edgework::{Edgework, Ports};
use solver::text::edgework::summary;
use solver::text::problem::Problem;

const BOMBS_AT_FIRST: usize = 100;
/// The most modules that get a picture. More would make a long list slow.
const MOST_PICTURED: usize = 60;

const LOST_SYMBOLS: &str = "This log was saved in another encoding, such as ANSI, which lost the \
    squares and suits that some modules write. Pick the original file, or a copy in UTF-8.";
const PARTIAL: &str = "The log is too long to list in full. These are its latest bombs.";
const NOT_STORED: &str = "The browser has no room for this report, so a reload will lose it.";

#[component]
pub(super) fn LogReport(report: Arc<Report>) -> impl IntoView {
    let reader = use_log_reader();
    let lost_symbols = report
        .has_lost_symbols()
        .then(|| view! { <Alert problem=Problem::new(LOST_SYMBOLS) /> });
    let notes = [
        report.is_partial.then_some(PARTIAL),
        (!reader.is_stored.get_value()).then_some(NOT_STORED),
    ];
    let notes = notes.into_iter().flatten();
    let headline = report.headline();
    // The two logs change places, so a double click would end where it began.
    let go_back = move |click| {
        if !is_repeat(&click) {
            reader.show_previous();
        }
    };
    let way_back = reader.has_previous().then(|| {
        view! { <button on:click=go_back>"Show the previous log"</button> }
    });

    let groups = report.groups.len();
    let is_pictured = report.findings().count() <= MOST_PICTURED;
    let shown = move || BOMBS_AT_FIRST << reader.doublings.get();
    let card =
        move |place: usize| view! { <BombCard group=report.groups[place].clone() is_pictured /> };
    view! {
        <div class="bombs">
            <div class="row">
                <h2 class="total" aria-live="polite">
                    {headline}
                </h2>
                {way_back}
            </div>
            {lost_symbols}
            {notes.map(|text| view! { <Note text /> }).collect_view()}
            <For each=move || 0..groups.min(shown()) key=|&place| place children=card />
            <Show when=move || shown() < groups>
                <button on:click=move |_| *reader.doublings.write() += 1>"Show more bombs"</button>
            </Show>
        </div>
    }
}

#[component]
fn BombCard(group: Group, is_pictured: bool) -> impl IntoView {
    let (basics, details) = group.edgework.as_ref().map(summaries).unwrap_or_default();
    let opener = group.link.map(|link| {
        let label = format!("Open the whole bomb: {}", group.title);
        view! {
            <a class="button" href=link.to_string() aria-label=label>
                "Open the whole bomb"
            </a>
        }
    });
    let modules = group
        .modules
        .into_iter()
        .map(|finding| view! { <LoggedModule finding is_pictured /> });
    view! {
        <section class="card">
            <header>
                <div>
                    <h3>{group.title} " " <span class="muted">{basics}</span></h3>
                    <p class="muted">{details}</p>
                </div>
                {opener}
            </header>
            <p class="caveats">{group.caveats.join(" ")}</p>
            {modules.collect_view()}
        </section>
    }
}

/// What tells a bomb from the others at a glance, and then the rest of its edgework.
fn summaries(edgework: &Edgework) -> (String, String) {
    let mut rest = edgework.clone();
    let mut basics = Edgework::default();
    basics.serial = rest.serial.take();
    basics.rule_seed = rest.rule_seed.take();
    basics.ports = rest.port_count().map(Ports::Count);
    (summary(&basics), summary(&rest))
}
