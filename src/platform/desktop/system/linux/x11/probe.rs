//! What must be known of the X screen before there is a window.

use std::ffi::CStr;
use std::ptr::null;

use x11_dl::xinerama;
use x11_dl::xlib::{self, Display, Xlib};

use crate::media::gfx::{Monitor, Viewport};

/// A connection for asking about the screen. minifb's own comes only with the window.
pub struct Probe<'a> {
    xlib: &'a Xlib,
    display: *mut Display,
}

impl Probe<'_> {
    /// Connects to the display that the environment names.
    pub fn open(xlib: &Xlib) -> Option<Probe<'_>> {
        // SAFETY: null names the display of the environment.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        Some(Probe { xlib, display })
    }

    /// Whether the window needs a visual of 32 bits to get 8 for each colour. On a screen of 16
    /// minifb would crash, and on one of 30 the colours would be wrong.
    pub fn needs_alpha(&self) -> Result<bool, String> {
        let &Probe { xlib, display } = self;
        // SAFETY: the display is open, and zeros are room for a visual.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let depth = (xlib.XDefaultDepth)(display, screen);
            if depth == 24 {
                return Ok(false);
            }
            let mut visual = std::mem::zeroed();
            let found = (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &mut visual);
            if found != 0 {
                return Ok(true);
            }
            Err(format!("the X screen has {depth} bits a pixel and offers no window with 24 or 32"))
        }
    }

    /// The primary monitor, or else the whole screen.
    pub fn monitor(&self) -> Monitor {
        let size = self.primary_size().unwrap_or_else(|| self.whole_size());
        Monitor { size, dpi: self.dpi() }
    }

    fn primary_size(&self) -> Option<Viewport> {
        let xinerama = xinerama::Xlib::open().ok()?;
        // SAFETY: the display is open, and the list is null or is read before it is freed.
        unsafe {
            let list = (xinerama.XineramaQueryScreens)(self.display, &mut 0);
            // Xinerama lists the primary monitor first.
            let first = *list.as_ref()?;
            (self.xlib.XFree)(list.cast());
            Some(Viewport { width: first.width as usize, height: first.height as usize })
        }
    }

    fn whole_size(&self) -> Viewport {
        let &Probe { xlib, display } = self;
        // SAFETY: the display is open.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let width = (xlib.XDisplayWidth)(display, screen) as usize;
            let height = (xlib.XDisplayHeight)(display, screen) as usize;
            Viewport { width, height }
        }
    }

    /// The dots an inch that the player has set, if any.
    fn dpi(&self) -> Option<f32> {
        // SAFETY: the resources are null or a string that lasts as long as the display.
        let resources = unsafe {
            let text = (self.xlib.XResourceManagerString)(self.display).as_ref()?;
            CStr::from_ptr(text).to_string_lossy()
        };
        resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
    }
}

impl Drop for Probe<'_> {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
