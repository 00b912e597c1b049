//! Everything that the page shows. Views read it, and events change it through [`update`].

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::board::Table;
use super::clipboard::Copied;
use super::color_grid::Studio;
use super::log::LogState;
use super::preferences::{Preference, matches_media};
use super::sound::{self, Sound};
use super::storage::Browser;
use super::timeline::Playback;
use super::{OwnView, PUZZLES, Page, page};
use crate::play::desk::Desk;
use crate::play::drill::{Drill, Question};
use crate::play::problem::Problem;
use crate::play::puzzle::Stance;
use crate::play::session::Session;

thread_local! {
    static MODEL: RwSignal<Model, LocalStorage> = RwSignal::new_local(Model::new());
}

pub(super) fn signal() -> RwSignal<Model, LocalStorage> {
    MODEL.with(|model| *model)
}

pub(super) fn update(change: impl FnOnce(&mut Model)) {
    let mut change = Some(change);
    update_with(&mut |model| _ = change.take().map(|change| change(model)));
}

fn update_with(change: &mut dyn FnMut(&mut Model)) {
    let signal = signal();
    let mut model = signal.write();
    change(&mut model);
    model.catch_up();
    for view in PUZZLES.iter().filter_map(|page| page.own_view.as_ref()) {
        (view.follow)(&mut model);
    }
}

pub(super) struct Model {
    pub(super) desk: Desk,
    pub(super) table: Table,
    pub(super) studio: Studio,
    pub(super) playback: Playback,
    /// The marked line of each read-back.
    pub(super) markers: [usize; 2],
    /// The id and the text of the field last typed in, where the session holds only a valid value.
    pub(super) draft: Option<(String, String)>,
    pub(super) copied: Option<Copied>,
    /// The home page's field, and why it opened no puzzle.
    pub(super) pasted: (String, Option<Problem>),
    pub(super) log: LogState,
    pub(super) drill: Option<(&'static Drill, Question)>,
    pub(super) shows_menu: bool,
    pub(super) shows_rules: bool,
    pub(super) recent_pages: usize,
    /// Whether the player last entered a puzzle in the readout field.
    pub(super) types_readouts: bool,
    /// What to do to the document once it has been drawn.
    pub(super) chores: Vec<Box<dyn FnOnce()>>,
    seen: Seen,
}

/// What the session was like after the last change.
#[derive(Default)]
struct Seen {
    opening: u32,
    stance: Stance,
    answer: Option<String>,
    shows_timeline: bool,
    is_won: bool,
    strikes: u32,
}

impl Model {
    fn new() -> Self {
        Self {
            desk: Desk::new(
                Box::new(Browser),
                PUZZLES.iter().map(|page| page.kind).collect(),
            ),
            table: Table::new(&PUZZLES[0]),
            studio: Studio::new(),
            playback: Playback::default(),
            markers: [0; 2],
            draft: None,
            copied: None,
            pasted: Default::default(),
            log: LogState::Empty,
            drill: None,
            shows_menu: false,
            shows_rules: false,
            recent_pages: 1,
            types_readouts: false,
            chores: Vec::new(),
            seen: Seen::default(),
        }
    }

    pub(super) fn session(&self) -> &Session {
        self.desk.session()
    }

    /// The puzzle whose page is open.
    pub(super) fn page(&self) -> Option<&'static Page> {
        page(self.desk.page())
    }

    pub(super) fn own_view(&self) -> Option<&'static OwnView> {
        self.page()?.own_view.as_ref()
    }

    /// Scrolls no further than it takes to show an element.
    pub(super) fn scroll_to(&mut self, selector: &'static str) {
        self.chores.push(Box::new(move || {
            let Ok(Some(element)) = document().query_selector(selector) else {
                return;
            };
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }));
    }

    pub(super) fn focus(&mut self, id: &str) {
        let id = id.to_owned();
        self.chores.push(Box::new(move || {
            let Some(element) = document().get_element_by_id(&id) else {
                return;
            };
            let options = web_sys::FocusOptions::new();
            // On a phone the answer is below the board, and the timeline should stay in view.
            options.set_prevent_scroll(id == "read-back");
            _ = element
                .unchecked_ref::<web_sys::HtmlElement>()
                .focus_with_options(&options);
            // What is typed next replaces a field's value, as it does after Tab.
            element.dyn_ref().map(web_sys::HtmlInputElement::select);
        }));
    }

    pub(super) fn toggle_solution(&mut self) {
        self.desk.act(|session| {
            if session.is_answering() {
                session.hide()
            } else {
                session.reveal()
            }
        });
        self.focus("read-back");
        self.scroll_to("#read-back li");
    }

    pub(super) fn play(&self, sound: Sound) {
        if !Preference::Muted.is_on(&self.desk) {
            sound::play(sound);
        }
    }

    /// Brings what is only on the page into line with the session.
    fn catch_up(&mut self) {
        let session = self.session();
        let now = Seen {
            opening: self.desk.openings(),
            stance: session.game().stance(),
            answer: session.answer().map(|answer| answer.text.clone()),
            shows_timeline: session.shows_timeline(),
            is_won: session.is_won(),
            strikes: session.attempt().strikes,
        };
        let before = std::mem::replace(&mut self.seen, now);
        let Some(page) = self.page() else { return };
        let is_new = self.seen.opening != before.opening;
        if is_new || self.seen.stance != before.stance {
            self.table = Table::new(page);
        }
        if is_new || self.seen.answer != before.answer {
            self.markers = [0; 2];
        }
        if is_new || self.seen.shows_timeline != before.shows_timeline {
            self.playback.restart(self.seen.shows_timeline);
        }
        if is_new {
            (self.draft, self.drill) = (None, None);
            self.focus_on_arrival(page);
        } else if self.seen.is_won && !before.is_won {
            self.play(Sound::Win);
        } else if self.seen.strikes > before.strikes {
            self.play(Sound::Strike);
        }
    }

    /// Puts the focus where the next keys belong. A phone would open its keyboard over the board.
    fn focus_on_arrival(&mut self, page: &Page) {
        if self.seen.answer.is_some() {
            self.focus("read-back");
        } else if self.session().game().text().is_empty() && matches_media("(hover: hover)") {
            self.focus(if self.types_readouts {
                "readout"
            } else {
                page.entry
            });
        }
    }
}
