//! Motion and milestones. The game is long changed when these begin: they are only ways of drawing
//! it, given how much time has gone, so they can't delay or swallow a move.

use std::time::Duration;

use super::board::{Grid, Moving};
use super::widget::picture;
use super::{Scene, Text, Widget, numbers, text};
use crate::media::gfx::{Point, Rect};
use crate::media::sound::FIRST_MILESTONE;
use crate::model::game::{GameEvent, Move};
use crate::model::rules::{Cell, Dice, Direction, Rank};

/// The time from one frame of motion to the next: under a sixtieth of a second, as waking is late.
pub const FRAME_TIME: Duration = Duration::from_micros(15_500);
/// The share of a move's time in which tiles slide. In the rest they pop and the new one grows.
pub const SLIDING: f32 = 0.6;
/// How many times a move's own time a heavy merge takes to settle, a new top tile shines, and
/// confetti falls.
const IMPACT: u32 = 3;
const SHINE: u32 = 7;
const CONFETTI: u32 = 24;
/// A milestone is marked until the first move this long after it.
const MILESTONE: Duration = Duration::from_millis(1500);
/// How many pixels the tiles lean toward a blocked wall.
const NUDGE: f32 = 5.0;
/// In radians. Sparks that are this far apart never line up.
const GOLDEN_ANGLE: f32 = 2.4;
const CONFETTI_PIECES: usize = 90;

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

/// A tile that a merge has made.
#[derive(Clone, Copy)]
struct Merge {
    cell: Cell,
    rank: Rank,
}

/// What is in motion on the play screen, and since when.
#[derive(Default)]
pub struct Effects {
    animation: Option<Animation>,
    nudge: Option<(Direction, Duration)>,
    /// The last merge that was heavy enough to shake the board.
    impact: Option<(Merge, Duration)>,
    /// The last that made a new top tile.
    shine: Option<(Merge, Duration)>,
    milestone: Option<(Milestone, Duration)>,
    confetti: Option<Duration>,
}

/// The same at one moment. What has ended is `None`, and the rest has come so far, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Pose<'a> {
    pub moving: Moving<'a>,
    /// How far the tiles are pushed aside, by a blocked move or a heavy merge.
    pub lean: Point,
    pub milestone: Option<Milestone>,
    impact: Option<(Merge, f32)>,
    shine: Option<(Merge, f32)>,
    confetti: Option<f32>,
    pub is_in_motion: bool,
}

impl Effects {
    /// `goal` is the tile that wins.
    pub fn follow(&mut self, events: &[GameEvent], goal: Rank, now: Duration) {
        for event in events {
            match *event {
                GameEvent::Jumped => *self = Effects::default(),
                GameEvent::Blocked(direction) => self.nudge = Some((direction, now)),
                GameEvent::Slid(ref moved) => self.slide(moved, now),
                GameEvent::NewTop(rank @ FIRST_MILESTONE..) => {
                    self.milestone = Some((Milestone::NewTop(rank), now));
                    self.shine = self.impact;
                    if rank >= goal {
                        self.confetti = Some(now);
                    }
                }
                GameEvent::NewBest => self.milestone = Some((Milestone::NewBest, now)),
                _ => {}
            }
        }
    }

    /// Forgets the milestone, so that it doesn't come back after other news.
    pub fn end_milestone(&mut self) {
        self.milestone = None;
    }

    fn slide(&mut self, moved: &Move, now: Duration) {
        self.animation = Some(Animation { moved: moved.clone(), began: now });
        self.nudge = None;
        // The tile that shone may have left its cell.
        self.shine = None;
        let largest = moved.paths.iter().filter(|path| path.merges).max_by_key(|path| path.rank);
        if let Some(path) = largest
            && path.rank + 1 >= FIRST_MILESTONE
        {
            self.impact = Some((Merge { cell: path.to, rank: path.rank + 1 }, now));
        }
        if self.milestone.is_some_and(|(_, since)| now >= since + MILESTONE) {
            self.milestone = None;
        }
    }

    /// `length` is the time of one move; with none, nothing moves.
    pub fn at(&self, now: Duration, length: Duration) -> Pose<'_> {
        let nudge = running(self.nudge, now, length);
        let mut pose = Pose {
            moving: self.animation.as_ref().map(|animation| animation.at(now, length)),
            impact: running(self.impact, now, IMPACT * length),
            shine: running(self.shine, now, SHINE * length),
            confetti: self.confetti.and_then(|began| falling(began, now, length)),
            ..Pose::default()
        };
        if let Some((direction, gone)) = nudge {
            pose.lean = toward(direction, (NUDGE * arc(gone)).ceil() as i32);
        } else if let Some((merge, gone)) = pose.impact {
            pose.lean.y = merge.thud(gone);
        }
        // A milestone is told once its merge has been seen.
        if let Some((milestone, since)) = self.milestone
            && progress(since, now, length) >= 1.0
        {
            pose.milestone = Some(milestone);
        }
        pose.is_in_motion = pose.is_sliding()
            || nudge.is_some()
            || pose.impact.is_some()
            || pose.shine.is_some()
            || pose.confetti.is_some();
        pose
    }
}

/// An effect and how far it has come, unless it has ended.
fn running<T>(effect: Option<(T, Duration)>, now: Duration, length: Duration) -> Option<(T, f32)> {
    let (effect, began) = effect?;
    let gone = progress(began, now, length);
    (gone < 1.0).then_some((effect, gone))
}

/// Rises from 0 to 1 and falls back, as `gone` goes from 0 to 1.
fn arc(gone: f32) -> f32 {
    4.0 * gone * (1.0 - gone)
}

/// Goes from 0 to 1 as `gone` does, fast at first.
pub fn eased(gone: f32) -> f32 {
    1.0 - (1.0 - gone).powi(2)
}

fn toward(direction: Direction, far: i32) -> Point {
    match direction {
        Direction::Left => Point { x: -far, y: 0 },
        Direction::Up => Point { x: 0, y: -far },
        Direction::Right => Point { x: far, y: 0 },
        Direction::Down => Point { x: 0, y: far },
    }
}

/// How far an effect that takes `times` a move's time has come since the tiles met, once they have.
fn since_meeting(gone: f32, times: u32) -> Option<f32> {
    let meeting = SLIDING / times as f32;
    (gone >= meeting).then(|| (gone - meeting) / (1.0 - meeting))
}

impl Merge {
    /// How many pixels the tiles sink under it: one for 128, and up to four.
    fn thud(self, gone: f32) -> i32 {
        let Some(gone) = since_meeting(gone, IMPACT) else { return 0 };
        let weight = (1.0 + f32::from(self.rank - FIRST_MILESTONE) * 0.75).min(4.0);
        (weight * (1.0 - gone).powi(2)).round() as i32
    }

    /// Sparks that fly outward from the tile's edge, more of them for a larger tile.
    fn draw_sparks(self, scene: &mut Scene, tile: Rect, gone: f32) {
        let theme = scene.theme();
        let mut dice = Dice::new(self.rank.into());
        let side = (6.0 * (1.0 - gone)).ceil() as i32;
        let middle = tile.centre(side, side);
        for spark in 0..(3 * (self.rank - FIRST_MILESTONE) + 8).min(26) {
            let (down, across) = libm::sincosf(f32::from(spark) * GOLDEN_ANGLE);
            let speed = 0.3 + dice.below(30) as f32 / 100.0;
            let far = tile.width as f32 * (0.55 + speed * eased(gone));
            let x = middle.x + (across * far) as i32;
            let y = middle.y + (down * far) as i32;
            let color = if spark % 2 == 0 { theme.accent } else { theme.text };
            scene.fill(Rect { x, y, ..middle }, color);
        }
    }
}

impl Pose<'_> {
    /// Nothing but a move.
    pub fn of(moving: Moving) -> Pose {
        Pose { moving, ..Pose::default() }
    }

    /// Whether the last move's own motion is still under way.
    pub fn is_sliding(&self) -> bool {
        self.moving.is_some_and(|(_, gone)| gone < 1.0)
    }

    /// The score on its way up to `score`.
    pub fn counted(&self, score: u64) -> u64 {
        let Some((moved, gone)) = self.moving else { return score };
        let to_come = moved.points as f64 * f64::from(1.0 - gone);
        score.saturating_sub(to_come as u64)
    }

    /// Draws the sparks of a heavy merge, the rings around a new top tile, and a win's confetti.
    pub fn draw_particles(&self, scene: &mut Scene, grid: Grid) {
        if let Some((merge, gone)) = self.impact
            && let Some(gone) = since_meeting(gone, IMPACT)
        {
            merge.draw_sparks(scene, grid.cell(merge.cell), gone);
        }
        if let Some((merge, gone)) = self.shine
            && let Some(gone) = since_meeting(gone, SHINE)
        {
            let tile = grid.cell(merge.cell);
            let line = (4.0 * (1.0 - gone)).ceil() as i32;
            for reach in [0.1, 0.3] {
                let out = line + (reach * tile.width as f32 * eased(gone)) as i32;
                scene.outline(tile.inset(-out), line, scene.theme().accent);
            }
        }
        // It sets out once the merge has been seen.
        if let Some(gone) = self.confetti
            && gone * CONFETTI as f32 > 1.0
        {
            scene.confetti(Rect { y: 0, height: grid.area.bottom(), ..grid.area }, gone);
        }
    }
}

/// How far confetti has fallen since `began`, until it is gone. `length` is the time of one move.
pub fn falling(began: Duration, now: Duration, length: Duration) -> Option<f32> {
    let gone = progress(began, now, CONFETTI * length);
    (gone < 1.0).then_some(gone)
}

/// Confetti over the whole screen that has `gone` so far, from 0 to 1.
pub fn confetti<'a>(gone: f32) -> Widget<'a> {
    picture(move |scene, area| scene.confetti(area, gone)).over_all()
}

impl Scene {
    fn confetti(&mut self, area: Rect, gone: f32) {
        let theme = self.theme();
        let colors = [theme.accent, theme.good, theme.bad, theme.text];
        let mut dice = Dice::new(2048);
        for piece in 0..CONFETTI_PIECES {
            let across = dice.below(area.width.max(1) as usize) as i32;
            let delay = dice.below(100) as f32 / 100.0;
            let speed = 2.0 + dice.below(100) as f32 / 100.0;
            let fallen = gone * speed - delay;
            if (0.0..1.0).contains(&fallen) {
                let sway = libm::sinf(fallen * 9.0 + piece as f32);
                let x = area.x + across + (sway * 8.0) as i32;
                let y = area.y + (fallen * area.height as f32) as i32;
                // A piece is thinner while it shows its edge.
                let height = if sway > 0.0 { 4 } else { 2 };
                self.fill(Rect::new(x, y, 4, height), colors[piece % colors.len()]);
            }
        }
    }
}
