//! Which of the designs that come on show go into the gallery, and when.

use crate::studio::setup::Setup;

#[derive(Default)]
pub struct Collector {
    /// An untouched link stores nothing, so its design waits here for the first move. The number is
    /// that of its opening, and tells when another puzzle has been opened since.
    waiting: Option<(u32, Setup)>,
}

impl Collector {
    /// The designs that are now due. `on_show` is a setup whose design belongs in the gallery.
    pub fn follow(&mut self, opening: u32, is_stored: bool, on_show: Option<Setup>) -> Vec<Setup> {
        let earlier = self.waiting.take().filter(|(other, _)| *other == opening);
        if !is_stored {
            self.waiting = on_show.map(|setup| (opening, setup)).or(earlier);
            return Vec::new();
        }
        earlier
            .map(|(_, setup)| setup)
            .into_iter()
            .chain(on_show)
            .collect()
    }
}
