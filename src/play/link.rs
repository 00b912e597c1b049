//! Links: the part of the address after `#`.

use std::fmt;

use super::number;
use super::puzzle::{Kind, Mode};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    /// A puzzle's slug or another page's name; empty for the home page.
    pub(crate) page: String,
    parameters: Vec<(String, String)>,
}

impl Link {
    /// The parameter of a link that opens on a search being watched.
    pub(crate) const WATCH: &str = "watch";

    pub(crate) fn to(page: &str) -> Self {
        Self {
            page: page.to_owned(),
            parameters: Vec::new(),
        }
    }

    pub(crate) fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        Self {
            page: path.trim_matches(['#', '/']).to_ascii_lowercase(),
            parameters: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        }
    }

    pub(crate) fn with(mut self, name: &str, value: Option<impl Into<String>>) -> Self {
        self.parameters
            .extend(value.map(|value| (name.to_owned(), value.into())));
        self
    }

    pub(crate) fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }

    /// As [`Self::get`], where an empty value is none.
    pub(crate) fn given(&self, name: &'static str) -> Option<&str> {
        self.get(name).filter(|text| !text.is_empty())
    }

    /// Each value of a parameter that can be given several times.
    pub(crate) fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.parameters.iter().filter(move |(key, _)| key == name);
        named.map(|(_, value)| value.as_str())
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        let name = self.get("mode")?;
        Mode::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn seed(&self) -> Result<Option<u64>, String> {
        let Some(text) = self.get("seed") else {
            return Ok(None);
        };
        let seed = number::read("The link's seed", text, 0..=u64::MAX);
        seed.map(Some).map_err(|problem| problem.text)
    }

    pub(crate) fn shows_answer(&self) -> bool {
        self.get("show")
            .is_some_and(|what| what.eq_ignore_ascii_case("answer"))
    }

    /// Whether it asks for a module's puzzle to be generated, and gives none.
    pub(crate) fn draws_puzzle(&self) -> bool {
        let wants_generated = self.get("seed").is_some() || self.mode() == Some(Mode::Generated);
        wants_generated && self.get("read").is_none()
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
