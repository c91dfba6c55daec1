//! Records as the database holds them, which is as text.

use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::TextDecoder;

use crate::platform::messages::object;
use crate::platform::{files, pacing};
use crate::session::records::{ListText, Saved};

pub fn of_list(utf8: &Uint8Array, saved_at: &JsValue) -> Option<JsValue> {
    let text = TextDecoder::new().ok()?.decode_with_js_u8_array(utf8).ok()?;
    let fields =
        [("version", &ListText::VERSION.into()), ("saved_at", saved_at), ("value", &text.into())];
    JSON::stringify(&object(&fields)).ok().map(Into::into)
}

/// A list's words as UTF-8. The browser unpacks them, since megabytes would hold up the page.
pub async fn list_of(value: &JsValue) -> Option<Uint8Array> {
    let field = |record: &JsValue, name: &str| Reflect::get(record, &name.into()).ok();
    let words = match value.is_string() {
        true => field(&parse_json(value).ok()?, "value"),
        false => field(value, "bytes"),
    };
    pacing::pause().await;
    Some(Uint8Array::new(&JsFuture::from(files::blob(&words?, "").array_buffer()).await.ok()?))
}

#[wasm_bindgen]
extern "C" {
    /// As `JSON::parse`, which would copy the text into WebAssembly and out again.
    #[wasm_bindgen(catch, js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &JsValue) -> Result<JsValue, JsValue>;
}

/// Version 1 could also store a list as `{version, saved_at, bytes}`, which is upgraded here.
pub fn text_of(value: &JsValue) -> Option<String> {
    value.as_string().or_else(|| {
        let [bytes, saved_at] =
            ["bytes", "saved_at"].map(|it| Reflect::get(value, &it.into()).ok());
        of_list(bytes?.dyn_ref()?, &saved_at?)?.as_string()
    })
}
