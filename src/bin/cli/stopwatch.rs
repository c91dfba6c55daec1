//! The real clock, with a progress display on a terminal and Ctrl-C as Stop.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridwright::job::Clock;
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

const TICK: Duration = Duration::from_millis(120);
const BAR_WIDTH: usize = 20;
/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub struct Stopwatch {
    started: Instant,
    is_interrupted: Arc<AtomicBool>,
    /// Drawn by its own thread, only on a terminal, and wiped when this is dropped.
    _progress: ProgressBar,
}

impl Stopwatch {
    /// `seconds` is the time limit, if the user gave one.
    pub fn start(activity: &'static str, seconds: Option<f64>) -> Self {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_interrupted);
        // Without the handler Ctrl-C still ends the program, so its failure is not ours.
        let _ = ctrlc::set_handler(move || {
            if flag.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
        let progress =
            progress(seconds).with_message(activity).with_finish(ProgressFinish::AndClear);
        if !progress.is_hidden() {
            progress.tick();
            progress.enable_steady_tick(TICK);
        }
        Self { started: Instant::now(), is_interrupted, _progress: progress }
    }
}

/// A bar that fills as the time limit nears or, without one, a mark that keeps moving.
fn progress(seconds: Option<f64>) -> ProgressBar {
    let draw = move |state: &ProgressState, out: &mut dyn Write| {
        let elapsed = state.elapsed();
        let bar = match seconds {
            Some(limit) => {
                "=".repeat((BAR_WIDTH as f64 * (elapsed.as_secs_f64() / limit).min(1.0)) as usize)
            }
            None => " ".repeat(elapsed.div_duration_f64(TICK) as usize % BAR_WIDTH) + "=",
        };
        let _ = write!(out, "{bar:BAR_WIDTH$}");
    };
    let template = "[{used}] {msg}: {elapsed}. Ctrl-C keeps the best so far.";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::no_length().with_style(style.with_key("used", draw))
}

impl Clock for Stopwatch {
    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1e3
    }

    fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }
}
