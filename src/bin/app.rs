//! The page.

fn main() {
    let locale = gloo::utils::window().navigator().language().unwrap_or_default();
    gridwright::text::Language::of_code(&locale).unwrap_or_default().make_local();
    wasm_bindgen_futures::spawn_local(gridwright::shell::start_app());
}
