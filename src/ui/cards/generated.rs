//! What only a generated puzzle has: its settings, its clock and its strikes.

use crate::play::prose::{clock, count};
use crate::play::session::Session;
use crate::ui::Model;
use crate::ui::node::{Node, div, element, words};
use crate::ui::widgets::{button, field, sprite};

pub(in crate::ui) fn setting_fields(model: &Model) -> Vec<Node> {
    let session = model.session();
    let chosen = session
        .kind
        .settings
        .iter()
        .zip(model.desk.choices())
        .enumerate();
    let selects = chosen.map(|(index, (setting, choice))| {
        let select = element("select", "")
            .children(
                setting
                    .options
                    .iter()
                    .map(|option| words("option", "", option)),
            )
            .editing(setting.options[choice], move |model, option| {
                let choice = setting.options.iter().position(|&own| own == option);
                model.desk.choose(index, choice.unwrap_or(0));
                model.desk.new_puzzle();
            });
        field(setting.name, select)
    });
    selects.collect()
}

pub(super) fn settings(model: &Model) -> Node {
    let on_module = model.session().attempt().on_module;
    let controls = button("", "Module controls")
        .pressed(on_module)
        .click(move |model| {
            model
                .desk
                .act(|session| session.use_module_controls(!on_module))
        });
    div("row").children(setting_fields(model)).child(controls)
}

/// The rule seed, the clock, the strikes and the verdict, on the casing.
pub(in crate::ui) fn scoreboard(session: &Session) -> Option<Node> {
    let seed = session
        .game()
        .bomb()
        .unusual_seed()
        .filter(|_| !session.kind.needs.is_empty());
    let seed = seed.map(|seed| words("p", "seed", &format!("Rule seed {seed}")));
    if !session.is_generated() {
        return seed.map(|seed| div("scoreboard").child(seed));
    }
    let attempt = session.attempt();
    let time = words("p", "clock", &clock(attempt.seconds))
        .attribute("role", "timer")
        .label("Time");
    let strikes = || words("b", "strikes", &count(attempt.strikes as usize, "strike"));
    let verdict = element("p", "verdict")
        .live()
        .optional(
            session
                .is_won()
                .then(|| element("b", "solved").child(sprite("check")).text("Solved")),
        )
        .optional((attempt.strikes > 0).then(strikes));
    Some(div("scoreboard").child(time).child(verdict).optional(seed))
}
