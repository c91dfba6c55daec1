//! The page.

fn main() {
    wasm_bindgen_futures::spawn_local(gridwright::ui::start_app());
}
