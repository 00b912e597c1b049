//! All that a module can depend on: a bomb's widgets, its rule seed and its running counts.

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

impl Edgework {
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
