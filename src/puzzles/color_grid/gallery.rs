//! The candidates: every grid that has been made.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::{Canvas, Li};
use leptos::prelude::*;

use super::canvas::put_pixels;
use super::studio::use_studio;
use crate::browser::double_click::is_repeat;
use crate::browser::element::{focus_first_child, sibling_towards};
use crate::components::{Icon, Select, aria};
use crate::hooks::use_list_item;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_app;
use play::studio::gallery::{Batch, Candidate, Order};

/// The candidates that pass the filter, and which filter that was.
#[derive(PartialEq)]
struct Shown {
    only_stars: bool,
    ids: Vec<u64>,
}

#[component]
pub(super) fn Candidates() -> impl IntoView {
    let studio = use_studio();
    let gallery = studio.gallery;
    let shows_only_stars = RwSignal::new(false);
    let order = RwSignal::new(0);
    let listed = Memo::new(move |_| {
        let mut listed = gallery.stored.read().listed(gallery.on_show.get());
        Order::ALL[order.get()].sort(&mut listed);
        listed
    });
    // A grid whose star is taken off stays in this list, so that a slip can be put right.
    let shown = Memo::new(move |last: Option<&Shown>| {
        let only_stars = shows_only_stars.get();
        let was_shown = |id| last.is_some_and(|last| last.only_stars && last.ids.contains(&id));
        let is_shown = |candidate: &&Arc<Candidate>| {
            !only_stars || candidate.is_starred || was_shown(candidate.id)
        };
        let listed = listed.read();
        let ids = listed.iter().filter(is_shown).map(|candidate| candidate.id);
        Shown {
            only_stars,
            ids: ids.collect(),
        }
    });
    // The list is one stop for Tab, and the arrows move within it.
    let focused = RwSignal::new(None::<u64>);
    let tab_stop = Memo::new(move |_| {
        let ids = &shown.read().ids;
        focused
            .get()
            .filter(|id| ids.contains(id))
            .or(ids.first().copied())
    });
    let items = move || {
        let mut items = listed.get();
        items.retain(|candidate| shown.read().ids.contains(&candidate.id));
        items
    };
    let note = move || {
        if shows_only_stars.get() {
            return Some("Starred grids are kept for good.".into());
        }
        if listed.read().is_empty() {
            return Some("There are none yet.".into());
        }
        let limit = gallery
            .stored
            .read()
            .near_limit(studio.rules.read().size(), Batch::SIZE)?;
        Some(format!(
            "Only starred grids and the newest {limit} are kept."
        ))
    };
    let can_filter = move || {
        shows_only_stars.get() || listed.read().iter().any(|candidate| candidate.is_starred)
    };

    view! {
        <section class="gallery" aria-label="Candidates">
            <header>
                <h2>"Candidates"</h2>
                <Select
                    options=vec!["All", "Starred"]
                    chosen=Signal::derive(move || usize::from(shows_only_stars.get()))
                    on_choose=move |place| shows_only_stars.set(place == 1)
                    attr:aria-label="Candidates shown"
                    attr:hidden=move || !can_filter()
                />
            </header>
            <Select
                options=Order::ALL.map(Order::name).to_vec()
                chosen=order
                on_choose=move |place| order.set(place)
                attr:aria-label="Sort candidates"
                attr:hidden=move || listed.read().len() < 2
            />
            <ul>
                <For each=items key=|candidate| candidate.id let:candidate>
                    <Entry candidate listed focused tab_stop />
                </For>
            </ul>
            <p class="muted">{note}</p>
            <Show when=move || studio.no_grid.read().is_none()>
                <MoreButton on:click=move |_| shows_only_stars.set(false) />
            </Show>
        </section>
    }
}

#[component]
fn MoreButton() -> impl IntoView {
    let studio = use_studio();
    let gallery = studio.gallery;
    let label = move || match &*gallery.batch.read() {
        Some(batch) => format!("Stop at {} of {}", batch.made(), Batch::SIZE),
        None => format!("{} more", Batch::SIZE),
    };
    let press = move |click: MouseEvent| {
        if is_repeat(&click) {
            return;
        }
        if gallery.batch.read_untracked().is_some() {
            gallery.stop_batch();
        } else if studio.can_ask() {
            gallery.start_batch();
        }
    };
    view! { <button on:click=press>{label}</button> }
}

#[component]
fn Entry(
    candidate: Arc<Candidate>,
    listed: Memo<Vec<Arc<Candidate>>>,
    focused: RwSignal<Option<u64>>,
    tab_stop: Memo<Option<u64>>,
) -> impl IntoView {
    let app = use_app();
    let state = use_state();
    let studio = use_studio();
    let id = candidate.id;
    let size = candidate.setup.rules.size();
    let candidate = use_list_item(candidate, listed, |candidate| &candidate.id);
    let look = Memo::new(move |_| {
        let gallery = studio.gallery.stored.read();
        gallery
            .look_of(&candidate.read(), &studio.rules.read(), &studio.look.read())
            .clone()
    });
    let item = NodeRef::<Li>::new();
    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            let look = look.get();
            put_pixels(&canvas, size, &candidate.read_untracked().pixels(&look));
        }
    });
    let shape = move || {
        let [width, height] = look.read().aspect(size).shape(size);
        (width / height).to_string()
    };
    let number = Memo::new(move |_| {
        let place = listed.read().iter().position(|other| other.id == id);
        place.unwrap_or(0) + 1
    });
    let is_on_show = move || {
        let on_show = studio.gallery.on_show.read();
        on_show.as_ref().is_some_and(|shown| shown.id == id)
    };
    let tabindex = move || if tab_stop.get() == Some(id) { 0 } else { -1 };
    let show = move |_| {
        let candidate = candidate.get_untracked();
        let gallery = studio.gallery.stored.get_untracked();
        if let Some(text) = state.act(|state| candidate.show(&gallery, state)).flatten() {
            app.update(|app| app.notices.show(text));
        }
    };
    let star = move |click: MouseEvent| {
        if !is_repeat(&click) {
            studio.gallery.toggle_star(&candidate.get_untracked());
        }
    };
    let follow_arrow = move |event: KeyboardEvent| {
        let key = event.key();
        if key.starts_with("Arrow")
            && let Some(item) = item.get_untracked()
        {
            event.prevent_default();
            if let Some(next) = sibling_towards(&item, &key) {
                focus_first_child(&next);
            }
        }
    };

    view! {
        <li
            node_ref=item
            style=("--shape", shape)
            on:focusin=move |_| focused.set(Some(id))
            on:keydown=follow_arrow
        >
            <button
                class="candidate"
                tabindex=tabindex
                aria-label=move || format!("Candidate {}", number.get())
                aria-current=move || aria(is_on_show())
                on:click=show
            >
                <canvas node_ref=canvas />
            </button>
            <button
                class="star"
                tabindex=tabindex
                aria-label=move || format!("Star candidate {}", number.get())
                aria-pressed=move || aria(candidate.read().is_starred)
                on:click=star
            >
                <Icon name="star" />
            </button>
        </li>
    }
}
