//! The time to solve one recorded puzzle, trace included: the median puzzle, and the slowest.

use std::fmt::Debug;
use std::hint::black_box;
use std::str::FromStr;
use std::time::{Duration, Instant};

use cellmate::solver::{ants, crule, draco, langtons_ant, life_cruel, life_simple, the_rule};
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
        let givens: Vec<_> = letters.chars().map(crule::Color::from_letter).collect();
        let symbols: Vec<_> = field::<Vec<Value>>(case, "symbols")
            .iter()
            .map(symbol)
            .collect();
        let puzzle = crule::Puzzle::new(givens.try_into().unwrap(), &symbols).unwrap();
        let serial = parsed(case, "serial");
        time(|| {
            let solutions = black_box(&puzzle).solve(serial);
            (solutions.count(), solutions.quickest())
        })
    });
    report("Draco Plate", "draco-plate", |case| {
        let colored = ["cyan", "magenta", "yellow"].map(|color| field(case, color));
        let puzzle = draco::Puzzle::new(field(case, "numbers"), colored);
        let serial = parsed(case, "serial");
        let edgework = draco::Edgework::new(serial, field(case, "ports"))
            .with_rule_seed(field(case, "rule_seed"));
        time(|| black_box(&puzzle).solve(edgework))
    });
    report("Game of Life Simple", "game-of-life-simple", |case| {
        let puzzle: life_simple::Puzzle = parsed(case, "read");
        time(|| black_box(&puzzle).solve().trace())
    });
    report("Game of Life Cruel", "game-of-life-cruel", |case| {
        let puzzle: life_cruel::Puzzle = parsed(case, "read");
        let edgework = parsed(case, "bomb");
        time(|| black_box(&puzzle).solve(&edgework).unwrap().life().trace())
    });
    report("Langton's Ant", "langtons-ant", |case| {
        let edgework = parsed(case, "bomb");
        time(|| {
            langtons_ant::Puzzle::new(black_box(&edgework))
                .unwrap()
                .solve()
        })
    });
    report("The Rule", "the-rule", |case| {
        let puzzle: the_rule::Puzzle = parsed(case, "read");
        time(|| black_box(&puzzle).solve())
    });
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

fn parsed<T: FromStr<Err: Debug>>(case: &Value, name: &str) -> T {
    field::<String>(case, name).parse().unwrap()
}

fn symbol(symbol: &Value) -> (usize, crule::Symbol) {
    let letter = |suit| ['s', 'c', 'd', 'h']["♤♧♢♡".chars().position(|sign| sign == suit).unwrap()];
    let letters: String = field::<String>(symbol, "suits")
        .chars()
        .map(letter)
        .collect();
    (field(symbol, "cell"), letters.parse().unwrap())
}
