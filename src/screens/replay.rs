//! The replay screen: a game at one of its moves, its controls and a timeline.

use super::game::branch;
use super::prelude::*;
use crate::game::{GameEvent, Move};
use crate::ui::classic::{self, enter_button, hint, panel};
use crate::ui::motion::{Animation, FRAME_TIME};

/// Draws the whole screen. `speed` is in moves a second.
fn draw(scene: &mut Scene, game: &Game, moving: board::Moving, playing: bool, speed: u32) {
    let theme = scene.theme();
    classic::score(scene, game.score(), moving);
    board::draw(scene, board::AREA, game.board(), moving);

    scene.text(scene.say(Phrase::Replay), panel(5), Font::BODY, Align::Left, theme.accent);
    let facts = [
        (58, game.moves().to_string()),
        (76, format!("/{}", game.length())),
        (104, scene.say(text!(PerSecond, speed))),
    ];
    for (y, fact) in facts {
        scene.text(&fact, panel(y), Font::BODY, Align::Left, theme.text);
    }
    let toggle = if playing { Phrase::HintPause } else { Phrase::HintPlay };
    let hints = [
        ("Spc", toggle, Control::Space),
        ("←", Phrase::HintEarlier, Control::Step(Direction::Left)),
        ("→", Phrase::HintLater, Control::Step(Direction::Right)),
        ("↑", Phrase::HintFaster, Control::Step(Direction::Up)),
        ("↓", Phrase::HintSlower, Control::Step(Direction::Down)),
        ("0-9", Phrase::HintJump, Control::Leap(1)),
    ];
    for (y, (key, does, control)) in (150..).step_by(22).zip(hints) {
        hint(scene, y, key, does, control);
    }
    enter_button(scene, Phrase::PlayOnFromHere);

    let track = Rect::new(6, 366, 388, 6);
    let done = (track.width as usize * game.moves() / game.length().max(1)) as i32;
    scene.fill(track, theme.hollow);
    scene.fill(Rect { width: done, ..track }, theme.dim);
    scene.fill(Rect::new(track.x + done - 2, 361, 5, 16), theme.accent);
    scene.button(Rect { y: 356, height: 26, ..track }, Control::Timeline);
    scene.small_print(&classic::origin(scene, game), Phrase::EscBack, Control::Escape);
}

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
}

impl Screen for Replay {
    fn keymap(&self) -> Keymap {
        Keymap::Timeline
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let length = cx.settings.motion.duration();
        let is_moving =
            self.animation.as_ref().is_some_and(|moving| moving.at(cx.now, length).1 < 1.0);
        is_moving.then_some(cx.now + FRAME_TIME).into_iter().chain(self.next_step_at).min()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let moving =
            self.animation.as_ref().map(|moving| moving.at(cx.now, cx.settings.motion.duration()));
        // At high speed a move would be cut off before its tiles arrive.
        let moving = moving.filter(|_| self.next_step_at.is_none() || SPEEDS[self.speed] < 20);
        let playing = self.next_step_at.is_some();
        draw(scene, &self.game, moving, playing, SPEEDS[self.speed]);
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        let now = cx.now;
        if let Some(due) = self.next_step_at.filter(|&due| due <= now) {
            self.step(now);
            // Catching up is bounded, so that a stall doesn't skip part of the game.
            self.play_from(due.max(now.saturating_sub(Duration::from_millis(50))));
        }
        Vec::new()
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let now = cx.now;
        let (place, length) = (self.game.moves(), self.game.length());
        match control {
            Control::Enter => return vec![Request::TakeUp(branch(&self.game).into())],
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
        Vec::new()
    }
}

impl Replay {
    fn play_from(&mut self, time: Duration) {
        let period = Duration::from_secs(1) / SPEEDS[self.speed];
        self.next_step_at = self.game.next_direction().map(|_| time + period);
    }

    fn step(&mut self, now: Duration) {
        if let Some(direction) = self.game.next_direction() {
            self.animation =
                Some(Animation { moved: Move::new(self.game.board(), direction), began: now });
            self.game.redo();
        }
    }

    fn seek(&mut self, moves: usize) {
        self.game.seek(moves);
        self.animation = None;
    }
}
