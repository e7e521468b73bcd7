//! A frame's way to the X server.

use x11_dl::xlib::{self, Drawable};

use super::X11;
use crate::gfx::patches::{Patch, patches};
use crate::gfx::{Canvas, Color, Projection, Rect};

/// A frame goes to the server in strips of about this many pixels. The first shows before the last
/// is scaled, and no copy of the whole window is ever held.
const STRIP: i32 = 24_000;
/// A rectangle costs about as much to send and to draw as this many pixels of an image.
const PATCH_COST: usize = 16;

impl X11 {
    /// Shows the frame, or the part of it that has `changed`.
    pub fn show(&mut self, frame: &Canvas, projection: Projection, changed: Option<Rect>) {
        // The server shows this where a growing window has no frame yet.
        if self.ground.replace(projection.border) != Some(projection.border) {
            let color = (projection.border | self.opacity()).into();
            // SAFETY: the display and the window are open.
            unsafe { (self.xlib.XSetWindowBackground)(self.display, self.window, color) };
        }
        let area =
            changed.map_or(projection.viewport.area(), |changed| projection.covering(changed));
        self.send(self.window, frame, projection, area);
    }

    /// Makes the frame the window's background while the window manager is still at work, so that
    /// the window appears with the board in it. The first Expose still gets a frame of its own: a
    /// quick manager has shown the window before this, and the server can then free the pixmap.
    pub fn show_when_mapped(&mut self, frame: &Canvas, projection: Projection) {
        let (area, depth) = (projection.viewport.area(), self.depth as u32);
        let (width, height) = (area.width as u32, area.height as u32);
        // SAFETY: the display and the window are open. The server keeps the pixmap for as long as
        // it is the background.
        unsafe {
            let pixmap = (self.xlib.XCreatePixmap)(self.display, self.window, width, height, depth);
            self.send(pixmap, frame, projection, area);
            (self.xlib.XSetWindowBackgroundPixmap)(self.display, self.window, pixmap);
            (self.xlib.XFreePixmap)(self.display, pixmap);
            (self.xlib.XFlush)(self.display);
        }
    }

    fn send(&mut self, to: Drawable, frame: &Canvas, projection: Projection, area: Rect) {
        let rows = (STRIP / area.width.max(1)).max(1);
        for y in (area.y..area.bottom()).step_by(rows as usize) {
            let strip = Rect { y, height: rows.min(area.bottom() - y), ..area };
            projection.project(frame, strip, &mut self.strip);
            match patches(&self.strip, strip, self.strip.len() / PATCH_COST) {
                Some(patches) => self.fill(to, patches),
                None => self.put(to, strip),
            }
            if to == self.window {
                // SAFETY: the display is open.
                unsafe { (self.xlib.XFlush)(self.display) };
            }
        }
    }

    /// The bits that make a colour opaque.
    fn opacity(&self) -> Color {
        if self.depth == 32 { 0xFF00_0000 } else { 0 }
    }

    fn fill(&self, to: Drawable, mut patches: Vec<Patch>) {
        let X11 { xlib, display, context, .. } = self;
        patches.sort_unstable_by_key(|patch| patch.color);
        for alike in patches.chunk_by(|one, next| one.color == next.color) {
            // X has 16 bits for these, and no window is larger.
            let narrow = |&Patch { area: Rect { x, y, width, height }, .. }| xlib::XRectangle {
                x: x as i16,
                y: y as i16,
                width: width as u16,
                height: height as u16,
            };
            let mut areas: Vec<_> = alike.iter().map(narrow).collect();
            let (color, count) = (alike[0].color | self.opacity(), areas.len() as i32);
            // SAFETY: the display and the window are open, and Xlib copies `count` rectangles.
            unsafe {
                (xlib.XSetForeground)(*display, *context, color.into());
                (xlib.XFillRectangles)(*display, to, *context, areas.as_mut_ptr(), count);
            }
        }
    }

    /// Sends the strip's pixels to `area`.
    fn put(&mut self, to: Drawable, area: Rect) {
        if let opacity @ 1.. = self.opacity() {
            self.strip.iter_mut().for_each(|dot| *dot |= opacity);
        }
        let (Rect { x, y, width, height }, order) =
            (area, if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst });
        // SAFETY: the image describes the strip, which has `area`'s pixels and outlives the call.
        // Xlib copies them, and owns nothing of an image that it didn't make.
        unsafe {
            let mut image = xlib::XImage {
                width,
                height,
                format: xlib::ZPixmap,
                data: self.strip.as_mut_ptr().cast(),
                byte_order: order,
                bitmap_unit: 32,
                bitmap_bit_order: order,
                bitmap_pad: 32,
                depth: self.depth,
                bytes_per_line: 4 * width,
                bits_per_pixel: 32,
                ..std::mem::zeroed()
            };
            (self.xlib.XInitImage)(&mut image);
            (self.xlib.XPutImage)(
                self.display,
                to,
                self.context,
                &mut image,
                0,
                0,
                x,
                y,
                width as u32,
                height as u32,
            );
        }
    }
}
