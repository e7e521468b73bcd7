//! X11. minifb takes the events off the queue and tells little of them, so a hook in Xlib copies
//! each one as it comes off the wire.

mod manager;
mod probe;

use std::ffi::{c_int, c_ulong};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::keyboard::{self, Keyboard, XKB_OFFSET};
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
/// The bits that make a pixel opaque in a window of 32 bits, and in an icon.
const OPAQUE: Color = 0xFF00_0000;

/// Xlib's own decoder, which is the same for all core events.
static DECODER: OnceLock<Decoder> = OnceLock::new();
static SEEN: Mutex<Vec<Seen>> = Mutex::new(Vec::new());

/// An event as the hook notes it. The hook may not call Xlib, so keys and atoms are looked up later.
enum Seen {
    KeyDown {
        code: u32,
        state: u32,
    },
    KeyUp {
        code: u32,
    },
    /// The window manager has sent this atom.
    Message(c_ulong),
    Focus,
    Other(SystemEvent),
}

fn seen_events() -> MutexGuard<'static, Vec<Seen>> {
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

struct X11 {
    xlib: Xlib,
    monitor: Monitor,
    display: *mut Display,
    window: c_ulong,
    keyboard: Keyboard,
    has_alpha: bool,
}

/// Opens the window. No other thread may have been started yet.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    let missing = |name| format!("{name} is missing: install it with the system's package manager");
    let xlib = Xlib::open().map_err(|_| missing("libX11.so.6"))?;
    x11_dl::xcursor::Xcursor::open().map_err(|_| missing("libXcursor.so.1"))?;
    let name = std::env::var("DISPLAY").unwrap_or_default();
    let probe = Probe::open(&xlib).ok_or(format!("the X display {name} can't be reached"))?;
    let monitor = probe.monitor();
    let has_alpha = probe.needs_alpha()?;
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
    // The probe stays until now, as a server that loses its last client starts afresh.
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
        let wanted = keys | pointer | xlib::ExposureMask | xlib::StructureNotifyMask;
        // SAFETY: the display and the window are open, and the handlers have Xlib's signatures.
        unsafe {
            for kind in HOOKED {
                let replaced = (xlib.XESetWireToEvent)(*display, kind, Some(hook));
                if let Some(decoder) = replaced {
                    _ = DECODER.set(decoder);
                }
            }
            (xlib.XSetErrorHandler)(Some(refused));
            (xlib.XSetIOErrorHandler)(Some(disconnected));
            (xlib.XSelectInput)(*display, *window, wanted);
        }
    }

    fn symbol(&self, code: u32, state: u32) -> u32 {
        let mut modifiers_used = 0;
        let mut symbol = 0;
        // SAFETY: the display is open, and both results have somewhere to go.
        unsafe {
            (self.xlib.XkbLookupKeySym)(
                self.display,
                code as u8,
                state & LAYOUT_BITS,
                &mut modifiers_used,
                &mut symbol,
            )
        };
        symbol as u32
    }

    fn interpret(&mut self, seen: Seen) -> Option<SystemEvent> {
        let input = match seen {
            Seen::KeyDown { code, state } => {
                let symbol = self.symbol(code, state);
                self.keyboard.down(code.saturating_sub(XKB_OFFSET), symbol, state)?
            }
            Seen::KeyUp { code } => self.keyboard.up(code.saturating_sub(XKB_OFFSET))?,
            Seen::Message(atom) if atom == self.atom(c"WM_DELETE_WINDOW") => Input::Close,
            Seen::Message(_) => return None,
            // The player may have changed the layout in another window.
            Seen::Focus => keyboard::labels(|code| self.symbol(code + XKB_OFFSET, 0)),
            Seen::Other(event) => return Some(event),
        };
        Some(SystemEvent::Input(input))
    }
}

impl System for X11 {
    fn opacity(&self) -> Color {
        if self.has_alpha { OPAQUE } else { 0 }
    }

    fn placement(&self) -> Option<Placement> {
        Some(self.read_placement())
    }

    fn set_full_screen(&mut self, is_on: bool) -> bool {
        self.ask_for_full_screen(is_on);
        true
    }

    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        let noted = std::mem::take(&mut *seen_events());
        let mut events = Vec::new();
        for seen in noted {
            if let Some(event) = self.interpret(seen) {
                events.push(event);
            }
        }
        events
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        // SAFETY: the display is open.
        let pending = unsafe { (self.xlib.XPending)(self.display) };
        // SAFETY: the display is open.
        let socket = unsafe { (self.xlib.XConnectionNumber)(self.display) };
        // What Xlib has read already would not wake us.
        if pending == 0 && seen_events().is_empty() {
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

/// Decodes an event for Xlib and notes it. The result says whether minifb gets the event too.
unsafe extern "C" fn hook(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xlib::xEvent,
) -> c_int {
    let Some(decode) = DECODER.get() else { return xlib::False };
    // SAFETY: Xlib's arguments go on unchanged.
    let status = unsafe { decode(display, event, wire) };
    if status == xlib::False {
        return xlib::False;
    }
    // SAFETY: the decoder has filled `event`, since it keeps it.
    let event = unsafe { *event };
    let key = xlib::XKeyEvent::from(event);
    let button = xlib::XButtonEvent::from(event);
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
            let message = xlib::XClientMessageEvent::from(event);
            Seen::Message(message.data.get_long(0) as c_ulong)
        }
        (xlib::Expose, _) => Seen::Other(SystemEvent::Exposed),
        _ => return xlib::True,
    };
    // minifb would take a request to close as final, though the player may take it back.
    let is_for_minifb = !matches!(seen, Seen::Message(_));
    seen_events().push(seen);
    is_for_minifb.into()
}

/// Ignores a failed request. All fail once the window is destroyed, and Xlib's own handler would
/// exit before we could save.
extern "C" fn refused(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

/// Saves and exits when the server is gone, as Xlib allows no return from this handler.
extern "C" fn disconnected(_: *mut Display) -> c_int {
    save_before_dying();
    show_error("pixel2048: the connection to the display was lost");
    std::process::exit(1)
}
