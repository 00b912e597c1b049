use leptos::prelude::*;

/// Runs an action after each change of a memo, and not for its first value.
pub(crate) fn on_change<T: Send + Sync + 'static>(memo: Memo<T>, action: impl Fn() + 'static) {
    Effect::watch(follow(memo), move |_, _, _| action(), false);
}

/// Runs as [`on_change`] does, and also once the calling component has been drawn.
pub(crate) fn now_and_on_change<T: Send + Sync + 'static>(
    memo: Memo<T>,
    action: impl Fn() + 'static,
) {
    Effect::watch(follow(memo), move |_, _, _| action(), true);
}

/// `track` would not do: a memo that nothing has read follows nothing.
fn follow<T: Send + Sync + 'static>(memo: Memo<T>) -> impl Fn() {
    move || memo.with(|_| ())
}
