//! Linux: the choice between X11 and Wayland, and the sleep that both share.

mod keyboard;
mod speaker;
mod wayland;
mod x11;

use std::env;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::time::Duration;

use super::System;
use crate::media::gfx::WindowSize;
pub use speaker::Speaker;

/// The name that ties the window to its desktop entry and icon.
const CLASS: &std::ffi::CStr = c"pixel2048";

/// A byte written to the first end wakes whoever sleeps on the second.
static WAKER: OnceLock<(UnixStream, UnixStream)> = OnceLock::new();

/// Opens the window. No other thread may have been started yet.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    open_waker().map_err(|error| format!("can't open a window: {error}"))?;
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    // X11 first: under GNOME, minifb's Wayland window has no title bar.
    let opened = match (is_set("DISPLAY").then(|| x11::open(size)), has_wayland) {
        (Some(Ok(opened)), _) => Ok(opened),
        (Some(Err(cause)), true) => wayland::open(size).map_err(|also| format!("{cause}; {also}")),
        (Some(Err(cause)), false) => Err(cause),
        (None, true) => wayland::open(size),
        (None, false) => Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). \
            `pixel2048 --help` lists the commands that need none"
            .into()),
    };
    opened.map_err(|cause| format!("can't open a window: {cause}"))
}

fn open_waker() -> std::io::Result<()> {
    let (sending, receiving) = UnixStream::pair()?;
    sending.set_nonblocking(true)?;
    receiving.set_nonblocking(true)?;
    for signal in super::unix::catch_signals() {
        signal_hook::low_level::pipe::register(signal, sending.try_clone()?)?;
    }
    _ = WAKER.set((sending, receiving));
    Ok(())
}

/// Ends the current or the next sleep. A full pipe has woken it already.
pub fn wake() {
    _ = WAKER.get().map(|(sending, _)| (&*sending).write(&[0]));
}

/// Sleeps until `display` can be read, `wake` is called or time is up.
fn sleep_on(display: RawFd, longest: Option<Duration>) {
    let Some((_, receiving)) = WAKER.get() else { return };
    let mut watched = [display, receiving.as_raw_fd()].map(|fd| libc::pollfd {
        fd,
        events: libc::POLLIN,
        revents: 0,
    });
    let time = longest.map(|time| libc::timespec {
        tv_sec: time.as_secs() as _,
        tv_nsec: time.subsec_nanos() as _,
    });
    let time = time.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
    // SAFETY: `watched` holds two entries, and `time` is null or points to a live value.
    unsafe { libc::ppoll(watched.as_mut_ptr(), 2, time, std::ptr::null()) };
    if watched[1].revents != 0 {
        _ = (&*receiving).read(&mut [0; 256]);
    }
}

/// Runs `open` with some environment variables changed, since minifb takes no such options.
fn with_variables<T>(changes: &[(&str, Option<&str>)], open: impl FnOnce() -> T) -> T {
    // SAFETY: windows are opened before any other thread starts, so nobody else reads these.
    let set = |name, value: Option<&std::ffi::OsStr>| unsafe {
        value.map_or_else(|| env::remove_var(name), |value| env::set_var(name, value));
    };
    let before: Vec<_> = changes.iter().map(|(name, _)| (name, env::var_os(name))).collect();
    changes.iter().for_each(|(name, value)| set(name, value.map(AsRef::as_ref)));
    let opened = open();
    before.iter().for_each(|(name, value)| set(name, value.as_deref()));
    opened
}
