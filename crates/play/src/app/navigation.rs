//! The owner of the route and of a link's preview. The address names what is on the page.

use super::bombs::Bombs;
use super::open_puzzle::OpenPuzzle;
use super::preview::Preview;
use super::route::Route;
use super::saves::Saves;
use crate::practice::Quiz;
use solver::text::link::Link;

#[derive(Default)]
pub struct Navigation {
    /// The route without its parameters.
    page: Route,
    /// How many pages and puzzles have been shown.
    arrivals: u32,
    /// Whether a link has put this tab in Manual only, whatever the setting is.
    pub is_manual_tab: bool,
    pub preview: Preview,
    /// The read puzzle while a generated one is open, and the other way round. Its preview goes
    /// with it, since a link's other modules must never wait beside another bomb.
    pub(super) aside: Option<(OpenPuzzle, Preview)>,
    /// The quiz that is shown or was last, with its page.
    quiz: Option<(Route, Quiz)>,
}

impl Navigation {
    pub fn page(&self) -> &Route {
        &self.page
    }

    pub fn arrivals(&self) -> u32 {
        self.arrivals
    }

    /// Takes a link's `help=off`, which lasts for as long as the tab.
    pub(super) fn read_help(&mut self, link: &Link) {
        let help = link.get("help").map(str::trim);
        self.is_manual_tab |= help.is_some_and(|help| help.eq_ignore_ascii_case("off"));
    }

    /// Shows a page, or another puzzle on it.
    pub(super) fn arrive(&mut self, route: &Route) {
        self.page = route.page();
        self.arrivals += 1;
    }

    /// Drops what only the page that is being left has.
    pub(super) fn leave(&mut self) {
        self.preview = Preview::default();
        self.aside = None;
    }

    /// What the address bar should show.
    pub(super) fn address(&self, open: Option<&OpenPuzzle>, bombs: &Bombs, saves: &Saves) -> Route {
        if let Some(open) = open {
            let own = open.address(bombs.ownership());
            return self
                .preview
                .link_to(open, &own)
                .cloned()
                .unwrap_or(own)
                .into();
        }
        match self.page {
            Route::Bomb(_) => {
                let own = || super::rail::link_to_bomb(bombs.shown(), &[]);
                Route::Bomb(self.preview.link().cloned().unwrap_or_else(own))
            }
            Route::RuleSeed(seed) if bombs.seed_of_visit(saves) != Some(seed) => Route::Home,
            ref page => page.clone(),
        }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref().map(|(_, quiz)| quiz)
    }

    pub(super) fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        self.quiz.as_mut().map(|(_, quiz)| quiz)
    }

    /// Starts the page's quiz. One that was left part way goes on, unless another was begun since.
    pub(super) fn offer_quiz(&mut self, new: Quiz) {
        let goes_on = |(page, quiz): &(Route, Quiz)| *page == self.page && quiz.score().is_none();
        if !self.quiz.as_ref().is_some_and(goes_on) {
            self.quiz = Some((self.page.clone(), new));
        }
    }

    pub(super) fn drop_quiz(&mut self) {
        self.quiz = None;
    }
}
