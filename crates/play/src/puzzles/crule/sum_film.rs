//! How a channel's rule gets its number, on film: the symbol and the serial's digits add up.

use super::words;
use crate::puzzle::board::Shape;
use crate::puzzle::film::props::{ORIGIN, figure};
use crate::puzzle::film::{Director, Layer, Name, Pose, Prop, Sound, Span};
use crate::puzzle::help::Advice;
use crate::puzzles::filming::rule::{NUMBER, NUMBER_AT, display};
use solver::puzzles::crule::{Channel, SUITS, Solutions, Symbol};
use solver::text::grid::Paint;

/// The group of the terms of the sum.
const TERMS: &str = "terms";
/// The sum is written where the table will stand.
const SYMBOL_AT: (i32, i32) = (-20, -215);
const SERIAL_AT: (i32, i32) = (290, -215);

pub(super) fn symbol_name(channel: Channel) -> Name {
    ("symbols", channel as usize)
}

/// A symbol on the colour of its cell.
pub(super) fn symbol(symbol: Symbol, paint: Paint) -> Prop {
    let suit = |(suit, x): (usize, i32)| Shape::sprite(SUITS[suit], paint.ink(), (x, 0));
    let suits = symbol.suits().into_iter().zip([-20, 20]).map(suit);
    let shapes = [Shape::cell(paint.name(), ORIGIN)].into_iter().chain(suits);
    let prop = Prop::of(shapes).labelled(words::symbol(symbol));
    prop.on(Layer::Front)
}

/// What each suit is worth, and how a symbol's two make its value.
fn working(symbol: Symbol) -> Prop {
    let [first, second] = symbol.suits();
    let sum = format!("4×{first} + {second}");
    let mut shapes = vec![
        Shape::text(sum, "light", SYMBOL_AT)
            .shifted(40, 85)
            .scaled(140),
    ];
    for (worth, suit) in (0..).zip(SUITS) {
        let at = (-50 + 75 * worth, NUMBER_AT.1);
        shapes.push(Shape::sprite(suit, "light", at).shifted(0, -20));
        shapes.push(Shape::text(worth, "light", at).shifted(0, 28).scaled(130));
    }
    Prop::of(shapes)
}

pub(super) fn add_up(
    director: &mut Director,
    solutions: &Solutions,
    channel: Channel,
    is_slow: bool,
) {
    let length = |slow: u32| if is_slow { slow } else { slow * 2 / 5 };
    let (cell, symbol) = solutions.puzzle.symbols[channel as usize];
    let name = symbol_name(channel);
    let serial = solutions.serial.to_string();
    let place = |place: usize| Pose::from(SERIAL_AT).shifted(85 * place as i32, 0);

    // The symbol comes up beside the serial number, and shows its value.
    director.beat(length(1700), is_slow);
    director.actor(name).go(SYMBOL_AT, Span(0, 45));
    let value_at = Pose::from(SYMBOL_AT).shifted(115, 0);
    director.appear((TERMS, 0), figure(symbol.value()), value_at, Span(50, 70));
    if is_slow {
        director.fade_in((TERMS, 8), working(symbol), Span(35, 55));
    }
    let mut terms = vec![((TERMS, 0), symbol.value())];
    for (index, character) in serial.chars().enumerate() {
        let name = (TERMS, 1 + index);
        let prop = match character.to_digit(10) {
            Some(digit) => {
                terms.push((name, digit as u8));
                figure(digit)
            }
            None => Prop::of([Shape::text(character, "digits idle", ORIGIN)]),
        };
        director.appear(name, prop, place(index), Span::START);
    }

    // Each term flies into the display, which keeps the total.
    director.beat(length(450 * terms.len() as u32), is_slow);
    director.sound(Sound::Tap);
    let share = 90 / terms.len() as i32;
    let mut total = 0;
    for (start, (name, value)) in (0..).step_by(share as usize).zip(terms) {
        let from = director.actor(name).pose.shifted(0, -65);
        let (flight, landing) = (
            Span(start, start + share),
            Span(start + share, start + share),
        );
        director.fly_in(
            ("addends", 0),
            figure(format!("+{value}")),
            [from, NUMBER_AT.into()],
            flight,
        );
        director.leave(("addends", 0), landing);
        total += value;
        director.swap(NUMBER, display(total), NUMBER_AT, landing.1);
    }

    let rule = solutions.rule(channel).0;
    director.beat(length(if total == rule { 500 } else { 1300 }), is_slow);
    if total != rule {
        let wrap = figure(format!("−{}", total - rule));
        director.appear(
            (TERMS, 7),
            wrap,
            Pose::from(NUMBER_AT).shifted(170, 0),
            Span::START,
        );
        director.flip(NUMBER, display(rule), Span(40, 70));
    }
    director.explain(Advice::plain(words::rule_number(solutions, channel)).about(cell));
}

/// Makes room for the table.
pub(super) fn put_away(director: &mut Director, channel: Channel) {
    director.quick(200).clear(&[TERMS]);
    director.leave(symbol_name(channel), Span::MOST);
}
