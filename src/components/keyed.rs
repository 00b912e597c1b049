use leptos::prelude::*;

/// Makes its children afresh whenever a key changes, which resets all the state that they own.
#[component]
pub(crate) fn Keyed<Key>(by: Memo<Key>, children: ChildrenFn) -> impl IntoView
where
    Key: Clone + Eq + std::hash::Hash + Send + Sync + 'static,
{
    view! { <For each=move || [by.get()] key=Key::clone children=move |_| children() /> }
}
