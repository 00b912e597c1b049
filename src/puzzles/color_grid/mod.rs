//! Color Grid's studio: a canvas, an editor of rules, and searches that run in workers.

mod board;
mod canvas;
mod caption;
mod chip;
mod diagnosis;
mod gallery;
mod key;
mod live_field;
mod make_it;
mod overlays;
mod page;
mod panels;
mod print_sheet;
mod program;
mod quota_pad;
mod rule_lines;
mod stage;
mod status;
mod studio;
mod tabs;
mod tools;
mod use_gallery;
mod use_program;
mod use_search;
mod use_state;

pub(super) use page::StudioPage;
pub(crate) use use_search::start_search_worker;

use crate::browser::worker;
use play::studio::worker::Server;

/// Answers the studio's requests, in a worker.
pub(crate) fn serve() {
    let mut server = Server::warm();
    worker::serve(move |request| server.answer(request));
}
