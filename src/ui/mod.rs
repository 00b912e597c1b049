//! The page: it draws a session, and turns events into moves.

// The `component` macro declares public types, whatever the component's own visibility.
#![allow(unreachable_pub)]

mod address;
mod ants;
mod app;
mod board;
mod bomb;
mod brush;
mod cards;
mod clipboard;
mod header;
mod home;
mod keys;
mod notices;
mod preferences;
mod sound;
mod storage;
mod timeline;
mod widgets;
mod workbench;

use leptos::prelude::*;

use crate::play::puzzle::Kind;
use board::AnyFace;

const PUZZLES: &[Page] = &[ants::PAGE];

/// What the page needs to know of a puzzle.
struct Page {
    kind: &'static Kind,
    /// One sentence for the home page.
    blurb: &'static str,
    /// Our own markup, never a player's text.
    rules: &'static str,
    /// The keys that its board takes, and what each does.
    keys: &'static [(&'static str, &'static str)],
    face: fn() -> Box<dyn AnyFace>,
    /// Cards of the puzzle's own, above the shared ones.
    cards: Option<fn() -> AnyView>,
}

fn page(slug: &str) -> Option<&'static Page> {
    PUZZLES.iter().find(|page| page.kind.slug == slug)
}

/// Starts Cellmate in the document's body.
#[doc(hidden)]
pub fn mount() {
    console_error_panic_hook::set_once();
    mount_to_body(app::Root);
}
