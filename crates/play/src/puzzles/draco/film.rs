//! The film of Draco Plate's three rules, between the plate's decoding and its line.

use super::picture::paint;
use super::{plate_film, words};
use crate::puzzle::board::{Shape, centre};
use crate::puzzle::film::props::{FOCUS, LEGEND, Legend, ORIGIN, lettered, name_of, rings, tile};
use crate::puzzle::film::{Director, Film, Layer, Pose, Prop, Sound, Span};
use crate::puzzle::help::Advice;
use crate::puzzles::filming::life::Life;
use solver::puzzles::draco::{Cell, Cells, Color, Event, Moment, Solution};
use solver::text::grid::Paint;

const MIDDLE: (i32, i32) = (350, 350);
const DISTANCES: &str = "distances";
const CROSS: &str = "cross";
/// What one rule draws, and the next clears.
const AIDS: &[&str] = &[FOCUS, LEGEND, DISTANCES, CROSS];
const STRIP_LEGEND: Legend = Legend {
    first: (15, plate_film::STRIP),
    stride: (225, 0),
    percent: 125,
};

struct Filming<'a> {
    director: Director,
    solution: &'a Solution,
}

pub(super) fn film(solution: &Solution) -> Film {
    let mut filming = Filming {
        director: plate_film::decode(solution),
        solution,
    };
    for moment in solution.trace() {
        match moment.event {
            Event::CyanFlip => filming.sweep(moment),
            Event::CyanLife => filming.live(moment),
            Event::Neighbours(color) => filming.reach_out(moment, color),
            Event::HalfTurn(color) => filming.swing(moment, color),
            Event::Yellow => filming.ripple(moment),
        }
    }
    plate_film::lift_line(filming.director, solution, AIDS)
}

fn steps_between(a: Cell, b: Cell) -> usize {
    ((a.row() - b.row()).abs() + (a.column() - b.column()).abs()) as usize
}

impl Filming<'_> {
    fn cell(&self, color: Color) -> Cell {
        self.solution.puzzle().cell(color)
    }

    /// The cells that a moment applies to, and that can flip.
    fn free(&self, moment: &Moment) -> Cells {
        moment.aim & !self.solution.plate.fixed
    }

    fn flip(&mut self, moment: &Moment, cell: Cell, span: Span) {
        let prop = tile(cell, Paint::shade(moment.after.contains(cell)));
        self.director.flip(name_of(cell), prop, span);
        self.director.sound(Sound::Flip);
        let reason = words::reason(self.solution, &[*moment], cell);
        self.director.explain(reason);
    }

    fn sweep(&mut self, moment: &Moment) {
        let caption = "Every cell in Cyan's row and column flips.";
        self.director.step("Cyan", caption).slow(2200);
        self.director.clear(AIDS);
        let cyan = self.cell(Color::Cyan);
        self.director.pulse(name_of(cyan), Span::START);
        for cell in self.free(moment).iter() {
            let span = Span(10, 90).wave(steps_between(cell, cyan), 7);
            let (name, ring) = ((CROSS, cell.index()), rings("cross", [ORIGIN]));
            let way = [cyan, cell].map(|cell| Pose::from(centre(cell)));
            let (arriving, turning) = span.halves();
            self.director.fly_in(name, ring, way, Span(10, arriving.1));
            self.flip(moment, cell, turning);
        }
    }

    fn live(&mut self, moment: &Moment) {
        let voids = self.solution.plate.voids;
        let life = Life {
            title: "Cyan",
            before: moment.before,
            after: moment.after,
            cells: self.free(moment),
            neighbours: &|cell| voids.neighbours(cell),
            legend: STRIP_LEGEND,
        };
        let caption = "The same cells take a Life step. Colours count as white, and neighbours reach across voids.";
        life.summarise(self.director.step(life.title, caption), 1);
    }

    /// Magenta's rule goes through all three coloured cells, and is slow only for the first.
    fn reach_out(&mut self, moment: &Moment, color: Color) {
        let caption = match color {
            Color::Cyan => {
                "Magenta's rule applies to each coloured cell. The four beside Cyan flip.".into()
            }
            _ => format!("The same around {}.", color.name()),
        };
        self.director.step("Magenta", caption);
        self.director.beat(1800, color == Color::Cyan);
        self.director.clear(AIDS);
        let source = self.cell(color);
        // A ring comes from Magenta, to show whose rule this is.
        let way = [self.cell(Color::Magenta), source].map(|cell| Pose::from(centre(cell)));
        let ring = rings("opposite", [ORIGIN]);
        self.director
            .fly_in((FOCUS, source.index()), ring, way, Span(0, 25));
        for cell in moment.aim.iter() {
            let way = [source, cell].map(|cell| Pose::from(centre(cell)));
            let ring = rings("opposite", [ORIGIN]);
            self.director
                .fly_in((FOCUS, cell.index()), ring, way, Span(28, 52));
        }
        for cell in self.free(moment).iter() {
            self.flip(moment, cell, Span(55, 88));
        }
    }

    /// A copy of the coloured cell swings round the middle of the plate, on an arm.
    fn swing(&mut self, moment: &Moment, color: Color) {
        if color == Color::Cyan {
            self.director.step(
                "Magenta",
                "So does the cell opposite it, half a turn round the grid.",
            );
        }
        self.director
            .beat(1800, color == Color::Cyan)
            .clear(&[FOCUS]);
        let (x, y) = centre(self.cell(color));
        let (x, y) = (x - MIDDLE.0, y - MIDDLE.1);
        let beads =
            (0..8).map(|bead| Shape::sprite("dot", "magenta", (x * bead / 9, y * bead / 9)));
        let mut arm = Prop::of(beads).on(Layer::Top);
        arm.shapes.push(Shape::sprite("halo", "opposite", (x, y)));
        arm.shapes
            .push(Shape::cell(paint(color).name(), (x, y)).scaled(40));
        let start = Pose::from(MIDDLE);
        self.director
            .put((FOCUS, 0), arm, start)
            .go(start.turned(180), Span(5, 55));
        for cell in self.free(moment).iter() {
            self.flip(moment, cell, Span(60, 90));
        }
    }

    fn ripple(&mut self, moment: &Moment) {
        let caption = "Count the steps from Yellow. A step passes over any voids.";
        self.director.step("Yellow", caption);
        let wanted = self.solution.yellow_distances();
        let cells = !self.solution.plate.fixed;
        let solution = self.solution;
        let at = |distance| {
            cells
                .iter()
                .filter(move |&cell| solution.distance(cell) == Some(distance))
        };
        for distance in 1..=wanted.into_iter().max().unwrap_or(0) {
            self.director
                .beat(if distance < 3 { 550 } else { 300 }, distance < 3);
            self.director.clear(&[FOCUS, LEGEND, CROSS]);
            self.director.sound(Sound::Tap);
            for cell in at(distance) {
                let ink = Paint::shade(moment.before.contains(cell)).ink();
                let prop = Prop::of([Shape::text(distance, ink, ORIGIN).scaled(150)]);
                let name = (DISTANCES, cell.index());
                self.director
                    .appear(name, prop.labelled(distance), centre(cell), Span::MOST);
            }
            let front = rings("ripple", at(distance).map(centre));
            self.director.fade_in((FOCUS, 0), front, Span(0, 50));
        }

        let caption = format!(
            "The cells {} steps away flip.",
            words::distances(self.solution.rules)
        );
        self.director.step("Yellow", caption).slow(1100);
        let mut wanted = wanted;
        wanted.sort_unstable();
        for (slot, distance) in wanted.into_iter().enumerate() {
            let at = STRIP_LEGEND
                .slot(0)
                .moved_to((220 + 130 * slot as i32, plate_film::STRIP));
            let prop = Prop::of(lettered(Paint::Yellow, distance));
            self.director
                .appear((LEGEND, slot), prop, at.scaled(90), Span::START);
        }
        let marks = rings("ripple", self.free(moment).iter().map(centre));
        self.director.fade_in((FOCUS, 0), marks, Span(0, 40));
        self.director.slow(1700);
        for cell in self.free(moment).iter() {
            let distance = self.solution.distance(cell).unwrap_or(0);
            let span = Span(0, 85).wave(distance.into(), wanted[2].into());
            self.director
                .fold((DISTANCES, cell.index()), span.halves().0);
            self.flip(moment, cell, span);
        }
        for cell in (cells & !moment.aim).iter() {
            let reason = words::reason(self.solution, &[*moment], cell);
            self.director.explain(reason);
        }
        if self.solution.manual.is_some() {
            self.director.explain(Advice::plain(words::DEPARTURE));
        }
    }
}
