//! What the window tells the window manager, and asks of it.

use std::ffi::{CStr, c_int, c_long, c_ulong};

use x11_dl::xlib;

use super::X11;
use crate::host::system::linux::CLASS;
use crate::ui::icon;

/// Below this the numbers can't be read.
const SMALLEST: c_int = 100;

impl X11 {
    fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    fn set_numbers(&self, name: &CStr, numbers: &[c_ulong]) {
        let (data, count) = (numbers.as_ptr().cast(), numbers.len() as c_int);
        // SAFETY: Xlib only reads the numbers, whose 32-bit items it takes as longs.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                self.atom(name),
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data,
                count,
            )
        };
    }

    /// Gives the window its size, class, limits, process and icon.
    pub fn introduce(&self, has_alpha: bool) {
        let (X11 { xlib, display, window, size, .. }, name) = (self, CLASS.as_ptr().cast_mut());
        // SAFETY: the display and the window are open, Xlib only reads the names, and zeros are
        // sound hints and attributes.
        let is_late = unsafe {
            (xlib.XSetClassHint)(
                *display,
                *window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
            let mut hints = xlib::XSizeHints {
                flags: xlib::PMinSize,
                min_width: SMALLEST,
                min_height: SMALLEST,
                ..std::mem::zeroed()
            };
            (xlib.XSetWMNormalHints)(*display, *window, &mut hints);
            (xlib.XResizeWindow)(*display, *window, size.width as u32, size.height as u32);
            let mut found = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(*display, *window, &mut found);
            found.all_event_masks != found.your_event_mask || found.map_state != xlib::IsUnmapped
        };
        self.set_numbers(c"_NET_WM_PID", &[std::process::id().into()]);
        let pixels = icon::pixels(1).into_iter().map(|color| color | 0xFF00_0000);
        self.set_numbers(
            c"_NET_WM_ICON",
            &[32, 32].into_iter().chain(pixels).map(c_ulong::from).collect::<Vec<_>>(),
        );
        // SAFETY: the display and the window are open.
        unsafe {
            if has_alpha {
                // minifb has asked for no title bar.
                (xlib.XDeleteProperty)(*display, *window, self.atom(c"_MOTIF_WM_HINTS"));
            }
            // minifb maps the window before we can name it, and window managers read the class only
            // then. If one has been quicker than we were, it gets the window again.
            if is_late || has_alpha {
                (xlib.XWithdrawWindow)(*display, *window, (xlib.XDefaultScreen)(*display));
                (xlib.XResizeWindow)(*display, *window, size.width as u32, size.height as u32);
                (xlib.XMapRaised)(*display, *window);
            }
        }
    }

    pub fn ask_for_full_screen(&self, is_on: bool) {
        let wish = [c_long::from(is_on), self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, 1, 0];
        // SAFETY: zeros are a sound event, and the display and the window are open.
        unsafe {
            let message = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window: self.window,
                message_type: self.atom(c"_NET_WM_STATE"),
                format: 32,
                data: wish.into(),
                ..std::mem::zeroed()
            };
            let (root, mask) = (
                (self.xlib.XDefaultRootWindow)(self.display),
                xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
            );
            (self.xlib.XSendEvent)(self.display, root, xlib::False, mask, &mut message.into());
        }
    }

    /// The message that asks a window to close.
    pub fn close_request(&self) -> xlib::Atom {
        self.atom(c"WM_DELETE_WINDOW")
    }
}
