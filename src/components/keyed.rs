use leptos::prelude::*;

use super::each::Each;

/// Makes its children afresh whenever a key changes, which resets all the state that they own.
#[component]
pub(crate) fn Keyed<Key>(by: Memo<Key>, children: ChildrenFn) -> impl IntoView
where
    Key: Clone + Eq + std::hash::Hash + Send + Sync + 'static,
{
    view! { <Each each=move || [by.get()] key=Key::clone children=move |_| children() /> }
}
