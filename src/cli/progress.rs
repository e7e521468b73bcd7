//! A line on the terminal that counts the work of a long command.

use std::io::{IsTerminal, Write, stderr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const BETWEEN_UPDATES: Duration = Duration::from_millis(200);
const WIDTH: usize = 60;

/// Drawn on standard error if that is a terminal, and wiped when it is dropped.
pub struct ProgressLine {
    began: Instant,
    drawn_at: Mutex<Duration>,
}

impl ProgressLine {
    pub fn new() -> ProgressLine {
        ProgressLine { began: Instant::now(), drawn_at: Mutex::default() }
    }

    pub fn show(&self, text: std::fmt::Arguments) {
        let mut drawn_at = self.drawn_at.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.began.elapsed();
        if now >= *drawn_at + BETWEEN_UPDATES {
            *drawn_at = now;
            draw(&format!("{text}, {} s", now.as_secs()));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        draw("");
    }
}

fn draw(text: &str) {
    if stderr().is_terminal() {
        _ = write!(stderr(), "{text:WIDTH$}\r");
    }
}
