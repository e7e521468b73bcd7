//! What the window tells the window manager, and asks of it.

use std::ffi::{c_int, c_long, c_ulong};

use x11_dl::xlib;
use x11rb::protocol::xproto::Atom;

use super::X11;
use crate::host::system::linux::CLASS;
use crate::ui::icon;

/// Below this the numbers can't be read.
const SMALLEST: c_int = 100;

impl X11 {
    fn set_numbers(&self, name: Atom, numbers: &[c_ulong]) {
        let (data, count) = (numbers.as_ptr().cast(), numbers.len() as c_int);
        // SAFETY: Xlib only reads the numbers, whose 32-bit items it takes as longs.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                self.window,
                name.into(),
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data,
                count,
            )
        };
    }

    /// Grows the window from its one pixel. A plain request would reach the window manager only
    /// after it has placed and shown a tiny window, so the size is set behind its back first.
    fn take_size(&self) {
        let X11 { xlib, display, window, size, .. } = self;
        let (width, height) = (size.width as c_int, size.height as c_int);
        // SAFETY: the display and the window are open, and zeros are sound attributes.
        unsafe {
            let set_unmanaged = |override_redirect| {
                let mut own =
                    xlib::XSetWindowAttributes { override_redirect, ..std::mem::zeroed() };
                (xlib.XChangeWindowAttributes)(
                    *display,
                    *window,
                    xlib::CWOverrideRedirect,
                    &mut own,
                )
            };
            let screen = (xlib.XDefaultScreen)(*display);
            let x = ((xlib.XDisplayWidth)(*display, screen) - width).max(0) / 2;
            let y = ((xlib.XDisplayHeight)(*display, screen) - height).max(0) / 2;
            (xlib.XGrabServer)(*display);
            set_unmanaged(xlib::True);
            (xlib.XMoveResizeWindow)(*display, *window, x, y, width as u32, height as u32);
            set_unmanaged(xlib::False);
            (xlib.XUngrabServer)(*display);
            // For a window manager that had read the old size already.
            (xlib.XResizeWindow)(*display, *window, width as u32, height as u32);
        }
    }

    /// Gives the window its size, class, limits, process and icon.
    pub fn introduce(&self, has_alpha: bool) {
        let atoms = self.screen.atoms;
        self.set_numbers(atoms._NET_WM_PID, &[std::process::id().into()]);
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
            self.take_size();
            let mut found = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(*display, *window, &mut found);
            found.all_event_masks != found.your_event_mask || found.map_state != xlib::IsUnmapped
        };
        let pixels = icon::pixels(1).into_iter().map(|color| color | 0xFF00_0000);
        self.set_numbers(
            atoms._NET_WM_ICON,
            &[32, 32].into_iter().chain(pixels).map(c_ulong::from).collect::<Vec<_>>(),
        );
        // SAFETY: the display and the window are open.
        unsafe {
            if has_alpha {
                // minifb has asked for no title bar.
                (xlib.XDeleteProperty)(*display, *window, atoms._MOTIF_WM_HINTS.into());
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
        let wish =
            [c_long::from(is_on), self.screen.atoms._NET_WM_STATE_FULLSCREEN as c_long, 0, 1, 0];
        // SAFETY: zeros are a sound event, and the display and the window are open.
        unsafe {
            let message = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window: self.window,
                message_type: self.screen.atoms._NET_WM_STATE.into(),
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
}
