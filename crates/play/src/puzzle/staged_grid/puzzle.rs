//! A module's grid as a whole puzzle.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::input::GridInput;
use super::position::StagedGrid;
use super::scene::Scene;
use super::solution::StagedSolution;
use super::work::{Edit, Work};
use super::{advice, answer, lessons, parts, picture, read_back, readout};
use crate::puzzle::board::Drawing;
use crate::puzzle::bomb_module::{BombModule, ModuleKind};
use crate::puzzle::course::Stage;
use crate::puzzle::explanation::{Answer, Explanation};
use crate::puzzle::film::Film;
use crate::puzzle::game::AnyGame;
use crate::puzzle::help::{Advice, Spot, Step};
use crate::puzzle::kind::{Credit, Kind};
use crate::puzzle::lesson::{Lesson, USUAL_LADDER};
use crate::puzzle::read_back::{Part, Press};
use crate::puzzle::training::Training;
use crate::puzzle::{Position, Puzzle};
use solver::Descriptor;
use solver::edgework::{Edgework, Piece};
use solver::random::{Random, seeded};
use solver::text::edgework;
use solver::text::grid::Setup;
use solver::text::problem::Problem;

/// Such a module, but for its log and its example's bomb.
pub(crate) const MODULE_KIND: ModuleKind = ModuleKind::of::<GridInput>();

/// What is the same for every such module, for each to write its own facts over.
pub(crate) const fn kind(descriptor: &'static Descriptor, blank: fn() -> Box<dyn AnyGame>) -> Kind {
    Kind {
        descriptor,
        blurb: "",
        goal: "",
        credit: Credit {
            author: "",
            manual: None,
        },
        rules: |_| String::new(),
        keys: &[],
        settings: &[],
        daily: &[],
        ladder: USUAL_LADDER,
        training: Training::of::<StagedGrid>(&[], &[]),
        parameters: &[],
        blank,
        module: Some(MODULE_KIND),
    }
}

impl Puzzle for StagedGrid {
    const READS_HISTORY: bool = true;

    type Setup = Setup;
    type Work = Work;
    type Edit = Edit;
    type Solution = StagedSolution;
    type Scene = Scene;

    fn kind(self) -> &'static Kind {
        &self.0.kind
    }

    fn read(self, text: &str, _: &Setup) -> (Setup, Option<Problem>) {
        self.0.format.read(text)
    }

    fn write(self, setup: &Setup) -> String {
        readout::write(self.0.format, setup)
    }

    fn missing(self, setup: &Setup, edgework: &Edgework) -> Vec<Piece> {
        match (self.0.solve)(setup, edgework) {
            Ok(_) => Vec::new(),
            Err(missing) => missing.0,
        }
    }

    fn solve(self, setup: &Setup, edgework: &Edgework) -> Result<StagedSolution, Problem> {
        Ok(self.0.solution(setup, edgework)?)
    }

    fn warnings(self, setup: &Setup, edgework: &Edgework) -> Vec<String> {
        let mut warnings = (self.0.warnings)(setup, edgework);
        warnings.extend(edgework::warnings(edgework, self.kind().descriptor.needs));
        warnings
    }

    fn generate(self, _: &[usize], edgework: &mut Edgework, random: &mut Random) -> Setup {
        (self.0.generate)(edgework, random)
    }

    fn generate_for(self, lesson: &Lesson, edgework: &mut Edgework, random: &mut Random) -> Setup {
        lessons::generate(self, lesson, edgework, random)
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

    fn is_solved(position: &Position<Self>, solution: &StagedSolution) -> bool {
        let is_passed = position.options.on_module
            && solution.rules.passes_untouched()
            && position.work.is_untouched();
        is_passed || position.scratch().grid == solution.answer()
    }

    fn has_more_help(position: &Position<Self>, solution: &StagedSolution) -> bool {
        advice::wrong_entry(position, solution).is_some()
    }

    fn stages(position: &Position<Self>, solution: &StagedSolution) -> Vec<Stage> {
        advice::stages(position, solution)
    }

    fn check(position: &Position<Self>, solution: &StagedSolution) -> Advice {
        advice::verdict(position, solution)
    }

    fn next_step(position: &Position<Self>, solution: &StagedSolution) -> Step<Edit> {
        advice::step(position, solution)
    }

    fn explain(
        position: &Position<Self>,
        solution: &StagedSolution,
        _: usize,
    ) -> Option<Explanation<Scene>> {
        Some(answer::explain(position, solution))
    }

    fn film(position: &Position<Self>, solution: &StagedSolution, _: usize) -> Option<Film> {
        (position.module().film)(position.setup, position.edgework, solution)
    }
}

impl BombModule for StagedGrid {
    fn parts(self, setup: &Setup) -> Vec<Part<Setup>> {
        parts::of(self.0, setup)
    }

    fn own_answer(position: &Position<Self>) -> Result<Answer, String> {
        read_back::of_work(position)
    }

    fn explains_strike(self, _: &Setup, solution: &StagedSolution, pressed: &[Press]) -> bool {
        !read_back::RealModule::after(self.0, solution.start(), pressed).has_just_refused(solution)
    }

    fn after_strike(position: &Position<Self>) -> Vec<Edit> {
        let mut edits = vec![Edit::Wipe];
        if position.puzzle.kind().is_new_after_strike() {
            // There is no entropy at hand here, so the wrong entry seeds the new puzzle.
            let mut hasher = FnvHasher::default();
            hasher.write(&serde_json::to_vec(&(position.setup, position.work)).unwrap_or_default());
            let mut edgework = position.edgework.clone();
            let new = position
                .puzzle
                .generate(&[], &mut edgework, &mut seeded(hasher.finish()));
            edits.extend(
                (0..)
                    .zip(new.cells)
                    .map(|(cell, face)| Edit::Give(cell, face)),
            );
            edits.extend(new.number.map(Edit::Number));
            edits.extend((0..position.module().entries()).map(|entry| Edit::Note(entry, None)));
        }
        edits
    }
}
