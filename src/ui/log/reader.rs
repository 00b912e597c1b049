//! Reads a log a piece at a time, so that the page can show progress.

use std::time::Duration;

use js_sys::{JsString, Object, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use crate::play::MODULES;
use crate::play::game_log::{Log, MAX_BYTES, Round};
use crate::ui::model::{Model, update};

/// In UTF-16 units, as the browser holds text.
const PIECE: u32 = 2_000_000;
const BOMBS_AT_A_TIME: usize = 100;

#[derive(Default)]
pub(in crate::ui) enum LogState {
    #[default]
    Empty,
    /// A later log takes over from one whose `source` is no longer this.
    Reading {
        source: Promise,
        percent: u32,
    },
    Failed(&'static str),
    Read {
        rounds: Vec<Round>,
        shown: usize,
    },
}

pub(super) fn open(model: &mut Model, file: File) {
    start(model, file.size() as u64, || file.text());
}

pub(super) fn start(model: &mut Model, bytes: u64, text: impl FnOnce() -> Promise) {
    if bytes > MAX_BYTES {
        model.log = LogState::Failed("This log is too large: the limit is 200 MB.");
        return;
    }
    let source = text();
    model.log = LogState::Reading {
        source: source.clone(),
        percent: 0,
    };
    spawn_local(async move {
        match JsFuture::from(source.clone()).await {
            Ok(text) => read(source, text.unchecked_into(), Log::new(MODULES.into()), 0),
            Err(_) => update(|model| {
                model.log = LogState::Failed("The browser could not read this file.")
            }),
        }
    });
}

fn read(own: Promise, text: JsString, mut log: Log, start: u32) {
    log.push(&String::from(text.slice(start, start + PIECE)));
    update(|model| match &mut model.log {
        LogState::Reading { source, percent }
            if Object::is(source, &own) && start + PIECE < text.length() =>
        {
            *percent = start / (text.length() / 100);
            set_timeout(move || read(own, text, log, start + PIECE), Duration::ZERO);
        }
        LogState::Reading { source, .. } if Object::is(source, &own) => {
            let rounds = log.finish();
            model.log = match rounds.iter().all(|round| round.modules.is_empty()) {
                true => LogState::Failed(
                    "This file has none of our modules: no Game of Ants, cRule or Draco Plate.",
                ),
                false => LogState::Read {
                    rounds,
                    shown: BOMBS_AT_A_TIME,
                },
            };
        }
        _ => {}
    });
}
