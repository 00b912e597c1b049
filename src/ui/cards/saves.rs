//! Numbered checkpoints of the open puzzle.

use crate::play::game::Command;
use crate::play::session::Session;
use crate::ui::node::{Node, div};
use crate::ui::widgets::{button, card};

pub(in crate::ui) fn saves(session: &Session) -> Node {
    let checkpoints = session.game().checkpoints();
    let command = |class, label: &str, command| {
        button(class, label).click(move |model| model.desk.run(command))
    };
    let loaders = (1..=checkpoints).map(|number| {
        command("", &number.to_string(), Command::LoadCheckpoint(number - 1))
            .label(&format!("Load save {number}"))
    });
    let resets = div("row end")
        .child(command("quiet", "Reset Saves", Command::ResetCheckpoints).enabled(checkpoints > 0))
        .child(command("quiet", "Reset All", Command::ResetAll));
    let save = button("", "Save").click(|model| {
        model.own_view().inspect(|view| (view.keep)(model));
        model.desk.run(Command::SaveCheckpoint);
    });
    let saves = div("row").child(save).children(loaders);
    card("saves", "Saves", Vec::new()).child(div("row").child(saves).child(resets))
}
