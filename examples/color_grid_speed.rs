//! Prints the sweeps and the native time that Color Grid's fast search takes on each preset, or on
//! the rules given as arguments.

use std::time::Instant;

use cellmate::solver::color_grid::{Checker, FastSearch, Grid, Preset, Rules, RulesError, refute};

const SEEDS: usize = 101;
const MAX_SWEEPS: u64 = 1_000_000;

fn main() -> Result<(), RulesError> {
    let mut texts: Vec<String> = std::env::args().skip(1).collect();
    if texts.is_empty() {
        texts.extend(Preset::ALL.iter().map(|preset| preset.name().to_owned()));
    }
    for text in texts {
        println!("{text}: {}", measure(&text.parse()?));
    }
    Ok(())
}

fn measure(rules: &Rules) -> String {
    let pins = Grid::empty(rules);
    let area = rules.size().area() as u64;
    if let Some(reason) = refute(rules, &pins) {
        return format!("no grid exists: {reason:?}");
    }
    let mut sweeps = Vec::new();
    let mut times = Vec::new();
    for seed in 0..SEEDS as u64 {
        let start = Instant::now();
        let mut search = FastSearch::new(rules, &pins, seed);
        if !search.step(MAX_SWEEPS * area) {
            return format!("no grid for seed {seed} in {MAX_SWEEPS} sweeps");
        }
        assert!(Checker::new(rules, &search.grid()).is_solved());
        times.push(start.elapsed());
        sweeps.push(search.work() / area);
    }
    sweeps.sort_unstable();
    times.sort_unstable();
    let at = |place: usize| format!("{} sweeps, {:.1?}", sweeps[place], times[place]);
    format!(
        "median {}; 90th percentile {}",
        at(SEEDS / 2),
        at(SEEDS * 9 / 10)
    )
}
