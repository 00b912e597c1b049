//! Both ends of the line to a worker that runs the page's own bundle.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, JsString};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WorkerOptions, WorkerType};

use play::puzzle::message::{self, Conversation, WorkerFailed};

#[wasm_bindgen]
extern "C" {
    /// The address of the bundle's JavaScript.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE: JsString;
}

/// The worker's end.
pub(crate) fn serve<Request: DeserializeOwned, Reply: Serialize>(
    mut answer: impl FnMut(Request) -> Reply + 'static,
) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let listener = EventListener::new(&scope, "message", move |event| {
        let reply =
            message::answer(&text(event), &mut answer).expect("the page sends valid requests");
        _ = page.post_message(&reply.into());
    });
    listener.forget();
}

fn text(event: &web_sys::Event) -> String {
    event
        .unchecked_ref::<MessageEvent>()
        .data()
        .as_string()
        .unwrap_or_default()
}

/// The page's end. It starts when it is first needed, and ends with the component that made it.
pub(crate) struct Worker<Reply> {
    thread: StoredValue<Option<Thread>, LocalStorage>,
    conversation: StoredValue<Conversation>,
    listener: StoredValue<Option<Listener<Reply>>, LocalStorage>,
}

type Listener<Reply> = Rc<dyn Fn(Result<Reply, WorkerFailed>)>;

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl<Reply> Clone for Worker<Reply> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reply> Copy for Worker<Reply> {}

impl<Reply: DeserializeOwned + 'static> Worker<Reply> {
    pub(crate) fn new() -> Self {
        Self {
            thread: StoredValue::new_local(None),
            conversation: StoredValue::default(),
            listener: StoredValue::new_local(None),
        }
    }

    /// Hears replies while the calling component lives. A newer request cancels an older one's.
    pub(crate) fn on_reply(self, listener: impl Fn(Result<Reply, WorkerFailed>) + 'static) {
        self.listener.set_value(Some(Rc::new(listener)));
        on_cleanup(move || self.listener.set_value(None));
    }

    pub(crate) fn start(self) {
        if self.thread.read_value().is_none() {
            self.thread.set_value(self.spawn().ok());
        }
    }

    pub(crate) fn stop(self) {
        self.thread.set_value(None);
    }

    pub(crate) fn ask(self, request: &impl Serialize) {
        self.start();
        let text = self.conversation.write_value().ask(request);
        let post = |thread: &Thread| thread.worker.post_message(&text.into()).is_ok();
        let is_sent = self.thread.read_value().as_ref().is_some_and(post);
        if !is_sent {
            self.notify(Err(WorkerFailed));
        }
    }

    fn spawn(self) -> Result<Thread, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options("worker.js", &options)?;
        // Handing over the compiled module spares the worker from fetching and compiling it.
        worker.post_message(&Array::of2(
            &GLUE.with(JsString::clone),
            &wasm_bindgen::module(),
        ))?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            let reply = self.conversation.read_value().on_reply(&text(event));
            if let Some(reply) = reply {
                self.notify(reply);
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| {
            self.stop();
            self.notify(Err(WorkerFailed));
        });
        Ok(Thread {
            worker,
            _listeners: [on_message, on_error],
        })
    }

    fn notify(self, reply: Result<Reply, WorkerFailed>) {
        if let Some(listener) = self.listener.get_value() {
            listener(reply);
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
