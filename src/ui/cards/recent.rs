//! The puzzles that the player has worked on, the latest first.

use leptos::prelude::*;

use crate::play::desk::Entry;
use crate::play::link::Link;
use crate::play::prose::{clock, count};
use crate::play::puzzle::Kind;
use crate::ui::app::app;
use crate::ui::board::preview;
use crate::ui::widgets::{Button, Card};
use crate::ui::{address, page};

const AT_A_TIME: usize = 5;

/// The saved puzzles of one kind, or of all.
#[component]
pub(in crate::ui) fn Recent(kind: Option<&'static Kind>) -> impl IntoView {
    let app = app();
    let limit = RwSignal::new(AT_A_TIME);
    let entries = Memo::new(move |_| {
        let desk = app.desk.read();
        let is_listed = |entry: &&Entry| {
            kind.is_none_or(|kind| kind == entry.kind && desk.open_key() != Some(&entry.key))
        };
        desk.recent().iter().filter(is_listed).take(limit.get() + 1).cloned().collect::<Vec<_>>()
    });
    let has_any = Memo::new(move |_| !entries.read().is_empty());
    let item = move |Entry { key, kind: own, summary }: Entry| {
        let removed = [key.clone()];
        let open = move |_| {
            // From the home page this is a step that Back should undo.
            if kind.is_none() {
                address::push(&Link::to(own.slug));
            }
            app.desk.write().open_saved(&key);
        };
        let what = match summary.mode == crate::play::puzzle::Mode::Generated {
            true => format!("generated, {}", clock(summary.attempt.seconds)),
            false => "read".to_owned(),
        };
        view! {
            <li>
                <button type="button" class="entry" on:click=open>
                    {page(own.slug).map(|page| preview(page, &summary.readout, summary.bomb.as_deref()))}
                    <span>
                        <span>{format!("{}, {what}, {}", own.name, age(summary.updated))}</span>
                        <code>{summary.readout}</code>
                    </span>
                </button>
                <Button label="Remove" icon="close" class="quiet icon" on=move || app.desk.write().remove(&removed) />
            </li>
        }
    };
    let more =
        move || view! { <Button label="Show more" class="quiet" on=move || *limit.write() *= 3 /> };
    let card = move || {
        view! {
            <Card title="Recent" class="recent">
                <ul>{move || entries.get().into_iter().take(limit.get()).map(item).collect_view()}</ul>
                {move || (entries.read().len() > limit.get()).then(more)}
            </Card>
        }
    };
    move || has_any.get().then(card)
}

fn age(updated: u64) -> String {
    let minutes = ((js_sys::Date::now() as u64).saturating_sub(updated) / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{} ago", count(minutes, "minute")),
        60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        _ => format!("{} ago", count(minutes / 1440, "day")),
    }
}
