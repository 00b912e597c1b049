//! Reading the answer to the defuser, through corrections and strikes.

use std::borrow::Cow;
use std::cell::OnceCell;

use crate::puzzle::explanation::Answer;
use crate::puzzle::game::AnyGame;
use crate::puzzle::kind::Kind;
use crate::puzzle::read_back::{Press, Progress, TwitchCommand, presses_of};

const SPOKEN: &str = "No command: it would repeat presses you've already read out.";

/// What has been pressed on the real module. The game's answer always goes on from there.
pub struct ReadBack {
    kind: &'static Kind,
    /// Whether the player has turned to their own work. Manual only has no other lines anyway.
    is_own: bool,
    /// It is left as it is until the mark moves, so that undoing a correction restores it.
    pub(crate) recorded: Progress,
    /// Whether a change has altered lines that were said already.
    said_lines_differ: bool,
    /// What to ask again after a strike, worked out when first needed.
    pub(super) suspects: OnceCell<Option<Vec<String>>>,
}

impl ReadBack {
    pub(super) fn new(kind: &'static Kind) -> Self {
        Self {
            kind,
            is_own: false,
            recorded: Progress::default(),
            said_lines_differ: false,
            suspects: OnceCell::new(),
        }
    }

    /// Goes on with the player's own work, or with the solution.
    pub(super) fn turn_to(&mut self, is_own: bool, game: &mut dyn AnyGame) {
        if std::mem::replace(&mut self.is_own, is_own) != is_own {
            self.follow(game);
        }
    }

    fn answer<'a>(&self, game: &'a dyn AnyGame) -> Option<Cow<'a, Answer>> {
        if self.is_own || game.options().is_manual_only {
            let module = self.kind.module.as_ref()?;
            return (module.own_answer)(game).ok().map(Cow::Owned);
        }
        game.answer().map(Cow::Borrowed)
    }

    /// If a change has altered lines that were said, the read-back starts afresh from their presses.
    pub fn progress(&self) -> Progress {
        if self.said_lines_differ {
            self.recorded.closed()
        } else {
            self.recorded.clone()
        }
    }

    /// Whether anything has been read out or sent.
    pub(crate) fn has_presses(&self) -> bool {
        self.recorded != Progress::default()
    }

    /// Whether the lines go on from presses that have been made.
    pub fn is_amending(&self) -> bool {
        !self.progress().before_read_back().is_empty()
    }

    /// The Twitch Plays command.
    pub fn command(&self, game: &dyn AnyGame) -> TwitchCommand {
        match self.answer(game).map(|answer| answer.command.clone()) {
            Some(TwitchCommand::Remaining(_)) if self.progress().is_spoken() => {
                TwitchCommand::Withheld(SPOKEN)
            }
            command => command.unwrap_or_default(),
        }
    }

    /// Counts a message as sent, and gives the progress before it. Copying one again changes nothing.
    pub(crate) fn send(&mut self, place: usize, game: &mut dyn AnyGame) -> Option<Progress> {
        let mut progress = self.progress();
        let command = self.command(game);
        let is_new = place >= progress.messages_sent();
        progress.send(command.messages().get(place).filter(|_| is_new)?);
        Some(self.set(progress, game))
    }

    /// A message can be taken back even after a change has replaced its command.
    pub fn can_unsend(&self) -> bool {
        self.recorded.messages_sent() > 0
    }

    pub fn unsend(&mut self, game: &mut dyn AnyGame) {
        self.recorded.unsend();
        self.follow(game);
    }

    pub fn mark_line(&mut self, line: usize, game: &mut dyn AnyGame) {
        let mut progress = self.progress();
        progress.mark(line, self.answer(game).unwrap_or_default().lines());
        self.set(progress, game);
    }

    pub fn choose_struck_press(&mut self, at: usize, game: &mut dyn AnyGame) {
        let mut progress = self.progress();
        progress.choose_struck_press(at);
        self.set(progress, game);
    }

    /// Gives the whole answer again, in a way that holds whatever has been pressed.
    pub fn start_again(&mut self, game: &mut dyn AnyGame) {
        self.set(Progress::lost(), game);
    }

    /// Notes a strike on the real module, and gives the progress before it.
    pub(crate) fn strike(&mut self, game: &mut dyn AnyGame) -> Progress {
        let mut presses = presses_of(self.answer(game).unwrap_or_default().lines());
        let mut progress = self.progress();
        // A module that judges each press struck on what was sent, even if a correction came since.
        if self.can_unsend() && !presses.contains(&Press::Submit) {
            presses = self.recorded.presses_sent();
            progress = self.recorded.clone();
        }
        progress.strike(presses);
        self.set(progress, game)
    }

    /// Gives the progress that it replaces.
    pub(crate) fn set(&mut self, progress: Progress, game: &mut dyn AnyGame) -> Progress {
        let before = std::mem::replace(&mut self.recorded, progress);
        self.follow(game);
        before
    }

    /// Has the answer go on from what has been said, if a change has altered those lines.
    pub(super) fn follow(&mut self, game: &mut dyn AnyGame) {
        game.set_pressed(self.recorded.before_read_back());
        let fits = |answer: &Answer| {
            self.recorded
                .fits(answer.lines(), answer.command.messages())
        };
        self.said_lines_differ =
            self.recorded.has_begun() && self.answer(game).is_some_and(|answer| !fits(&answer));
        game.set_pressed(self.progress().before_read_back());
        self.suspects.take();
    }
}
