mod bare;
mod board;
mod by_hand;
mod habits;
mod help;
mod read_back;
mod readout;

use proptest::prelude::*;

use crate::cases::{cases, words};
use crate::puzzle::flips::Toggle;
use crate::puzzles::draco::board::{Draco, Edit};
use crate::testing::mark_and_apply;
use crate::testing::{check_frame, check_recovery, solving};
use crate::workspace::Workspace;
use solver::puzzles::draco::{Cell, Solution};
use solver::puzzles::draco::{Cells, Event};

const PLATE: &str = "132 202 203 128 127 88 116 232 E5 B3 G3";
const BOMB: &str = "G82DR9 ports=11";

fn recorded() -> impl Iterator<Item = Workspace> {
    cases::<serde_json::Value>("draco-plate")
        .into_iter()
        .map(|case| {
            let readout = format!(
                "{} {} {} {}",
                words(&case["numbers"]),
                case["cyan"],
                case["magenta"],
                case["yellow"]
            );
            solving::<Draco>(
                &readout,
                &format!(
                    "{} ports={} seed={}",
                    case["serial"], case["ports"], case["rule_seed"]
                ),
            )
        })
}

fn solution(workspace: &Workspace) -> Solution {
    workspace.game().of::<Draco>().solution().unwrap().clone()
}

fn cell() -> impl Strategy<Value = Cell> {
    prop::sample::select(Cell::all().collect::<Vec<_>>())
}

fn work() -> impl Strategy<Value = Edit> {
    prop_oneof![cell().prop_map(Toggle::Flip), cell().prop_map(Toggle::Mark)].prop_map(Edit::from)
}

#[test]
fn undo_links_and_saves_lose_nothing() {
    check_frame::<Draco>(prop_oneof![
        work(),
        (0..8_usize, any::<Option<u8>>()).prop_map(|(row, number)| Edit::Number(row, number)),
        (0..3_usize, prop::option::of(cell())).prop_map(|(color, cell)| Edit::Place(color, cell)),
    ]);
}

#[test]
fn steps_recover_from_any_work() {
    check_recovery::<Draco>(work());
}

/// Changes some cells one at a time, by marks if it is a Life step.
fn work_out(workspace: &mut Workspace, event: Event, cells: Cells) {
    if event == Event::CyanLife {
        return mark_and_apply::<Draco, 8>(workspace, cells);
    }
    for cell in cells.iter() {
        workspace.edit::<Draco>(vec![Toggle::Flip(cell).into()]);
    }
}
