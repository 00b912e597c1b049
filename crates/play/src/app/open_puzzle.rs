//! The owner of the puzzle on the page. Every change to it is saved with it.

use super::bombs::{Bombs, Ownership};
use super::in_play::InPlay;
use super::puzzle_list::PUZZLES;
use super::route::Route;
use super::saves::{Entry, KeyKind, Saves, id_in};
use crate::storage::{Save, Summary, parse};
use crate::workspace::{Workspace, entry, link, saved};
use solver::text::link::Link;

/// The parameter that names a stored module.
pub(super) const ID: &str = "id";

pub struct OpenPuzzle {
    pub in_play: InPlay,
    /// Tells it from the puzzles that were on the page before it.
    pub opening: u32,
    /// `<slug>:<id>`. Each puzzle has its own, so tabs on two puzzles never write the same key.
    key: String,
    /// The random number that it was opened with.
    pub(super) entropy: u64,
    /// The text under its key as this tab last saw it. None until the puzzle is stored.
    seen: Option<String>,
    /// The puzzle when it was last saved or opened, to tell what has changed since.
    revision: u32,
    summary: Summary,
}

/// What has changed since a puzzle was last saved, apart from its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Nothing,
    /// The player has only looked, which stores no preview.
    View,
    /// The player has made something that is in no move, such as a name or a press.
    Note,
    Move,
}

impl OpenPuzzle {
    /// A puzzle that is not stored yet, under a new id. A module goes last on its bomb.
    pub(super) fn new(mut in_play: InPlay, entropy: u64, saves: &Saves) -> Self {
        in_play.workspace_mut().change_module(|module, _| {
            module.record.added = saves.next_place(module.record.bomb);
        });
        Self::under(saves.new_key(in_play.workspace().kind), in_play, entropy)
    }

    pub(super) fn under(key: String, in_play: InPlay, entropy: u64) -> Self {
        Self {
            opening: 0,
            key,
            entropy,
            seen: None,
            revision: in_play.revision(),
            summary: saved::summary(in_play.workspace(), 0),
            in_play,
        }
    }

    /// None if there is no such save, or if it can't be read.
    pub(super) fn load(key: &str, saves: &Saves, bombs: &Bombs) -> Option<Self> {
        let text = saves.store.get(key)?;
        let mut puzzle = Self::of_save(key, &saves.readable(key, parse(&text))?, saves, bombs)?;
        puzzle.seen = Some(text);
        Some(puzzle)
    }

    /// The puzzle in a record, which need not be stored.
    pub(super) fn of_save(key: &str, save: &Save, saves: &Saves, bombs: &Bombs) -> Option<Self> {
        let KeyKind::Puzzle(kind) = KeyKind::under(key) else {
            return None;
        };
        let workspace = saves.readable(
            key,
            saved::load(kind, save, PUZZLES, |id| bombs.find(saves, id)),
        )?;
        let entropy = saves.store.entropy();
        Some(Self::under(
            key.to_owned(),
            InPlay::new(workspace, entropy),
            entropy,
        ))
    }

    pub fn workspace(&self) -> &Workspace {
        self.in_play.workspace()
    }

    /// It is stored under this once it has been changed.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_stored(&self) -> bool {
        self.seen.is_some()
    }

    pub(super) fn is_module(&self) -> bool {
        self.workspace().module().is_some()
    }

    /// Whether the clock is running.
    pub fn is_timed(&self) -> bool {
        let workspace = self.workspace();
        let has_clock = workspace.generated().is_some_and(|generated| {
            generated.has_clock() && generated.has_begun(workspace.game())
        });
        has_clock && !workspace.is_won() && !workspace.is_revealed()
    }

    /// The clock runs without saving, so that an idle tab writes nothing until it is left.
    pub fn tick(&mut self) {
        let workspace = self.in_play.workspace_mut();
        let kind = workspace.kind;
        workspace.change_attempt(|generated, game| generated.tick(kind, game));
    }

    pub(super) fn entry(&self, now: u64) -> Entry {
        let workspace = self.workspace();
        Entry {
            key: self.key.clone(),
            kind: workspace.kind,
            summary: saved::summary(workspace, now),
        }
    }

    /// The link that leads back to it. A stored module's has its id and its edgework, so that no
    /// other browser, and no later bomb, lends it theirs.
    pub(super) fn address(&self, ownership: Ownership) -> Link {
        let workspace = self.workspace();
        if let Some(rung) = workspace.rung() {
            return Route::Rung(rung).link();
        }
        if let Some(day) = workspace.generated().and_then(|generated| generated.day()) {
            return Route::daily(workspace.kind, day).link();
        }
        let edgework = link::edgework(workspace);
        let has_bomb = if self.is_module() {
            let is_needed =
                !workspace.kind.descriptor.needs.is_empty() && !entry::is_blank(workspace);
            is_needed || self.is_stored() || ownership != Ownership::Players
        } else {
            !edgework.is_empty()
        };
        let id = (self.is_module() && self.is_stored()).then(|| id_in(&self.key));
        self.in_play.link(has_bomb.then_some(edgework)).with(ID, id)
    }

    /// Takes what another tab has saved of it. Each action starts with this, so two tabs on one
    /// puzzle build on each other's work.
    pub(super) fn catch_up(&mut self, saves: &Saves) {
        let text = saves.store.get(&self.key);
        if text == self.seen {
            return;
        }
        // With no text the bin has been emptied of it, and its next change stores it again.
        if let Some(text) = &text {
            let workspace = self.in_play.workspace_mut();
            let outcome = parse(text).and_then(|save| saved::catch_up(workspace, &save));
            if saves.readable(&self.key, outcome).is_none() {
                return self.take_new_key(saves);
            }
            self.mark_as_unchanged();
        }
        self.seen = text;
    }

    /// Takes the edgework of the shown bomb, which is a module's own.
    pub(super) fn follow(&mut self, bombs: &Bombs) {
        let is_players = bombs.ownership() == Ownership::Players;
        let is_stored = self.is_stored();
        self.in_play.workspace_mut().change_module(|module, game| {
            // A first visit's bomb can turn out to be stored under another tab's id.
            if !is_stored {
                module.record.bomb = bombs.shown().id;
            }
            module.follow(bombs.shown(), is_players, game);
        });
        if let Some(record) = self.summary.module.as_mut().filter(|_| !is_stored) {
            record.bomb = bombs.shown().id;
        }
    }

    pub(super) fn change(&self) -> Change {
        if self.in_play.revision() != self.revision {
            return Change::Move;
        }
        let before = &self.summary;
        let mut now = saved::summary(self.workspace(), 0);
        now.attempt.seconds = before.attempt.seconds;
        now.attempt.laps.clone_from(&before.attempt.laps);
        // Help with a daily puzzle is saved at once, or its link would offer a fresh attempt to
        // someone who knows the answer.
        let is_daily = self
            .workspace()
            .generated()
            .is_some_and(|generated| generated.day().is_some());
        if now.module != before.module
            || now.place.progress != before.place.progress
            || (now.attempt.strikes, now.attempt.scored)
                != (before.attempt.strikes, before.attempt.scored)
            || (is_daily && now.attempt.helps != before.attempt.helps)
        {
            Change::Note
        } else if now != *before {
            Change::View
        } else {
            Change::Nothing
        }
    }

    /// Whether the clock has run since it was last saved, or its link has counted as help.
    pub(super) fn has_unsaved_attempt(&self) -> bool {
        let generated = self.workspace().generated();
        generated.is_some_and(|generated| generated.attempt != self.summary.attempt)
    }

    /// Whether it has been won since it was last saved.
    pub(super) fn is_newly_won(&self) -> bool {
        self.workspace().is_won() && !self.summary.attempt.scored
    }

    /// Stores it. A record that it has not caught up with is left as it is, under the old id.
    pub(super) fn save(&mut self, saves: &mut Saves) {
        let now = saves.store.now();
        self.date_notes(now);
        let game = self.workspace().game().moves().save();
        match saves.write_puzzle(self.entry(now), game, self.seen.as_deref()) {
            Ok(text) => self.seen = Some(text),
            Err(_) => {
                self.take_new_key(saves);
                return self.save(saves);
            }
        }
        self.mark_as_unchanged();
    }

    /// Makes [`Self::change`] count from the puzzle as it now stands.
    pub(super) fn mark_as_unchanged(&mut self) {
        self.revision = self.in_play.revision();
        self.summary = saved::summary(self.workspace(), 0);
    }

    /// Whether it has nothing of the player's but perhaps the readout that it began with.
    pub(super) fn is_untouched(&self) -> bool {
        let workspace = self.workspace();
        let moves = workspace.game().moves();
        let has_notes = match (workspace.module(), workspace.generated()) {
            (Some(module), _) => module.read_back.has_presses() || module.record.has_notes(),
            (_, Some(generated)) => {
                let attempt = &generated.attempt;
                attempt.helps > 0
                    || attempt.strikes > 0
                    || attempt.scored
                    || generated.day().is_some()
            }
            _ => false,
        };
        !has_notes && !moves.can_undo() && moves.checkpoints() == 0
    }

    /// Deletes its record. It can still be opened, and stored again.
    pub(super) fn delete(&mut self, saves: &mut Saves) {
        if self.seen.take().is_some() {
            saves.delete(&self.key);
        }
    }

    /// Gives this time to each of a module's notes that has changed since it was last saved.
    fn date_notes(&mut self, now: u64) {
        let Summary {
            module: Some(before),
            place,
            ..
        } = &self.summary
        else {
            return;
        };
        self.in_play.workspace_mut().change_module(|module, _| {
            let record = &mut module.record;
            for (time, has_changed) in [
                (&mut record.noted.name, record.name != before.name),
                (&mut record.noted.number, record.number != before.number),
                (
                    &mut record.noted.reply,
                    record.replaced.is_none() && before.replaced.is_some(),
                ),
                (&mut record.noted.solved, record.is_done != before.is_done),
                (
                    &mut record.noted.presses,
                    module.read_back.recorded != place.progress,
                ),
            ] {
                if has_changed {
                    *time = now;
                }
            }
        });
    }

    /// Goes on under the key that its version has been moved to.
    pub(super) fn move_to(&mut self, key: &str) {
        key.clone_into(&mut self.key);
    }

    fn take_new_key(&mut self, saves: &Saves) {
        self.key = saves.new_key(self.workspace().kind);
        self.seen = None;
    }
}
