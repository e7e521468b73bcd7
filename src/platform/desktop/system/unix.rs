//! Signals and standard error, which all Unix systems share.

use std::io::Write;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::flag;

use super::TOLD_TO_STOP;

/// The first thing that the program does.
pub fn prepare_process() {
    // Past a limit on file sizes, a write then fails as on a full disk, instead of killing us.
    _ = flag::register(SIGXFSZ, Arc::default());
}

/// Puts an error where the player will see it.
pub fn show_error(text: &str) {
    _ = writeln!(std::io::stderr(), "{text}");
}

/// From now on these signals close the window in good order. Returns them.
pub fn catch_signals() -> Vec<i32> {
    // A second Ctrl+C ends a game that is stuck on a frozen display.
    _ = flag::register_conditional_shutdown(SIGINT, 130, TOLD_TO_STOP.clone());
    let signals: Vec<_> =
        [SIGTERM, SIGINT].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP)).collect();
    signals.iter().for_each(|&signal| _ = flag::register(signal, TOLD_TO_STOP.clone()));
    signals
}

/// As SIGHUP is under `nohup`.
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a sound `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
