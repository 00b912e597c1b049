//! The names of ports.

use crate::edgework::Port;
use crate::text::prose::join;

/// Each port with its name on Twitch Plays, and its other spellings. A hyphen in one of those can
/// be typed as a space or a slash, or left out.
const NAMES: [(Port, &str, &str); 13] = [
    (Port::Dvi, "DVI", "dvi-d"),
    (Port::Parallel, "Parallel", "parallel"),
    (Port::Ps2, "PS2", "ps-2"),
    (Port::Rj, "RJ", "rj-45"),
    (Port::Serial, "Serial", "serial"),
    (Port::Rca, "RCA", "stereo-rca"),
    (Port::Ac, "AC", "ac-power"),
    (Port::Component, "Component", "component-video"),
    (Port::Composite, "Composite", "composite-video"),
    (Port::Hdmi, "HDMI", "hdmi"),
    (Port::Pcmcia, "PCMCIA", "pcmcia"),
    (Port::Usb, "USB", "usb"),
    (Port::Vga, "VGA", "vga"),
];

/// The port that a word is, in any of its spellings.
pub(super) fn named(word: &str) -> Option<Port> {
    let is = |spelling: &str| word.eq_ignore_ascii_case(spelling);
    let (port, _, _) = NAMES
        .into_iter()
        .find(|&(_, name, spelling)| is(name) || is(spelling) || is(&spelling.replace('-', "")))?;
    Some(port)
}

/// "DVI, RJ".
pub(super) fn names(ports: &[Port]) -> String {
    join(ports.iter().map(|&port| NAMES[port as usize].1), ", ")
}

/// Names ports outside a plate, where a bare "Serial" could be read as the serial number's label.
pub(super) fn loose_names(ports: &[Port]) -> String {
    let name = |&port: &Port| match port {
        Port::Serial => "Serial port",
        _ => NAMES[port as usize].1,
    };
    join(ports.iter().map(name), ", ")
}
