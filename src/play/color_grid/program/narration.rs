//! Why The Program does what it does, in English.

use super::odds;
use crate::play::color_grid::look::Look;
use crate::play::color_grid::words::{self, Teller};
use crate::play::prose::{capitalised, count, join, thousands};
use crate::solver::color_grid::program::{Ending, Failure, Program, Step, Trial, Why};

/// A title, and the reasons for the last step.
pub(super) fn narrate(
    program: &Program,
    step: Option<&Step>,
    trial: &Trial,
    look: &Look,
) -> (&'static str, String) {
    let (rules, record) = (program.board().rules(), program.record());
    let (moves, area) = (count(record.moves as usize, "move"), rules.size().area());
    match (record.ending, step) {
        (Some(Ending::Solved), _) => {
            let mistakes = count(program.mistakes().len(), "mistake");
            match record.moves {
                0 => (
                    "Finished",
                    "The cells that it began with fill the grid.".into(),
                ),
                _ => (
                    "Finished",
                    format!(
                        "All {} cells are filled, after {moves} and {mistakes}.",
                        thousands(area)
                    ),
                ),
            }
        }
        (Some(Ending::OutOfMoves), _) => (
            "Out of moves",
            format!(
                "In {moves} it filled {} of {area} cells at best. Run the plan for a better chance.",
                record.reached()
            ),
        ),
        (Some(Ending::Exhausted), _) => (
            "No way on",
            "Every choice failed, so no grid keeps the cells that it began with.".into(),
        ),
        (None, None) => (
            "The start",
            "It begins where the fewest colours are open.".into(),
        ),
        (
            None,
            Some(Step::Chose {
                choice,
                color,
                failure,
            }),
        ) => {
            let mut text = capitalised(&words::cell(rules, choice.cell));
            text += &match choice.why {
                Why::FewestColors => " has the fewest colours open.".into(),
                Why::LowestWeight { rivals } => {
                    format!(
                        " has the lowest weights of {} cells with as few colours.",
                        rivals + 1
                    )
                }
                Why::ReadingOrder { rivals } => {
                    format!(
                        " is the first of {} cells with the fewest colours and lowest weights.",
                        rivals + 1
                    )
                }
                Why::Retry { failed } => {
                    format!(
                        " is tried again, with {} ruled out.",
                        count(failed.len(), "colour")
                    )
                }
            };
            let weight = |color| {
                let (chances, total) = choice.odds(color);
                let odds = if chances == total {
                    "certain".into()
                } else {
                    format!("{chances} in {total}")
                };
                format!(
                    "{} {} ({odds})",
                    look.name(rules, color),
                    choice.weight(color)
                )
            };
            let name = look.name(rules, *color);
            text += &match record.attempt.is_guided() {
                true => format!(" It takes {name}, as the fast solver did."),
                false => format!(
                    " Weights: {}, and it draws {name}.",
                    join(choice.colors.iter().map(weight), ", ")
                ),
            };
            ("A choice", text + &what_failed(program, *failure, look))
        }
        (
            None,
            Some(Step::Forced {
                cells,
                magenta,
                failure,
            }),
        ) => {
            let text = format!(
                "{} had one colour left, with {}. The odds of surviving that were {}.",
                count(cells.len(), "cell"),
                count(magenta.len(), "potential conflict"),
                odds::percent(trial.chance(magenta.len()))
            );
            ("Forced", text + &what_failed(program, *failure, look))
        }
        (None, Some(Step::Erased { cells })) => {
            let cells = count(cells.len(), "cell");
            (
                "The eraser",
                format!("It erases {cells}, back to its last choice with a colour untried."),
            )
        }
    }
}

fn what_failed(program: &Program, failure: Option<Failure>, look: &Look) -> String {
    let (rules, groups) = (program.board().rules(), program.board().groups());
    match failure {
        None => String::new(),
        Some(Failure::NoColor { cell }) => {
            format!(" That leaves no colour for {}.", words::cell(rules, cell))
        }
        Some(Failure::Clash {
            cell,
            color,
            closure,
        }) => {
            let reason = Teller {
                rules,
                groups,
                look,
            }
            .closure(color, closure);
            format!(" It fails at {}: {reason}.", words::cell(rules, cell))
        }
    }
}
