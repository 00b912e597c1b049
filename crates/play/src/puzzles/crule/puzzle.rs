//! The cRule as a [`Puzzle`], and its [`Kind`].

use super::board::{CRule, Edit, Setup, Work};
use super::input::CRuleInput;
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
use solver::bomb::Serial;
use solver::edgework::Edgework;
use solver::puzzles::crule::readout::{DESCRIPTOR, read, solutions};
use solver::puzzles::crule::{self, Solutions};
use solver::random::Random;
use solver::text::edgework;
use solver::text::problem::Problem;

impl CRule {
    pub(crate) const KIND: &Kind = &Kind {
        descriptor: &DESCRIPTOR,
        blurb: "Red, green and blue each follow a rule. Fill in the rows from ten given cells.",
        goal: "Find the red, the green and the blue rule from the symbols. Then colour the grey \
               cells, so that each cell follows from the two above it.",
        credit: Credit {
            author: "Procyon",
            manual: Some("https://ktane.timwi.de/HTML/The%20cRule.html"),
        },
        rules: |_| include_str!("rules.html").into(),
        keys: keyboard::KEYS,
        settings: &[Setting {
            name: "Solutions",
            options: &["Any number", "Exactly one"],
        }],
        daily: &[],
        ladder: lessons::LADDER,
        training: Training::of::<Self>(mistakes::KINDS, mistakes::DRILLS),
        parameters: &[],
        blank: || Game::blank(Self),
        module: Some(ModuleKind {
            example_bomb: Some("4X8BN2"),
            log: Some(log::FORMAT),
            ..ModuleKind::of::<CRuleInput>()
        }),
    };
}

impl Puzzle for CRule {
    type Setup = Setup;
    type Work = Work;
    type Edit = Edit;
    type Solution = Solutions;
    type Scene = Scene;

    fn kind(self) -> &'static Kind {
        Self::KIND
    }

    fn read(self, text: &str, _: &Setup) -> (Setup, Option<Problem>) {
        read(text)
    }

    fn write(self, setup: &Setup) -> String {
        readout::write(setup)
    }

    fn solve(self, setup: &Setup, edgework: &Edgework) -> Result<Solutions, Problem> {
        Ok(solutions(&setup.puzzle()?, edgework)?)
    }

    fn warnings(self, setup: &Setup, edgework: &Edgework) -> Vec<String> {
        let mut warnings = edgework::warnings(edgework, self.kind().descriptor.needs);
        warnings.extend(words::givens_warning(setup.givens()));
        if let (Ok(puzzle), Some(serial)) = (setup.puzzle(), edgework.serial) {
            warnings.extend(words::rules_warning(&puzzle.solve(serial)));
        }
        warnings
    }

    fn generate(self, choices: &[usize], edgework: &mut Edgework, random: &mut Random) -> Setup {
        let serial = *edgework.serial.get_or_insert_with(|| Serial::draw(random));
        let draw = [crule::Puzzle::draw, crule::Puzzle::draw_unique][choices[0]];
        Setup::from(&draw(serial, random))
    }

    fn generate_for(self, _: &Lesson, edgework: &mut Edgework, random: &mut Random) -> Setup {
        self.generate(&[0], edgework, random)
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

    fn is_solved(position: &Position<Self>, solutions: &Solutions) -> bool {
        let grid = position
            .work
            .grid(position.setup, position.options.on_module);
        grid.is_some_and(|grid| solutions.accepts(&grid))
    }

    fn has_more_help(position: &Position<Self>, solutions: &Solutions) -> bool {
        advice::wrong_entry(position, solutions).is_some()
    }

    fn stages(position: &Position<Self>, solutions: &Solutions) -> Vec<Stage> {
        lessons::stages(position, solutions)
    }

    fn check(position: &Position<Self>, solutions: &Solutions) -> Advice {
        advice::verdict(position, solutions)
    }

    fn next_step(position: &Position<Self>, solutions: &Solutions) -> Step<Edit> {
        advice::step(position, solutions)
    }

    fn explain(
        position: &Position<Self>,
        solutions: &Solutions,
        choice: usize,
    ) -> Option<Explanation<Scene>> {
        Some(answer::explain(position, solutions, choice))
    }

    fn film(position: &Position<Self>, solutions: &Solutions, choice: usize) -> Option<Film> {
        let grid = answer::chosen(position, solutions, choice);
        Some(super::film::film(solutions, grid))
    }
}

impl BombModule for CRule {
    fn parts(self, setup: &Setup) -> Vec<Part<Setup>> {
        parts::of(setup)
    }

    fn own_answer(position: &Position<Self>) -> Result<Answer, String> {
        read_back::of_work(position)
    }

    fn explains_strike(self, setup: &Setup, solutions: &Solutions, pressed: &[Press]) -> bool {
        read_back::explains_strike(setup, solutions, pressed)
    }

    fn after_strike(_: &Position<Self>) -> Vec<Edit> {
        vec![Edit::Grey]
    }
}
