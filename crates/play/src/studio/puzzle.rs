//! Color Grid as one of the puzzles: its description, and its side of the `Puzzle` trait.

use super::edit::Edit;
use super::scene::Scene;
use super::setup::Setup;
use super::solution::Solution;
use super::work::Work;
use super::{
    advice, film, keyboard, lessons, link_format, mistakes, offered, outline, refutations,
};
use crate::puzzle::board::Drawing;
use crate::puzzle::explanation::Explanation;
use crate::puzzle::film::Film;
use crate::puzzle::game::Game;
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::kind::{Credit, Kind, Setting};
use crate::puzzle::lesson::Lesson;
use crate::puzzle::level::Level;
use crate::puzzle::mode::Mode;
use crate::puzzle::training::Training;
use crate::puzzle::{Position, Puzzle};
use solver::Descriptor;
use solver::color_grid::puzzle;
use solver::color_grid::{Checker, refute};
use solver::edgework::Edgework;
use solver::random::Random;
use solver::text::problem::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ColorGrid;

impl ColorGrid {
    pub const KIND: &Kind = &Kind {
        descriptor: &Descriptor {
            slug: link_format::SLUG,
            name: "Color Grid",
            example: "6x6 R:hv Y:hv B:hv rows columns blocks=2x3 | classic 1:1 | \
                      .....Y ...... ...... ....R. B..... .R..B.",
            needs: &[],
            has_rule_seed: false,
        },
        blurb: "Share the colours out across the grid, and keep matching ones apart.",
        goal: "Paint every empty cell. There's one solution, and no need to guess.",
        credit: Credit {
            author: "Doug Osborne",
            manual: None,
        },
        rules: |_| include_str!("rules.html").into(),
        keys: keyboard::KEYS,
        settings: &[
            Setting {
                name: "Grid",
                options: &offered::NAMES,
            },
            Setting {
                name: "Level",
                options: &["Easy", "Medium", "Hard"],
            },
        ],
        daily: offered::WEEK,
        ladder: lessons::LADDER,
        training: Training::of::<Self>(mistakes::KINDS, &[]),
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
            "width",
            "height",
            "cell-width",
            "cell-height",
            "unit",
            "title",
            "symbols",
        ],
        blank: || Game::blank(Self),
        module: None,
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

    fn solve(self, setup: &Setup, _: &Edgework) -> Result<Solution, Problem> {
        match refute(&setup.rules, &setup.pins) {
            Some(reason) => Err(Problem::new(refutations::sentence(
                &setup.rules,
                &setup.pins,
                &setup.look,
                &reason,
            ))),
            None => Ok(Solution::default()),
        }
    }

    fn generate(self, choices: &[usize], _: &mut Edgework, random: &mut Random) -> Setup {
        let (_, level) = link_format::LEVELS[choices[1]];
        Setup::drawn(offered::RULES[choices[0]], level, random)
    }

    fn generate_for(self, lesson: &Lesson, _: &mut Edgework, random: &mut Random) -> Setup {
        lessons::generate(lesson, random)
    }

    /// Rules that are not on offer are a level of their own.
    fn level(position: &Position<Self>) -> Option<Level> {
        let Setup { rules, pins, .. } = position.setup;
        let grid = offered::place(rules);
        let grade = puzzle::Puzzle::grade(rules, pins) as usize;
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
        match position.options.mode {
            Mode::Read => Scene::designed(position.setup, &position.setup.status()),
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
        advice::verdict(&Self::scene(position), solution.only(position.setup))
    }

    fn next_step(position: &Position<Self>, solution: &Solution) -> Step<Edit> {
        advice::step(&Self::scene(position), solution.only(position.setup))
    }

    /// Any grid but a generated puzzle's comes from the studio's search.
    fn explain(
        position: &Position<Self>,
        solution: &Solution,
        _: usize,
    ) -> Option<Explanation<Scene>> {
        if position.options.mode != Mode::Generated {
            return None;
        }
        let grid = solution.only(position.setup)?;
        Some(advice::explain(position.setup, grid))
    }

    fn film(position: &Position<Self>, solution: &Solution, _: usize) -> Option<Film> {
        Some(film::film(position.setup, solution.only(position.setup)?))
    }
}
