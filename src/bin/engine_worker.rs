//! The worker that runs the searches.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridwright::job::worker::{EngineWorker, Reply};
use gridwright::platform::messages::{listen, reply};
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

struct Scheduler {
    worker: RefCell<EngineWorker>,
    /// A message to oneself lets the page's messages in between slices, without a timer's delay.
    channel: MessageChannel,
    is_scheduled: Cell<bool>,
}

impl Scheduler {
    fn carry_on(&self, news: Option<Reply>) {
        if let Some(news) = news {
            reply(&news, &[]);
        }
        if self.worker.borrow().is_busy() && !self.is_scheduled.replace(true) {
            self.channel.port1().post_message(&JsValue::NULL).expect("null can be sent");
        }
    }
}

fn main() {
    let scheduler = Rc::new(Scheduler {
        worker: RefCell::default(),
        channel: MessageChannel::new().expect("a worker has message channels"),
        is_scheduled: Cell::new(false),
    });
    let slice = Closure::<dyn FnMut()>::new({
        let scheduler = Rc::clone(&scheduler);
        move || {
            scheduler.is_scheduled.set(false);
            let news = scheduler.worker.borrow_mut().work(&now_ms);
            scheduler.carry_on(news);
        }
    });
    scheduler.channel.port2().set_onmessage(Some(slice.into_js_value().unchecked_ref()));
    listen(move |request, bytes| {
        let news = scheduler.worker.borrow_mut().receive(request, &bytes, &now_ms);
        scheduler.carry_on(news);
    });
}
