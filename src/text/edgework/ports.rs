//! Ports among the words of a line, and plates of them.

use super::port_names::named;
use super::tokens::{self, Token};
use crate::solver::edgework::Port;
use crate::text::problem::Problem;
use crate::text::prose::clipped;

/// The port that the words start with, and how many of them its name takes.
pub(super) fn starting(words: &[Token]) -> Option<(Port, usize)> {
    if let [first, second, ..] = words
        && !second.starts_part()
        && let Some(port) = named(&format!("{}-{}", first.text, second.text))
    {
        return Some((port, 2));
    }
    Some((named(words.first()?.text)?, 1))
}

/// Reads what is between a plate's brackets.
pub(crate) fn read_plate(inside: &str) -> Result<Vec<Port>, Problem> {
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
