//! The cRule's terms, as the player reads them.

use crate::puzzle::help::Advice;
use crate::puzzles::elementary;
use crate::puzzles::filming::rule::ROWS;
use solver::puzzles::crule::words::cell_name;
use solver::puzzles::crule::{
    Channel, Deduction, GIVENS, Known, Rule, SUITS, Solutions, Symbol, Why, children, parents,
};
use solver::text::prose::{capitalised, count, join, list};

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

/// "row 3 at 6".
pub(super) fn cell(cell: usize) -> String {
    ROWS.name(cell)
}

/// "row 1 at 2, 5 · row 3 at 4".
pub(super) fn cells(cells: &[usize]) -> String {
    join(ROWS.by_rows(cells).map(|row| ROWS.in_row(row)), " · ")
}

/// "Club diamond is 6, and the serial number's digits add 14. That makes 20, and mod 16 that's rule 4."
pub(super) fn sum(solutions: &Solutions, channel: Channel) -> String {
    let (_, sign) = solutions.puzzle.symbols[channel as usize];
    let (name, value) = (capitalised(&symbol(sign)), sign.value());
    let digits: u8 = solutions.serial.digits().sum();
    let wrap = match value + digits {
        ..16 => String::new(),
        total => format!(" {total}, and mod 16 that's"),
    };
    let rule = solutions.rule(channel).0;
    format!(
        "{name} is {value}, and the serial number's digits add {digits}. That makes{wrap} rule {rule}."
    )
}

pub(super) fn rule_number(solutions: &Solutions, channel: Channel) -> String {
    let place = cell(solutions.puzzle.symbols[channel as usize].0);
    let sum = sum(solutions, channel);
    format!("The symbol on {place} is for {}. {sum}", channel.name())
}

pub(super) fn rule_table(solutions: &Solutions, channel: Channel) -> String {
    let rule = solutions.rule(channel).0;
    format!(
        "{rule} is {rule:04b} in binary. Its bits fill the table, with 1 for {}.",
        channel.name()
    )
}

/// "Rule 12 copies the cell above left."
pub(super) fn shortcut(rule: Rule) -> String {
    format!(
        "Rule {} {}.",
        rule.0,
        elementary::shortcut(rule, "on", "off")
    )
}

/// "has no red".
fn having(channel: Channel, is_on: bool) -> String {
    format!("has {}{}", if is_on { "" } else { "no " }, channel.name())
}

/// Why the cells above a cell give it this bit.
pub(super) fn from_parents(channel: Channel, known: Known, child: usize, is_on: bool) -> String {
    let name = channel.name();
    let has = |is_on| having(channel, is_on);
    let pair = parents(child).unwrap_or_default();
    let above = match pair.map(|parent| known.get(parent)) {
        [Some(true), Some(true)] => format!("both cells above have {name}"),
        [Some(false), Some(false)] => format!("neither cell above has {name}"),
        [Some(left), Some(right)] => format!(
            "the cell above left {} and the right one {}",
            has(left),
            has(right)
        ),
        [Some(left), None] => format!("the cell above left {}", has(left)),
        [None, Some(right)] => format!("the cell above right {}", has(right)),
        [None, None] if is_on => format!("the rule always gives {name}"),
        [None, None] => format!("the rule never gives {name}"),
    };
    let outcome = if is_on { name } else { "none" };
    let place = capitalised(&cell(child));
    format!("{place}: {above}, so this one has {outcome}.")
}

pub(super) fn deduction(channel: Channel, known: Known, found: Deduction) -> Advice {
    let place = cell(found.cell);
    let has = |is_on| having(channel, is_on);
    let (is, other) = (has(found.is_on), has(!found.is_on));
    let (text, grounds) = match found.why {
        Why::Parents => (
            from_parents(channel, known, found.cell, found.is_on),
            parents(found.cell).unwrap_or_default().into(),
        ),
        Why::Child(child) => {
            let below = has(known.get(child) == Some(true));
            let text = format!(
                "{} {below}, which the rule can give only if {place} {is}.",
                cell(child)
            );
            let family = parents(child).into_iter().flatten().chain([child]);
            (text, family.collect())
        }
        Why::Trial => (
            format!(
                "If {place} {other}, the cells around it can't all follow the rule. So it {is}."
            ),
            relatives(found.cell),
        ),
        Why::Free => (
            format!("Either works for {place}. Let's say it {is}."),
            Vec::new(),
        ),
    };
    Advice::plain(capitalised(&text))
        .about(found.cell)
        .given(grounds)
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
        format!(
            "The module starts with {GIVENS} coloured cells, but this has {cells}. Ask for the \
             colours again."
        )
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
        let text = "The module's top row always has a colour for each channel's symbol, but no solution here does. Ask for the colours again.";
        return (solutions.count() > 0 && !solutions.has_drawable_top()).then(|| text.into());
    }
    Some(format!(
        "The module always uses three different rules from 1 to 14, not {}. Ask again for the serial number and the symbol on {}.",
        list(numbers),
        join(cells, " and on "),
    ))
}

#[cfg(test)]
mod tests {
    use super::{Channel, Known, from_parents};

    #[test]
    fn a_hint_mentions_only_the_cells_above_that_are_known() {
        let hint = |left, right, is_on| {
            let mut known = Known::default();
            known.set(4, left);
            known.set(5, right);
            from_parents(Channel::Red, known, 12, is_on)
        };
        assert_eq!(
            hint(None, Some(false), false),
            "Row 2 at 5: the cell above right has no red, so this one has none."
        );
        assert_eq!(
            hint(Some(false), Some(false), true),
            "Row 2 at 5: neither cell above has red, so this one has red."
        );
        assert_eq!(
            hint(None, None, false),
            "Row 2 at 5: the rule never gives red, so this one has none."
        );
    }
}
