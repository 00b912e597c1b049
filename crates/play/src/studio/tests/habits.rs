//! Someone with one habitual fault, for each kind of mistake.

use crate::puzzle::training::Response;
use crate::studio::ColorGrid;
use crate::studio::edit::Edit;
use crate::testing::habit::{Posed, check_habits};
use crate::workspace::Workspace;
use solver::color_grid::puzzle::deductions;
use solver::color_grid::{Ban, Checker, Color, Grid, Rules, Violation};

/// Whether the player sees anything against a colour in an empty cell.
fn objects(fault: &str, rules: &Rules, grid: &Grid, cell: usize, color: Color) -> bool {
    let mut grid = grid.clone();
    grid.set(cell, Some(color));
    let is_seen = |violation: &Violation| match violation {
        Violation::BrokenBan {
            ban: Ban::Corner, ..
        } => fault != "corner",
        Violation::BrokenBan { .. } => fault != "edge",
        _ => fault != "share",
    };
    Checker::new(rules, &grid).violations().iter().any(is_seen)
}

/// Paints rightly for as long as the fault offers no other colour.
fn play(fault: &str, workspace: &mut Workspace) {
    let setup = workspace.position::<ColorGrid>().setup.clone();
    let (rules, mut grid) = (&setup.rules, setup.pins.clone());
    let mut chain = deductions(rules, &grid);
    // A guesser does not look for the cell that is forced.
    if fault == "guess" {
        chain.reverse();
    }
    for forced in chain.into_iter().map(|deduction| deduction.forced) {
        let seems_open = |&color: &Color| !objects(fault, rules, &grid, forced.cell, color);
        let color = rules.colors().find(seems_open).unwrap();
        workspace.edit::<ColorGrid>(vec![Edit::paint(forced.cell, rules.letter(color))]);
        if color != forced.color {
            return;
        }
        grid.set(forced.cell, Some(color));
    }
}

fn answer(fault: &str, posed: &Posed) -> Response {
    let rules = &posed.game.of::<ColorGrid>().position().setup.rules;
    let topic: serde_json::Value = serde_json::from_str(posed.topic).unwrap();
    let grid = Grid::parse(rules, topic["grid"].as_str().unwrap()).unwrap();
    let color = topic["color"]
        .as_str()
        .and_then(|letter| rules.color_of(letter.parse().ok()?));
    // To a guesser, every cell seems ready to be painted.
    posed.picking(|cell| color.is_none_or(|color| objects(fault, rules, &grid, cell, color)))
}

#[test]
fn each_habit_is_named_first_and_caught_by_its_questions() {
    let query = |fault: &str| match fault {
        "corner" => "&rules=8x8 R:c Y:c B:c P:c rows columns blocks=4x4",
        _ => "",
    };
    check_habits(ColorGrid::KIND, query, play, answer);
}
