//! Sorts an extract into rounds, each with its bombs and its modules.

use std::collections::HashMap;

use super::events::Events;
use super::extract::Extract;
use super::line::Line;
use super::module::Module;
use super::tweaks::BombInfo;
use super::widgets::Widgets;
use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzle::log_format::LogFormat;
use solver::bomb::Serial;
use solver::edgework::Edgework;

/// A module is tried on no more bombs than this, the latest, since Factory mode adds them for ever.
pub(super) const MAX_CANDIDATES: usize = 50;

/// All that happens between entering the room and leaving it.
pub(super) struct Round {
    pub(super) bombs: Vec<LoggedBomb>,
    pub(super) modules: Vec<Module>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct LoggedBomb {
    pub(super) edgework: Edgework,
    /// Whether the log has all of its widgets.
    pub(super) is_whole: bool,
}

/// A round whose lines are still coming.
#[derive(Default)]
struct OpenRound<'a> {
    bombs: Vec<BombLines>,
    /// The serial numbers, in the bombs' order. They may come only after the last bomb's widgets.
    serials: Vec<Option<Serial>>,
    rule_seed: Option<i32>,
    modules: Vec<ModuleLines<'a>>,
    /// The place in `modules` of the last module that had each tag.
    latest: HashMap<String, usize>,
    /// The bomb's place in `serials`, for each tag that Tweaks lists, in lower case.
    listed: HashMap<String, usize>,
    events: Events<'a>,
    has_start: bool,
    has_ended: bool,
}

#[derive(Default)]
struct BombLines {
    has_start: bool,
    seconds: Option<u32>,
    widgets: Widgets,
    /// How many modules it has that can be solved. None if the log lists none.
    modules: Option<u32>,
}

struct ModuleLines<'a> {
    kind: &'static Kind,
    tag: &'a str,
    lines: Vec<&'a str>,
    /// How many bombs the round had when the module first logged.
    bombs_before: usize,
    /// The moment, among the events, at which it last read the bomb's counts.
    counted_at: Option<usize>,
}

pub(super) fn rounds(extract: &Extract, kinds: Kinds) -> Vec<Round> {
    let mut rounds = Vec::new();
    let mut round = OpenRound::default();
    let mut rule_seed = None;
    for (line, untagged) in extract.messages(kinds) {
        // A seed is this round's if more of the round follows it, and otherwise the next one's.
        let takes_seed = !matches!(line, Line::RuleSeed(_) | Line::RoundStart);
        match line {
            Line::RuleSeed(seed) => rule_seed = seed,
            Line::RoundStart => {
                rounds.push(std::mem::take(&mut round).close());
                round.has_start = true;
            }
            Line::RoundEnd => round.has_ended = true,
            Line::BombStart => {
                if round.has_ended {
                    rounds.push(std::mem::take(&mut round).close());
                }
                round.add_bomb(true);
            }
            Line::StartingSeconds(seconds) => round.last_bomb().seconds = Some(seconds),
            Line::Widget(widget) => round.last_bomb().widgets.add(widget),
            Line::Serial(serial) => round.serials.push(serial),
            Line::BombInfo(_) => round.take_bomb_info(&untagged.concat(), kinds),
            Line::Selected { id, is_needy } => {
                *round.last_bomb().modules.get_or_insert(0) += u32::from(!is_needy);
                round.events.add_module(id, is_needy, round.bombs.len() - 1);
            }
            Line::Event(_) => {
                let event = serde_json::from_str(&untagged.concat()).ok();
                round.events.add(event, round.bombs.len());
            }
            Line::Module {
                kind,
                format,
                tag,
                message,
            } => {
                let now = round.events.now();
                let module = round.module(kind, format, tag, message);
                module.lines.push(message);
                module.lines.extend(untagged);
                if format
                    .reads_counts_at
                    .is_some_and(|start| message.starts_with(start))
                {
                    module.counted_at = Some(now);
                }
            }
        }
        if takes_seed && !round.has_ended {
            round.rule_seed = rule_seed.or(round.rule_seed);
        }
    }
    rounds.push(round.close());
    rounds
}

impl<'a> OpenRound<'a> {
    fn add_bomb(&mut self, has_start: bool) {
        self.bombs.push(BombLines {
            has_start,
            ..BombLines::default()
        });
    }

    fn last_bomb(&mut self) -> &mut BombLines {
        if self.bombs.is_empty() {
            self.add_bomb(self.has_start);
        }
        let last = self.bombs.len() - 1;
        &mut self.bombs[last]
    }

    /// The module that a message belongs to, which may be a new one.
    fn module(
        &mut self,
        kind: &'static Kind,
        format: &LogFormat,
        tag: &'a str,
        message: &str,
    ) -> &mut ModuleLines<'a> {
        if let Some(&place) = self.latest.get(tag)
            && self.modules[place].kind == kind
            && !format
                .opening
                .is_some_and(|opening| message.starts_with(opening))
        {
            return &mut self.modules[place];
        }
        let place = self.modules.len();
        self.latest.insert(tag.to_owned(), place);
        self.modules.push(ModuleLines {
            kind,
            tag,
            lines: Vec::new(),
            bombs_before: self.bombs.len(),
            counted_at: None,
        });
        &mut self.modules[place]
    }

    fn take_bomb_info(&mut self, json: &str, kinds: Kinds) {
        if let Ok(info) = serde_json::from_str::<BombInfo>(json)
            && let Ok(serial) = info.serial.parse()
            && let Some(place) = self
                .serials
                .iter()
                .rposition(|&known| known == Some(serial))
        {
            self.events.add_list(&info, place);
            for tag in info.tags(kinds) {
                self.listed.insert(tag.to_ascii_lowercase(), place);
            }
        }
    }

    fn close(mut self) -> Round {
        if self.bombs.is_empty() && !(self.modules.is_empty() && self.serials.is_empty()) {
            self.add_bomb(self.has_start);
        }
        // A log that starts late can lack the first bombs' widgets, or the first serial number.
        let lost_bombs = self.serials.len().saturating_sub(self.bombs.len());
        let lost_serials = match self.bombs.first() {
            Some(first) if !first.has_start => self.bombs.len().saturating_sub(self.serials.len()),
            _ => 0,
        };

        let mut serials = vec![None; lost_serials];
        serials.extend(&self.serials);
        let mut bombs = vec![LoggedBomb::default(); lost_bombs];
        for bomb in &self.bombs {
            let has_serial = bombs.len() < serials.len();
            bombs.push(bomb.close(has_serial));
        }
        for (place, bomb) in bombs.iter_mut().enumerate() {
            bomb.edgework.serial = serials.get(place).copied().flatten();
            bomb.edgework.rule_seed = self.rule_seed;
        }

        // A log that has only part of a bomb can lack its first solves too.
        let has_all_events = bombs.iter().all(|bomb| bomb.is_whole);
        let read = |module: &ModuleLines| {
            let listed = self.listed.get(&module.tag.to_ascii_lowercase());
            let last = |end: usize| end.saturating_sub(MAX_CANDIDATES)..end;
            let candidates = match (listed, module.bombs_before) {
                (Some(place), _) => lost_serials + place..lost_serials + place + 1,
                // It logged before any bomb did, so the order of the lines tells nothing.
                (None, 0) => last(bombs.len()),
                (None, before) => last(lost_bombs + before),
            };
            let moment = module.counted_at.unwrap_or(self.events.now());
            let counts = |place: usize| {
                let serial = bombs[place].edgework.serial?;
                Some((serial, self.events.counts(place, moment)))
            };
            let is_counted = has_all_events && module.kind.goes_stale();
            let counted_on = candidates.clone().filter(|_| is_counted);
            let counts = counted_on.filter_map(counts).collect();
            Module::read(module.kind, module.tag, &module.lines, candidates, counts)
        };
        let modules = self.modules.iter().map(read).collect();
        Round { bombs, modules }
    }
}

impl BombLines {
    /// A bomb whose serial number never came was cut off, perhaps among its widgets.
    fn close(&self, has_serial: bool) -> LoggedBomb {
        let is_whole = self.has_start && has_serial;
        let mut edgework = self.widgets.edgework(is_whole);
        // Rounded minutes would put half time in the wrong place.
        let seconds = self.seconds.filter(|seconds| seconds % 60 == 0);
        edgework.starting_minutes = seconds.map(|seconds| seconds / 60);
        edgework.modules = self.modules.filter(|_| is_whole);
        LoggedBomb { edgework, is_whole }
    }
}
