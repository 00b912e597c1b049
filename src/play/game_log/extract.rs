//! Takes a log piece by piece, and keeps only the lines that matter.

use serde::{Deserialize, Serialize};

use super::LogError;
use super::line::{Line, ROUND_START, has_level_and_time};

pub(crate) const MAX_BYTES: u64 = 200_000_000;
/// An extract must fit in a browser's session storage, which takes about 5 MB.
pub(super) const MAX_KEPT: usize = 4_000_000;
/// The rest of a longer line is dropped. No line that matters comes near it.
const MAX_LINE: usize = 10_000;
/// A module's message can go on over lines without a tag, but so can the game's own chatter.
const MAX_UNTAGGED: usize = 32;

/// The lines about our modules and their bombs, as the log has them. It is what a tab stores, so
/// that no release has to read the report of another.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extract {
    pub(super) text: String,
    /// Whether the earliest lines were dropped to make room.
    pub(super) is_partial: bool,
}

#[derive(Default)]
pub(crate) struct Reader {
    extract: Extract,
    /// The start of a line whose end has yet to come.
    line: Vec<u8>,
    following: Following,
    /// What to say if no module turns up.
    suspicion: Option<LogError>,
    has_module: bool,
}

/// How many more lines can belong to the last one that was kept.
#[derive(Clone, Copy, Default)]
enum Following {
    #[default]
    Nothing,
    Message(usize),
    Json(usize),
}

impl Reader {
    /// A piece can end anywhere, even within a character.
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        let mut line = std::mem::take(&mut self.line);
        for piece in bytes.split_inclusive(is_line_end) {
            let room = MAX_LINE - line.len();
            line.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.last().is_some_and(is_line_end) {
                self.take(String::from_utf8_lossy(&line).trim_matches(is_padding));
                line.clear();
            }
        }
        self.line = line;
        // Waiting for twice the limit moves each byte only once.
        if self.extract.text.len() > 2 * MAX_KEPT {
            self.extract.drop_earliest();
        }
    }

    pub(crate) fn finish(mut self) -> Result<Extract, LogError> {
        self.push(b"\n");
        if !self.has_module {
            return Err(self.suspicion.unwrap_or(LogError::Empty));
        }
        if self.extract.text.len() > MAX_KEPT {
            self.extract.drop_earliest();
        }
        Ok(self.extract)
    }

    #[cfg(test)]
    pub(super) fn kept(&self) -> usize {
        self.extract.text.len() + self.line.len()
    }

    fn take(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let line = Line::parse(text);
        self.has_module |= matches!(line, Some(Line::Module { .. }));
        if !self.has_module {
            self.suspect(text, line.is_some());
        }
        self.following = match (line, self.following) {
            (Some(Line::Module { .. }), _) => Following::Message(MAX_UNTAGGED),
            (Some(Line::BombInfo(lines)), _) => Following::Json(lines),
            (Some(_), _) => Following::Nothing,
            // These brackets open a tag, a debugging line, or the note that Unity ends a message with.
            (None, Following::Message(left @ 1..)) if !text.starts_with(['[', '<', '(']) => {
                Following::Message(left - 1)
            }
            (None, Following::Json(left @ 1..)) => Following::Json(left - 1),
            (None, _) => {
                self.following = Following::Nothing;
                return;
            }
        };
        self.extract.text.push_str(text);
        self.extract.text.push('\n');
    }

    fn suspect(&mut self, text: &str, matters: bool) {
        // One line of the right file settles it.
        if matters || !self.extract.text.is_empty() {
            self.suspicion = Some(LogError::NoModules);
        } else if text.contains('\0') {
            self.suspicion = Some(LogError::NotText);
        } else if has_level_and_time(text) {
            self.suspicion = Some(LogError::WrongFile);
        } else {
            self.suspicion.get_or_insert(LogError::NoModules);
        }
    }
}

impl Extract {
    /// Cuts it down to the limit, at the start of a round if there is one.
    fn drop_earliest(&mut self) {
        let excess = self.text.len() - MAX_KEPT;
        let next = |mark: &str| {
            let mut places = self.text.match_indices(mark).map(|(place, _)| place);
            places.find(|&place| place >= excess)
        };
        let cut = next(ROUND_START).or_else(|| next("\n"));
        self.text.drain(..cut.unwrap_or(self.text.len()));
        self.is_partial = true;
    }
}
