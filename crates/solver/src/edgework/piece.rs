//! The pieces of edgework by name, and those that an answer lacks.

use std::fmt;

use super::known::Edgework;

/// One fact about a bomb that a module can need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The serial number.
    Serial,
    /// The number of batteries.
    Batteries,
    /// The number of battery holders.
    Holders,
    /// Every indicator.
    Indicators,
    /// The number of ports.
    Ports,
    /// The rule seed.
    RuleSeed,
    /// The strikes so far.
    Strikes,
    /// The number of solved modules.
    Solved,
    /// The number of modules.
    Modules,
    /// The minutes on the timer at the start.
    Minutes,
    /// The time left.
    Left,
    /// The ports again, for a module that needs more than their number.
    Plates,
}

impl Piece {
    /// The piece's name within a sentence, such as "serial number".
    pub fn name(self) -> &'static str {
        match self {
            Self::Serial => "serial number",
            Self::Batteries => "battery count",
            Self::Holders => "holder count",
            Self::Indicators => "indicators",
            Self::Ports => "port count",
            Self::RuleSeed => "rule seed",
            Self::Strikes => "strike count",
            Self::Solved => "solved count",
            Self::Modules => "module count",
            Self::Minutes => "starting minutes",
            Self::Left => "time left",
            Self::Plates => "port plates",
        }
    }

    /// Whether the edgework leaves this piece unknown.
    pub fn is_missing(self, edgework: &Edgework) -> bool {
        match self {
            Self::Serial => edgework.serial.is_none(),
            Self::Batteries => edgework.batteries.is_none(),
            Self::Holders => edgework.holders.is_none(),
            Self::Indicators => edgework.indicators.is_none(),
            Self::Ports => edgework.ports.is_none(),
            Self::RuleSeed => edgework.rule_seed.is_none(),
            Self::Strikes => edgework.strikes.is_none(),
            Self::Solved => edgework.solved.is_none(),
            Self::Modules => edgework.modules.is_none(),
            Self::Minutes => edgework.starting_minutes.is_none(),
            Self::Left => edgework.seconds_left.is_none(),
            Self::Plates => edgework.plates().is_none(),
        }
    }
}

/// The answer rests on edgework that is unknown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Missing(pub Vec<Piece>);

impl Missing {
    /// The needed pieces that the edgework lacks.
    pub fn among(needs: &[Piece], edgework: &Edgework) -> Self {
        let needs = needs.iter().copied();
        Self(needs.filter(|piece| piece.is_missing(edgework)).collect())
    }

    /// What to ask the defuser for.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|piece| piece.name()).collect();
        write!(f, "the edgework lacks: {}", names.join(", "))
    }
}
