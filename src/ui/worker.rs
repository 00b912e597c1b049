//! Both ends of the line to a worker that runs the page's own bundle.
//!
//! A worker does one short slice of work for each message. So a job stops as soon as the page stops
//! asking, the worker stays warm, and reports never come faster than the page can draw them.

use gloo_events::EventListener;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::model::{Model, update};
use crate::play::color_grid::search::Server;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE: JsString;
}

/// Answers the page's messages, in a worker.
#[doc(hidden)]
pub fn serve() {
    let mut server = Server::warm();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let answer = Closure::<dyn FnMut(web_sys::Event)>::new(move |event: web_sys::Event| {
        let message = text(&event);
        let (number, request) = message.split_once('\n').unwrap_or_default();
        _ = replies.post_message(&format!("{number}\n{}", server.answer(request)).into());
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
}

fn text(event: &web_sys::Event) -> String {
    event
        .unchecked_ref::<MessageEvent>()
        .data()
        .as_string()
        .unwrap_or_default()
}

pub(super) struct Line {
    worker: Worker,
    /// The number of the last request. Replies to earlier ones are stale.
    asked: u32,
    _listeners: [EventListener; 2],
}

impl Line {
    /// `hear` gets each reply, or None if the worker has failed.
    pub(super) fn open(hear: fn(&mut Model, Option<&str>)) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options).ok()?;
        let bundle = Array::of2(&GLUE.with(JsString::clone), &wasm_bindgen::module());
        worker.post_message(&bundle).ok()?;
        let listen = |name: &'static str| {
            EventListener::new(&worker, name, move |event| {
                let reply = (name == "message").then(|| text(event));
                update(|model| hear(model, reply.as_deref()));
            })
        };
        Some(Self {
            _listeners: [listen("message"), listen("error")],
            worker,
            asked: 0,
        })
    }

    pub(super) fn ask(&mut self, request: &str) {
        self.asked = self.asked.wrapping_add(1);
        _ = self
            .worker
            .post_message(&format!("{}\n{request}", self.asked).into());
    }

    /// The report in a reply, if it answers the last request.
    pub(super) fn accept<'a>(&self, reply: &'a str) -> Option<&'a str> {
        let (number, report) = reply.split_once('\n')?;
        (number.parse() == Ok(self.asked)).then_some(report)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
