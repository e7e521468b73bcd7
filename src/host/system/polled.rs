//! macOS and any other system, with only what minifb offers: input is polled, 120 times a second.
//!
//! `set_icon` is never called, as it panics on macOS.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use minifb::{MouseButton, MouseMode};

use super::{News, System, TITLE};
use crate::app::host::{Input, Pointer};
use crate::gfx::{Point, Viewport};
use crate::input::keys::{Key, Press};

const POLL: Duration = Duration::from_millis(8);

#[derive(Default)]
struct Polled {
    keys: Rc<RefCell<Vec<Input>>>,
    was_active: bool,
    was_down: bool,
    was_at: Point,
}

/// Queues keys as they come; minifb's lists of pressed keys lose fast ones and their order.
struct Listener {
    keys: Rc<RefCell<Vec<Input>>>,
    ctrl: bool,
}

pub fn open(scale: Option<u32>) -> Result<(minifb::Window, Box<dyn System>), String> {
    let window = super::new_window(TITLE, Viewport::for_scale(scale, || None));
    let mut window = window.map_err(|cause| format!("can't open a window: {cause}"))?;
    #[cfg(unix)]
    super::catch_signals();
    let polled = Polled::default();
    window.set_input_callback(Box::new(Listener { keys: polled.keys.clone(), ctrl: false }));
    Ok((window, Box::new(polled)))
}

/// The next poll is soon enough.
pub fn wake() {}

impl minifb::InputCallback for Listener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        use minifb::Key::*;
        let place = match key {
            LeftCtrl | RightCtrl | LeftSuper | RightSuper => return self.ctrl = is_down,
            Escape => Some(Key::Escape),
            NumPadEnter => Some(Key::Enter),
            PageUp => Some(Key::PageUp),
            PageDown => Some(Key::PageDown),
            _ => Key::from_name(&format!("{key:?}").replace("Key", "").replace("NumPad", "Num")),
        };
        self.keys.borrow_mut().extend(place.map(|place| match is_down {
            true => Input::KeyDown(Press { place, label: place, ctrl: self.ctrl }),
            false => Input::KeyUp(place),
        }));
    }
}

impl System for Polled {
    fn take_input(&mut self, window: &mut minifb::Window) -> Vec<News> {
        let mut events = self.keys.take();
        let (is_active, is_down) = (window.is_active(), window.get_mouse_down(MouseButton::Left));
        let at = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let at = at.map_or(self.was_at, |(x, y)| Point { x: x as i32, y: y as i32 });
        events.extend((self.was_active && !is_active).then_some(Input::FocusLost));
        events.extend(match (self.was_down, is_down) {
            (false, true) => Some(Input::Pointer(Pointer::Down, at)),
            (true, false) => Some(Input::Pointer(Pointer::Up, at)),
            _ => (at != self.was_at).then_some(Input::Pointer(Pointer::Moved, at)),
        });
        let wheel = window.get_scroll_wheel().filter(|(_, up)| up.abs() >= 1.0);
        events.extend(wheel.map(|(_, up)| Input::Wheel(-up.signum() as isize)));
        (self.was_active, self.was_down, self.was_at) = (is_active, is_down, at);
        events.into_iter().map(News::Input).collect()
    }

    fn sleep(&mut self, longest: Option<Duration>) {
        std::thread::sleep(longest.map_or(POLL, |longest| longest.min(POLL)));
    }
}
