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
        let is_too_fast = self.next_step_at.is_some() && SPEEDS[self.speed] >= TOO_FAST_TO_SLIDE;
        let moving = match &self.animation {
            Some(animation) if !is_too_fast => Some(animation.at(cx.now, cx.motion())),
            _ => None,
        };
        let shown = BoardView { pose: Pose::of(moving), ..BoardView::of(*self.game.board()) };
        let page = cx.scaffold.page(Phrase::Replay).lead([self.figures()]).board(board(shown));
        page.buttons([self.controls()]).view()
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
            Command::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::Move(Direction::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Move(Direction::Down) => self.speed = self.speed.saturating_sub(1),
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
    /// The score, and beside it the move and the time.
    fn figures<'a>(&self) -> Widget<'a> {
        let game = &self.game;
        let score = figure(game.score().to_string()).digit_size(3).left().grow();
        let place = text!(MoveOf, number = game.moves(), moves = game.length());
        let mut beside = vec![words(place).right()];
        if let Some(millis) = self.millis {
            beside.push(words(numbers::duration(millis)).dim().right());
        }
        row([score, column(beside).tight()]).middle()
    }

    /// The timeline, and the buttons under it.
    fn controls<'a>(&self) -> Widget<'a> {
        let toggle = match self.next_step_at {
            Some(_) => button_as(Phrase::Pause, Command::Pause).icon(Icon::Pause),
            None => button_as(Phrase::Watch, Command::Pause).icon(Icon::Play),
        };
        let steps = row([
            icon_button(Icon::Back, Phrase::StepBack, Command::Earlier).grow(),
            toggle.weight(2.0),
            icon_button(Icon::Next, Phrase::StepOn, Command::Later).grow(),
        ]);
        let speed = button_as(text!(SpeedIs, speed = SPEEDS[self.speed]), Command::NextSpeed);
        let share = self.game.moves() as f32 / self.game.length().max(1) as f32;
        let others = buttons([speed, button(Command::PlayOnFromHere)]);
        column([charts::timeline(share), steps, others]).grow()
    }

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
