//! Playing Color Grid: the rules, the pins and the design are the setup, and paint is the work.

mod advice;
#[cfg(test)]
mod board_tests;
pub(crate) mod camera;
mod design;
mod edit;
pub(crate) mod editor;
pub(crate) mod export;
pub(crate) mod fill;
pub(crate) mod gallery;
pub(crate) mod hand;
mod keyboard;
mod lessons;
mod letter_grid;
pub(crate) mod links;
pub(crate) mod look;
pub(crate) mod outline;
pub(crate) mod painter;
pub(crate) mod painting;
pub(crate) mod program;
pub(crate) mod quotas;
pub(crate) mod retyping;
mod scene;
mod search;
mod setup;
pub(crate) mod sketch;
pub(crate) mod spotlight;
pub(crate) mod stroke;
#[cfg(test)]
mod studio_tests;
pub(crate) mod summary;
pub(crate) mod tab;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod tiles;
pub(crate) mod verdict;
pub(crate) mod words;
mod work;
pub(crate) mod worker;

use advice::Solution;
use design::Origin;
pub(crate) use design::{Design, Standing};
pub(crate) use edit::{Edit, Layer};
pub(crate) use letter_grid::{FREE, LetterGrid};
pub(crate) use scene::{Mark, Scene};
pub(crate) use setup::Setup;
pub(crate) use work::Work;

use super::board::Drawing;
use super::desk::Desk;
use super::explanation::Explanation;
use super::game::Game;
use super::help::{Advice, Spot, Step};
use super::link::Link;
use super::practice::{Lesson, Level};
use super::problem::Problem;
use super::puzzle::{Credit, Kind, Mode, Opening, Position, Puzzle, Setting};
use super::session::Session;
use crate::solver::color_grid::{self, Checker, Difficulty, PUZZLE_RULES, Rules, refute};
use crate::solver::edgework::Edgework;
use crate::solver::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ColorGrid;

impl ColorGrid {
    pub(crate) const KIND: &Kind = &Kind {
        slug: "color-grid",
        name: "Color Grid",
        blurb: "Every group gets its share of each colour, and no colour touches where it may \
                not.",
        goal: "Paint every empty cell. There is one solution, and it needs no guess.",
        credit: Credit {
            author: "Doug Osborne",
            manual: None,
        },
        rules: |_| include_str!("rules.html").into(),
        keys: keyboard::KEYS,
        example: "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings | classic 1:1 | \
                  PRBRBRBRYPYBYPYP YRYPPRPPBRYRYBBB BBBRYBYRYPPPPRYR YPYPYPYBBRBRBRPR \
                  RBRBRBRPPYPYPYBY PPPYRPRYRBBBBYRY RYRBBYBBPYRYRPPP BYPYPYPYRBRPRBRB",
        example_bomb: None,
        needs: &[],
        has_rule_seed: false,
        settings: &[
            Setting {
                name: "Grid",
                options: &[
                    "6×6, no edges",
                    "8×8, no corners",
                    "8×8, mixed bans",
                    "8×12, no edges",
                ],
            },
            Setting {
                name: "Level",
                options: &["Easy", "Medium", "Hard"],
            },
        ],
        daily: &[1, 1],
        ladder: lessons::LADDER,
        is_on_bomb: false,
        has_submit: false,
        is_new_after_strike: false,
        buttons: &[],
        log: None,
        parameters: &[
            "rules",
            "fill",
            "level",
            "palette",
            "aspect",
            "colors",
            "names",
            "borders",
            "block-borders",
        ],
        blank: || Game::blank(Self),
        interface: None,
    };
}

impl Puzzle for ColorGrid {
    type Setup = Setup;
    type Work = Work;
    type Edit = Edit;
    type Solution = Solution;
    type Scene = Scene;

    fn kind(self) -> &'static Kind {
        Self::KIND
    }

    fn read(self, text: &str, previous: &Setup) -> (Setup, Option<Problem>) {
        match text.parse() {
            Ok(setup) => (setup, None),
            Err(problem) => (previous.clone(), Some(Problem::new(problem))),
        }
    }

    fn write(self, setup: &Setup) -> String {
        setup.to_string()
    }

    fn open_link(link: &Link, entropy: u64) -> Option<Result<Opening<Self>, Problem>> {
        Some(links::open(link, entropy))
    }

    fn write_link(position: &Position<Self>) -> Option<Link> {
        let Position { setup, work, .. } = position;
        let shows_design = position.is_reading() && setup.design.is_asked();
        let design = shows_design.then(|| links::to_design(setup)).flatten();
        Some(design.unwrap_or_else(|| links::to_paint(setup, &work.paint)))
    }

    fn link_to_another(setup: &Setup, choices: &[usize]) -> Option<Link> {
        let is_players = offered_place(&setup.rules).is_none();
        is_players.then(|| links::to_puzzle(&setup.rules, &setup.look, choices[1]))
    }

    fn without_answer(readout: &str) -> &str {
        Setup::without_design(readout)
    }

    fn solve(self, setup: &Setup, _: &Edgework) -> Result<Solution, Problem> {
        match refute(&setup.rules, &setup.pins) {
            Some(reason) => Err(Problem::new(words::refutation(setup, &reason))),
            None => Ok(Solution::default()),
        }
    }

    fn warnings(self, _: &Setup, _: &Edgework) -> Vec<String> {
        Vec::new()
    }

    fn generate(self, choices: &[usize], _: &mut Edgework, random: &mut Random) -> Setup {
        let (_, level) = links::LEVELS[choices[1]];
        Setup::drawn(PUZZLE_RULES[choices[0]], level, random)
    }

    fn generate_for(self, lesson: &Lesson, _: &mut Edgework, random: &mut Random) -> Setup {
        Setup::drawn(lessons::rules(lesson), Difficulty::Easy, random)
    }

    /// Rules that are not on offer are a level of their own.
    fn level(position: &Position<Self>) -> Option<Level> {
        let Setup { rules, pins, .. } = position.setup;
        let grid = offered_place(rules);
        let grade = color_grid::Puzzle::grade(rules, pins) as usize;
        let mut level = Level::chosen(Self::KIND, &[grid.unwrap_or(0), grade]);
        if grid.is_none() {
            level.options[0] = rules.to_string();
        }
        Some(level)
    }

    fn apply(edit: &Edit, setup: &mut Setup, work: &mut Work) {
        edit.apply(setup, work);
    }

    fn scene(position: &Position<Self>) -> Scene {
        match position.stance.mode {
            Mode::Read => Scene::designed(position.setup, &position.setup.standing()),
            Mode::Solve | Mode::Generated => Scene::painted(position.setup, position.work),
        }
    }

    fn thumbnail(scene: &Scene) -> Drawing {
        outline::thumbnail(scene)
    }

    fn inspect(scene: &Scene, spot: Spot) -> Option<Advice> {
        Some(Advice::plain(scene.describe(spot)))
    }

    fn is_solved(position: &Position<Self>, _: &Solution) -> bool {
        Checker::new(&position.setup.rules, &position.work.grid(position.setup)).is_solved()
    }

    fn check(position: &Position<Self>, solution: &Solution) -> Advice {
        advice::verdict(position, solution)
    }

    fn next_step(position: &Position<Self>, solution: &Solution) -> Step<Edit> {
        advice::step(position, solution)
    }

    fn can_explain(position: &Position<Self>, solution: &Solution) -> bool {
        position.stance.mode == Mode::Generated && solution.only(position.setup).is_some()
    }

    fn explain(position: &Position<Self>, solution: &Solution, _: usize) -> Explanation<Scene> {
        advice::explain(position.setup, solution)
    }
}

/// The place of the rules among those that the Grid setting offers.
fn offered_place(rules: &Rules) -> Option<usize> {
    let is_them = |text: &&str| text.parse::<Rules>().is_ok_and(|offered| offered == *rules);
    PUZZLE_RULES.iter().position(is_them)
}

/// None for a session of another puzzle.
pub(crate) fn setup_of(session: &Session) -> Option<&Setup> {
    Some(session.position::<ColorGrid>()?.setup)
}

/// Whether the board shows the design, and not the paint.
pub(crate) fn shows_design(session: &Session) -> bool {
    session.mode() == Mode::Read || session.is_revealed()
}

/// Whether that design is an answer. A sample is none, and nor is one that is being replaced.
pub(crate) fn shows_asked_design(session: &Session) -> bool {
    let was_asked = setup_of(session).is_some_and(|setup| setup.design.is_asked());
    let is_being_replaced = session.mode() == Mode::Read && session.awaits_new_answer();
    shows_design(session) && (was_asked || session.is_revealed()) && !is_being_replaced
}

impl Edit {
    /// Makes this edit a move of its own.
    pub(crate) fn make(self, desk: &mut Desk) {
        Self::make_all(vec![self], desk);
    }

    /// Makes one move of the edits.
    pub(crate) fn make_all(edits: Vec<Self>, desk: &mut Desk) {
        desk.act(|session| session.edit::<ColorGrid>(edits, false));
    }
}
