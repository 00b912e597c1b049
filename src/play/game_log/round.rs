//! Sorts an extract into rounds, each with its bombs and the lines of its modules.

use std::collections::HashMap;
use std::ops::Range;

use serde::Deserialize;

use super::Extract;
use super::line::Line;
use super::widgets::Widgets;
use crate::play::puzzle::Kind;
use crate::play::puzzles::PUZZLES;
use crate::solver::bomb::Serial;
use crate::solver::edgework::Edgework;

/// A module is tried on no more bombs than this, the latest, since Factory mode adds them for ever.
const MAX_CANDIDATES: usize = 50;

/// All that happens between entering the room and leaving it.
#[derive(Default)]
pub(super) struct Round<'a> {
    pub(super) modules: Vec<Module<'a>>,
    /// Each bomb's widgets, and whether the log has the bomb's start.
    bombs: Vec<(Widgets, bool)>,
    /// They come in the bombs' order, but perhaps only after the last bomb's widgets.
    serials: Vec<Option<Serial>>,
    rule_seed: Option<i32>,
    /// For each tag, the place in `modules` of the last module that had it.
    latest: HashMap<String, usize>,
    /// For each tag that Tweaks lists, the place of its bomb.
    listed: HashMap<String, usize>,
    has_start: bool,
    has_ended: bool,
}

pub(super) struct Module<'a> {
    pub(super) kind: &'static Kind,
    pub(super) tag: &'a str,
    pub(super) lines: Vec<&'a str>,
    /// How many bombs the round had when the module first spoke.
    bombs_before: usize,
}

/// What Tweaks logs of a bomb. `ids` has the numbers in the tags of each kind of module.
#[derive(Deserialize)]
struct BombInfo {
    serial: String,
    ids: HashMap<String, Vec<i64>>,
}

pub(super) fn rounds(extract: &Extract) -> Vec<Round<'_>> {
    let (mut rounds, mut round) = (Vec::new(), Round::default());
    let mut rule_seed = None;
    let mut lines = extract.text.lines().peekable();
    while let Some(text) = lines.next() {
        let Some(line) = Line::parse(text) else {
            continue;
        };
        let mut untagged = Vec::new();
        while let Some(text) = lines.next_if(|text| Line::parse(text).is_none()) {
            untagged.push(text);
        }
        match line {
            Line::RuleSeed(seed) => {
                rule_seed = seed;
                continue;
            }
            Line::RoundStart => {
                rounds.push(std::mem::take(&mut round));
                round.has_start = true;
                continue;
            }
            Line::BombStart if round.has_ended => rounds.push(std::mem::take(&mut round)),
            _ => {}
        }
        // A seed is this round's if more of the round follows it, and otherwise the next one's.
        if !round.has_ended {
            round.rule_seed = rule_seed.or(round.rule_seed);
        }
        round.take(line, untagged);
    }
    rounds.push(round);
    rounds
}

impl<'a> Round<'a> {
    /// The edgework of each bomb.
    pub(super) fn bombs(&self) -> Vec<Edgework> {
        let mut bombs = vec![Edgework::default(); self.unseen_bombs()];
        for (widgets, has_start) in &self.bombs {
            let has_serial = bombs.len() < self.serials.len();
            bombs.push(widgets.edgework(*has_start && has_serial));
        }
        if bombs.is_empty() && !self.modules.is_empty() {
            bombs.push(Edgework::default());
        }
        for (place, bomb) in bombs.iter_mut().enumerate() {
            bomb.serial = self.serials.get(place).copied().flatten();
            bomb.rule_seed = self.rule_seed;
        }
        bombs
    }

    /// The places of the bombs that a module could be on.
    pub(super) fn candidates(&self, module: &Module) -> Range<usize> {
        if let Some(&bomb) = self.listed.get(&module.tag.to_ascii_lowercase()) {
            return bomb..bomb + 1;
        }
        let end = match module.bombs_before {
            0 => self.bombs.len().max(self.serials.len()).max(1),
            bombs => self.unseen_bombs() + bombs,
        };
        end.saturating_sub(MAX_CANDIDATES)..end
    }

    /// The first bombs, of which a log that starts late has only the serial numbers.
    fn unseen_bombs(&self) -> usize {
        self.serials.len().saturating_sub(self.bombs.len())
    }

    fn take(&mut self, line: Line<'a>, untagged: Vec<&'a str>) {
        match line {
            Line::BombStart => self.bombs.push((Widgets::default(), true)),
            Line::Widget(widget) => self.last_bomb().add(widget),
            Line::Serial(serial) => {
                self.last_bomb();
                self.serials.push(serial);
            }
            Line::BombInfo(_) => _ = self.take_bomb_info(&untagged.concat()),
            Line::Module { kind, tag, message } => {
                let lines = &mut self.module(kind, tag, message).lines;
                lines.push(message);
                lines.extend(untagged);
            }
            Line::RoundEnd => self.has_ended = true,
            Line::RoundStart | Line::RuleSeed(_) => {}
        }
    }

    fn last_bomb(&mut self) -> &mut Widgets {
        if self.bombs.is_empty() {
            self.bombs.push((Widgets::default(), self.has_start));
        }
        let last = self.bombs.len() - 1;
        &mut self.bombs[last].0
    }

    /// A module that opens in the same words again is another one under the same tag.
    fn module(&mut self, kind: &'static Kind, tag: &'a str, message: &str) -> &mut Module<'a> {
        let goes_on = |&place: &usize| {
            let known = &self.modules[place];
            known.kind == kind && known.lines[0] != message
        };
        if let Some(place) = self.latest.get(tag).copied().filter(goes_on) {
            return &mut self.modules[place];
        }
        let place = self.modules.len();
        self.latest.insert(tag.to_owned(), place);
        self.modules.push(Module {
            kind,
            tag,
            lines: Vec::new(),
            bombs_before: self.bombs.len(),
        });
        &mut self.modules[place]
    }

    /// None if the JSON is damaged, or is about a bomb that the round does not have.
    fn take_bomb_info(&mut self, json: &str) -> Option<()> {
        let info: BombInfo = serde_json::from_str(json).ok()?;
        let serial = Some(info.serial.parse().ok()?);
        let bomb = self.serials.iter().rposition(|&known| known == serial)?;
        let formats = PUZZLES.iter().filter_map(|kind| kind.log.as_ref());
        for &(name, id) in formats.flat_map(|format| format.ids) {
            for number in info.ids.get(id).into_iter().flatten() {
                let tag = format!("{name} #{number}");
                self.listed.insert(tag.to_ascii_lowercase(), bomb);
            }
        }
        Some(())
    }
}
