//! The candidates: every grid that has been made.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::{Canvas, Li};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::canvas::put_pixels;
use super::studio::use_studio;
use crate::play::color_grid::gallery::{Batch, Candidate, room_for};
use crate::ui::browser::double_click::is_repeat;
use crate::ui::components::{Each, Icon, Select, aria};
use crate::ui::hooks::use_item;
use crate::ui::state::use_desk;

#[component]
pub(super) fn Candidates() -> impl IntoView {
    let studio = use_studio();
    let gallery = studio.gallery;
    let shows_only_stars = RwSignal::new(false);
    let listed = Memo::new(move |_| gallery.stored.read().listed(gallery.on_show.get()));
    // A grid whose star is taken off stays in this list, so that a slip can be put right.
    let shown = Memo::new(move |last: Option<&(bool, Vec<u64>)>| {
        let only_stars = shows_only_stars.get();
        let was_shown = |id| last.is_some_and(|(were_stars, ids)| *were_stars && ids.contains(&id));
        let is_shown = |candidate: &&Arc<Candidate>| {
            !only_stars || candidate.is_starred || was_shown(candidate.id)
        };
        (
            only_stars,
            listed
                .read()
                .iter()
                .filter(is_shown)
                .map(|candidate| candidate.id)
                .collect(),
        )
    });
    // The list is one stop for Tab, and the arrows move within it.
    let focused = RwSignal::new(None::<u64>);
    let tab_stop = Memo::new(move |_| {
        let ids = &shown.read().1;
        focused
            .get()
            .filter(|id| ids.contains(id))
            .or(ids.first().copied())
    });
    let items = move || {
        let mut items = listed.get();
        items.retain(|candidate| shown.read().1.contains(&candidate.id));
        items
    };
    let note = move || match shows_only_stars.get() {
        true => "Starred grids are kept for good.".into(),
        false => format!(
            "Kept: the newest {}, and stars.",
            room_for(&studio.setup.read())
        ),
    };

    view! {
        <section class="gallery" aria-label="Candidates">
            <header>
                <h2>"Candidates"</h2>
                <Select
                    options=vec!["Newest", "Starred"]
                    chosen=Signal::derive(move || usize::from(shows_only_stars.get()))
                    on_choose=move |place| shows_only_stars.set(place == 1)
                    attr:aria-label="Candidates shown"
                />
            </header>
            <ul>
                <Each each=items key=|candidate| candidate.id let:candidate>
                    <Entry candidate listed focused tab_stop />
                </Each>
            </ul>
            <MoreButton on:click=move |_| shows_only_stars.set(false) />
            <p class="muted">{note}</p>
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
    let desk = use_desk();
    let studio = use_studio();
    let (id, size) = (candidate.id, candidate.setup.rules.size());
    let candidate = use_item(candidate, move |_| {
        listed.read().iter().find(|other| other.id == id).cloned()
    });
    let look = Memo::new(move |_| {
        candidate
            .read()
            .look(&studio.rules.read(), &studio.look.read())
            .clone()
    });
    let (item, canvas) = (NodeRef::<Li>::new(), NodeRef::<Canvas>::new());
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            let look = look.get();
            put_pixels(&canvas, size, &candidate.read_untracked().pixels(&look));
        }
    });
    let shape = move || {
        let [width, height] = look.read().aspect.shape(size);
        (width / height).to_string()
    };
    let number = Memo::new(move |_| {
        listed
            .read()
            .iter()
            .position(|other| other.id == id)
            .unwrap_or(0)
            + 1
    });
    let is_on_show = move || {
        studio
            .gallery
            .on_show
            .read()
            .as_ref()
            .is_some_and(|shown| shown.id == id)
    };
    let tabindex = move || if tab_stop.get() == Some(id) { 0 } else { -1 };
    let show = move |_| {
        let candidate = candidate.get_untracked();
        desk.update(|desk| candidate.show(desk));
    };
    let star = move |click: MouseEvent| {
        if !is_repeat(&click) {
            studio.gallery.toggle_star(&candidate.get_untracked());
        }
    };
    let go_along = move |event: KeyboardEvent| {
        let Some(item) = item.get_untracked() else {
            return;
        };
        let next = match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => item.previous_element_sibling(),
            "ArrowRight" | "ArrowDown" => item.next_element_sibling(),
            _ => return,
        };
        event.prevent_default();
        if let Some(button) = next.and_then(|next| next.first_element_child()) {
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };

    view! {
        <li
            node_ref=item
            style=("--shape", shape)
            on:focusin=move |_| focused.set(Some(id))
            on:keydown=go_along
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
