//! Indicators and ports.

/// A small light with a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Indicator {
    /// Three capital letters, such as `BOB`.
    pub label: &'static str,
    /// Whether its light is on.
    pub is_lit: bool,
}

impl Indicator {
    /// Every label that the game has.
    pub const LABELS: [&str; 12] = [
        "BOB", "CAR", "CLR", "FRK", "FRQ", "IND", "MSA", "NLL", "NSA", "SIG", "SND", "TRN",
    ];

    /// `None` unless the label is one of the game's twelve, in any letter case.
    pub fn new(label: &str, is_lit: bool) -> Option<Self> {
        let mut labels = Self::LABELS.into_iter();
        let label = labels.find(|known| known.eq_ignore_ascii_case(label))?;
        Some(Self { label, is_lit })
    }
}

/// The ports, as far as they are known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ports {
    /// The number of ports, and no more.
    Count(u32),
    /// Each port, but not which plate it is on.
    Named(Vec<Port>),
    /// Each plate with its ports, the empty ones too.
    Plates(Vec<Vec<Port>>),
}

impl Ports {
    /// How many there are, over all plates.
    pub fn count(&self) -> u32 {
        match self {
            Self::Count(count) => *count,
            Self::Named(ports) => ports.len() as u32,
            Self::Plates(plates) => plates.iter().flatten().count() as u32,
        }
    }
}

/// A kind of port: the game's own six, and then those that mods add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Port {
    /// DVI-D.
    Dvi,
    /// Parallel.
    Parallel,
    /// PS/2.
    Ps2,
    /// RJ-45.
    Rj,
    /// Serial.
    Serial,
    /// Stereo RCA.
    Rca,
    /// AC power.
    Ac,
    /// Component video.
    Component,
    /// Composite video.
    Composite,
    /// HDMI.
    Hdmi,
    /// PCMCIA.
    Pcmcia,
    /// USB.
    Usb,
    /// VGA.
    Vga,
}

impl Port {
    /// The game's own.
    pub const USUAL: [Self; 6] = [
        Self::Dvi,
        Self::Parallel,
        Self::Ps2,
        Self::Rj,
        Self::Serial,
        Self::Rca,
    ];
}
