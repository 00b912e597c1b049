use leptos::prelude::*;

use crate::play::color_grid::program::{Order, Watch, has_untouched_rules, shrink};
use crate::play::color_grid::worker::Reply;
use crate::play::color_grid::{Setup, Work};
use crate::play::desk::Desk;
use crate::ui::browser::worker::Worker;
use crate::ui::hooks::use_timer;
use crate::ui::state::{DeskSignal, Focus, use_desk, use_focus, use_preferences};

#[derive(Clone, Copy)]
pub(super) struct Program {
    /// None while The Program is closed.
    pub(super) watch: RwSignal<Option<Watch>>,
    pub(super) is_open: Memo<bool>,
    desk: DeskSignal,
    focus: Focus,
    setup: Memo<Setup>,
    /// One of its own, so that it can race the fast solver.
    worker: Worker<Reply>,
    reduces_motion: Signal<bool>,
}

pub(super) fn use_program(setup: Memo<Setup>, work: Memo<Work>) -> Program {
    let desk = use_desk();
    let watch = RwSignal::new(None::<Watch>);
    let program = Program {
        watch,
        is_open: Memo::new(move |_| watch.read().is_some()),
        desk,
        focus: use_focus(),
        setup,
        worker: Worker::new(),
        reduces_motion: use_preferences().reduces_motion,
    };
    program
        .worker
        .on_reply(move |reply| program.act(|watch| watch.hear(reply)));
    let pause = program.select(Watch::pause);
    use_timer(move || pause.get(), move || program.act(Watch::play_on));

    // It covers the paint, so it gives way to another puzzle and to an Undo of the paint. New rules
    // can change the paint too, but those it follows.
    let position = Memo::new(move |_| (desk.opening.get(), setup.get(), work.get()));
    Effect::watch(
        move || position.get(),
        move |(opening, setup, _), before, _| match before {
            Some((same, other, _)) if same == opening && other != setup => program.follow_setup(),
            _ => program.close(),
        },
        false,
    );
    program
}

impl Program {
    /// A newcomer starts on a size that The Program can finish.
    pub(super) fn open(self) {
        self.desk.update(|desk| {
            if has_untouched_rules(desk.session()) {
                shrink(desk);
                desk.tell(
                    "The grid is now 8×16, which The Program can finish. Undo restores 16×32.",
                );
            }
        });
        if self.can_run() {
            self.watch.set(Some(Watch::new(
                self.setup.get_untracked(),
                self.fresh_seed(),
                self.plays(),
            )));
            self.send();
        }
    }

    pub(super) fn close(self) {
        self.watch.maybe_update(|watch| watch.take().is_some());
        self.worker.stop();
    }

    /// Changes the watch, and passes on to the worker whatever it then has to ask.
    pub(super) fn act(self, action: impl FnOnce(&mut Watch)) {
        if let Some(watch) = self.watch.write().as_mut() {
            action(watch);
        }
        self.send();
    }

    /// None stands for an order whose numbers are not all valid, and does nothing.
    pub(super) fn launch(self, order: Option<Order>) {
        if let Some(order) = order {
            self.act(|watch| watch.launch(order));
            self.focus.scroll_to_board();
        }
    }

    /// A part of the watch, or its default while there is none.
    pub(super) fn select<T>(self, part: impl Fn(&Watch) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.watch.read().as_ref().map(&part).unwrap_or_default())
    }

    pub(super) fn fresh_seed(self) -> u64 {
        self.desk.peek(Desk::fresh_seed)
    }

    fn follow_setup(self) {
        if self.can_run() {
            let (setup, seed) = (self.setup.get_untracked(), self.fresh_seed());
            self.act(|watch| watch.follow(&setup, seed, self.plays()));
        } else {
            self.close();
        }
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

    fn can_run(self) -> bool {
        self.desk.peek(|desk| desk.session().problem().is_none())
    }

    fn plays(self) -> bool {
        !self.reduces_motion.get_untracked()
    }
}
