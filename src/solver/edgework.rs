//! All that a module can depend on: a bomb's widgets, its rule seed and its running counts.

use serde::{Deserialize, Serialize};

use super::bomb::{Bomb, Serial};

/// A piece that is None is unknown, which is not the same as none on the bomb.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edgework {
    pub(crate) serial: Option<Serial>,
    pub(crate) batteries: Option<u32>,
    pub(crate) holders: Option<u32>,
    pub(crate) indicators: Option<Vec<Indicator>>,
    pub(crate) ports: Option<Ports>,
    pub(crate) rule_seed: Option<i32>,
    pub(crate) strikes: Option<u32>,
    pub(crate) solved: Option<u32>,
    /// How many modules the bomb has, of any kind.
    pub(crate) modules: Option<u32>,
    pub(crate) starting_minutes: Option<u32>,
    pub(crate) seconds_left: Option<u32>,
}

/// The pieces that change while a bomb is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub(crate) strikes: Option<u32>,
    pub(crate) solved: Option<u32>,
    pub(crate) seconds_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Indicator {
    /// One of [`Self::LABELS`].
    pub(crate) label: &'static str,
    pub(crate) is_lit: bool,
}

impl Indicator {
    pub(crate) const LABELS: [&str; 12] = [
        "BOB", "CAR", "CLR", "FRK", "FRQ", "IND", "MSA", "NLL", "NSA", "SIG", "SND", "TRN",
    ];
}

/// As much as is known of the ports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ports {
    Count(u32),
    /// Each port, but not which plate it is on.
    Named(Vec<Port>),
    Plates(Vec<Vec<Port>>),
}

impl Ports {
    pub(crate) fn count(&self) -> u32 {
        match self {
            Self::Count(count) => *count,
            Self::Named(ports) => ports.len() as u32,
            Self::Plates(plates) => plates.iter().flatten().count() as u32,
        }
    }
}

/// The game's own six, and then those that mods add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Port {
    Dvi,
    Parallel,
    Ps2,
    Rj,
    Serial,
    Rca,
    Ac,
    Component,
    Composite,
    Hdmi,
    Pcmcia,
    Usb,
    Vga,
}

impl Port {
    /// The game's own.
    pub(crate) const USUAL: [Self; 6] = [
        Self::Dvi,
        Self::Parallel,
        Self::Ps2,
        Self::Rj,
        Self::Serial,
        Self::Rca,
    ];
}

impl Edgework {
    pub(crate) fn counts(&self) -> Counts {
        Counts {
            strikes: self.strikes,
            solved: self.solved,
            seconds_left: self.seconds_left,
        }
    }

    /// With those of the counts that are known in place of its own.
    pub(crate) fn with_counts(&self, counts: Counts) -> Self {
        Self {
            strikes: counts.strikes.or(self.strikes),
            solved: counts.solved.or(self.solved),
            seconds_left: counts.seconds_left.or(self.seconds_left),
            ..self.clone()
        }
    }

    /// Whether it is there, lit or not.
    pub(crate) fn has_indicator(&self, label: &str) -> Option<bool> {
        Some(
            self.indicators
                .as_ref()?
                .iter()
                .any(|found| found.label == label),
        )
    }

    pub(crate) fn plates(&self) -> Option<&[Vec<Port>]> {
        match self.ports.as_ref()? {
            Ports::Plates(plates) => Some(plates),
            _ => None,
        }
    }

    /// Every port, as often as it is there.
    pub(crate) fn named_ports(&self) -> Option<Vec<Port>> {
        match self.ports.as_ref()? {
            Ports::Count(count) => (*count == 0).then(Vec::new),
            Ports::Named(ports) => Some(ports.clone()),
            Ports::Plates(plates) => Some(plates.concat()),
        }
    }

    pub(crate) fn port_count(&self) -> Option<u32> {
        self.ports.as_ref().map(Ports::count)
    }

    /// The rule seed, if it changes any rules.
    pub(crate) fn unusual_seed(&self) -> Option<i32> {
        self.basics().unusual_seed()
    }

    /// The serial number, the port count and the rule seed.
    pub(crate) fn basics(&self) -> Bomb {
        Bomb {
            serial: self.serial,
            ports: self.port_count(),
            rule_seed: self.rule_seed,
        }
    }
}
