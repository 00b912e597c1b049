//! Takes a log piece by piece, and keeps only the lines that matter.

use serde::{Deserialize, Serialize};

use super::error::LogError;
use super::line::{BOMB_START, Line, ROUND_START, has_level_and_time};
use crate::puzzle::kind::Kinds;

pub const MAX_BYTES: u64 = 200_000_000;
/// An extract must fit in a browser's session storage, which takes about 5 MB.
pub(super) const MAX_KEPT: usize = 4_000_000;
/// The rest of a longer line is dropped. No line that matters comes near it.
const MAX_LINE: usize = 10_000;

/// The lines about our modules and their bombs, as the log has them. A tab stores this and not the
/// report, so that a report's shape can change from one release to the next.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extract {
    pub(super) text: String,
    /// Whether the earliest lines were dropped to make room.
    pub(super) is_partial: bool,
}

#[derive(Default)]
pub struct Reader {
    kinds: Kinds,
    extract: Extract,
    /// The start of a line whose end has yet to come.
    line: Vec<u8>,
    following: Following,
    /// What to say if no module turns up.
    error: Option<LogError>,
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
    /// It keeps the lines of these puzzles.
    pub fn new(kinds: Kinds) -> Self {
        Self {
            kinds,
            ..Self::default()
        }
    }

    /// A piece can end anywhere, even within a character.
    pub fn push(&mut self, bytes: &[u8]) {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
        let mut line = std::mem::take(&mut self.line);
        for piece in bytes.split_inclusive(is_line_end) {
            let room = MAX_LINE - line.len();
            line.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.last().is_some_and(is_line_end) {
                let mut text = String::from_utf8_lossy(&line);
                // A log that was copied from a web page has these for spaces.
                if !text.is_ascii() {
                    text = text.replace('\u{a0}', " ").into();
                }
                self.take(text.trim_matches(is_padding));
                line.clear();
            }
        }
        self.line = line;
        // Cutting only at twice the limit means that no byte is moved more than once.
        if self.extract.text.len() > 2 * MAX_KEPT {
            self.extract.drop_earliest();
        }
    }

    pub fn finish(mut self) -> Result<Extract, LogError> {
        self.push(b"\n");
        if !self.has_module {
            return Err(self.error.unwrap_or(LogError::Empty));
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
        let line = Line::parse(text, self.kinds);
        self.has_module |= matches!(line, Some(Line::Module { .. }));
        if !self.has_module {
            self.note_error(text, line.is_some());
        }
        self.following = match (line, self.following) {
            (Some(Line::Module { format, .. }), _) => Following::Message(format.untagged_lines),
            (Some(Line::BombInfo(lines) | Line::Event(lines)), _) => Following::Json(lines),
            (Some(_), _) => Following::Nothing,
            // These brackets open a tag, a debugging line, or the note that Unity ends a message
            // with.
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

    fn note_error(&mut self, text: &str, matters: bool) {
        // A single line that matters shows that this is the right file.
        if matters || !self.extract.text.is_empty() {
            self.error = Some(LogError::NoModules);
        } else if text.contains('\0') {
            self.error = Some(LogError::NotText);
        } else if has_level_and_time(text) {
            self.error = Some(LogError::WrongFile);
        } else if text.starts_with('[') && self.error.is_none_or(|error| error == LogError::NotALog)
        {
            self.error = Some(LogError::NoModules);
        } else {
            self.error.get_or_insert(LogError::NotALog);
        }
    }
}

impl Extract {
    /// Each line that has a tag, with those that go on from it.
    pub(super) fn messages(&self, kinds: Kinds) -> Vec<(Line<'_>, Vec<&str>)> {
        let mut messages: Vec<(_, Vec<_>)> = Vec::new();
        for text in self.text.lines() {
            if let Some(line) = Line::parse(text, kinds) {
                messages.push((line, Vec::new()));
            } else if let Some((_, untagged)) = messages.last_mut() {
                untagged.push(text);
            }
        }
        messages
    }

    /// Cuts it down to the limit, at the start of a round or a bomb unless that loses too much.
    fn drop_earliest(&mut self) {
        let least = self.text.len() - MAX_KEPT;
        let allowed = least..least + MAX_KEPT / 2;
        let cut = [ROUND_START, BOMB_START, "\n"]
            .into_iter()
            .find_map(|mark| {
                let mut places = self.text.match_indices(mark).map(|(place, _)| place);
                places.find(|place| allowed.contains(place))
            });
        self.text.drain(..cut.unwrap_or(self.text.len()));
        self.is_partial = true;
    }
}
