//! Rules after Doug Osborne's grids, all known to have solutions.

use super::rules::Rules;

/// Named rules after one of Doug Osborne's grids. Each is known to have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    name: &'static str,
    text: &'static str,
}

impl Preset {
    /// Every preset, with Grid #2213 first.
    pub const ALL: &[Self] = &[
        Self {
            name: "grid-2213",
            text: "16x32 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings",
        },
        Self {
            name: "first-grid",
            text: "18x42 R Y B P G O rows columns",
        },
        Self {
            name: "no-shared-edge",
            text: "18x42 R:hv Y:hv B:hv P:hv G:hv O:hv rows columns blocks=6x7",
        },
        Self {
            name: "isolated-rectangles-4",
            text: "16x36 R:c Y:c B:c P:c rows columns blocks=4x9",
        },
        Self {
            name: "isolated-rectangles-5",
            text: "15x35 R:c Y:c B:c P:c G:c rows columns blocks=5x7",
        },
        Self {
            name: "individual-colors-5",
            text: "15x35 R:vc Y:vc B:vc P:hc G:hc rows columns blocks=5x7",
        },
        Self {
            name: "outside-the-box",
            text: "16x36 G:hc B:vc Y:i T:i rows columns blocks=4x9",
        },
        Self {
            name: "xo",
            text: "16x32 R:hc Y:hc B:vc P:vc rows columns blocks=4x8:\
                   12,8,6,6/4,8,10,10/10,10,4,8/6,6,12,8/4,8,10,10/12,8,6,6/6,6,12,8/10,10,4,8/\
                   10,10,8,4/6,6,8,12/8,12,6,6/8,4,10,10/6,6,8,12/10,10,8,4/8,4,10,10/8,12,6,6",
        },
    ];

    /// The name that links use, which [`Rules`] also parses.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The preset's rules.
    pub fn rules(self) -> Rules {
        self.text.parse().expect("every preset is valid")
    }
}
