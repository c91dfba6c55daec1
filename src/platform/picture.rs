//! From a page in SVG, with its fonts inside it, to a PNG.
//!
//! Safari can report an SVG decoded before those fonts are ready, and then draws it with no text.
//! Nothing says when they are. So the page's corner is given a solid block in each weight, the page
//! is drawn until the blocks show, and the corner is painted out.

use std::time::Duration;

use gloo::utils::document;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::files::blob;

/// Pixels of a picture for each CSS pixel of its page, which comes to 192 dots an inch.
const SCALE: u32 = 2;
const PIXELS_PER_POINT: f64 = SCALE as f64 * 96.0 / 72.0;
const PROBES: &str = "<text x=\"0\" y=\"6\" font-size=\"6\">█</text>\
                      <text x=\"5\" y=\"6\" font-size=\"6\" font-weight=\"700\">█</text>";
/// A point inside each block, and the side of the corner that holds both, in points.
const PROBE_POINTS: [(f64, f64); 2] = [(2.0, 4.0), (7.0, 4.0)];
const CORNER: f64 = 12.0;
const RETRY_AFTER: Duration = Duration::from_millis(50);
const MOST_TRIES: usize = 200;

#[wasm_bindgen]
extern "C" {
    type PixelReader;
    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn pixels(
        this: &PixelReader,
        x: f64,
        y: f64,
        width: u32,
        height: u32,
    ) -> Result<Pixels, JsValue>;

    type Pixels;
    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Vec<u8>;
}

pub async fn picture(svg: &Uint8Array) -> Result<Blob, String> {
    let svg = String::from_utf8_lossy(&svg.to_vec()).replace("</svg>", &format!("{PROBES}</svg>"));
    let url = Url::create_object_url_with_blob(&blob(&svg.into(), "image/svg+xml"));
    let drawing = async {
        let url = url?;
        let png = draw(&url).await;
        Url::revoke_object_url(&url)?;
        png
    };
    drawing.await.map_err(|_: JsValue| "The browser could not draw the picture.".into())
}

async fn draw(url: &str) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width() * SCALE);
    canvas.set_height(image.natural_height() * SCALE);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    let (width, height) = (canvas.width().into(), canvas.height().into());
    for _ in 0..MOST_TRIES {
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        if PROBE_POINTS.into_iter().all(|point| is_inked(&pen, point)) {
            pen.set_fill_style_str("#fff");
            pen.fill_rect(0.0, 0.0, CORNER * PIXELS_PER_POINT, CORNER * PIXELS_PER_POINT);
            let png = Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)));
            return JsFuture::from(png).await?.dyn_into();
        }
        yew::platform::time::sleep(RETRY_AFTER).await;
    }
    Err("the fonts never came".into())
}

fn is_inked(pen: &CanvasRenderingContext2d, (x, y): (f64, f64)) -> bool {
    let reader = pen.unchecked_ref::<PixelReader>();
    let pixel = reader.pixels(x * PIXELS_PER_POINT, y * PIXELS_PER_POINT, 1, 1);
    pixel.is_ok_and(
        |pixel| matches!(pixel.data()[..], [red, _, _, alpha] if red < 128 && alpha >= 128),
    )
}
