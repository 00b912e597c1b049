//! Plays the frames of a solution.

use super::explanation::Caption;

/// The speeds, each with how long a frame lasts, in milliseconds.
const SPEEDS: [(&str, u32); 4] = [("1×", 1400), ("2×", 700), ("4×", 350), ("½×", 2800)];
/// About how many letters fit along the track.
const TRACK_LETTERS: usize = 64;

/// Methods take the `last` frame, since a correction can shorten a solution while it plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playback {
    frame: usize,
    speed: usize,
    is_playing: bool,
}

impl Playback {
    pub fn frame(self, last: usize) -> usize {
        self.frame.min(last)
    }

    pub fn is_playing(self) -> bool {
        self.is_playing
    }

    pub fn speed_name(self) -> &'static str {
        SPEEDS[self.speed].0
    }

    /// The wait for the next frame. None while the playback is paused.
    pub fn milliseconds_to_next_frame(self) -> Option<u32> {
        self.is_playing.then_some(SPEEDS[self.speed].1)
    }

    pub fn restart(&mut self, plays: bool) {
        self.frame = 0;
        self.is_playing = plays;
    }

    /// Pauses on a frame.
    pub fn seek(&mut self, frame: usize) {
        self.frame = frame;
        self.is_playing = false;
    }

    pub fn step(&mut self, by: isize, last: usize) {
        self.seek(self.frame(last).saturating_add_signed(by).min(last));
    }

    /// Goes on, once a frame has had its time.
    pub fn advance(&mut self, last: usize) {
        self.step(1, last);
        self.is_playing = self.frame < last;
    }

    /// Pauses or plays. From the end, it plays again from the start.
    pub fn toggle(&mut self, last: usize) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.frame >= last {
            self.frame = 0;
        }
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }
}

/// A stretch of a timeline's track.
#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// The frame that it starts on.
    pub first: usize,
    pub frames: usize,
    pub name: String,
    pub percent_played: usize,
    pub is_present: bool,
    /// Whether its name fits under its own stretch.
    pub has_room: bool,
}

pub fn chapters(captions: &[Caption], frame: usize) -> Vec<Chapter> {
    let mut chapters = Vec::new();
    let mut first = 0;
    for run in captions.chunk_by(|a, b| a.chapter == b.chapter) {
        let name = run[0].chapter.clone();
        let played = (frame + 1).saturating_sub(first).min(run.len());
        chapters.push(Chapter {
            first,
            frames: run.len(),
            percent_played: 100 * played / run.len(),
            is_present: (first..first + run.len()).contains(&frame),
            has_room: run.len() * TRACK_LETTERS > captions.len() * name.len(),
            name,
        });
        first += run.len();
    }
    chapters
}

#[cfg(test)]
mod tests {
    use super::{Caption, Playback, chapters};

    #[test]
    fn it_stops_at_the_end_and_plays_again_from_the_start() {
        let mut playback = Playback::default();
        playback.restart(true);
        playback.advance(2);
        assert_eq!((playback.frame(2), playback.is_playing()), (1, true));
        playback.advance(2);
        assert_eq!((playback.frame(2), playback.is_playing()), (2, false));
        playback.toggle(2);
        assert_eq!((playback.frame(2), playback.is_playing()), (0, true));
    }

    #[test]
    fn a_step_pauses_and_stays_within_a_solution_that_has_shrunk() {
        let mut playback = Playback::default();
        playback.seek(9);
        playback.toggle(20);
        playback.step(-1, 4);
        assert_eq!((playback.frame(20), playback.is_playing()), (3, false));
    }

    #[test]
    fn frames_in_a_row_make_a_chapter() {
        let caption = |name: &str| Caption {
            chapter: name.into(),
            ..Caption::default()
        };
        let captions = ["Life", "Round", "Round", "Life"].map(caption);
        let found: Vec<_> = chapters(&captions, 1)
            .iter()
            .map(|chapter| (chapter.first, chapter.percent_played, chapter.is_present))
            .collect();
        assert_eq!(found, [(0, 100, false), (1, 50, true), (3, 0, false)]);
    }
}
