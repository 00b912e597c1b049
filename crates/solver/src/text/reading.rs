//! A readout as it is read, phrase by phrase.

use super::problem::Problem;
use super::scanner::Scanner;

/// The most characters in a readout.
pub const MAX_READOUT: usize = 10_000;

/// What has been understood so far.
pub trait Reading<'a>: Clone {
    /// Takes the next phrase.
    fn take(&mut self, scanner: &mut Scanner<'a>) -> Result<(), Problem>;

    /// Stops at the first phrase that is wrong, and keeps what came before it.
    fn take_all(&mut self, mut scanner: Scanner<'a>) -> Result<(), Problem> {
        while !scanner.is_done() {
            self.take(&mut scanner)?;
        }
        Ok(())
    }

    /// Leaves the scanner before the first phrase that is wrong, or that would not fit.
    fn take_while(&mut self, scanner: &mut Scanner<'a>, fits: impl Fn(&Self) -> bool) {
        while !scanner.is_done() {
            let mut further = self.clone();
            let mut ahead = *scanner;
            if further.take(&mut ahead).is_err() || !fits(&further) {
                return;
            }
            *self = further;
            *scanner = ahead;
        }
    }
}
