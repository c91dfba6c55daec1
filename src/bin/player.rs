//! The player inside a shared HTML file.

fn main() {
    wasm_bindgen_futures::spawn_local(gridwright::ui::start_player());
}
