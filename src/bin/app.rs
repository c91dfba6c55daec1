//! The page.

fn main() {
    wasm_bindgen_futures::spawn_local(gridwright::shell::start_app());
}
