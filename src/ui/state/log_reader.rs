//! Reads a game log. What it found outlasts the log's page, so that Back finds it there.

use std::sync::Arc;

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::play::game_log::{Log, LogError, MAX_BYTES, Round};

/// The page can show progress between pieces of this many bytes.
const PIECE: u64 = 2_000_000;

#[derive(Clone, Default)]
pub(crate) enum LogState {
    #[default]
    Empty,
    Reading {
        percent: u64,
    },
    Failed(LogError),
    Read(Arc<[Round]>),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct LogReader {
    pub(crate) state: RwSignal<LogState>,
    /// How often the player has asked for more of this log's bombs.
    pub(crate) extensions: RwSignal<u32>,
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
    pub(crate) fn read(self, file: Blob) {
        self.latest.update_value(|latest| *latest += 1);
        self.extensions.set(0);
        if file.size() > MAX_BYTES {
            self.state.set(LogState::Failed(LogError::TooLarge));
            return;
        }
        self.state.set(LogState::Reading { percent: 0 });
        spawn_local(self.read_in_pieces(file, self.latest.get_value()));
    }

    async fn read_in_pieces(self, file: Blob, number: u32) {
        let mut log = Log::new();
        for start in (0..file.size()).step_by(PIECE as usize) {
            let piece = read_as_bytes(&file.slice(start, start + PIECE)).await;
            if self.latest.get_value() != number {
                return;
            }
            let Ok(piece) = piece else {
                self.state.set(LogState::Failed(LogError::Unreadable));
                return;
            };
            log.push(&piece);
            self.state.set(LogState::Reading {
                percent: 100 * start / file.size(),
            });
        }
        self.state.set(match log.finish() {
            Ok(rounds) => LogState::Read(rounds.into()),
            Err(error) => LogState::Failed(error),
        });
    }
}
