//! A thing in a film: what it looks like, where it rests, and how it got there.

use std::ops::Range;

use serde::Serialize;

use crate::puzzle::board::{Rect, Shape};
use crate::puzzle::help::Spot;

/// A group, and a number within it.
pub(crate) type Name = (&'static str, usize);

/// An actor never changes. One that moves in a later beat is replaced by another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Actor {
    pub(crate) name: Name,
    pub prop: Prop,
    /// Where it rests.
    pub pose: Pose,
    /// The poses that it passes in its first beat, each at a percentage of that beat.
    pub(super) path: Vec<(i32, Pose)>,
    /// The beats in which it is drawn.
    pub beats: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Prop {
    /// They move as one, and are placed around the origin.
    pub shapes: Vec<Shape>,
    pub class: &'static str,
    pub(crate) layer: Layer,
    /// The cell that it is, if it is one.
    pub(crate) spot: Option<Spot>,
    /// What a screen reader says of it.
    pub(crate) label: String,
}

/// From the back to the front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Layer {
    Tile,
    #[default]
    Mark,
    Top,
    Front,
}

/// Only what a browser can change without painting again. The size and the opacity are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub centre: (i32, i32),
    pub degrees: i32,
    pub size: (i32, i32),
    pub opacity: i32,
}

/// A part of a beat, from one percentage of it to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span(pub(crate) i32, pub(crate) i32);

/// A keyframe, as the Web Animations API takes it.
#[derive(Debug, PartialEq, Serialize)]
pub struct Keyframe {
    offset: f64,
    transform: String,
    opacity: f64,
    easing: &'static str,
}

impl Actor {
    /// The motion of its first beat. Empty if it is simply there.
    pub fn keyframes(&self) -> Vec<Keyframe> {
        let Some(&(_, first)) = self.path.first() else {
            return Vec::new();
        };
        let path = [&[(0, first)], &self.path[..], &[(100, self.pose)]].concat();
        let keyframe = |(percent, pose): (i32, Pose)| pose.at(percent);
        path.into_iter().map(keyframe).collect()
    }

    /// The shares of its first beat at which its motion starts and ends.
    pub fn moving_time(&self) -> Option<(f64, f64)> {
        let share = |&(percent, _): &(i32, Pose)| f64::from(percent) / 100.0;
        Some((share(self.path.first()?), share(self.path.last()?)))
    }

    /// Adds a leg to its path. A leg waits for the one before it.
    pub(crate) fn go(&mut self, to: impl Into<Pose>, Span(start, end): Span) -> &mut Self {
        let start = self.path.last().map_or(start, |&(last, _)| start.max(last));
        self.path.push((start, self.pose));
        self.pose = to.into();
        self.path.push((end.max(start), self.pose));
        self
    }
}

impl Pose {
    pub(crate) fn scaled(self, percent: i32) -> Self {
        let size = (percent, percent);
        Self { size, ..self }
    }

    pub fn turned(self, degrees: i32) -> Self {
        let degrees = self.degrees + degrees;
        Self { degrees, ..self }
    }

    pub(crate) fn moved_to(self, centre: (i32, i32)) -> Self {
        Self { centre, ..self }
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Self {
        self.moved_to((self.centre.0 + x, self.centre.1 + y))
    }

    pub(crate) fn hidden(self) -> Self {
        Self { opacity: 0, ..self }
    }

    /// A tile halfway through turning over.
    pub(super) fn on_edge(self) -> Self {
        let size = (0, self.size.1 * 112 / 100);
        Self { size, ..self }
    }

    /// A tile as a ripple passes it.
    pub(super) fn dipped(self) -> Self {
        self.scaled(self.size.0 * 3 / 4)
    }

    /// As CSS has it. Every pose lists the same functions, so that each is eased by itself.
    pub fn transform(self) -> String {
        let ((x, y), (width, height)) = (self.centre, self.size);
        let degrees = self.degrees;
        format!("translate({x}px,{y}px) rotate({degrees}deg) scale({width}%,{height}%)")
    }

    /// The keyframe for this pose at a percentage of an animation.
    pub fn at(self, percent: i32) -> Keyframe {
        Keyframe {
            offset: f64::from(percent) / 100.0,
            transform: self.transform(),
            opacity: f64::from(self.opacity) / 100.0,
            easing: "ease-in-out",
        }
    }
}

impl From<(i32, i32)> for Pose {
    fn from(centre: (i32, i32)) -> Self {
        Self {
            centre,
            degrees: 0,
            size: (100, 100),
            opacity: 100,
        }
    }
}

impl From<&Shape> for Pose {
    fn from(shape: &Shape) -> Self {
        let pose = Self::from(shape.centre).scaled(shape.percent);
        pose.turned(90 * shape.facing as i32)
    }
}

impl Span {
    pub(crate) const START: Self = Self(0, 20);
    pub(crate) const MOST: Self = Self(0, 80);

    /// The part of this span for one place in a wave, whose places run from 0 to `last`.
    pub(crate) fn wave(self, place: usize, last: usize) -> Self {
        let Self(start, end) = self;
        let length = if last == 0 { 100 } else { 40 } * (end - start) / 100;
        let delay = (end - start - length) * place as i32 / last.max(1) as i32;
        Self(start + delay, start + delay + length)
    }

    /// When a ripple from the top left corner of a frame passes a point.
    pub(super) fn ripple(frame: Rect, (x, y): (i32, i32)) -> Self {
        let across = (x - frame.x + y - frame.y).max(0);
        Self::MOST.wave(across as usize, (frame.width + frame.height) as usize)
    }

    pub(crate) fn halves(self) -> (Self, Self) {
        let middle = (self.0 + self.1) / 2;
        (Self(self.0, middle), Self(middle, self.1))
    }

    pub(super) fn instant(percent: i32) -> Self {
        Self(percent, percent)
    }
}
