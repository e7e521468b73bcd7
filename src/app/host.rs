//! All that the game asks of the world around it. Each platform provides it, and tests script it.

use std::time::Duration;

use crate::app::device::Device;
use crate::app::page_input::PageInput;
use crate::app::tasks::{Done, Task, Ticket};
use crate::data::store::requests::{Query, Report, Write};
use crate::media::gfx::Point;
use crate::media::input::keys::{Key, Press};
use crate::media::language::Text;
use crate::media::sound::Sound;
use crate::model::game::Timestamp;
use crate::model::stopwatch::Now;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(Input),
    /// The time has come that the game asked to be woken at.
    Tick,
    /// The window has another size.
    Resized,
    /// What the game runs on has changed, as when a mouse is plugged in.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Device(Device),
    Stored(Report),
    /// Why sounds have stopped coming out, or `None` when they do again.
    Silence(Option<Text>),
    Done(Ticket, Done),
}

/// Something that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key has gone down. Systems may repeat this while it is held.
    KeyDown(Press),
    /// The key in this place has come up.
    KeyUp(Key),
    /// Which letters the keys have, from a system that tells before they are pressed.
    #[cfg_attr(not(any(target_os = "linux", test)), allow(dead_code))]
    KeyLabels(Vec<Press>),
    /// The window has lost the keyboard, so keys that are let go from now on send nothing.
    FocusLost,
    /// The mouse, at a point in the window's pixels.
    Pointer(Pointer, Point),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    FromPage(PageInput),
    /// Notches of the wheel, toward the player if positive.
    Wheel(isize),
    /// Alt+Enter, which no binding can take.
    FullScreen,
    /// A request to close the window, which unsaved games may hold up.
    Close,
    /// The window or the process is ending, whatever the player says.
    Stop,
}

/// What the mouse or the touchpad did with its main button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Down,
    Moved,
    Up,
}

/// The window, the clock, the disk and the threads. Every call returns at once.
pub trait Host {
    /// Time since some fixed moment. It never runs backward.
    fn now(&self) -> Duration;
    /// The calendar's time.
    fn timestamp(&self) -> Timestamp;
    /// Both clocks at once.
    fn clocks(&self) -> Now {
        Now { steady: self.now(), calendar: self.timestamp() }
    }
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;

    /// Sizes the window for a scale. False if this system can't do that to an open window.
    fn resize(&mut self, scale: Option<u32>) -> bool;

    /// Goes to full screen or back. False if this system can't.
    fn toggle_full_screen(&mut self) -> bool;

    /// Plays a sound, at a volume from 1 to 10.
    fn sound(&mut self, sound: Sound, volume: u32);
    /// Puts text on the clipboard. [`Done::Copied`] follows.
    fn copy(&mut self, text: String);
    /// Reads the clipboard. [`Done::Pasted`] follows.
    fn paste(&mut self, ticket: Ticket);

    /// Hands over something to write.
    fn write(&mut self, write: Write);
    /// Asks the data folder. The answer takes in everything that was handed over before.
    fn ask(&mut self, ticket: Ticket, query: Query);
    /// Starts slow work.
    fn start(&mut self, ticket: Ticket, task: Task);
    /// Stops the work with this ticket. An answer that is on its way may still arrive.
    fn cancel(&mut self, ticket: Ticket);
}
