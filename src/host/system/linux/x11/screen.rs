//! What must be known of the X screen before there is a window.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::errors::ReplyError;
use x11rb::protocol::randr::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, VisualClass};
use x11rb::xcb_ffi::XCBConnection;

use crate::gfx::{Monitor, Viewport};

x11rb::atom_manager! {
    /// The server's numbers for these names, which are the same on every connection.
    pub Atoms: AskedAtoms {
        WM_DELETE_WINDOW,
        _MOTIF_WM_HINTS,
        _NET_WM_ICON,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// A connection of our own, as minifb's comes only with the window. It is XCB's, which asks many
/// questions at once where Xlib waits for each answer.
pub struct Screen {
    connection: XCBConnection,
    number: usize,
    pub atoms: Atoms,
}

impl Screen {
    pub fn open() -> Option<Screen> {
        x11rb::xcb_ffi::load_libxcb().ok()?;
        let (connection, number) = XCBConnection::connect(None).ok()?;
        connection.prefetch_extension_information(randr::X11_EXTENSION_NAME).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Screen { connection, number, atoms })
    }

    /// XCB refuses to connect to a screen that isn't there.
    fn facts(&self) -> &xproto::Screen {
        &self.connection.setup().roots[self.number]
    }

    /// Whether the window needs a visual of 32 bits to get 8 for each colour. On a screen of 16
    /// minifb would crash, and on one of 30 the colours would be wrong.
    pub fn needs_alpha(&self) -> Result<bool, String> {
        let deep = self.facts().allowed_depths.iter().filter(|offer| offer.depth == 32);
        let mut visuals = deep.flat_map(|offer| &offer.visuals);
        match self.facts().root_depth {
            24 => Ok(false),
            _ if visuals.any(|visual| visual.class == VisualClass::TRUE_COLOR) => Ok(true),
            depth => Err(format!(
                "the X screen has {depth} bits a pixel and offers no window with 24 or 32"
            )),
        }
    }

    /// The primary monitor, or else the first, or else the whole screen.
    pub fn monitor(&self) -> Monitor {
        let (connection, facts) = (&self.connection, self.facts());
        // The player's resources are on the first screen, whichever is in use.
        let (first, name) = (connection.setup().roots[0].root, AtomEnum::RESOURCE_MANAGER);
        let resources = connection.get_property(false, first, name, AtomEnum::STRING, 0, 1 << 24);
        let (width, height) = self
            .monitors()
            .unwrap_or_default()
            .iter()
            .min_by_key(|monitor| !monitor.primary)
            .map_or((facts.width_in_pixels, facts.height_in_pixels), |one| (one.width, one.height));
        let dpi = resources.ok().and_then(|asked| {
            String::from_utf8_lossy(&asked.reply().ok()?.value)
                .lines()
                .find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
        });
        Monitor { size: Viewport { width: width.into(), height: height.into() }, dpi }
    }

    fn monitors(&self) -> Result<Vec<randr::MonitorInfo>, ReplyError> {
        // The protocol wants the version said first. An older server refuses the next question.
        self.connection.randr_query_version(1, 5)?;
        Ok(self.connection.randr_get_monitors(self.facts().root, true)?.reply()?.monitors)
    }
}
