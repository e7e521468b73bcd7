//! The replay screen: a game at one of its moves, its controls and a timeline.

use super::game;
use super::prelude::*;
use crate::model::game::{GameEvent, Move};
use crate::ui::motion::{Animation, Pose};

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
    fn steering(&self) -> Steering {
        Steering::Timeline
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let frame =
            self.animation.as_ref().and_then(|moving| moving.next_frame(cx.now, cx.motion()));
        frame.into_iter().chain(self.next_step_at).min()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (game, is_playing) = (&self.game, self.next_step_at.is_some());
        let moving = self.animation.as_ref().map(|it| it.at(cx.now, cx.motion()));
        // At high speed a move would be cut off before its tiles arrive.
        let pose = Pose::of(moving.filter(|_| !is_playing || SPEEDS[self.speed] < 20));
        let top = (Phrase::TopTile, numbers::tile_name(game.board().top_rank()).into());
        let facts: [(_, Text); 4] = [
            (Phrase::Score, game.score().into()),
            (Phrase::Moves, format!("{}/{}", game.moves(), game.length()).into()),
            game.millis_at(game.moves())
                .map_or(top, |it| (Phrase::Time, numbers::duration(it).into())),
            (Phrase::Speed, text!(PerSecond, speed = SPEEDS[self.speed])),
        ];
        let facts = facts
            .map(|(name, value)| column([words(name).dim(), words(value).body().right()]).tight());
        let steps = [Command::Earlier, Command::Later, Command::Faster, Command::Slower];
        let shown = board(BoardView { pose, ..BoardView::of(*game.board()) });
        let shown = cx.scaffold.with_tools(shown, card(facts).tight().spread(), steps.map(button));
        let body = column([
            shown.grow(),
            charts::timeline(game.moves() as f32 / game.length().max(1) as f32),
        ]);
        let toggle =
            button_as(if is_playing { Phrase::Pause } else { Phrase::Watch }, Command::Pause);
        let buttons = [button_as(Phrase::PlayOnFromHere, Command::PlayOn), toggle];
        cx.scaffold.of(Phrase::Replay, body, buttons, numbers::origin(game))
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

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let now = cx.now;
        let (place, length) = (self.game.moves(), self.game.length());
        match command {
            Command::PlayOn => return game::play_on(&self.game),
            Command::Pause if self.next_step_at.is_some() => self.next_step_at = None,
            Command::Pause => {
                self.seek(if place == length { 0 } else { place });
                self.play_from(now);
            }
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Earlier | Command::Later => {
                self.next_step_at = None;
                if command == Command::Later {
                    self.step(now)
                } else {
                    self.seek(place.saturating_sub(1))
                }
            }
            Command::Leap(way) => {
                self.seek(place.saturating_add_signed(way * length.div_ceil(10) as isize))
            }
            Command::Seek(thousandths) => self.seek(length * thousandths / 1000),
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
