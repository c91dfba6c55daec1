//! The page. Components render a tool's state and send it actions, and hold no puzzle logic.

mod about;
mod app;
mod backup;
mod crossword;
mod examples;
mod fill;
mod parts;
mod play;
mod publish;
mod puzzles;
mod search;
mod target;

pub use app::start_app;
pub use play::start_player;
