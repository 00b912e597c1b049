//! Color Grid's whole strategy, on rules that the fast search alone does not settle.

use cellmate::solver::color_grid::*;
use serde::Deserialize;

#[path = "../../../tests/common/mod.rs"]
mod common;

/// A few seconds, natively.
const BUDGET: u64 = 1_500_000_000;

/// Blue has so few patterns that the fast search does not come upon one.
const RIGID: &str = "32x20 R:h Y B:hvc P:v rows columns blocks=16x4";

#[derive(Deserialize)]
struct HardCase {
    rules: String,
    #[serde(default)]
    read: String,
    truth: String,
}

fn read(rules: &str, pins: &str) -> (Rules, Grid) {
    let rules = rules.parse().unwrap();
    let pins = Grid::parse(&rules, pins).unwrap();
    (rules, pins)
}

/// Any grid has been checked against the rules and the pins.
fn decide(rules: &str, pins: &str) -> Decision {
    let (rules, pins) = read(rules, pins);
    let decision = solve(&rules, &pins, 1).step(BUDGET);
    if let Decision::Found { grid, .. } = &decision {
        assert!(Checker::new(&rules, grid).is_solved(), "{rules}");
        let mut pairs = pins.cells().iter().zip(grid.cells());
        assert!(
            pairs.all(|(pin, color)| pin.is_none() || pin == color),
            "{rules}"
        );
    }
    decision
}

#[test]
fn most_hard_cases_are_decided_and_none_wrongly() {
    let cases = common::cases::<HardCase>("hard-rule-sets");
    // The undecided ones take the whole budget, so they run side by side.
    let decisions: Vec<_> = std::thread::scope(|scope| {
        let start = |case: &HardCase| {
            let (rules, pins) = (case.rules.clone(), case.read.clone());
            scope.spawn(move || decide(&rules, &pins))
        };
        let threads: Vec<_> = cases.iter().map(start).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    let mut undecided = Vec::new();
    for (case, decision) in cases.into_iter().zip(decisions) {
        match decision {
            Decision::Found { .. } => assert_ne!(case.truth, "impossible", "{}", case.rules),
            Decision::Impossible(_) => assert_ne!(case.truth, "possible", "{}", case.rules),
            Decision::Undecided => undecided.push(case.rules),
        }
    }
    assert!(undecided.len() <= 3, "{undecided:?}");
}

#[test]
fn what_the_fast_search_fills_costs_no_more_and_gives_its_grid() {
    for preset in Preset::ALL {
        let (rules, pins) = read(preset.name(), "");
        let mut fast = FastSearch::new(&rules, &pins, 7);
        assert!(fast.step(BUDGET));
        let mut solver = solve(&rules, &pins, 7);
        let grid = fast.grid();
        let method = Method::Fast;
        assert_eq!(solver.step(BUDGET), Decision::Found { grid, method });
        assert_eq!(solver.methods(), [Method::Fast]);
        assert_eq!(solver.fast_search().unwrap().work(), fast.work());
    }
}

#[test]
fn each_kind_of_proof_has_its_case() {
    let proof = |rules| match decide(rules, "") {
        Decision::Impossible(proof) => proof,
        other => panic!("{rules}: {other:?}"),
    };
    assert!(matches!(proof("5x5 R Y rows"), Proof::Counting(_)));
    assert!(
        matches!(proof("120x24 R:hvc Y:v B:vc rows"), Proof::Part(part) if part.size.rows == 2)
    );
    assert!(matches!(
        proof("20x20 R:i Y:vi B:i P:hvi rows columns rings"),
        Proof::Color(_)
    ));
    assert_eq!(proof("16x40 R:c Y:hvc B:hvc P rows columns"), Proof::Search);
}

#[test]
fn a_tile_is_the_last_resort() {
    let tile = |rules| match decide(rules, "") {
        Decision::Found { grid, method } => (method, grid.tile().map(|tile| tile.to_string())),
        other => panic!("{rules}: {other:?}"),
    };
    let crystal = "30x30 R:hvc Y:hvc B:hvc P:hvc G:hvc rows columns";
    assert_eq!(tile(crystal), (Method::Tiles, Some("5x5".into())));
    // A 4x2 tile fills these at once.
    assert_eq!(
        tile("48x44 R:hvi Y:vc B:hv P:hv columns blocks=24x11"),
        (Method::ColorFirst, None)
    );
}

#[test]
fn one_seed_gives_one_decision_however_the_work_is_cut() {
    // The pin brings the restarts in.
    let (rules, mut pins) = read(RIGID, "");
    pins.set(0, rules.color_of('Y'));
    let run = |seed, budget| {
        let mut solver = solve(&rules, &pins, seed);
        while solver.step(budget) == Decision::Undecided {}
        assert!(solver.methods().contains(&Method::Restarts));
        (solver.step(0), solver.work())
    };
    let whole = run(1, u64::MAX);
    assert!(matches!(whole.0, Decision::Found { method, .. } if method != Method::Fast));
    assert_eq!(run(1, 1), whole);
    assert_eq!(run(1, 7_654_321), whole);
    assert_ne!(run(2, u64::MAX).0, whole.0);
}

/// A browser test expects the same row, so that wasm and native code are known to agree.
#[test]
fn a_grid_that_needs_sat_is_the_same_on_every_platform() {
    let Decision::Found { grid, method } = decide(RIGID, "") else {
        panic!("there is a grid");
    };
    assert_eq!(method, Method::ColorFirst);
    assert_eq!(
        &grid.to_text(&RIGID.parse().unwrap())[..20],
        "PBRBRBPBRBRPYPPYRYYY"
    );
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let (rules, pins) = read("8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings", "");
    let mut solver = solve(&rules, &pins, 1);
    assert_eq!(solver.step(1_000_000), Decision::Undecided);
    assert!(matches!(solver.step(BUDGET), Decision::Impossible(_)));
}

#[test]
fn pins_that_clash_are_found_anywhere_in_a_grid_too_large_for_sat() {
    let (rules, empty) = read("96x96 R:hv Y:hv B:hv rows columns blocks=2x3", "");
    let Decision::Found { grid, .. } = solve(&rules, &empty, 1).step(BUDGET) else {
        panic!("there is a grid");
    };
    let mut pins = empty;
    for cell in (0..70 * 96).step_by(19) {
        pins.set(cell, grid.get(cell));
    }
    // The other four cells of this block cannot hold two reds and two blues.
    for column in [87, 89] {
        pins.set(rules.size().cell(89, column), rules.color_of('Y'));
    }
    let decision = solve(&rules, &pins, 1).step(BUDGET);
    assert!(
        matches!(decision, Decision::Impossible(Proof::Part(part)) if part.top > 70),
        "{decision:?}"
    );
}
