//! Motion and milestones. The game is long changed when these begin: they are only ways of drawing
//! it, given how much time has gone, so they can't delay or swallow a move.

use std::time::Duration;

use super::board::{Grid, Moving};
use super::{Scene, Text, numbers, text};
use crate::media::gfx::{Point, Rect};
use crate::media::sound::FIRST_MILESTONE;
use crate::model::game::{GameEvent, Move};
use crate::model::rules::{Cell, Dice, Direction, Rank};

/// The time from one frame of motion to the next: under a sixtieth of a second, as waking is late.
pub const FRAME_TIME: Duration = Duration::from_micros(15_500);
/// How many times a move's own time a burst of particles lasts, and confetti.
const BURST: u32 = 3;
const CONFETTI: u32 = 24;
/// A milestone is marked until the first move this long after it.
const MILESTONE: Duration = Duration::from_millis(1500);

/// How far something has come that takes `length`. It runs a frame ahead, so that the first frame
/// shows movement.
pub fn progress(began: Duration, now: Duration, length: Duration) -> f32 {
    (now.saturating_sub(began) + FRAME_TIME).div_duration_f32(length).min(1.0)
}

/// The last move, and when it was made.
pub struct Animation {
    pub moved: Move,
    pub began: Duration,
}

impl Animation {
    /// The move and how far it has come.
    pub fn at(&self, now: Duration, length: Duration) -> (&Move, f32) {
        (&self.moved, progress(self.began, now, length))
    }

    /// When its next frame is due, unless it has ended.
    pub fn next_frame(&self, now: Duration, length: Duration) -> Option<Duration> {
        (self.at(now, length).1 < 1.0).then_some(now + FRAME_TIME)
    }
}

/// Something worth a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    NewTop(Rank),
    NewBest,
}

impl From<Milestone> for Text {
    fn from(milestone: Milestone) -> Text {
        match milestone {
            Milestone::NewTop(rank) => text!(NewTop, tile = numbers::tile_name(rank)),
            Milestone::NewBest => text!(NewBest),
        }
    }
}

/// What is in motion on the play screen, and since when.
#[derive(Default)]
pub struct Effects {
    animation: Option<Animation>,
    nudge: Option<(Direction, Duration)>,
    burst: Option<((Cell, Rank), Duration)>,
    milestone: Option<(Milestone, Duration)>,
    confetti: Option<Duration>,
}

/// The same at one moment. What has ended is `None`.
#[derive(Clone, Copy, Default)]
pub struct Pose<'a> {
    pub moving: Moving<'a>,
    /// How far the tiles lean toward a blocked wall.
    pub lean: Point,
    pub milestone: Option<Milestone>,
    burst: Option<((Cell, Rank), f32)>,
    pub confetti: Option<f32>,
    pub is_in_motion: bool,
}

impl Effects {
    /// `goal` is the tile that wins.
    pub fn follow(&mut self, events: &[GameEvent], goal: Rank, now: Duration) {
        for event in events {
            match *event {
                GameEvent::Jumped => *self = Effects::default(),
                GameEvent::Blocked(direction) => self.nudge = Some((direction, now)),
                GameEvent::Slid(ref moved) => {
                    let large = moved
                        .paths
                        .iter()
                        .filter(|path| path.merges && path.rank + 1 >= FIRST_MILESTONE);
                    self.burst = large
                        .max_by_key(|path| path.rank)
                        .map(|path| ((path.to, path.rank + 1), now))
                        .or(self.burst);
                    (self.animation, self.nudge) =
                        (Some(Animation { moved: moved.clone(), began: now }), None);
                    self.milestone.take_if(|(_, since)| now >= *since + MILESTONE);
                }
                GameEvent::NewTop(rank @ FIRST_MILESTONE..) => {
                    self.milestone = Some((Milestone::NewTop(rank), now));
                    self.confetti = (rank >= goal).then_some(now);
                }
                GameEvent::NewBest => self.milestone = Some((Milestone::NewBest, now)),
                _ => {}
            }
        }
    }

    /// `length` is the time of one move; with none, nothing moves.
    pub fn at(&self, now: Duration, length: Duration) -> Pose<'_> {
        let running = |began, times: u32| {
            Some(progress(began, now, length * times)).filter(|&gone| gone < 1.0)
        };
        let nudge = self.nudge.and_then(|(direction, began)| Some((direction, running(began, 1)?)));
        let lean = nudge.map_or(Point::default(), |(direction, gone)| {
            let (far, (x, y)) = (
                (12.0 * gone * (1.0 - gone)).ceil() as i32,
                [(-1, 0), (0, -1), (1, 0), (0, 1)][direction as usize],
            );
            Point { x: x * far, y: y * far }
        });
        let moving = self.animation.as_ref().map(|animation| animation.at(now, length));
        let burst = self.burst.and_then(|(tile, began)| Some((tile, running(began, BURST)?)));
        let confetti = self.confetti.and_then(|began| falling(began, now, length));
        let is_in_motion = nudge.is_some()
            || burst.is_some()
            || confetti.is_some()
            || moving.is_some_and(|(_, gone)| gone < 1.0);
        Pose {
            moving,
            lean,
            milestone: self.milestone.map(|(milestone, _)| milestone),
            burst,
            confetti,
            is_in_motion,
        }
    }
}

impl Pose<'_> {
    /// The score on its way up to `score`.
    pub fn counted(&self, score: u64) -> u64 {
        score
            - self
                .moving
                .map_or(0, |(moved, gone)| (moved.points as f64 * f64::from(1.0 - gone)) as u64)
                .min(score)
    }

    /// Draws the particles of a big merge.
    pub fn draw_particles(&self, scene: &mut Scene, grid: Grid) {
        // They start once the tiles have met.
        if let Some(((cell, rank), gone)) = self.burst.filter(|&(_, gone)| gone > 0.2) {
            let (tile, dice) = (grid.cell(cell), &mut Dice::new(rank.into()));
            let (far, side) = (
                tile.width as f32 * (0.4 + 0.5 * (1.0 - (1.0 - gone).powi(2))),
                (6.0 * (1.0 - gone)).ceil() as i32,
            );
            for n in 0..2 * i32::from(rank.min(11)) - 6 {
                let ((down, across), dot) =
                    (libm::sincosf(n as f32 * 2.4), tile.centre(side, side));
                let far = far * (0.8 + dice.below(40) as f32 / 100.0);
                let color = if n % 2 == 0 { scene.theme().accent } else { scene.theme().text };
                scene.fill(
                    Rect {
                        x: dot.x + (across * far) as i32,
                        y: dot.y + (down * far) as i32,
                        ..dot
                    },
                    color,
                );
            }
        }
    }
}

/// How far confetti has fallen since `began`, until it is gone. `length` is the time of one move.
pub fn falling(began: Duration, now: Duration, length: Duration) -> Option<f32> {
    Some(progress(began, now, CONFETTI * length)).filter(|&gone| gone < 1.0)
}

/// Confetti over the whole screen that has `gone` so far, from 0 to 1.
pub fn confetti<'a>(gone: f32) -> super::Widget<'a> {
    // It ends above the lines of text at the foot.
    let fall = move |scene: &mut Scene, all: Rect| {
        scene.confetti(Rect { height: all.height - 44, ..all }, gone)
    };
    super::widget::picture(fall).over_all()
}

impl Pose<'_> {
    /// Nothing but a move.
    pub fn of(moving: Moving) -> Pose {
        Pose { moving, ..Pose::default() }
    }
}

impl Scene {
    fn confetti(&mut self, area: Rect, gone: f32) {
        let (theme, dice) = (self.theme(), &mut Dice::new(2048));
        for n in 0..90 {
            let (x, head_start, speed) =
                (dice.below(area.width as usize), dice.below(100), dice.below(100));
            let fallen = gone * (2.0 + speed as f32 / 100.0) - head_start as f32 / 100.0;
            let sway = libm::sinf(fallen * 9.0 + n as f32);
            let piece = Rect::new(
                area.x + x as i32 + (sway * 8.0) as i32,
                area.y + (fallen * area.height as f32) as i32,
                4,
                if sway > 0.0 { 4 } else { 2 },
            );
            if (0.0..1.0).contains(&fallen) {
                self.fill(piece, [theme.accent, theme.good, theme.bad, theme.text][n % 4]);
            }
        }
    }
}
