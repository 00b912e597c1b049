//! Color Grid's studio: a canvas, an editor of rules, and searches that run in workers.

mod bans;
mod board;
mod canvas;
mod caption;
mod chip;
mod diagnosis;
mod editor;
mod fill_card;
mod page;
mod picture_card;
mod program_card;
mod program_plan;
mod program_timeline;
mod rule_lines;
mod sets;
mod stage;
mod studio;
mod tools;
mod use_program;
mod use_search;
mod warm_up;

pub(super) use page::StudioPage;
pub(crate) use warm_up::prepare;

use crate::play::color_grid::worker::Server;
use crate::ui::browser::worker;

/// Answers the studio's requests, in a worker.
pub(crate) fn serve() {
    let mut server = Server::warm();
    worker::serve(move |request| server.answer(request));
}
