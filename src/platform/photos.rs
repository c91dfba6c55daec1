//! The user's pictures, which `static/js/photos.js` decodes and holds.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::{files, page};
use crate::engines::picture::LONG_SIDE;
use crate::grid::Size;
use crate::limits::PICTURE_PIXELS;
use crate::session::photo::Photo;

#[wasm_bindgen(js_namespace = gridwright)]
extern "C" {
    #[wasm_bindgen(catch, js_name = isPhoto)]
    async fn has_signature(file: &File) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = openPhoto)]
    async fn decode(file: &File, most_pixels: usize, long_side: usize) -> Result<JsValue, JsValue>;
    /// A copy, as red, green, blue and alpha.
    #[wasm_bindgen(js_name = photoPixels)]
    pub fn pixels(address: &str) -> Uint8Array;
    #[wasm_bindgen(js_name = releasePhoto)]
    fn release(address: &str);
}

#[wasm_bindgen]
extern "C" {
    type Decoded;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Decoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Decoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn address(this: &Decoded) -> Option<String>;
}

pub async fn is_one(file: &File) -> bool {
    has_signature(file).await.is_ok_and(|it| it.is_truthy())
}

pub async fn open(file: &File) -> Result<Photo, String> {
    files::check_size(file)?;
    let name = file.name();
    let Ok(decoded) = decode(file, PICTURE_PIXELS, LONG_SIDE).await else {
        return Err(format!(
            "{name} is a picture that is damaged, or of a kind that this browser cannot open. \
             JPEG, PNG and WebP work."
        ));
    };
    let decoded: Decoded = decoded.unchecked_into();
    let size = Size { rows: decoded.height(), cols: decoded.width() };
    let address = decoded.address().ok_or_else(|| {
        let limit = PICTURE_PIXELS / 1_000_000;
        format!("{name} has {size} pixels, which is over the limit of {limit} megapixels.")
    })?;
    Ok(Photo { address, size, opened: page::date_in_words(page::now()), release })
}
