//! The plate as the defuser reads it out, and how each value can be misheard.

use super::board::Setup;
use crate::puzzle::read_back::Part;
use solver::puzzles::draco::{Cell, Color};

pub(super) fn of(setup: &Setup) -> Vec<Part<Setup>> {
    let numbers = (0..setup.numbers.len()).filter_map(|row| number(setup, row));
    let coordinates = Color::ALL.map(|color| coordinate(setup, color));
    numbers.chain(coordinates.into_iter().flatten()).collect()
}

/// One digit can be wrong, or the whole number.
fn number(setup: &Setup, row: usize) -> Option<Part<Setup>> {
    let heard = setup.numbers[row]?;
    let truths = |could_be: &dyn Fn(u8) -> bool| {
        let with = |number| {
            let mut truth = setup.clone();
            truth.numbers[row] = Some(number);
            truth
        };
        let others = (0..=u8::MAX).filter(|&other| other != heard && could_be(other));
        others.map(with).collect()
    };
    let mut slips: Vec<_> = [100, 10, 1]
        .map(|digit| {
            let without_digit = |number: u8| number - number / digit % 10 * digit;
            truths(&|other| without_digit(other) == without_digit(heard))
        })
        .into();
    slips.push(truths(&|_| true));
    Some(Part {
        text: format!("Number {}: {heard}", row + 1),
        slips,
    })
}

/// The letter can be wrong, or the digit, or both.
fn coordinate(setup: &Setup, color: Color) -> Option<Part<Setup>> {
    let heard = setup.colored[color as usize]?;
    let truths = |could_be: &dyn Fn(Cell) -> bool| {
        let with = |cell| {
            let mut truth = setup.clone();
            truth.colored[color as usize] = Some(cell);
            truth
        };
        let others = Cell::all().filter(|&other| other != heard && could_be(other));
        others.map(with).collect()
    };
    Some(Part {
        text: format!("{}: {heard}", color.name()),
        slips: vec![
            truths(&|other| other.row() == heard.row()),
            truths(&|other| other.column() == heard.column()),
            truths(&|_| true),
        ],
    })
}
