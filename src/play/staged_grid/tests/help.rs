use super::{kinds, some_of_each, way};
use crate::play::game::Command;
use crate::play::help::{Help, Tone};
use crate::play::staged_grid::{Edit, StagedGrid};
use crate::play::testing::{ask, solving_kind, step_to_the_end};

#[test]
fn steps_solve_recorded_puzzles_and_the_work_says_so() {
    for case in some_of_each(25) {
        let mut session = case.session();
        assert!(!session.is_worked_out());
        let steps = step_to_the_end(&mut session);
        assert_eq!(session.is_worked_out(), steps > 0, "{}", case.rest);
    }
}

#[test]
fn no_cell_changes_while_a_life_step_is_being_reasoned_about() {
    for case in some_of_each(10) {
        let mut session = case.session();
        let way = way(&session);
        while !session.game().is_solved() {
            let before = session.position::<StagedGrid>().unwrap().scratch().grid;
            if ask(&mut session, Help::Step).contains("white neighbour") {
                assert_eq!(before, way.grids[way.grids.len() - 2]);
                assert_eq!(
                    session.position::<StagedGrid>().unwrap().scratch().grid,
                    before
                );
            }
        }
    }
}

#[test]
fn a_wrong_table_is_named_even_if_the_grid_is_right() {
    for kind in kinds() {
        let mut session = solving_kind(kind, kind.example, kind.example_bomb.unwrap_or(""));
        let Some(entry) = way(&session).working.entry(0) else {
            continue;
        };
        step_to_the_end(&mut session);
        session.edit::<StagedGrid>(vec![Edit::Note(0, Some(1 - entry.option))], false);
        assert!(ask(&mut session, Help::Check).contains("in the table"));
        assert_eq!(session.advice().unwrap().tone, Tone::Mistake);
        session.help(Help::Step);
        assert!(ask(&mut session, Help::Check).starts_with("Everything is right"));
    }
}

#[test]
fn each_stage_that_was_reached_can_be_gone_back_to() {
    for kind in kinds() {
        let mut session = solving_kind(kind, kind.example, kind.example_bomb.unwrap_or(""));
        assert!(
            session.milestones()[1..]
                .iter()
                .all(|later| later.start.is_none())
        );
        step_to_the_end(&mut session);
        for (place, milestone) in session.milestones().to_vec().into_iter().enumerate() {
            session.run(Command::GoBack(milestone.start.unwrap()));
            assert!(session.milestones()[place].is_present, "{}", milestone.name);
            session.run(Command::Undo);
            assert!(session.game().is_solved());
        }
    }
}
