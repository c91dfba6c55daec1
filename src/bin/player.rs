//! The player inside a shared HTML file.

fn main() {
    gridwright::shell::start_player();
}
