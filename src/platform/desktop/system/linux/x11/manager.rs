//! What the window tells the window manager, and asks of it.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::null_mut;

use x11_dl::xlib::{self, Atom};

use super::{OPAQUE, X11};
use crate::platform::desktop::system::Placement;
use crate::platform::desktop::system::linux::CLASS;
use crate::ui::icon;

/// In a window with a shorter side than this, the numbers can't be read.
const SMALLEST: c_int = 100;
const ICON_SIDE: c_ulong = 32;
/// The size of each item in our properties and messages. Xlib passes such items as longs.
const ITEM_BITS: c_int = 32;
const MOST_STATES: c_long = 64;
const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";

impl X11 {
    /// The server's number for a name. Xlib asks the server only once for each name.
    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and Xlib only reads the name.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    fn set_numbers(&self, name: &CStr, numbers: &[c_ulong]) {
        let name = self.atom(name);
        // SAFETY: the display and the window are open, and Xlib only reads the numbers.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                name,
                xlib::XA_CARDINAL,
                ITEM_BITS,
                xlib::PropModeReplace,
                numbers.as_ptr().cast(),
                numbers.len() as c_int,
            )
        };
    }

    /// Gives the window its class, limits, machine, process and icon.
    pub fn introduce(&self) {
        let &X11 { ref xlib, display, window, .. } = self;
        let name = CLASS.as_ptr().cast_mut();
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        // SAFETY: the display and the window are open, Xlib only reads the names, and zeros are
        // sound hints and attributes.
        unsafe {
            let mut sizes = xlib::XSizeHints {
                flags: xlib::PMinSize,
                min_width: SMALLEST,
                min_height: SMALLEST,
                ..std::mem::zeroed()
            };
            let no_name = null_mut();
            let no_words = null_mut();
            let no_hints = null_mut();
            (xlib.XSetWMProperties)(
                display, window, no_name, no_name, no_words, 0, &mut sizes, no_hints, &mut class,
            );
            let mut found = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(display, window, &mut found);
            let is_watched = found.all_event_masks != found.your_event_mask;
            let is_late = is_watched || found.map_state != xlib::IsUnmapped;
            if self.has_alpha {
                // This takes back minifb's request for a window without a title bar.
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
        let mut icon = vec![ICON_SIDE, ICON_SIDE];
        for color in icon::pixels(1) {
            icon.push(c_ulong::from(color | OPAQUE));
        }
        self.set_numbers(c"_NET_WM_ICON", &icon);
    }

    /// How the window manager has placed the window, whoever asked for that.
    pub fn read_placement(&self) -> Placement {
        let &X11 { ref xlib, display, window, .. } = self;
        let name = self.atom(STATE);
        let mut count = 0;
        let mut data = null_mut();
        // SAFETY: every result has somewhere to go. `data` is null or `count` atoms, and is freed
        // after they are copied.
        let states = unsafe {
            (xlib.XGetWindowProperty)(
                display,
                window,
                name,
                0,
                MOST_STATES,
                xlib::False,
                xlib::XA_ATOM,
                &mut 0,
                &mut 0,
                &mut count,
                &mut 0,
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

    /// Asks the window manager to enter or leave full screen.
    pub fn ask_for_full_screen(&self, is_on: bool) {
        const NO_SECOND_STATE: c_long = 0;
        const FROM_AN_APPLICATION: c_long = 1;
        let &X11 { ref xlib, display, window, .. } = self;
        let state = self.atom(FULL_SCREEN) as c_long;
        let wish = [c_long::from(is_on), state, NO_SECOND_STATE, FROM_AN_APPLICATION, 0];
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: zeros are a sound event, and the display and the window are open.
        unsafe {
            let message = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window,
                message_type: self.atom(STATE),
                format: ITEM_BITS,
                data: wish.into(),
                ..std::mem::zeroed()
            };
            let root = (xlib.XDefaultRootWindow)(display);
            (xlib.XSendEvent)(display, root, xlib::False, mask, &mut message.into());
        }
    }
}
