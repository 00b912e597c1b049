//! The two ends of Draco Plate's film: the numbers become a grid, and a line of it becomes presses.

use super::picture::{initial, paint};
use super::words;
use crate::puzzle::board::{Rect, Shape, centre};
use crate::puzzle::film::props::{
    FOCUS, LEGEND, ORIGIN, SCENERY, figure, lettered, name_of, rings, tile,
};
use crate::puzzle::film::{Director, Film, Layer, Pose, Prop, Sound, Span};
use crate::puzzle::help::Advice;
use solver::grid::column_letter;
use solver::puzzles::draco::{Cell, Color, Line, Solution, bits};
use solver::text::grid::Paint;
use solver::text::prose::count;
use solver::voids::{Pair, pairs};

const FRAME: Rect = Rect {
    x: -125,
    y: -125,
    width: 1000,
    height: 1030,
};
/// The height of the strip under the grid, which has the bomb, the legends and the presses.
pub(super) const STRIP: i32 = 835;
const NUMBERS: &str = "numbers";
/// How far the coordinates are from the outer cells.
const MARGIN: i32 = 88;

fn number_at(row: i8) -> Pose {
    Pose::from((812, 100 * i32::from(row))).scaled(75)
}

/// Starts the film, and takes it as far as the grid that the rules begin on.
pub(super) fn decode(solution: &Solution) -> Director {
    let numbers = solution.puzzle().numbers();
    let mut director = Director::new(FRAME, "Eight numbers, and three coloured cells.");
    let labels = Shape::coordinates(8, 8, MARGIN).map(|label| label.scaled(135));
    director.put(SCENERY, Prop::of(labels), ORIGIN);
    for cell in Cell::all() {
        director.put(name_of(cell), tile(cell, Paint::Unknown), centre(cell));
    }
    for (row, number) in (0..).zip(numbers) {
        director.put((NUMBERS, row as usize), figure(number), number_at(row));
    }
    for color in Color::ALL {
        let chip = lettered(paint(color), solution.puzzle().cell(color));
        let at = (220 + 130 * color as i32, STRIP);
        director.put(
            ("colors", color as usize),
            Prop::of(chip).on(Layer::Top),
            at,
        );
    }
    unroll(&mut director, numbers);
    place_colors(&mut director, solution);
    find_voids(&mut director, solution);
    director
}

/// The first row is slow, and shows what each of its bits is worth.
fn unroll(director: &mut Director, numbers: [u8; 8]) {
    let first = numbers[0];
    let caption =
        format!("Each number is a row in binary, with 1 for white: {first} is {first:08b}.");
    director.step("The plate", caption);
    let white = bits(numbers);
    for row in 0..8 {
        director.beat(if row == 0 { 1900 } else { 330 }, row == 0);
        director.sound(Sound::Flip);
        for cell in Cell::all().filter(|cell| cell.row() == row) {
            let paint = Paint::shade(white.contains(cell));
            let way = [number_at(row).scaled(30), centre(cell).into()];
            let span = Span(0, 85).wave(cell.column() as usize, 7);
            director.fly_in(name_of(cell), tile(cell, paint), way, span);
            if row == 0 && white.contains(cell) {
                let worth = Shape::text(0x80 >> cell.column(), paint.ink(), ORIGIN);
                let (name, prop) = ((FOCUS, cell.index()), Prop::of([worth.scaled(140)]));
                director.fly_in(name, prop, way, span);
            }
            director.explain(words::origin(numbers, cell));
        }
    }
}

fn place_colors(director: &mut Director, solution: &Solution) {
    let caption = "The coloured cells count as white, and never flip.";
    director.step("The plate", caption).slow(1400);
    director.clear(&[FOCUS]);
    director.sound(Sound::Tap);
    for color in Color::ALL {
        let (name, cell) = (("colors", color as usize), solution.puzzle().cell(color));
        let span = Span::MOST.wave(color as usize, 2);
        director.actor(name).go(centre(cell), span);
        director.leave(name, Span(span.1, span.1 + 15));
        let label = format!("{cell}, {}", color.name());
        let prop = Prop::cell(cell.index(), label, lettered(paint(color), initial(color)));
        director.swap(name_of(cell), prop, centre(cell), span.1);
    }
}

/// A letter walks to its column and a digit to its row, and the two then meet on a cell.
fn find_voids(director: &mut Director, solution: &Solution) {
    let serial = solution.edgework.serial;
    let caption = format!(
        "The serial number's letters and digits pair up as voids: {}.",
        words::voids(serial)
    );
    director.step("The plate", caption).slow(600);
    let text = serial.to_string();
    let places_of = |is_digit: bool| {
        let places = text.chars().enumerate();
        places
            .filter(move |(_, it)| it.is_ascii_digit() == is_digit)
            .map(|(place, _)| (LEGEND, place))
    };
    for (place, character) in text.chars().enumerate() {
        let at = (125 + 90 * place as i32, STRIP);
        director.appear((LEGEND, place), figure(character), at, Span::MOST);
    }
    let names = places_of(false).zip(places_of(true));
    for (repeat, (pair, (across, down))) in pairs(serial).zip(names).enumerate() {
        let Pair {
            letter,
            digit,
            cell,
        } = pair;
        let (x, y) = centre(cell);
        director.beat(if repeat == 0 { 2400 } else { 2000 }, repeat == 0);
        director.sound(Sound::Footstep);
        let column = column_letter(cell.column()).to_string();
        let row = (cell.row() + 1).to_string();
        for (name, edge, line) in [(across, (x, -MARGIN), column), (down, (-MARGIN, y), row)] {
            // At the edge it turns into the line that it has wrapped round to.
            director.actor(name).go(edge, Span(0, 25));
            director.flip(name, figure(line), Span(33, 47));
            director.actor(name).go((x, y), Span(55, 75));
            director.leave(name, Span(75, 80));
        }
        let shapes = [Shape::sprite("void", "void", ORIGIN)];
        let void = Prop::cell(cell.index(), format!("{cell}, void"), shapes);
        director.flip(name_of(cell), void, Span(73, 93));
        let text = format!(
            "{letter} and {digit} make {cell} a void, wrapping round after 8 columns or rows."
        );
        director.explain(Advice::plain(text).about(cell.index()));
    }
}

/// Ends the film. A frame counts the ports along the lines, and the cells in it drop as presses.
/// `aids` are the groups that the last rule has left on the stage.
pub(super) fn lift_line(mut director: Director, solution: &Solution, aids: &[&str]) -> Film {
    let Line { is_column, index } = solution.line;
    let edgework = solution.edgework;
    director
        .step("The line", words::choice_of_line(edgework))
        .slow(2200);
    director.clear(aids);
    let (parity, kind, name) = words::line_terms(solution.line);
    let laps = match edgework.ports.saturating_sub(1) / 8 {
        0 => String::new(),
        laps => format!(" − {}", 8 * laps),
    };
    let facts = [
        format!("{} {parity}: {kind}", edgework.serial.third()),
        format!("{}{laps}: {name}", count(edgework.ports as usize, "port")),
    ];
    for (place, (fact, x)) in facts.into_iter().zip([110, 610]).enumerate() {
        let at = Pose::from((x, STRIP)).scaled(72);
        director.appear(
            (LEGEND, place),
            figure(fact),
            at,
            Span(0, 30).wave(place, 1),
        );
    }
    let first = Line {
        is_column,
        index: 0,
    };
    let frame = rings("lit", first.cells().iter().map(centre));
    let along = 100 * i32::from(index);
    let end = if is_column { (along, 0) } else { (0, along) };
    director
        .put((FOCUS, 0), frame, ORIGIN)
        .go(end, Span(20, 65));
    let line = solution.submitted();
    let veil = Prop::of((!line).iter().map(|cell| Shape::cell("veil", centre(cell))));
    director.fade_in(("veil", 0), veil, Span(65, 90));

    let caption =
        "Press its cells in order, skipping voids: filled for white, and hollow for black.";
    director.step("The line", caption).slow(2200);
    director.clear(&[LEGEND]);
    director.sound(Sound::Tap);
    let last = line.len() - 1;
    for (place, cell) in line.iter().enumerate() {
        let is_white = solution.grid().contains(cell);
        let class = if is_white { "press filled" } else { "press" };
        let press = Prop::of([Shape::sprite("diamond", class, ORIGIN).scaled(200)]);
        let x = 350 + 50 * (2 * place as i32 - last as i32);
        let way = [centre(cell), (x, STRIP)].map(Pose::from);
        let span = Span(0, 90).wave(place, last);
        director.fly_in(("presses", place), press.on(Layer::Top), way, span);
        let text = format!("Press {} is {cell}: {}.", place + 1, words::area(is_white));
        director.explain(Advice::plain(text).about(cell.index()));
    }
    director.finish(format!("Press {}.", words::presses(solution)), &[])
}
