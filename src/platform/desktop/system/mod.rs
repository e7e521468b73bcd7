//! What minifb lacks, made up for each window system: keys by position and in order, every click,
//! notice of lost pixels, a sleep that input ends, and sound. All of the crate's `unsafe` is here.

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod linux;
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
mod macos;
#[cfg(any(test, not(any(target_os = "linux", windows))))]
mod polled;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crate::app::host::Input;
use crate::media::gfx::{Canvas, Color, Projection, Viewport, WindowSize};

#[cfg(target_os = "linux")]
pub use linux::{Speaker, open, wake};
#[cfg(target_os = "macos")]
pub use macos::{Speaker, open, wake};
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub use polled::plain::{Speaker, open, wake};
#[cfg(unix)]
pub use unix::{prepare_process, show_error};
#[cfg(windows)]
pub use windows::{Speaker, open, prepare_process, show_error, wake};

const TITLE: &str = "2048";

static TOLD_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Something that a window system reports.
pub enum SystemEvent {
    /// The player did something. Points are in the window's pixels.
    Input(Input),
    /// The window's pixels were lost.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux loses them"))]
    Exposed,
}

/// Who has chosen a window's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// The player or the game has chosen it.
    Free,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 tells"))]
    Maximised,
    FullScreen,
}

/// One window system's side of an open window.
pub trait System {
    /// The events that have come in up to minifb's last update.
    fn take_events(&mut self, window: &mut minifb::Window) -> Vec<SystemEvent>;

    /// Sleeps until input comes, [`wake`] is called or time is up. It may end sooner.
    fn sleep(&mut self, longest: Option<Duration>);

    /// The size of the window's inside.
    fn size(&self, window: &minifb::Window) -> Viewport {
        let (width, height) = window.get_size();
        Viewport { width, height }
    }

    /// The bits that a pixel needs to be opaque.
    fn opacity(&self) -> Color {
        0
    }

    /// Who has chosen the window's size, or `None` where the system doesn't tell.
    fn placement(&self) -> Option<Placement> {
        None
    }

    /// Called after each frame that minifb has shown.
    fn presented(&mut self, _: &Canvas, _: Projection) {}

    /// Sizes the window, if that can be done, and gives the size.
    fn resize(&mut self, _: WindowSize) -> Option<Viewport> {
        None
    }

    /// Enters or leaves full screen. Returns false if that can't be done.
    fn set_full_screen(&mut self, _is_on: bool) -> bool {
        false
    }

    /// Another window in the place of one that minifb holds closed for good, though the player has
    /// stayed. `None` where requests to close never reach minifb.
    fn reopen(&self, _: WindowSize) -> Option<(minifb::Window, Box<dyn System>)> {
        None
    }

    /// Offers text to other programs. False leaves that to the clipboard library.
    fn copy(&mut self, _: &str) -> bool {
        false
    }

    /// Where the clipboard's bytes will come from. `None` leaves that to the clipboard library.
    fn paste(&mut self) -> Option<Box<dyn Read + Send>> {
        None
    }
}

/// Whether a signal has asked the process to end.
pub fn is_told_to_stop() -> bool {
    TOLD_TO_STOP.load(Ordering::Relaxed)
}

fn new_window(name: &str, size: Viewport, has_alpha: bool) -> Result<minifb::Window, String> {
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::Stretch,
        // Probing for a GPU loads 55 MB of drivers.
        use_gpu: minifb::UseGPU::Disabled,
        // minifb gives transparency only to a window without a border.
        transparency: has_alpha,
        borderless: has_alpha,
        ..minifb::WindowOptions::default()
    };
    let mut window = match minifb::Window::new(name, size.width, size.height, options) {
        Ok(window) => window,
        Err(minifb::Error::WindowCreate(cause)) => return Err(cause),
        Err(other) => return Err(other.to_string()),
    };
    // minifb's limiter sleeps after it has taken the keys in, which delays every one.
    window.set_target_fps(0);
    Ok(window)
}

/// One channel of samples as a WAV file.
#[cfg(any(windows, target_os = "macos"))]
fn wave_file(samples: &[i16], rate: u32) -> Vec<u8> {
    const HEADER_BYTES_AFTER_LENGTH: u32 = 36;
    const FORMAT_BYTES: u32 = 16;
    const UNCOMPRESSED: u16 = 1;
    const CHANNELS: u16 = 1;
    const SAMPLE_BYTES: u16 = 2;
    let data_bytes = u32::from(SAMPLE_BYTES) * samples.len() as u32;
    let bytes_a_second = u32::from(SAMPLE_BYTES) * rate;

    let mut file = Vec::new();
    file.extend(b"RIFF");
    file.extend((HEADER_BYTES_AFTER_LENGTH + data_bytes).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(FORMAT_BYTES.to_le_bytes());
    file.extend(UNCOMPRESSED.to_le_bytes());
    file.extend(CHANNELS.to_le_bytes());
    file.extend(rate.to_le_bytes());
    file.extend(bytes_a_second.to_le_bytes());
    file.extend(SAMPLE_BYTES.to_le_bytes());
    file.extend((8 * SAMPLE_BYTES).to_le_bytes());
    file.extend(b"data");
    file.extend(data_bytes.to_le_bytes());
    for sample in samples {
        file.extend(sample.to_le_bytes());
    }
    file
}
