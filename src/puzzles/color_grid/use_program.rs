use leptos::prelude::*;

use super::use_search::Search;
use crate::browser::clock::now;
use crate::browser::worker::Worker;
use crate::hooks::{now_and_on_change, on_change, use_timer};
use crate::puzzles::color_grid::use_state::use_state;
use crate::state::use_puzzle;
use crate::state::{AppSignal, Focus, use_app, use_focus, use_preferences};
use play::studio::program::{Order, Race, Racer, Watch};
use play::studio::tab::Tab;
use play::studio::worker::Reply;
use play::studio::{Scene, Setup};
use play::workspace::Workspace;

#[derive(Clone, Copy)]
pub(super) struct Program {
    /// The Program, from when its tab is first opened. It waits while another tab is shown.
    watch: RwSignal<Option<Watch>>,
    pub(super) race: RwSignal<Option<Race>>,
    /// Whether its tab is open, on rules that it can run on.
    pub(super) is_running: Memo<bool>,
    app: AppSignal,
    focus: Focus,
    search: Search,
    /// Apart from the search's worker, so that the two can race.
    worker: Worker<Reply>,
}

pub(super) fn use_program(setup: Memo<Setup>, tab: Memo<Tab>, search: Search) -> Program {
    let app = use_app();
    let puzzle = use_puzzle();
    let state = use_state();
    let can_run = puzzle.select(|workspace| workspace.problem().is_none());
    let program = Program {
        watch: RwSignal::new(None),
        race: RwSignal::new(None),
        is_running: Memo::new(move |_| {
            tab.get() == Tab::Program && can_run.get() && !setup.read().rules.is_layout()
        }),
        app,
        focus: use_focus(),
        search,
        worker: Worker::new(),
    };
    program.worker.on_reply(move |reply| {
        program.act(|watch| {
            app.update(|app| watch.on_reply(reply, &mut app.saves.store));
            if let Some(edit) = state.peek(|state| watch.edit_to_show(state.setup())) {
                state.act(|state| state.edit([edit]));
            }
        });
        if let Some(watch) = &*program.watch.read_untracked()
            && watch.has_ended()
            && !watch.is_playing()
        {
            program.finish_race(Racer::Program, watch.answer().is_some());
        }
    });
    let pause = program.select(Watch::pause);
    use_timer(move || pause.get(), move || program.act(Watch::play_on));

    let reduces_motion = use_preferences().reduces_motion;
    let followed = Memo::new(move |_| program.is_running.get().then(|| setup.get()));
    now_and_on_change(followed, move || match followed.get_untracked() {
        Some(setup) => program.follow(&setup, !reduces_motion.get_untracked()),
        None => {
            program.race.set(None);
            program.act(Watch::stop);
        }
    });

    // A save that is loaded must show, even if the design is the one that it already has.
    on_change(puzzle.select(Workspace::rewinds), move || {
        if program.is_running.get_untracked() {
            program.act(|watch| watch.return_to(&setup.read_untracked()));
        }
    });

    let solver_outcome = Memo::new(move |_| {
        let fill = search.fill.read();
        let ended = fill.as_ref().filter(|fill| !fill.is_running())?;
        Some((ended.job().clone(), ended.found().is_some()))
    });
    on_change(solver_outcome, move || {
        if let Some((_, has_grid)) = solver_outcome.get_untracked() {
            program.finish_race(Racer::Solver, has_grid);
        }
    });
    program
}

impl Program {
    /// Changes the watch, and passes on to the worker whatever it then has to ask.
    pub(super) fn act(self, action: impl FnOnce(&mut Watch)) {
        if let Some(watch) = self.watch.write().as_mut() {
            action(watch);
        }
        self.send();
    }

    fn send(self) {
        let request = self
            .watch
            .write_untracked()
            .as_mut()
            .and_then(Watch::take_request);
        if let Some(request) = request {
            self.worker.ask(&request);
        }
    }

    /// Sends an order. None stands for one whose numbers are not all valid, and does nothing.
    pub(super) fn launch(self, order: Option<Order>) {
        if let Some(order) = order {
            self.race.set(None);
            self.act(|watch| watch.launch(order));
            self.focus.scroll_to_board();
        }
    }

    pub(super) fn start_race(self, attempt: Order) {
        self.race.set(Some(Race::start(now())));
        self.act(|watch| watch.race(attempt));
        self.search.new_grid();
        self.focus.scroll_to_board();
    }

    /// A part of the watch, or its default while there is none.
    pub(super) fn select<T>(self, part: impl Fn(&Watch) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.watch.read().as_ref().map(&part).unwrap_or_default())
    }

    pub(super) fn scene(self, setup: &Setup) -> Option<Scene> {
        if !self.is_running.get() {
            return None;
        }
        let watch = self.watch.read();
        let watch = watch.as_ref().filter(|watch| watch.suits(setup))?;
        Some(watch.scene(setup))
    }

    pub(super) fn fresh_seed(self) -> u64 {
        self.search.fresh_seed()
    }

    fn follow(self, setup: &Setup, plays: bool) {
        let seed = self.fresh_seed();
        let suits = |watch: &Watch| watch.suits(setup);
        if !self.watch.read_untracked().as_ref().is_some_and(suits) {
            self.race.set(None);
        }
        self.app.peek(|app| {
            let mut watch = self.watch.write();
            let watch =
                watch.get_or_insert_with(|| Watch::new(setup, &app.saves.store, seed, plays));
            watch.follow(setup, &app.saves.store, seed, plays);
        });
        self.send();
    }

    fn finish_race(self, racer: Racer, has_grid: bool) {
        if let Some(race) = self.race.write().as_mut() {
            race.finish(racer, has_grid, now());
        }
    }
}
