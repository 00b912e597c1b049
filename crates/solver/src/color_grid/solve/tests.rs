//! Each method on its own against brute force. In `solve` the quickest would hide the rest.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::backtracking::Backtracking;
use super::color_first::ColorFirst;
use super::restarts::Restarts;
use super::task::{Searcher, Task};
use super::trials::Trials;
use super::{Decision, Method, frames, solve};
use crate::color_grid::sat::{Frame, SatSearch};
use crate::color_grid::{Checker, Grid, Outcome, Part, Rules, Size, refute};
use crate::random::{Random, seeded};

const SHAPES: [(usize, usize, usize); 14] = [
    (1, 6, 3),
    (5, 1, 5),
    (2, 3, 6),
    (6, 2, 2),
    (2, 4, 2),
    (4, 4, 2),
    (3, 4, 2),
    (3, 3, 3),
    (2, 6, 3),
    (3, 6, 3),
    (2, 4, 4),
    (3, 4, 4),
    (4, 3, 4),
    (4, 4, 4),
];
const BANS: [&str; 12] = [
    "", "", "h", "v", "c", "i", "hv", "hi", "vc", "hvc", "hvc", "hvi",
];

/// Counting cannot refute them, so only a search can tell.
fn tiny_case(random: &mut Random) -> (Rules, Grid) {
    loop {
        let (rows, columns, colors) = SHAPES[random.random_range(0..SHAPES.len())];
        let mut text = format!("{rows}x{columns}");
        for letter in "ABCDEF".chars().take(colors) {
            text += &format!(" {letter}:{}", BANS[random.random_range(0..BANS.len())]);
        }
        let mut quotas = vec![0; colors];
        for _ in 0..rows * columns {
            quotas[random.random_range(0..colors)] += 1;
        }
        let quotas: Vec<String> = quotas.iter().map(u8::to_string).collect();
        let whole = format!("blocks={rows}x{columns}");
        let unequal = format!("{whole}:{}", quotas.join(","));
        for set in [
            "rows",
            "columns",
            "rings",
            "blocks=2x2",
            "blocks=3x2",
            &whole,
            &unequal,
        ] {
            if random.random_ratio(1, 3) {
                text += &format!(" {set}");
            }
        }
        let Ok(rules) = text.parse::<Rules>() else {
            continue;
        };
        let mut pins = Grid::empty(&rules);
        for _ in 0..random.random_range(0..4) {
            pins.set(
                random.random_range(0..rows * columns),
                rules.colors().choose(random),
            );
        }
        if refute(&rules, &pins).is_none() {
            return (rules, pins);
        }
    }
}

/// Whether some way of filling the empty cells passes the checker and the test.
fn brute_force(rules: &Rules, grid: &mut Grid, test: &dyn Fn(&Grid) -> bool) -> bool {
    if !Checker::new(rules, grid).violations().is_empty() {
        return false;
    }
    let Some(cell) = grid.cells().iter().position(Option::is_none) else {
        return test(grid);
    };
    let is_found = rules.colors().any(|color| {
        grid.set(cell, Some(color));
        brute_force(rules, grid, test)
    });
    grid.set(cell, None);
    is_found
}

/// Runs the check on each case with whether it has a grid. Both kinds must be common.
fn on_tiny_cases(mut check: impl FnMut(&Rules, &Grid, bool)) {
    let mut random = seeded(1);
    let mut possible = 0;
    for _ in 0..600 {
        let (rules, pins) = tiny_case(&mut random);
        let has_grid = brute_force(&rules, &mut pins.clone(), &|_| true);
        check(&rules, &pins, has_grid);
        possible += usize::from(has_grid);
    }
    assert!((100..500).contains(&possible), "{possible}");
}

/// Whether it decided.
fn assert_right(decision: &Decision, rules: &Rules, pins: &Grid, has_grid: bool) -> bool {
    let case = format!("{rules} | {}", pins.to_text(rules));
    match decision {
        Decision::Undecided => return false,
        Decision::Impossible(proof) => assert!(!has_grid, "{case}: {proof:?}"),
        Decision::Found { grid, .. } => {
            assert!(Checker::new(rules, grid).is_solved(), "{case}");
            assert_eq!(pins.over(grid), *grid, "{case}");
        }
    }
    true
}

fn run_alone(searcher: &mut dyn Searcher, rules: &Rules, pins: &Grid) -> Decision {
    let mut task = Task {
        rules: rules.clone(),
        pins: pins.clone(),
        random: seeded(1),
        work: 0,
    };
    let turns = std::iter::from_fn(|| searcher.turn(&mut task));
    turns
        .take(40)
        .find(|decision| *decision != Decision::Undecided)
        .unwrap_or(Decision::Undecided)
}

#[test]
fn solve_decides_every_tiny_case_as_brute_force_does() {
    on_tiny_cases(|rules, pins, has_grid| {
        // Without the head start, which would only make this slow.
        let decision = solve(rules, pins, 1).without_head_start().step(100_000_000);
        assert!(assert_right(&decision, rules, pins, has_grid), "{rules}");
    });
}

#[test]
fn no_method_contradicts_brute_force_and_the_complete_ones_always_decide() {
    let mut decided = [0; 6];
    on_tiny_cases(|rules, pins, has_grid| {
        let searchers: [&mut dyn Searcher; 6] = [
            &mut Trials::whole(),
            &mut Backtracking::default(),
            &mut Trials::parts(rules, pins),
            &mut Trials::tiles(rules),
            &mut ColorFirst::new(rules),
            &mut Restarts::default(),
        ];
        for (searcher, decided) in searchers.into_iter().zip(&mut decided) {
            let decision = run_alone(searcher, rules, pins);
            *decided += usize::from(assert_right(&decision, rules, pins, has_grid));
        }
    });
    assert_eq!(decided[..2], [600, 600]);
    assert!(decided.iter().all(|&count| count > 50), "{decided:?}");
}

fn by_sat(rules: &Rules, pins: &Grid, frame: Frame) -> Outcome {
    SatSearch::new(rules, pins, frame, 1, 100_000)
        .unwrap()
        .step(100_000_000)
}

#[test]
fn a_part_or_a_color_is_never_refuted_where_there_is_a_grid() {
    let mut random = seeded(2);
    let mut refuted = 0;
    on_tiny_cases(|rules, pins, has_grid| {
        let Size { rows, columns } = rules.size();
        let (top, left) = (
            random.random_range(0..rows),
            random.random_range(0..columns),
        );
        let size = Size {
            rows: random.random_range(1..=rows - top),
            columns: random.random_range(1..=columns - left),
        };
        let part = Frame::Part(Part { top, left, size });
        for frame in rules.colors().map(Frame::Color).chain([part]) {
            let is_refuted = by_sat(rules, pins, frame) == Outcome::Exhausted;
            assert!(!(is_refuted && has_grid), "{rules} in {frame:?}");
            refuted += usize::from(is_refuted);
        }
    });
    assert!(refuted > 50, "{refuted}");
}

#[test]
fn a_tile_is_found_exactly_when_some_grid_repeats_it() {
    on_tiny_cases(|rules, pins, _| {
        let Size { rows, columns } = rules.size();
        let tile = Size {
            rows: rows / (2 - rows % 2),
            columns: columns / (2 - columns % 2),
        };
        let repeats = |grid: &Grid| {
            let least = grid.tile().unwrap_or(grid.size());
            tile.rows.is_multiple_of(least.rows) && tile.columns.is_multiple_of(least.columns)
        };
        match by_sat(rules, pins, Frame::Tile(tile)) {
            Outcome::Found(grid) => {
                assert!(repeats(&grid) && Checker::new(rules, &grid).is_solved())
            }
            _ => assert!(!brute_force(rules, &mut pins.clone(), &repeats), "{rules}"),
        }
    });
}

#[test]
fn sat_drops_out_where_the_formula_would_be_too_large() {
    let tries_sat = |size: &str| {
        let rules = format!("{size} R:c Y:c B:c rows columns blocks=3x3")
            .parse()
            .unwrap();
        let mut solver = solve(&rules, &Grid::empty(&rules), 1).without_head_start();
        assert_eq!(solver.step(30_000_000), Decision::Undecided);
        solver.methods().contains(&Method::Sat)
    };
    assert!(tries_sat("69x69"));
    assert!(!tries_sat("81x81"));
}

#[test]
fn no_part_of_a_grid_with_rings_is_refuted() {
    let rules = "8x16 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings"
        .parse()
        .unwrap();
    let Decision::Found { grid, .. } = solve(&rules, &Grid::empty(&rules), 1).step(u64::MAX) else {
        panic!("there is a grid");
    };
    let parts = frames::parts(&rules, &grid);
    assert!(
        parts
            .iter()
            .any(|part| matches!(part, Frame::Part(part) if part.top > 0))
    );
    for part in parts {
        assert!(
            matches!(by_sat(&rules, &grid, part), Outcome::Found(_)),
            "{part:?}"
        );
    }
}

#[test]
fn a_search_that_learns_much_is_overgrown() {
    let rules = "12x15 R:vc Y:vc B rows columns blocks=3x5".parse().unwrap();
    let mut search = SatSearch::new(&rules, &Grid::empty(&rules), Frame::Whole, 1, 30_000).unwrap();
    search.step(2_000_000);
    assert!(!search.is_overgrown());
    search.step(100_000_000);
    assert!(search.is_overgrown());
}

/// The swaps fill nearly every layout that has a grid, and so would hide a fault in its formula.
#[test]
fn sat_alone_decides_layouts_rightly() {
    let mut random = seeded(2);
    let mut possible = 0;
    for _ in 0..400 {
        let size = ["2x3", "3x3", "2x4", "4x2", "1x5"][random.random_range(0..5)];
        let mut text = size.to_owned();
        for letter in ['A', 'B', 'C', 'D'] {
            let bans = BANS[random.random_range(0..BANS.len())];
            let amount = ["", "", "", "=1", "=3", "<=2", "<=4"][random.random_range(0..7)];
            text += &format!(" {letter}:{bans}{amount}");
        }
        for part in [
            "even",
            "gap=1",
            "apart=AB",
            "apart=BCD:c",
            "~rows",
            "~columns",
            "rows",
        ] {
            if random.random_ratio(1, 4) {
                text += &format!(" {part}");
            }
        }
        let rules: Rules = format!("{text} ").replace(": ", " ").parse().unwrap();
        let pins = Grid::empty(&rules);
        let has_grid = brute_force(&rules, &mut pins.clone(), &|_| true);
        let decision = run_alone(&mut Trials::whole(), &rules, &pins);
        assert!(assert_right(&decision, &rules, &pins, has_grid), "{text}");
        possible += usize::from(has_grid);
    }
    assert!((80..320).contains(&possible), "{possible}");
}
