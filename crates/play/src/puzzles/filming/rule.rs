//! A rule of two parents on film: its number drops into a table, and cells drop out of that.

use crate::puzzle::board::{Rect, Shape};
use crate::puzzle::film::props::{CELLS, FOCUS, LEGEND, ORIGIN, SCENERY, figure, lettered, rings};
use crate::puzzle::film::{Director, Layer, Name, Pose, Prop, Sound, Span};
use solver::puzzles::crule::{Known, Rule, WIDTHS, parents};
use solver::text::grid::{Layout, Paint};
use solver::text::prose::capitalised;

pub(crate) const ROWS: Layout = Layout(&WIDTHS);
/// The board, with the table and the number above it.
pub(crate) const FRAME: Rect = Rect {
    x: -110,
    y: -450,
    width: 890,
    height: 825,
};
pub(crate) const NUMBER: Name = ("number", 0);
pub(crate) const NUMBER_AT: (i32, i32) = (350, -385);
/// The caption of [`Table::match_slowly`], where both parents are known.
pub(crate) const MATCHING: &str = "Look up the two cells above in the table to get the one below.";
/// The size of the table's cells.
const SMALL: i32 = 62;

/// A rule, and the paints of its two bits.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) rule: Rule,
    pub(crate) on: Paint,
    pub(crate) off: Paint,
}

/// A bit that is found from the table.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) cell: usize,
    pub(crate) is_on: bool,
    /// The lowest of the three cells that are matched. It is `cell`, unless that is found from below.
    pub(crate) child: usize,
}

impl Match {
    /// The left parent, the right one and the child, which are an entry's three parts.
    fn family(self) -> [usize; 3] {
        let [left, right] = parents(self.child).expect("a child has parents");
        [left, right, self.child]
    }
}

pub(crate) fn add_row_numbers(director: &mut Director) {
    director.put(SCENERY, Prop::of(Shape::row_numbers(ROWS)), ORIGIN);
}

/// A cell of the board, with its place in its row.
pub(crate) fn tile(cell: usize, paint: Paint) -> Prop {
    let label = capitalised(&format!("{}, {}", ROWS.name(cell), paint.name()));
    let place = Shape::text(ROWS.place(cell).1 + 1, paint.ink(), (-29, -29));
    let shapes = [Shape::cell(paint.name(), ORIGIN), place.scaled(70)];
    Prop::cell(cell, label, shapes)
}

pub(crate) fn display(number: u8) -> Prop {
    let mut display = figure(number);
    let glass = Shape::sprite("display", "black", ORIGIN);
    display.shapes.insert(0, glass);
    display
}

/// Where a part of an entry stands. The entries run as the number's bits do, from the highest.
fn part_of(entry: usize, part: usize) -> Pose {
    let (x, y) = [(-31, -218), (31, -218), (0, -156)][part];
    Pose::from((650 - 200 * entry as i32 + x, y)).scaled(SMALL)
}

impl Table {
    pub(crate) fn paint(self, bit: Option<bool>) -> Paint {
        bit.map_or(Paint::Grey, |is_on| if is_on { self.on } else { self.off })
    }

    /// The number's bits leave it one by one, each under its worth, and turn into cells.
    pub(crate) fn drop_bits(self, director: &mut Director, is_slow: bool) {
        director.beat(if is_slow { 900 } else { 300 }, is_slow);
        director.clear(&[LEGEND, FOCUS]);
        for entry in 0..4 {
            let frame = self.frame(entry);
            director.fade_in((LEGEND, entry), frame, Span(0, 60));
        }
        director.beat(if is_slow { 2200 } else { 1100 }, is_slow);
        director.sound(Sound::Tap);
        for entry in 0..4 {
            let is_on = self.rule.gives(entry);
            let bit = Prop::of(lettered(self.paint(Some(is_on)), u8::from(is_on)));
            let way = [
                Pose::from(NUMBER_AT).shifted(0, 60).scaled(SMALL),
                part_of(entry, 2),
            ];
            let span = Span(0, 85).wave(3 - entry, 3);
            director.fly_in((LEGEND, 4 + entry), bit.on(Layer::Top), way, span);
        }
    }

    /// An entry without its bit: the bit's worth, and the two parents.
    fn frame(self, entry: usize) -> Prop {
        let (x, y) = part_of(entry, 2).centre;
        let worth = Shape::text(1 << entry, "coordinate", (x, y - 132));
        let part = |part: usize, paint: Paint| {
            Shape::cell(paint.name(), part_of(entry, part).centre).scaled(SMALL)
        };
        let [left, right, _] = self.bits(entry).map(|bit| self.paint(Some(bit)));
        Prop::of([
            Shape::sprite("tray", "tray", (x, y - 31)),
            worth.scaled(150),
            part(0, left),
            part(1, right),
            part(2, Paint::Unknown),
        ])
    }

    fn bits(self, entry: usize) -> [bool; 3] {
        [entry & 2 != 0, entry & 1 != 0, self.rule.gives(entry)]
    }

    /// The entries that agree with what is known of the three cells.
    fn entries(self, known: Known, found: Match) -> Vec<usize> {
        let agrees = |&entry: &usize| {
            let mut parts = found.family().into_iter().zip(self.bits(entry));
            parts.all(|(cell, bit)| known.get(cell).is_none_or(|is_on| is_on == bit))
        };
        (0..4).filter(agrees).collect()
    }

    /// The known cells light up, and go to find their entry. The missing one comes back from it.
    pub(crate) fn match_slowly(self, director: &mut Director, known: Known, found: Match) {
        let family = found.family().into_iter().enumerate();
        let grounds: Vec<_> = family
            .filter(|&(_, cell)| known.get(cell).is_some())
            .collect();
        let entries = self.entries(known, found);
        director.slow(450).clear(&[FOCUS]);
        let lit = rings("lit", grounds.iter().map(|&(_, cell)| ROWS.centre(cell)));
        director.fade_in((FOCUS, 0), lit, Span(0, 60));

        director.slow(1050);
        for &entry in &entries {
            for &(part, cell) in &grounds {
                let mut copy = rings("lit", [ORIGIN]).on(Layer::Top);
                let face = Shape::cell(self.paint(known.get(cell)).name(), ORIGIN);
                copy.shapes.insert(0, face);
                let way = [ROWS.centre(cell).into(), part_of(entry, part)];
                director.fly_in((FOCUS, 1 + 3 * entry + part), copy, way, Span(0, 70));
            }
            let (x, y) = part_of(entry, 2).centre;
            let tray = Prop::sprite("tray", "tray matched");
            director.appear((FOCUS, 20 + entry), tray, (x, y - 31), Span(60, 80));
        }
        director.slow(900).sound(Sound::Flip);
        self.drop_cell(director, known, found, Span(0, 70));
    }

    /// A whole run drops, each cell from its own entry.
    pub(crate) fn match_all(self, director: &mut Director, known: Known, run: &[Match]) {
        director.clear(&[FOCUS]);
        director.sound(Sound::Flip);
        for (place, &found) in run.iter().enumerate() {
            let span = Span(0, 92).wave(place, run.len() - 1);
            self.drop_cell(director, known, found, span);
        }
    }

    fn drop_cell(self, director: &mut Director, known: Known, found: Match, span: Span) {
        let part = found.family().iter().position(|&cell| cell == found.cell);
        let entry = self.entries(known, found)[0];
        let from = part_of(entry, part.expect("the cell is one of its family"));
        let way = [from, ROWS.centre(found.cell).into()];
        let prop = tile(found.cell, self.paint(Some(found.is_on))).on(Layer::Top);
        director.fly_in((CELLS, found.cell), prop, way, span);
    }
}
