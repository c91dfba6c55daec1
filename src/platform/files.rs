//! Handing things to the user: downloads, the clipboard and the system's share sheet.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardItem, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url,
};

use super::messages::object;
pub use super::picture::picture;
use crate::limits::FILE_BYTES;

/// Long enough for any download to have started.
const DOWNLOAD_MS: u32 = 60_000;
const CLIPBOARD_REFUSED: &str = "The browser would not allow copying. Save a file instead.";

/// `contents` is a string or an array of bytes.
pub fn blob(contents: &JsValue, media_type: &str) -> Blob {
    let properties = BlobPropertyBag::new();
    properties.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&Array::of1(contents), &properties)
        .expect("text and bytes make a blob")
}

pub fn check_size(file: &File) -> Result<(), String> {
    if file.size() > FILE_BYTES as f64 {
        return Err(format!(
            "{} is larger than the limit of {} MB.",
            file.name(),
            FILE_BYTES >> 20
        ));
    }
    Ok(())
}

/// The start of a file that is known to be UTF-8, up to a number of bytes.
pub async fn text(file: &File, bytes: usize) -> Result<String, String> {
    let reading =
        async { JsFuture::from(file.slice_with_f64_and_f64(0.0, bytes as f64)?.text()).await };
    let text = reading.await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| format!("{} cannot be read. If it is a folder, give a file.", file.name()))
}

pub fn file(name: &str, contents: &Blob) -> File {
    let properties = FilePropertyBag::new();
    properties.set_type(&contents.type_());
    File::new_with_blob_sequence_and_options(&Array::of1(contents), name, &properties)
        .expect("a blob makes a file")
}

pub fn download(name: &str, contents: &Blob) {
    let Ok(url) = Url::create_object_url_with_blob(contents) else { return };
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a is a tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&url))).forget();
}

pub fn download_text(name: &str, text: &str) {
    download(name, &blob(&text.into(), "text/plain;charset=utf-8"));
}

/// Copies the same thing in several forms, each by its media type. Safari allows a copy only
/// during the click, so a form that is not ready goes as a promise.
pub async fn copy(forms: &[(&str, &JsValue)]) -> Result<(), String> {
    let copying = async {
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(
            &object(forms).unchecked_into(),
        )?;
        JsFuture::from(window().navigator().clipboard().write(&Array::of1(&item))).await
    };
    copying.await.map(drop).map_err(|_| CLIPBOARD_REFUSED.into())
}

pub async fn copy_text(text: &str) -> Result<(), String> {
    copy(&[("text/plain", &blob(&text.into(), "text/plain"))]).await
}

pub async fn copy_picture(
    png: impl Future<Output = Result<Blob, String>> + 'static,
) -> Result<(), String> {
    let promise = future_to_promise(async { png.await.map(JsValue::from).map_err(JsValue::from) });
    copy(&[("image/png", &promise)]).await
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"canShare".into()).unwrap_or(false)
}

/// Closing the sheet is not a failure, so nothing is reported.
pub async fn share_link(title: &str, link: &str) {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}

/// Offers a file to the share sheet, or downloads it if the sheet will not take it.
pub async fn share_file(name: &str, contents: &Blob) {
    let data = ShareData::new();
    data.set_files(&Array::of1(&file(name, contents)).unchecked_into());
    let outcome = JsFuture::from(window().navigator().share_with_data(&data)).await;
    let name_of = |error: JsValue| error.unchecked_into::<js_sys::Error>().name();
    if outcome.is_err_and(|error| name_of(error) != "AbortError") {
        download(name, contents);
    }
}
