//! Which verdict applies: that on the rules, on the search, on the paint or on the design.

use super::design::DesignStatus;
use super::fill::Fill;
use super::scene::Scene;
use super::state::StudioState;
use super::verdict::Verdict;
use super::words;
use solver::text::problem::Problem;

impl Verdict {
    /// `fill` is the search that is running, or else the last.
    pub fn of(
        studio: &StudioState,
        fill: Option<&Fill>,
        status: &DesignStatus,
        scene: &Scene,
    ) -> Option<Self> {
        if studio.rests_on_flaws(status) {
            return Self::on_paint(scene);
        }
        if let Some(verdict) = Self::on_rules(studio) {
            return Some(verdict);
        }
        let setup = studio.setup();
        let shows_design = studio.shows_design();
        let is_current = |fill: &&Fill| match fill.found() {
            Some(grid) => shows_design && status.grid() == Some(grid) && fill.is_for(&setup.rules),
            None => true,
        };
        if let Some(fill) = fill.filter(is_current) {
            let is_asked = studio.workspace.is_asked()
                || studio.workspace.is_revealed()
                || setup.design.is_asked();
            return Some(match fill.verdict(&setup.look) {
                Self::NoGrid(problem) if !is_asked && shows_design => Self::Mistake(problem),
                verdict => verdict,
            });
        }
        if !shows_design {
            return Self::on_paint(scene);
        }
        Some(match status {
            DesignStatus::Holds(_) => Self::Success(words::ALL_MET.into()),
            DesignStatus::Flawed(_) => return Self::on_paint(scene),
            DesignStatus::AgainstPins(_) => {
                Self::Guide("Press New grid for one that keeps the pins.")
            }
            DesignStatus::AgainstRules(_) | DesignStatus::Missing => {
                Self::Guide("Press New grid to fill it.")
            }
        })
    }

    /// What stands in the way of any grid. It comes before whatever else could be said.
    fn on_rules(studio: &StudioState) -> Option<Self> {
        let problem = studio.workspace.problem()?.clone();
        Some(
            if studio.workspace.is_asked() || studio.workspace.is_revealed() {
                Self::NoGrid(problem)
            } else {
                Self::Mistake(problem)
            },
        )
    }

    /// How the player's own cells do.
    fn on_paint(scene: &Scene) -> Option<Self> {
        if let Some(complaint) = scene.complaint() {
            return Some(Self::Mistake(Problem::new(complaint)));
        }
        let solved = || Self::Success(words::ALL_MET.into());
        scene.grid.is_full().then(solved)
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict;
    use crate::studio::testing::{scene, tab};

    #[test]
    fn paint_is_a_success_only_when_it_is_whole_and_breaks_no_rule() {
        let verdict = |fill: &str| {
            let app = tab(&format!("rules=2x2+R+Y+rows&mode=solve&fill={fill}"));
            Verdict::on_paint(&scene(&app))
        };
        assert_eq!(verdict("RY+.."), None);
        assert!(matches!(verdict("RY+YR"), Some(Verdict::Success(_))));
        assert!(matches!(verdict("RR+YY"), Some(Verdict::Mistake(_))));
    }

    #[test]
    fn rules_that_no_grid_meets_are_told_of() {
        let verdict = |query| Verdict::on_rules(tab(query).studio());
        assert_eq!(verdict("rules=2x2+R+Y+rows"), None);
        let impossible = verdict("rules=2x2+R+Y+rows&read=RR+..&show=answer");
        assert!(matches!(impossible, Some(Verdict::NoGrid(_))));
    }
}
