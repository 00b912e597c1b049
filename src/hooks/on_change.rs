use leptos::prelude::*;

/// Runs an action after each change of a memo, and not for its first value.
pub(crate) fn on_change<T: Send + Sync + 'static>(memo: Memo<T>, action: impl Fn() + 'static) {
    watch(follow(memo), Box::new(action), false);
}

/// Runs as [`on_change`] does, and also once the calling component has been drawn.
pub(crate) fn now_and_on_change<T: Send + Sync + 'static>(
    memo: Memo<T>,
    action: impl Fn() + 'static,
) {
    watch(follow(memo), Box::new(action), true);
}

/// `track` would not do: a memo that nothing has read follows nothing.
fn follow<T: Send + Sync + 'static>(memo: Memo<T>) -> Box<dyn Fn()> {
    Box::new(move || memo.with(|_| ()))
}

/// The closures are boxed, so that all callers share one copy of the effect's code.
fn watch(follow: Box<dyn Fn()>, action: Box<dyn Fn()>, starts_now: bool) {
    Effect::watch(follow, move |_, _, _| action(), starts_now);
}
