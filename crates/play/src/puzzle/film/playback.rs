//! Where a viewer is in a film.

use std::sync::Arc;

use super::{Beat, Film, Sound, Step};
use crate::puzzle::help::{Advice, Spot};

const SPEEDS: [(&str, f64); 4] = [("1×", 1.0), ("2×", 2.0), ("4×", 4.0), ("½×", 0.5)];
/// How long Step forward takes at most to run through a step, in milliseconds.
const STEPPING: f64 = 700.0;
const SHORTEST_SOUND: u32 = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    film: Arc<Film>,
    beat: usize,
    speed: usize,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Paused,
    Playing,
    /// It runs quickly to the end of the step, and pauses there.
    Stepping,
    /// It is paused on one of the film's reasons, to go through them cell by cell.
    Opened(usize),
}

/// A stretch of the timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    pub steps: usize,
    pub percent_played: usize,
    pub is_present: bool,
}

impl Playback {
    pub fn new(film: Arc<Film>) -> Self {
        Self {
            film,
            beat: 0,
            speed: 0,
            state: State::Playing,
        }
    }

    pub fn film(&self) -> &Arc<Film> {
        &self.film
    }

    pub fn beat(&self) -> usize {
        self.beat
    }

    /// The beat that it will rest on. A screen reader need not hear those of a step on its way.
    pub fn settled_beat(&self) -> usize {
        match self.state {
            State::Stepping => self.film.beats_of(self.step()).end - 1,
            _ => self.beat,
        }
    }

    pub fn step(&self) -> usize {
        self.present().step
    }

    pub fn last_step(&self) -> usize {
        self.film.steps.len() - 1
    }

    pub fn is_at_end(&self) -> bool {
        self.step() == self.last_step()
    }

    pub fn is_playing(&self) -> bool {
        self.state == State::Playing
    }

    pub fn present(&self) -> Beat {
        self.film.beats[self.beat]
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    /// How fast the beats run. None while the picture is a still.
    pub fn rate(&self) -> Option<f64> {
        match self.state {
            State::Playing => Some(SPEEDS[self.speed].1),
            State::Stepping => {
                let beats = &self.film.beats[self.film.beats_of(self.step())];
                let length: u32 = beats.iter().map(|beat| beat.milliseconds).sum();
                Some((f64::from(length) / STEPPING).max(1.0))
            }
            State::Paused | State::Opened(_) => None,
        }
    }

    /// The wait before [`Self::advance`], in milliseconds.
    pub fn wait(&self) -> Option<u32> {
        Some((f64::from(self.present().milliseconds) / self.rate()?) as u32)
    }

    /// The sound of the present beat, unless beats come too fast to be told apart.
    pub fn sound(&self) -> Option<Sound> {
        self.present()
            .sound
            .filter(|_| self.wait() >= Some(SHORTEST_SOUND))
    }

    /// The reason on show, while a step is open.
    pub fn reason(&self) -> Option<&Advice> {
        Some(&self.film.reasons[self.opened()?].advice)
    }

    /// The step's own words, or those of the reason on show.
    pub fn words(&self) -> Step {
        let step = &self.film.steps[self.step()];
        let Some(place) = self.opened() else {
            return step.clone();
        };
        let reasons = self.film.reasons_of(self.step());
        let number = place - reasons.start + 1;
        Step {
            title: format!("{}, {number} of {}", step.title, reasons.len()),
            caption: self.film.reasons[place].advice.text.clone(),
        }
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        let mut first = 0;
        let chapter = |run: &[Step]| {
            let steps = first..first + run.len();
            first = steps.end;
            let played = (self.step() + 1).clamp(steps.start, steps.end) - steps.start;
            Chapter {
                steps: run.len(),
                percent_played: 100 * played / run.len(),
                is_present: steps.contains(&self.step()),
            }
        };
        let runs = self.film.steps.chunk_by(|a, b| a.title == b.title);
        runs.map(chapter).collect()
    }

    /// Goes on, once a beat has had its time. Tells whether the film is then over.
    pub fn advance(&mut self) -> bool {
        let next = self.film.beats.get(self.beat + 1).copied();
        match (self.state, next) {
            (State::Playing, Some(_)) => self.beat += 1,
            (State::Stepping, Some(next)) if next.step == self.step() => self.beat += 1,
            (State::Playing | State::Stepping, _) => self.state = State::Paused,
            (State::Paused | State::Opened(_), _) => {}
        }
        next.is_none()
    }

    /// Pauses, or plays on. From the end it plays again.
    pub fn toggle(&mut self) {
        if self.is_playing() {
            self.state = State::Paused;
        } else {
            self.beat = (self.beat + 1) % self.film.beats.len();
            self.state = State::Playing;
        }
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Pauses at the end of a step.
    pub fn seek(&mut self, step: usize) {
        self.beat = self.film.beats_of(step.min(self.last_step())).end - 1;
        self.state = State::Paused;
    }

    /// Goes one step on or back. While a step is open, it goes by reasons.
    pub fn go(&mut self, by: isize) {
        match self.opened() {
            Some(place) => self.open(place.saturating_add_signed(by)),
            None if by > 0 && !self.is_at_end() => {
                self.beat = self.film.beats_of(self.step() + 1).start;
                self.state = State::Stepping;
            }
            None => self.seek(self.step().saturating_add_signed(by)),
        }
    }

    /// Opens the step, or the next that has reasons, going round from the end. An open one is closed.
    pub fn open_or_close(&mut self) {
        if self.opened().is_some() {
            return self.seek(self.step());
        }
        let first = self.film.reasons_of(self.step()).start;
        self.open(if first < self.film.reasons.len() {
            first
        } else {
            0
        });
    }

    /// Opens the latest reason about a cell, or else the first that is to come.
    pub fn open_at(&mut self, spot: Spot) {
        let reasons = &self.film.reasons;
        let is_about = |place: &usize| reasons[*place].advice.subject == Some(spot);
        let end = self.film.reasons_of(self.step()).end;
        let latest = (0..end).rfind(is_about);
        if let Some(place) = latest.or((end..reasons.len()).find(is_about)) {
            self.open(place);
        }
    }

    fn opened(&self) -> Option<usize> {
        match self.state {
            State::Opened(place) => Some(place),
            _ => None,
        }
    }

    /// Past the last reason is the end of the film.
    fn open(&mut self, place: usize) {
        match self.film.reasons.get(place) {
            Some(reason) => {
                self.beat = reason.beat;
                self.state = State::Opened(place);
            }
            None => self.seek(self.last_step()),
        }
    }
}
