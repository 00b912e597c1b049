//! What the page shows once a generated puzzle is won.

use super::open_puzzle::OpenPuzzle;
use super::records;
use super::route::Route;
use super::saves::Saves;
use crate::practice::{Dailies, Day, Rung, Score, Split};
use crate::puzzle::board::Drawing;
use crate::puzzle::kind::Kind;
use crate::puzzle::training::Mistake;
use crate::storage::mistakes;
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
    pub splits: Vec<Split>,
    /// Where Next leads. With none, it draws another puzzle like this one.
    pub next: Option<Route>,
    /// A daily puzzle's result, which spoils nothing, and the link to that puzzle.
    pub result: Option<(String, Link)>,
    /// Whether its moves show on the board, as presses on a module with no Submit do not.
    pub has_replay: bool,
    /// Whether it has added to the player's mistakes.
    pub has_mistakes: bool,
}

impl Ending {
    /// None until the puzzle is won.
    pub fn of(puzzle: &OpenPuzzle, saves: &Saves) -> Option<Self> {
        let workspace = puzzle.workspace();
        let generated = workspace.generated().filter(|_| workspace.is_won())?;
        let times = records::of(saves, workspace.kind).times;
        let score = generated.attempt.score();
        let game = workspace.game();
        let bomb = Mistake::bomb_of(workspace.kind, game.edgework());
        let mut ending = Self {
            picture: finished_picture(workspace),
            score: generated.has_clock().then(|| score.to_string()),
            remarks: Vec::from_iter(times.comparison(puzzle.key())),
            splits: generated
                .attempt
                .laps
                .against(times.best_laps_before(puzzle.key())),
            next: None,
            result: None,
            has_replay: game.moves().can_undo() && !is_pressed_in(workspace),
            has_mistakes: mistakes::of(&saves.store).has_any_in(
                workspace.kind.slug(),
                &game.best_text(),
                &bomb,
            ),
        };
        if let Some(rung) = workspace.rung() {
            ending.add_rung(rung);
        }
        if let Some(day) = generated.day() {
            ending.add_daily(workspace.kind, day, score, &records::dailies(saves));
        }
        Some(ending)
    }

    fn add_rung(&mut self, rung: Rung) {
        self.next = rung.next().map(Route::Rung);
        self.remarks.push(match rung.next() {
            Some(next) => format!("Next up: “{}”.", next.name()),
            None => format!("That was the last lesson for {}.", rung.top.name()),
        });
    }

    fn add_daily(&mut self, kind: &'static Kind, day: Day, score: Score, dailies: &Dailies) {
        let score = dailies.score(kind, day).unwrap_or(score);
        let mut text = format!("Cellmate: {}, {}\n{score}", kind.name(), day.in_words());
        self.remarks.push(if dailies.counts_for_streak(day) {
            let streak = format!("Streak: {}", count(dailies.streak(day), "day"));
            text += &format!("\n{streak}");
            streak + "."
        } else if day > dailies.today {
            "Open it again on the day to count it towards your streak.".into()
        } else {
            "Only today's puzzles count towards your streak.".into()
        });
        self.result = Some((text, Route::daily(kind, day).link()));

        let next = dailies.next_after(kind, day);
        self.remarks.push(match next {
            Some(next) => format!("That's {}. Next up: {}.", dailies.tally(day), next.name()),
            None => "That's all of the day's puzzles.".into(),
        });
        self.next = Some(next.map_or(Route::Day(day), |next| Route::daily(next, day)));
    }
}

fn is_pressed_in(workspace: &Workspace) -> bool {
    workspace.game().options().on_module && !workspace.kind.has_submit()
}

/// The player's own work, unless that has been changed since or is only presses on the module.
fn finished_picture(workspace: &Workspace) -> Drawing {
    let game = workspace.game();
    if (game.is_solved() && !is_pressed_in(workspace))
        || !hand_work::has_solution_to_show(workspace)
    {
        return game.work_thumbnail();
    }
    game.answer_thumbnail(0)
        .unwrap_or_else(|| game.work_thumbnail())
}
