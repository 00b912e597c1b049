//! Someone with one habitual fault, for each kind of mistake.

use super::work_out;
use crate::puzzle::board::Request;
use crate::puzzle::flips::Toggle;
use crate::puzzle::training::Response;
use crate::puzzles::draco::board::{Draco, Edit, Pick};
use crate::puzzles::draco::mistakes::Topic;
use crate::puzzles::draco::stage_rules::stages;
use crate::testing::habit::{Posed, check_habits, choosing, life_changes};
use crate::workspace::Workspace;
use crate::workspace::board::perform;
use solver::puzzles::draco::{Cell, Cells, Color, Event, Moment, Solution, bits, row_and_column};

/// The cells that the player flips in a stage that begins rightly.
fn flips(fault: &str, solution: &Solution, moments: &[Moment]) -> Cells {
    let at = |color| solution.puzzle().cell(color);
    let around = |color, is_hit: &dyn Fn(u8, u8) -> bool| {
        let (row, column) = (at(color).row(), at(color).column());
        Cell::all()
            .filter(|cell| is_hit(cell.row().abs_diff(row), cell.column().abs_diff(column)))
            .collect()
    };
    let is_due = |steps| solution.rules.distances.contains(&steps);
    let aim = |moment: &Moment| match (fault, moment.event) {
        (_, Event::CyanLife) => {
            moment.aim
                & life_changes(fault, moment.before, |cell| {
                    solution.plate.voids.neighbours(cell)
                })
        }
        ("cross", Event::CyanFlip) => row_and_column(at(Color::Cyan).moved((1, 1)).unwrap()),
        ("beside", Event::Neighbours(color)) => {
            around(color, &|down, right| down == 1 && right == 1)
        }
        ("across", Event::Neighbours(color)) => around(color, &|down, right| down + right == 1),
        ("opposite", Event::HalfTurn(color)) => Cell::at(at(color).row(), 7 - at(color).column())
            .into_iter()
            .collect(),
        ("distance", Event::Yellow) => {
            around(Color::Yellow, &|down, right| is_due(down.max(right)))
        }
        ("shortcut", Event::Yellow) => around(Color::Yellow, &|down, right| is_due(down + right)),
        _ => moment.aim,
    };
    moments
        .iter()
        .map(aim)
        .fold(Cells::default(), |all, cells| all ^ cells)
        & !solution.plate.fixed
}

fn backwards(solution: &Solution) -> Cells {
    bits(solution.puzzle().numbers().map(u8::reverse_bits))
}

fn transposed(solution: &Solution) -> Cells {
    solution
        .voids()
        .iter()
        .filter_map(|cell| Cell::at(cell.column(), cell.row()))
        .collect()
}

fn play(fault: &str, workspace: &mut Workspace) {
    let solution = workspace.game().of::<Draco>().solution().unwrap().clone();
    if fault == "press" {
        workspace.use_module_controls(true);
        return perform(Request::Strike, workspace);
    }
    let mut edit = |edits| workspace.edit::<Draco>(edits);
    match fault {
        "bits" => {
            return backwards(&solution)
                .iter()
                .for_each(|cell| edit(vec![Toggle::Flip(cell).into()]));
        }
        "void" => {
            return transposed(&solution)
                .iter()
                .for_each(|cell| edit(vec![Edit::Void(cell, true)]));
        }
        "line" => {
            let (is_column, cell) = (!solution.line.is_column, Cell::numbered(0));
            edit(vec![Edit::Line(Pick { is_column, cell })]);
        }
        _ => {}
    }
    for moments in stages(solution.trace()) {
        let cells = flips(fault, &solution, moments);
        work_out(workspace, moments[0].event, cells);
        // The stages after Life go by the plate alone, so they are the same after any slip.
        let is_off = moments[0].before ^ cells != moments[moments.len() - 1].after;
        if is_off && moments[0].event == Event::CyanFlip {
            return;
        }
    }
}

fn answer(fault: &str, posed: &Posed) -> Response {
    let solution = posed.game.of::<Draco>().solution().unwrap();
    let picking = |cells: Cells| posed.picking(|spot| cells.contains(Cell::numbered(spot)));
    match serde_json::from_str(posed.topic).unwrap() {
        Topic::Bits if fault == "bits" => picking(backwards(solution)),
        Topic::Voids if fault == "void" => picking(transposed(solution)),
        Topic::Stage(stage) => picking(flips(
            fault,
            solution,
            stages(solution.trace()).nth(stage).unwrap(),
        )),
        Topic::Line if fault == "line" => Response {
            option: Some(usize::from(!solution.line.is_column)),
            ..picking(solution.line.cells())
        },
        Topic::Press if fault == "press" => choosing(usize::from(
            !solution.grid().contains(Cell::numbered(posed.spot)),
        )),
        topic => panic!("{fault} is asked about {topic:?}"),
    }
}

#[test]
fn each_habit_is_named_first_and_caught_by_its_questions() {
    let query = |fault: &str| {
        if ["bits", "void"].contains(&fault) {
            "&start=plate"
        } else {
            ""
        }
    };
    check_habits(Draco::KIND, query, play, answer);
}
