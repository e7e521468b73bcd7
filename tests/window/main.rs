//! The built executable in a real window. `scripts/test` installs what these need and runs them.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod keys;
mod outside;
mod routes;
mod screen;
mod survival;
mod wayland;
mod wine;

use std::fmt::Debug;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

/// Waits until `probe` gives `expected`, and fails the test if it never does.
#[track_caller]
fn await_eq<T: PartialEq + Debug>(expected: T, mut probe: impl FnMut() -> T) {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if probe() == expected {
            return;
        }
        pause(15);
    }
    assert_eq!(probe(), expected);
}

fn pause(millis: u64) {
    std::thread::sleep(Duration::from_millis(millis));
}
