//! The real clock, with a progress display on a terminal and Ctrl-C as Stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridwright::job::Clock;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICK: Duration = Duration::from_millis(120);
/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub struct Stopwatch {
    started: Instant,
    is_interrupted: Arc<AtomicBool>,
    /// Drawn by its own thread, only on a terminal, and wiped when this is dropped.
    _progress: ProgressBar,
}

impl Stopwatch {
    pub fn start(activity: &'static str) -> Self {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_interrupted);
        // Without the handler Ctrl-C still ends the program, so its failure is not ours.
        let _ = ctrlc::set_handler(move || {
            if flag.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
        let template = "{spinner} {msg}: {elapsed}. Ctrl-C keeps the best so far.";
        let frames = ["[=    ]", "[ =   ]", "[  =  ]", "[   = ]", "[    =]", ""];
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let progress = ProgressBar::new_spinner()
            .with_style(style.tick_strings(&frames))
            .with_message(activity)
            .with_finish(ProgressFinish::AndClear);
        if !progress.is_hidden() {
            progress.enable_steady_tick(TICK);
        }
        Self { started: Instant::now(), is_interrupted, _progress: progress }
    }
}

impl Clock for Stopwatch {
    fn now_ms(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1e3
    }

    fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }
}
