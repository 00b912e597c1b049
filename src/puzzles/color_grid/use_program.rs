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
            if watch.has_ended() && !watch.is_playing() {
                program.finish_race(Racer::Program, watch.answer().is_some());
            }
        });
    });
    let pause = program.select(Watch::pause);
    use_timer(move || pause.get(), move || program.act(Watch::play_on));

    let reduces_motion = use_preferences().reduces_motion;
    let rewinds = puzzle.select(Workspace::rewinds);
    let seen_rewinds = StoredValue::new(rewinds.get_untracked());
    let followed =
        Memo::new(move |_| (program.is_running.get().then(|| setup.get()), rewinds.get()));
    now_and_on_change(followed, move || {
        let (setup, rewinds) = followed.get_untracked();
        let is_rewound = std::mem::replace(&mut *seen_rewinds.write_value(), rewinds) != rewinds;
        match setup {
            Some(setup) => program.follow(&setup, !reduces_motion.get_untracked(), is_rewound),
            None => {
                program.race.set(None);
                program.act(Watch::stop);
            }
        }
    });
    Effect::new(move || {
        let race = program.race.read();
        search
            .is_held
            .set(race.as_ref().is_some_and(Race::is_paused));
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
            // Every report comes this way, and only a pause is news to what follows the race.
            self.race.maybe_update(|race| {
                race.as_mut().is_some_and(|race| {
                    let was_paused = race.is_paused();
                    race.set_paused(!watch.is_playing(), now());
                    race.is_paused() != was_paused
                })
            });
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
            self.end_race();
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

    /// A solver that went on unseen would replace the design out of the blue.
    pub(super) fn end_race(self) {
        let race = self.race.write().take();
        if race.is_some_and(|race| !race.has_finished(Racer::Solver)) {
            self.search.stop();
        }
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
        let watch = watch
            .as_ref()
            .filter(|watch| watch.suits(setup) && !watch.shows_design())?;
        Some(watch.scene(setup))
    }

    pub(super) fn fresh_seed(self) -> u64 {
        self.search.fresh_seed()
    }

    fn follow(self, setup: &Setup, plays: bool, is_rewound: bool) {
        let seed = self.fresh_seed();
        let holds = |test: fn(&Watch, &Setup) -> bool| {
            let watch = self.watch.read_untracked();
            watch.as_ref().is_some_and(|watch| test(watch, setup))
        };
        // What Undo or a save brings back must show, even if it is the design that was there.
        // So must a design from another tab, except the fast solver's, which the race shows.
        let is_rewound = is_rewound && !holds(Watch::is_only_restyled)
            || holds(Watch::is_overtaken) && self.race.read_untracked().is_none();
        if !holds(Watch::suits) {
            self.race.set(None);
        } else if is_rewound {
            self.end_race();
        }
        self.app.peek(|app| {
            let store = &app.saves.store;
            let mut watch = self.watch.write();
            let watch = watch.get_or_insert_with(|| Watch::new(setup, store, seed, plays));
            watch.follow(setup, store, seed, plays);
            if is_rewound {
                watch.rewind(store, seed);
            }
        });
        self.send();
    }

    fn finish_race(self, racer: Racer, has_grid: bool) {
        if let Some(race) = self.race.write().as_mut() {
            race.finish(racer, has_grid, now());
        }
    }
}
