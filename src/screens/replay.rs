//! The replay screen: a game at one of its moves, its controls and a timeline.

use super::game;
use super::prelude::*;
use crate::game::{GameEvent, Move};
use crate::ui::motion::Animation;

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
        let frame = self
            .animation
            .as_ref()
            .and_then(|moving| moving.next_frame(cx.now, cx.settings.motion.duration()));
        frame.into_iter().chain(self.next_step_at).min()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let moving =
            self.animation.as_ref().map(|moving| moving.at(cx.now, cx.settings.motion.duration()));
        // At high speed a move would be cut off before its tiles arrive.
        let moving = moving.filter(|_| self.next_step_at.is_none() || SPEEDS[self.speed] < 20);
        let (theme, game) = (scene.theme(), &self.game);
        let toggle = Button::new(
            if self.next_step_at.is_some() { Phrase::Pause } else { Phrase::Watch },
            Control::Space,
        );
        scene.page(Phrase::Replay, &[Button::new(Phrase::PlayOnFromHere, Control::Enter), toggle]);
        board::draw(scene, Rect::new(8, 40, 279, 279), game.board(), moving);
        scene.card(Rect::new(293, 40, 99, 170));
        let facts = [
            (Phrase::Score, game.score().to_string()),
            (Phrase::Moves, format!("{}/{}", game.moves(), game.length())),
            game.millis_at(game.moves())
                .map_or((Phrase::TopTile, numbers::tile_name(game.board().top_rank())), |millis| {
                    (Phrase::Time, numbers::duration(millis))
                }),
            (Phrase::Speed, scene.say(text!(PerSecond, speed = SPEEDS[self.speed]))),
        ];
        for (y, (name, value)) in (46..).step_by(41).zip(facts) {
            scene.small(name, Rect::new(299, y, 87, 14), Align::Left, theme.dim);
            scene.text(value, Rect::new(299, y + 16, 87, 16), Font::BODY, Align::Right, theme.text);
        }
        let steps = [
            (Phrase::Earlier, Direction::Left),
            (Phrase::Later, Direction::Right),
            (Phrase::Faster, Direction::Up),
            (Phrase::Slower, Direction::Down),
        ];
        for (y, (label, way)) in (216..).step_by(26).zip(steps) {
            scene.push_button(
                Rect::new(293, y, 99, 24),
                &Button::new(label, Control::Step(way)),
                false,
            );
        }
        let (track, share) =
            (Rect::new(10, 327, 380, 6), game.moves() as f32 / game.length().max(1) as f32);
        scene.bar(track, share, theme.dim);
        scene.fill(Rect::new(track.x + (share * 380.0) as i32 - 2, 323, 5, 14), theme.accent);
        scene.button(Rect { y: 320, height: 20, ..track }, Control::Timeline);
        scene.small_print(crate::ui::classic::origin(scene, game));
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
            Control::Enter => return game::play_on(&self.game),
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
