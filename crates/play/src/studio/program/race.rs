//! The Program against the fast solver, on the same rules and pins.

use crate::studio::words::duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Racer {
    Program,
    Solver,
}

impl Racer {
    fn name(self) -> &'static str {
        match self {
            Self::Program => "The Program",
            Self::Solver => "The fast solver",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Finish {
    racer: Racer,
    has_grid: bool,
    milliseconds: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// When the race began, in milliseconds on the clock that `now` is read from. A pause moves it on.
    started: f64,
    paused_at: Option<f64>,
    /// The finishes, in the order in which they came.
    finishes: Vec<Finish>,
}

impl Race {
    pub fn start(now: f64) -> Self {
        Self {
            started: now,
            paused_at: None,
            finishes: Vec::new(),
        }
    }

    /// Stops both clocks, or lets them run. Once The Program is done, its replay pauses no race.
    pub fn set_paused(&mut self, is_paused: bool, now: f64) {
        if is_paused && !self.has_finished(Racer::Program) {
            self.paused_at.get_or_insert(now);
        } else if let Some(paused_at) = self.paused_at.take() {
            self.started += now - paused_at;
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn has_finished(&self, racer: Racer) -> bool {
        self.finish_of(racer).is_some()
    }

    fn milliseconds(&self, now: f64) -> u64 {
        (self.paused_at.unwrap_or(now) - self.started).round() as u64
    }

    /// Notes a racer's finish. Only its first counts.
    pub fn finish(&mut self, racer: Racer, has_grid: bool, now: f64) {
        if !self.has_finished(racer) {
            self.finishes.push(Finish {
                racer,
                has_grid,
                milliseconds: self.milliseconds(now),
            });
        }
    }

    /// The first to have a grid.
    pub fn winner(&self) -> Option<Racer> {
        let first = self.finishes.iter().find(|finish| finish.has_grid)?;
        Some(first.racer)
    }

    /// How a racer stands, in a few words.
    pub fn status(&self, racer: Racer) -> String {
        let name = racer.name();
        let Some(finish) = self.finish_of(racer) else {
            return match self.paused_at {
                Some(then) => format!("{name} is paused, at {}", duration(self.milliseconds(then))),
                None => format!("{name} is looking"),
            };
        };
        let time = duration(finish.milliseconds);
        match finish.has_grid {
            true if self.winner() == Some(racer) => format!("{name} wins, in {time}"),
            true => format!("{name} is second, in {time}"),
            false => format!("{name} found no grid, after {time}"),
        }
    }

    fn finish_of(&self, racer: Racer) -> Option<&Finish> {
        self.finishes.iter().find(|finish| finish.racer == racer)
    }
}

#[cfg(test)]
mod tests {
    use super::Race;
    use super::Racer::{Program, Solver};

    #[test]
    fn a_pause_stops_both_clocks() {
        let mut race = Race::start(100.0);
        race.set_paused(true, 130.0);
        race.set_paused(true, 500.0);
        assert_eq!(race.status(Solver), "The fast solver is paused, at 30 ms");
        race.set_paused(false, 5000.0);
        race.finish(Program, false, 5010.0);
        race.set_paused(true, 5015.0);
        race.finish(Solver, true, 5020.0);
        assert_eq!(
            race.status(Program),
            "The Program found no grid, after 40 ms"
        );
        assert_eq!(race.status(Solver), "The fast solver wins, in 50 ms");
    }

    #[test]
    fn the_first_with_a_grid_wins_and_stays_the_winner() {
        let mut race = Race::start(100.0);
        race.finish(Program, false, 110.0);
        assert_eq!(race.winner(), None);
        race.finish(Solver, true, 156.0);
        race.finish(Program, true, 120.0);
        assert_eq!(race.status(Solver), "The fast solver wins, in 56 ms");
        assert_eq!(
            race.status(Program),
            "The Program found no grid, after 10 ms"
        );

        let mut race = Race::start(0.0);
        race.finish(Program, true, 3.0);
        race.finish(Solver, true, 4.0);
        assert_eq!(race.winner(), Some(Program));
        assert_eq!(race.status(Solver), "The fast solver is second, in 4 ms");
    }
}
