//! Why The Program does what it does, in English.

use super::odds;
use crate::studio::explainer::Explainer;
use crate::studio::look::Look;
use crate::studio::words;
use solver::color_grid::Color;
use solver::color_grid::program::{Choice, Ending, Failure, Program, Step, Trial, Why};
use solver::text::prose::{capitalised, count, join, thousands};

/// A title, and the reasons for the last step.
pub(super) fn narrate(
    program: &Program,
    step: Option<&Step>,
    trial: &Trial,
    look: &Look,
) -> (&'static str, String) {
    if let Some(ending) = program.record().ending {
        return how_it_ended(program, ending);
    }
    match step {
        None => (
            "The start",
            "It starts where the fewest colours are left.".into(),
        ),
        Some(Step::Chose {
            choice,
            color,
            failure,
        }) => {
            let text =
                why_this_cell(program, choice) + &why_this_color(program, choice, *color, look);
            ("A choice", text + &what_failed(program, *failure, look))
        }
        Some(Step::Forced {
            cells,
            magenta,
            failure,
        }) => {
            let text = format!(
                "{} had one colour left, with {}. The odds of surviving that were {}.",
                count(cells.len(), "cell"),
                count(magenta.len(), "potential conflict"),
                odds::percent(trial.chance(magenta.len()))
            );
            ("Forced", text + &what_failed(program, *failure, look))
        }
        Some(Step::Erased { cells }) => {
            let cells = count(cells.len(), "cell");
            let text =
                format!("It erases {cells}, back to the last one with another colour to try.");
            ("The eraser", text)
        }
    }
}

fn how_it_ended(program: &Program, ending: Ending) -> (&'static str, String) {
    let record = program.record();
    let moves = count(record.moves as usize, "move");
    let area = program.board().rules().size().area();
    match ending {
        Ending::Solved if record.moves == 0 => ("Finished", "The grid was already full.".into()),
        Ending::Solved => {
            let area = thousands(area);
            let mistakes = count(program.mistakes().len(), "mistake");
            let text = format!("All {area} cells are filled, after {moves} and {mistakes}.");
            ("Finished", text)
        }
        Ending::OutOfMoves => {
            let text = format!(
                "In {moves} it filled {} of {area} cells at best. \
                 Run the plan for a better chance.",
                record.reached()
            );
            ("Out of moves", text)
        }
        Ending::Exhausted => (
            "Dead end",
            "Every choice failed, so it can't be finished from where it started.".into(),
        ),
    }
}

fn why_this_cell(program: &Program, choice: &Choice) -> String {
    let cell = capitalised(&words::cell(program.board().rules(), choice.cell));
    match choice.why {
        Why::FewestColors => format!("{cell} has the fewest colours left."),
        Why::LowestWeight { rivals } => format!(
            "{cell} has the lowest weights of the {} cells with the fewest colours left.",
            rivals + 1
        ),
        Why::ReadingOrder { rivals } => format!(
            "{cell} is the first of {} cells with the fewest colours and lowest weights.",
            rivals + 1
        ),
        Why::Retry { failed } => format!(
            "{cell} is tried again, with {} ruled out.",
            count(failed.len(), "colour")
        ),
    }
}

fn why_this_color(program: &Program, choice: &Choice, drawn: Color, look: &Look) -> String {
    let name = |color| look.name(program.board().rules(), color);
    if program.record().attempt.is_guided() {
        return format!(" It takes {}, as the fast solver did.", name(drawn));
    }
    let weight = |color| {
        let (chances, total) = choice.odds(color);
        let odds = if chances == total {
            "certain".into()
        } else {
            format!("{chances} in {total}")
        };
        format!("{} {} ({odds})", name(color), choice.weight(color))
    };
    let weights = join(choice.colors.iter().map(weight), ", ");
    format!(" Weights: {weights}. It picks {}.", name(drawn))
}

fn what_failed(program: &Program, failure: Option<Failure>, look: &Look) -> String {
    let rules = program.board().rules();
    let groups = program.board().groups();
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
            let reason = Explainer {
                rules,
                groups,
                look,
            }
            .closure(color, closure);
            format!(" It fails at {}: {reason}.", words::cell(rules, cell))
        }
    }
}
