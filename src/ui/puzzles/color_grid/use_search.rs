use leptos::prelude::*;

use crate::play::color_grid::fill::{Fill, Job};
use crate::play::color_grid::worker::Reply;
use crate::play::session::Session;
use crate::ui::browser::worker::Worker;
use crate::ui::hooks::on_change;
use crate::ui::state::{DeskSignal, use_desk};

/// It comes by context, because it outlives the studio.
#[derive(Clone, Copy)]
pub(super) struct SearchWorker(pub(super) Worker<Reply>);

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// None while no grid is asked for.
    pub(super) fill: RwSignal<Option<Fill>>,
    /// As `fill`, but a found grid stays until the next search first reports, so nothing blinks.
    pub(super) shown: Memo<Option<Fill>>,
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
    let fill = RwSignal::new(None::<Fill>);

    // Wasm memory never shrinks, so a worker that has done heavy work makes way for a new one.
    let is_worn = StoredValue::new(false);
    let renew_if_worn = move || {
        if std::mem::take(&mut *is_worn.write_value()) {
            worker.stop();
            worker.start();
        }
    };
    on_cleanup(renew_if_worn);

    worker.on_reply(move |reply| {
        let request = fill.write().as_mut().and_then(|fill| {
            let request = fill.hear(reply, now());
            is_worn.set_value(fill.is_heavy());
            request
        });
        match request {
            Some(request) => worker.ask(&request),
            None => renew_if_worn(),
        }
        if let Some(finished) = fill.get_untracked().filter(Fill::has_finished_paint) {
            desk.update(|desk| finished.keep(desk));
        }
    });
    // Immediate, so that the worker searches while the views are being built, and so that no view
    // sees a fill for other rules than the desk's.
    ImmediateEffect::new_scoped(move || {
        let job = job.get();
        let request = job.as_ref().map(Job::request);
        renew_if_worn();
        fill.set(job.map(|job| Fill::start(job, now())));
        if let Some(request) = request {
            untrack(|| worker.ask(&request));
        }
    });
    // Undo could bring the same paint back, and must not finish it again.
    on_change(job, move || {
        let asked = finishing.get_untracked();
        if asked.is_some() && asked != job.get_untracked() {
            finishing.set(None);
        }
    });

    let shown = Memo::new(
        move |last: Option<&Option<Fill>>| match (last, fill.get()) {
            (Some(Some(last)), Some(next)) if last.stands_in_for(&next) => Some(last.clone()),
            (_, next) => next,
        },
    );
    Search {
        fill,
        shown,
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
