//! The records of practice: adding a win, and reading and clearing the times.

use super::notices::Undoable;
use super::open_puzzle::OpenPuzzle;
use super::puzzle_list::PUZZLES;
use super::saves::{Entry, Saves};
use crate::practice::{
    Cleared, Dailies, Day, Exercise, Habit, Records, Rung, Standing, Time, Times,
};
use crate::puzzle::kind::Kind;
use crate::storage::{earlier_times, mistakes, records};

pub fn of(saves: &Saves, kind: &Kind) -> Records {
    records::of(&saves.store, kind)
}

pub fn dailies(saves: &Saves) -> Dailies {
    Dailies {
        today: saves.store.today(),
        records: PUZZLES
            .iter()
            .map(|&kind| (kind, of(saves, kind)))
            .collect(),
    }
}

/// Whether a daily puzzle of today or of yesterday has been begun.
pub fn is_playing_daily(saves: &Saves) -> bool {
    let today = saves.store.today();
    let is_played = |kind: &Kind| {
        let records = of(saves, kind);
        let mut days = [today].into_iter().chain(today.previous());
        days.any(|day| records.score_on(day).is_some() || is_daily_under_way(saves, kind, day))
    };
    PUZZLES.iter().copied().any(is_played)
}

/// The kinds of mistake that the player makes, the commonest first.
pub fn habits(saves: &Saves) -> Vec<Habit> {
    mistakes::of(&saves.store).habits(PUZZLES)
}

/// The times of each level, and then those from earlier releases, which have no level.
pub fn standings(saves: &Saves, kind: &Kind) -> Vec<Standing> {
    let mut standings = of(saves, kind).times.standings(kind);
    let scores = earlier_times::of(&saves.store, kind);
    if !scores.is_empty() {
        let title = "Earlier".into();
        standings.push(Standing { title, scores });
    }
    standings
}

/// The key of the puzzle that is under way on a rung.
pub fn unfinished_on(saves: &Saves, rung: Rung) -> Option<String> {
    let mut puzzles = saves.library().puzzles().iter();
    let entry = puzzles.find(|entry| !entry.is_finished() && entry.rung() == Some(rung))?;
    Some(entry.key.clone())
}

pub fn is_daily_under_way(saves: &Saves, kind: &Kind, day: Day) -> bool {
    let mut puzzles = saves.library().puzzles().iter();
    let is_under_way = |entry: &Entry| entry.summary.attempt.seconds > 0 && !entry.is_finished();
    puzzles.any(|entry| entry.kind == kind && entry.day() == Some(day) && is_under_way(entry))
}

pub(super) fn add_win(saves: &mut Saves, puzzle: &OpenPuzzle) {
    let workspace = puzzle.workspace();
    let Some(generated) = workspace.generated() else {
        return;
    };
    let attempt = &generated.attempt;
    let score = attempt.score();
    if generated.has_clock() {
        let time = Time {
            puzzle: puzzle.key().to_owned(),
            at: saves.store.now(),
            level: generated.level.clone(),
            on_module: attempt.on_module && !attempt.has_used_tools,
            score,
            laps: attempt.laps.clone(),
        };
        records::change(&mut saves.store, workspace.kind, |records| {
            records.times.add(time)
        });
    }
    if let Some(rung) = workspace.rung() {
        records::change(&mut saves.store, rung.top, |records| records.climb(rung));
    }
    if let Some(Exercise::Daily { day, begun }) = attempt.exercise {
        let today = saves.store.today();
        records::change(&mut saves.store, workspace.kind, |records| {
            records.win_daily(day, begun, today, score)
        });
    }
}

/// A puzzle that was won ahead of its day joins the streak when it is opened on that day.
pub(super) fn count_early_win(saves: &mut Saves, puzzle: &OpenPuzzle) {
    let kind = puzzle.workspace().kind;
    let today = saves.store.today();
    if let Some(generated) = puzzle.workspace().generated()
        && generated.attempt.scored
        && generated.day() == Some(today)
        && !of(saves, kind).counts_for_streak(today)
    {
        let score = generated.attempt.score();
        records::change(&mut saves.store, kind, |records| {
            records.win_daily(today, today, today, score)
        });
    }
}

/// Streaks, lessons and drills stay. None if there was nothing to clear.
pub(super) fn clear_times(saves: &mut Saves, kind: &'static Kind) -> Option<Undoable> {
    let Records {
        times,
        cleared: before,
        ..
    } = of(saves, kind);
    let earlier = earlier_times::of(&saves.store, kind);
    let batch = Some(Cleared { times, earlier }).filter(|batch| *batch != Cleared::default())?;
    records::change(&mut saves.store, kind, |records| {
        records.times = Times::default();
        records.cleared.add(batch.clone());
    });
    earlier_times::clear(&mut saves.store, kind);
    Some(Undoable::ClearedTimes {
        kind,
        batch,
        before,
    })
}

/// `rest` is what stays cleared.
pub(super) fn restore_times(saves: &mut Saves, kind: &Kind, batch: Cleared, rest: Cleared) {
    earlier_times::bring_back(&mut saves.store, kind, &batch.earlier);
    records::change(&mut saves.store, kind, |records| {
        records.times.merge(batch.times);
        records.cleared = rest;
    });
}
