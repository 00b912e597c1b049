use leptos::prelude::*;

/// Runs an action after each change of a memo, and not for its first value.
pub(crate) fn on_change<T: Send + Sync + 'static>(memo: Memo<T>, action: impl Fn() + 'static) {
    // `track` would not do: a memo that nothing has read follows nothing.
    Effect::watch(move || memo.with(|_| ()), move |_, _, _| action(), false);
}

/// As [`on_change`], and also once the calling component has been drawn.
pub(crate) fn now_and_on_change<T: Send + Sync + 'static>(
    memo: Memo<T>,
    action: impl Fn() + 'static,
) {
    Effect::watch(move || memo.with(|_| ()), move |_, _, _| action(), true);
}
