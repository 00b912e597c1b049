//! The player's times on generated puzzles, and drills of single skills.

use crate::play::desk::{Score, best};
use crate::play::drill::{Drill, Question};
use crate::play::prose::{clock, count, join};
use crate::solver::random::seeded;
use crate::ui::board::preview;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card};
use crate::ui::{Model, Page};

const RECENT: usize = 5;

pub(in crate::ui) fn practice(model: &Model, page: &'static Page) -> Option<Node> {
    model.session().is_generated().then_some(())?;
    let scores = model.desk.scores();
    let clear = button("quiet", "Clear times")
        .enabled(!scores.is_empty())
        .click(|model| model.desk.clear_scores());
    let row = |term: &str, score: &Score| {
        element("li", "")
            .child(words("span", "muted", term))
            .text(&describe(score))
    };
    let best = best(&scores).map(|score| row("Best unaided", &score));
    let recent = scores
        .iter()
        .take(RECENT)
        .zip(["Latest", "", "", "", ""])
        .map(|(score, term)| row(term, score));
    let times = match scores.is_empty() {
        true => words(
            "p",
            "muted",
            "Your times show here once you finish a puzzle.",
        ),
        false => element("ul", "scores").optional(best).children(recent),
    };
    let drills = model.session().game().drills().iter().map(|drill| {
        let is_open = model
            .drill
            .as_ref()
            .is_some_and(|(open, _)| open.name == drill.name);
        button("", drill.name).pressed(is_open).click(move |model| {
            if is_open {
                model.drill = None
            } else {
                ask(model, drill)
            }
        })
    });
    let card = card("practice", "Practice", vec![clear])
        .child(times)
        .child(div("row drills").group("Drills").children(drills))
        .optional(
            model
                .drill
                .as_ref()
                .map(|(drill, own)| question(page, drill, own)),
        );
    Some(card)
}

fn describe(&[seconds, strikes, helps]: &Score) -> String {
    let help = if helps == 0 {
        "no help".into()
    } else {
        format!("help {}", count(helps as usize, "time"))
    };
    format!(
        "{}, {}, {help}",
        clock(seconds),
        count(strikes as usize, "strike")
    )
}

fn ask(model: &mut Model, drill: &'static Drill) {
    model.drill = Some((drill, (drill.ask)(&mut seeded(model.desk.entropy()))));
    model.focus("drill");
}

fn question(page: &'static Page, drill: &'static Drill, question: &Question) -> Node {
    let option = |option: &'static str| {
        button("", option).click(move |model| {
            if let Some((_, question)) = &mut model.drill {
                question.given.push(option);
                if question.verdict().is_some() {
                    model.focus("drill");
                }
            }
        })
    };
    let mut buttons: Vec<_> = match question.verdict() {
        Some(_) => vec![button("primary", "Next").click(move |model| ask(model, drill))],
        None => question.parts[question.given.len()]
            .0
            .split(' ')
            .map(option)
            .collect(),
    };
    buttons[0] = std::mem::take(&mut buttons[0]).attribute("id", "drill");
    let verdict = question.verdict().map(|is_right| match is_right {
        true => words("p", "good", "Right."),
        false => words("p", "mistake", &format!("Not quite. {}", question.reason)),
    });
    let text = div("")
        .child(words("p", "", &question.prompt).live())
        .child(div("row").children(buttons))
        .child(
            div("")
                .live()
                .child(words("code", "", &join(&question.given, " ")))
                .optional(verdict),
        );
    let picture = question
        .picture
        .as_ref()
        .map(|(readout, bomb)| preview(page, readout, Some(bomb)));
    div("figure drill").optional(picture).child(text)
}
