use std::ops::ControlFlow;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::worker::Worker;
use crate::hooks::{now_and_on_change, on_change};
use crate::state::use_puzzle;
use crate::state::{AppSignal, use_app};
use play::app::App;
use play::storage::Store;
use play::studio::fill::Fill;
use play::studio::fresh_seed;
use play::studio::gallery::{Batch, Candidate, Collector, Gallery};
use play::studio::worker::Reply;
use play::studio::{DesignStatus, Setup};

#[derive(Clone, Copy)]
pub(super) struct GallerySignal {
    app: AppSignal,
    setup: Memo<Setup>,
    pub(super) stored: RwSignal<Gallery>,
    /// The design, while it meets the rules and the pins.
    pub(super) on_show: Memo<Option<Arc<Candidate>>>,
    /// Whether the rules or the seed are being typed. The grids on the way are not worth keeping.
    pub(super) is_typing: RwSignal<bool>,
    pub(super) batch: RwSignal<Option<Batch>>,
    /// Apart from the search's worker, so that New grid need not wait for a batch.
    worker: Worker<Reply>,
}

pub(super) fn use_gallery(setup: Memo<Setup>, status: Memo<DesignStatus>) -> GallerySignal {
    let app = use_app();
    let puzzle = use_puzzle();
    let on_show = Memo::new(move |_| {
        let holds = status.read().grid().is_some() && !puzzle.is_generated();
        holds.then(|| Arc::new(Candidate::new(setup.get(), 0)))
    });
    let gallery = GallerySignal {
        app,
        setup,
        stored: RwSignal::new(app.peek(|app| Gallery::load(&app.saves.store))),
        on_show,
        is_typing: RwSignal::new(false),
        batch: RwSignal::new(None),
        worker: Worker::new(),
    };

    let collector = StoredValue::new(Collector::default());
    let is_stored = puzzle.select_open(|open| open.is_stored());
    let worth_keeping = Memo::new(move |_| {
        let id = on_show.read().as_ref().map(|candidate| candidate.id);
        (
            id.filter(|_| !gallery.is_typing.get()),
            is_stored.get(),
            puzzle.opening.get(),
        )
    });
    now_and_on_change(worth_keeping, move || {
        let (id, is_stored, opening) = worth_keeping.get_untracked();
        let on_show = id.map(|_| setup.get_untracked());
        let due = collector.write_value().follow(opening, is_stored, on_show);
        due.into_iter().for_each(|setup| gallery.add(setup));
    });

    // A puzzle's look is not the player's, and nor is that of a link that was only looked at.
    let own_look = Memo::new(move |_| {
        let is_own = is_stored.get() && !puzzle.is_generated() && !gallery.is_typing.get();
        is_own.then(|| setup.with(|setup| (setup.rules.clone(), setup.look.clone())))
    });
    on_change(own_look, move || {
        if own_look.read_untracked().is_some() {
            gallery.remember_look();
        }
    });

    _ = use_event_listener(window(), ev::storage, move |event| {
        let name = event.key().unwrap_or_default();
        app.peek(|app| match Store::key_of(&name) {
            Some(key) => gallery
                .stored
                .maybe_update(|stored| stored.reread(&app.saves.store, key)),
            None => gallery.stored.set(Gallery::load(&app.saves.store)),
        });
    });

    gallery.worker.on_reply(move |reply| {
        let next = gallery.batch.write().as_mut().map(|batch| {
            app.update(|app| {
                batch.on_reply(reply, &mut gallery.stored.write(), &mut app.saves.store)
            })
        });
        match next {
            Some(ControlFlow::Continue(request)) => return gallery.worker.ask(&request),
            Some(ControlFlow::Break(Some(text))) => app.update(|app| app.notices.show(&text)),
            _ => {}
        }
        gallery.stop_batch();
    });
    on_change(setup, move || {
        let suits = |batch: &mut Batch| batch.follow(&setup.read_untracked());
        let goes_on = gallery.batch.write_untracked().as_mut().is_none_or(suits);
        if !goes_on {
            gallery.stop_batch();
        }
    });
    gallery
}

impl GallerySignal {
    pub(super) fn add_found(self, fill: &Fill) {
        if let Some(found) = self.setup.with_untracked(|setup| fill.outcome(&setup.look)) {
            self.add(found);
        }
    }

    fn add(self, setup: Setup) {
        self.app
            .update(|app| self.stored.write().add(setup, &mut app.saves.store));
    }

    fn remember_look(self) {
        let present = self.setup.get_untracked();
        self.app.update(|app| {
            let store = &mut app.saves.store;
            self.stored
                .maybe_update(|stored| stored.remember_look(&present, store))
        });
    }

    pub(super) fn toggle_star(self, candidate: &Candidate) {
        let present = self.setup.get_untracked();
        self.app.update(|app| {
            self.stored
                .write()
                .toggle_star(candidate, &present, &mut app.saves.store);
            app.save_open();
        });
    }

    /// Keeps a grid in the present look.
    pub(super) fn restyle(self, id: u64) {
        let look = self.setup.read_untracked().look.clone();
        self.app
            .update(|app| self.stored.write().restyle(id, look, &mut app.saves.store));
    }

    pub(super) fn start_batch(self) {
        self.app.update(App::save_open);
        let seed = self.app.saves.peek(|saves| fresh_seed(&saves.store));
        let (batch, request) = Batch::start(self.setup.get_untracked(), seed);
        self.batch.set(Some(batch));
        self.worker.ask(&request);
    }

    pub(super) fn stop_batch(self) {
        self.batch.set(None);
        self.worker.stop();
    }
}
