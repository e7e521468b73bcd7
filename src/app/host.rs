//! All that the game asks of the world around it. The real one is `crate::host`; tests script it.

use std::path::PathBuf;
use std::time::Duration;

use super::task::{Done, Task};
use crate::error::FileError;
use crate::format::Save;
use crate::game::{Game, Timestamp};
use crate::gfx::Point;
use crate::input::keys::{Key, Press};
use crate::records::{GameId, Records};
use crate::store::requests::{Report, Write};
use crate::ui::Scene;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Systems may repeat this while the key is held.
    KeyDown(Press),
    /// The key's place.
    KeyUp(Key),
    /// Keys that are let go from now on send nothing.
    FocusLost,
    Pointer(Pointer, Point),
    /// Notches of the wheel, toward the player if positive.
    Wheel(isize),
    /// The deadline came.
    Tick,
    Stored(Report),
    Done(Done),
    Close,
}

/// What the mouse or the touchpad did with its main button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Down,
    Moved,
    Up,
}

/// The window, the clock, the disk and the threads.
pub trait Host {
    /// Time since some fixed moment. It never runs backward.
    fn now(&self) -> Duration;
    /// The calendar's time.
    fn timestamp(&self) -> Timestamp;
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;

    /// The next event, in the order that they happened. Sleeps until there is one, or `deadline`.
    fn next_event(&mut self, deadline: Option<Duration>) -> Event;
    /// Whether [`Host::next_event`] has one ready.
    fn has_event(&self) -> bool;
    /// Puts a frame on screen and keeps it there.
    fn show(&mut self, scene: &Scene) -> Result<(), String>;
    /// Sizes the window for a scale. False if this system can't do that to an open window.
    fn resize(&mut self, scale: Option<u8>) -> bool;

    /// Hands over something to write, without waiting for the disk.
    fn write(&mut self, write: Write);
    /// The F5 slot. Like the next two, it sees everything that was handed over before.
    fn quick_save(&mut self) -> Result<Save, FileError>;
    /// The past games.
    fn records(&mut self) -> Result<Records, FileError>;
    /// One past game.
    fn past_game(&mut self, id: GameId) -> Result<Game, FileError>;

    /// Where the player keeps pictures.
    fn pictures_folder(&self) -> PathBuf;

    /// Starts slow work. A question for the coach cancels the one before it.
    fn start(&mut self, task: Task);
}
