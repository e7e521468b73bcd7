//! Wayland. On minifb's connection we take a keyboard and a pointer of our own, which tell us key
//! codes and every click.

mod clipboard;
mod keymap;
mod overlay;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Read};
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

use super::keyboard::{self, Keyboard};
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
const HIGHEST_DENSITY: usize = 4;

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
    /// Which of the keymap's layouts is on.
    group: u32,
    modifiers: u32,
    keyboard: Keyboard,
    /// Where the pointer is.
    at: Point,
    /// What a touchpad has scrolled short of a whole notch.
    scrolled: f64,
    /// The size of an output, which is Wayland's word for a monitor, in its own pixels.
    output_size: Option<Viewport>,
    /// How many of each output's pixels go to one unit of the window.
    densities: BTreeMap<u32, usize>,
    /// Whether the scroll that comes next was a wheel's, and is counted already.
    was_notch: bool,
    /// The number of the last key or click.
    serial: u32,
    /// What the clipboard holds.
    offer: Option<WlDataOffer>,
}

/// Opens the window.
pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
    // minifb would panic without it.
    xkbcommon_dl::xkbcommon_option()
        .ok_or("libxkbcommon.so.0 is missing: install it with the system's package manager")?;
    // A socket that was handed to us serves one connection only, and that must be the window's.
    let monitor = if std::env::var_os("WAYLAND_SOCKET").is_some() {
        None
    } else {
        monitor().map_err(|cause| format!("the Wayland display can't be reached: {cause}"))?
    };
    // minifb makes the first name the application's id.
    let mut window = new_window(&CLASS.to_string_lossy(), size.on(|| monitor), false).map_err(
        |_| "the Wayland display gives no window (it must have a keyboard and a pointer)",
    )?;
    window.set_title(TITLE);
    let wayland = Wayland::join(&window).map_err(|error| error.to_string())?;
    Ok((window, Box::new(wayland)))
}

/// The first output, in the units that windows are sized in.
fn monitor() -> Result<Option<Monitor>, Box<dyn Error>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let _output: Result<WlOutput, _> = globals.bind(&queue.handle(), 2..=2, ());
    let mut seen = Seat::default();
    queue.roundtrip(&mut seen)?;
    let Some(pixels) = seen.output_size else { return Ok(None) };
    let density = seen.density();
    let size = Viewport { width: pixels.width / density, height: pixels.height / density };
    Ok(Some(Monitor { size, dpi: None }))
}

impl Wayland {
    /// Asks, on the window's own connection, for its input, the clipboard and the outputs.
    fn join(window: &minifb::Window) -> Result<Wayland, Box<dyn Error>> {
        let handle = window.display_handle().map(|handle| handle.as_raw());
        let Ok(RawDisplayHandle::Wayland(handle)) = handle else {
            return Err("minifb did not open a Wayland window".into());
        };
        // SAFETY: the display is minifb's, and `Window` drops this before it drops minifb's window.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection)?;
        let seat: WlSeat = globals.bind(&queue.handle(), 5..=5, ())?;
        seat.get_keyboard(&queue.handle(), ());
        seat.get_pointer(&queue.handle(), ());

        let mut clipboard = None;
        if let Ok(manager) = globals.bind::<WlDataDeviceManager, _, _>(&queue.handle(), 1..=3, ()) {
            let device = manager.get_data_device(&seat, &queue.handle(), ());
            clipboard = Some(Clipboard { manager, device });
        }
        for global in globals.contents().clone_list() {
            // An output tells its density from version 2 on.
            if global.interface == "wl_output" && global.version >= 2 {
                let _: WlOutput = globals.registry().bind(global.name, 2, &queue.handle(), ());
            }
        }
        let surface = surface_of(window, &connection);
        let seen = Seat::default();
        Ok(Wayland {
            queue,
            connection,
            seen,
            globals,
            surface,
            clipboard,
            overlay: None,
            density: 1,
        })
    }
}

fn surface_of(window: &minifb::Window, connection: &Connection) -> Option<WlSurface> {
    let RawWindowHandle::Wayland(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the pointer is minifb's surface, which lives as long as its window.
    let id = unsafe { ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()) };
    WlSurface::from_id(connection, id.ok()?).ok()
}

impl Seat {
    /// The density of the densest output, as the compositor scales down well for the others.
    fn density(&self) -> usize {
        let densest = self.densities.values().copied().max().unwrap_or(1);
        densest.clamp(1, HIGHEST_DENSITY)
    }
}

impl System for Wayland {
    fn take_events(&mut self, _: &mut minifb::Window) -> Vec<SystemEvent> {
        let received = self.queue.dispatch_pending(&mut self.seen);
        let sent = self.connection.flush();
        if received.is_err() || sent.is_err() {
            self.seen.events.push(Input::Stop);
        }
        let mut events: Vec<_> = self.seen.events.drain(..).map(SystemEvent::Input).collect();
        if self.density != self.seen.density() {
            self.density = self.seen.density();
            events.push(SystemEvent::Exposed);
        }
        events
    }

    fn presented(&mut self, frame: &Canvas, projection: Projection) {
        let queue = self.queue.handle();
        if self.density > 1
            && self.overlay.is_none()
            && let Some(surface) = &self.surface
        {
            self.overlay = Overlay::over(surface, &self.globals, &queue);
        }
        if let Some(overlay) = &self.overlay {
            // If this fails the frame is still there, only blurred.
            _ = overlay.show(frame, projection, self.density, &queue);
        }
        // minifb drops a frame when the compositor still holds all its buffers, so we keep in step.
        _ = self.queue.roundtrip(&mut self.seen);
    }

    fn reopen(&self, size: WindowSize) -> Option<(minifb::Window, Box<dyn System>)> {
        open(size).ok()
    }

    fn copy(&mut self, text: &str) -> bool {
        let Some(clipboard) = &self.clipboard else { return false };
        clipboard.copy(text, self.seen.serial, &self.queue.handle());
        true
    }

    fn paste(&mut self) -> Option<Box<dyn Read + Send>> {
        let source = self.seen.offer.as_ref().and_then(clipboard::paste);
        // With no text on offer the clipboard is empty. The clipboard library would only ask X11.
        Some(source.unwrap_or(Box::new(io::empty())))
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
                seen.output_size = Some(Viewport { width: count(width), height: count(height) });
            }
            wl_output::Event::Scale { factor } => {
                seen.densities.insert(output.id().protocol_id(), count(factor));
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
                if let Some(keymap) = &seen.keymap {
                    seen.events.push(keyboard::labels(|code| keymap.symbol(code, seen.group)));
                }
            }
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, group, .. } => {
                seen.modifiers = mods_depressed | mods_latched;
                seen.group = group;
            }
            wl_keyboard::Event::Key { key, state: WEnum::Value(KeyState::Released), .. } => {
                if let Some(input) = seen.keyboard.up(key) {
                    seen.events.push(input);
                }
            }
            wl_keyboard::Event::Key { key, serial, .. } => {
                seen.serial = serial;
                let symbol =
                    seen.keymap.as_ref().map_or(0, |keymap| keymap.symbol(key, seen.group));
                if let Some(input) = seen.keyboard.down(key, symbol, seen.modifiers) {
                    seen.events.push(input);
                }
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
                let pointer = if is_down { Pointer::Down } else { Pointer::Up };
                seen.events.push(Input::Pointer(pointer, seen.at));
            }
            AxisDiscrete { axis: WEnum::Value(Axis::VerticalScroll), discrete } => {
                seen.was_notch = true;
                seen.events.push(Input::Wheel(discrete as isize));
            }
            Scroll { axis: WEnum::Value(Axis::VerticalScroll), .. } if seen.was_notch => {
                seen.was_notch = false;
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
