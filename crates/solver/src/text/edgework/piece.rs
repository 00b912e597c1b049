//! The pieces of edgework, each as a field of the form holds it and as a line writes it.

use std::fmt;

use super::indicators::repeated;
use super::port_names;
use crate::edgework::{Edgework, Indicator, Piece, Port, Ports};
use crate::text::prose::{clock, join};

impl Piece {
    /// Every piece, in the order of a line.
    pub const ALL: [Self; 11] = [
        Self::Serial,
        Self::Batteries,
        Self::Holders,
        Self::Indicators,
        Self::Ports,
        Self::RuleSeed,
        Self::Strikes,
        Self::Solved,
        Self::Modules,
        Self::Minutes,
        Self::Left,
    ];

    /// Whether a covered widget could change it.
    pub fn is_widget(self) -> bool {
        matches!(
            self.in_line(),
            Self::Batteries | Self::Holders | Self::Indicators | Self::Ports
        )
    }

    /// The piece of a line that gives it.
    pub fn in_line(self) -> Self {
        if self == Self::Plates {
            Self::Ports
        } else {
            self
        }
    }

    /// The piece's name in the plural, for a line that gives it twice.
    pub(super) fn plural(self) -> String {
        match self {
            Self::Indicators => "indicator counts".into(),
            Self::Plates => "plate counts".into(),
            Self::Minutes => "starting times".into(),
            Self::Left => "times left".into(),
            _ => format!("{}s", self.name()),
        }
    }

    /// The solved count comes last, since it can change while the others are given.
    pub fn in_asking_order(pieces: &[Self]) -> impl Iterator<Item = Self> {
        let others = pieces.iter().filter(|&&piece| piece != Self::Solved);
        let solved = pieces.iter().filter(|&&piece| piece == Self::Solved);
        others.chain(solved).copied()
    }

    /// How it is typed in a field of its own.
    pub fn example(self) -> &'static str {
        match self {
            Self::Serial => "G82DR9",
            Self::Indicators => "*BOB CAR",
            Self::Ports => "2, or [DVI, RJ]",
            Self::Left => "4:30",
            Self::Plates => "[DVI, RJ] [Empty]",
            _ => "",
        }
    }

    /// The word before the `=` in a line.
    pub fn label(self) -> &'static str {
        match self {
            Self::Serial => "serial",
            Self::Batteries => "batteries",
            Self::Holders => "holders",
            Self::Indicators => "indicators",
            Self::Ports | Self::Plates => "ports",
            Self::RuleSeed => "seed",
            Self::Strikes => "strikes",
            Self::Solved => "solved",
            Self::Modules => "modules",
            Self::Minutes => "minutes",
            Self::Left => "left",
        }
    }

    /// The piece as it is typed in a field of its own.
    pub fn value(self, edgework: &Edgework) -> Option<String> {
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        match self {
            Self::Serial => edgework.serial.map(|serial| serial.to_string()),
            Self::Batteries => number(edgework.batteries),
            Self::Holders => number(edgework.holders),
            Self::Indicators => edgework.indicators.as_deref().map(indicators),
            Self::Ports | Self::Plates => edgework.ports.as_ref().map(ports),
            Self::RuleSeed => edgework.rule_seed.map(|seed| seed.to_string()),
            Self::Strikes => number(edgework.strikes),
            Self::Solved => number(edgework.solved),
            Self::Modules => number(edgework.modules),
            Self::Minutes => number(edgework.starting_minutes),
            Self::Left => edgework.seconds_left.map(clock),
        }
    }

    /// The piece as a line has it.
    pub(super) fn phrase(self, edgework: &Edgework) -> Option<String> {
        let value = self.value(edgework)?;
        let indicators = edgework.indicators.as_deref().unwrap_or_default();
        let is_plain_list = !indicators.is_empty() && repeated(indicators).is_none();
        Some(match (self, &edgework.ports) {
            (Self::Serial, _) => value,
            (Self::Batteries, _) => value + "B",
            (Self::Holders, _) => value + "H",
            (Self::Indicators, _) if is_plain_list => value,
            (Self::Ports, Some(Ports::Plates(_))) => value,
            _ => self.labelled(&value),
        })
    }

    /// A phrase for a value of it that means the same whatever stands beside it.
    pub(super) fn labelled(self, value: &str) -> String {
        match self {
            Self::Serial => value.into(),
            _ => format!("{}={value}", self.label()),
        }
    }
}

/// The canonical line. It has no `//`, which would say that whatever it leaves out is not there.
impl fmt::Display for Edgework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrases = Piece::ALL.iter().filter_map(|piece| piece.phrase(self));
        f.write_str(&join(phrases, " "))
    }
}

fn indicators(indicators: &[Indicator]) -> String {
    if indicators.is_empty() {
        return "none".into();
    }
    let starred = |indicator: &Indicator| {
        let star = if indicator.is_lit { "*" } else { "" };
        format!("{star}{}", indicator.label)
    };
    let labels = join(indicators.iter().map(starred), " ");
    match repeated(indicators) {
        // The count shows that the repeat is no slip.
        Some(_) => format!("{} {labels}", indicators.len()),
        None => labels,
    }
}

fn ports(ports: &Ports) -> String {
    let plate = |ports: &Vec<Port>| match ports[..] {
        [] => "[Empty]".into(),
        _ => format!("[{}]", port_names::names(ports)),
    };
    match ports {
        Ports::Count(count) => count.to_string(),
        Ports::Named(ports) if ports.is_empty() => "0".into(),
        Ports::Named(ports) => port_names::loose_names(ports),
        Ports::Plates(plates) if plates.is_empty() => "no plates".into(),
        Ports::Plates(plates) => join(plates.iter().map(plate), " "),
    }
}
