//! What the page shows once a generated puzzle is won.

use super::open_puzzle::OpenPuzzle;
use super::records;
use super::route::Route;
use super::saves::Saves;
use crate::practice::{Day, Records, Rung, Score};
use crate::puzzle::board::Drawing;
use crate::puzzle::kind::Kind;
use crate::workspace::{Workspace, hand_work};
use solver::text::link::Link;
use solver::text::prose::count;

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub picture: Drawing,
    /// The time, the strikes and the helps. A guided lesson counts none of them.
    pub score: Option<String>,
    /// How it compares, and what it has added to.
    pub remarks: Vec<String>,
    /// With none, what comes next is another puzzle like this one.
    pub next_rung: Option<Rung>,
    /// A daily puzzle's result, which spoils nothing, and the link to that puzzle.
    pub result: Option<(String, Link)>,
}

impl Ending {
    /// None until the puzzle is won.
    pub fn of(puzzle: &OpenPuzzle, saves: &Saves) -> Option<Self> {
        let workspace = puzzle.workspace();
        let generated = workspace.generated().filter(|_| workspace.is_won())?;
        let records = records::of(saves, workspace.kind);
        let score = generated.attempt.score();
        let mut ending = Self {
            picture: finished_picture(workspace),
            score: generated.has_clock().then(|| score.to_string()),
            remarks: Vec::from_iter(records.times.comparison(puzzle.key())),
            next_rung: workspace.rung().and_then(Rung::next),
            result: None,
        };
        if let Some(rung) = workspace.rung() {
            ending.remarks.push(match ending.next_rung {
                Some(next) => format!("Next is “{}”.", next.name()),
                None => format!("That is the top of the ladder to {}.", rung.top.name()),
            });
        }
        if let Some(day) = generated.day() {
            ending.add_daily_result(workspace.kind, day, score, &records, saves.store.today());
        }
        Some(ending)
    }

    fn add_daily_result(
        &mut self,
        kind: &'static Kind,
        day: Day,
        score: Score,
        records: &Records,
        today: Day,
    ) {
        let score = records.score_on(day).unwrap_or(score);
        let mut text = format!("Cellmate: {}, {}\n{score}", kind.name(), day.in_words());
        let remark = if records.counts_for_streak(day) {
            let streak = format!("Streak: {}", count(records.streak(day), "day"));
            text += &format!("\n{streak}");
            streak + "."
        } else if day > today {
            "Open it on its own day to add it to a streak.".into()
        } else {
            "Only today's puzzle adds to a streak.".into()
        };
        self.remarks.push(remark);
        self.result = Some((text, Route::daily(kind, day).link()));
    }
}

/// The player's own work, unless that has been changed since or is only presses on the module.
fn finished_picture(workspace: &Workspace) -> Drawing {
    let game = workspace.game();
    let is_pressed_in = game.options().on_module && !workspace.kind.has_submit();
    if (game.is_solved() && !is_pressed_in) || !hand_work::has_solution_to_show(workspace) {
        return game.work_thumbnail();
    }
    game.answer_thumbnail(0)
        .unwrap_or_else(|| game.work_thumbnail())
}
