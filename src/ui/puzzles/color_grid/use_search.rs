use leptos::prelude::*;

use crate::play::color_grid::fill::{Fill, Job};
use crate::play::color_grid::worker::Reply;
use crate::play::session::Session;
use crate::ui::browser::worker::Worker;
use crate::ui::state::{DeskSignal, use_desk};

#[derive(Clone, Copy)]
struct SearchWorker(Worker<Reply>);

/// The worker starts with the app, so that it is warm before it is first asked.
pub(crate) fn prepare() {
    let worker = Worker::new();
    worker.start();
    provide_context(SearchWorker(worker));
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// None while no grid is asked for.
    pub(super) fill: Memo<Option<Fill>>,
    desk: DeskSignal,
    /// Set by Finish it, until the paint changes.
    finishing: RwSignal<Option<Job>>,
}

/// Keeps a search going for exactly as long as a grid is asked for.
pub(super) fn use_search() -> Search {
    let desk = use_desk();
    let SearchWorker(worker) = expect_context();
    let finishing = RwSignal::new(None::<Job>);
    let job = desk.session(move |session| Job::wanted(session, finishing.read().as_ref()));
    let latest = RwSignal::new(None::<Fill>);

    worker.on_reply(move |reply| {
        let request = latest
            .write()
            .as_mut()
            .and_then(|fill| fill.hear(reply, now()));
        if let Some(request) = request {
            worker.ask(&request);
        }
        if let Some(fill) = latest.get_untracked().filter(Fill::has_finished_paint) {
            desk.update(|desk| fill.keep(desk));
        }
    });
    Effect::new(move || {
        let job = job.get();
        // Undo could bring the same paint back, and must not finish it again.
        finishing
            .maybe_update(|asked| asked.take_if(|asked| job.as_ref() != Some(asked)).is_some());
        let (fill, request) = job.map(|job| Fill::start(job, now())).unzip();
        latest.set(fill);
        if let Some(request) = request.flatten() {
            worker.ask(&request);
        }
    });

    // Until the effect has run, the latest fill may be for other rules.
    let fill = Memo::new(move |_| {
        latest
            .get()
            .filter(|fill| job.read().as_ref() == Some(fill.job()))
    });
    Search {
        fill,
        desk,
        finishing,
    }
}

impl Search {
    pub(super) fn new_grid(self) {
        self.desk.update(|desk| desk.search(desk.fresh_seed()));
    }

    /// Looks for a grid that keeps the player's paint.
    pub(super) fn finish(self) {
        self.stop();
        let job = self
            .desk
            .peek(|desk| Job::finishing(desk.session(), desk.fresh_seed()));
        self.finishing.set(job);
    }

    pub(super) fn stop(self) {
        self.finishing.set(None);
        self.desk.act(Session::stop_search);
    }

    /// Makes the grid that was found, if any, the player's paint.
    pub(super) fn keep(self) {
        if let Some(fill) = self.fill.get_untracked() {
            self.desk.update(|desk| fill.keep(desk));
        }
    }
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
