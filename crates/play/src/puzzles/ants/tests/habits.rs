//! Someone with one habitual fault, for each kind of mistake.

use crate::puzzle::course::Course;
use crate::puzzle::flips::Toggle;
use crate::puzzle::game::AnyGame;
use crate::puzzle::training::Response;
use crate::puzzles::ants::board::{Ants, Edit};
use crate::puzzles::ants::course::TraceCourse;
use crate::puzzles::ants::mistakes::Topic;
use crate::puzzles::ants::scene::exit_spot;
use crate::testing::habit::{Posed, check_habits, choosing, life_changes};
use crate::testing::mark_and_apply;
use crate::workspace::Workspace;
use solver::puzzles::ants::{Cell, Cells, Walker};

fn course(game: &dyn AnyGame) -> TraceCourse {
    let game = game.of::<Ants>();
    TraceCourse::new(
        game.solution().unwrap().traces()[0].clone(),
        game.position().setup.ids(),
    )
}

/// The places that an ant takes in a round, from when it has turned.
fn way(fault: &str, course: &TraceCourse, stage: usize, walker: usize) -> Vec<Walker> {
    let right: Vec<_> = course
        .walk(stage)
        .iter()
        .map(|moment| moment.walkers[walker])
        .collect();
    let turned = |facing| Walker { facing, ..right[0] };
    match fault {
        "turn" if stage > 1 => {
            let ant = turned(right[0].facing.right().right());
            vec![ant, ant.stepped()]
        }
        "step" => vec![right[0], turned(right[0].facing.left()).stepped()],
        "push" => right[..2].to_vec(),
        _ => right,
    }
}

fn flips(fault: &str, course: &TraceCourse, stage: usize) -> Cells {
    match fault {
        _ if course.is_life(stage) => {
            life_changes(fault, course.before(stage).grid, Cell::neighbours)
        }
        "flip" => Cells::default(),
        _ => course.before(stage).grid ^ course.after(stage).grid,
    }
}

/// Works up to the first stage that goes wrong, and begins the next as the rules then have it.
fn play(fault: &str, workspace: &mut Workspace) {
    let course = course(workspace.game());
    for stage in 0..course.stages() {
        let cells = flips(fault, &course, stage);
        let grid = course.before(stage).grid ^ cells;
        let mut walkers = course.after(stage).walkers.clone();
        if course.is_life(stage) {
            mark_and_apply::<Ants, 5>(workspace, cells);
        } else {
            cells
                .iter()
                .for_each(|cell| workspace.edit::<Ants>(vec![Toggle::Flip(cell).into()]));
            for (walker, &id) in course.ids.iter().enumerate() {
                for &place in &way(fault, &course, stage, walker)[1..] {
                    workspace.edit::<Ants>(Edit::walk(id, place));
                    walkers[walker] = place;
                }
            }
        }
        if (grid, &walkers) == (course.after(stage).grid, &course.after(stage).walkers) {
            continue;
        }
        for (&ant, &id) in walkers
            .iter()
            .zip(&course.ids)
            .filter(|_| !course.is_life(stage))
        {
            let Some(cell) = ant.cell() else { return };
            let facing = if grid.contains(cell) {
                ant.facing.right()
            } else {
                ant.facing.left()
            };
            workspace.edit::<Ants>(Edit::walk(id, Walker { facing, ..ant }.stepped()));
        }
        return;
    }
}

fn answer(fault: &str, posed: &Posed) -> Response {
    let course = course(posed.game);
    match serde_json::from_str(posed.topic).unwrap() {
        Topic::Cells(stage) => {
            posed.picking(|spot| flips(fault, &course, stage).contains(Cell::numbered(spot)))
        }
        Topic::Turn(stage, walker) => {
            choosing(way(fault, &course, stage, walker)[0].facing as usize)
        }
        Topic::Step(stage, walker) => {
            let end = way(fault, &course, stage, walker).pop().unwrap();
            posed.picking(|spot| {
                Some(spot) == end.cell().map(Cell::index).or(end.exit().map(exit_spot))
            })
        }
    }
}

#[test]
fn each_habit_is_named_first_and_caught_by_its_questions() {
    check_habits(Ants::KIND, |_| "", play, answer);
}
