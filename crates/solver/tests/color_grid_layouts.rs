//! Layouts: their text, and every verdict on them against the definitions.

use cellmate::solver::color_grid::*;
use cellmate::solver::random::{Random, seeded};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::Deserialize;

#[path = "../../../tests/common/mod.rs"]
mod common;

const BLANKET: &str =
    "12x9 C:hv<=24 M:hv<=18 N:hv<=20 K:hv<=12 S:hv<=16 R:hv<=10 B:hv<=14 apart=NK ~rows";
/// A few seconds, natively.
const BUDGET: u64 = 1_000_000_000;

fn filled(text: &str, seed: u64) -> (Rules, Grid) {
    let rules: Rules = text.parse().unwrap();
    match solve(&rules, &Grid::empty(&rules), seed).step(BUDGET) {
        Decision::Found { grid, .. } => (rules, grid),
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn loose_text_is_written_back_canonically() {
    for (text, canonical) in [
        (BLANKET, BLANKET),
        (
            "~ Cols rows APART=cn:CVH Gap = 2 EVEN 4x4 n c",
            "4x4 N C even gap=2 apart=NC:hvc ~columns rows",
        ),
        (
            "4x4 N:hv <= 12 C≤3 K =< 2 X = 1",
            "4x4 N:hv<=12 C<=3 K<=2 X=1",
        ),
        ("N=1,200 C=1 200, 40 x 60", "40x60 N=1200 C=1200"),
        ("N=12 X 4x4", "4x4 N=12 X"),
        (
            "4x4 N C K apart=N,C apart=K, n, c:h apart=CN:hv",
            "4x4 N C K apart=NC apart=NCK:h",
        ),
        ("4x4, N, C, apart=NC, K", "4x4 N C K apart=NC"),
        ("4x4 N=0; C ~blocks = 2 x 2", "4x4 N=0 C ~blocks=2x2"),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string(), canonical);
        assert_eq!(canonical.parse(), Ok(rules));
    }
}

#[test]
fn errors_name_what_is_wrong() {
    let alphabet = String::from_iter(('A'..='Z').flat_map(|letter| [letter, ' ']));
    assert_eq!(
        format!("9x9 {alphabet}")
            .parse::<Rules>()
            .unwrap()
            .colors()
            .len(),
        26
    );
    let nine_sets =
        "rows columns ~rows ~columns rings blocks=2x2 ~blocks=2x2 ~blocks=1x2 ~blocks=2x1";
    for (text, named) in [
        (&*format!("{alphabet} A"), "2 to 26 colours, and have 27"),
        ("N C apart=NQ", "“apart=NQ” has the letter “Q”"),
        ("N apart=N C", "“apart=N” needs the letters of two"),
        ("N C apart=NN", "two or more"),
        ("N C apart=NC:hi", "only by h, v and c"),
        ("N C apart=NC:", "only by h, v and c"),
        ("N=1,5 C", "“N=1,5” needs a whole number"),
        ("N<12 C", "“N<12”"),
        ("N >= 2 C", "“N>=2”"),
        ("N=-1 C", "“N=-1”"),
        ("N=2000000 C", "up to 1,000,000"),
        ("N C gap=0", "from 1 to 4"),
        ("N C gap=5", "from 1 to 4"),
        ("N C gap=1 gap=2", "second gap"),
        ("N C ~rings", "“~rings” can't be spread"),
        ("N C ~blocks=4x4:8,8", "can't be spread"),
        ("N C ~blocks=3x2", "do not tile"),
        (&*format!("N C {nine_sets}"), "limit of 8 sets"),
    ] {
        let message = format!("4x4 {text}")
            .parse::<Rules>()
            .unwrap_err()
            .to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn counting_gives_its_reason() {
    let whole = |rules: &Rules| Groups::new(rules).whole().unwrap();
    for (text, sum) in [("4x4 A<=7 B=8", 15), ("4x4 A=9 B=9 C", 18)] {
        let rules: Rules = text.parse().unwrap();
        let expected = Refutation::QuotaSum {
            group: whole(&rules),
            sum,
        };
        assert_eq!(refute(&rules, &Grid::empty(&rules)), Some(expected));
    }
    for (text, letters, room, spread) in [
        ("8x12 A:hv=58 B C", "A", 48, None),
        ("8x12 A:hv<=58 B<=20 C<=20", "A", 48, None),
        ("9x9 A=10 B C D E F G H I J gap=2", "A", 9, None),
        ("8x12 A:hv=30 B:hv=20 C apart=AB", "AB", 48, None),
        ("11x15 A:hvc=46 B ~rows", "A", 44, Some(0)),
    ] {
        let rules: Rules = text.parse().unwrap();
        let crowd = Crowd::find(&rules).unwrap();
        let found = String::from_iter(crowd.colors.iter().map(|color| rules.letter(color)));
        assert_eq!((&*found, crowd.room, crowd.spread), (letters, room, spread));
        let refutation = refute(&rules, &Grid::empty(&rules));
        assert!(matches!(refutation, Some(Refutation::Crowded { .. })));
    }
}

#[derive(Deserialize)]
struct Case {
    rules: String,
    truth: String,
    #[serde(default)]
    grid: String,
}

#[test]
fn every_recorded_case_with_a_known_truth_is_decided_rightly() {
    let cases = common::cases::<Case>("layouts");
    assert_eq!(cases.len(), 85);
    for case in cases.iter().filter(|case| case.truth != "unknown") {
        let rules: Rules = case.rules.parse().unwrap();
        let recorded = Grid::parse(&rules, &case.grid).unwrap();
        let is_possible = case.truth == "possible";
        assert_eq!(Checker::new(&rules, &recorded).is_solved(), is_possible);
        match solve(&rules, &Grid::empty(&rules), 1).step(BUDGET) {
            Decision::Found { grid, .. } => {
                assert!(is_possible && holds(&rules, &grid), "{rules}");
                assert_eq!(grid.tile(), None);
            }
            Decision::Impossible(_) => assert!(!is_possible, "{rules}"),
            Decision::Undecided => panic!("{rules} is undecided"),
        }
    }
}

#[test]
fn limits_are_used_in_proportion_and_free_colours_equally() {
    for (text, counts) in [
        (
            "6x10 A:hv<=40 B:hv<=20 C:hv<=40 D:hv<=20",
            vec![20, 10, 20, 10],
        ),
        ("6x10 A=30 B C D", vec![30, 10, 10, 10]),
    ] {
        let (rules, grid) = filled(text, 1);
        assert_eq!(grid.counts(&rules), counts);
    }
}

/// In stripes or tiles, the cell at some one distance nearly always has the same colour.
#[test]
fn a_layout_with_room_shows_no_pattern() {
    for text in [
        BLANKET,
        "16x16 A:hv B:hv C:hv D:hv E:hv even ~rows ~columns",
    ] {
        let (rules, grid) = filled(text, 3);
        let size = rules.size();
        for (down, right) in (0..5)
            .flat_map(|down| (0..5).map(move |right| (down, right)))
            .skip(1)
        {
            let matches = |cell| {
                let (row, column) = size.position(cell);
                let other = size.cell((row + down) % size.rows, (column + right) % size.columns);
                grid.get(cell) == grid.get(other)
            };
            let alike = (0..size.area()).filter(|&cell| matches(cell)).count();
            assert!(alike * 5 < size.area() * 2, "{text}: {down}, {right}");
        }
    }
}

/// A browser test expects the same row, so that wasm and native code are known to agree.
#[test]
fn one_seed_gives_one_layout_however_the_work_is_cut() {
    let (rules, grid) = filled(BLANKET, 1);
    assert_eq!(&grid.to_text(&rules)[..9], "CBCRSMNMK");
    assert_ne!(filled(BLANKET, 2).1, grid);

    let (rules, grid) = filled(
        "12x9 R:hc Y:hc B:vc P:vc even ~rows ~columns ~blocks=4x3",
        1,
    );
    let mut solver = solve(&rules, &Grid::empty(&rules), 1);
    assert_eq!(solver.step(1), Decision::Undecided);
    while solver.step(1) == Decision::Undecided {}
    assert_eq!(solver.swap_search().unwrap().best(), &grid);
}

#[test]
#[should_panic(expected = "the fast search takes up to 8 colours")]
fn the_fast_search_refuses_a_layout() {
    let rules = BLANKET.parse().unwrap();
    FastSearch::new(&rules, &Grid::empty(&rules), 1);
}

/// Whether a full grid obeys the rules, by their definitions and with none of the solver's code.
fn holds(rules: &Rules, grid: &Grid) -> bool {
    let parts = rules.parts();
    let size = parts.size;
    let letter = |cell| rules.letter(grid.get(cell).unwrap());
    let is_even = |counts: Vec<usize>| {
        counts
            .iter()
            .all(|a| counts.iter().all(|b| a.abs_diff(*b) < 2))
    };
    let total = |wanted| {
        (0..size.area())
            .filter(|&cell| letter(cell) == wanted)
            .count()
    };

    let pair_holds = |one: usize, other: usize| {
        let ((row, column), (far_row, far_column)) = (size.position(one), size.position(other));
        let apart = (row.abs_diff(far_row), column.abs_diff(far_column));
        let touch = match apart {
            (0, 1) => Some(Ban::Horizontal),
            (1, 0) => Some(Ban::Vertical),
            (1, 1) => Some(Ban::Corner),
            _ => None,
        };
        let is_banned = |bans: Bans| touch.is_some_and(|touch| bans.contains(touch));
        if letter(one) != letter(other) {
            return !parts.families.iter().any(|family| {
                is_banned(family.bans)
                    && [one, other]
                        .iter()
                        .all(|&cell| family.letters.contains(letter(cell)))
            });
        }
        let bans = rules.written_bans(grid.get(one).unwrap());
        let between = [size.cell(row, far_column), size.cell(far_row, column)];
        let is_cut = apart == (1, 1) && between.iter().all(|&cell| letter(cell) != letter(one));
        !(is_banned(bans)
            || is_cut && bans.contains(Ban::Island)
            || apart.0.max(apart.1) <= parts.gap)
    };
    let set_holds = |set: &SetRule| {
        let block = match set.distribution {
            Distribution::Rows => Size { rows: 1, ..size },
            Distribution::Columns => Size { columns: 1, ..size },
            Distribution::Blocks { size, .. } => size,
            Distribution::Rings => unreachable!("no case has rings"),
        };
        parts.colors.iter().enumerate().all(|(place, color)| {
            let mut counts = vec![0; size.area() / block.area()];
            for cell in (0..size.area()).filter(|&cell| letter(cell) == color.letter) {
                let (row, column) = size.position(cell);
                counts
                    [row / block.rows * (size.columns / block.columns) + column / block.columns] +=
                    1;
            }
            match &set.distribution {
                _ if set.is_spread => is_even(counts),
                Distribution::Blocks {
                    quotas: Some(lists),
                    ..
                } => lists.iter().map(|list| usize::from(list[place])).eq(counts),
                _ => counts
                    .iter()
                    .all(|count| count * parts.colors.len() == block.area()),
            }
        })
    };
    let letters = parts.colors.iter().map(|color| color.letter);
    let free = letters.filter(|letter| !parts.amounts.contains_key(letter));
    (0..size.area()).all(|one| (0..one).all(|other| pair_holds(one, other)))
        && parts
            .amounts
            .iter()
            .all(|(&letter, amount)| (amount.least()..=amount.most()).contains(&total(letter)))
        && (!parts.is_even || is_even(free.map(total).collect()))
        && parts.sets.iter().all(set_holds)
}

fn tiny_layout(random: &mut Random) -> Option<(Rules, Grid)> {
    let shapes = [
        (1, 6, 3),
        (5, 1, 4),
        (2, 3, 4),
        (3, 2, 3),
        (2, 4, 3),
        (3, 3, 3),
        (4, 2, 2),
        (3, 4, 2),
        (2, 2, 9),
        (1, 3, 12),
    ];
    let (rows, columns, colors) = *shapes.choose(random).unwrap();
    let letters: Vec<char> = ('A'..).take(colors).collect();
    let mut words = vec![format!("{rows}x{columns}")];
    for letter in &letters {
        let bans = ["", "", "", "h", "v", "c", "i", "hv", "hvc"]
            .choose(random)
            .unwrap();
        let cells = random.random_range(0..=2 * rows * columns / colors + 1);
        words.push(match random.random_range(0..6) {
            0 => format!("{letter}:{bans}={cells}"),
            1 | 2 => format!("{letter}:{bans}<={cells}"),
            _ => format!("{letter}:{bans}"),
        });
    }
    let family = |random: &mut Random| {
        let members = random.random_range(2..=3);
        let family = String::from_iter(letters.sample(random, members));
        format!(
            "apart={family}:{}",
            ["hv", "hvc", "h", "v", "c"].choose(random).unwrap()
        )
    };
    let mut quotas = vec![0; colors];
    for _ in 0..rows * columns {
        quotas[random.random_range(0..colors)] += 1;
    }
    let quotas = Vec::from_iter(quotas.iter().map(u8::to_string)).join(",");
    for (part, one_in) in [
        ("even".into(), 3),
        (format!("gap={}", random.random_range(1..=2)), 8),
        (family(random), 3),
        (family(random), 8),
        ("~rows".into(), 3),
        ("~columns".into(), 3),
        ("~blocks=1x2".into(), 8),
        ("~blocks=2x2".into(), 8),
        ("rows".into(), 8),
        ("columns".into(), 8),
        (format!("blocks={rows}x{columns}:{quotas}"), 10),
    ] {
        if random.random_ratio(1, one_in) {
            words.push(part);
        }
    }
    let rules = (words.join(" ") + " ")
        .replace(": ", " ")
        .parse()
        .ok()
        .filter(Rules::is_layout)?;
    let mut pins = Grid::empty(&rules);
    for _ in 0..random.random_range(0..3) {
        pins.set(
            random.random_range(0..rows * columns),
            rules.colors().choose(random),
        );
    }
    Some((rules, pins))
}

/// Counts the ways to finish the grid. The checker must never fault one that can be finished.
fn brute_force(rules: &Rules, grid: &mut Grid) -> usize {
    let found = match grid.cells().iter().position(Option::is_none) {
        None => usize::from(holds(rules, grid)),
        Some(cell) => {
            let finish = |color| {
                grid.set(cell, Some(color));
                brute_force(rules, grid)
            };
            let found = rules.colors().map(finish).sum();
            grid.set(cell, None);
            found
        }
    };
    if found > 0 || grid.is_full() {
        let is_faultless = Checker::new(rules, grid).violations().is_empty();
        assert_eq!(is_faultless, found > 0, "{rules} | {}", grid.to_text(rules));
    }
    found
}

#[test]
fn every_verdict_on_tiny_layouts_agrees_with_brute_force() {
    let mut random = seeded(1);
    let (mut possible, mut counted, mut searched) = (0, 0, 0);
    for (rules, pins) in (0..1500).filter_map(|_| tiny_layout(&mut random)) {
        let case = format!("{rules} | {}", pins.to_text(&rules));
        let grids = brute_force(&rules, &mut pins.clone());
        let listed = CompleteSearch::new(&rules, &pins, 1).count(usize::MAX, u64::MAX);
        assert_eq!(listed, Some(grids), "{case}");
        if let Some(mut swaps) = SwapSearch::new(&rules, &pins, 1) {
            let is_solved = swaps.step(100_000);
            assert_eq!(is_solved, holds(&rules, swaps.best()), "{case}");
        }
        match solve(&rules, &pins, 1).step(BUDGET) {
            Decision::Found { grid, .. } => {
                assert!(holds(&rules, &grid) && pins.over(&grid) == grid, "{case}");
                possible += 1;
            }
            Decision::Impossible(proof) => {
                assert_eq!(grids, 0, "{case}: {proof:?}");
                *if proof == Proof::Search {
                    &mut searched
                } else {
                    &mut counted
                } += 1;
            }
            Decision::Undecided => panic!("{case}"),
        }
    }
    assert!(
        possible > 200 && counted > 200 && searched > 30,
        "{possible}, {counted}, {searched}"
    );
}

/// Tiny grids have too few lines for the bounds that a spread gives.
#[test]
fn counting_never_refutes_the_amounts_of_a_grid_that_exists() {
    let mut random = seeded(2);
    let mut tight = 0;
    for _ in 0..300 {
        let [rows, columns] = [(); 2].map(|()| random.random_range(2..8));
        let bans = ["hv", "hvc", "c", "h"].choose(&mut random).unwrap();
        let extra = ["", "~rows", "~columns", "~rows ~columns"]
            .choose(&mut random)
            .unwrap();
        let gap = ["", "", "gap=2"].choose(&mut random).unwrap();
        // Raise a family's amount until counting refutes it. The swaps must then not fill it.
        for cells in 1.. {
            let others = "C D E F G H I J K L";
            let text = format!(
                "{rows}x{columns} A:{bans}={cells} B:{bans}=1 {others} apart=AB:{bans} {extra} {gap}"
            );
            let rules: Rules = text.parse().unwrap();
            let pins = Grid::empty(&rules);
            if refute(&rules, &pins).is_some() {
                let swaps = SwapSearch::new(&rules, &pins, 1);
                assert!(
                    !swaps.is_some_and(|mut swaps| swaps.step(1_000_000)),
                    "{text}"
                );
                tight +=
                    usize::from(Crowd::find(&rules).is_some_and(|crowd| crowd.spread.is_some()));
                break;
            }
        }
    }
    assert!(tight > 10, "{tight}");
}
