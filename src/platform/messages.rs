//! Messages between the page and its workers: `{value, bytes}`.
//!
//! The bytes of a file or a word list are handed over, and pass through the page without a copy.

use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

/// An object with these properties.
pub fn object(properties: &[(&str, &JsValue)]) -> Object {
    let pairs: Array = properties.iter().map(|(key, it)| Array::of2(&(*key).into(), it)).collect();
    Object::from_entries(&pairs).expect("these are pairs")
}

/// The message, and what is handed over with it and not copied.
fn pack(value: &impl Serialize, bytes: Option<&Uint8Array>) -> (Object, Array) {
    let serializer = Serializer::new().serialize_missing_as_null(true);
    let value = value.serialize(&serializer).expect("a message is plain data");
    let message = object(&[("value", &value), ("bytes", bytes.map_or(&JsValue::NULL, |it| it))]);
    (message, bytes.into_iter().map(Uint8Array::buffer).collect())
}

/// Sends a message to a worker. The bytes go with it, and are empty afterwards.
pub fn send(worker: &Worker, value: &impl Serialize, bytes: Option<&Uint8Array>) {
    let (message, handed_over) = pack(value, bytes);
    worker.post_message_with_transfer(&message, &handed_over).expect("a message can be cloned");
}

/// `None` if the message is not a `T`.
pub fn unpack<T: DeserializeOwned>(message: &JsValue) -> Option<(T, Uint8Array)> {
    let field = |name: &str| Reflect::get(message, &name.into()).ok();
    let value = serde_wasm_bindgen::from_value(field("value")?).ok()?;
    Some((value, field("bytes")?.dyn_into().unwrap_or_default()))
}

fn worker_scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// In a worker, hands each of the page's messages to `receive` from now on.
pub fn listen<T: DeserializeOwned>(mut receive: impl FnMut(T, Vec<u8>) + 'static) {
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let (value, bytes) = unpack(&event.data()).expect("the page is of the same build");
        receive(value, bytes.to_vec());
    });
    worker_scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

/// In a worker, sends a message to the page.
pub fn reply(value: &impl Serialize, bytes: &[u8]) {
    let (message, handed_over) = pack(value, Some(&bytes.into()));
    let sent = worker_scope().post_message_with_transfer(&message, &handed_over);
    sent.expect("a message can be cloned");
}
