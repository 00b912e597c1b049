//! Text that the player has asked to copy. `CopyToast` does the copying, and tells how it went.

use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub(crate) struct Copying {
    /// What was copied, as in "Link copied".
    pub(crate) what: &'static str,
    pub(crate) text: String,
    /// Whether its own button shows that it was copied, so that the toast need not cover the page.
    pub(crate) is_shown_in_place: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Clipboard {
    pub(crate) copying: RwSignal<Option<Copying>>,
}

pub(super) fn provide() {
    provide_context(Clipboard::default());
}

pub(crate) fn use_clipboard() -> Clipboard {
    expect_context()
}

impl Clipboard {
    pub(crate) fn copy(self, what: &'static str, text: String) {
        self.copying.set(Some(Copying {
            what,
            text,
            is_shown_in_place: false,
        }));
    }
}
