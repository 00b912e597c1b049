//! All of a puzzle that Undo restores, and that a checkpoint holds.

use super::highlight::Highlights;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Snapshot<Setup, Work> {
    pub(crate) setup: Setup,
    pub(crate) work: Work,
    /// The work that Reset goes back to, if Solve or a lesson began with some already done.
    pub(crate) start: Option<Work>,
    /// The readout as the player typed it, until the setup is changed on the board.
    pub(crate) typed: Option<String>,
    /// How many checkpoints are hidden. They are kept so that Reset Saves can be undone.
    pub(crate) cleared: usize,
    pub(crate) highlights: Highlights,
}

impl<Setup, Work: Clone + Default> Snapshot<Setup, Work> {
    pub(crate) fn reset_work(&mut self) {
        self.work = self.start.clone().unwrap_or_default();
    }
}
