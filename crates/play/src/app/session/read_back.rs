//! Reading the answer to the defuser, through corrections and strikes.

use super::Session;
use crate::puzzle::board::Showing;
use crate::puzzle::explanation::Answer;
use crate::puzzle::help::Spot;
use crate::puzzle::read_back::{Line, Press, Progress, TwitchCommand, presses_of};

const SPOKEN: &str = "No command: it would repeat the presses that have been read out.";

impl Session {
    /// The lines to say, while the answer shows.
    pub fn read_back(&self) -> &[Line] {
        let read_back = self.answer().and_then(|answer| answer.read_backs.first());
        read_back.map_or(&[], Vec::as_slice)
    }

    /// The Twitch Plays command, while the answer shows.
    pub fn command(&self) -> TwitchCommand {
        match self.answer().map(|answer| &answer.command) {
            Some(TwitchCommand::Remaining(_)) if self.progress().is_spoken() => {
                TwitchCommand::Withheld(SPOKEN)
            }
            command => command.cloned().unwrap_or_default(),
        }
    }

    /// Each chat message of the command, after the module's number if that is known.
    pub fn messages(&self) -> Vec<String> {
        let number = self.module().and_then(|module| module.number);
        let addressed = |message: &Line| match number {
            Some(number) => format!("!{number} {}", message.text),
            None => message.text.clone(),
        };
        self.command().messages().iter().map(addressed).collect()
    }

    /// Counts a message as sent, and gives the progress before it. Copying one again changes nothing.
    pub(crate) fn send(&mut self, place: usize) -> Option<Progress> {
        let mut progress = self.progress();
        let command = self.command();
        let is_new = place >= progress.messages_sent();
        progress.send(command.messages().get(place).filter(|_| is_new)?);
        let before = self.progress.clone();
        self.set_progress(progress);
        self.end_overtyping();
        self.revision += 1;
        Some(before)
    }

    /// A message can be taken back even after a change has replaced its command.
    pub fn can_unsend(&self) -> bool {
        self.progress.messages_sent() > 0
    }

    pub fn unsend(&mut self) {
        self.progress.unsend();
        self.follow_progress();
        self.revision += 1;
    }

    /// If a change has altered lines that were said, the read-back starts afresh from their
    /// presses.
    pub fn progress(&self) -> Progress {
        match (self.said_lines_differ, &self.module) {
            (false, _) => self.progress.clone(),
            (true, Some(_)) => self.progress.closed(),
            // Nobody was pressing anything on a generated puzzle.
            (true, None) => Progress::default(),
        }
    }

    /// Whether all of the puzzle has been heard. With no readout, that is its edgework.
    pub fn can_be_confirmed(&self) -> bool {
        let is_heard = self.kind.has_readout() || self.missing_piece().is_none();
        !self.is_generated() && self.game.readout().is_some() && is_heard
    }

    /// Whether a defuser is waiting for the lines. If not, they are only a list.
    pub fn has_listener(&self) -> bool {
        !self.is_generated() && !self.is_done()
    }

    /// The spots of the marked line, while the answer is on the board.
    pub fn lit_spots(&self) -> Vec<Spot> {
        if self.showing() != Showing::Answer || !self.has_listener() {
            return Vec::new();
        }
        let line = self.read_back().get(self.progress().line());
        line.map(|line| line.spots.clone()).unwrap_or_default()
    }

    /// Whether the read-back goes on from presses that have been made.
    pub fn is_amending(&self) -> bool {
        !self.progress().before_read_back().is_empty()
    }

    pub fn mark_line(&mut self, line: usize) {
        let mut progress = self.progress();
        progress.mark(line, self.read_back());
        self.set_progress(progress);
        self.watch(false);
    }

    pub fn choose_struck_press(&mut self, at: usize) {
        let mut progress = self.progress();
        progress.choose_struck_press(at);
        self.set_progress(progress);
    }

    /// Gives the whole answer again, in a way that holds whatever has been pressed.
    pub fn start_read_back_again(&mut self) {
        self.set_progress(Progress::lost());
    }

    /// Notes a strike on the real module, and gives the progress before it.
    pub(crate) fn record_strike(&mut self) -> Progress {
        let before = self.progress.clone();
        let mut presses = presses_of(self.read_back());
        let mut progress = self.progress();
        // A module that judges each press struck on what was sent, even if a correction came since.
        if self.can_unsend() && !presses.contains(&Press::Submit) {
            presses = before.presses_sent();
            progress = before.clone();
        }
        progress.strike(presses);
        self.set_progress(progress);
        self.end_overtyping();
        self.revision += 1;
        before
    }

    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
        self.follow_progress();
    }

    /// Has the read-back go on from what has been said, if a change has altered those lines.
    ///
    /// `self.progress` is left as it is until the mark moves, so that undoing the change restores
    /// it.
    pub(super) fn follow_progress(&mut self) {
        self.game.set_pressed(self.progress.before_read_back());
        self.said_lines_differ = false;
        if !self.progress.has_begun() {
            return;
        }
        let fits = |answer: &Answer| {
            let lines = answer.read_backs.first().map_or(&[][..], Vec::as_slice);
            self.progress.fits(lines, answer.command.messages())
        };
        if self.game.answer().is_some_and(|answer| !fits(answer)) {
            self.said_lines_differ = true;
            self.game.set_pressed(self.progress().before_read_back());
        }
    }
}
