//! Input from only what minifb offers, as on macOS: its key callback, and its state when asked.
//!
//! Nothing here calls the system, so tests feed it the events that minifb sends.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::host::{Input, Pointer};
use crate::media::gfx::Point;
use crate::media::input::keys::{Key, Press};

/// The window's state at one moment.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub has_focus: bool,
    pub is_down: bool,
    /// How often the button has gone down, where the system counts that.
    pub presses: u32,
    pub at: Point,
    /// Away from the player if positive.
    pub wheel: f32,
}

#[derive(Default)]
pub struct Polled {
    keys: Rc<RefCell<Vec<Input>>>,
    last: Sample,
    /// What is on the next key that goes down, where the system has told.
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
        use minifb::Key::*;
        let place = match key {
            LeftCtrl | RightCtrl | LeftSuper | RightSuper | LeftAlt | RightAlt => {
                self.held.retain(|&held| held != key);
                return self.held.extend(is_down.then_some(key));
            }
            Escape => Some(Key::Escape),
            NumPadEnter => Some(Key::Enter),
            PageUp => Some(Key::PageUp),
            PageDown => Some(Key::PageDown),
            Delete => Some(Key::Delete),
            _ => Key::from_name(&format!("{key:?}").replace("Key", "").replace("NumPad", "Num")),
        };
        let (Some(place), mut keys) = (place, self.keys.borrow_mut()) else { return };
        let holds = |pair: [minifb::Key; 2]| pair.iter().any(|key| self.held.contains(key));
        let (command, alt) = (holds([LeftSuper, RightSuper]), holds([LeftAlt, RightAlt]));
        if is_down && alt {
            keys.extend((place == Key::Enter).then_some(Input::FullScreen));
        } else if is_down {
            keys.push(Input::KeyDown(Press {
                place,
                label: place,
                ctrl: command || holds([LeftCtrl, RightCtrl]),
            }));
        }
        // macOS sends no release for a key that went down under Cmd.
        keys.extend((!is_down || command).then_some(Input::KeyUp(place)));
    }
}

impl Polled {
    /// What minifb must call for each key.
    pub fn listener(&self) -> Listener {
        Listener { keys: self.keys.clone(), held: Vec::new() }
    }

    /// What has happened since the last sample.
    pub fn take(&mut self, now: Sample) -> Vec<Input> {
        let (mut input, last) = (self.keys.take(), std::mem::replace(&mut self.last, now));
        if let Some(letter) = self.next_letter.take().filter(char::is_ascii_alphabetic)
            && let Some(Input::KeyDown(press)) = input.first_mut()
        {
            press.label = Key::Sign(letter.to_ascii_uppercase());
        }
        input.extend((last.has_focus && !now.has_focus).then_some(Input::FocusLost));
        let was_missed = last.has_focus && now.has_focus && now.presses != last.presses;
        let pointers: &[Pointer] = match (last.is_down, now.is_down) {
            (false, true) => &[Pointer::Down],
            (true, false) => &[Pointer::Up],
            (false, false) if was_missed => &[Pointer::Down, Pointer::Up],
            _ if now.at != last.at => &[Pointer::Moved],
            _ => &[],
        };
        input.extend(pointers.iter().map(|&pointer| Input::Pointer(pointer, now.at)));
        input.extend((now.wheel.abs() >= 1.0).then(|| Input::Wheel(-now.wheel.signum() as isize)));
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
    use crate::media::language::{Text, text};

    pub fn open(
        size: crate::media::gfx::WindowSize,
    ) -> Result<(minifb::Window, Box<dyn System>), String> {
        let (mut window, polled) = (new_window(TITLE, size.on(|| None), false)?, Polled::default());
        unix::catch_signals();
        window.set_input_callback(Box::new(polled.listener()));
        Ok((window, Box::new(polled)))
    }

    /// The next poll is soon enough.
    pub fn wake() {}

    impl System for Polled {
        fn take_events(&mut self, window: &mut minifb::Window) -> Vec<SystemEvent> {
            self.take(Sample::of(window)).into_iter().map(SystemEvent::Input).collect()
        }

        fn sleep(&mut self, longest: Option<Duration>) {
            std::thread::sleep(longest.unwrap_or(Duration::MAX).min(Duration::from_millis(8)));
        }
    }

    pub enum Speaker {}

    impl Speaker {
        pub fn open() -> Result<Speaker, Text> {
            Err(text!(NoSoundSystem))
        }

        pub fn play(&mut self, _: crate::media::sound::Sound, _: u32) -> Result<(), Text> {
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
        let (mut polled, z) = (Polled::default(), Key::Sign('Z'));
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
        let (mut polled, focused) =
            (Polled::default(), Sample { has_focus: true, ..Sample::default() });
        assert_eq!(polled.take(focused), []);
        assert_eq!(
            polled.take(Sample { presses: 1, ..focused }),
            [Pointer::Down, Pointer::Up].map(|it| Input::Pointer(it, Point::default()))
        );
        assert_eq!(polled.take(Sample { presses: 2, ..Sample::default() }), [Input::FocusLost]);
    }
}
