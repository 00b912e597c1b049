//! Reads a game log. Its report outlasts the log's page, and a reload of the tab.

use std::sync::Arc;

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use gloo_storage::{SessionStorage, Storage};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::AppSignal;
use crate::browser::storage::has_session_storage;
use play::app::actions;
use play::app::puzzle_list::PUZZLES;
use play::game_log::{Extract, LogError, MAX_BYTES, Reader, Report};

/// The page can show progress between pieces of this many bytes.
const PIECE: u64 = 2_000_000;
/// The report's key in session storage, where a log takes no room from the saves.
const KEY: &str = "cellmate:log";

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum LogState {
    /// The last report shows, if there is one.
    #[default]
    Ready,
    Reading {
        percent: u64,
    },
    Failed(LogError),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct LogReader {
    pub(crate) state: RwSignal<LogState>,
    /// The last report. Only another replaces it, so a wrong file loses nothing.
    pub(crate) report: RwSignal<Option<Arc<Report>>>,
    pub(crate) is_stored: StoredValue<bool>,
    /// How often the player has asked to see twice as many of this log's bombs.
    pub(crate) doublings: RwSignal<u32>,
    /// What the report was made from.
    extract: StoredValue<Extract>,
    /// The last log before it that had a puzzle, since the game may have written over its file.
    previous: StoredValue<Option<Extract>>,
    /// Counts the logs, so that a later one can take over from one that is still being read.
    latest: StoredValue<u32>,
}

pub(super) fn provide() {
    provide_context(LogReader::default());
}

pub(crate) fn use_log_reader() -> LogReader {
    expect_context()
}

impl LogReader {
    pub(crate) fn read(self, file: Blob, app: AppSignal) {
        self.latest.update_value(|latest| *latest += 1);
        if file.size() > MAX_BYTES {
            self.state.set(LogState::Failed(LogError::TooLarge));
            return;
        }
        spawn_local(self.read_in_pieces(file, self.latest.get_value(), app));
    }

    /// A return to the page finds the last report, even after a reload or a wrong file.
    pub(crate) fn resume(self) {
        if let LogState::Failed(_) = self.state.get_untracked() {
            self.state.set(LogState::Ready);
        }
        if self.report.read_untracked().is_none()
            && has_session_storage()
            && let Ok(extract) = SessionStorage::get(KEY)
        {
            self.is_stored.set_value(true);
            self.show(extract);
        }
    }

    /// Drops whatever has been given since the last report.
    pub(crate) fn show_last(self) {
        self.latest.update_value(|latest| *latest += 1);
        self.state.set(LogState::Ready);
    }

    pub(crate) fn has_previous(self) -> bool {
        self.previous.read_value().is_some()
    }

    pub(crate) fn show_previous(self) {
        let previous = self.previous.write_value().take();
        if let Some(extract) = previous {
            self.store_and_show(extract);
        }
    }

    async fn read_in_pieces(self, file: Blob, number: u32, app: AppSignal) {
        let mut reader = Reader::new(PUZZLES);
        for start in (0..file.size()).step_by(PIECE as usize) {
            if file.size() > PIECE && self.latest.get_value() == number {
                let percent = 100 * start / file.size();
                self.state.set(LogState::Reading { percent });
            }
            let piece = read_as_bytes(&file.slice(start, start + PIECE)).await;
            if self.latest.get_value() != number {
                return;
            }
            let Ok(piece) = piece else {
                self.state.set(LogState::Failed(LogError::Unreadable));
                return;
            };
            reader.push(&piece);
        }
        match reader.finish() {
            Ok(extract) => {
                self.store_and_show(extract);
                if let Some(report) = self.report.get_untracked() {
                    app.update(|app| actions::practice::learn_from_log(app, &report));
                }
            }
            Err(error) => self.state.set(LogState::Failed(error)),
        }
    }

    fn store_and_show(self, extract: Extract) {
        self.is_stored.set_value(store(&extract));
        self.show(extract);
    }

    fn show(self, extract: Extract) {
        let report = Report::of(&extract, PUZZLES);
        let is_new = *self.extract.read_value() != extract;
        let replaced = std::mem::replace(&mut *self.extract.write_value(), extract);
        let old_report = self.report.get_untracked();
        if is_new && old_report.is_some_and(|old| old.has_puzzles()) {
            self.previous.set_value(Some(replaced));
        }
        self.doublings.set(0);
        self.report.set(Some(Arc::new(report)));
        self.state.set(LogState::Ready);
    }
}

/// Tells whether there was room. The earlier log goes either way, or a reload would bring it back.
fn store(extract: &Extract) -> bool {
    if !has_session_storage() {
        return false;
    }
    SessionStorage::delete(KEY);
    SessionStorage::set(KEY, extract).is_ok()
}
