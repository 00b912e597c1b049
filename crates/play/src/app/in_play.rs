//! The boundary between the modules and Color Grid, which are opened and linked to in different ways.

use super::saves::Entry;
use crate::bomb::Bomb;
use crate::puzzle::kind::Kind;
use crate::storage::Store;
use crate::studio::{self, ColorGrid, Setup, StudioState};
use crate::workspace::{self, Workspace, start};
use solver::text::link::Link;

/// How many seeds to try for a puzzle like the open one. Tight rules give none for some seeds.
const DRAWS: usize = 8;

pub enum InPlay {
    /// A module's puzzle, read or generated.
    Module(Workspace),
    Studio(StudioState),
}

impl InPlay {
    pub(crate) fn new(workspace: Workspace, entropy: u64) -> Self {
        if workspace.kind == ColorGrid::KIND {
            Self::Studio(StudioState::new(workspace, entropy))
        } else {
            Self::Module(workspace)
        }
    }

    /// A module goes on this bomb. `entropy` stands in for a missing seed.
    pub(crate) fn linked(kind: &'static Kind, link: &Link, bomb: &Bomb, entropy: u64) -> Self {
        if kind == ColorGrid::KIND {
            Self::Studio(StudioState::linked(link, entropy))
        } else {
            Self::Module(start::linked(kind, link, bomb, entropy))
        }
    }

    /// Another generated puzzle like this one, where the settings alone can't describe that.
    pub(crate) fn draw_alike(&self, choices: &[usize], store: &Store) -> Option<Self> {
        let studio = self
            .studio()
            .filter(|studio| studio.workspace.is_generated())?;
        let link = studio::links::to_another(studio.setup(), choices)?;
        let mut draws = (0..DRAWS).map(|_| StudioState::linked(&link, store.entropy()));
        draws
            .find(|studio| !studio.workspace.is_refusing())
            .map(Self::Studio)
    }

    pub fn workspace(&self) -> &Workspace {
        match self {
            Self::Module(workspace) | Self::Studio(StudioState { workspace, .. }) => workspace,
        }
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        match self {
            Self::Module(workspace) | Self::Studio(StudioState { workspace, .. }) => workspace,
        }
    }

    pub fn studio(&self) -> Option<&StudioState> {
        match self {
            Self::Studio(studio) => Some(studio),
            Self::Module(_) => None,
        }
    }

    pub fn studio_mut(&mut self) -> Option<&mut StudioState> {
        match self {
            Self::Studio(studio) => Some(studio),
            Self::Module(_) => None,
        }
    }

    /// Shows what a link asks to see of a puzzle that is saved.
    pub(crate) fn arrive(&mut self, link: &Link) {
        match self {
            Self::Module(workspace) => start::arrive(workspace, link),
            Self::Studio(studio) => studio.arrive(link),
        }
    }

    /// The link to it as it stands, with this as a module's `bomb`.
    pub(crate) fn link(&self, bomb: Option<String>) -> Link {
        match self {
            Self::Module(workspace) => workspace::link::with_bomb(workspace, bomb),
            Self::Studio(studio) => studio.address(),
        }
    }

    /// Whether all that it has gained since this link brought it is what a search has found.
    pub(crate) fn is_found_for(&self, link: &Link) -> bool {
        self.studio()
            .is_some_and(|studio| studio.is_design_of(link))
    }

    /// Rises with each thing that the player does to the puzzle itself.
    pub(crate) fn revision(&self) -> u32 {
        match self {
            Self::Module(workspace) => workspace.game().moves().revision(),
            Self::Studio(studio) => studio.revision(),
        }
    }
}

/// A link to a puzzle's example, without its bomb.
pub(crate) fn example_link(kind: &'static Kind) -> Link {
    if kind == ColorGrid::KIND {
        studio::links::to_example()
    } else {
        Link::to(kind.slug()).with("read", Some(kind.descriptor.example))
    }
}

/// The puzzle in full, for someone with another bomb and another release.
pub fn share(workspace: &Workspace) -> Link {
    if workspace.kind == ColorGrid::KIND {
        studio::links::to_work(workspace)
    } else {
        workspace::link::to_share(workspace)
    }
}

/// Whether two saves are of one puzzle, whatever a search has found for either.
pub(crate) fn is_same_puzzle(entry: &Entry, other: &Entry) -> bool {
    let [first, second] = [entry, other].map(|entry| &entry.summary.readout);
    entry.kind == other.kind
        && (first == second
            || (entry.kind == ColorGrid::KIND && Setup::differ_only_in_design(first, second)))
}
