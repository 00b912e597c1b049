//! The Program's card: its key, its tally, its chart and its war.

use super::{MOVE_LIMIT, RETRY_CELL, Watch, close, race, shrink, with_watch};
use crate::play::color_grid::Mark;
use crate::play::color_grid::program::Order;
use crate::solver::color_grid::MAX_PUZZLE_CELLS;
use crate::ui::Model;
use crate::ui::color_grid::canvas::mark_ink;
use crate::ui::color_grid::studio::fresh_seed;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, card, field, icon_button};

const LARGE: &str =
    "Grid #2213 took it four days, so a run at this size will very likely fall short.";

pub(in crate::ui::color_grid) fn view(model: &Model, watch: &Watch) -> Node {
    let area = watch.setup.rules.size().area();
    let buttons = div("row")
        .child(command("New attempt", Watch::attempt))
        .child(command("Finish it", |watch| {
            watch.launch(Order::Rescue, &[fresh_seed()])
        }))
        .child(button("", "Race").click(race))
        .child(field("Move limit", number(model, watch, MOVE_LIMIT)));
    let caution = || words("p", "note", LARGE).child(button("quiet", "Try 8×16").click(shrink));
    let mut tally = element("dl", "tally");
    let mut entries = watch.report.tally.split('|');
    while let (Some(name), Some(value)) = (entries.next(), entries.next()) {
        tally = tally.child(
            div("")
                .child(words("dt", "", name))
                .child(words("dd", "", value)),
        );
    }
    let chart = element("svg", "chart")
        .attribute("role", "img")
        .label("Cells filled against moves")
        .attribute("viewBox", &format!("0 0 1000 {area}"))
        .attribute("preserveAspectRatio", "none")
        .child(element("path", "").attribute("d", &watch.report.chart))
        .child(element("path", "mistakes").attribute("d", &watch.report.mistakes));
    let axes = "Cells filled against moves. Once a grid is finished, red marks each mistake.";
    card(
        "program",
        "The Program",
        vec![icon_button("quiet", "close", "Close The Program").click(close)],
    )
    .child(buttons)
    .optional((area > MAX_PUZZLE_CELLS).then(caution))
    .child(key())
    .child(tally)
    .child(chart)
    .child(words("p", "muted", axes))
    .child(plan(model, watch))
    .child(best(model, watch))
}

fn command(label: &str, action: fn(&mut Watch)) -> Node {
    button("", label).click(move |model| with_watch(model, &action))
}

fn number(model: &Model, watch: &Watch, place: usize) -> Node {
    let (id, value) = (format!("number-{place}"), watch.numbers[place].to_string());
    element("input", "number")
        .attribute("inputmode", "numeric")
        .drafting(model, &id, &value, move |model, text| {
            let Ok(value) = text.trim().parse() else {
                return;
            };
            with_watch(model, &|watch| watch.numbers[place] = value);
        })
}

fn key() -> Node {
    let entry = |ink: &str, name| {
        let sample = element("i", "ink").attribute("style", &format!("background:{ink}"));
        element("li", "").child(sample).text(name)
    };
    let mut key = element("ul", "key").child(entry(
        "linear-gradient(90deg,#fff,#000)",
        "Colours open, all to one",
    ));
    for (mark, name) in [
        (Mark::Last, "Last"),
        (Mark::Next, "Next"),
        (Mark::Conflict, "Potential conflict"),
        (Mark::Pink, "Its groups"),
        (Mark::Erased, "Erased"),
    ] {
        key = key.child(entry(mark_ink(mark), name));
    }
    key
}

fn plan(model: &Model, watch: &Watch) -> Node {
    let mut table = div("plan");
    for (place, name) in (0..9).zip(["From cell", "Move limit", "Attempts"].iter().cycle()) {
        let input = number(model, watch, place).label(&format!("{name}, stage {}", place / 3 + 1));
        table = table.child(
            div("")
                .optional((place < 3).then(|| words("span", "muted", name)))
                .child(input),
        );
    }
    let war = command("Run the plan", |watch| {
        let mut numbers = watch.numbers[..MOVE_LIMIT].to_vec();
        numbers.insert(0, fresh_seed());
        watch.launch(Order::War, &numbers);
    });
    div("")
        .child(words(
            "h3",
            "",
            "His plan: many attempts, then longer retries of the best",
        ))
        .child(table)
        .child(war)
}

fn best(model: &Model, watch: &Watch) -> Node {
    let mut list = element("ol", "best");
    for (place, line) in (0..).zip(watch.report.best.split('|').filter(|line| !line.is_empty())) {
        let replay = button("quiet", "Replay").click(move |model| {
            with_watch(model, &|watch| watch.launch(Order::Replay, &[place]));
        });
        let retry = button("quiet", "Retry").click(move |model| {
            with_watch(model, &|watch| {
                let (limit, cell) = (watch.numbers[MOVE_LIMIT], watch.numbers[RETRY_CELL]);
                watch.launch(Order::Retry, &[fresh_seed(), limit, place, cell]);
            });
        });
        list = list.child(
            element("li", "")
                .child(words("span", "", line))
                .child(replay)
                .child(retry),
        );
    }
    let from = field("Retry from cell", number(model, watch, RETRY_CELL));
    let section = || {
        div("")
            .child(words("h3", "", "The best attempts"))
            .child(from)
            .child(list)
    };
    if watch.report.best.is_empty() {
        Node::default()
    } else {
        section()
    }
}
