//! What must be known of the X screen before there is a window.

use std::ffi::CStr;
use std::ptr::NonNull;

use x11_dl::xlib::{self, Display, Xlib};
use x11_dl::xrandr::Xrandr;

use crate::gfx::{Monitor, Viewport};

/// A connection of our own, as minifb's comes only with the window.
pub struct Screen(Xlib, NonNull<Display>);

impl Screen {
    pub fn open(xlib: Xlib) -> Option<Screen> {
        // SAFETY: a null name means `DISPLAY`, and the result is checked for null.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(std::ptr::null())
        };
        Some(Screen(xlib, NonNull::new(display)?))
    }

    /// The server's number for a name, which is the same on every connection.
    pub fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.0.XInternAtom)(self.1.as_ptr(), name.as_ptr(), xlib::False) }
    }

    /// Whether the window needs a visual of 32 bits to get 8 for each colour. On a screen of 16
    /// minifb would crash, and on one of 30 the colours would be wrong.
    pub fn needs_alpha(&self) -> Result<bool, String> {
        let (xlib, display) = (&self.0, self.1.as_ptr());
        // SAFETY: the display is open, and zeros are a sound `XVisualInfo` to be filled in.
        unsafe {
            let (screen, mut visual) = ((xlib.XDefaultScreen)(display), std::mem::zeroed());
            match (xlib.XDefaultDepth)(display, screen) {
                24 => Ok(false),
                _ if (xlib.XMatchVisualInfo)(display, screen, 32, xlib::TrueColor, &mut visual)
                    != 0 =>
                {
                    Ok(true)
                }
                depth => Err(format!(
                    "the X screen has {depth} bits a pixel and offers no window with 24 or 32"
                )),
            }
        }
    }

    /// The primary monitor, or else the first, or else the whole screen.
    pub fn monitor(&self) -> Monitor {
        let (xlib, display) = (&self.0, self.1.as_ptr());
        // SAFETY: the display is open. The list is read within its count and then freed, and the
        // resources are null or a string that the display owns.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let one = Xrandr::open().ok().and_then(|randr| {
                let mut count = 0;
                let list = NonNull::new((randr.XRRGetMonitors)(
                    display,
                    (xlib.XRootWindow)(display, screen),
                    xlib::True,
                    &mut count,
                ))?;
                let monitors = std::slice::from_raw_parts(list.as_ptr(), count.max(0) as usize);
                let size = monitors
                    .iter()
                    .min_by_key(|monitor| monitor.primary == 0)
                    .map(|monitor| (monitor.width, monitor.height));
                (randr.XRRFreeMonitors)(list.as_ptr());
                size
            });
            let (width, height) = one.unwrap_or((
                (xlib.XDisplayWidth)(display, screen),
                (xlib.XDisplayHeight)(display, screen),
            ));
            let resources = NonNull::new((xlib.XResourceManagerString)(display))
                .map(|text| CStr::from_ptr(text.as_ptr()).to_string_lossy());
            let dpi = resources.and_then(|text| {
                text.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
            });
            Monitor { size: Viewport { width: width as usize, height: height as usize }, dpi }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.0.XCloseDisplay)(self.1.as_ptr()) };
    }
}
