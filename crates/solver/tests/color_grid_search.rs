//! Color Grid's fast and complete searches, judged by the checker and by brute force.

use cellmate::solver::color_grid::*;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

fn osborne(size: &str) -> Rules {
    format!("{size} R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings")
        .parse()
        .unwrap()
}

fn fill(rules: &Rules, pins: &Grid, seed: u64) -> FastSearch {
    let mut search = FastSearch::new(rules, pins, seed);
    assert!(search.step(1_000_000_000), "{rules} with seed {seed}");
    let grid = search.grid();
    assert!(
        Checker::new(rules, &grid).is_solved(),
        "{rules} with seed {seed}"
    );
    assert!(keeps(&grid, pins), "{rules} with seed {seed}");
    search
}

fn keeps(grid: &Grid, pins: &Grid) -> bool {
    pins.cells()
        .iter()
        .zip(grid.cells())
        .all(|(pin, color)| pin.is_none() || pin == color)
}

fn median_sweeps(rules: &Rules, seeds: u64) -> u64 {
    let work = |seed| fill(rules, &Grid::empty(rules), seed).work();
    let mut works: Vec<u64> = (0..seeds).map(work).collect();
    works.sort_unstable();
    works[works.len() / 2] / rules.size().area() as u64
}

#[test]
fn every_preset_is_filled_within_its_work() {
    for preset in Preset::ALL {
        let rules = preset.rules();
        assert_eq!(refute(&rules, &Grid::empty(&rules)), None);
        assert!(median_sweeps(&rules, 21) < 1_500, "{}", preset.name());
    }
}

#[test]
fn other_sizes_are_filled_within_their_work() {
    for (size, sweeps) in [
        ("8x16", 20_000),
        ("12x24", 5_000),
        ("32x64", 800),
        ("128x128", 800),
    ] {
        assert!(median_sweeps(&osborne(size), 5) < sweeps, "{size}");
    }
}

#[test]
fn rules_unlike_the_presets_are_filled() {
    for text in [
        "1x1 A B",
        "128x1 A:v B C D columns",
        "50x105 R:c Y:c B:c P:c G:c rows columns blocks=5x7",
        "24x24 A:i B:i rows columns blocks=4x4",
        "24x24 A:hv B:hv C:hv rows columns",
        "32x32 A:hvc B:hvc C:hvc D:hvc",
        "36x36 A:c B:c C:c rows columns",
        "14x21 A:h B:v C:c D:i E:hv F:hi G rows columns",
        "16x16 A:hvc B:hvc C:hvc D:hvc E:hvc F:hvc G:hvc H:hvc rows columns blocks=2x4",
        "4x8 A:h B C blocks=4x4:0,6,10/8,8,0",
        "128x128 A B blocks=128x128:16000,384",
        "128x128 A:hv B:hv C:hv D:hv E:c F:c G:i H:i rows columns blocks=2x4 blocks=4x2",
    ] {
        let rules = text.parse().unwrap();
        fill(&rules, &Grid::empty(&rules), 1);
    }
}

#[test]
fn pins_are_kept() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    for preset in Preset::ALL {
        let rules = preset.rules();
        let full = fill(&rules, &Grid::empty(&rules), 1).grid();
        for percent in [3, 10, 70, 100] {
            let mut pins = full.clone();
            for cell in (0..full.cells().len()).filter(|_| !random.random_ratio(percent, 100)) {
                pins.set(cell, None);
            }
            fill(&rules, &pins, 2);
        }
    }
}

#[test]
fn one_seed_gives_one_grid_however_the_work_is_cut() {
    let rules = osborne("16x32");
    let pins = Grid::empty(&rules);
    let mut cut = FastSearch::new(&rules, &pins, 7);
    while !cut.step(1_234) {}
    assert_eq!(cut.grid(), fill(&rules, &pins, 7).grid());
    assert_ne!(cut.grid(), fill(&rules, &pins, 8).grid());
}

#[test]
fn the_violations_reported_are_those_of_the_present_grid() {
    let rules = "outside-the-box".parse().unwrap();
    let mut search = FastSearch::new(&rules, &Grid::empty(&rules), 1);
    while !search.step(1) {
        let grid = search.grid();
        let checker = Checker::new(&rules, &grid);
        let weight = |violation| match violation {
            Violation::Overfull { group, color } => {
                checker.count(group, color) - checker.groups().all()[group].quota(color)
            }
            Violation::Short { .. } => 0,
            _ => 1,
        };
        let counted: usize = checker.violations().into_iter().map(weight).sum();
        assert_eq!(search.violations(), counted);
    }
}

#[test]
fn a_long_hopeless_search_neither_overflows_nor_claims_a_grid() {
    for (text, pins) in [
        (
            "128x128 A:hvc B:hvc blocks=128x128:16384,16384 rows rings",
            "",
        ),
        ("128x128 A:hvc B:hvc blocks=128x128:16384,0 blocks=1x1", ""),
        ("4x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings", ""),
        ("2x4 A:hvc B:i rows columns", "AAAA A..."),
    ] {
        let rules = text.parse().unwrap();
        let pins = Grid::parse(&rules, pins).unwrap();
        let mut search = FastSearch::new(&rules, &pins, 1);
        assert!(!search.step(4_000_000), "{text}");
        assert!(keeps(&search.grid(), &pins));
    }
}

#[test]
fn small_sizes_of_grid_2213_are_proved_impossible() {
    for size in ["4x4", "4x8", "8x8"] {
        let rules = osborne(size);
        let mut search = CompleteSearch::new(&rules, &Grid::empty(&rules), 1);
        assert_eq!(search.step(5_000_000), Outcome::Exhausted, "{size}");
    }
}

#[test]
fn running_out_of_budget_proves_nothing() {
    let rules = osborne("8x8");
    let mut search = CompleteSearch::new(&rules, &Grid::empty(&rules), 1);
    assert_eq!(search.step(1_000), Outcome::Searching);
    assert_eq!(search.count(1, 1_000), None);
}

fn tiny_rules(random: &mut Xoshiro128PlusPlus) -> Rules {
    let shapes = [
        (2, 2, 4),
        (2, 4, 2),
        (4, 4, 2),
        (3, 3, 3),
        (2, 6, 3),
        (3, 4, 2),
        (2, 4, 4),
    ];
    let (rows, columns, colors) = shapes[random.random_range(0..shapes.len())];
    let mut text = format!("{rows}x{columns}");
    for letter in "ABCD".chars().take(colors) {
        let bans: String = "hvci"
            .chars()
            .filter(|_| random.random_ratio(1, 4))
            .collect();
        text += &if bans.is_empty() {
            format!(" {letter}")
        } else {
            format!(" {letter}:{bans}")
        };
    }
    let mut quotas = vec![0; colors];
    (0..rows * columns).for_each(|_| quotas[random.random_range(0..colors)] += 1);
    let quotas: Vec<String> = quotas.iter().map(u8::to_string).collect();
    let whole = format!("blocks={rows}x{columns}:{}", quotas.join(","));
    for set in ["rows", "columns", "rings", "blocks=2x2", &whole] {
        let longer = format!("{text} {set}");
        if random.random_ratio(1, 3) && longer.parse::<Rules>().is_ok() {
            text = longer;
        }
    }
    text.parse().unwrap()
}

/// Every way to fill the empty cells, giving up only on grids that already break a rule.
fn brute_force(rules: &Rules, grid: &mut Grid) -> usize {
    if !Checker::new(rules, grid).violations().is_empty() {
        return 0;
    }
    let Some(cell) = grid.cells().iter().position(Option::is_none) else {
        return 1;
    };
    let mut count = 0;
    for color in rules.colors() {
        grid.set(cell, Some(color));
        count += brute_force(rules, grid);
    }
    grid.set(cell, None);
    count
}

#[test]
fn on_tiny_random_rules_everything_agrees_with_brute_force() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut solvable = 0;
    for seed in 0..400 {
        let rules = tiny_rules(&mut random);
        let mut pins = Grid::empty(&rules);
        for _ in 0..random.random_range(0..3) {
            let color = rules
                .colors()
                .nth(random.random_range(0..rules.colors().len()));
            pins.set(random.random_range(0..rules.size().area()), color);
        }
        let count = brute_force(&rules, &mut pins.clone());
        let mut search = CompleteSearch::new(&rules, &pins, seed);
        assert_eq!(
            search.clone().count(usize::MAX, u64::MAX),
            Some(count),
            "{rules}"
        );
        assert_eq!(
            search.clone().count(2, u64::MAX),
            Some(count.min(2)),
            "{rules}"
        );
        if let Outcome::Found(grid) = search.step(u64::MAX) {
            assert!(
                Checker::new(&rules, &grid).is_solved() && keeps(&grid, &pins),
                "{rules}"
            );
            assert_eq!(refute(&rules, &pins), None, "{rules}");
            fill(&rules, &pins, seed);
            solvable += 1;
        }
    }
    assert!((100..300).contains(&solvable));
}
