//! What the page's surroundings provide: storage, a clock and random numbers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Blocked,
}

impl Refusal {
    pub fn notice(self) -> &'static str {
        match self {
            Self::Full => {
                "Storage is full, so your latest work isn't saved. To make room, remove old work \
                 from Recent on the home page, then empty the bin."
            }
            Self::Blocked => "This browser blocks storage, so your work isn't saved.",
        }
    }
}

pub trait Host {
    fn keys(&self) -> Vec<String>;
    /// The text itself, since a save that can't be parsed must still be told of and exported.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores the text, or removes the key if there is none.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refusal>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// How far the player's clock is ahead of UTC, in minutes.
    fn time_zone(&self) -> i64;
    fn entropy(&self) -> u64;
}
