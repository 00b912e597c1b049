//! What every module on the adapter must do. Each is taken from the list of puzzles.

mod board;
mod help;
pub(crate) mod logs;
mod read_back;
pub(crate) mod slips;

use super::{StagedGrid, StagedSolution};
use crate::app::session::Session;
use crate::cases::cases;
use crate::puzzle::kind::Kind;
use crate::puzzles::modules;
use crate::testing::solving_kind;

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

    pub(crate) fn session(&self) -> Session {
        solving_kind(self.kind, &self.read, &self.bomb)
    }

    pub(crate) fn has_tag(&self, tag: &str) -> bool {
        self.rest["tags"].as_array().unwrap().contains(&tag.into())
    }
}

fn kinds() -> Vec<&'static Kind> {
    let is_staged = |kind: &&'static Kind| Session::blank(kind).game_of::<StagedGrid>().is_some();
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

pub(crate) fn solution(session: &Session) -> StagedSolution {
    session
        .game_of::<StagedGrid>()
        .unwrap()
        .solution()
        .unwrap()
        .clone()
}

#[test]
fn every_recorded_case_has_the_modules_answer() {
    let mut checked = 0;
    for case in some_of_each(usize::MAX) {
        let session = case.session();
        assert_eq!(session.game().readout().as_ref(), Some(&case.read));
        assert_eq!(
            session.game().warnings(),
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

#[test]
fn the_timeline_ends_on_the_answer() {
    for case in some_of_each(20) {
        let session = case.session();
        let frames = &session
            .game_of::<StagedGrid>()
            .unwrap()
            .explanation()
            .unwrap()
            .frames;
        assert_eq!(frames[0].scene.grid, solution(&session).start());
        assert_eq!(
            frames.last().unwrap().scene.grid,
            solution(&session).answer()
        );
    }
}
