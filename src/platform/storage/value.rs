//! Records as the database holds them, which is as text.

use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::TextDecoder;

use crate::platform::messages::object;
use crate::session::records::{ListText, Saved};

pub fn of_list(utf8: &Uint8Array, saved_at: &JsValue) -> Option<JsValue> {
    let text = TextDecoder::new().ok()?.decode_with_js_u8_array(utf8).ok()?;
    let fields =
        [("version", &ListText::VERSION.into()), ("saved_at", saved_at), ("value", &text.into())];
    JSON::stringify(&object(&fields)).ok().map(Into::into)
}

/// Version 1 could also store a list as `{version, saved_at, bytes}`, which is upgraded here.
pub fn text_of(value: &JsValue) -> Option<String> {
    value.as_string().or_else(|| {
        let [bytes, saved_at] =
            ["bytes", "saved_at"].map(|it| Reflect::get(value, &it.into()).ok());
        of_list(bytes?.dyn_ref()?, &saved_at?)?.as_string()
    })
}
