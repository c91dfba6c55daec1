//! Noticing a worker that has gone silent. One that hangs, or is killed for memory, sends no error.

use gloo::timers::callback::Interval;

/// Dropping it calls off the alarm.
pub struct Watchdog {
    _ticks: Interval,
}

impl Watchdog {
    /// It counts ticks and not time, so a laptop that wakes from sleep raises no false alarm.
    pub fn new(seconds: u32, alarm: impl Fn() + 'static) -> Self {
        let mut silent_seconds = 0;
        let tick = move || {
            silent_seconds += 1;
            if silent_seconds == seconds {
                alarm();
            }
        };
        Self { _ticks: Interval::new(1_000, tick) }
    }
}
