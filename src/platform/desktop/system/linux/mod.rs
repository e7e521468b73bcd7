//! Linux: the choice between X11 and Wayland, and the sleep that both share.

mod keyboard;
mod speaker;
mod wayland;
mod x11;

use std::env;
use std::ffi::{CStr, OsStr};
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::time::Duration;

use super::{System, unix};
use crate::media::gfx::WindowSize;
pub use speaker::Speaker;

/// The name that ties the window to its desktop entry and icon.
const CLASS: &CStr = c"pixel2048";

/// Two joined sockets. A byte written to `sending` wakes whoever sleeps on `receiving`.
struct Waker {
    sending: UnixStream,
    receiving: UnixStream,
}

static WAKER: OnceLock<Waker> = OnceLock::new();

/// Opens the window. No other thread may have been started yet.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    open_waker().map_err(|error| format!("can't open a window: {error}"))?;
    open_on_any_display(size).map_err(|cause| format!("can't open a window: {cause}"))
}

fn open_on_any_display(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_x11 = is_set("DISPLAY");
    let has_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    match (has_x11, has_wayland) {
        // X11 is tried first, because under GNOME minifb's Wayland window has no title bar.
        (true, true) => match x11::open(size) {
            Ok(opened) => Ok(opened),
            Err(cause) => wayland::open(size).map_err(|also| format!("{cause}; {also}")),
        },
        (true, false) => x11::open(size),
        (false, true) => wayland::open(size),
        (false, false) => Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). \
            `pixel2048 --help` lists the commands that need none"
            .into()),
    }
}

fn open_waker() -> std::io::Result<()> {
    let (sending, receiving) = UnixStream::pair()?;
    sending.set_nonblocking(true)?;
    receiving.set_nonblocking(true)?;
    for signal in unix::catch_signals() {
        signal_hook::low_level::pipe::register(signal, sending.try_clone()?)?;
    }
    _ = WAKER.set(Waker { sending, receiving });
    Ok(())
}

/// Ends the current or the next sleep.
pub fn wake() {
    if let Some(waker) = WAKER.get() {
        // If the socket is full, the bytes in it do the waking.
        _ = (&waker.sending).write(&[0]);
    }
}

/// Sleeps until `display` can be read, `wake` is called or time is up.
fn sleep_on(display: RawFd, longest: Option<Duration>) {
    let Some(Waker { receiving, .. }) = WAKER.get() else { return };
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
    let [_, waker] = watched;
    if waker.revents != 0 {
        // The bytes are taken out, or they would end the next sleep too.
        _ = (&*receiving).read(&mut [0; 256]);
    }
}

/// Runs `open` with some environment variables changed, since minifb takes no such options.
fn with_variables<T>(changes: &[(&str, Option<&str>)], open: impl FnOnce() -> T) -> T {
    let mut before = Vec::new();
    for &(name, value) in changes {
        before.push((name, env::var_os(name)));
        set_variable(name, value.map(OsStr::new));
    }
    let opened = open();
    for (name, value) in before {
        set_variable(name, value.as_deref());
    }
    opened
}

fn set_variable(name: &str, value: Option<&OsStr>) {
    // SAFETY: X windows are opened before any other thread starts, so nobody else reads these.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}
