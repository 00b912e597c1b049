//! The film of Game of Ants: a Life step, the ants' rounds, and another Life step.

use std::ops::Range;

use super::board::AntId;
use super::picture::walker_centre;
use super::scene::exit_spot;
use super::words;
use crate::puzzle::board::{Figure, Rect, Shape, centre};
use crate::puzzle::film::props::{FOCUS, LEGEND, Legend, ORIGIN, SCENERY, entry, name_of, tile};
use crate::puzzle::film::{Director, Film, Layer, Pose, Prop, Sound, Span};
use crate::puzzle::film::{Ideas, Pace, growing_runs, quickening};
use crate::puzzle::help::Advice;
use crate::puzzles::filming::life::{COUNTING, Life};
use crate::puzzles::filming::walk::{Ant, TRAILS, TURNS, add_trail, turn_arrow};
use solver::puzzles::ants::{Cell, Event, Exit, Moment, Walker};
use solver::text::grid::Paint;
use solver::text::prose::{capitalised, count};

const FRAME: Rect = Rect {
    x: -155,
    y: -150,
    width: 710,
    height: 795,
};
const EXITS: &str = "exits";
const LIFE_LEGEND: Legend = Legend {
    first: (-62, 580),
    stride: (175, 0),
    percent: 100,
};
const TURN_LEGEND: Legend = Legend {
    first: (80, 580),
    stride: (240, 0),
    percent: 130,
};
/// The puzzle and the Life steps take 6, and each of the five ideas can part a run in three.
const OTHER_STEPS: usize = 6 + 2 * 5;

/// What is shown slowly, the first time that it happens.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Step,
    Push,
    Turn,
    Exit,
    PushedOff,
}

impl Idea {
    fn of(before: &Moment, now: &Moment) -> Self {
        let on_grid = |moment: &Moment| moment.walkers.iter().filter_map(|ant| ant.cell()).count();
        match (now.event, on_grid(now) < on_grid(before)) {
            (Event::Turn, _) => Self::Turn,
            (Event::Push(_), false) => Self::Push,
            (Event::Push(_), true) => Self::PushedOff,
            (_, false) => Self::Step,
            (_, true) => Self::Exit,
        }
    }

    fn caption(self) -> &'static str {
        match self {
            Self::Step => "Each ant steps forward, and the cell it leaves flips.",
            Self::Push => "Ants that meet on a cell are each pushed on, the way they're facing.",
            Self::PushedOff => "Ants that meet are pushed on. Going off the edge lights an arrow.",
            Self::Turn => "Then each ant turns: right on white, and left on black.",
            Self::Exit => {
                "Each ant flips its cell and steps on. Walking off the edge lights an arrow."
            }
        }
    }
}

struct Filming<'a> {
    director: Director,
    ids: &'a [AntId],
    ideas: Ideas<Idea>,
}

pub(super) fn film(moments: &[Moment], ids: &[AntId]) -> Film {
    let caption = format!("A black and white grid, with {}.", count(ids.len(), "ant"));
    let mut filming = Filming {
        director: Director::new(FRAME, caption),
        ids,
        ideas: Ideas::new(),
    };
    let last = moments.len() - 1;
    filming.set_out(&moments[0]);
    filming.live(&moments[0], &moments[1]);
    for rounds in growing_runs(1..moments[last].round + 1, OTHER_STEPS) {
        filming.walk_rounds(&moments[1..last], rounds);
    }
    filming.live(&moments[last - 1], &moments[last]);
    let caption = "This is what to submit: the grid, the ants, and each lit arrow.";
    filming.director.finish(caption, &[LEGEND])
}

impl Filming<'_> {
    fn ant(&self, place: usize) -> Ant {
        Ant {
            number: words::number(self.ids[place]),
            class: "ant",
            percent: 90,
        }
    }

    fn set_out(&mut self, start: &Moment) {
        let idle = |exit: Exit| {
            let (x, y) = walker_centre(exit.walker());
            arrow(exit, "exit idle").shifted(x, y)
        };
        let scenery = Shape::coordinates(5, 5, 128).chain(Exit::all().map(idle));
        self.director.put(SCENERY, Prop::of(scenery), ORIGIN);
        for cell in Cell::all() {
            let prop = tile(cell, Paint::shade(start.grid.contains(cell)));
            self.director.put(name_of(cell), prop, centre(cell));
        }
        for (place, walker) in start.walkers.iter().enumerate() {
            let at = stance(&start.walkers, place).0;
            self.ant(place).place(&mut self.director, at, walker.facing);
        }
    }

    /// The ants make way for the counts, and come back when the cells have turned.
    fn live(&mut self, before: &Moment, now: &Moment) {
        let life = Life {
            title: "Life",
            before: before.grid,
            after: now.grid,
            cells: Cell::all().collect(),
            neighbours: &Cell::neighbours,
            legend: LIFE_LEGEND,
        };
        let is_first = now.event == Event::FirstLife;
        let last = "Once an ant has left, nobody turns. The grid takes one more Life step.";
        self.director
            .step(life.title, if is_first { COUNTING } else { last });
        self.director
            .slow(600)
            .clear(&[TRAILS, TURNS, FOCUS, LEGEND]);
        for exit in now.walkers.iter().filter_map(|walker| walker.exit()) {
            self.director.pulse((EXITS, exit_spot(exit)), Span::MOST);
        }
        for (place, walker) in now.walkers.iter().enumerate() {
            if let Some((x, y)) = walker.cell().map(centre) {
                let corner = (x - 29, y + 27);
                self.ant(place)
                    .walk(&mut self.director, corner, 52, Span::MOST);
            }
        }
        if is_first {
            life.teach(&mut self.director, 1);
        } else {
            life.summarise(&mut self.director, 0);
        }
        self.director.slow(450);
        self.move_ants(now, Span::MOST);
    }

    fn walk_rounds(&mut self, moments: &[Moment], rounds: Range<usize>) {
        let title = match rounds.len() {
            1 => format!("Round {}", rounds.start),
            _ => format!("Rounds {} to {}", rounds.start, rounds.end - 1),
        };
        self.ideas.end_step();
        for pair in moments.windows(2) {
            let (before, now) = (&pair[0], &pair[1]);
            if !rounds.contains(&now.round) {
                continue;
            }
            let idea = Idea::of(before, now);
            let pace = self.ideas.pace(&[idea]);
            let is_new = pace == Pace::NewIdea;
            let is_over = before.walkers.iter().any(|ant| ant.cell().is_none());
            let going_on = "The ants keep going: flip, step, then right on white or left on black.";
            if pace != Pace::SameStep {
                let caption = if is_new || is_over {
                    idea.caption()
                } else {
                    going_on
                };
                self.director.step(&title, caption);
            }
            let length = if is_new {
                2100
            } else {
                quickening(now.round, 1100, 330)
            };
            self.director.beat(length, is_new).clear(&[TURNS, FOCUS]);
            match idea {
                Idea::Step | Idea::Exit => self.step(before, now),
                Idea::Push | Idea::PushedOff => self.push(before, now),
                Idea::Turn => self.turn(before, now),
            }
            self.explain(before, now);
        }
    }

    fn step(&mut self, before: &Moment, now: &Moment) {
        if now.round == 1 {
            self.director.clear(&[LEGEND]);
        }
        self.walk(before, now, Span(5, 55));
        for cell in (before.grid ^ now.grid).iter() {
            let prop = tile(cell, Paint::shade(now.grid.contains(cell)));
            self.director.flip(name_of(cell), prop, Span(40, 85));
        }
    }

    fn push(&mut self, before: &Moment, now: &Moment) {
        let is_pushed = |&place: &usize| {
            let was = before.walkers[place];
            was.cell().is_some() && was != now.walkers[place]
        };
        for place in (0..self.ids.len()).filter(is_pushed) {
            let was = before.walkers[place];
            let (name, burst) = (("bursts", place), Prop::sprite("burst", "mark"));
            self.director
                .appear(name, burst, walker_centre(was), Span(0, 12));
            self.director.leave(name, Span(45, 60));
            self.director.pulse(self.ant(place).name(), Span::START);
            // An arrow goes ahead of it, or two that pass each other would seem to bounce back.
            let from = Pose::from(stance(&before.walkers, place).0).turned(90 * was.facing as i32);
            let to = from.moved_to(stance(&now.walkers, place).0);
            let arrow = Shape::sprite("heading", "turn rightwards", (0, -62)).scaled(50);
            let arrow = Prop::of([arrow]).on(Layer::Front);
            let arrow = self.director.put((FOCUS, place), arrow, from.hidden());
            arrow.go(from, Span(18, 28)).go(to, Span(42, 88));
        }
        self.walk(before, now, Span(42, 88));
        self.director.sound(Sound::Bump);
    }

    /// Takes the ants to their new places, and lights the arrow of any that leaves.
    fn walk(&mut self, before: &Moment, now: &Moment, span: Span) {
        self.move_ants(now, span);
        for (was, is) in before.walkers.iter().zip(&now.walkers) {
            let Some(from) = was.cell().filter(|_| was != is) else {
                continue;
            };
            add_trail(&mut self.director, centre(from), is.facing, span);
            if let Some(exit) = is.exit() {
                let label = capitalised(&format!("exit, {}, marked", words::exit(exit)));
                let lit = Prop::cell(exit_spot(exit), label, [arrow(exit, "exit marked")]);
                let pose = Pose::from(walker_centre(*is)).scaled(130);
                let name = (EXITS, exit_spot(exit));
                self.director.appear(name, lit, pose, span.halves().1);
            }
        }
    }

    /// One that has left walks on out of sight, so that its arrow shows.
    fn move_ants(&mut self, now: &Moment, span: Span) {
        for (place, walker) in now.walkers.iter().enumerate() {
            let (ant, (at, percent)) = (self.ant(place), stance(&now.walkers, place));
            if self.director.has(ant.name()) {
                ant.walk(&mut self.director, at, percent, span);
            }
            if walker.cell().is_none() {
                self.director.leave(ant.name(), Span(span.1, 100));
            }
        }
    }

    fn turn(&mut self, before: &Moment, now: &Moment) {
        for (slot, is_white) in [true, false].into_iter().enumerate() {
            if !self.director.has((LEGEND, slot)) {
                let cell = vec![Shape::cell(Paint::shade(is_white).name(), ORIGIN)];
                let ant = Shape::new(Figure::Ant, "ant", ORIGIN).scaled(80);
                let prop = entry([cell, vec![ant, turn_arrow(is_white)]]);
                let pose = TURN_LEGEND.slot(slot);
                self.director
                    .appear((LEGEND, slot), prop, pose, Span::START);
            }
        }
        for (place, (was, is)) in before.walkers.iter().zip(&now.walkers).enumerate() {
            let ant = self.ant(place);
            ant.turn(&mut self.director, was.facing, is.facing, Span(10, 80));
        }
    }

    fn explain(&mut self, before: &Moment, now: &Moment) {
        for (place, &id) in self.ids.iter().enumerate() {
            let Some(text) = words::action(id, place, before, now) else {
                continue;
            };
            let cell = |moment: &Moment| moment.walkers[place].cell().map(Cell::index);
            self.director.explain(Advice {
                subject: cell(now).or(cell(before)),
                ..Advice::plain(text).given(cell(before))
            });
        }
        if let Event::Push(Some(departure)) = now.event {
            let text = words::departure(departure);
            self.director.explain(Advice::plain(text));
        }
    }
}

fn arrow(exit: Exit, class: &'static str) -> Shape {
    Shape::sprite("exit", class, ORIGIN).facing(exit.side())
}

/// Where an ant stands, and its size. Ants that share a cell each keep to their right.
fn stance(walkers: &[Walker], place: usize) -> ((i32, i32), i32) {
    let walker = walkers[place];
    let (x, y) = walker_centre(walker);
    let is_here = |other: &&Walker| walker_centre(**other) == (x, y);
    if walkers.iter().filter(is_here).count() == 1 {
        return ((x, y), 100);
    }
    let twins_ahead = walkers[..place].iter().filter(|&&other| other == walker);
    let aside = 20 - 40 * twins_ahead.count().min(1) as i32;
    let (down, right) = walker.facing.offset();
    let [down, right] = [down, right].map(i32::from);
    let at = (x - 16 * right - aside * down, y - 16 * down + aside * right);
    (at, 70)
}
