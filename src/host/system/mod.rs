//! What minifb lacks, made up for each window system: keys by position and in order, every click,
//! word of repaints, and a sleep that input ends. All of the crate's `unsafe` is below here.

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
mod polled;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::app::host::Input;
use crate::gfx::Viewport;
#[cfg(target_os = "linux")]
pub use linux::{open, wake};
#[cfg(not(any(target_os = "linux", windows)))]
pub use polled::{open, wake};
#[cfg(windows)]
pub use windows::{open, prepare_process, show_error, wake};

const TITLE: &str = "2048";

static TOLD_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// What a window system tells.
pub enum News {
    /// Any point in it is in the window's pixels.
    Input(Input),
    /// The window's pixels were lost.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 loses them"))]
    Exposed,
}

/// One window system's side of an open window.
pub trait System {
    /// What has come in, up to minifb's last update.
    fn take_input(&mut self, window: &mut minifb::Window) -> Vec<News>;
    /// Sleeps until input comes, [`wake`] is called or time is up. It may end sooner.
    fn sleep(&mut self, longest: Option<Duration>);
    /// Called after each frame.
    fn presented(&mut self) {}
    /// Sizes the window for a scale, if that can be done.
    fn resize(&mut self, _scale: Option<u32>) -> bool {
        false
    }
}

/// Whether a signal has asked the process to end.
pub fn is_told_to_stop() -> bool {
    TOLD_TO_STOP.load(Ordering::Relaxed)
}

/// From now on these signals close the window in good order. Returns them.
#[cfg(unix)]
fn catch_signals() -> [i32; 3] {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let signals = [SIGTERM, SIGINT, SIGHUP];
    signals
        .into_iter()
        .for_each(|signal| _ = signal_hook::flag::register(signal, TOLD_TO_STOP.clone()));
    signals
}

/// The first thing that the program does.
#[cfg(not(windows))]
pub fn prepare_process() {
    // Past a limit on file sizes, a write then fails as on a full disk, instead of killing us.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// Puts an error where the player will see it.
#[cfg(not(windows))]
pub fn show_error(text: &str) {
    use std::io::Write;
    _ = writeln!(std::io::stderr(), "{text}");
}

fn new_window(name: &str, size: Viewport) -> Result<minifb::Window, String> {
    let options = minifb::WindowOptions {
        resize: true,
        // We scale by whole factors ourselves; minifb's own scaling is uneven.
        scale_mode: minifb::ScaleMode::UpperLeft,
        // Probing for a GPU loads 55 MB of drivers.
        use_gpu: minifb::UseGPU::Disabled,
        ..minifb::WindowOptions::default()
    };
    let mut window = minifb::Window::new(name, size.width, size.height, options).map_err(
        |error| match error {
            minifb::Error::WindowCreate(cause) => cause,
            other => other.to_string(),
        },
    )?;
    // minifb's limiter sleeps after it has taken the keys in, which delays every one.
    window.set_target_fps(0);
    Ok(window)
}
