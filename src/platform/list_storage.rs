//! Users' word lists, which are stored as bytes and so never pass through the page's memory.
//!
//! The value is `{version, saved_at, bytes}`. Everywhere else, as in a backup, it is the ordinary
//! record of its text, which is also how a restored list is stored.

use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::TextDecoder;

use super::messages::object;
use super::{page, storage};
use crate::state::fill::ListText;
use crate::state::records::key_of;

const VERSION: u32 = 1;

pub async fn write(id: &str, utf8: &Uint8Array) {
    let saved_at = (page::now() as f64).into();
    let value = object(&[("version", &VERSION.into()), ("saved_at", &saved_at), ("bytes", utf8)]);
    storage::put(key_of::<ListText>(id), &value).await;
}

pub async fn read(id: &str) -> Option<Uint8Array> {
    let value = storage::value(&key_of::<ListText>(id)).await;
    match value.as_ref().and_then(bytes_in) {
        Some(bytes) => Some(bytes),
        None => Some(storage::peek::<ListText>(id).await?.0.as_bytes().into()),
    }
}

fn bytes_in(value: &JsValue) -> Option<Uint8Array> {
    Reflect::get(value, &"bytes".into()).ok()?.dyn_into().ok()
}

/// The record of a stored list.
pub(super) fn record_of(value: &JsValue) -> Option<String> {
    let text = TextDecoder::new().ok()?.decode_with_js_u8_array(&bytes_in(value)?).ok()?;
    let [version, saved_at] = ["version", "saved_at"].map(|it| Reflect::get(value, &it.into()));
    let fields =
        [("version", &version.ok()?), ("saved_at", &saved_at.ok()?), ("value", &text.into())];
    JSON::stringify(&object(&fields)).ok()?.as_string()
}
