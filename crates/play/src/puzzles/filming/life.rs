//! A Life step on film: the counts appear, the changes are marked, and those cells turn over.

use crate::puzzle::board::{Shape, centre};
use crate::puzzle::film::props::{
    FOCUS, LEGEND, Legend, ORIGIN, entry, lettered, name_of, rings, tile,
};
use crate::puzzle::film::{Director, Pose, Prop, Sound, Span};
use crate::puzzles::life_words::life_reason;
use solver::grid::{Cell, Cells};
use solver::text::grid::Paint;

pub(crate) const COUNTING: &str = "Each cell counts the white cells among the eight around it.";
const COUNTS: &str = "counts";
const MARKS: &str = "marks";

pub(crate) struct Life<'a, const W: u8, const H: u8> {
    pub(crate) title: &'a str,
    /// The white cells before the step, and after it.
    pub(crate) before: Cells<W, H>,
    pub(crate) after: Cells<W, H>,
    /// The cells that take the step.
    pub(crate) cells: Cells<W, H>,
    pub(crate) neighbours: &'a dyn Fn(Cell<W, H>) -> Cells<W, H>,
    /// It needs four slots.
    pub(crate) legend: Legend,
}

/// What becomes of a cell that changes.
#[derive(Clone, Copy)]
enum Fate {
    Dies,
    Born,
}

impl Fate {
    /// The two differ in shape as well as in colour.
    fn mark(self) -> [Shape; 2] {
        let (class, badge) = match self {
            Self::Dies => ("dies", "minus"),
            Self::Born => ("born", "plus"),
        };
        [
            Shape::sprite("halo", class, ORIGIN),
            Shape::sprite(badge, class, (33, -33)),
        ]
    }
}

impl<const W: u8, const H: u8> Life<'_, W, H> {
    /// Shows the rule, after counting around so many cells one neighbour at a time. It goes on from a
    /// step that has begun, with the caption [`COUNTING`].
    pub(crate) fn teach(&self, director: &mut Director, samples: usize) {
        self.count(director, samples);

        let caption =
            "A white cell needs 2 or 3 to stay white. The others are marked to turn black.";
        director.step(self.title, caption).slow(2400);
        self.mark_deaths(director);
        let caption = "A black cell with exactly 3 is marked to turn white.";
        director.step(self.title, caption).slow(2200);
        self.mark_births(director);
        self.explain(director);
        let caption = "All the marked cells flip together.";
        director.step(self.title, caption).slow(2000);
        self.turn_over(director);
    }

    /// The same within the present step, where Life is not the main idea or has been seen already.
    pub(crate) fn summarise(&self, director: &mut Director, samples: usize) {
        self.count(director, samples);
        director.slow(1200);
        self.mark_deaths(director);
        self.mark_births(director);
        self.explain(director);
        director.slow(1300);
        self.turn_over(director);
    }

    fn white_around(&self, cell: Cell<W, H>) -> Cells<W, H> {
        (self.neighbours)(cell) & self.before
    }

    /// A birth, a death and a survivor. The best have the most to count, and count across a gap.
    fn samples(&self) -> Vec<Cell<W, H>> {
        let (before, after) = (self.before, self.after);
        let is_across =
            |cell: Cell<W, H>| !(self.white_around(cell) & !cell.neighbours()).is_empty();
        let interest = |&cell: &Cell<W, H>| {
            let white = self.white_around(cell).len();
            (is_across(cell), (self.neighbours)(cell).len(), white.min(4))
        };
        let best = |kind: Cells<W, H>| (kind & self.cells).iter().max_by_key(interest);
        let kinds = [
            after & !before,
            before & !after,
            before & after,
            !(before | after),
        ];
        let mut samples: Vec<_> = kinds.into_iter().filter_map(best).collect();
        samples.sort_by_key(|&cell| !is_across(cell));
        samples
    }

    fn count_slowly(&self, director: &mut Director, cell: Cell<W, H>) {
        let around = (self.neighbours)(cell);
        let elsewhere = Cell::all().filter(|&other| other != cell && !around.contains(other));
        let veil = Prop::of(elsewhere.map(|other| Shape::cell("veil", centre(other))));
        director.slow(500).clear(&[FOCUS, LEGEND]);
        director.fade_in((FOCUS, 0), veil, Span(0, 60));
        director.fade_in((FOCUS, 1), rings("lit", [centre(cell)]), Span(0, 60));

        let white = self.white_around(cell);
        for (number, neighbour) in (1..).zip(white.iter()) {
            director.slow(340).sound(Sound::Tap);
            let dot = || Prop::of([Shape::sprite("dot", "mark", ORIGIN).scaled(200)]);
            let way = [centre(neighbour), centre(cell)].map(Pose::from);
            director.put((FOCUS, 1 + number), dot(), way[0]);
            director.fly_in(("counter", 0), dot(), way, Span(0, 70));
            director.leave(("counter", 0), Span(70, 80));
            self.show_count(director, cell, number, Span(65, 95));
        }
        director.slow(600);
        if white.is_empty() {
            self.show_count(director, cell, 0, Span(0, 50));
        }
    }

    fn show_count(&self, director: &mut Director, cell: Cell<W, H>, count: usize, span: Span) {
        let ink = Paint::shade(self.before.contains(cell)).ink();
        let prop = Prop::of([Shape::text(count, ink, ORIGIN).scaled(150)]).labelled(count);
        director.appear((COUNTS, cell.index()), prop, centre(cell), span);
    }

    fn count(&self, director: &mut Director, samples: usize) {
        for cell in self.samples().into_iter().take(samples) {
            self.count_slowly(director, cell);
        }
        director.slow(1200).clear(&[FOCUS, LEGEND]);
        for cell in self.cells.iter() {
            if !director.has((COUNTS, cell.index())) {
                let count = self.white_around(cell).len();
                self.show_count(director, cell, count, wave(Span::MOST, cell));
            }
        }
    }

    fn mark_deaths(&self, director: &mut Director) {
        self.add_entry(director, 0, Paint::White, "0–1", Some(Fate::Dies));
        self.add_entry(director, 1, Paint::White, "2–3", None);
        self.add_entry(director, 2, Paint::White, "4+", Some(Fate::Dies));
        self.mark(director, self.before & !self.after, Fate::Dies);
    }

    fn mark_births(&self, director: &mut Director) {
        self.add_entry(director, 3, Paint::Black, "3", Some(Fate::Born));
        self.mark(director, self.after & !self.before, Fate::Born);
    }

    fn add_entry(
        &self,
        director: &mut Director,
        slot: usize,
        paint: Paint,
        counts: &str,
        fate: Option<Fate>,
    ) {
        let mut before = lettered(paint, counts);
        before.extend(fate.into_iter().flat_map(Fate::mark));
        let after = Paint::shade(!matches!(fate, Some(Fate::Dies)));
        let prop = entry([before, vec![Shape::cell(after.name(), ORIGIN)]]);
        director.appear((LEGEND, slot), prop, self.legend.slot(slot), Span::START);
    }

    fn mark(&self, director: &mut Director, cells: Cells<W, H>, fate: Fate) {
        director.sound(Sound::Tap);
        for cell in cells.iter() {
            let prop = Prop::of(fate.mark()).labelled("marked");
            let span = wave(Span(15, 65), cell);
            director.appear((MARKS, cell.index()), prop, centre(cell), span);
        }
    }

    /// The cells that change come first.
    fn explain(&self, director: &mut Director) {
        let changed = self.before ^ self.after;
        for cell in changed.iter().chain((self.cells & !changed).iter()) {
            director.explain(life_reason(cell, (self.neighbours)(cell), self.before));
        }
    }

    fn turn_over(&self, director: &mut Director) {
        director.sound(Sound::Flip);
        for cell in (self.before ^ self.after).iter() {
            let span = wave(Span(0, 85), cell);
            for name in [COUNTS, MARKS].map(|group| (group, cell.index())) {
                director.fold(name, span.halves().0);
            }
            let paint = Paint::shade(self.after.contains(cell));
            director.flip(name_of(cell), tile(cell, paint), span);
        }
        director.clear(&[COUNTS]);
    }
}

/// A wave from the top left corner.
fn wave<const W: u8, const H: u8>(span: Span, cell: Cell<W, H>) -> Span {
    span.wave((cell.row() + cell.column()) as usize, (W + H - 2).into())
}
