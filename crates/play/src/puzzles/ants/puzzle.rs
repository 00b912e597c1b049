//! Game of Ants as a [`Puzzle`], and its [`Kind`].

use super::assessment::Assessment;
use super::board::{Ants, Board, Edit, Setup, Work};
use super::input::AntsInput;
use super::real_module::RealModule;
use super::scene::Scene;
use super::{
    advice, answer, keyboard, lessons, log, mistakes, parts, picture, read_back, readout, words,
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
use crate::puzzle::read_back::{Part, Press};
use crate::puzzle::training::Training;
use crate::puzzle::{Position, Puzzle};
use solver::edgework::Edgework;
use solver::puzzles::ants::readout::{DESCRIPTOR, problem};
use solver::puzzles::ants::{self, Options, Solution};
use solver::random::Random;
use solver::text::problem::Problem;

impl Ants {
    pub(crate) const KIND: &Kind = &Kind {
        descriptor: &DESCRIPTOR,
        blurb: "One step of Life, then ants walk until one leaves the grid, then Life again.",
        goal: "Take one step of Life, walk the ants until one leaves the grid, and take one \
               more step of Life.",
        credit: Credit {
            author: "Speakingevil",
            manual: Some("https://ktane.timwi.de/HTML/Game%20of%20Ants.html"),
        },
        rules: |_| include_str!("rules.html").into(),
        keys: keyboard::KEYS,
        settings: &[
            Setting {
                name: "Ants",
                options: &["Any", "2", "3", "4", "5"],
            },
            Setting {
                name: "Length",
                options: &["Any", "Short", "Long"],
            },
        ],
        daily: &[],
        ladder: lessons::LADDER,
        training: Training::of::<Self>(mistakes::KINDS, mistakes::DRILLS),
        parameters: &[],
        blank: || Game::blank(Self),
        module: Some(ModuleKind {
            log: Some(log::FORMAT),
            ..ModuleKind::of::<AntsInput>()
        }),
    };
}

impl Puzzle for Ants {
    const READS_HISTORY: bool = true;

    type Setup = Setup;
    type Work = Work;
    type Edit = Edit;
    type Solution = Solution;
    type Scene = Scene;

    fn kind(self) -> &'static Kind {
        Self::KIND
    }

    fn read(self, text: &str, previous: &Setup) -> (Setup, Option<Problem>) {
        readout::read(text, previous)
    }

    fn write(self, setup: &Setup) -> String {
        readout::write(setup)
    }

    fn solve(self, setup: &Setup, _: &Edgework) -> Result<Solution, Problem> {
        setup.solve().map_err(problem)
    }

    fn warnings(self, setup: &Setup, _: &Edgework) -> Vec<String> {
        let Ok(puzzle) = setup.puzzle() else {
            return Vec::new();
        };
        puzzle.oddities().into_iter().map(words::warning).collect()
    }

    fn generate(self, choices: &[usize], _: &mut Edgework, random: &mut Random) -> Setup {
        // The options are any number, and then 2 to 5.
        let ants = (choices[0] > 0).then_some(choices[0] + 1);
        // The module's median puzzle takes 4 rounds.
        let rounds = [None, Some(1..=3), Some(8..=20)][choices[1]].clone();
        Setup::from(&ants::Puzzle::draw_with(&Options { ants, rounds }, random))
    }

    fn generate_for(self, lesson: &Lesson, _: &mut Edgework, random: &mut Random) -> Setup {
        lessons::generate(lesson, random)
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
        let entry = Board::new(position.setup, position.work).answer();
        solution.answers().contains(&entry)
    }

    fn stages(position: &Position<Self>, solution: &Solution) -> Vec<Stage> {
        let found = Assessment::new(position, solution);
        let board = found.scratch.marks.is_empty().then_some(&found.board);
        found.review.stages(&found.course, board)
    }

    fn check(position: &Position<Self>, solution: &Solution) -> Advice {
        advice::verdict(&Assessment::new(position, solution))
    }

    fn next_step(position: &Position<Self>, solution: &Solution) -> Step<Edit> {
        advice::step(&Assessment::new(position, solution))
    }

    fn explain(
        position: &Position<Self>,
        solution: &Solution,
        _: usize,
    ) -> Option<Explanation<Scene>> {
        Some(answer::explain(position, solution))
    }

    fn film(position: &Position<Self>, solution: &Solution, choice: usize) -> Option<Film> {
        let moments = solution.traces()[choice].moments();
        Some(super::film::film(moments, &position.setup.ids()))
    }
}

impl BombModule for Ants {
    fn parts(self, setup: &Setup) -> Vec<Part<Setup>> {
        parts::of(setup)
    }

    fn own_answer(position: &Position<Self>) -> Result<Answer, String> {
        read_back::of_work(position)
    }

    fn explains_strike(self, setup: &Setup, solution: &Solution, pressed: &[Press]) -> bool {
        let module = RealModule::after(setup, pressed);
        let mut answers = solution.answers().iter();
        answers.any(|answer| !module.has_refused(answer))
    }
}
