//! What a module's lines in the log come to.

use super::Module;
use crate::play::link::Link;
use crate::solver::edgework::Edgework;

/// What a puzzle makes of its module's lines, once they hold the whole puzzle.
pub(crate) struct Review {
    pub(crate) readout: String,
    /// The module's own answer and whether we agree with it, if the log goes that far.
    pub(crate) logged: Option<(String, bool)>,
    pub(crate) slips: Vec<Slip>,
}

impl Review {
    /// What is amiss with the module's own answer, if anything.
    pub(crate) fn remark(&self) -> Option<String> {
        match &self.logged {
            None => {
                Some("The log is cut short before this module's answer or its edgework.".into())
            }
            Some((answer, false)) => Some(format!(
                "The module logged {answer}, which differs from Cellmate's answer."
            )),
            Some((_, true)) => None,
        }
    }
}

/// A wrong submission.
pub(crate) struct Slip {
    pub(crate) submitted: String,
    pub(crate) right: String,
    /// The first step at which it could have gone wrong.
    pub(crate) cause: String,
}

pub(crate) struct Finding {
    pub(crate) link: Link,
    pub(crate) review: Review,
}

impl Module {
    /// None if the log stops short of the puzzle.
    pub(crate) fn finding(&self, edgework: &Edgework) -> Option<Finding> {
        let review = (self.kind.blank)().review(&self.lines, edgework)?;
        let link = Link::to(self.kind.slug)
            .with("read", Some(&review.readout))
            .with("bomb", Some(edgework.to_string()));
        Some(Finding { link, review })
    }
}

/// The rest of a line that starts with some words.
pub(in crate::play) fn after<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    Some(line.strip_prefix(start)?.trim())
}

/// The rows that follow the first line with a heading, joined by spaces.
pub(in crate::play) fn rows_after(lines: &[String], heading: &str, rows: usize) -> Option<String> {
    let start = lines.iter().position(|line| line.starts_with(heading))? + 1;
    Some(lines.get(start..start + rows)?.join(" "))
}
