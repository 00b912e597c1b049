//! Edgework that came with a link or an example goes with that puzzle, and not with the next.

use super::Session;

/// A puzzle, and the edgework that came with it.
pub(super) struct Pairing {
    readout: String,
    bomb: String,
}

impl Session {
    pub(crate) fn own_bomb(&self) -> Option<&str> {
        self.own_bomb.as_deref()
    }

    pub(crate) fn set_own_bomb(&mut self, text: Option<&str>) {
        (self.own_bomb, self.pairing) = (text.map(str::to_owned), None);
        self.revision += 1;
    }

    /// Notes which puzzle the edgework is for, before that is changed.
    pub(super) fn pair_own_bomb(&mut self) {
        if self.pairing.is_some() || self.is_generated() {
            return;
        }
        let Some(bomb) = self.own_bomb.clone() else {
            return;
        };
        // A puzzle that is still being entered would soon stop resembling itself.
        if self.game.problem().is_none() && self.game.warnings().is_empty() {
            self.pairing = self.game.readout().map(|readout| Pairing { readout, bomb });
        }
    }

    /// A correction keeps the edgework, another puzzle drops it, and Undo brings it back.
    pub(super) fn review_own_bomb(&mut self) {
        let Some(pairing) = &self.pairing else { return };
        let is_kept = match self.game.readout() {
            Some(readout) => resembles(&readout, &pairing.readout),
            None => self.own_bomb.is_some() && !self.game.text().trim().is_empty(),
        };
        self.own_bomb = is_kept.then(|| pairing.bomb.clone());
    }
}

/// Two random puzzles hardly ever have a third of their words in common.
fn resembles(readout: &str, original: &str) -> bool {
    let same = readout
        .split(' ')
        .zip(original.split(' '))
        .filter(|(a, b)| a == b)
        .count();
    3 * same >= original.split(' ').count()
}
