//! Makes a film, beat by beat.

use std::sync::Arc;

use super::actor::{Actor, Layer, Name, Pose, Prop, Span};
use super::props::ORIGIN;
use super::{Beat, Film, Reason, Sound, Step, pacing};
use crate::puzzle::board::Rect;
use crate::puzzle::help::Advice;

/// Every action belongs to the latest beat, and no two actors on the stage have one name.
pub(crate) struct Director {
    film: Film,
    on_stage: Vec<Actor>,
    gone: Vec<Actor>,
}

impl Director {
    /// Opens on a beat in which to set the puzzle out.
    pub(crate) fn new(frame: Rect, caption: impl Into<String>) -> Self {
        let mut director = Self {
            film: Film {
                frame,
                ..Film::default()
            },
            on_stage: Vec::new(),
            gone: Vec::new(),
        };
        director.step("The puzzle", caption).slow(1500);
        director
    }

    pub(crate) fn step(&mut self, title: &str, caption: impl Into<String>) -> &mut Self {
        self.film.steps.push(Step {
            title: title.into(),
            caption: caption.into(),
        });
        self
    }

    /// Starts a beat that shows a new idea.
    pub(crate) fn slow(&mut self, milliseconds: u32) -> &mut Self {
        self.beat(milliseconds, true)
    }

    /// Starts a beat that repeats an idea.
    pub(crate) fn quick(&mut self, milliseconds: u32) -> &mut Self {
        self.beat(milliseconds, false)
    }

    pub(crate) fn beat(&mut self, milliseconds: u32, is_slow: bool) -> &mut Self {
        self.film.beats.push(Beat {
            step: self.film.steps.len() - 1,
            milliseconds,
            sound: None,
            is_quick: !is_slow,
        });
        // A cell that has flown in over the marks now lies under them.
        let is_aloft =
            |actor: &&Actor| actor.prop.spot.is_some() && actor.prop.layer != Layer::Tile;
        let aloft: Vec<_> = self
            .on_stage
            .iter()
            .filter(is_aloft)
            .map(|cell| cell.name)
            .collect();
        for name in aloft {
            self.actor(name).prop.layer = Layer::Tile;
        }
        self
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        let now = self.now();
        self.film.beats[now].sound = Some(sound);
    }

    /// Adds a reason that this beat's still shows.
    pub(crate) fn explain(&mut self, advice: Advice) {
        let beat = self.now();
        self.film.reasons.push(Reason { beat, advice });
    }

    /// Puts an actor on the stage, in place of any other of that name.
    pub(crate) fn put(&mut self, name: Name, prop: Prop, pose: impl Into<Pose>) -> &mut Actor {
        let now = self.now();
        self.retire(name, now);
        self.on_stage.push(Actor {
            name,
            prop,
            pose: pose.into(),
            path: Vec::new(),
            beats: now..usize::MAX,
        });
        self.on_stage.last_mut().expect("it was just pushed")
    }

    /// The actor of this name, to be moved in this beat.
    pub(crate) fn actor(&mut self, name: Name) -> &mut Actor {
        let place = self.place_of(name).expect("the actor is on the stage");
        if self.on_stage[place].beats.start == self.now() {
            return &mut self.on_stage[place];
        }
        let Actor { prop, pose, .. } = self.on_stage[place].clone();
        self.put(name, prop, pose)
    }

    pub(crate) fn has(&self, name: Name) -> bool {
        self.place_of(name).is_some()
    }

    pub(crate) fn appear(&mut self, name: Name, prop: Prop, pose: impl Into<Pose>, span: Span) {
        let pose = pose.into();
        self.leave(name, span);
        let small = pose.scaled(pose.size.0 * 7 / 10).hidden();
        self.put(name, prop, small).go(pose, span);
    }

    /// Fades in a prop whose shapes are in their places already.
    pub(crate) fn fade_in(&mut self, name: Name, prop: Prop, span: Span) {
        let pose = Pose::from(ORIGIN);
        self.put(name, prop, pose.hidden()).go(pose, span);
    }

    /// Brings an actor in from another place. Any other of its name stays until it has landed.
    pub(crate) fn fly_in(&mut self, name: Name, prop: Prop, [from, to]: [Pose; 2], span: Span) {
        self.leave(name, Span::instant(span.1));
        let actor = self.put(name, prop, from.hidden());
        actor.go(from, Span::instant(span.0)).go(to, span);
    }

    /// Puts an actor in place of any other of its name, at a percentage of the beat.
    pub(crate) fn swap(&mut self, name: Name, prop: Prop, at: (i32, i32), percent: i32) {
        self.fly_in(name, prop, [at.into(); 2], Span::instant(percent));
    }

    /// Turns a tile over, to show another face.
    pub(crate) fn flip(&mut self, name: Name, prop: Prop, span: Span) {
        let (closing, opening) = span.halves();
        let pose = self.fold(name, closing);
        self.put(name, prop, pose.on_edge()).go(pose, opening);
    }

    /// Takes an actor off as the first half of a flip does, and gives the pose that it had.
    pub(crate) fn fold(&mut self, name: Name, span: Span) -> Pose {
        let actor = self.actor(name);
        let pose = actor.pose;
        actor.go(pose.on_edge(), span);
        self.leave(name, Span::instant(span.1));
        pose
    }

    pub(crate) fn pulse(&mut self, name: Name, span: Span) {
        let (down, up) = span.halves();
        let actor = self.actor(name);
        let pose = actor.pose;
        actor.go(pose.dipped(), down).go(pose, up);
    }

    /// Fades an actor out, if it is there.
    pub(crate) fn leave(&mut self, name: Name, span: Span) {
        if self.has(name) {
            let actor = self.actor(name);
            actor.go(actor.pose.hidden(), span);
            self.retire(name, self.now() + 1);
        }
    }

    /// Takes the actors of these groups off at once.
    pub(crate) fn clear(&mut self, groups: &[&str]) {
        let names = self.on_stage.iter().map(|actor| actor.name);
        let names: Vec<_> = names.filter(|name| groups.contains(&name.0)).collect();
        for name in names {
            self.retire(name, self.now());
        }
    }

    /// Ends on a ripple through the cells.
    pub(crate) fn finish(mut self, caption: impl Into<String>, leaving: &[&str]) -> Film {
        self.step("The answer", caption)
            .slow(1400)
            .sound(Sound::Win);
        self.clear(leaving);
        let cells = self.on_stage.iter().filter(|cell| cell.prop.spot.is_some());
        let cells: Vec<_> = cells.map(|cell| (cell.name, cell.pose.centre)).collect();
        for (name, centre) in cells {
            self.pulse(name, Span::ripple(self.film.frame, centre));
        }

        let mut film = self.film;
        self.gone.append(&mut self.on_stage);
        self.gone.retain(|actor| !actor.beats.is_empty());
        // What is moving goes over what is not.
        let order = |actor: &Actor| (actor.prop.layer, actor.beats.start);
        self.gone.sort_by_key(order);
        film.actors = self.gone.into_iter().map(Arc::new).collect();
        pacing::fit(&mut film.beats);
        film
    }

    fn now(&self) -> usize {
        self.film.beats.len() - 1
    }

    fn place_of(&self, name: Name) -> Option<usize> {
        self.on_stage.iter().position(|actor| actor.name == name)
    }

    /// `end` is the first beat without the actor.
    fn retire(&mut self, name: Name, end: usize) {
        if let Some(place) = self.place_of(name) {
            let mut actor = self.on_stage.remove(place);
            actor.beats.end = end;
            self.gone.push(actor);
        }
    }
}
