//! Input from only what minifb offers, as on macOS: its key callback, and its state when asked.
//!
//! Nothing here calls the system, so tests feed it the events that minifb sends.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::host::{Input, Pointer};
use crate::media::gfx::Point;
use crate::media::input::keys::{Key, Press};

const CTRL: [minifb::Key; 2] = [minifb::Key::LeftCtrl, minifb::Key::RightCtrl];
const COMMAND: [minifb::Key; 2] = [minifb::Key::LeftSuper, minifb::Key::RightSuper];
const ALT: [minifb::Key; 2] = [minifb::Key::LeftAlt, minifb::Key::RightAlt];

/// The window's state at one moment.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub has_focus: bool,
    pub is_down: bool,
    /// How often the button has gone down, where the system counts that.
    pub presses: u32,
    pub at: Point,
    /// How far the wheel has turned, away from the player if positive.
    pub wheel: f32,
}

/// Turns minifb's key callbacks and samples of its state into input.
#[derive(Default)]
pub struct Polled {
    keys: Rc<RefCell<Vec<Input>>>,
    last: Sample,
    /// The letter on the next key that goes down, if the system has told it.
    pub next_letter: Option<char>,
}

/// Queues keys as they come; minifb's lists of pressed keys lose fast ones and their order.
pub struct Listener {
    keys: Rc<RefCell<Vec<Input>>>,
    /// minifb reports every modifier at each change, so each is tracked by itself.
    held: Vec<minifb::Key>,
}

impl minifb::InputCallback for Listener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if CTRL.contains(&key) || COMMAND.contains(&key) || ALT.contains(&key) {
            self.held.retain(|&held| held != key);
            if is_down {
                self.held.push(key);
            }
            return;
        }
        let Some(place) = place_of(key) else { return };
        let mut keys = self.keys.borrow_mut();
        if is_down {
            if !self.holds(ALT) {
                let ctrl = self.holds(COMMAND) || self.holds(CTRL);
                keys.push(Input::KeyDown(Press { place, label: place, ctrl }));
            } else if place == Key::Enter {
                keys.push(Input::FullScreen);
            }
        }
        // macOS sends no release for a key that went down under Cmd.
        if !is_down || self.holds(COMMAND) {
            keys.push(Input::KeyUp(place));
        }
    }
}

impl Listener {
    fn holds(&self, modifier: [minifb::Key; 2]) -> bool {
        modifier.iter().any(|key| self.held.contains(key))
    }
}

fn place_of(key: minifb::Key) -> Option<Key> {
    match key {
        minifb::Key::Escape => Some(Key::Escape),
        minifb::Key::NumPadEnter => Some(Key::Enter),
        minifb::Key::PageUp => Some(Key::PageUp),
        minifb::Key::PageDown => Some(Key::PageDown),
        minifb::Key::Delete => Some(Key::Delete),
        _ => {
            // The other names are ours, but for digits: minifb says `Key1` and `NumPad1`.
            let name = format!("{key:?}").replace("Key", "").replace("NumPad", "Num");
            Key::from_name(&name)
        }
    }
}

impl Polled {
    /// What minifb must call for each key.
    pub fn listener(&self) -> Listener {
        Listener { keys: self.keys.clone(), held: Vec::new() }
    }

    /// What has happened since the last sample.
    pub fn take(&mut self, now: Sample) -> Vec<Input> {
        let mut input = self.keys.take();
        let last = std::mem::replace(&mut self.last, now);
        let next_letter = self.next_letter.take();
        if let Some(letter) = next_letter
            && letter.is_ascii_alphabetic()
            && let Some(Input::KeyDown(press)) = input.first_mut()
        {
            press.label = Key::Sign(letter.to_ascii_uppercase());
        }
        if last.has_focus && !now.has_focus {
            input.push(Input::FocusLost);
        }
        // A quick click can begin and end between two samples.
        let was_missed = last.has_focus && now.has_focus && now.presses != last.presses;
        let pointers: &[Pointer] = match (last.is_down, now.is_down) {
            (false, true) => &[Pointer::Down],
            (true, false) => &[Pointer::Up],
            (false, false) if was_missed => &[Pointer::Down, Pointer::Up],
            _ if now.at != last.at => &[Pointer::Moved],
            _ => &[],
        };
        for &pointer in pointers {
            input.push(Input::Pointer(pointer, now.at));
        }
        if now.wheel.abs() >= 1.0 {
            input.push(Input::Wheel(-now.wheel.signum() as isize));
        }
        input
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
impl Sample {
    /// What minifb knows.
    pub fn of(window: &mut minifb::Window) -> Sample {
        let (x, y) = window.get_unscaled_mouse_pos(minifb::MouseMode::Pass).unwrap_or((-1.0, -1.0));
        Sample {
            has_focus: window.is_active(),
            is_down: window.get_mouse_down(minifb::MouseButton::Left),
            presses: 0,
            at: Point { x: x as i32, y: y as i32 },
            wheel: window.get_scroll_wheel().map_or(0.0, |(_, up)| up),
        }
    }
}

/// Any other Unix system: input is polled 125 times a second, and there is no sound.
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub mod plain {
    use std::time::Duration;

    use super::super::{System, SystemEvent, TITLE, new_window, unix};
    use super::{Polled, Sample};
    use crate::media::gfx::WindowSize;
    use crate::media::language::{Text, text};
    use crate::media::sound::Sound;

    const BETWEEN_POLLS: Duration = Duration::from_millis(8);

    /// Opens the window.
    pub fn open(size: WindowSize) -> Result<(minifb::Window, Box<dyn System>), String> {
        let mut window = new_window(TITLE, size.on(|| None), false)?;
        let polled = Polled::default();
        unix::catch_signals();
        window.set_input_callback(Box::new(polled.listener()));
        Ok((window, Box::new(polled)))
    }

    /// Does nothing, as the next poll is soon enough.
    pub fn wake() {}

    impl System for Polled {
        fn take_events(&mut self, window: &mut minifb::Window) -> Vec<SystemEvent> {
            self.take(Sample::of(window)).into_iter().map(SystemEvent::Input).collect()
        }

        fn sleep(&mut self, longest: Option<Duration>) {
            std::thread::sleep(longest.unwrap_or(Duration::MAX).min(BETWEEN_POLLS));
        }
    }

    pub enum Speaker {}

    impl Speaker {
        pub fn open() -> Result<Speaker, Text> {
            Err(text!(NoSoundSystem))
        }

        pub fn play(&mut self, _: Sound, _: u32) -> Result<(), Text> {
            match *self {}
        }
    }
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;
    use minifb::Key::*;

    use super::{Input, Key, Point, Pointer, Polled, Press, Sample};

    #[test]
    fn left_cmd_makes_a_chord_though_minifb_then_says_that_right_cmd_is_up() {
        let mut polled = Polled::default();
        let z = Key::Sign('Z');
        let mut listener = polled.listener();
        for cmd in [true, false] {
            for (key, is_down) in [
                (LeftCtrl, false),
                (RightCtrl, false),
                (LeftSuper, cmd),
                (RightSuper, false),
                (Z, true),
            ] {
                listener.set_key_state(key, is_down);
            }
        }
        let down = |ctrl| Input::KeyDown(Press { place: z, label: z, ctrl });
        assert_eq!(polled.take(Sample::default()), [down(true), Input::KeyUp(z), down(false)]);
    }

    #[test]
    fn a_click_between_two_samples_and_a_lost_focus_are_seen() {
        let mut polled = Polled::default();
        let focused = Sample { has_focus: true, ..Sample::default() };
        assert_eq!(polled.take(focused), []);
        assert_eq!(
            polled.take(Sample { presses: 1, ..focused }),
            [Pointer::Down, Pointer::Up].map(|pointer| Input::Pointer(pointer, Point::default()))
        );
        assert_eq!(polled.take(Sample { presses: 2, ..Sample::default() }), [Input::FocusLost]);
    }
}
