//! From keys and the pointer to controls.

use std::time::Duration;

use super::App;
use super::host::{Host, Pointer};
use super::screen::Screen;
use crate::gfx::Point;
use crate::input::keys::{Action, Key, Press};
use crate::rules::Direction;
use crate::ui::{Control, board};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_PERIOD: Duration = Duration::from_millis(100);
/// How far a drag goes before it is a move, in pixels of the frame.
const DRAG: i32 = 16;

/// The held keys. Systems repeat them each in their own way or not at all, so their repeats are
/// dropped and ours are timed here.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    repeating: Option<(Press, Duration)>,
}

impl Keyboard {
    /// False if the key was down already.
    pub fn press(&mut self, press: Press, now: Duration) -> bool {
        let is_new = !self.held.contains(&press.place);
        if is_new {
            self.held.push(press.place);
            self.repeating = Some((press, now + REPEAT_DELAY));
        }
        is_new
    }

    pub fn release(&mut self, place: Key) {
        self.held.retain(|&held| held != place);
        self.repeating.take_if(|(press, _)| press.place == place);
    }

    pub fn repeat_at(&self) -> Option<Duration> {
        self.repeating.map(|(_, at)| at)
    }

    /// The key whose repeat is due. After a stall there is one repeat, not a burst.
    pub fn repeat(&mut self, now: Duration) -> Option<Press> {
        let (press, at) = self.repeating.as_mut().filter(|(_, at)| *at <= now)?;
        *at = (*at + REPEAT_PERIOD).max(now + REPEAT_PERIOD / 2);
        Some(*press)
    }

    /// The held key has done its work, as one that opened a screen has.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }
}

/// What the button is doing while it is down.
#[derive(Clone, Copy, Default)]
pub enum Mouse {
    #[default]
    Idle,
    DraggingTiles(Point),
    Scrubbing(Point),
}

impl App {
    pub(super) fn press(&mut self, host: &mut dyn Host, press: Press, is_repeat: bool) {
        if self.stop_autoplay(host) || self.type_into_page(host, press) {
            return;
        }
        let control = self.control_for(press);
        let repeats = matches!(
            control,
            Some(
                Control::Act(Action::Move(_) | Action::Undo | Action::Redo)
                    | Control::Step(_)
                    | Control::Leap(_)
            )
        );
        if !repeats {
            self.keyboard.stop_repeating();
        }
        if let Some(control) = control.filter(|_| repeats || !is_repeat) {
            self.control(host, control);
        }
    }

    fn control_for(&self, press: Press) -> Option<Control> {
        let action = self.preferences.settings.bindings.action(press);
        let in_game = self.screens.is_empty();
        Some(match (press.place, action) {
            (Key::Escape, _) => Control::Escape,
            (Key::Enter, _) => Control::Enter,
            (Key::Function(1), _) => Control::Help,
            (_, Some(action)) if in_game => Control::Act(action),
            (Key::Space, _) => Control::Space,
            _ if in_game => return None,
            (Key::Arrow(direction), _) | (_, Some(Action::Move(direction))) => {
                Control::Step(direction)
            }
            (Key::PageUp, _) => Control::Leap(-1),
            (Key::PageDown, _) => Control::Leap(1),
            (Key::Home, _) => Control::Seek(0),
            (Key::End, _) => Control::Seek(1000),
            (_, Some(Action::Theme)) => Control::Act(Action::Theme),
            _ => Control::Seek(100 * press.digit()?.to_digit(10)? as usize),
        })
    }

    pub(super) fn point(&mut self, host: &mut dyn Host, pointer: Pointer, point: Point) {
        // Made afresh, since the screen may have changed since it was last drawn.
        let scene = self.scene(host.now());
        match (pointer, self.mouse, scene.control_at(point)) {
            (Pointer::Down, ..) if self.stop_autoplay(host) => {}
            (Pointer::Down, _, Some(control)) => {
                let is_timeline = matches!(control, Control::Seek(_));
                self.mouse = if is_timeline { Mouse::Scrubbing(point) } else { Mouse::Idle };
                self.control(host, control);
            }
            (Pointer::Down, _, None) if self.screens.is_empty() && board::AREA.contains(point) => {
                self.mouse = Mouse::DraggingTiles(point);
            }
            (Pointer::Down, ..) => self.mouse = Mouse::Idle,
            (_, Mouse::DraggingTiles(from), _) => {
                if let Some(direction) = drag(from, point) {
                    self.mouse = Mouse::Idle;
                    self.control(host, Control::Act(Action::Move(direction)));
                }
            }
            (_, Mouse::Scrubbing(from), _) => {
                if let Some(seek @ Control::Seek(_)) =
                    scene.control_at(Point { x: point.x, ..from })
                {
                    self.control(host, seek);
                }
            }
            (Pointer::Moved, _, Some(Control::Row(row) | Control::Turn(row, _))) => {
                if let Some(Screen::Menu(menu)) = self.screens.last_mut() {
                    menu.hover(row);
                }
            }
            _ => {}
        }
        if pointer == Pointer::Up {
            self.mouse = Mouse::Idle;
        }
    }

    pub(super) fn scroll(&mut self, host: &mut dyn Host, notches: isize) {
        let way = match (self.screens.last(), notches > 0) {
            (None, _) => return,
            (Some(Screen::Menu(_)), true) => Direction::Down,
            (Some(Screen::Menu(_)), false) => Direction::Up,
            (Some(_), true) => Direction::Right,
            (Some(_), false) => Direction::Left,
        };
        (0..notches.unsigned_abs()).for_each(|_| self.control(host, Control::Step(way)));
    }
}

fn drag(from: Point, to: Point) -> Option<Direction> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    match (across.abs() > down.abs(), across > 0, down > 0) {
        _ if across.abs().max(down.abs()) < DRAG => None,
        (true, true, _) => Some(Direction::Right),
        (true, false, _) => Some(Direction::Left),
        (false, _, true) => Some(Direction::Down),
        (false, _, false) => Some(Direction::Up),
    }
}
