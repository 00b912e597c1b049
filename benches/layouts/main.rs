//! How many layouts `solve` decides in 10 seconds each, and how long its fills take. It fails if
//! under 93% are decided, the median fill is over 5 ms, or a tenth of them are over 100 ms.
//!
//! `CELLMATE_DRAW` is the seed of the random projects. With `--list` it only prints them, as JSON.

mod projects;

use std::time::{Duration, Instant};

use cellmate::solver::color_grid::{Checker, Decision, Grid, Proof, Rules, solve};
use cellmate::solver::random::seeded;
use serde_json::{Value, json};

#[path = "../../tests/common/mod.rs"]
mod common;

const PROJECTS: usize = 300;
const LIMIT: Duration = Duration::from_secs(10);

fn main() {
    let draw = std::env::var("CELLMATE_DRAW").map_or(1, |seed| seed.parse().unwrap());
    let mut random = seeded(draw);
    let drawn = Vec::from_iter((0..PROJECTS).map(|_| projects::draw(&mut random)));
    if std::env::args().any(|argument| argument == "--list") {
        for (rules, pins) in &drawn {
            println!(
                "{}",
                json!({ "rules": rules.to_string(), "read": pins.to_text(rules) })
            );
        }
        return;
    }
    let recorded = common::cases::<Value>("layouts").into_iter().map(|case| {
        let rules: Rules = case["rules"].as_str().unwrap().parse().unwrap();
        let pins = Grid::empty(&rules);
        (rules, pins)
    });
    report("The recorded cases", &Vec::from_iter(recorded));
    report(&format!("Draw {draw}"), &drawn);
}

fn report(name: &str, projects: &[(Rules, Grid)]) {
    let mut fills = Vec::new();
    let (mut counted, mut searched) = (0, 0);
    for (rules, pins) in projects {
        let start = Instant::now();
        let mut solver = solve(rules, pins, 1);
        while solver.step(1_000_000) == Decision::Undecided && start.elapsed() < LIMIT {}
        match solver.step(0) {
            Decision::Found { grid, .. } => {
                fills.push(start.elapsed());
                assert!(Checker::new(rules, &grid).is_solved() && pins.over(&grid) == grid);
            }
            Decision::Impossible(Proof::Counting(_)) => counted += 1,
            Decision::Impossible(_) => searched += 1,
            Decision::Undecided => println!("Undecided, with {} pins: {rules}", pins.filled()),
        }
    }
    fills.sort();
    let decided = fills.len() + counted + searched;
    println!(
        "{name}: {decided} of {} decided: {} filled, {counted} refuted by counting, {searched} by SAT",
        projects.len(),
        fills.len()
    );
    let at = |percent| fills[fills.len() * percent / 100];
    println!(
        "  fills: median {:.1?}, 90th percentile {:.1?}",
        at(50),
        at(90)
    );
    assert!(100 * decided >= 93 * projects.len());
    assert!(at(50) < Duration::from_millis(5) && at(90) < Duration::from_millis(100));
}
