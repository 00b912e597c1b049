//! The page: it draws a session, and turns events into moves.

mod address;
mod ants;
mod backup;
mod board;
mod bomb;
mod brush;
mod cards;
mod clipboard;
mod color_grid;
mod crule;
mod draco;
mod files;
mod header;
mod home;
mod keys;
mod log;
mod model;
mod node;
mod notices;
mod paste;
mod patch;
mod preferences;
mod root;
mod sound;
mod storage;
mod timeline;
mod widgets;
mod workbench;
mod worker;

use board::AnyFace;
use model::Model;
use node::Node;
pub use root::mount;
pub use worker::serve;

use crate::play::link::Link;
use crate::play::puzzle::Kind;
use crate::play::session::Session;

const PUZZLES: &[Page] = &[ants::PAGE, crule::PAGE, draco::PAGE, color_grid::PAGE];

/// What the page needs to know of a puzzle.
struct Page {
    kind: &'static Kind,
    /// One sentence for the home page.
    blurb: &'static str,
    /// Our own markup, never a player's text.
    rules: fn(&Session) -> String,
    /// The keys that its board takes, and what each does.
    keys: &'static [(&'static str, &'static str)],
    face: fn() -> Box<dyn AnyFace>,
    /// A card of the puzzle's own, above the shared ones.
    card: fn(&Model) -> Option<Node>,
    /// The id of the element in which an empty puzzle is best entered.
    entry: &'static str,
    own_view: Option<OwnView>,
}

/// Stands in for the shared board, and for the cards that go with it.
struct OwnView {
    stage: fn(&Model) -> Vec<Node>,
    cards: fn(&Model) -> Vec<Node>,
    /// A small picture of a readout.
    preview: fn(&str) -> Node,
    /// Catches up after every change, on any page, so that it can stop what it started.
    follow: fn(&mut Model),
    /// Adds to the address what a reload needs to show the same again.
    address: fn(&Model, Link) -> Link,
    /// Makes what is only on show part of the work, for a checkpoint to hold.
    keep: fn(&mut Model),
}

fn page(slug: &str) -> Option<&'static Page> {
    PUZZLES.iter().find(|page| page.kind.slug == slug)
}
