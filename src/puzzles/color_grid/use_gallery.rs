use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::worker::Worker;
use crate::hooks::{now_and_on_change, on_change};
use crate::state::{DeskSignal, use_desk};
use play::app::desk::Desk;
use play::storage::Store;
use play::studio::fill::Fill;
use play::studio::gallery::{Batch, Candidate, Collector, Gallery};
use play::studio::worker::Reply;
use play::studio::{DesignStatus, Setup};

#[derive(Clone, Copy)]
pub(super) struct GallerySignal {
    desk: DeskSignal,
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
    let desk = use_desk();
    let on_show = Memo::new(move |_| {
        let holds = status.read().grid().is_some() && !desk.is_generated();
        holds.then(|| Arc::new(Candidate::new(setup.get(), 0)))
    });
    let gallery = GallerySignal {
        desk,
        setup,
        stored: RwSignal::new(desk.peek(|desk| Gallery::load(&desk.store))),
        on_show,
        is_typing: RwSignal::new(false),
        batch: RwSignal::new(None),
        worker: Worker::new(),
    };

    let collector = StoredValue::new(Collector::default());
    let is_stored = desk.select(Desk::is_stored);
    let worth_keeping = Memo::new(move |_| {
        let id = on_show.read().as_ref().map(|candidate| candidate.id);
        (id.filter(|_| !gallery.is_typing.get()), is_stored.get())
    });
    now_and_on_change(worth_keeping, move || {
        let on_show = worth_keeping
            .get_untracked()
            .0
            .map(|_| setup.get_untracked());
        for setup in desk.peek(|desk| collector.write_value().follow(desk, on_show)) {
            gallery.add(setup);
        }
    });

    _ = use_event_listener(window(), ev::storage, move |event| {
        let name = event.key().unwrap_or_default();
        desk.peek(|desk| match Store::key_of(&name) {
            Some(key) => gallery
                .stored
                .maybe_update(|stored| stored.reread(&desk.store, key)),
            None => gallery.stored.set(Gallery::load(&desk.store)),
        });
    });

    gallery.worker.on_reply(move |reply| {
        let request = gallery.batch.write().as_mut().and_then(|batch| {
            desk.update(|desk| batch.on_reply(reply, &mut gallery.stored.write(), desk))
        });
        match request {
            Some(request) => gallery.worker.ask(&request),
            None => gallery.stop_batch(),
        }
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
        self.desk
            .update(|desk| self.stored.write().add(setup, desk));
    }

    pub(super) fn toggle_star(self, candidate: &Candidate) {
        let present = self.setup.get_untracked();
        self.desk.update(|desk| {
            self.stored.write().toggle_star(candidate, &present, desk);
            desk.keep();
        });
    }

    /// Keeps a grid in the present look.
    pub(super) fn restyle(self, id: u64) {
        let look = self.setup.read_untracked().look.clone();
        self.desk
            .update(|desk| self.stored.write().restyle(id, look, &mut desk.store));
    }

    pub(super) fn start_batch(self) {
        self.desk.update(Desk::keep);
        let seed = self.desk.peek(Desk::fresh_seed);
        let (batch, request) = Batch::start(self.setup.get_untracked(), seed);
        self.batch.set(Some(batch));
        self.worker.ask(&request);
    }

    pub(super) fn stop_batch(self) {
        self.batch.set(None);
        self.worker.stop();
    }
}
