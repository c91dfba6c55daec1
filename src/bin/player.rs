//! The player inside a shared HTML file.

fn main() {
    gridwright::ui::start_player();
}
