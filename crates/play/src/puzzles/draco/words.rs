//! Draco Plate's terms, as the player reads them.

use crate::puzzle::flips::spots;
use crate::puzzle::help::Advice;
use crate::puzzles::life_words::life_reason;
use solver::bomb::Serial;
use solver::edgework::Edgework;
use solver::grid::column_letter;
use solver::puzzles::draco::{
    self, Cell, Color, Event, Line, Moment, Oddity, Puzzle, Rules, Solution,
};
use solver::text::prose::{count, either, join, list, shade};
use solver::voids::{Pair, pairs};

pub(super) const DEPARTURE: &str = "Two voids touch here, and the module lets a path from Yellow \
    turn a corner inside a void, which the manual doesn't allow.";

pub(super) const fn area(is_white: bool) -> &'static str {
    if is_white { "filled" } else { "hollow" }
}

/// "G and 8 make G8; D and 2 make D2".
pub fn voids(serial: Serial) -> String {
    let said = |pair: Pair| format!("{} and {} make {}", pair.letter, pair.digit, pair.cell);
    join(pairs(serial).map(said), "; ")
}

pub(super) fn rules(edgework: &Edgework) -> Rules {
    Rules::seeded(edgework.rule_seed.unwrap_or(1))
}

/// The panel follows the bomb's rule seed.
pub(super) fn rules_panel(edgework: &Edgework) -> String {
    let rules = rules(edgework);
    let under = match edgework.unusual_seed() {
        Some(seed) => format!("Under rule seed {seed}"),
        None => "By default".into(),
    };
    include_str!("rules.html")
        .replace("{under}", &under)
        .replace("{order}", &list(rules.order.map(Color::name)))
        .replace("{distances}", &distances(rules))
}

/// "2, 4 or 8".
pub(super) fn distances(Rules { distances, .. }: Rules) -> String {
    either((1..10).filter(|distance| distances.contains(distance)))
}

pub(super) fn stage(event: Event) -> &'static str {
    match event {
        Event::CyanFlip => "Cyan's flip",
        Event::CyanLife => "Cyan's Life step",
        Event::Neighbours(_) | Event::HalfTurn(_) => "Magenta's flips",
        Event::Yellow => "Yellow's flips",
    }
}

/// Why a stage, given as its moments, does what it does to a cell.
pub(super) fn reason(solution: &Solution, stage: &[Moment], cell: Cell) -> Advice {
    let (first, last) = (stage[0], stage[stage.len() - 1]);
    if first.event == Event::CyanLife && first.aim.contains(cell) {
        return life_reason(cell, solution.plate.voids.neighbours(cell), first.before);
    }
    let hits: Vec<_> = stage
        .iter()
        .filter(|moment| moment.aim.contains(cell))
        .map(|moment| moment.event)
        .collect();
    let distance = || {
        solution.distances[cell.index()].map_or("out of reach of".into(), |at| {
            format!("at distance {at} from")
        })
    };
    let cause = |event: &Event| match event {
        Event::Neighbours(color) => format!("beside {}", color.name()),
        Event::HalfTurn(color) => format!("opposite {}", color.name()),
        Event::Yellow => format!("{} Yellow", distance()),
        Event::CyanFlip | Event::CyanLife => "in line with Cyan".into(),
    };
    let causes = match first.event.rule() {
        _ if !hits.is_empty() => list(hits.iter().map(cause)),
        Color::Cyan => "not in line with Cyan".into(),
        Color::Magenta => "neither beside nor opposite a coloured cell here".into(),
        Color::Yellow => cause(&Event::Yellow),
    };
    let effect = match hits.len() {
        0 => "it stays",
        even if even % 2 == 0 => "the flips cancel and it stays",
        _ => "it flips to",
    };
    let source = |event: &Event| match *event {
        Event::Neighbours(color) | Event::HalfTurn(color) => solution.puzzle().cell(color),
        _ => solution.puzzle().cell(event.rule()),
    };
    Advice::plain(format!(
        "{cell} is {causes}, so {effect} {}.",
        shade(last.after.contains(cell))
    ))
    .about(cell.index())
    .given(spots(hits.iter().map(source).collect()))
}

/// The parity that picks such a line, its kind, and its name: "even", "column" and "C".
pub(super) fn line_terms(line: Line) -> (&'static str, &'static str, String) {
    if line.is_column {
        ("even", "column", column_letter(line.index).to_string())
    } else {
        ("odd", "row", (line.index + 1).to_string())
    }
}

/// Which line to press, and why.
pub(super) fn choice_of_line(edgework: draco::Edgework) -> String {
    let (parity, kind, name) = line_terms(edgework.line());
    format!(
        "The serial number's third character, {}, is {parity}, so you need a {kind}. With {}, that's {kind} {name}.",
        edgework.serial.third(),
        count(edgework.ports as usize, "port"),
    )
}

/// "filled, hollow, filled".
pub(super) fn presses(solution: &Solution) -> String {
    join(solution.presses().into_iter().map(area), ", ")
}

/// What a cell is before any rule.
pub(super) fn origin(numbers: [u8; 8], cell: Cell) -> Advice {
    let number = numbers[cell.row() as usize];
    let color = shade(number << cell.column() >= 0x80);
    let text = format!(
        "Row {} is {number}, or {number:08b} in binary, so {cell} starts {color}.",
        cell.row() + 1
    );
    Advice::plain(text).about(cell.index())
}

pub(super) fn warning(oddity: Oddity, puzzle: &Puzzle, edgework: &Edgework) -> String {
    let at = |color: Color| format!("{} at {}", color.name(), puzzle.cell(color));
    let number = |cell: Cell| {
        format!(
            "number {} ({})",
            cell.row() + 1,
            puzzle.numbers()[cell.row() as usize]
        )
    };
    let pair = |cell| {
        let mut pairs = edgework.serial.into_iter().flat_map(pairs);
        match pairs.find(|pair| pair.cell == cell) {
            Some(Pair { letter, digit, .. }) => {
                format!("the {letter} and the {digit} of the serial number")
            }
            None => String::new(),
        }
    };
    let (fact, ask) = match oddity {
        Oddity::WhiteVoid(cell) => (
            format!("The void at {cell} has a 1 under it"),
            format!("{}, and {}", number(cell), pair(cell)),
        ),
        Oddity::Black(color) => (
            format!("{} has a 0 under it", at(color)),
            format!("that coordinate and {}", number(puzzle.cell(color))),
        ),
        Oddity::OnEdge(color) => (
            format!("{} is on the edge", at(color)),
            "that coordinate".into(),
        ),
        Oddity::OnVoid(color) => (
            format!("{} is on a void", at(color)),
            format!("that coordinate, and {}", pair(puzzle.cell(color))),
        ),
        Oddity::Shared(first, second) => (
            format!("{} shares its cell with {}", at(first), second.name()),
            "both coordinates".into(),
        ),
    };
    format!("{fact}, which never happens on the module. Ask again for {ask}.")
}
