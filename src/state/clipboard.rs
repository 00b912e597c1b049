//! Text that the player has asked to copy. `CopyToast` does the copying, and tells how it went.

use leptos::prelude::*;

use super::router::absolute;
use solver::text::link::Link;
use solver::text::prose::thousands;

/// The longest message that Discord takes.
const LONGEST_MESSAGE: usize = 2000;

#[derive(Clone, PartialEq)]
pub(crate) struct Copying {
    /// What was copied, as in "Link copied".
    pub(crate) what: &'static str,
    pub(crate) text: String,
    /// What the player should know before pasting it.
    pub(crate) warning: Option<String>,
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
            warning: None,
            is_shown_in_place: false,
        }));
    }

    pub(crate) fn copy_link(self, link: &Link) {
        let text = absolute(link);
        let warning = (text.len() > LONGEST_MESSAGE).then(|| {
            format!(
                "It has {} characters, and Discord takes {}. Send it by email, or in a file.",
                thousands(text.len()),
                thousands(LONGEST_MESSAGE)
            )
        });
        self.copying.set(Some(Copying {
            what: "Link",
            text,
            warning,
            is_shown_in_place: false,
        }));
    }
}
