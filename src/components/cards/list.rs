//! What the cards that list saves share.

use leptos::prelude::*;

use crate::state::use_app;
use play::app::App;

const AT_FIRST: usize = 5;

/// The start of a list that may be very long.
pub(super) struct ShortList<T: Send + Sync + 'static> {
    /// One more than is shown, which tells whether there are more.
    items: Memo<Vec<T>>,
    most: RwSignal<usize>,
}

impl<T: Send + Sync> Clone for ShortList<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for ShortList<T> {}

/// `first` takes a number, and gives at most that many items from the start of the list.
pub(super) fn use_short_list<T>(
    first: impl Fn(&App, usize) -> Vec<T> + Send + Sync + 'static,
) -> ShortList<T>
where
    T: PartialEq + Send + Sync,
{
    let most = RwSignal::new(AT_FIRST);
    let items = use_app().select(move |app| first(app, most.get() + 1));
    ShortList { items, most }
}

impl<T: Clone + Send + Sync> ShortList<T> {
    pub(super) fn items(self) -> Vec<T> {
        self.items
            .read()
            .iter()
            .take(self.most.get())
            .cloned()
            .collect()
    }

    pub(super) fn is_empty(self) -> bool {
        self.items.read().is_empty()
    }
}

#[component]
pub(super) fn ShowMore<T: Send + Sync + 'static>(list: ShortList<T>) -> impl IntoView {
    let ShortList { items, most } = list;
    view! {
        <Show when=move || { items.read().len() > most.get() }>
            <button class="quiet" on:click=move |_| *most.write() *= 3>
                "Show more"
            </button>
        </Show>
    }
}
