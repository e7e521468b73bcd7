//! X11. minifb takes the events off the queue and tells little of them, so a hook in Xlib copies
//! each one as it comes off the wire.

use std::ffi::{c_int, c_ulong};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::keyboard::{Keyboard, XKB_OFFSET};
use super::{CLASS, sleep_on, with_variables};
use crate::app::host::{Input, Pointer};
use crate::gfx::{Point, Viewport};
use crate::host::disk_thread::save_before_dying;
use crate::host::system::{News, System, TITLE, new_window, show_error};
use crate::ui::icon;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xlib::xEvent) -> c_int;

const HOOKED: [c_int; 8] = [
    xlib::KeyPress,
    xlib::KeyRelease,
    xlib::ButtonPress,
    xlib::ButtonRelease,
    xlib::MotionNotify,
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
    Other(News),
}

struct X11 {
    xlib: Xlib,
    display: *mut Display,
    window: c_ulong,
    keyboard: Keyboard,
}

pub fn open(scale: Option<u32>) -> Result<(minifb::Window, Box<dyn System>), String> {
    let missing = |name| format!("{name} is missing: install it with the system's package manager");
    let xlib = Xlib::open().map_err(|_| missing("libX11.so.6"))?;
    x11_dl::xcursor::Xcursor::open().map_err(|_| missing("libXcursor.so.1"))?;
    let size = Viewport::for_scale(scale, || screen(&xlib));
    // An input method swallows letters, and one that is named but not running crashes minifb.
    let variables =
        [("XMODIFIERS", Some("@im=none")), ("WAYLAND_DISPLAY", None), ("WAYLAND_SOCKET", None)];
    let window = with_variables(&variables, || new_window(TITLE, size)).map_err(|cause| {
        format!("the X display {} refuses: {cause}", std::env::var("DISPLAY").unwrap_or_default())
    })?;
    let display = match window.display_handle().map(|handle| handle.as_raw()) {
        Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
        _ => None,
    };
    let display = display.ok_or("minifb did not open an X window")?.as_ptr().cast();
    let x11 = X11 {
        xlib,
        display,
        window: window.get_window_handle() as c_ulong,
        keyboard: Keyboard::default(),
    };
    x11.listen();
    x11.introduce();
    Ok((window, Box::new(x11)))
}

/// Asked over a connection of its own, as minifb's comes only with the window.
fn screen(xlib: &Xlib) -> Option<Viewport> {
    // SAFETY: the display is checked for null, and is not used after it is closed.
    unsafe {
        (xlib.XInitThreads)();
        let display = std::ptr::NonNull::new((xlib.XOpenDisplay)(std::ptr::null()))?.as_ptr();
        let screen = (xlib.XDefaultScreen)(display);
        let (width, height) =
            ((xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen));
        (xlib.XCloseDisplay)(display);
        Some(Viewport { width: width as usize, height: height as usize })
    }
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

    /// Gives the window its class and icon.
    fn introduce(&self) {
        let X11 { xlib, display, window, .. } = self;
        let name = CLASS.as_ptr().cast_mut();
        let pixels = icon::pixels(1).into_iter().map(|color| color | 0xFF00_0000);
        let icon: Vec<c_ulong> = [32, 32].into_iter().chain(pixels).map(c_ulong::from).collect();
        let (data, count) = (icon.as_ptr().cast(), icon.len() as c_int);
        // SAFETY: Xlib only reads the names and the icon, whose 32-bit items it takes as longs.
        unsafe {
            (xlib.XSetClassHint)(
                *display,
                *window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
            let property = (xlib.XInternAtom)(*display, c"_NET_WM_ICON".as_ptr(), xlib::False);
            (xlib.XChangeProperty)(
                *display,
                *window,
                property,
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data,
                count,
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
    fn take_input(&mut self, _: &mut minifb::Window) -> Vec<News> {
        let seen = std::mem::take(&mut *SEEN.lock().unwrap_or_else(PoisonError::into_inner));
        let input = |seen| match seen {
            Seen::KeyDown { code, state } => {
                let symbol = self.symbol(code, state);
                self.keyboard.down(code.saturating_sub(XKB_OFFSET), symbol, state).map(News::Input)
            }
            Seen::KeyUp { code } => {
                self.keyboard.up(code.saturating_sub(XKB_OFFSET)).map(News::Input)
            }
            Seen::Other(input) => Some(input),
        };
        seen.into_iter().filter_map(input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        // SAFETY: the display is open.
        let (pending, socket) = unsafe {
            ((self.xlib.XPending)(self.display), (self.xlib.XConnectionNumber)(self.display))
        };
        // What Xlib has read already would not wake us.
        if pending == 0 {
            sleep_on(socket, longest);
        }
    }

    fn resize(&mut self, scale: Option<u32>) -> bool {
        let size = Viewport::for_scale(scale, || screen(&self.xlib));
        // SAFETY: the display and the window are open.
        unsafe {
            (self.xlib.XResizeWindow)(
                self.display,
                self.window,
                size.width as u32,
                size.height as u32,
            )
        };
        true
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
    let other = |event| Seen::Other(News::Input(event));
    let seen = match (event.get_type(), button.button) {
        (xlib::KeyPress, _) => Seen::KeyDown { code: key.keycode, state: key.state },
        (xlib::KeyRelease, _) => Seen::KeyUp { code: key.keycode },
        (xlib::ButtonPress, xlib::Button1) => other(pointer(Pointer::Down)),
        (xlib::ButtonRelease, xlib::Button1) => other(pointer(Pointer::Up)),
        (xlib::ButtonPress, xlib::Button4) => other(Input::Wheel(-1)),
        (xlib::ButtonPress, xlib::Button5) => other(Input::Wheel(1)),
        (xlib::MotionNotify, _) => other(pointer(Pointer::Moved)),
        (xlib::FocusOut, _) => other(Input::FocusLost),
        (xlib::DestroyNotify, _) => other(Input::Close),
        (xlib::Expose, _) => Seen::Other(News::Exposed),
        _ => return 1,
    };
    SEEN.lock().unwrap_or_else(PoisonError::into_inner).push(seen);
    1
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
