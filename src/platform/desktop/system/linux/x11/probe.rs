//! What must be known of the X screen before there is a window.

use std::ffi::CStr;
use std::ptr::null;

use x11_dl::xinerama;
use x11_dl::xlib::{self, Display, Xlib};

use crate::media::gfx::{Monitor, Viewport};

/// A connection that lasts until minifb has its own, which comes only with the window.
pub struct Probe<'a>(&'a Xlib, *mut Display);

impl Probe<'_> {
    pub fn open(xlib: &Xlib) -> Option<Probe<'_>> {
        // SAFETY: null names the display of the environment.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        (!display.is_null()).then(|| Probe(xlib, display))
    }

    /// Whether the window needs a visual of 32 bits to get 8 for each colour. On a screen of 16
    /// minifb would crash, and on one of 30 the colours would be wrong.
    pub fn needs_alpha(&self) -> Result<bool, String> {
        let &Probe(xlib, display) = self;
        // SAFETY: the display is open, and zeros are room for a visual.
        let (depth, has_32) = unsafe {
            let (screen, mut visual) = ((xlib.XDefaultScreen)(display), std::mem::zeroed());
            let found = (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &mut visual);
            ((xlib.XDefaultDepth)(display, screen), found != 0)
        };
        (depth == 24 || has_32).then_some(depth != 24).ok_or_else(|| {
            format!("the X screen has {depth} bits a pixel and offers no window with 24 or 32")
        })
    }

    /// The primary monitor, which Xinerama lists first, or else the whole screen.
    pub fn monitor(&self) -> Monitor {
        let &Probe(xlib, display) = self;
        // SAFETY: the display is open. The list is read before it is freed, and Xlib's resources
        // are null or a string that lasts as long as the display.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let whole =
                [(xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen)];
            let first = xinerama::Xlib::open().ok().and_then(|xinerama| {
                let list = (xinerama.XineramaQueryScreens)(display, &mut 0);
                let first = list.as_ref().map(|first| [first.width.into(), first.height.into()]);
                (xlib.XFree)(list.cast());
                first
            });
            let [width, height] = first.unwrap_or(whole).map(|side| side as usize);
            let dpi = (xlib.XResourceManagerString)(display).as_ref().and_then(|resources| {
                let resources = CStr::from_ptr(resources).to_string_lossy();
                resources
                    .lines()
                    .find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
            });
            Monitor { size: Viewport { width, height }, dpi }
        }
    }
}

impl Drop for Probe<'_> {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.0.XCloseDisplay)(self.1) };
    }
}
