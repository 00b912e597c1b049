//! Links: the part of the address after `#`.

use std::fmt;

use super::number;

/// A page and its parameters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// A puzzle's slug or another page's name; empty for the home page.
    pub page: String,
    /// Each name with its value, in the order given.
    pub parameters: Vec<(String, String)>,
}

impl Link {
    /// A link to a page, with no parameters.
    pub fn to(page: &str) -> Self {
        Self {
            page: page.to_owned(),
            parameters: Vec::new(),
        }
    }

    /// Adds a parameter, if it has a value.
    pub fn with(mut self, name: &str, value: Option<impl Into<String>>) -> Self {
        self.parameters
            .extend(value.map(|value| (name.to_owned(), value.into())));
        self
    }

    /// Reads the part of an address from `#` on.
    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        Self {
            page: path.trim_matches(['#', '/']).to_ascii_lowercase(),
            parameters: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        }
    }

    /// The first link in a message, which chat may have put in angle brackets.
    pub fn found_in(text: &str) -> Option<Self> {
        let word = text[text.find("#/")?..].split_whitespace().next()?;
        Some(Self::parse(word.trim_end_matches('>')))
    }

    /// The first value of a parameter.
    pub fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }

    /// The first value of a parameter, unless that is empty.
    pub fn given(&self, name: &'static str) -> Option<&str> {
        self.get(name).filter(|text| !text.is_empty())
    }

    /// Each value of a parameter that can be given several times.
    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.parameters.iter().filter(move |(key, _)| key == name);
        named.map(|(_, value)| value.as_str())
    }

    /// The `seed` parameter, or a sentence on what is wrong with it.
    pub fn seed(&self) -> Result<Option<u64>, String> {
        let Some(text) = self.get("seed") else {
            return Ok(None);
        };
        let seed = number::read("The link's seed", text, 0..=u64::MAX);
        seed.map(Some).map_err(|problem| problem.text)
    }

    /// Whether the link asks for the answer to be shown.
    pub fn shows_answer(&self) -> bool {
        self.get("show")
            .is_some_and(|what| what.eq_ignore_ascii_case("answer"))
    }

    /// Whether it asks for the solution to be played. A day's link takes no such request.
    pub fn watches_solution(&self) -> bool {
        let what = self.get("watch").unwrap_or_default().trim();
        what.eq_ignore_ascii_case("solution") && self.get("day").is_none()
    }

    /// Whether it asks for a module's puzzle to be generated, and gives none.
    pub fn draws_puzzle(&self) -> bool {
        let mode = self.get("mode").unwrap_or_default();
        let wants_generated = self.get("seed").is_some() || mode.eq_ignore_ascii_case("generated");
        wants_generated && self.get("read").is_none()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let mut query = query.extend_pairs(&self.parameters).finish();
        // A chat takes a last dot or the like as the sentence's, and leaves it out of the link.
        if let Some(last) = query.chars().last().filter(|last| ".-_*".contains(*last)) {
            query.pop();
            query += &format!("%{:02X}", last as u8);
        }
        write!(
            f,
            "#/{}{}{query}",
            self.page,
            if query.is_empty() { "" } else { "?" }
        )
    }
}
