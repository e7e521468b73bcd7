//! X11. minifb takes the events off the queue and tells little of them, so a hook in Xlib copies
//! each one as it comes off the wire.

mod manager;
mod probe;

use std::ffi::{c_int, c_ulong};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::keyboard::{Keyboard, XKB_OFFSET};
use super::{sleep_on, with_variables};
use crate::app::host::{Input, Pointer};
use crate::media::gfx::{Color, Monitor, Point, Viewport, WindowSize};
use crate::platform::desktop::disk_thread::save_before_dying;
use crate::platform::desktop::system::{
    Placement, System, SystemEvent, TITLE, new_window, show_error,
};
use probe::Probe;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xlib::xEvent) -> c_int;

const HOOKED: [c_int; 10] = [
    xlib::ClientMessage,
    xlib::KeyPress,
    xlib::KeyRelease,
    xlib::ButtonPress,
    xlib::ButtonRelease,
    xlib::MotionNotify,
    xlib::FocusIn,
    xlib::FocusOut,
    xlib::Expose,
    xlib::DestroyNotify,
];
/// The bits of a key event's state that say which of the player's layouts is on.
const LAYOUT_BITS: u32 = 0x6000;

/// Xlib's own decoder, which is the same for all core events.
static DECODER: OnceLock<Decoder> = OnceLock::new();
static SEEN: Mutex<Vec<Seen>> = Mutex::new(Vec::new());

/// The hook may not call Xlib, so keys are looked up later.
enum Seen {
    KeyDown { code: u32, state: u32 },
    KeyUp { code: u32 },

    Message(c_ulong),
    Focus,
    Other(SystemEvent),
}

struct X11 {
    xlib: Xlib,
    monitor: Monitor,
    display: *mut Display,
    window: c_ulong,
    keyboard: Keyboard,
    has_alpha: bool,
}

pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    let missing = |name| format!("{name} is missing: install it with the system's package manager");
    let xlib = Xlib::open().map_err(|_| missing("libX11.so.6"))?;
    x11_dl::xcursor::Xcursor::open().map_err(|_| missing("libXcursor.so.1"))?;
    let name = std::env::var("DISPLAY").unwrap_or_default();
    let probe = Probe::open(&xlib).ok_or(format!("the X display {name} can't be reached"))?;
    let (monitor, has_alpha) = (probe.monitor(), probe.needs_alpha()?);
    let variables = [
        // An input method swallows letters, and one that is named but not running crashes minifb.
        ("XMODIFIERS", Some("@im=none")),
        // Reading compose sequences and cursors that the game never uses slows its start.
        ("XCOMPOSEFILE", Some("/dev/null")),
        ("XCURSOR_PATH", Some("/dev/null")),
        ("WAYLAND_DISPLAY", None),
        ("WAYLAND_SOCKET", None),
    ];
    let window =
        with_variables(&variables, || new_window(TITLE, size.on(|| Some(monitor)), has_alpha));
    // Only now, as a server that loses its last client starts afresh.
    drop(probe);
    let window = window.map_err(|cause| format!("the X display {name} refuses: {cause}"))?;
    let display = match window.display_handle().map(|handle| handle.as_raw()) {
        Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
        _ => None,
    };
    let display = display.ok_or("minifb did not open an X window")?.as_ptr().cast();
    let handle = window.get_window_handle() as c_ulong;
    let x11 =
        X11 { xlib, monitor, display, window: handle, keyboard: Keyboard::default(), has_alpha };
    x11.listen();
    x11.introduce();
    Ok((window, Box::new(x11)))
}

impl X11 {
    fn listen(&self) {
        let X11 { xlib, display, window, .. } = self;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let pointer = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
        // SAFETY: the display and the window are open, and the handlers have Xlib's signatures.
        unsafe {
            for kind in HOOKED {
                _ = (xlib.XESetWireToEvent)(*display, kind, Some(hook)).map(|own| DECODER.set(own));
            }
            (xlib.XSetErrorHandler)(Some(refused));
            (xlib.XSetIOErrorHandler)(Some(disconnected));
            (xlib.XSelectInput)(
                *display,
                *window,
                keys | pointer | xlib::ExposureMask | xlib::StructureNotifyMask,
            );
        }
    }

    fn symbol(&self, code: u32, state: u32) -> u32 {
        let (mut used, mut symbol) = (0, 0);
        // SAFETY: the display is open, and both results have somewhere to go.
        unsafe {
            (self.xlib.XkbLookupKeySym)(
                self.display,
                code as u8,
                state & LAYOUT_BITS,
                &mut used,
                &mut symbol,
            )
        };
        symbol as u32
    }
}

impl System for X11 {
    fn opacity(&self) -> Color {
        if self.has_alpha { 0xFF00_0000 } else { 0 }
    }

    fn placement(&self) -> Option<Placement> {
        Some(self.read_placement())
    }

    fn set_full_screen(&mut self, is_on: bool) -> bool {
        self.ask_for_full_screen(is_on);
        true
    }

    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        let seen = std::mem::take(&mut *SEEN.lock().unwrap_or_else(PoisonError::into_inner));
        let input = |seen| match seen {
            Seen::KeyDown { code, state } => {
                let symbol = self.symbol(code, state);
                self.keyboard
                    .down(code.saturating_sub(XKB_OFFSET), symbol, state)
                    .map(SystemEvent::Input)
            }
            Seen::KeyUp { code } => {
                self.keyboard.up(code.saturating_sub(XKB_OFFSET)).map(SystemEvent::Input)
            }

            Seen::Message(atom) => {
                (atom == self.atom(c"WM_DELETE_WINDOW")).then_some(SystemEvent::Input(Input::Close))
            }
            Seen::Other(event) => Some(event),
            // The player may have changed the layout in another window.
            Seen::Focus => Some(SystemEvent::Input(super::keyboard::labels(|code| {
                self.symbol(code + XKB_OFFSET, 0)
            }))),
        };
        seen.into_iter().filter_map(input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        // SAFETY: the display is open.
        let (pending, socket) = unsafe {
            ((self.xlib.XPending)(self.display), (self.xlib.XConnectionNumber)(self.display))
        };
        // What Xlib has read already would not wake us.
        if pending == 0 && SEEN.lock().unwrap_or_else(PoisonError::into_inner).is_empty() {
            sleep_on(socket, longest);
        }
    }

    fn resize(&mut self, size: WindowSize) -> Option<Viewport> {
        let size = size.on(|| Some(self.monitor));
        // SAFETY: the display and the window are open.
        unsafe {
            (self.xlib.XResizeWindow)(
                self.display,
                self.window,
                size.width as u32,
                size.height as u32,
            )
        };
        Some(size)
    }
}

unsafe extern "C" fn hook(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xlib::xEvent,
) -> c_int {
    // SAFETY: Xlib's arguments go on unchanged, and its decoder fills `event` if it keeps it.
    let event = match DECODER.get().map(|decode| unsafe { decode(display, event, wire) }) {
        None | Some(0) => return 0,
        // SAFETY: as above.
        Some(_) => unsafe { *event },
    };
    let (key, button) = (xlib::XKeyEvent::from(event), xlib::XButtonEvent::from(event));
    // A motion has its place in the same fields as a button.
    let pointer = |pointer| Input::Pointer(pointer, Point { x: button.x, y: button.y });
    let other = |event| Seen::Other(SystemEvent::Input(event));
    let seen = match (event.get_type(), button.button) {
        (xlib::KeyPress, _) => Seen::KeyDown { code: key.keycode, state: key.state },
        (xlib::KeyRelease, _) => Seen::KeyUp { code: key.keycode },
        (xlib::ButtonPress, xlib::Button1) => other(pointer(Pointer::Down)),
        (xlib::ButtonRelease, xlib::Button1) => other(pointer(Pointer::Up)),
        (xlib::ButtonPress, xlib::Button4) => other(Input::Wheel(-1)),
        (xlib::ButtonPress, xlib::Button5) => other(Input::Wheel(1)),
        (xlib::MotionNotify, _) => other(pointer(Pointer::Moved)),
        (xlib::FocusIn, _) => Seen::Focus,
        (xlib::FocusOut, _) => other(Input::FocusLost),
        (xlib::DestroyNotify, _) => other(Input::Stop),
        (xlib::ClientMessage, _) => {
            Seen::Message(xlib::XClientMessageEvent::from(event).data.get_long(0) as c_ulong)
        }

        (xlib::Expose, _) => Seen::Other(SystemEvent::Exposed),
        _ => return 1,
    };
    // minifb would take a request to close as final, though the player may take it back.
    let is_for_minifb = !matches!(seen, Seen::Message(_));
    SEEN.lock().unwrap_or_else(PoisonError::into_inner).push(seen);
    is_for_minifb.into()
}

/// A request failed, as all do once the window is destroyed. Xlib would exit before we could save.
extern "C" fn refused(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

/// Xlib allows no return from here.
extern "C" fn disconnected(_: *mut Display) -> c_int {
    save_before_dying();
    show_error("pixel2048: the connection to the display was lost");
    std::process::exit(1)
}
