//! A studio whose searches are run at once, as the page's workers would run them.

use super::edit::Edit;
use super::editor::read_rules;
use super::fill::{Fill, Job};
use super::puzzle::ColorGrid;
use super::scene::Scene;
use super::setup::Setup;
use super::state::StudioState;
use super::worker::Server;
use crate::app::App;
use crate::puzzle::Puzzle;
use crate::testing::{Memory, link};

pub(super) const SMALL: &str = "rules=6x6 R:hv Y:hv B:hv rows columns blocks=2x3";

pub(super) fn tab(query: &str) -> App {
    Memory::default().tab(link::<ColorGrid>(query))
}

/// A tab whose first search is over.
pub(super) fn filled(memory: &Memory, query: &str) -> App {
    let mut app = memory.tab(link::<ColorGrid>(query));
    settle(&mut app);
    app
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

/// Runs the search that is wanted, and leaves the studio as it is.
pub(super) fn search(app: &App, slices: u32) -> Fill {
    run(Job::wanted(app.studio(), None).unwrap(), slices)
}

/// Runs the search that is wanted, if any, and keeps what it finds.
pub(super) fn settle(app: &mut App) {
    if let Some(job) = Job::wanted(app.studio(), None) {
        app.in_studio(|studio| run(job, 1000).apply(studio));
    }
}

pub(super) fn new_grid(app: &mut App, seed: u64) -> String {
    app.in_studio(|studio| studio.search(seed));
    settle(app);
    on_show(app).unwrap()
}

pub(super) fn setup(app: &App) -> Setup {
    app.studio().setup().clone()
}

pub(super) fn scene(app: &App) -> Scene {
    ColorGrid::scene(&app.current().position())
}

/// The design's text, while it holds.
pub(super) fn on_show(app: &App) -> Option<String> {
    let setup = setup(app);
    Some(setup.status().grid()?.to_text(&setup.rules))
}

pub(super) fn make(app: &mut App, edit: Edit) {
    app.in_studio(|studio| studio.edit([edit]));
}

pub(super) fn change_rules(app: &mut App, rules: &str) {
    make(app, read_rules(rules).unwrap());
}

impl App {
    pub(crate) fn studio(&self) -> &StudioState {
        self.open.as_ref().unwrap().in_play.studio().unwrap()
    }

    pub(crate) fn in_studio<T>(&mut self, action: impl FnOnce(&mut StudioState) -> T) -> T {
        self.act_in_play(|in_play, _| action(in_play.studio_mut().unwrap()))
            .unwrap()
    }
}
