//! What the window tells the window manager, and asks of it.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::null_mut;

use x11_dl::xlib::{self, Atom};

use super::X11;
use crate::platform::desktop::system::Placement;
use crate::platform::desktop::system::linux::CLASS;
use crate::ui::icon;

/// Below this the numbers can't be read.
const SMALLEST: c_int = 100;
const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";

impl X11 {
    /// Xlib asks the server only once for each name.
    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and Xlib only reads the name.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    fn set_numbers(&self, name: &CStr, numbers: &[c_ulong]) {
        let X11 { xlib, display, window, .. } = self;
        let (name, data, count) = (self.atom(name), numbers.as_ptr().cast(), numbers.len() as _);
        let (kind, mode) = (xlib::XA_CARDINAL, xlib::PropModeReplace);
        // SAFETY: Xlib only reads the numbers, whose 32-bit items it takes as longs.
        unsafe { (xlib.XChangeProperty)(*display, *window, name, kind, 32, mode, data, count) };
    }

    /// Gives the window its class, limits, machine, process and icon.
    pub fn introduce(&self) {
        let (&X11 { ref xlib, display, window, .. }, name) = (self, CLASS.as_ptr().cast_mut());
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        // SAFETY: the display and the window are open, Xlib only reads the names, and zeros are
        // sound hints and attributes.
        unsafe {
            let mut sizes: xlib::XSizeHints = std::mem::zeroed();
            (sizes.flags, sizes.min_width, sizes.min_height) = (xlib::PMinSize, SMALLEST, SMALLEST);
            let (no_name, no_words, no_hints) = (null_mut(), null_mut(), null_mut());
            (xlib.XSetWMProperties)(
                display, window, no_name, no_name, no_words, 0, &mut sizes, no_hints, &mut class,
            );
            let mut found = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(display, window, &mut found);
            let is_late = found.all_event_masks != found.your_event_mask
                || found.map_state != xlib::IsUnmapped;
            if self.has_alpha {
                // minifb has asked for no title bar.
                (xlib.XDeleteProperty)(display, window, self.atom(c"_MOTIF_WM_HINTS"));
            }
            // minifb maps the window before we can name it, and window managers read the class only
            // then. If one has been quicker than we were, it gets the window again.
            if is_late || self.has_alpha {
                (xlib.XWithdrawWindow)(display, window, (xlib.XDefaultScreen)(display));
                (xlib.XMapRaised)(display, window);
            }
        }
        self.set_numbers(c"_NET_WM_PID", &[std::process::id().into()]);
        let pixels = icon::pixels(1).into_iter().map(|color| color | 0xFF00_0000);
        let icon: Vec<_> = [32, 32].into_iter().chain(pixels).map(c_ulong::from).collect();
        self.set_numbers(c"_NET_WM_ICON", &icon);
    }

    /// How the window manager has placed the window, whoever asked for that.
    pub fn read_placement(&self) -> Placement {
        let (&X11 { ref xlib, display, window, .. }, name) = (self, self.atom(STATE));
        let (mut count, mut data, list) = (0, null_mut(), xlib::XA_ATOM);
        // SAFETY: every result has somewhere to go. `data` is null or `count` atoms, and is freed
        // after they are copied.
        let states = unsafe {
            (xlib.XGetWindowProperty)(
                display, window, name, 0, 64, 0, list, &mut 0, &mut 0, &mut count, &mut 0,
                &mut data,
            );
            let states: Vec<_> = (0..count as usize).map(|n| *data.cast::<Atom>().add(n)).collect();
            (xlib.XFree)(data.cast());
            states
        };
        let has = |name| states.contains(&self.atom(name));
        if has(FULL_SCREEN) {
            Placement::FullScreen
        } else if has(c"_NET_WM_STATE_MAXIMIZED_VERT") || has(c"_NET_WM_STATE_MAXIMIZED_HORZ") {
            Placement::Maximised
        } else {
            Placement::Free
        }
    }

    pub fn ask_for_full_screen(&self, is_on: bool) {
        let &X11 { ref xlib, display, window, .. } = self;
        let wish = [c_long::from(is_on), self.atom(FULL_SCREEN) as c_long, 0, 1, 0];
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: zeros are a sound event, and the display and the window are open.
        unsafe {
            let message = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window,
                message_type: self.atom(STATE),
                format: 32,
                data: wish.into(),
                ..std::mem::zeroed()
            };
            let root = (xlib.XDefaultRootWindow)(display);
            (xlib.XSendEvent)(display, root, xlib::False, mask, &mut message.into());
        }
    }
}
