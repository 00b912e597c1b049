//! A studio whose searches are run at once, as the page's workers would run them.

use super::fill::{Fill, Job};
use super::puzzle::ColorGrid;
use super::scene::Scene;
use super::session::setup_of;
use super::setup::Setup;
use super::worker::Server;
use crate::app::desk::Desk;
use crate::puzzle::Puzzle;
use crate::testing::{Memory, link};

pub(super) const SMALL: &str = "rules=6x6 R:hv Y:hv B:hv rows columns blocks=2x3";

pub(super) fn tab(query: &str) -> Desk {
    Memory::default().tab(link::<ColorGrid>(query))
}

/// A tab whose first search is over.
pub(super) fn filled(memory: &Memory, query: &str) -> Desk {
    let mut desk = memory.tab(link::<ColorGrid>(query));
    settle(&mut desk);
    desk
}

/// Each slice takes 600 ms here.
pub(super) fn run(job: Job, slices: u32) -> Fill {
    let mut server = Server::default();
    let mut request = Some(job.request());
    let mut fill = Fill::start(job, 0.0);
    for slice in 1..=slices {
        let Some(asked) = request else { break };
        request = fill.on_reply(server.round_trip(&asked), f64::from(600 * slice));
    }
    fill
}

/// Runs the search that is wanted, if any, and keeps what it finds.
pub(super) fn settle(desk: &mut Desk) {
    if let Some(job) = Job::wanted(desk.session(), None) {
        run(job, 1000).apply(desk);
    }
}

pub(super) fn new_grid(desk: &mut Desk, seed: u64) -> String {
    desk.search(seed);
    settle(desk);
    on_show(desk).unwrap()
}

pub(super) fn setup(desk: &Desk) -> Setup {
    setup_of(desk.session()).unwrap().clone()
}

pub(super) fn scene(desk: &Desk) -> Scene {
    ColorGrid::scene(&desk.session().position().unwrap())
}

/// The design's text, while it holds.
pub(super) fn on_show(desk: &Desk) -> Option<String> {
    let setup = setup(desk);
    Some(setup.status().grid()?.to_text(&setup.rules))
}
