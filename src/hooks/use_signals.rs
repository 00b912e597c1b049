use leptos::prelude::*;

use super::on_change::on_change;

/// Gives a signal for each place in a list, which wakes its readers only when that item changes.
/// Asking for a place that the list has never had panics.
///
/// ```ignore
/// let label_at = use_signals(move || drawing.read().labels());
/// view! { <div aria-label=label_at(place) /> }
/// ```
pub(crate) fn use_signals<T>(
    list: impl Fn() -> Vec<T> + Send + Sync + 'static,
) -> impl Fn(usize) -> ArcRwSignal<T> + Copy + Send + Sync
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    let signals = Memo::new(move |last: Option<&Vec<ArcRwSignal<T>>>| {
        let items = list();
        let mut signals = last.cloned().unwrap_or_default();
        // The list of signals never shrinks, since a view may outlast its item for a moment.
        signals.resize_with(items.len().max(signals.len()), ArcRwSignal::default);
        for (signal, item) in signals.iter().zip(items) {
            if *signal.read_untracked() != item {
                signal.set(item);
            }
        }
        signals
    });
    // A memo runs only for a reader.
    on_change(signals, || {});
    move |place| signals.read_untracked()[place].clone()
}
