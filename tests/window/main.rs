//! The built executable in a real window. `scripts/test` installs what these need and runs them.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod keys;
mod outside;
mod screen;
mod survival;
mod wayland;
mod wine;

/// Waits, for up to half a minute, until `probe` gives `expected`.
#[track_caller]
fn await_eq<T: PartialEq + std::fmt::Debug>(expected: T, mut probe: impl FnMut() -> T) {
    let began = std::time::Instant::now();
    while began.elapsed().as_secs() < 30 {
        if probe() == expected {
            return;
        }
        pause(15);
    }
    assert_eq!(probe(), expected);
}

fn pause(millis: u64) {
    std::thread::sleep(std::time::Duration::from_millis(millis));
}
