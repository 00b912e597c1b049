//! Where a link leads.

use std::fmt;

use super::bomb;
use super::link::Link;
use super::puzzle::{Kind, Mode};
use super::puzzles;

const LOG: &str = "log";
const PRACTICE: &str = "practice";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Route {
    #[default]
    Home,
    /// A bare `#123`, as the game's manual site writes it. It shows the home page.
    RuleSeed(i32),
    /// A whole bomb. As a page, it is a bomb that is not the player's and has no module to open.
    Bomb(Link),
    Practice,
    Log,
    /// The link has the parameters, which each puzzle reads in its own way.
    Puzzle(&'static Kind, Link),
    Unknown(String),
}

impl Route {
    /// Reads the part of an address after `#`.
    pub(crate) fn parse(hash: &str) -> Self {
        Link::parse(hash).into()
    }

    /// The puzzle of this kind that was last in hand.
    pub(crate) fn latest(kind: &'static Kind) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug))
    }

    /// An empty puzzle, to be read in.
    pub(crate) fn blank(kind: &'static Kind) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug).with("read", Some("")))
    }

    pub(crate) fn practice(kind: &'static Kind) -> Self {
        Self::Puzzle(
            kind,
            Link::to(kind.slug).with("mode", Some(Mode::Generated.name())),
        )
    }

    pub(crate) fn kind(&self) -> Option<&'static Kind> {
        match self {
            Self::Puzzle(kind, _) => Some(kind),
            _ => None,
        }
    }

    /// The route without its parameters. Routes that are equal in this share a page.
    pub(crate) fn page(&self) -> Self {
        match self {
            Self::Puzzle(kind, _) => Self::latest(kind),
            Self::Bomb(_) => Self::Bomb(Link::to(bomb::PAGE)),
            other => other.clone(),
        }
    }
}

impl From<Link> for Route {
    fn from(link: Link) -> Self {
        if let Some(kind) = puzzles::with_slug(&link.page) {
            return Self::Puzzle(kind, link);
        }
        match link.page.as_str() {
            "" => Self::Home,
            bomb::PAGE => Self::Bomb(link),
            PRACTICE => Self::Practice,
            LOG => Self::Log,
            page => page
                .parse()
                .map_or_else(|_| Self::Unknown(page.into()), Self::RuleSeed),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => Link::default().fmt(f),
            Self::RuleSeed(seed) => write!(f, "#{seed}"),
            Self::Log => Link::to(LOG).fmt(f),
            Self::Practice => Link::to(PRACTICE).fmt(f),
            Self::Bomb(link) | Self::Puzzle(_, link) => link.fmt(f),
            Self::Unknown(page) => Link::to(page).fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;
    use crate::play::puzzles::PUZZLES;

    #[test]
    fn each_hash_has_its_route() {
        for (hash, route) in [
            ("", Route::Home),
            ("#/", Route::Home),
            ("#-5", Route::RuleSeed(-5)),
            ("#/LOG/", Route::Log),
            ("#/practice", Route::Practice),
            ("#/nowhere?read=1", Route::Unknown("nowhere".into())),
        ] {
            assert_eq!(Route::parse(hash), route);
            assert_eq!(Route::parse(&route.to_string()), route);
        }
    }

    #[test]
    fn the_routes_to_a_puzzle_read_back_and_share_a_page() {
        for kind in PUZZLES {
            for route in [
                Route::latest(kind),
                Route::blank(kind),
                Route::practice(kind),
            ] {
                assert_eq!(Route::parse(&route.to_string()), route);
                assert_eq!(route.page(), Route::latest(kind));
            }
        }
    }
}
