//! A Color Grid in play: its workspace, and the search and the tab that only the studio has.

use super::design::DesignStatus;
use super::edit::Edit;
use super::puzzle::ColorGrid;
use super::setup::Setup;
use super::{link_format, links};
use crate::puzzle::game::Game;
use crate::puzzle::mode::Mode;
use crate::storage::Store;
use crate::workspace::{Workspace, start};
use solver::text::link::Link;
use solver::text::problem::Problem;

/// The studio draws seeds below this, so that they are short enough to read out.
const SEEDS: u64 = 1_000_000;
pub(super) const WATCH: &str = "watch";
const NO_FILM: &str =
    "There's no solution to watch. That needs a small puzzle with exactly one answer.";

pub struct StudioState {
    pub workspace: Workspace,
    /// The link that brought it, unless it came from a save.
    pub(super) link: Option<Link>,
    /// It decides the grid that a search finds.
    seed: u64,
    /// Whether a grid is wanted for that seed, in place of any that was found before.
    wants_new_grid: bool,
    /// How many grids the player has asked for.
    searches: u32,
    pub(super) shows_program: bool,
}

pub fn fresh_seed(store: &Store) -> u64 {
    store.entropy() % SEEDS
}

fn watches_program(link: &Link) -> bool {
    link.get(WATCH).is_some() && !link.watches_solution()
}

impl StudioState {
    /// `entropy` gives the seed of the first search.
    pub(crate) fn new(workspace: Workspace, entropy: u64) -> Self {
        Self {
            workspace,
            link: None,
            seed: entropy % SEEDS,
            wants_new_grid: false,
            searches: 0,
            shows_program: false,
        }
    }

    /// `entropy` stands in for a missing seed.
    pub(crate) fn linked(link: &Link, entropy: u64) -> Self {
        let kind = ColorGrid::KIND;
        let mut game = Game::blank(ColorGrid);
        let mut workspace = match link_format::read(link, entropy) {
            Err(problem) => {
                let mut workspace = start::designed(kind, game);
                workspace.refuse(problem);
                workspace
            }
            Ok((setup, work, mode)) => {
                game.of_mut::<ColorGrid>().start(setup, work, None);
                let open = if mode.is_generated() {
                    start::received
                } else {
                    start::designed
                };
                let mut workspace = open(kind, game);
                workspace.switch(mode);
                workspace
            }
        };
        if kind.has_puzzle_in(link) && !workspace.is_refusing() {
            workspace = start::asked(workspace);
        }
        if link.watches_solution()
            && workspace.problem().is_none()
            && workspace.game().answer().is_none()
        {
            workspace.refuse(Problem::new(NO_FILM));
        }
        let mut studio = Self::new(workspace, entropy);
        studio.link = Some(link.clone());
        studio.arrive(link);
        studio
    }

    /// Shows the tab that a link names, and starts the search that it asks for.
    pub(crate) fn arrive(&mut self, link: &Link) {
        let seed = link.seed().unwrap_or_default();
        self.seed = seed.unwrap_or(self.seed);
        self.wants_new_grid = link.shows_answer() && seed.is_some();
        self.shows_program = watches_program(link);
        start::arrive(&mut self.workspace, link);
    }

    /// The link to it as it stands. One seed gives one grid, so a reload can go on with a search.
    pub(crate) fn address(&self) -> Link {
        let link =
            links::to_work(&self.workspace).with(WATCH, self.shows_program.then_some("program"));
        if !self.awaits_answer() {
            return link;
        }
        let lacks_mode = self.workspace.mode() == Mode::Read && Mode::of(&link).is_none();
        link.with("mode", lacks_mode.then_some(Mode::Read.name()))
            .with("seed", self.wants_new_grid.then(|| self.seed.to_string()))
            .with("show", Some("answer"))
    }

    /// Rises with each move, and with each grid that the player asks for.
    pub(crate) fn revision(&self) -> u32 {
        self.workspace.game().moves().revision() + self.searches
    }

    /// Whether a link has brought it, and the player has done nothing since.
    pub(super) fn is_as_linked(&self) -> bool {
        self.link.is_some() && self.revision() == 0
    }

    /// Whether it is still the design that this link asks for. Finding its grid changes nothing.
    pub(crate) fn is_design_of(&self, link: &Link) -> bool {
        self.is_as_linked()
            && self.link.as_ref() == Some(link)
            && [self.workspace.mode(), link_format::mode(link)] == [Mode::Read; 2]
            && self.shows_program == watches_program(link)
    }

    pub fn setup(&self) -> &Setup {
        self.workspace.position::<ColorGrid>().setup
    }

    /// The setup's [`Setup::status`], for which one that may have a grid is checked only once.
    pub fn status(&self) -> DesignStatus {
        match self.workspace.game().of::<ColorGrid>().solution() {
            Ok(solution) => solution.status(self.setup()).clone(),
            Err(_) => self.setup().status(),
        }
    }

    /// Whether the player has chosen a design that breaks rules, and has not asked for another.
    pub(super) fn rests_on_flaws(&self, status: &DesignStatus) -> bool {
        let workspace = &self.workspace;
        status.is_flawed() && workspace.mode() == Mode::Read && !workspace.is_revealed()
    }

    /// Whether the board shows the design, and not the paint.
    pub fn shows_design(&self) -> bool {
        self.workspace.mode() == Mode::Read || self.workspace.is_revealed()
    }

    /// Whether that design is an answer. A sample is none, and nor is one that is being replaced.
    pub fn shows_asked_design(&self) -> bool {
        let is_asked = self.setup().design.is_asked() || self.workspace.is_revealed();
        let is_being_replaced = self.workspace.mode() == Mode::Read && self.awaits_new_grid();
        self.shows_design() && is_asked && !is_being_replaced
    }

    /// A generated puzzle's solution, while that shows.
    pub fn solved_scene(&self) -> Option<&super::Scene> {
        self.workspace.answer()?;
        let game = self.workspace.game().of::<ColorGrid>();
        game.explanation()?.pictures.first()
    }

    /// Makes one move of the edits.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.workspace
            .edit::<ColorGrid>(edits.into_iter().collect());
    }

    /// Takes what a search has found as part of the present state, with no move of its own.
    pub(super) fn add_to_present(&mut self, edit: Edit) {
        self.workspace.change(|game| {
            game.of_mut::<ColorGrid>()
                .change(|moves| moves.add_to_present(edit))
        });
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the answer has been asked for, and has to come from a search.
    pub(super) fn awaits_answer(&self) -> bool {
        self.workspace.is_answering() && self.workspace.answer().is_none()
    }

    /// Whether the grid that is on its way is to replace any earlier one.
    pub fn awaits_new_grid(&self) -> bool {
        self.wants_new_grid && self.workspace.is_revealed()
    }

    /// Asks for the grid that a seed gives. It comes once nothing stands in its way.
    pub fn search(&mut self, seed: u64) {
        self.seed = seed;
        self.wants_new_grid = true;
        self.searches += 1;
        // The player has taken the rules that stood in for a wrong link's.
        self.edit([]);
        self.workspace.reveal_when_ready();
    }

    pub fn stop_search(&mut self) {
        self.wants_new_grid = false;
        self.workspace.withdraw();
    }
}
