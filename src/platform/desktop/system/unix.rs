//! Signals and standard error, which all Unix systems share.

use std::io::Write;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::flag;

use super::TOLD_TO_STOP;

/// The status that shells give a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 128 + SIGINT;

/// Must be the first thing that the program does.
pub fn prepare_process() {
    // Past a limit on file sizes, a write then fails as on a full disk, instead of killing us.
    _ = flag::register(SIGXFSZ, Arc::default());
}

/// Puts an error where the player will see it.
pub fn show_error(text: &str) {
    _ = writeln!(std::io::stderr(), "{text}");
}

/// Makes the signals that end a program close the window in good order, and returns them.
pub fn catch_signals() -> Vec<i32> {
    // A second Ctrl+C ends a game that is stuck on a frozen display.
    _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED, TOLD_TO_STOP.clone());
    let mut signals = vec![SIGTERM, SIGINT];
    // `nohup` ignores it, so that a program outlives its terminal.
    if !is_ignored(SIGHUP) {
        signals.push(SIGHUP);
    }
    for &signal in &signals {
        _ = flag::register(signal, TOLD_TO_STOP.clone());
    }
    signals
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a sound `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        let status = libc::sigaction(signal, std::ptr::null(), &mut action);
        status == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
