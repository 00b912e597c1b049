//! Every stage against the real module's.

use serde_json::Value;

use super::{Cell, Cells, Edgework, Puzzle, Rules, Solution};
use crate::cases::{cases, words};
use crate::rule_seed::RuleRandom;
use crate::voids::pairs;

fn solve(case: &Value) -> Solution {
    let text = |name: &str| case[name].as_str().unwrap();
    let colored = ["cyan", "magenta", "yellow"].map(|name| text(name).parse().unwrap());
    let edgework = Edgework::new(
        text("serial").parse().unwrap(),
        case["ports"].as_u64().unwrap() as u32,
    );
    let puzzle = Puzzle::new(
        serde_json::from_value(case["numbers"].clone()).unwrap(),
        colored,
    );
    puzzle.solve(edgework.with_rule_seed(case["rule_seed"].as_i64().unwrap() as i32))
}

fn draw(solution: &Solution, white: Cells) -> String {
    let letter = |cell: Cell| match solution
        .puzzle
        .colored
        .iter()
        .position(|&other| other == cell)
    {
        Some(color) => ["C", "M", "Y"][color],
        None if solution.plate.voids.0.contains(cell) => "V",
        None if white.contains(cell) => "w",
        None => "k",
    };
    let letters: Vec<_> = Cell::all().map(letter).collect();
    letters
        .chunks(8)
        .map(<[_]>::concat)
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_rules(rules: Rules, case: &Value) {
    assert_eq!(
        rules.order.map(|color| &color.name()[..1]).concat(),
        case["order"]
    );
    assert_eq!(serde_json::json!(rules.distances), case["distances"]);
}

#[test]
fn every_stage_is_the_modules() {
    let cases = cases::<serde_json::Value>("draco-plate");
    assert_eq!(cases.len(), 600);
    for case in cases {
        let solution = solve(&case);
        assert_rules(solution.rules, &case);
        let voids: Vec<_> = pairs(solution.edgework.serial)
            .map(|pair| pair.cell)
            .collect();
        assert_eq!(serde_json::json!(voids), case["voids"]);
        assert_eq!(draw(&solution, solution.plate.white), words(&case["start"]));
        let stages = solution
            .moments
            .chunk_by(|a, b| a.event.rule() == b.event.rule());
        let stages: Vec<_> = stages
            .map(|rule| draw(&solution, rule.last().unwrap().after))
            .collect();
        assert_eq!(stages, [0, 1, 2].map(|stage| words(&case["stages"][stage])));
        let kind = if solution.line.is_column {
            "column"
        } else {
            "row"
        };
        assert_eq!(format!("{kind} {}", solution.line.index + 1), case["line"]);
        assert_eq!(solution.to_string(), case["answer"]);
        assert_eq!(solution.puzzle.oddities(solution.plate.voids), []);
    }
}

#[test]
fn only_touching_voids_make_the_module_depart() {
    let solutions: Vec<_> = cases::<serde_json::Value>("draco-plate")
        .iter()
        .map(solve)
        .collect();
    assert!(solutions.iter().any(Solution::departs_from_manual));
    for Solution { plate, .. } in solutions
        .iter()
        .filter(|solution| solution.manual.is_some())
    {
        assert!(
            plate
                .voids
                .0
                .iter()
                .any(|void| !(void.neighbours() & plate.voids.0).is_empty())
        );
    }
}

#[test]
fn every_rule_seed_gives_the_modules_draws_and_rules() {
    let cases = cases::<serde_json::Value>("rule-seeds");
    assert_eq!(cases.len(), 60);
    for case in cases {
        let seed = case["seed"].as_i64().unwrap() as i32;
        let mut random = RuleRandom::new(seed);
        for expected in case["first_doubles"].as_array().unwrap() {
            assert!(
                (random.draw() - expected.as_f64().unwrap()).abs() < 1e-15,
                "seed {seed}"
            );
        }
        assert_rules(Rules::seeded(seed), &case);
    }
}
