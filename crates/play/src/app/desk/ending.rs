//! What the page shows once a generated puzzle is won.

use crate::app::route::Route;
use crate::app::session::Session;
use crate::practice::{Day, Records, Rung};
use crate::puzzle::board::Drawing;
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
    /// `key` is the one that the session is stored under.
    pub(super) fn of(session: &Session, key: &str, records: &Records, today: Day) -> Self {
        let score = session.attempt().score();
        let mut ending = Self {
            picture: finished_picture(session),
            score: session.has_clock().then(|| score.to_string()),
            remarks: Vec::from_iter(records.times.comparison(key)),
            next_rung: session.rung().and_then(Rung::next),
            result: None,
        };
        if let Some(rung) = session.rung() {
            ending.remarks.push(match ending.next_rung {
                Some(next) => format!("Next is “{}”.", next.name()),
                None => format!("That is the top of the ladder to {}.", rung.top.name()),
            });
        }
        if let Some(day) = session.day() {
            ending.add_daily_result(session, day, records, today);
        }
        ending
    }

    fn add_daily_result(&mut self, session: &Session, day: Day, records: &Records, today: Day) {
        let kind = session.kind;
        let score = records.score_on(day).unwrap_or(session.attempt().score());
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
fn finished_picture(session: &Session) -> Drawing {
    let game = session.game();
    let is_pressed_in = game.options().on_module && !session.kind.has_submit;
    if (game.is_solved() && !is_pressed_in) || !session.has_solution_to_show() {
        return game.work_thumbnail();
    }
    game.answer_thumbnail(0)
        .unwrap_or_else(|| game.work_thumbnail())
}
