//! Wayland. On minifb's connection we take a keyboard and a pointer of our own, which tell us key
//! codes and every click.

mod layout;

use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum, delegate_noop};

use super::keyboard::Keyboard;
use super::{CLASS, sleep_on};
use crate::app::host::{Input, Pointer};
use crate::gfx::{Point, Viewport};
use crate::host::system::{News, System, TITLE, new_window};
use layout::Layout;

const LEFT_BUTTON: u32 = 0x110;
/// How far one notch of a wheel scrolls; a touchpad gets there by degrees.
const NOTCH: f64 = 15.0;

struct Wayland {
    queue: EventQueue<Seat>,
    connection: Connection,
    seen: Seat,
}

/// What the compositor has said so far.
#[derive(Default)]
struct Seat {
    events: Vec<Input>,
    layout: Option<Layout>,
    group: u32,
    modifiers: u32,
    keyboard: Keyboard,
    at: Point,
    scrolled: f64,
    screen: Option<Viewport>,
    density: usize,
}

pub fn open(scale: Option<u32>) -> Result<(minifb::Window, Box<dyn System>), String> {
    // minifb would panic without it.
    xkbcommon_dl::xkbcommon_option()
        .ok_or("libxkbcommon.so.0 is missing: install it with the system's package manager")?;
    let screen =
        screen().map_err(|cause| format!("the Wayland display can't be reached: {cause}"))?;
    // minifb makes the first name the application's id.
    let mut window = new_window(&CLASS.to_string_lossy(), Viewport::for_scale(scale, || screen))
        .map_err(
            |_| "the Wayland display gives no window (it must have a keyboard and a pointer)",
        )?;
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
    Ok((window, Box::new(Wayland { queue, connection, seen: Seat::default() })))
}

/// The first output, in the units that windows are sized in.
fn screen() -> Result<Option<Viewport>, Box<dyn std::error::Error>> {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let _output: Result<WlOutput, _> = globals.bind(&queue.handle(), 2..=2, ());
    let mut seen = Seat::default();
    queue.roundtrip(&mut seen)?;
    let density = seen.density.max(1);
    Ok(seen
        .screen
        .map(|full| Viewport { width: full.width / density, height: full.height / density }))
}

impl System for Wayland {
    fn take_input(&mut self, _: &mut minifb::Window) -> Vec<News> {
        // minifb meets any error on this connection too, and closes the window.
        _ = self.queue.dispatch_pending(&mut self.seen);
        self.seen.events.drain(..).map(News::Input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        _ = self.connection.flush();
        sleep_on(self.connection.as_fd().as_raw_fd(), longest);
    }

    /// minifb drops a frame when the compositor still holds all its buffers, so we keep in step.
    fn presented(&mut self) {
        _ = self.queue.roundtrip(&mut self.seen);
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
        _: &WlOutput,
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
            wl_output::Event::Scale { factor } => seen.density = count(factor),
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
                seen.layout = Layout::read(fd.into(), size)
            }
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, group, .. } => {
                (seen.modifiers, seen.group) = (mods_depressed | mods_latched, group);
            }
            wl_keyboard::Event::Key { key, state: WEnum::Value(KeyState::Released), .. } => {
                seen.events.extend(seen.keyboard.up(key));
            }
            wl_keyboard::Event::Key { key, .. } => {
                let symbol =
                    seen.layout.as_ref().map_or(0, |layout| layout.symbol(key, seen.group));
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
        use wl_pointer::Event::{Axis as Scroll, Button, Enter, Motion};
        match event {
            Enter { surface_x, surface_y, .. } | Motion { surface_x, surface_y, .. } => {
                seen.at = Point { x: surface_x as i32, y: surface_y as i32 };
                seen.events.push(Input::Pointer(Pointer::Moved, seen.at));
            }
            Button { button: LEFT_BUTTON, state, .. } => {
                let is_down = state == WEnum::Value(ButtonState::Pressed);
                seen.events.push(Input::Pointer(
                    if is_down { Pointer::Down } else { Pointer::Up },
                    seen.at,
                ));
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
