//! Finds the bombs in the game's log, and our modules on each. It takes the log piece by piece.

mod error;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use error::LogError;
pub(crate) use review::{Finding, Review, Slip};
pub(super) use review::{after, rows_after};

use super::puzzle::Kind;
use super::puzzles;
use crate::solver::edgework::{Edgework, Ports};

pub(crate) const MAX_BYTES: u64 = 200_000_000;
/// These bound the work for each line. No real line, module or bomb comes near them.
const MAX_LINE: usize = 1000;
const MAX_LINES: usize = 2000;
const MAX_MODULES: usize = 500;

#[derive(Default)]
pub(crate) struct Log {
    kinds: Vec<&'static Kind>,
    rounds: Vec<Round>,
    /// The start of a line whose end has yet to come.
    partial: Vec<u8>,
    /// A seed holds until the next.
    seed: Option<i32>,
    has_ended: bool,
    /// The module whose message may go on over lines without a tag.
    speaker: Option<usize>,
}

/// One bomb.
#[derive(Clone, Default)]
pub(crate) struct Round {
    pub(crate) edgework: Edgework,
    pub(crate) modules: Vec<Module>,
    /// Whether it has more modules than are kept.
    pub(crate) has_more: bool,
}

#[derive(Clone)]
pub(crate) struct Module {
    pub(crate) kind: &'static Kind,
    /// As in "Draco Plate #2", or the name of the module that it is inside.
    pub(crate) tag: String,
    lines: Vec<String>,
}

impl Log {
    pub(crate) fn new() -> Self {
        Self {
            kinds: puzzles::modules(),
            ..Self::default()
        }
    }

    /// A piece can end anywhere, even within a character.
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let mut line = std::mem::take(&mut self.partial);
        for piece in bytes.split_inclusive(is_line_end) {
            if line.len() + piece.len() <= MAX_LINE {
                line.extend_from_slice(piece);
            }
            if piece.last().is_some_and(is_line_end) {
                let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
                self.take(String::from_utf8_lossy(&line).trim_matches(is_padding));
                line.clear();
            }
        }
        self.partial = line;
    }

    /// The bombs, with or without modules of ours.
    pub(crate) fn finish(self) -> Result<Vec<Round>, LogError> {
        let rounds = self.into_rounds();
        if rounds.iter().all(|round| round.modules.is_empty()) {
            return Err(LogError::NoModules);
        }
        Ok(rounds)
    }

    fn into_rounds(mut self) -> Vec<Round> {
        self.push(b"\n");
        if !self.rounds.is_empty() {
            self.round();
        }
        for Round { edgework, .. } in &mut self.rounds {
            // A bomb without plates logs no ports.
            edgework.ports = edgework
                .ports
                .take()
                .or(edgework.serial.map(|_| Ports::Count(0)));
        }
        self.rounds
    }

    fn take(&mut self, line: &str) {
        let Some((tag, message)) = tagged(line) else {
            match self.speaker {
                _ if line.is_empty() => {}
                Some(module) if !line.starts_with(['(', '<']) => {
                    self.round().modules[module].add(line)
                }
                _ => self.speaker = None,
            }
            return;
        };
        self.speaker = None;
        let (name, message) = match tagged(message) {
            Some((inner, message)) => (inner, message.trim_start_matches(':').trim()),
            None => (tag.split_once(" #").map_or("", |(name, _)| name), message),
        };
        match self
            .kinds
            .iter()
            .find(|kind| kind.name.eq_ignore_ascii_case(name))
        {
            Some(kind) => self.take_module(kind, tag, message),
            None => self.take_game(tag, message),
        }
    }

    fn take_module(&mut self, kind: &'static Kind, tag: &str, message: &str) {
        let Round {
            modules, has_more, ..
        } = self.round();
        let known = modules
            .iter()
            .rposition(|module| module.kind == kind && module.tag == tag);
        // A module that opens in the same words again is another copy.
        let index = known
            .filter(|&index| modules[index].lines[0] != message)
            .unwrap_or(modules.len());
        if index == MAX_MODULES {
            *has_more = true;
        } else if index == modules.len() {
            modules.push(Module {
                kind,
                tag: tag.to_owned(),
                lines: Vec::new(),
            });
        }
        self.speaker = modules
            .get_mut(index)
            .map(|module| module.add(message))
            .and(Some(index));
    }

    fn take_game(&mut self, tag: &str, message: &str) {
        let seed =
            after(message, "Generating Rules based on Seed").or(after(message, "The Seed is"));
        if let Some(seed) = seed.filter(|_| tag.contains("Rule")) {
            self.seed = seed.parse().ok().or(self.seed);
        } else if message.starts_with("Enter GameplayState") {
            self.rounds.push(Round {
                edgework: Edgework {
                    rule_seed: self.seed,
                    ..Edgework::default()
                },
                ..Round::default()
            });
            self.has_ended = false;
        } else if message.starts_with("OnRoundEnd") {
            self.round();
            self.has_ended = true;
        } else if let Some(serial) = after(message, "Randomizing Serial Number:") {
            self.round().edgework.serial = serial.parse().ok();
        } else if let Some(plate) = after(message, "Randomizing Port Widget:") {
            let names = plate
                .split(',')
                .filter(|name| !["", "0"].contains(&name.trim()));
            let edgework = &mut self.round().edgework;
            let ports = edgework.port_count().unwrap_or(0);
            edgework.ports = Some(Ports::Count(ports.saturating_add(names.count() as u32)));
        }
    }

    /// The bomb in play. A seed is its own if more of the bomb follows it, or else the next one's.
    fn round(&mut self) -> &mut Round {
        if self.rounds.is_empty() {
            self.rounds.push(Round::default());
        }
        let last = self.rounds.len() - 1;
        if !self.has_ended {
            self.rounds[last].edgework.rule_seed = self.seed;
        }
        &mut self.rounds[last]
    }
}

impl Module {
    /// Its tag, with its own name if the tag is another module's.
    pub(crate) fn name(&self) -> String {
        if self.tag.starts_with(self.kind.name) {
            self.tag.clone()
        } else {
            format!("{} in {}", self.kind.name, self.tag)
        }
    }

    fn add(&mut self, line: &str) {
        if self.lines.len() < MAX_LINES {
            self.lines.push(line.to_owned());
        }
    }
}

/// Splits "[tag] message".
fn tagged(line: &str) -> Option<(&str, &str)> {
    let (tag, message) = line.strip_prefix('[')?.split_once(']')?;
    Some((tag, message.trim()))
}
