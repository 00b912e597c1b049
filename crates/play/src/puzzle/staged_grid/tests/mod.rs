//! What every module on the adapter must do. Each is taken from the list of puzzles.

mod board;
mod habits;
mod help;
pub(crate) mod logs;
mod read_back;
pub(crate) mod slips;

use std::any::Any;

use super::{StagedGrid, StagedSolution};
use crate::app::puzzle_list::modules;
use crate::cases::cases;
use crate::puzzle::game::Game;
use crate::puzzle::kind::Kind;
use crate::testing::solving_kind;
use crate::workspace::Workspace;

/// A puzzle that was recorded from a module's script.
pub(crate) struct Case {
    pub(crate) kind: &'static Kind,
    pub(crate) read: String,
    pub(crate) bomb: String,
    pub(crate) answer: String,
    pub(crate) rest: serde_json::Value,
}

impl Case {
    fn of(kind: &'static Kind, case: serde_json::Value) -> Self {
        let [read, bomb, answer] =
            ["read", "bomb", "answer"].map(|name| case[name].as_str().unwrap().to_owned());
        Self {
            kind,
            read,
            bomb,
            answer,
            rest: case,
        }
    }

    pub(crate) fn workspace(&self) -> Workspace {
        solving_kind(self.kind, &self.read, &self.bomb)
    }

    pub(crate) fn has_tag(&self, tag: &str) -> bool {
        self.rest["tags"].as_array().unwrap().contains(&tag.into())
    }
}

fn kinds() -> Vec<&'static Kind> {
    let is_staged = |kind: &&'static Kind| (&*(kind.blank)() as &dyn Any).is::<Game<StagedGrid>>();
    modules().into_iter().filter(is_staged).collect()
}

pub(crate) fn recorded(kind: &'static Kind) -> impl Iterator<Item = Case> {
    cases::<serde_json::Value>(kind.slug())
        .into_iter()
        .map(move |case| Case::of(kind, case))
}

/// The first cases of each module.
fn some_of_each(number: usize) -> impl Iterator<Item = Case> {
    kinds()
        .into_iter()
        .flat_map(move |kind| recorded(kind).take(number))
}

pub(crate) fn solution(workspace: &Workspace) -> StagedSolution {
    workspace
        .game()
        .of::<StagedGrid>()
        .solution()
        .unwrap()
        .clone()
}

#[test]
fn every_recorded_case_has_the_modules_answer() {
    let mut checked = 0;
    for case in some_of_each(usize::MAX) {
        let workspace = case.workspace();
        assert_eq!(workspace.game().readout().as_ref(), Some(&case.read));
        assert_eq!(
            workspace.game().warnings(),
            Vec::<String>::new(),
            "{}",
            case.rest
        );
        assert_eq!(
            solver::answer(&case.read, &case.bomb).as_ref(),
            Ok(&case.answer),
            "{}",
            case.rest
        );
        checked += 1;
    }
    assert_eq!(checked, 500 * kinds().len());
}
