//! The cRule's terms, as the player reads them.

use crate::puzzle::help::Advice;
use crate::puzzles::elementary;
use solver::puzzles::crule::words::cell_name;
use solver::puzzles::crule::{
    Channel, Deduction, GIVENS, Known, Rule, SUITS, Solutions, Symbol, Why, children, parents,
};
use solver::text::prose::{count, join, list};

pub(super) fn state(bit: Option<bool>) -> &'static str {
    bit.map_or("unknown", |is_on| if is_on { "on" } else { "off" })
}

/// "club diamond".
pub(super) fn symbol(symbol: Symbol) -> String {
    join(symbol.suits().map(|suit| SUITS[suit]), " ")
}

/// The parents that pick an entry of a rule: "on and off".
pub(super) fn entry(entry: usize) -> String {
    list([entry & 2 != 0, entry & 1 != 0].map(|is_on| state(Some(is_on))))
}

pub(super) fn rule_number(solutions: &Solutions, channel: Channel) -> String {
    let (cell, sign) = solutions.puzzle.symbols[channel as usize];
    let value = sign.value();
    let digits: u8 = solutions.serial.digits().sum();
    let wrap = if value + digits < 16 {
        String::new()
    } else {
        format!(" {}, which mod 16 is", value + digits)
    };
    format!(
        "The symbol on cell {} is for {}: {} is {value}. The serial number's digits add {digits}, making{wrap} rule {}.",
        cell + 1,
        channel.name(),
        symbol(sign),
        solutions.rules[channel as usize].0,
    )
}

pub(super) fn rule_table(solutions: &Solutions, channel: Channel) -> String {
    let rule = solutions.rules[channel as usize].0;
    format!("Rule {rule} is {rule:04b} in binary: the bits under 11, 10, 01 and 00.")
}

/// "Rule 12 copies the left parent."
pub(super) fn shortcut(rule: Rule) -> String {
    format!(
        "Rule {} {}.",
        rule.0,
        elementary::shortcut(rule, "on", "off")
    )
}

pub(super) fn deduction(
    channel: Channel,
    known: Known,
    Deduction {
        cell, is_on, why, ..
    }: Deduction,
) -> Advice {
    let name = channel.name();
    let number = cell + 1;
    let is = state(Some(is_on));
    let other = state(Some(!is_on));
    let (text, grounds) = match why {
        Why::Parents => {
            let pair = parents(cell).unwrap_or_default();
            let above = list(pair.map(|parent| state(known.get(parent))));
            let always = if known.entries(cell).count() > 1 {
                "either way "
            } else {
                ""
            };
            (
                format!(
                    "Cell {number}'s parents have {name} {above}, and {always}the rule gives {is}."
                ),
                pair.into(),
            )
        }
        Why::Child(child) => {
            let below = child + 1;
            let bit = state(known.get(child));
            let text = format!(
                "Cell {below} has {name} {bit}, which the rule can give only if its parent {number} has it {is}."
            );
            (
                text,
                parents(child)
                    .into_iter()
                    .flatten()
                    .chain([child])
                    .collect(),
            )
        }
        Why::Trial => {
            let text = format!(
                "With {name} {other} in cell {number}, the cells around it can't all follow the rule, so it is {is}."
            );
            (text, relatives(cell))
        }
        Why::Free => (
            format!("The choice is free: cell {number} can have {name} on or off. Make it {is}."),
            Vec::new(),
        ),
    };
    Advice::plain(text).about(cell).given(grounds)
}

/// A cell's parents and children.
pub(super) fn relatives(cell: usize) -> Vec<usize> {
    parents(cell)
        .into_iter()
        .flatten()
        .chain(children(cell))
        .collect()
}

pub(super) fn givens_warning(givens: usize) -> Option<String> {
    let cells = count(givens, "cell");
    (givens != GIVENS).then(|| {
        format!("The module gives {GIVENS} cells, and this has {cells}. Ask for the colours again.")
    })
}

pub(super) fn rules_warning(solutions: &Solutions) -> Option<String> {
    let numbers = solutions.rules.map(|rule| rule.0);
    let is_odd = |&channel: &usize| {
        let number = numbers[channel];
        let uses = numbers.iter().filter(|&&other| other == number).count();
        uses > 1 || !(1..=14).contains(&number)
    };
    let cells: Vec<_> = (0..3)
        .filter(is_odd)
        .map(|channel| cell_name(solutions.puzzle.symbols[channel].0))
        .collect();
    if cells.is_empty() {
        let text = "The module's top row always has a colour for each channel's symbol, and no solution here does. Ask for the colours again.";
        return (solutions.count() > 0 && !solutions.has_drawable_top()).then(|| text.into());
    }
    Some(format!(
        "The module draws three different rules from 1 to 14, not {}. Ask again for the serial number and the symbol on {}.",
        list(numbers),
        join(cells, " and on "),
    ))
}
