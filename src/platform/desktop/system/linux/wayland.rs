//! Wayland. On minifb's connection we take a keyboard and a pointer of our own, which tell us key
//! codes and every click.

mod clipboard;
mod keymap;
mod overlay;

use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use wayland_client::Proxy;
use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::WlDataOffer;
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum, delegate_noop};

use super::keyboard::Keyboard;
use super::{CLASS, sleep_on};
use crate::app::host::{Input, Pointer};
use crate::media::gfx::{Canvas, Monitor, Point, Projection, Viewport, WindowSize};
use crate::platform::desktop::system::{System, SystemEvent, TITLE, new_window};
use clipboard::Clipboard;
use keymap::Keymap;
use overlay::Overlay;

const LEFT_BUTTON: u32 = 0x110;
/// How far a touchpad scrolls for one notch. A wheel's own notches are counted, not measured.
const NOTCH: f64 = 15.0;

struct Wayland {
    queue: EventQueue<Seat>,
    connection: Connection,
    seen: Seat,
    globals: GlobalList,
    surface: Option<WlSurface>,
    clipboard: Option<Clipboard>,
    overlay: Option<Overlay>,
    /// The density of the frame on screen.
    density: usize,
}

/// What the compositor has said so far.
#[derive(Default)]
struct Seat {
    events: Vec<Input>,
    keymap: Option<Keymap>,
    group: u32,
    modifiers: u32,
    keyboard: Keyboard,
    at: Point,
    scrolled: f64,
    screen: Option<Viewport>,
    /// How many of each output's pixels go to one unit of the window.
    densities: std::collections::BTreeMap<u32, usize>,
    /// Whether the scroll that comes next was a wheel's, and is counted already.
    was_notch: bool,
    /// The number of the last key or click.
    serial: u32,
    offer: Option<WlDataOffer>,
}

pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    // minifb would panic without it.
    xkbcommon_dl::xkbcommon_option()
        .ok_or("libxkbcommon.so.0 is missing: install it with the system's package manager")?;
    // A socket that was handed to us serves one connection only, and that must be the window's.
    let screen = if std::env::var_os("WAYLAND_SOCKET").is_some() { Ok(None) } else { screen() };
    let screen =
        screen.map_err(|cause| format!("the Wayland display can't be reached: {cause}"))?;
    // minifb makes the first name the application's id.
    let mut window = new_window(
        &CLASS.to_string_lossy(),
        size.on(|| screen.map(|size| Monitor { size, dpi: None })),
        false,
    )
    .map_err(|_| "the Wayland display gives no window (it must have a keyboard and a pointer)")?;
    window.set_title(TITLE);
    let Ok(RawDisplayHandle::Wayland(handle)) =
        window.display_handle().map(|handle| handle.as_raw())
    else {
        return Err("minifb did not open a Wayland window".into());
    };
    // SAFETY: the display is minifb's, and `Window` drops this before it drops minifb's window.
    let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
    let connection = Connection::from_backend(backend);
    let (globals, queue) = registry_queue_init(&connection).map_err(|error| error.to_string())?;
    let seat: WlSeat =
        globals.bind(&queue.handle(), 5..=5, ()).map_err(|error| error.to_string())?;
    seat.get_keyboard(&queue.handle(), ());
    seat.get_pointer(&queue.handle(), ());
    let manager: Option<WlDataDeviceManager> = globals.bind(&queue.handle(), 1..=3, ()).ok();
    let clipboard = manager.map(|manager| Clipboard {
        device: manager.get_data_device(&seat, &queue.handle(), ()),
        manager,
    });
    for output in globals
        .contents()
        .clone_list()
        .iter()
        .filter(|global| global.interface == "wl_output" && global.version > 1)
    {
        let _: WlOutput = globals.registry().bind(output.name, 2, &queue.handle(), ());
    }
    let surface = match window.window_handle().map(|handle| handle.as_raw()) {
        // SAFETY: the pointer is minifb's surface, which lives as long as its window.
        Ok(RawWindowHandle::Wayland(handle)) => unsafe {
            ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()).ok()
        },
        _ => None,
    };
    let surface = surface.and_then(|id| WlSurface::from_id(&connection, id).ok());
    let seen = Seat::default();
    Ok((
        window,
        Box::new(Wayland {
            queue,
            connection,
            seen,
            globals,
            surface,
            clipboard,
            overlay: None,
            density: 1,
        }),
    ))
}

/// The first output, in the units that windows are sized in.
fn screen() -> Result<Option<Viewport>, Box<dyn std::error::Error>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let _output: Result<WlOutput, _> = globals.bind(&queue.handle(), 2..=2, ());
    let mut seen = Seat::default();
    queue.roundtrip(&mut seen)?;
    let density = seen.density();
    Ok(seen
        .screen
        .map(|full| Viewport { width: full.width / density, height: full.height / density }))
}

impl Seat {
    /// The densest output's, which the compositor scales down well for the others.
    fn density(&self) -> usize {
        self.densities.values().copied().fold(1, usize::max).min(4)
    }
}

impl System for Wayland {
    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        if self.queue.dispatch_pending(&mut self.seen).is_err() || self.connection.flush().is_err()
        {
            self.seen.events.push(Input::Stop);
        }
        let is_stale = std::mem::replace(&mut self.density, self.seen.density()) != self.density;
        self.seen
            .events
            .drain(..)
            .map(SystemEvent::Input)
            .chain(is_stale.then_some(SystemEvent::Exposed))
            .collect()
    }

    fn presented(&mut self, frame: &Canvas, projection: Projection) {
        let queue = self.queue.handle();
        if self.density > 1 && self.overlay.is_none() {
            self.overlay = self
                .surface
                .as_ref()
                .and_then(|surface| Overlay::over(surface, &self.globals, &queue));
        }
        if let Some(overlay) = &self.overlay {
            // Without it the frame is still there, only blurred.
            _ = overlay.show(frame, projection, self.density, &queue);
        }
        // minifb drops a frame when the compositor still holds all its buffers, so we keep in step.
        _ = self.queue.roundtrip(&mut self.seen);
    }

    fn reopen(&self, size: WindowSize) -> Option<(minifb::Window, Box<dyn System>)> {
        open(size).ok()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard
            .as_ref()
            .map(|clipboard| clipboard.copy(text, self.seen.serial, &self.queue.handle()))
            .is_some()
    }

    fn paste(&mut self) -> Option<Box<dyn std::io::Read + Send>> {
        Some(
            self.seen
                .offer
                .as_ref()
                .and_then(clipboard::paste)
                .unwrap_or(Box::new(std::io::empty())),
        )
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        _ = self.connection.flush();
        sleep_on(self.connection.as_fd().as_raw_fd(), longest);
    }
}

delegate_noop!(Seat: ignore WlSeat);

impl Dispatch<WlRegistry, GlobalListContents> for Seat {
    fn event(
        _: &mut Seat,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
    }
}

impl Dispatch<WlOutput, ()> for Seat {
    fn event(
        seen: &mut Seat,
        output: &WlOutput,
        event: wl_output::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        let count = |number: i32| number.max(0) as usize;
        match event {
            wl_output::Event::Mode { width, height, .. } => {
                seen.screen = Some(Viewport { width: count(width), height: count(height) });
            }
            wl_output::Event::Scale { factor } => {
                _ = seen.densities.insert(output.id().protocol_id(), count(factor))
            }
            _ => {}
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Seat {
    fn event(
        seen: &mut Seat,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        match event {
            wl_keyboard::Event::Keymap { fd, size, .. } => {
                seen.keymap = Keymap::read(fd.into(), size);
                let letters = |keymap: &Keymap| {
                    super::keyboard::labels(|code| keymap.symbol(code, seen.group))
                };
                seen.events.extend(seen.keymap.as_ref().map(letters));
            }
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, group, .. } => {
                (seen.modifiers, seen.group) = (mods_depressed | mods_latched, group);
            }
            wl_keyboard::Event::Key { key, state: WEnum::Value(KeyState::Released), .. } => {
                seen.events.extend(seen.keyboard.up(key));
            }
            wl_keyboard::Event::Key { key, serial, .. } => {
                seen.serial = serial;
                let symbol =
                    seen.keymap.as_ref().map_or(0, |keymap| keymap.symbol(key, seen.group));
                seen.events.extend(seen.keyboard.down(key, symbol, seen.modifiers));
            }
            wl_keyboard::Event::Leave { .. } => seen.events.push(Input::FocusLost),
            _ => {}
        }
    }
}

impl Dispatch<WlPointer, ()> for Seat {
    fn event(
        seen: &mut Seat,
        _: &WlPointer,
        event: wl_pointer::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Seat>,
    ) {
        use wl_pointer::Event::{Axis as Scroll, AxisDiscrete, Button, Enter, Motion};
        match event {
            Enter { surface_x, surface_y, .. } | Motion { surface_x, surface_y, .. } => {
                seen.at = Point { x: surface_x as i32, y: surface_y as i32 };
                seen.events.push(Input::Pointer(Pointer::Moved, seen.at));
            }
            Button { button: LEFT_BUTTON, state, serial, .. } => {
                seen.serial = serial;
                let is_down = state == WEnum::Value(ButtonState::Pressed);
                seen.events.push(Input::Pointer(
                    if is_down { Pointer::Down } else { Pointer::Up },
                    seen.at,
                ));
            }
            AxisDiscrete { axis: WEnum::Value(Axis::VerticalScroll), discrete } => {
                seen.was_notch = true;
                seen.events.push(Input::Wheel(discrete as isize));
            }
            Scroll { axis: WEnum::Value(Axis::VerticalScroll), .. } if seen.was_notch => {
                seen.was_notch = false
            }
            Scroll { axis: WEnum::Value(Axis::VerticalScroll), value, .. } => {
                let scrolled = seen.scrolled + value;
                seen.scrolled = scrolled % NOTCH;
                seen.events.push(Input::Wheel((scrolled / NOTCH) as isize));
            }
            _ => {}
        }
    }
}
