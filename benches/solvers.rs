//! The time to solve one recorded puzzle, trace included: the median puzzle, and the slowest.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cellmate::solver::{ants, crule, draco};
use serde::de::DeserializeOwned;
use serde_json::Value;

#[path = "../tests/common/mod.rs"]
mod common;

const REPEATS: usize = 101;

fn main() {
    report("Game of Ants", "game-of-ants", |case| {
        let grid = field::<Vec<String>>(case, "grid")
            .join(" ")
            .parse()
            .unwrap();
        let puzzle = ants::Puzzle::new(grid, field(case, "ants")).unwrap();
        time(|| black_box(&puzzle).solve())
    });
    report("The cRule", "the-crule", |case| {
        let letters = field::<Vec<String>>(case, "grid").concat();
        let givens: Vec<_> = letters.chars().map(crule::Colour::from_letter).collect();
        let symbols: Vec<_> = field::<Vec<Value>>(case, "symbols")
            .iter()
            .map(symbol)
            .collect();
        let puzzle = crule::Puzzle::new(givens.try_into().unwrap(), &symbols).unwrap();
        let serial = field::<String>(case, "serial").parse().unwrap();
        time(|| {
            let solutions = black_box(&puzzle).solve(serial);
            (solutions.count(), solutions.quickest())
        })
    });
    report("Draco Plate", "draco-plate", |case| {
        let coloured = ["cyan", "magenta", "yellow"].map(|colour| field(case, colour));
        let puzzle = draco::Puzzle::new(field(case, "numbers"), coloured);
        let serial = field::<String>(case, "serial").parse().unwrap();
        let edgework = draco::Edgework::new(serial, field(case, "ports"))
            .with_rule_seed(field(case, "rule_seed"));
        time(|| black_box(&puzzle).solve(edgework))
    });
    // The others have no public types. Their cases are in the canonical text, under their slugs.
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let is_canonical = |slug: &&str| common::cases::<Value>(slug)[0].get("read").is_some();
        let Some(slug) = name.strip_suffix(".jsonl").filter(is_canonical) else {
            continue;
        };
        report(slug, slug, |case| {
            let [read, bomb] = ["read", "bomb"].map(|name| field::<String>(case, name));
            let solve = cellmate::bench_solver(slug, &read, &bomb).unwrap();
            assert!(solve());
            time(solve)
        });
    }
}

fn report(name: &str, file: &str, measure: impl Fn(&Value) -> Duration) {
    let mut times: Vec<_> = common::cases(file).iter().map(measure).collect();
    times.sort();
    println!(
        "{name}: median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn time<T>(solve: impl Fn() -> T) -> Duration {
    let mut times = [(); REPEATS].map(|()| {
        let start = Instant::now();
        black_box(solve());
        start.elapsed()
    });
    times.sort();
    times[REPEATS / 2]
}

fn field<T: DeserializeOwned>(case: &Value, name: &str) -> T {
    serde_json::from_value(case[name].clone()).unwrap()
}

fn symbol(symbol: &Value) -> (usize, crule::Symbol) {
    let letter = |suit| ['s', 'c', 'd', 'h']["♤♧♢♡".chars().position(|own| own == suit).unwrap()];
    let letters: String = field::<String>(symbol, "suits")
        .chars()
        .map(letter)
        .collect();
    (field(symbol, "cell"), letters.parse().unwrap())
}
