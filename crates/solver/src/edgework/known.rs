//! What is known of one bomb.

use super::widgets::{Indicator, Port, Ports};
use crate::bomb::{Bomb, Serial};

/// What is known of a bomb. A piece that is `None` is unknown, which is not the same as none on
/// the bomb.
///
/// It parses from what people type and from the line that Twitch Plays prints, and is written as a
/// line that parses back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edgework {
    /// The serial number.
    pub serial: Option<Serial>,
    /// The number of batteries, over all holders.
    pub batteries: Option<u32>,
    /// The number of battery holders.
    pub holders: Option<u32>,
    /// Every indicator.
    pub indicators: Option<Vec<Indicator>>,
    /// The ports.
    pub ports: Option<Ports>,
    /// The rule seed. Without one, a bomb follows the default rules, as it does with seed 1.
    pub rule_seed: Option<i32>,
    /// The strikes so far.
    pub strikes: Option<u32>,
    /// How many modules are solved so far.
    pub solved: Option<u32>,
    /// How many modules the bomb has, needy ones aside.
    pub modules: Option<u32>,
    /// The minutes on the timer at the start.
    pub starting_minutes: Option<u32>,
    /// The seconds on the timer now.
    pub seconds_left: Option<u32>,
}

impl Edgework {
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

    /// How many ports there are, over all plates.
    pub fn port_count(&self) -> Option<u32> {
        self.ports.as_ref().map(Ports::count)
    }

    /// The rule seed, if it changes any rules.
    pub fn unusual_seed(&self) -> Option<i32> {
        self.basics().unusual_seed()
    }

    /// The serial number, the port count and the rule seed.
    pub fn basics(&self) -> Bomb {
        Bomb {
            serial: self.serial,
            ports: self.port_count(),
            rule_seed: self.rule_seed,
        }
    }
}
