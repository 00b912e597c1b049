//! Judges the player's work on The cRule, and finds the next move.

use super::board::{CRule, Edit, color};
use super::place::{Place, entry_spot};
use super::runs::Run;
use super::scene::Scene;
use super::words;
use crate::puzzle::Position;
use crate::puzzle::help::{Advice, Step};
use solver::puzzles::crule::{CELLS, Channel, Grid, Known, Solutions, cells_in, parents};
use solver::text::prose::{capitalised, count};

/// The quickest solution among those that keep the most of the player's work.
pub(super) fn target(bits: [Known; 3], solutions: &Solutions) -> Grid {
    solutions
        .keeping(bits)
        .quickest()
        .expect("a puzzle without solutions is refused")
}

pub(super) fn verdict(position: &Position<CRule>, solutions: &Solutions) -> Advice {
    if let Some((channel, entry)) = wrong_entry(position, solutions) {
        return naming_entry(channel, entry);
    }
    let bits = position.work.bits(position.setup);
    if let Some((channel, cell)) = broken_bit(bits, solutions) {
        let text = format!(
            "{} doesn't follow from the cells above it in {}.",
            capitalised(&words::cell(cell)),
            channel.name()
        );
        let slip = Advice::mistake(text)
            .about(cell)
            .given(parents(cell).into_iter().flatten());
        return in_channel(position, channel, slip);
    }
    match wrong_bit(bits, target(bits, solutions)) {
        Some((channel, _)) => Advice::mistake(format!(
            "There's no way to finish {} from what you have so far.",
            channel.name()
        )),
        None => {
            let scene = Scene::of(position);
            let left = (0..CELLS)
                .filter(|&cell| scene.color(cell).is_none())
                .count();
            Advice::good(format!("Right so far, with {} to go.", count(left, "cell")))
        }
    }
}

pub(super) fn step(position: &Position<CRule>, solutions: &Solutions) -> Step<Edit> {
    if let Some((channel, entry)) = wrong_entry(position, solutions) {
        let Step { reason, edits, .. } = fill_table(solutions, channel);
        return Step::mending(
            naming_entry(channel, entry),
            reason.about(entry_spot(channel, entry)),
            edits,
        );
    }
    let bits = position.work.bits(position.setup);
    let target = target(bits, solutions);
    if let Some((channel, cell)) = wrong_bit(bits, target) {
        let is_on = target.colors()[cell].has(channel);
        let place = words::cell(cell);
        let name = channel.name();
        let was = words::state(Some(!is_on));
        let text = format!("You can't finish with {name} {was} in {place}. Change it.");
        let edits = vec![Edit::Bit(channel, cell, Some(is_on))];
        return Step::mending(
            verdict(position, solutions),
            in_channel(position, channel, Advice::plain(text).about(cell)),
            edits,
        );
    }
    if position.options.on_module {
        return paint(bits, solutions, target);
    }
    let next = Channel::ALL.into_iter().find_map(|channel| {
        let index = channel as usize;
        let known = bits[index];
        // Someone who has started on a channel knows its rule, written down or not.
        if known == solutions.puzzle.known(channel) && position.work.tables[index].cells != 0b1111 {
            return Some(fill_table(solutions, channel));
        }
        let run = Run::next(solutions, channel, known, target.0[index])?;
        let edits = run
            .found
            .iter()
            .map(|found| Edit::Bit(channel, found.cell, Some(found.is_on)));
        let [reason, pointer] =
            [run.reason(), run.pointer()].map(|advice| in_channel(position, channel, advice));
        Some(Step::new(reason, edits.collect()).pointed(pointer))
    });
    next.expect("unsolved work has a bit left")
}

/// Moves advice about cells to a channel's own board, where there is one.
fn in_channel(position: &Position<CRule>, channel: Channel, advice: Advice) -> Advice {
    if position.options.on_module || position.options.lesson.is_some() {
        return advice;
    }
    let spot = |&cell: &usize| Place::Bit(channel, cell).spot();
    Advice {
        subject: advice.subject.as_ref().map(spot),
        grounds: advice.grounds.iter().map(spot).collect(),
        ..advice
    }
}

fn naming_entry(channel: Channel, entry: usize) -> Advice {
    let text = format!(
        "The {} rule's entry under {} is wrong.",
        channel.name(),
        words::entry(entry)
    );
    Advice::mistake(text).about(entry_spot(channel, entry))
}

/// The first wrong entry in the player's tables. The module's controls have no tables.
pub(super) fn wrong_entry(
    position: &Position<CRule>,
    solutions: &Solutions,
) -> Option<(Channel, usize)> {
    if position.options.on_module {
        return None;
    }
    Channel::ALL.into_iter().find_map(|channel| {
        let table = position.work.tables[channel as usize];
        let rule = solutions.rules[channel as usize];
        let entry = (0..4).rfind(|&entry| table.get(entry) == Some(!rule.gives(entry)))?;
        Some((channel, entry))
    })
}

/// The first bit that does not follow from those above it.
pub(super) fn broken_bit(bits: [Known; 3], solutions: &Solutions) -> Option<(Channel, usize)> {
    let mut all = (0..CELLS).flat_map(|cell| Channel::ALL.map(|channel| (channel, cell)));
    all.find(|&(channel, cell)| bits[channel as usize].breaks(solutions.rule(channel), cell))
}

/// The first of the player's bits that the target can't keep.
pub(super) fn wrong_bit(bits: [Known; 3], target: Grid) -> Option<(Channel, usize)> {
    Channel::ALL.into_iter().find_map(|channel| {
        let Known { cells, on } = bits[channel as usize];
        let differing = (on ^ target.0[channel as usize]) & cells;
        Some((channel, cells_in(differing).next()?))
    })
}

fn fill_table(solutions: &Solutions, channel: Channel) -> Step<Edit> {
    let rule = solutions.rules[channel as usize];
    let (cell, _) = solutions.puzzle.symbols[channel as usize];
    let text = [
        words::rule_number(solutions, channel),
        words::rule_table(solutions, channel),
        words::shortcut(rule),
    ];
    let reason = Advice::plain(text.join(" "))
        .about(cell)
        .given((0..4).map(|entry| entry_spot(channel, entry)));
    let edits = (0..4).map(|entry| Edit::Entry(channel, entry, Some(rule.gives(entry))));
    let pointer = format!(
        "For the {} rule, look at the symbol on {} and at the serial number's digits.",
        channel.name(),
        words::cell(cell)
    );
    Step::new(reason, edits.collect()).pointed(Advice::plain(pointer).about(cell))
}

/// The next step on the module, where a cell is painted whole, so a forced one comes first.
fn paint(bits: [Known; 3], solutions: &Solutions, target: Grid) -> Step<Edit> {
    let forced = solutions.keeping(bits).settled();
    let is_free = |cell: &usize| forced >> cell & 1 == 0;
    let grey = (0..CELLS).filter(|&cell| color(&bits, cell).is_none());
    let cell = grey
        .min_by_key(is_free)
        .expect("unsolved work has a cell left");
    let color = target.colors()[cell];
    let place = words::cell(cell);
    let name = color.name();
    let text = if is_free(&cell) {
        format!("More than one colour works for {place}. Try {name}.")
    } else {
        format!("Only {name} in {place} lets every cell follow the rules.")
    };
    let lit = |text| {
        Advice::plain(text)
            .about(cell)
            .given(words::relatives(cell))
    };
    let pointer = lit(format!(
        "Look at {place}, and at the cells above and below it."
    ));
    Step::new(lit(text), Edit::paint(cell, Some(color)).into()).pointed(pointer)
}
