//! What the page's loader lends: assets and workers by name, the same when hosted and from disk.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

const NOT_LOADED: &str = "Part of Gridwright has not been downloaded yet. Go online and reload.";

mod loader {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = gridwright)]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub async fn asset(name: &str) -> Result<JsValue, JsValue>;
        #[wasm_bindgen(catch)]
        pub async fn spawn(name: &str) -> Result<JsValue, JsValue>;
        #[wasm_bindgen(js_name = keepOffline)]
        pub fn keep_offline(report: JsValue);
        pub fn address() -> String;
    }
}

pub async fn asset(name: &str) -> Result<Uint8Array, String> {
    loader::asset(name).await.map(JsCast::unchecked_into).map_err(|_| NOT_LOADED.into())
}

pub async fn asset_text(name: &str) -> Result<String, String> {
    String::from_utf8(asset(name).await?.to_vec()).map_err(|_| NOT_LOADED.into())
}

pub async fn spawn(name: &str) -> Result<Worker, String> {
    loader::spawn(name).await.map(JsCast::unchecked_into).map_err(|_| NOT_LOADED.into())
}

/// Stores the whole app on the device. `report` gets each standing that `offline.js` names.
pub fn keep_offline(report: impl Fn(String) + 'static) {
    loader::keep_offline(Closure::<dyn Fn(String)>::new(report).into_js_value());
}

/// The public address that was set at build time, or else nothing.
pub fn built_in_address() -> String {
    loader::address()
}
