//! The replay screen: a game at one of its moves, its controls and a timeline.

use super::game;
use super::prelude::*;
use crate::model::game::{GameEvent, Move};
use crate::ui::motion::{Animation, Pose};

/// The speeds, in moves a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 60, 240];
/// From this speed on, a move would be cut off before its tiles arrive, so they don't slide.
const TOO_FAST_TO_SLIDE: u32 = 20;
/// Catching up is bounded, so that a stall doesn't skip part of the game.
const MOST_CATCHING_UP: Duration = Duration::from_millis(50);

/// The screen that plays a game back.
pub struct Replay {
    /// A copy, whose cursor is the move in view.
    game: Game,
    /// The game's clock at that move, where it is known. Finding it adds up every earlier move.
    millis: Option<u64>,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// `None` while paused.
    next_step_at: Option<Duration>,
    animation: Option<Animation>,
}

impl Replay {
    /// Starts playing from the first move.
    pub fn new(mut game: Game, now: Duration) -> Replay {
        game.seek(0);
        let mut replay = Replay {
            millis: game.millis_at(0),
            game,
            speed: 2,
            next_step_at: None,
            animation: None,
        };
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
        [frame, self.next_step_at].into_iter().flatten().min()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let game = &self.game;
        let is_playing = self.next_step_at.is_some();
        let is_too_fast = is_playing && SPEEDS[self.speed] >= TOO_FAST_TO_SLIDE;
        let moving = match &self.animation {
            Some(animation) if !is_too_fast => Some(animation.at(cx.now, cx.motion())),
            _ => None,
        };
        let pose = Pose::of(moving);
        let time_or_tile = match self.millis {
            Some(millis) => (Phrase::Time, numbers::duration(millis).into()),
            None => (Phrase::TopTile, numbers::tile_name(game.board().top_rank()).into()),
        };
        let facts: [(_, Text); 4] = [
            (Phrase::Score, game.score().into()),
            (Phrase::Moves, format!("{}/{}", game.moves(), game.length()).into()),
            time_or_tile,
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
        let buttons = [button(Command::PlayOnFromHere), toggle];
        cx.scaffold.of(Phrase::Replay, body, buttons, numbers::origin(game))
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        let now = cx.now;
        if let Some(due) = self.next_step_at
            && due <= now
        {
            self.step(now);
            self.play_from(due.max(now.saturating_sub(MOST_CATCHING_UP)));
        }
        Vec::new()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let now = cx.now;
        let place = self.game.moves();
        let length = self.game.length();
        match command {
            Command::PlayOnFromHere => return game::play_on(&self.game),
            Command::Pause if self.next_step_at.is_some() => self.next_step_at = None,
            Command::Pause => {
                self.seek(if place == length { 0 } else { place });
                self.play_from(now);
            }
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Earlier => {
                self.next_step_at = None;
                self.seek(place.saturating_sub(1));
            }
            Command::Later => {
                self.next_step_at = None;
                self.step(now);
            }
            Command::Leap(way) => {
                let tenth = length.div_ceil(10) as isize;
                self.seek(place.saturating_add_signed(way * tenth));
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
            self.millis = self.game.millis_at(self.game.moves());
        }
    }

    fn seek(&mut self, moves: usize) {
        self.game.seek(moves);
        self.millis = self.game.millis_at(self.game.moves());
        self.animation = None;
    }
}
