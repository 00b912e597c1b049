//! The names of ports, and plates of them.

use super::tokens::{self, Token};
use crate::play::problem::Problem;
use crate::play::prose::{clipped, join};
use crate::solver::edgework::Port;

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

/// The port that the words start with, and how many of them its name takes.
pub(super) fn starting(words: &[Token]) -> Option<(Port, usize)> {
    let pair = match words {
        [first, second, ..] if !second.starts_part() => format!("{}-{}", first.text, second.text),
        _ => String::new(),
    };
    let first = words.first()?;
    NAMES.iter().find_map(|&(port, name, spelling)| {
        if pair.eq_ignore_ascii_case(spelling) {
            return Some((port, 2));
        }
        let is_named = first.is(name) || first.is(spelling) || first.is(&spelling.replace('-', ""));
        is_named.then_some((port, 1))
    })
}

/// Reads what is between a plate's brackets.
pub(in crate::play) fn read_plate(inside: &str) -> Result<Vec<Port>, Problem> {
    let words = tokens::split(inside);
    let mut rest = &words[..];
    let mut ports = Vec::new();
    while let Some(word) = rest.first() {
        if let Some((port, length)) = starting(rest) {
            ports.push(port);
            rest = &rest[length..];
        } else if word.is("empty none no 0 - plate port ports and") {
            rest = &rest[1..];
        } else {
            return Err(Problem::new(format!(
                "“{}” is on a port plate, and is no port that Cellmate knows. Which port is it?",
                clipped(word.text)
            )));
        }
    }
    Ok(ports)
}

/// "DVI, RJ".
pub(super) fn names(ports: &[Port]) -> String {
    join(ports.iter().map(|&port| NAMES[port as usize].1), ", ")
}

/// For ports outside a plate, where a bare "Serial" could be read as the serial number's label.
pub(super) fn loose_names(ports: &[Port]) -> String {
    let name = |&port: &Port| match port {
        Port::Serial => "Serial port",
        _ => NAMES[port as usize].1,
    };
    join(ports.iter().map(name), ", ")
}
