use leptos::prelude::*;

use super::use_gallery::GallerySignal;
use crate::browser::clock::now;
use crate::browser::worker::Worker;
use crate::hooks::on_change;
use crate::puzzles::color_grid::use_state::StateSignal;
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use crate::state::{AppSignal, use_app};
use play::studio::StudioState;
use play::studio::fill::{Fill, Job, Remedy};
use play::studio::fresh_seed;
use play::studio::retyping::SeedTyping;
use play::studio::worker::Reply;
use solver::color_grid::Grid;

/// The search's worker, which comes by context because it outlives the studio.
#[derive(Clone, Copy)]
struct SearchWorker(Worker<Reply>);

/// Starts the worker with the page, so that a first grid does not wait for it.
pub(crate) fn start_search_worker() {
    let worker = Worker::new();
    worker.start();
    provide_context(SearchWorker(worker));
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// The search that is wanted. Once it has found a grid it stays, to tell whether that repeats.
    pub(super) fill: RwSignal<Option<Fill>>,
    /// The grid so far, of a search that has no result.
    pub(super) settling: Memo<Option<Grid>>,
    pub(super) seed_typing: StoredValue<SeedTyping>,
    app: AppSignal,
    state: StateSignal,
    /// The job that Finish it asked for, until the paint changes.
    finishing: RwSignal<Option<Job>>,
    /// The job that Stop ended, which the design would otherwise call for again at once.
    stopped: RwSignal<Option<Job>>,
    /// Whether the worker is given no more to do for now, as in a race that is paused.
    pub(super) is_held: RwSignal<bool>,
}

/// Keeps a search going for exactly as long as a grid is wanted.
pub(super) fn use_search(gallery: GallerySignal) -> Search {
    let app = use_app();
    let puzzle = use_puzzle();
    let state = use_state();
    let SearchWorker(worker) = expect_context();
    let finishing = RwSignal::new(None::<Job>);
    let stopped = RwSignal::new(None::<Job>);
    let job = state.select(move |state| {
        let job = Job::wanted(state, finishing.read().as_ref());
        job.filter(|job| state.workspace.is_revealed() || stopped.read().as_ref() != Some(job))
    });
    let fill = RwSignal::new(None::<Fill>);
    let seed_typing = StoredValue::new(SeedTyping::default());

    let is_held = RwSignal::new(false);
    let held_request = StoredValue::new(None);
    on_change(Memo::new(move |_| is_held.get()), move || {
        if let Some(request) = held_request.try_update_value(Option::take).flatten() {
            worker.ask(&request);
        }
    });

    // Wasm memory never shrinks, so a worker that has done heavy work makes way for a new one.
    let needs_renewal = StoredValue::new(false);
    let renew_if_needed = move || {
        if std::mem::take(&mut *needs_renewal.write_value()) {
            worker.stop();
            worker.start();
        }
    };
    on_cleanup(renew_if_needed);

    worker.on_reply(move |reply| {
        // A worker that failed has ended already, and another might fail in the same way for ever.
        let is_alive = reply.is_ok();
        let request = fill
            .write()
            .as_mut()
            .and_then(|fill| fill.on_reply(reply, now()));
        let is_heavy = fill.read_untracked().as_ref().is_some_and(Fill::is_heavy);
        needs_renewal.set_value(is_alive && is_heavy);
        match request {
            Some(request) if is_held.get_untracked() => held_request.set_value(Some(request)),
            Some(request) => worker.ask(&request),
            None => renew_if_needed(),
        }
        if let Some(mut ended) = fill.get_untracked().filter(|fill| fill.found().is_some()) {
            state.act(|state| seed_typing.write_value().apply(&mut ended, state));
            // The gallery follows the design by itself, but not the paint.
            if ended.job().finishes_paint() {
                gallery.add_found(&ended);
            }
            fill.update(|fill| {
                if let Some(fill) = fill.as_mut().filter(|fill| fill.job() == ended.job()) {
                    *fill = ended;
                }
            });
        }
    });
    // Immediate, so that the worker searches while the views are being built, and so that no view
    // sees a fill for other rules than the studio's.
    ImmediateEffect::new_scoped(move || {
        let job = job.get();
        let request = job.as_ref().map(Job::request);
        held_request.set_value(None);
        renew_if_needed();
        match job {
            Some(job) => fill.set(Some(Fill::start(job, now()))),
            None => fill.update(|fill| _ = fill.take_if(|fill| fill.found().is_none())),
        }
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

    on_change(puzzle.opening, move || {
        stopped.set(None);
        seed_typing.set_value(SeedTyping::default());
    });

    let settling = Memo::new(move |_| fill.read().as_ref()?.settling().cloned());
    Search {
        fill,
        settling,
        seed_typing,
        app,
        state,
        finishing,
        stopped,
        is_held,
    }
}

impl Search {
    pub(super) fn new_grid(self) {
        let seed = self.fresh_seed();
        self.state.act(|state| state.search(seed));
    }

    pub(super) fn fresh_seed(self) -> u64 {
        self.app.saves.peek(|saves| fresh_seed(&saves.store))
    }

    /// Looks for a grid that keeps the player's paint.
    pub(super) fn finish(self) {
        self.stop();
        let job = self
            .state
            .peek(|state| Job::finishing(state, self.fresh_seed()));
        self.finishing.set(job);
    }

    pub(super) fn stop(self) {
        let job = self
            .fill
            .read_untracked()
            .as_ref()
            .filter(|fill| fill.is_running())
            .map(|fill| fill.job().clone());
        self.stopped.set(job);
        self.finishing.set(None);
        self.state.act(StudioState::stop_search);
    }

    /// Stops the search, but leaves any proof, or a layout's best grid.
    pub(super) fn interrupt(self) {
        let is_kept = self.fill.write().as_mut().is_some_and(Fill::interrupt);
        if !is_kept {
            self.stop();
        }
    }

    pub(super) fn take_best(self) {
        if let Some(fill) = self.fill.get_untracked() {
            self.finishing.set(None);
            self.state.act(|state| fill.take_best(state));
        }
    }

    pub(super) fn apply(self, remedy: &Remedy) {
        let job = self.state.act(|state| remedy.apply(state)).flatten();
        self.finishing.set(job);
    }
}
