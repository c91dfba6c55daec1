//! What the database holds under a key: a record's text or, for a user's word list, its bytes.
//!
//! A list is `{version, saved_at, bytes}`, so that it never passes through the page's memory.
//! Everywhere else, as in a backup, it is the ordinary record of its text, which is also how a
//! restored list is stored.

use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::TextDecoder;

use crate::platform::messages::object;
use crate::platform::page;

const LIST_VERSION: u32 = 1;

pub fn of_list(utf8: &Uint8Array) -> JsValue {
    let saved_at = (page::now() as f64).into();
    object(&[("version", &LIST_VERSION.into()), ("saved_at", &saved_at), ("bytes", utf8)]).into()
}

pub fn bytes_in(value: &JsValue) -> Option<Uint8Array> {
    Reflect::get(value, &"bytes".into()).ok()?.dyn_into().ok()
}

pub fn text_of(value: &JsValue) -> Option<String> {
    value.as_string().or_else(|| {
        let text = TextDecoder::new().ok()?.decode_with_js_u8_array(&bytes_in(value)?).ok()?;
        let [version, at] = ["version", "saved_at"].map(|it| Reflect::get(value, &it.into()).ok());
        let fields = [("version", &version?), ("saved_at", &at?), ("value", &text.into())];
        JSON::stringify(&object(&fields)).ok()?.as_string()
    })
}
