//! The picture at a dense screen's own pixels. minifb's surface has no buffer scale, so the
//! compositor would blur it; a surface of ours lies over it and takes no input.

use std::io::Write;
use std::os::fd::AsFd;

use wayland_client::globals::GlobalList;
use wayland_client::protocol::wl_buffer::{self, WlBuffer};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_region::WlRegion;
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::protocol::wl_subcompositor::WlSubcompositor;
use wayland_client::protocol::wl_subsurface::WlSubsurface;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};

use super::Seat;
use crate::media::gfx::{Canvas, Projection, Viewport};

const PIXEL_BYTES: i32 = 4;

/// Our surface, and the means to share its pixels with the compositor.
pub struct Overlay {
    surface: WlSurface,
    memory: WlShm,
}

impl Overlay {
    /// Lays a surface over the window's, if the compositor can do that.
    pub fn over(
        parent: &WlSurface,
        globals: &GlobalList,
        queue: &QueueHandle<Seat>,
    ) -> Option<Overlay> {
        let compositor: WlCompositor = globals.bind(queue, 3..=3, ()).ok()?;
        let subcompositor: WlSubcompositor = globals.bind(queue, 1..=1, ()).ok()?;
        let surface = compositor.create_surface(queue, ());
        let nowhere = compositor.create_region(queue, ());
        surface.set_input_region(Some(&nowhere));
        let subsurface = subcompositor.get_subsurface(&surface, parent, queue, ());
        subsurface.set_desync();
        // It joins the window only with the parent's next commit, and no further frame may come.
        parent.commit();
        Some(Overlay { surface, memory: globals.bind(queue, 1..=1, ()).ok()? })
    }

    /// Shows the frame with `density` pixels to each unit of the window.
    pub fn show(
        &self,
        frame: &Canvas,
        projection: Projection,
        density: usize,
        queue: &QueueHandle<Seat>,
    ) -> std::io::Result<()> {
        let viewport = Viewport {
            width: projection.viewport.width * density,
            height: projection.viewport.height * density,
        };
        let mut file = tempfile::tempfile_in("/dev/shm")?;
        let mut pixels = Vec::new();
        Projection { viewport, ..projection }.project(frame, &mut pixels);
        let bytes: Vec<[u8; 4]> = pixels.into_iter().map(u32::to_le_bytes).collect();
        file.write_all(bytes.as_flattened())?;

        let area = viewport.area();
        let row_bytes = PIXEL_BYTES * area.width;
        let pool = self.memory.create_pool(file.as_fd(), row_bytes * area.height, queue, ());
        let buffer =
            pool.create_buffer(0, area.width, area.height, row_bytes, Format::Xrgb8888, queue, ());
        pool.destroy();
        self.surface.set_buffer_scale(density as i32);
        self.surface.attach(Some(&buffer), 0, 0);
        self.surface.damage(0, 0, i32::MAX, i32::MAX);
        self.surface.commit();
        Ok(())
    }
}

delegate_noop!(Seat: WlCompositor);
delegate_noop!(Seat: WlSubcompositor);
delegate_noop!(Seat: WlSubsurface);
delegate_noop!(Seat: WlRegion);
delegate_noop!(Seat: WlShmPool);
delegate_noop!(Seat: ignore WlShm);
delegate_noop!(Seat: ignore WlSurface);

impl Dispatch<WlBuffer, ()> for Seat {
    /// Its one event says that the compositor is done with it.
    fn event(
        _: &mut Seat,
        buffer: &WlBuffer,
        _: wl_buffer::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        buffer.destroy();
    }
}
