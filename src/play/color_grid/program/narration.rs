//! Why The Program does what it does, in English.

use crate::play::color_grid::words::{self, Teller};
use crate::play::prose::{capitalised, count, thousands};
use crate::solver::color_grid::program::{Ending, Failure, OneIn, Program, Step, Why};

/// A title, and the reasons for the last step.
pub(super) fn narrate(program: &Program, step: Option<&Step>) -> (&'static str, String) {
    let (rules, record) = (program.board().rules(), program.record());
    let (moves, area) = (count(record.moves as usize, "move"), rules.size().area());
    match (record.ending, step) {
        (Some(Ending::Solved), _) => {
            let mistakes = count(program.mistakes().len(), "mistake");
            (
                "Finished",
                format!("All {area} cells are filled, after {moves} and {mistakes}."),
            )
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
            text += " Weights:";
            for own in choice.colors.iter() {
                let (name, (chances, total)) = (words::color(rules, own), choice.odds(own));
                text += &format!(" {name} {} ({chances} in {total}),", choice.weight(own));
            }
            text += &format!(" and it draws {}.", words::color(rules, *color));
            ("A choice", text + &what_failed(program, *failure))
        }
        (
            None,
            Some(Step::Forced {
                cells,
                magenta,
                failure,
            }),
        ) => {
            let (cells, magenta) = (
                count(cells.len(), "cell"),
                count(magenta.len(), "potential conflict"),
            );
            (
                "Forced",
                format!(
                    "{cells} had one colour left, with {magenta}.{}",
                    what_failed(program, *failure)
                ),
            )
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

fn what_failed(program: &Program, failure: Option<Failure>) -> String {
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
            let reason = Teller { rules, groups }.closure(color, closure);
            format!(" It fails at {}: {reason}.", words::cell(rules, cell))
        }
    }
}

pub(super) fn odds(OneIn { tenths, exponent }: OneIn) -> String {
    let (whole, tenth) = (tenths / 10, tenths % 10);
    match exponent {
        0 => format!("1 in {whole}.{tenth}"),
        1..=8 => format!(
            "1 in {}",
            thousands(u64::from(tenths) * 10_u64.pow(exponent - 1))
        ),
        _ => format!("1 in {whole}.{tenth} × 10^{exponent}"),
    }
}
