//! The document worker, started when first needed and replaced if it dies or hangs.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::events::EventListener;
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, MessageEvent, Worker};

use super::messages::{send, unpack};
use super::watchdog::Watchdog;
use super::{files, host, pacing};
use crate::job::documents::{Answer, Reply, Request};

const DIED: &str = "That could not be finished, perhaps for lack of memory. Your work is safe.";

/// The largest class set takes a slow phone a good part of this.
const LONGEST_SILENCE_SECONDS: u32 = 120;

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    /// For each request, the function that ends the wait for its answer.
    waiting: VecDeque<Function>,
    watchdog: Option<Watchdog>,
}

impl Connection {
    fn watch_oldest_request(&mut self) {
        let watch = |_| Watchdog::new(LONGEST_SILENCE_SECONDS, give_up);
        self.watchdog = self.waiting.front().map(watch);
    }
}

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::default();
}

pub struct Delivery {
    pub answer: Answer,
    pub notices: Vec<String>,
    pub bytes: Uint8Array,
}

impl Delivery {
    pub fn text(&self) -> String {
        String::from_utf8(self.bytes.to_vec()).expect("the worker sends text as UTF-8")
    }
}

pub async fn ask(request: &Request) -> Result<Delivery, String> {
    ask_with(request, None).await
}

/// Sends a file's bytes with the request that `request` makes of its name.
pub async fn open(file: &File, request: fn(String) -> Request) -> Result<Delivery, String> {
    let name = file.name();
    files::check_size(file)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer =
        buffer.map_err(|_| format!("{name} cannot be read. If it is a folder, give a file."))?;
    ask_with(&request(name), Some(&Uint8Array::new(&buffer))).await
}

async fn ask_with(request: &Request, bytes: Option<&Uint8Array>) -> Result<Delivery, String> {
    let worker = worker().await?;
    let answered = Promise::new(&mut |resolve, _| {
        CONNECTION.with_borrow_mut(|connection| {
            connection.waiting.push_back(resolve);
            if connection.waiting.len() == 1 {
                connection.watch_oldest_request();
            }
        });
        send(&worker, request, bytes);
    });
    let message = JsFuture::from(answered).await.unwrap_or_default();
    // Receiving a large answer is work enough for one task.
    pacing::pause().await;
    let (reply, bytes) = unpack::<Reply>(&message).ok_or(DIED)?;
    reply.map(|(answer, notices)| Delivery { answer, notices, bytes })
}

async fn worker() -> Result<Worker, String> {
    let running = || CONNECTION.with_borrow(|connection| connection.worker.clone());
    if let Some(worker) = running() {
        return Ok(worker);
    }
    let worker = host::spawn("document-worker").await?;
    if let Some(earlier) = running() {
        worker.terminate();
        return Ok(earlier);
    }
    // The worker answers every request, and in turn.
    let answer_oldest = |event: &web_sys::Event| {
        if let Some(resolve) = CONNECTION.with_borrow_mut(|it| it.waiting.pop_front()) {
            let _ = resolve.call1(&JsValue::NULL, &event.unchecked_ref::<MessageEvent>().data());
        }
        CONNECTION.with_borrow_mut(Connection::watch_oldest_request);
    };
    EventListener::new(&worker, "message", answer_oldest).forget();
    EventListener::new(&worker, "error", |_| give_up()).forget();
    CONNECTION.with_borrow_mut(|connection| connection.worker = Some(worker.clone()));
    Ok(worker)
}

fn give_up() {
    // The watchdog cannot be dropped while it runs.
    wasm_bindgen_futures::spawn_local(async {
        let Connection { worker, waiting, .. } = CONNECTION.take();
        worker.iter().for_each(Worker::terminate);
        waiting.iter().for_each(|resolve| drop(resolve.call0(&JsValue::NULL)));
    });
}
