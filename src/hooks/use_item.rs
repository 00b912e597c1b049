use leptos::prelude::*;

/// Follows one item of an `<For>`, which itself hands over only the item's first value.
///
/// An item that has left its list keeps its last value, until its view is removed.
pub(crate) fn use_item<T>(
    first: T,
    find: impl Fn(&T) -> Option<T> + Send + Sync + 'static,
) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last: Option<&T>| {
        find(&first).unwrap_or_else(|| last.unwrap_or(&first).clone())
    })
}

/// Follows the item of `list` that has the same key as `first`, as [`use_item`] does.
pub(crate) fn use_list_item<T, Key>(first: T, list: Memo<Vec<T>>, key: fn(&T) -> &Key) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Key: PartialEq + 'static,
{
    use_item(first, move |first| {
        let list = list.read();
        list.iter().find(|item| key(item) == key(first)).cloned()
    })
}
