//! Links: the part of the address after `#`.

use super::number;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    /// A puzzle's slug or another page's name; empty for the home page.
    pub(crate) page: String,
    pub(crate) parameters: Vec<(String, String)>,
}

impl Link {
    pub(crate) fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        Self {
            page: path.trim_matches(['#', '/']).to_ascii_lowercase(),
            parameters: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        }
    }

    /// The first link in a message, which chat may have put in angle brackets.
    pub(crate) fn found_in(text: &str) -> Option<Self> {
        let word = text[text.find("#/")?..].split_whitespace().next()?;
        Some(Self::parse(word.trim_end_matches('>')))
    }

    pub(crate) fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }

    /// Each value of a parameter that can be given several times.
    pub(crate) fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.parameters.iter().filter(move |(key, _)| key == name);
        named.map(|(_, value)| value.as_str())
    }

    pub(crate) fn seed(&self) -> Result<Option<u64>, String> {
        let Some(text) = self.get("seed") else {
            return Ok(None);
        };
        let seed = number::read("The link's seed", text, 0..=u64::MAX);
        seed.map(Some).map_err(|problem| problem.text)
    }

    /// Whether it asks for a module's puzzle to be generated, and gives none.
    pub(crate) fn draws_puzzle(&self) -> bool {
        let mode = self.get("mode").unwrap_or_default();
        let wants_generated = self.get("seed").is_some() || mode.eq_ignore_ascii_case("generated");
        wants_generated && self.get("read").is_none()
    }
}
