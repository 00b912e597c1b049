//! Draco Plate as a [`Puzzle`], and its [`Kind`].

use rand::RngExt;

use super::board::{Draco, Edit, Setup, Work};
use super::input::DracoInput;
use super::scene::Scene;
use super::{
    advice, answer, keyboard, lessons, log, mistakes, parts, picture, read_back, readout, solving,
    words,
};
use crate::puzzle::board::Drawing;
use crate::puzzle::bomb_module::{BombModule, ModuleKind};
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::{Answer, Explanation};
use crate::puzzle::film::Film;
use crate::puzzle::game::Game;
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::kind::{Credit, Kind, Setting};
use crate::puzzle::lesson::Lesson;
use crate::puzzle::level::Level;
use crate::puzzle::read_back::{Part, Press};
use crate::puzzle::training::Training;
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::puzzles::draco::readout::DESCRIPTOR;
use solver::puzzles::draco::{self, Solution};
use solver::random::Random;
use solver::text::edgework;
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::voids::Voids;

impl Draco {
    pub const KIND: &Kind = &Kind {
        descriptor: &DESCRIPTOR,
        blurb: "Eight numbers make a grid with voids in it. Three coloured cells flip it, \
                each by its own rule.",
        goal: "Flip the grid by the rules of Cyan, Magenta and Yellow. One row or column of it is \
               the answer.",
        credit: Credit {
            author: "thunder725",
            manual: Some("https://ktane.timwi.de/HTML/Draco%20Plate.html"),
        },
        rules: words::rules_panel,
        keys: keyboard::KEYS,
        settings: &[
            Setting {
                name: "Rules",
                options: &["As usual", "Random seed"],
            },
            Setting {
                name: "Start from",
                options: &["The grid", "The plate alone"],
            },
        ],
        daily: &[],
        ladder: lessons::LADDER,
        training: Training::of::<Self>(mistakes::KINDS, mistakes::DRILLS),
        parameters: &["start"],
        blank: || Game::blank(Self),
        module: Some(ModuleKind {
            example_bomb: Some("SK8QR4 ports=17"),
            has_submit: false,
            buttons: &[words::area(false), words::area(true)],
            log: Some(log::FORMAT),
            ..ModuleKind::of::<DracoInput>()
        }),
    };
}

impl Puzzle for Draco {
    const READS_HISTORY: bool = true;

    type Setup = Setup;
    type Work = Work;
    type Edit = Edit;
    type Solution = Solution;
    type Scene = Scene;

    fn kind(self) -> &'static Kind {
        Self::KIND
    }

    fn read(self, text: &str, _: &Setup) -> (Setup, Option<Problem>) {
        readout::read(text)
    }

    fn write(self, setup: &Setup) -> String {
        readout::write(setup)
    }

    fn solve(self, setup: &Setup, edgework: &Edgework) -> Result<Solution, Problem> {
        solving::solve(setup, edgework)
    }

    fn warnings(self, setup: &Setup, edgework: &Edgework) -> Vec<String> {
        let mut warnings = edgework::warnings(edgework, self.kind().descriptor.needs);
        if let Ok(puzzle) = setup.puzzle() {
            let voids = edgework.serial.map(Voids::of).unwrap_or_default();
            for oddity in puzzle.oddities(voids) {
                warnings.push(words::warning(oddity, &puzzle, edgework));
            }
        }
        warnings
    }

    fn generate(self, choices: &[usize], edgework: &mut Edgework, random: &mut Random) -> Setup {
        let has_random_seed = choices[0] == 1;
        let is_bare = choices[1] == 1;
        let mut needed = draco::Edgework::draw(edgework, random);
        if has_random_seed {
            let seed = random.random_range(2..10_000_u32) as i32;
            edgework.rule_seed = Some(seed);
            needed = needed.with_rule_seed(seed);
        }
        let puzzle = draco::Puzzle::draw(needed, random);
        Setup {
            numbers: puzzle.numbers().map(Some),
            colored: puzzle.colored.map(Some),
            is_bare,
        }
    }

    fn generate_for(self, lesson: &Lesson, edgework: &mut Edgework, random: &mut Random) -> Setup {
        let choices = Level::chosen(Self::KIND, lesson.choices).choices(Self::KIND);
        self.generate(&choices, edgework, random)
    }

    fn level(position: &Position<Self>) -> Option<Level> {
        let has_seed = position.edgework.unusual_seed().is_some();
        Some(Level::chosen(
            Self::KIND,
            &[has_seed.into(), position.setup.is_bare.into()],
        ))
    }

    fn apply(edit: &Edit, setup: &mut Setup, work: &mut Work) {
        edit.apply(setup, work);
    }

    fn scene(position: &Position<Self>) -> Scene {
        Scene::of(position)
    }

    fn thumbnail(scene: &Scene) -> Drawing {
        picture::thumbnail(scene)
    }

    fn inspect(scene: &Scene, spot: Spot) -> Option<Advice> {
        scene.inspect(spot)
    }

    fn is_solved(position: &Position<Self>, solution: &Solution) -> bool {
        solving::is_solved(position, solution)
    }

    fn has_more_help(position: &Position<Self>, _: &Solution) -> bool {
        !position.options.on_module
    }

    fn stages(position: &Position<Self>, solution: &Solution) -> Vec<Stage> {
        advice::stages(position, solution)
    }

    fn check(position: &Position<Self>, solution: &Solution) -> Advice {
        advice::verdict(position, solution)
    }

    fn next_step(position: &Position<Self>, solution: &Solution) -> Step<Edit> {
        advice::step(position, solution)
    }

    fn explain(
        position: &Position<Self>,
        solution: &Solution,
        _: usize,
    ) -> Option<Explanation<Scene>> {
        Some(answer::explain(position, solution))
    }

    fn film(_: &Position<Self>, solution: &Solution, _: usize) -> Option<Film> {
        Some(super::film::film(solution))
    }
}

impl BombModule for Draco {
    fn extend_link(setup: &Setup, link: Link) -> Link {
        link.with("start", setup.is_bare.then_some("plate"))
    }

    fn read_link(setup: &mut Setup, link: &Link) {
        setup.is_bare = link
            .get("start")
            .is_some_and(|start| start.eq_ignore_ascii_case("plate"));
    }

    fn parts(self, setup: &Setup) -> Vec<Part<Setup>> {
        parts::of(setup)
    }

    fn own_answer(position: &Position<Self>) -> Result<Answer, String> {
        read_back::of_work(position)
    }

    fn explains_strike(self, _: &Setup, solution: &Solution, pressed: &[Press]) -> bool {
        read_back::explains_strike(solution, pressed)
    }
}
