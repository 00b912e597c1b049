//! An ant on film: it walks, leaves a trail, and turns on the spot.

use crate::puzzle::board::{Figure, Shape};
use crate::puzzle::film::props::ORIGIN;
use crate::puzzle::film::{Director, Layer, Name, Pose, Prop, Sound, Span};
use solver::grid::Direction;
use solver::text::prose::compass;

pub(crate) const TRAILS: &str = "trails";
/// The group of the arrows that show a turn.
pub(crate) const TURNS: &str = "turns";

#[derive(Clone, Copy)]
pub(crate) struct Ant {
    /// The number that captions call it by.
    pub(crate) number: usize,
    pub(crate) class: &'static str,
    /// Its size, where 100 fills a cell.
    pub(crate) percent: i32,
}

impl Ant {
    pub(crate) fn name(self) -> Name {
        ("ants", self.number)
    }

    pub(crate) fn place(self, director: &mut Director, at: (i32, i32), facing: Direction) {
        let shape = Shape::new(Figure::Ant, self.class, ORIGIN).scaled(self.percent);
        let prop = Prop::of([shape]).on(Layer::Top);
        let pose = Pose::from(at).turned(90 * facing as i32);
        director.put(self.name(), prop.labelled(self.label(facing)), pose);
    }

    /// Moves it without turning it. `percent` is the share of its usual size that it then has.
    pub(crate) fn walk(self, director: &mut Director, to: (i32, i32), percent: i32, span: Span) {
        let actor = director.actor(self.name());
        actor.go(actor.pose.moved_to(to).scaled(percent), span);
    }

    /// An arrow shows the way, and the ant then follows it round.
    pub(crate) fn turn(self, director: &mut Director, from: Direction, to: Direction, span: Span) {
        let is_right = to == from.right();
        let (showing, turning) = span.halves();
        let actor = director.actor(self.name());
        let pose = actor.pose;
        actor.go(pose.turned(if is_right { 90 } else { -90 }), turning);
        actor.prop.label = self.label(to);
        let arrow = Prop::of([turn_arrow(is_right)]).on(Layer::Top);
        director.appear((TURNS, self.number), arrow, pose, showing);
    }

    fn label(self, facing: Direction) -> String {
        format!("ant {} facing {}", self.number, compass(facing))
    }
}

/// The turn of an ant that faces north.
pub(crate) fn turn_arrow(is_right: bool) -> Shape {
    if is_right {
        Shape::sprite("turn-right", "turn rightwards", ORIGIN)
    } else {
        Shape::sprite("turn-left", "turn leftwards", ORIGIN)
    }
}

/// Draws the line of one step as it is walked, unless that has been walked before.
pub(crate) fn add_trail(director: &mut Director, from: (i32, i32), facing: Direction, span: Span) {
    director.sound(Sound::Footstep);
    let place = (from.0 / 100 + 1) * 10 + from.1 / 100 + 1;
    let name = (TRAILS, 4 * place as usize + facing as usize);
    if !director.has(name) {
        let whole = Pose::from(from).turned(90 * facing as i32);
        let start = Pose {
            size: (100, 0),
            ..whole
        };
        let trail = Prop::sprite("trail", "trail");
        director.put(name, trail, start).go(whole, span);
    }
}
