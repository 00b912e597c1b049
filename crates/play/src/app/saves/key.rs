//! What kind of record a key is for.

use crate::app::puzzle_list::with_slug;
use crate::puzzle::kind::Kind;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Record {
    Puzzle(&'static Kind),
    Bomb,
    Removal,
    Other,
}

impl Record {
    pub(crate) fn under(key: &str) -> Self {
        match key.split_once(':') {
            Some(("bomb", _)) => Self::Bomb,
            Some(("removed", _)) => Self::Removal,
            Some((slug, _)) => with_slug(slug).map_or(Self::Other, Self::Puzzle),
            None => Self::Other,
        }
    }
}

pub(crate) fn puzzle_key(kind: &Kind, id: &str) -> String {
    format!("{}:{id}", kind.slug())
}

/// The part of a key after its kind.
pub(crate) fn id_in(key: &str) -> &str {
    key.split_once(':').map_or(key, |(_, id)| id)
}
