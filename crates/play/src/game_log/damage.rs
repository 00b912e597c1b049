//! Why a module's lines do not hold its puzzle.

/// What is wrong with a module's lines, worded to follow the module's name.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("is cut short: part of its puzzle is missing from the log.")]
    CutShort,
    #[error("lost its symbols when the log was saved in another encoding.")]
    LostSymbols,
}

impl Damage {
    /// Saving as ANSI leaves question marks, or bytes that are not UTF-8. Opening as ANSI starts
    /// each symbol with `â`. A log that is cut short can have one such character in a line, so it
    /// takes two to blame the encoding.
    pub(super) fn diagnose(lines: &[&str]) -> Self {
        let is_spoilt = |line: &&str| line.matches(['?', '\u{fffd}', 'â']).count() > 1;
        if lines.iter().any(is_spoilt) {
            Self::LostSymbols
        } else {
            Self::CutShort
        }
    }
}
