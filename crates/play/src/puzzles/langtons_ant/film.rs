//! The film of Langton's Ant: the bomb picks the colours, and the ant paints, turns and steps.

use super::table::paint;
use super::words;
use crate::puzzle::board::{Figure, Rect, Shape, centre};
use crate::puzzle::film::props::{FOCUS, LEGEND, ORIGIN, SCENERY, lettered, name_of, rings, tile};
use crate::puzzle::film::{
    Director, Film, Ideas, Pace, Pose, Prop, Sound, Span, growing_runs, quickening,
};
use crate::puzzle::help::Advice;
use crate::puzzle::staged_grid::StagedSolution;
use crate::puzzles::filming::walk::{Ant, TRAILS, TURNS, add_trail, turn_arrow};
use solver::edgework::Edgework;
use solver::grid::Direction;
use solver::puzzles::langtons_ant::{COLORS, Cell, Color, Puzzle, Step};
use solver::text::grid::{Paint, Setup};

const FRAME: Rect = Rect {
    x: -140,
    y: -135,
    width: 680,
    height: 860,
};
const LEGEND_LINE: i32 = 575;
const ANT: Ant = Ant {
    number: 1,
    class: "ant outlined",
    percent: 72,
};
/// The puzzle, the colours, the first step's two parts, a return to a painted cell with the run
/// that it parts, and the way out.
const OTHER_STEPS: usize = 1 + 2 + 2 + 2 + 1;
/// The legend's group has a colour's swatch at the colour's number, and its arrow after all those.
const ARROWS: usize = COLORS;

struct Filming<'a> {
    director: Director,
    puzzle: Puzzle,
    steps: &'a [Step],
    /// The colours in use, in their order.
    used: Vec<Color>,
}

pub(super) fn film(_: &Setup, edgework: &Edgework, solution: &StagedSolution) -> Option<Film> {
    let puzzle = Puzzle::new(edgework).ok()?;
    let walk = puzzle.solve();
    let steps = walk.trace();
    let is_used = |&color: &Color| puzzle.role(color).is_used;
    let mut filming = Filming {
        director: Director::new(FRAME, "An empty grid, one ant, and twelve colours."),
        puzzle,
        steps,
        used: Color::ALL.into_iter().filter(is_used).collect(),
    };
    filming.set_out();
    filming.choose_colors();
    filming.first_step(solution.reason(0, steps[0].cell.index()));

    let mut ideas = Ideas::new();
    for run in growing_runs(1..steps.len(), OTHER_STEPS) {
        ideas.end_step();
        for step in run {
            // The one idea that is left is the return to a painted cell.
            let is_return = steps[..step].iter().any(|it| it.cell == steps[step].cell);
            let pace = ideas.pace(is_return.then_some(()).as_slice());
            let is_new = pace == Pace::NewIdea;
            let caption = match is_new {
                true => "A cell that's already painted gets the next colour in the row.",
                false => "Step forward, paint the next colour, and turn as that colour says.",
            };
            if pace != Pace::SameStep {
                filming.director.step("The walk", caption);
            }
            let length = if is_new {
                3000
            } else {
                quickening(step, 2200, 420)
            };
            filming.take_step(step, length, is_new);
            let cell = steps[step].cell.index();
            filming.director.explain(solution.reason(step, cell));
        }
    }
    let caption = "The walk is over when the ant steps off the grid.";
    filming.director.step("The walk", caption).slow(1300);
    filming.walk(steps.len() - 1, Span::MOST);
    let caption = "These are the colours to paint.";
    Some(filming.director.finish(caption, &[TRAILS, TURNS, FOCUS]))
}

/// A place in a row of so many swatches under the grid.
fn slot(place: usize, count: usize) -> Pose {
    let stride = (660 / count as i32).min(120);
    let x = 200 + stride * (2 * place as i32 + 1 - count as i32) / 2;
    Pose::from((x, LEGEND_LINE)).scaled(stride * 3 / 4)
}

/// A cell with its colour's letter in a corner, clear of the ant.
fn painted(cell: Cell, paint: Paint) -> Prop {
    let mut prop = tile(cell, paint);
    let letter = Shape::text(paint.letter(), paint.ink(), (-31, -30));
    prop.shapes.push(letter.scaled(75));
    prop
}

impl Filming<'_> {
    fn set_out(&mut self) {
        let director = &mut self.director;
        director.put(SCENERY, Prop::of(Shape::coordinates(5, 5, 120)), ORIGIN);
        for cell in Cell::all() {
            director.put(name_of(cell), tile(cell, Paint::Unpainted), centre(cell));
        }
        for color in Color::ALL {
            let swatch = Prop::of(lettered(paint(color), paint(color).letter()));
            director.put(
                (LEGEND, color as usize),
                swatch,
                slot(color as usize, COLORS),
            );
        }
        ANT.place(director, centre(self.steps[0].cell), Direction::North);
    }

    fn slot_of(&self, color: Color) -> Pose {
        let place = self
            .used
            .partition_point(|&used| (used as u8) < color as u8);
        slot(place, self.used.len())
    }

    fn choose_colors(&mut self) {
        let caption = "The bomb's edgework says which colours are in use.";
        self.director.step("The colours", caption).slow(2200);
        for color in Color::ALL {
            let (name, role) = ((LEGEND, color as usize), self.puzzle.role(color));
            if role.is_used {
                let slot = self.slot_of(color);
                self.director.actor(name).go(slot, Span(45, 80));
            } else {
                self.director
                    .fold(name, Span(0, 45).wave(color as usize, COLORS));
            }
            let reason = Advice::plain(words::role(color, role));
            self.director.explain(reason);
        }

        let next = |place: usize| {
            let [(left, y), (right, _)] =
                [place - 1, place].map(|at| slot(at, self.used.len()).centre);
            Shape::sprite("leads-to", "line", ((left + right) / 2, y))
        };
        let order = Prop::of((1..self.used.len()).map(next));
        self.director.fade_in(("order", 0), order, Span(80, 95));

        let caption = "It also says which way each colour turns the ant.";
        self.director.step("The colours", caption).slow(2000);
        self.director.sound(Sound::Tap);
        for (place, &color) in self.used.iter().enumerate() {
            let ant = Shape::new(Figure::Ant, "ant pale", ORIGIN).scaled(70);
            let arrow = Prop::of([ant, turn_arrow(!self.puzzle.role(color).turns_left)]);
            let (name, slot) = ((LEGEND, ARROWS + place), self.slot_of(color));
            let slot = slot
                .shifted(0, slot.size.1 * 5 / 4)
                .scaled(slot.size.1 * 9 / 10);
            let span = Span(0, 60).wave(place, self.used.len() - 1);
            self.director.appear(name, arrow, slot, span);
        }
    }

    fn first_step(&mut self, reason: Advice) {
        let caption = "The ant paints its cell with the first colour.";
        self.director.step("The walk", caption).slow(1800);
        self.paint(0, Span(0, 70));
        self.director.explain(reason);
        let caption = "It turns on the spot, the way the new colour says.";
        self.director.step("The walk", caption).slow(1800);
        self.turn(0, Span(0, 75));
    }

    /// The ant comes to rest before it turns.
    fn take_step(&mut self, step: usize, length: u32, is_slow: bool) {
        self.director.beat(length, is_slow);
        self.walk(step - 1, Span(0, 28));
        self.paint(step, Span(26, 60));
        self.turn(step, Span(54, 92));
    }

    /// The ring in the legend goes from the cell's old colour to its new one.
    fn paint(&mut self, step: usize, span: Span) {
        let Step { cell, color, .. } = self.steps[step];
        let earlier = self.steps[..step].iter().rfind(|it| it.cell == cell);
        let to = self.slot_of(color);
        let to = to.scaled(to.size.0 * 5 / 4);
        let from = earlier.map_or(to.hidden(), |it| to.moved_to(self.slot_of(it.color).centre));
        let (finding, turning) = span.halves();
        let ring = self.director.put((FOCUS, 0), rings("lit", [ORIGIN]), from);
        ring.go(to, finding);
        self.director
            .flip(name_of(cell), painted(cell, paint(color)), turning);
        self.director.sound(Sound::Flip);
    }

    fn turn(&mut self, step: usize, span: Span) {
        let from = step
            .checked_sub(1)
            .map_or(Direction::North, |last| self.steps[last].facing);
        ANT.turn(&mut self.director, from, self.steps[step].facing, span);
    }

    fn walk(&mut self, step: usize, span: Span) {
        let Step { cell, facing, .. } = self.steps[step];
        let ((x, y), (down, right)) = (centre(cell), facing.offset());
        // Off the grid it stops short of the coordinates.
        let length = if step + 1 < self.steps.len() { 100 } else { 76 };
        let to = (x + length * i32::from(right), y + length * i32::from(down));
        self.director.leave((TURNS, ANT.number), span.halves().0);
        ANT.walk(&mut self.director, to, 100, span);
        add_trail(&mut self.director, (x, y), facing, span);
    }
}
