//! A keyed list that adds little to the bundle.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;

type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For`, which is compiled anew for each use, at about 1 kB gzipped. This erases the
/// types of the items and of their keys, so that all lists share one copy.
#[component]
pub(crate) fn Each<Items, Item, Key, View>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> Key + Send + 'static,
    children: impl Fn(Item) -> View + Send + Clone + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    Key: Hash,
    View: IntoView + 'static,
{
    erased_list(Box::new(move || {
        let row = |item| -> Row {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item));
            let children = children.clone();
            (hash, Box::new(move || children(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn erased_list(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row| row.0 children=|row: Row| (row.1)() /> }.into_any()
}
