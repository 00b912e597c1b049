//! What a link has brought. It stores nothing until it is changed, and is then stored whole.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::bombs::Bombs;
use super::open_puzzle::OpenPuzzle;
use super::saves::{Entry, Saves};
use crate::storage::Save;
use solver::text::link::Link;
use solver::text::problem::Problem;

#[derive(Default)]
pub struct Preview {
    /// The link, which stays in the address bar for as long as it says what is on the page.
    link: Option<Link>,
    /// The address that its puzzle had on arrival. None for a link to a whole bomb.
    arrived_as: Option<Link>,
    /// Its modules that are not open, in order. They are on the shown bomb.
    waiting: Vec<(Arc<Entry>, Box<RawValue>)>,
    /// What is wrong with a link to a whole bomb.
    pub problem: Option<Problem>,
}

impl Preview {
    pub(super) fn of_puzzle(link: Link, arrived_as: Link) -> Self {
        Self {
            link: Some(link),
            arrived_as: Some(arrived_as),
            ..Self::default()
        }
    }

    pub(super) fn set_bomb_link(&mut self, link: Link) {
        self.link = Some(link);
    }

    /// The link, if it still leads to the open puzzle, which has this address of its own.
    pub(super) fn link_to(&self, open: &OpenPuzzle, address: &Link) -> Option<&Link> {
        let link = self.link.as_ref().filter(|_| !open.is_stored())?;
        let is_as_linked = self
            .arrived_as
            .as_ref()
            .map_or(open.is_module(), |first| first == address);
        (is_as_linked || open.in_play.is_found_for(link)).then_some(link)
    }

    /// The link, on a page with no puzzle.
    pub(super) fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.waiting.iter().map(|(entry, _)| entry)
    }

    /// A module's place among those of the link.
    pub(super) fn place_of(&self, open: &OpenPuzzle) -> usize {
        let added = open.workspace().module().map(|module| module.record.added);
        self.waiting().filter(|entry| entry.added() < added).count()
    }

    /// Keeps a module that is not stored, while another is open.
    pub(super) fn hold(&mut self, module: &OpenPuzzle) {
        let game = module.workspace().game().moves().save();
        self.waiting
            .insert(self.place_of(module), (Arc::new(module.entry(0)), game));
    }

    /// Takes out a module to open it.
    pub(super) fn take(&mut self, key: &str, saves: &Saves, bombs: &Bombs) -> Option<OpenPuzzle> {
        let place = self.waiting().position(|entry| entry.key == key)?;
        let (entry, game) = self.waiting.remove(place);
        let save = Save::new(on_shown_bomb(&entry, bombs).summary, game);
        OpenPuzzle::of_save(key, &save, saves, bombs)
    }

    /// Stores the modules that are waiting. The shown bomb must be stored already.
    pub(super) fn store(self, saves: &mut Saves, bombs: &Bombs) {
        for (entry, game) in self.waiting {
            let mut entry = on_shown_bomb(&entry, bombs);
            entry.summary.updated = saves.store.now();
            // No tab has stored a module that only this one knows the id of.
            _ = saves.write_puzzle(entry, game, None);
        }
    }
}

/// A first visit's bomb can turn out to be stored under another tab's id.
fn on_shown_bomb(entry: &Entry, bombs: &Bombs) -> Entry {
    let mut entry = entry.clone();
    if let Some(module) = &mut entry.summary.module {
        module.bomb = bombs.shown().id;
    }
    entry
}
