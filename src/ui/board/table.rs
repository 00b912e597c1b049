//! The state of a puzzle's page that is not the session's: the face, the cursor and the frame.

use leptos::prelude::*;

use super::{AnyFace, Input};
use crate::play::help::{Advice, Spot};
use crate::play::session::Session;
use crate::ui::Page;
use crate::ui::app::App;
use crate::ui::sound::{self, Sound};

#[derive(Clone, Copy)]
pub(in crate::ui) struct Table {
    pub(in crate::ui) app: App,
    face: RwSignal<Box<dyn AnyFace>, LocalStorage>,
    pub(super) cursor: RwSignal<Spot>,
    pub(super) pointer: RwSignal<Option<Spot>>,
    /// What the spot under the pointer has to say.
    pub(in crate::ui) pointed: Memo<Option<Advice>>,
    pub(in crate::ui) frame: RwSignal<usize>,
    pub(in crate::ui) is_playing: RwSignal<bool>,
    /// Whether the drag in hand has made a move, which the rest of it extends.
    has_stroke: StoredValue<bool>,
}

pub(in crate::ui) fn table() -> Table {
    expect_context()
}

impl Table {
    pub(in crate::ui) fn new(app: App, page: &'static Page) -> Self {
        let face = RwSignal::new_local((page.face)());
        let (cursor, pointer, frame) = (RwSignal::new(0), RwSignal::new(None), RwSignal::new(0));
        let pointed = Memo::new(move |_| {
            face.read().inspect(app.desk.read().session(), frame.get(), pointer.get()?)
        });
        // Each puzzle and each mode starts with its first tool in hand.
        let setting = app.survey(|desk| (desk.openings(), desk.session().game().stance()));
        Effect::new(move || {
            setting.track();
            face.set((page.face)());
            cursor.set(0);
        });
        let (is_playing, has_stroke) = (RwSignal::new(false), StoredValue::new(false));
        Self { app, face, cursor, pointer, pointed, frame, is_playing, has_stroke }
    }

    /// Follows something that the face makes of the session.
    pub(in crate::ui) fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        aspect: impl Fn(&dyn AnyFace, &Session) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            aspect(&**self.face.read(), self.app.desk.read().session()).unwrap_or_default()
        })
    }

    /// Tells whether the face took the input.
    pub(super) fn send(self, input: Input<usize>) -> bool {
        if self.app.desk.read_untracked().session().shows_timeline() {
            return false;
        }
        let extends = matches!(input, Input::Drag(_)) && self.has_stroke.get_value();
        let outcome = self.face.write().react(&mut self.app.desk.write(), input, extends);
        let has_moved = outcome.as_ref().is_some_and(|outcome| outcome.has_moved);
        self.has_stroke.set_value(extends || has_moved);
        if has_moved {
            self.app.entry.set_value("board");
            sound::play(self.app, Sound::Tap);
        }
        if let Some(cursor) = outcome.as_ref().and_then(|outcome| outcome.cursor) {
            self.cursor.set(cursor);
        }
        outcome.is_some()
    }

    pub(in crate::ui) fn show_frame(self, frame: usize) {
        self.is_playing.set(false);
        self.frame.set(frame);
    }

    pub(in crate::ui) fn step_frame(self, by: isize) {
        self.show_frame(self.frame.get_untracked().saturating_add_signed(by));
    }
}
