//! What a line of the log says, in the words of the game and of its mods.

use super::widgets::Widget;
use crate::puzzle::kind::Kind;
use crate::puzzle::kind::Kinds;
use crate::puzzle::log_format::LogFormat;
use solver::bomb::Serial;

pub(super) const ROUND_START: &str = "[State] Enter GameplayState";
pub(super) const BOMB_START: &str = "[BombGenerator] Generating bomb";

pub(super) enum Line<'a> {
    RoundStart,
    RoundEnd,
    /// The widgets that follow are this bomb's.
    BombStart,
    StartingSeconds(u32),
    Widget(Widget<'a>),
    /// A serial number. An unreadable one is None, and keeps the later ones on the right bombs.
    Serial(Option<Serial>),
    /// The rule seed, or None when the mod is switched off.
    RuleSeed(Option<i32>),
    /// How many lines of JSON follow, listing a bomb's modules.
    BombInfo(usize),
    /// The same, for a solve, a strike or some other event.
    Event(usize),
    /// One module of the bomb, of any kind.
    Selected {
        id: &'a str,
        is_needy: bool,
    },
    Module {
        kind: &'static Kind,
        format: &'static LogFormat,
        /// A name and a number. The name is another module's if this one is inside it.
        tag: &'a str,
        message: &'a str,
    },
}

impl<'a> Line<'a> {
    /// Reads a line, unless it has no tag or does not matter.
    pub(super) fn parse(line: &'a str, kinds: Kinds) -> Option<Self> {
        let (tag, message) = tagged(line)?;
        let name = tag.split_once('#').map_or(tag, |(name, _)| name.trim_end());
        let after = |start: &str| message.strip_prefix(start).map(str::trim);
        match name {
            "State" if line.starts_with(ROUND_START) => Some(Self::RoundStart),
            "State" => after("OnRoundEnd").map(|_| Self::RoundEnd),
            "BombGenerator" if line.starts_with(BOMB_START) => Some(Self::BombStart),
            "BombGenerator" if message.starts_with("Selected ") => {
                let (id, component) = after("Selected")?.strip_suffix("))")?.split_once(" (")?;
                let is_needy = component.rsplit_once('(')?.1.contains("Needy");
                Some(Self::Selected { id, is_needy })
            }
            "BombGenerator" => {
                let (seconds, _) = after("Generator settings: Time:")?.split_once(',')?;
                Some(Self::StartingSeconds(seconds.parse().ok()?))
            }
            "SerialNumber" => Some(Self::Serial(
                after("Randomizing Serial Number:")?.parse().ok(),
            )),
            "Rule Seed Modifier" | "Vanilla Rule Modifier" => rule_seed(message),
            "Tweaks" => match message.split_once(' ')? {
                ("LFABombInfo", lines) => Some(Self::BombInfo(lines.trim().parse().ok()?)),
                ("LFAEvent", lines) => Some(Self::Event(lines.trim().parse().ok()?)),
                _ => None,
            },
            _ => Widget::parse(name, message)
                .map(Self::Widget)
                .or_else(|| module(tag, name, message, kinds)),
        }
    }
}

/// Whether it goes like `INFO 2023-08-05 18:40:47,953 [State] …`, as all of `ktane.log` does.
pub(super) fn has_level_and_time(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let mut word = || words.next().unwrap_or_default();
    let has_three_parts = |word: &str, separator| word.split(separator).count() == 3;
    ["DEBUG", "INFO", "WARN", "ERROR", "FATAL"].contains(&word())
        && has_three_parts(word(), '-')
        && has_three_parts(word(), ':')
}

fn rule_seed(message: &str) -> Option<Line<'static>> {
    let message = message.to_ascii_lowercase();
    let after = |start: &str| message.strip_prefix(start).map(str::trim);
    if let Some(state) = after("service prefab") {
        let is_off = state.starts_with("disabled") || state.starts_with("destroyed");
        return is_off.then_some(Line::RuleSeed(None));
    }
    let seed = after("the seed is").or(after("generating rules based on seed"))?;
    Some(Line::RuleSeed(Some(seed.parse().ok()?)))
}

fn module<'a>(tag: &'a str, name: &str, message: &'a str, kinds: Kinds) -> Option<Line<'a>> {
    let named = |name: &str| {
        let mut kinds = kinds.iter().copied();
        kinds.find(|kind| kind.name().eq_ignore_ascii_case(name))
    };
    let (kind, message) = match named(name) {
        Some(kind) => (kind, message),
        // A module inside another adds its name after that one's tag.
        None => {
            let (inner, message) = tagged(message)?;
            (named(inner)?, message.trim_start_matches([':', ' ']))
        }
    };
    let format = kind.log()?;
    let is_foreign = format
        .foreign_lines
        .iter()
        .any(|start| message.starts_with(start));
    (!is_foreign).then_some(Line::Module {
        kind,
        format,
        tag,
        message,
    })
}

/// Splits "[tag] message".
fn tagged(line: &str) -> Option<(&str, &str)> {
    let (tag, message) = line.strip_prefix('[')?.split_once(']')?;
    Some((tag, message.trim()))
}
