//! The film of a generated puzzle: what rules each other colour out, and the one that is left.

use super::advice::reason;
use super::scene::Scene;
use super::setup::Setup;
use super::tile_picture::{self, centre, swatch};
use crate::puzzle::board::Shape;
use crate::puzzle::film::props::{CELLS, FOCUS, ORIGIN, SCENERY, figure, rings};
use crate::puzzle::film::{Director, Film, Layer, Name, Pose, Prop, Sound, Span};
use crate::puzzle::film::{Ideas, Pace, growing_runs, quickening};
use solver::color_grid::puzzle::{Cause, Deduction, Elimination, Reason, deductions};
use solver::color_grid::{Closure, Color, Grid};

/// A deduction of fewer milliseconds than this has no time for things to fly.
const PLAIN_UNDER: u32 = 900;
const SURVIVOR: Name = ("survivor", 0);
/// The puzzle, a search, and for each idea its own step and the one that goes on after it.
const OTHER_STEPS: usize = 2 + 2 * 5;

/// A kind of reason. Each is shown slowly, the first time that it is needed.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Ban,
    Island,
    Quota,
    LastPlaces,
    LookAhead,
}

struct Filming {
    director: Director,
    /// The grid so far.
    scene: Scene,
}

pub(super) fn film(setup: &Setup, grid: &Grid) -> Film {
    let scene = Scene::plain(setup, setup.pins.clone());
    let director = Director::new(
        tile_picture::frame(&scene),
        "These cells are given, and they decide all the others.",
    );
    let mut filming = Filming { director, scene };
    filming.set_out();

    filming.follow(&deductions(&setup.rules, &setup.pins));

    let Filming {
        mut director,
        scene,
    } = filming;
    if scene.grid.is_full() {
        return director.finish("That's every cell, with no guessing.", &[FOCUS]);
    }
    let caption = "There's no obvious next cell, so the rest takes trial and error.";
    director
        .step("Trial and error", caption)
        .slow(2500)
        .clear(&[FOCUS]);
    for cell in (0..grid.cells().len()).filter(|&cell| scene.grid.get(cell).is_none()) {
        let span = Span::MOST.wave(cell, grid.cells().len());
        director.flip((CELLS, cell), tile(&scene, cell, grid.get(cell)), span);
    }
    director.finish("This is the only grid that fits.", &[])
}

fn ideas(deduction: &Deduction) -> Vec<Idea> {
    let idea = |step: &Elimination| match step.cause {
        Cause::Closed(Closure::Banned { .. }) => Idea::Ban,
        Cause::Closed(Closure::Bridge { .. }) => Idea::Island,
        Cause::Closed(Closure::QuotaMet { .. }) => Idea::Quota,
        Cause::Cramps { .. } => Idea::LookAhead,
    };
    let mut ideas: Vec<_> = deduction.eliminations.iter().map(idea).collect();
    ideas.extend((deduction.forced.reason != Reason::LastColor).then_some(Idea::LastPlaces));
    ideas
}

fn tile(scene: &Scene, cell: usize, color: Option<Color>) -> Prop {
    let (label, shapes) = tile_picture::tile(scene, cell, color);
    Prop::cell(cell, label, shapes)
}

impl Filming {
    fn set_out(&mut self) {
        let (scene, size) = (&self.scene, self.scene.rules.size());
        self.director
            .put(SCENERY, Prop::of(tile_picture::coordinates(scene)), ORIGIN);
        for cell in 0..size.area() {
            let prop = tile(scene, cell, scene.grid.get(cell));
            self.director.put((CELLS, cell), prop, centre(scene, cell));
        }
    }

    fn follow(&mut self, chain: &[Deduction]) {
        let mut shown = Ideas::new();
        for run in growing_runs(0..chain.len(), OTHER_STEPS) {
            shown.end_step();
            for place in run {
                let deduction = &chain[place];
                let advice = reason(&self.scene, deduction);
                let pace = shown.pace(&ideas(deduction));
                let is_new = pace == Pace::NewIdea;
                let going_on = "Each new cell helps to settle another.";
                if pace != Pace::SameStep {
                    self.director
                        .step("What fits", if is_new { &advice.text } else { going_on });
                }
                let length = if is_new {
                    4400
                } else {
                    quickening(place, 2400, 300)
                };
                self.director.beat(length * 3 / 4, is_new);
                self.rule_out_all(deduction, length > PLAIN_UNDER);
                self.director.explain(advice);
                self.director.beat(length / 4, is_new);
                self.fill(deduction);
            }
        }
    }

    /// Leaves the one colour that fits, small, in its cell.
    fn rule_out_all(&mut self, deduction: &Deduction, has_time: bool) {
        let (cell, color) = (deduction.forced.cell, deduction.forced.color);
        self.director.clear(&[FOCUS]);
        let cells = match deduction.forced.reason {
            Reason::LastColor => vec![cell],
            Reason::LastPlaces { group } => self.cells_of(group),
        };
        self.ring(0, "lit", &cells, Span(0, 10));
        let (survivor, at) = (
            Prop::of(swatch(&self.scene, color)),
            self.candidate_at(cell, color),
        );
        self.director.put(SURVIVOR, survivor, at);

        let count = deduction.eliminations.len() as i32;
        for (place, &elimination) in (0..).zip(&deduction.eliminations) {
            let turn = Span(15 + 80 * place / count, 15 + 80 * (place + 1) / count);
            let first_name = 1000 * (place as usize + 1);
            self.rule_out(elimination, cell, first_name, has_time.then_some(turn));
        }
    }

    fn fill(&mut self, deduction: &Deduction) {
        let (cell, color) = (deduction.forced.cell, deduction.forced.color);
        let prop = tile(&self.scene, cell, Some(color)).on(Layer::Front);
        let (small, at) = (self.candidate_at(cell, color), centre(&self.scene, cell));
        self.director.clear(&[SURVIVOR.0]);
        self.director
            .put((CELLS, cell), prop, small)
            .go(at, Span(0, 70));
        self.director.sound(Sound::Flip);
        self.scene.grid.set(cell, Some(color));
    }

    /// Where a colour stands in a cell that has yet to choose.
    fn candidate_at(&self, cell: usize, color: Color) -> Pose {
        let colors = self.scene.rules.colors().len();
        let side = if colors > 4 { 3 } else { 2 };
        let offset = |line: usize| (2 * line as i32 + 1 - side as i32) * 44 / side as i32;
        let (row, column) = (color.index() / side, color.index() % side);
        // A last row that is short is centred, or its gap would look like one more colour.
        let gap = (side * (row + 1)).saturating_sub(colors) as i32 * 44 / side as i32;
        let pose = Pose::from(centre(&self.scene, cell)).shifted(offset(column) + gap, offset(row));
        pose.scaled(84 / side as i32)
    }

    /// The cells that are the cause send a copy of themselves, which crosses the colour out. With no
    /// `span` it is simply crossed out. `name` is the first of some numbers that are free for actors.
    fn rule_out(&mut self, step: Elimination, subject: usize, name: usize, span: Option<Span>) {
        let Elimination { cell, color, cause } = step;
        let at = match cell == subject {
            true => self.candidate_at(cell, color),
            false => Pose::from(centre(&self.scene, cell)).scaled(55),
        };
        let candidate = Prop::of(swatch(&self.scene, color)).on(Layer::Top);
        let cross = Prop::sprite("no", "ruled-out").on(Layer::Top);
        self.director.put((FOCUS, name), candidate.clone(), at);
        let (causes, group) = match cause {
            Cause::Closed(Closure::Banned { neighbor, .. }) => (vec![neighbor], None),
            Cause::Closed(Closure::Bridge { cells, .. }) => (cells.into(), None),
            Cause::Closed(Closure::QuotaMet { group }) => {
                (self.scene.cells_with(group, color), Some(group))
            }
            Cause::Cramps { group } => (Vec::new(), Some(group)),
        };
        let Some(span) = span else {
            self.ring(name + 1, "cause", &causes, Span(0, 30));
            self.director.put((FOCUS, name + 3), cross, at);
            return;
        };
        let [showing, flying, crossing] = [0, 1, 2].map(|place| span.wave(place, 2));
        if let Some(group) = group {
            self.ring(name + 2, "related", &self.cells_of(group), showing);
        }
        self.ring(name + 1, "cause", &causes, showing);
        for (place, &cause) in causes.iter().enumerate() {
            let mut copy = candidate.clone();
            copy.shapes.push(Shape::sprite("halo", "cause", ORIGIN));
            let way = [centre(&self.scene, cause).into(), at];
            self.director
                .fly_in((FOCUS, name + 4 + 2 * place), copy, way, flying);
            if group.is_some() {
                let share = figure(format!("{}/{}", place + 1, causes.len()));
                self.director.appear(
                    (FOCUS, name + 5 + 2 * place),
                    share,
                    way[0].scaled(60),
                    showing,
                );
            }
        }
        self.director.appear((FOCUS, name + 3), cross, at, crossing);
    }

    fn cells_of(&self, group: usize) -> Vec<usize> {
        self.scene.groups.all()[group].cells().collect()
    }

    fn ring(&mut self, name: usize, class: &'static str, cells: &[usize], span: Span) {
        let prop = rings(class, cells.iter().map(|&cell| centre(&self.scene, cell)));
        self.director.fade_in((FOCUS, name), prop, span);
    }
}
