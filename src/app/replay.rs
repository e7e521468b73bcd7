//! Watching a game again.

use std::time::Duration;

use super::session::Animation;
use crate::game::Game;
use crate::rules::Direction;
use crate::settings::Motion;
use crate::ui::{self, Control, Scene};

/// In moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 60, 240];

pub struct Replay {
    /// A copy, whose cursor is the move in view.
    game: Game,
    speed: usize,
    /// `None` while paused.
    next_step_at: Option<Duration>,
    animation: Option<Animation>,
}

impl Replay {
    /// Starts playing from the first move.
    pub fn new(mut game: Game, now: Duration) -> Replay {
        game.seek(0);
        let mut replay = Replay { game, speed: 2, next_step_at: None, animation: None };
        replay.play_from(now);
        replay
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.animation.as_ref()
    }

    pub fn next_step_at(&self) -> Option<Duration> {
        self.next_step_at
    }

    pub fn draw(&self, scene: &mut Scene, now: Duration, motion: Motion) {
        let moving = self.animation().map(|animation| animation.at(now, motion));
        // At high speed a move would be cut off before its tiles arrive.
        let moving = moving.filter(|_| self.next_step_at.is_none() || SPEEDS[self.speed] < 20);
        let playing = self.next_step_at.is_some();
        ui::replay::draw(scene, &self.game, moving, playing, SPEEDS[self.speed]);
    }

    pub fn tick(&mut self, now: Duration) {
        if let Some(due) = self.next_step_at.filter(|&due| due <= now) {
            self.step(now);
            // Catching up is bounded, so that a stall doesn't skip part of the game.
            self.play_from(due.max(now.saturating_sub(Duration::from_millis(50))));
        }
    }

    /// Returns a game if the player wants to play on from the move in view.
    pub fn control(&mut self, control: Control, now: Duration) -> Option<Game> {
        let (place, length) = (self.game.moves(), self.game.length());
        match control {
            Control::Enter => return Some(branch(&self.game)),
            Control::Space if self.next_step_at.is_some() => self.next_step_at = None,
            Control::Space => {
                self.seek(if place == length { 0 } else { place });
                self.play_from(now);
            }
            Control::Step(Direction::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Control::Step(Direction::Down) => self.speed = self.speed.saturating_sub(1),
            Control::Step(way) => {
                self.next_step_at = None;
                if way == Direction::Right {
                    self.step(now)
                } else {
                    self.seek(place.saturating_sub(1))
                }
            }
            Control::Leap(way) => {
                self.seek(place.saturating_add_signed(way * length.div_ceil(10) as isize))
            }
            Control::Seek(thousandths) => self.seek(length * thousandths / 1000),
            _ => {}
        }
        None
    }

    fn play_from(&mut self, time: Duration) {
        let period = Duration::from_secs(1) / SPEEDS[self.speed];
        self.next_step_at = self.game.next_direction().map(|_| time + period);
    }

    fn step(&mut self, now: Duration) {
        if let Some(direction) = self.game.next_direction() {
            self.animation = Some(Animation::new(self.game.board(), direction, now));
            self.game.redo();
        }
    }

    fn seek(&mut self, moves: usize) {
        self.game.seek(moves);
        self.animation = None;
    }
}

/// A new game that goes on from the move that `game` stands at. Going back is an undo.
pub fn branch(game: &Game) -> Game {
    let mut branch = game.clone();
    branch.notes.marks.undo |= game.moves() < game.length();
    branch.notes.told_of_win = game.board().judge() == crate::rules::Verdict::Won;
    branch.forget_undone();
    branch
}
