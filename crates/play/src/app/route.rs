//! Where a link leads.

use std::fmt;

use super::puzzle_list::{PUZZLES, with_slug};
use crate::bomb;
use crate::practice::{Day, Habit, Rung};
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use solver::text::link::Link;

const LOG: &str = "log";
const PRACTICE: &str = "practice";
const DRILL: &str = "drill";
const DAY: &str = "day";
const MISTAKES: &str = "mistakes";
const ALL: &str = "all";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    /// A bare `#123`, as the game's manual site writes it. It shows the home page.
    RuleSeed(i32),
    /// A whole bomb. Its own page shows only if it is not the player's and has no module to open.
    Bomb(Link),
    Practice,
    /// One puzzle's ladder, drills and records.
    Path(&'static Kind),
    Rung(Rung),
    /// A drill of this puzzle, named by its slug.
    Drill(&'static Kind, &'static str),
    /// One day's puzzles, with the calendar.
    Day(Day),
    Mistakes,
    /// Questions on the player's mistakes: on all, or on one kind of one puzzle, named by its slug.
    Retry(Option<(&'static Kind, &'static str)>),
    Log,
    /// The link has the parameters, which each puzzle reads in its own way.
    Puzzle(&'static Kind, Link),
    Unknown(String),
}

impl Route {
    /// Reads the part of an address after `#`.
    pub fn parse(hash: &str) -> Self {
        Link::parse(hash).into()
    }

    /// The puzzle of this kind that the player last worked on.
    pub fn latest(kind: &'static Kind) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug()))
    }

    /// An empty puzzle, to be read in.
    pub fn blank(kind: &'static Kind) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug()).with("read", Some("")))
    }

    /// The solution of its example, playing.
    pub fn watch(kind: &'static Kind) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug()).with("watch", Some("solution")))
    }

    pub fn daily(kind: &'static Kind, day: Day) -> Self {
        Self::Puzzle(
            kind,
            Link::to(kind.slug()).with("day", Some(day.to_string())),
        )
    }

    /// The puzzle that the player last worked on in that mode.
    pub fn in_mode(kind: &'static Kind, mode: Mode) -> Self {
        Self::Puzzle(kind, Link::to(kind.slug()).with("mode", Some(mode.name())))
    }

    /// The last generated puzzle, or a new one if that has been won.
    pub fn generated(kind: &'static Kind) -> Self {
        Self::in_mode(kind, Mode::Generated)
    }

    pub fn kind(&self) -> Option<&'static Kind> {
        match self {
            Self::Puzzle(kind, _) => Some(kind),
            _ => None,
        }
    }

    pub fn retry(habit: &Habit) -> Self {
        Self::Retry(Some((habit.puzzle, habit.kind.slug)))
    }

    pub(crate) fn is_quiz(&self) -> bool {
        matches!(self, Self::Drill(..) | Self::Retry(_))
    }

    /// The route without its parameters. Routes that are equal in this share a page.
    pub(crate) fn page(&self) -> Self {
        match self {
            Self::Puzzle(kind, _) => Self::latest(kind),
            Self::Rung(rung) => Self::latest(rung.kind()),
            Self::Bomb(_) => Self::Bomb(Link::to(bomb::PAGE)),
            other => other.clone(),
        }
    }

    /// The same route, asking for no module's answer.
    pub(super) fn without_show(&self) -> Self {
        let mut route = self.clone();
        let kind = self.kind();
        if kind.is_none_or(|kind| kind.module.is_some())
            && let Self::Puzzle(_, link) | Self::Bomb(link) = &mut route
        {
            // An example's link would name no puzzle at all without its `watch`.
            let is_example = kind.is_some_and(|kind| kind.is_example_link(link));
            link.parameters
                .retain(|(name, _)| name != "show" && (name != "watch" || is_example));
        }
        route
    }

    pub(crate) fn link(&self) -> Link {
        match self {
            Self::Home => Link::default(),
            Self::RuleSeed(seed) => Link::to(&seed.to_string()),
            Self::Log => Link::to(LOG),
            Self::Practice => Link::to(PRACTICE),
            Self::Path(kind) => Link::to(&format!("{PRACTICE}/{}", kind.slug())),
            Self::Rung(rung) => Link::to(&format!("{PRACTICE}/{rung}")),
            Self::Drill(kind, drill) => {
                Link::to(&format!("{PRACTICE}/{}/{DRILL}/{drill}", kind.slug()))
            }
            Self::Day(day) => Link::to(&format!("{PRACTICE}/{DAY}/{day}")),
            Self::Mistakes => Link::to(&format!("{PRACTICE}/{MISTAKES}")),
            Self::Retry(None) => Link::to(&format!("{PRACTICE}/{MISTAKES}/{ALL}")),
            Self::Retry(Some((kind, slug))) => {
                Link::to(&format!("{PRACTICE}/{MISTAKES}/{}/{slug}", kind.slug()))
            }
            Self::Bomb(link) | Self::Puzzle(_, link) => link.clone(),
            Self::Unknown(page) => Link::to(page),
        }
    }

    /// Reads a page such as `practice/the-crule/one-channel`.
    fn within_practice(page: &str) -> Option<Self> {
        let path = page.strip_prefix(PRACTICE)?.strip_prefix('/')?;
        match path.split('/').collect::<Vec<_>>()[..] {
            [DAY, day] => day.parse().ok().map(Self::Day),
            [MISTAKES] => Some(Self::Mistakes),
            [MISTAKES, ALL] => Some(Self::Retry(None)),
            [MISTAKES, slug, name] => {
                let kind = with_slug(slug)?;
                Some(Self::Retry(Some((kind, kind.training.kind(name)?.slug))))
            }
            [slug] => with_slug(slug).map(Self::Path),
            [slug, DRILL, name] => {
                let kind = with_slug(slug)?;
                Some(Self::Drill(kind, kind.training.drill(name)?.slug))
            }
            _ => Rung::named(path, PUZZLES).map(Self::Rung),
        }
    }
}

impl From<Link> for Route {
    fn from(link: Link) -> Self {
        if let Some(kind) = with_slug(&link.page) {
            return Self::Puzzle(kind, link);
        }
        if let Some(route) = Self::within_practice(&link.page) {
            return route;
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
            Self::RuleSeed(seed) => write!(f, "#{seed}"),
            _ => self.link().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;
    use crate::app::puzzle_list::PUZZLES;
    use crate::practice::Rung;

    #[test]
    fn each_hash_has_its_route() {
        for (hash, route) in [
            ("", Route::Home),
            ("#/", Route::Home),
            ("#-5", Route::RuleSeed(-5)),
            ("#/LOG/", Route::Log),
            ("#/practice", Route::Practice),
            (
                "#/practice/the-rule/x",
                Route::Unknown("practice/the-rule/x".into()),
            ),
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
                Route::generated(kind),
            ] {
                assert_eq!(Route::parse(&route.to_string()), route);
                assert_eq!(route.page(), Route::latest(kind));
            }
        }
    }

    #[test]
    fn the_routes_within_practice_read_back() {
        for &kind in PUZZLES {
            let drills = kind
                .training
                .drills
                .iter()
                .map(|drill| Route::Drill(kind, drill.slug));
            let retries = kind
                .training
                .kinds
                .iter()
                .map(|own| Route::Retry(Some((kind, own.slug))));
            for route in Rung::all_of(kind)
                .map(Route::Rung)
                .chain(drills)
                .chain(retries)
                .chain([Route::Path(kind), Route::Mistakes, Route::Retry(None)])
                .chain("2027-01-04".parse().map(Route::Day))
            {
                assert_eq!(Route::parse(&route.to_string()), route);
            }
        }
    }
}
