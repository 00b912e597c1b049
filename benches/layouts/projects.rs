//! Random projects of the kind in `tests/cases/layouts.jsonl`, a quarter of them with pins.

use cellmate::solver::color_grid::{Checker, Grid, Rules};
use cellmate::solver::random::{Random, take_any};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

const COLORS: [usize; 18] = [
    4, 5, 6, 7, 7, 8, 8, 9, 10, 10, 12, 13, 14, 16, 18, 20, 24, 26,
];
/// How much of each fabric there is, against the others.
const WEIGHTS: [usize; 12] = [2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10, 14];

pub fn draw(random: &mut Random) -> (Rules, Grid) {
    let sides = if random.random_ratio(3, 10) {
        14..=36
    } else {
        6..=16
    };
    let [rows, columns] = [(); 2].map(|()| random.random_range(sides.clone()));
    let letters: Vec<char> = ('A'..).take(*COLORS.choose(random).unwrap()).collect();
    let mut words = vec![format!("{rows}x{columns}")];
    words.extend(colors(&letters, rows * columns, random));
    if letters.len() >= 14 && random.random_ratio(1, 6) {
        words.push("gap=2".into());
    }
    words.extend(families(letters, random));
    words.extend(spreads(rows, columns, random));
    let rules = words.join(" ").parse().unwrap();
    let pins = pins(&rules, random);
    (rules, pins)
}

fn colors(letters: &[char], cells: usize, random: &mut Random) -> Vec<String> {
    let bans = if letters.len() >= 6 && random.random_ratio(1, 2) {
        "hvc"
    } else {
        "hv"
    };
    let mut words = Vec::from_iter(letters.iter().map(|letter| format!("{letter}:{bans}")));
    let (sign, stock) = match random.random_range(0..20) {
        0..5 => return [words, vec!["even".into()]].concat(),
        5..13 => ("=", cells),
        _ => ("<=", cells * random.random_range(102..=130) / 100),
    };
    let mut tickets = Vec::new();
    for color in 0..letters.len() {
        tickets.extend(vec![color; *WEIGHTS.choose(random).unwrap()]);
    }
    let mut amounts = vec![1; letters.len()];
    for _ in letters.len()..stock {
        amounts[*tickets.choose(random).unwrap()] += 1;
    }
    for (word, amount) in words.iter_mut().zip(amounts) {
        *word += &format!("{sign}{amount}");
    }
    words
}

fn families(mut letters: Vec<char>, random: &mut Random) -> Vec<String> {
    let mut words = Vec::new();
    let most = if letters.len() > 4 { 3 } else { 0 };
    for _ in 0..most.min(*[0, 0, 1, 1, 1, 2, 2, 3].choose(random).unwrap()) {
        let members = *[2, 2, 2, 2, 3, 3, 4].choose(random).unwrap();
        if members <= letters.len() {
            let family: String = (0..members)
                .map(|_| take_any(&mut letters, random))
                .collect();
            let bans = if random.random_ratio(1, 3) {
                "hvc"
            } else {
                "hv"
            };
            words.push(format!("apart={family}:{bans}"));
        }
    }
    words
}

fn spreads(rows: usize, columns: usize, random: &mut Random) -> Vec<String> {
    let mut words = Vec::new();
    if random.random_ratio(9, 20) {
        words.push("~rows".into());
    }
    if random.random_ratio(7, 20) {
        words.push("~columns".into());
    }
    let block = [rows, columns].map(|side| (2..8).filter(|part| side % part == 0).choose(random));
    if let [Some(rows), Some(columns)] = block
        && random.random_ratio(1, 5)
    {
        words.push(format!("~blocks={rows}x{columns}"));
    }
    words
}

/// Up to one cell in twenty, each with a colour that breaks no rule there.
fn pins(rules: &Rules, random: &mut Random) -> Grid {
    let mut pins = Grid::empty(rules);
    let cells = rules.size().area();
    if random.random_ratio(1, 4) {
        for _ in 0..random.random_range(1..=cells / 20) {
            let cell = random.random_range(0..cells);
            let open = Checker::new(rules, &pins).open_colors(cell);
            pins.set(cell, open.iter().choose(random));
        }
    }
    pins
}
