//! How the page writes a link, and what one asks of it besides a puzzle.

use std::fmt;

use super::kind::Kind;
use super::mode::Mode;
use crate::text::link::Link;

impl Link {
    pub(crate) fn to(page: &str) -> Self {
        Self {
            page: page.to_owned(),
            parameters: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &str, value: Option<impl Into<String>>) -> Self {
        self.parameters
            .extend(value.map(|value| (name.to_owned(), value.into())));
        self
    }

    /// The parameter of a link that opens on a search being watched.
    pub(crate) const WATCH: &str = "watch";

    /// As [`Self::get`], where an empty value is none.
    pub(crate) fn given(&self, name: &'static str) -> Option<&str> {
        self.get(name).filter(|text| !text.is_empty())
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        let name = self.get("mode")?;
        Mode::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn shows_answer(&self) -> bool {
        self.get("show")
            .is_some_and(|what| what.eq_ignore_ascii_case("answer"))
    }

    /// Whether it names a particular puzzle, and not just a kind.
    pub(crate) fn has_puzzle(&self, kind: &Kind) -> bool {
        let mut names = ["read", "seed", "bomb", "day"]
            .iter()
            .chain(kind.parameters);
        names.any(|name| self.get(name).is_some())
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let query = query.extend_pairs(&self.parameters).finish();
        write!(
            f,
            "#/{}{}{query}",
            self.page,
            if query.is_empty() { "" } else { "?" }
        )
    }
}
