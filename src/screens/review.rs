//! The review screen: accuracy, the costliest moves, the better move on the board, and a chart.

use super::game::branch;
use super::prelude::*;
use crate::coach::review::{Remark, Review, marks};
use crate::rules::Board;
use crate::ui::classic::{self, arrow, panel};
use crate::ui::list;

const CHART: Rect = Rect::new(4, 357, 392, 25);

/// Draws the screen while the coach is at work.
pub fn draw_waiting(scene: &mut Scene, done: usize, moves: usize) {
    let theme = scene.theme();
    list::heading(scene, scene.say(Phrase::Review), 376);
    let line = text!(Reviewing, done, moves);
    scene.text(line, Rect::new(12, 170, 376, 16), Font::BODY, Align::Centre, theme.text);
    let track = Rect::new(50, 200, 300, 10);
    scene.fill(track, theme.hollow);
    scene.fill(Rect { width: (300 * done / moves.max(1)) as i32, ..track }, theme.accent);
    scene.small_print("", Phrase::EscBack, Control::Escape);
}

/// What the screen shows once the review is done.
pub struct Verdicts<'a> {
    pub review: &'a Review,
    pub accuracy: f64,
    pub costliest: &'a [usize],
    /// The move in view, from 0, and the board that it was made on.
    pub place: usize,
    pub board: &'a Board,
}

impl Verdicts<'_> {
    /// Draws the whole screen.
    pub fn draw(&self, scene: &mut Scene) {
        let (theme, dim) = (scene.theme(), scene.dim());
        let title = text!(Accuracy, percent = format!("{:.1}", self.accuracy * 100.0));
        scene.text(title, Rect::new(2, 15, 300, 24), Font::LARGE, Align::Left, theme.text);
        scene.text(scene.say(Phrase::Review), panel(5), Font::BODY, Align::Left, theme.accent);
        board::draw(scene, board::AREA, self.board, None);

        let caption =
            if self.costliest.is_empty() { Phrase::NoMistakes } else { Phrase::Costliest };
        scene.text(scene.say(caption), panel(50), Font::BODY, Align::Left, dim);
        for (y, (row, &place)) in (71..).step_by(20).zip(self.costliest.iter().enumerate()) {
            let area = Rect::new(307, y, 91, 19);
            let color = if place == self.place { theme.ground } else { theme.text };
            if place == self.place {
                scene.fill(area, theme.accent);
            }
            let loss = numbers::loss(self.review.remarks[place].loss);
            scene.text(&(place + 1).to_string(), area.inset(3), Font::SMALL, Align::Left, color);
            scene.text(&loss, area.inset(3), Font::SMALL, Align::Right, color);
            scene.button(area, Control::Row(row));
        }
        self.review.remarks.get(self.place).into_iter().for_each(|r| self.draw_remark(scene, r));
        classic::enter_button(scene, Phrase::TryAgainFromHere);
        self.draw_chart(scene);
        scene.small_print(scene.say(Phrase::LossMeans), Phrase::EscBack, Control::Escape);
    }

    fn draw_remark(&self, scene: &mut Scene, remark: &Remark) {
        let theme = scene.theme();
        board::point(scene, self.board.size(), remark.best);
        let mut lines = vec![
            (scene.say(text!(MoveNumber, number = self.place + 1)), scene.dim()),
            (scene.say(text!(Played, way = arrow(remark.played))), theme.text),
        ];
        if remark.loss > 0.0 {
            lines.push((scene.say(text!(Better, way = arrow(remark.best))), theme.accent));
            lines.push((numbers::loss(remark.loss), theme.text));
        } else {
            lines.push((scene.say(Phrase::BestMove).into(), theme.accent));
        }
        for (y, (line, color)) in (196..).step_by(21).zip(lines) {
            scene.text(&line, panel(y), Font::BODY, Align::Left, color);
        }
    }

    /// The game from left to right. A bar is as high as the worst move under it was bad.
    fn draw_chart(&self, scene: &mut Scene) {
        let (theme, remarks, width) = (scene.theme(), &self.review.remarks, CHART.width as usize);
        for column in 0..width {
            let first = column * remarks.len() / width;
            let under = &remarks[first..((column + 1) * remarks.len()).div_ceil(width)];
            let worst = under.iter().map(|remark| remark.loss).fold(0.0, f32::max);
            // A gentler curve than the marks', or every slip would reach the top.
            let height = 1 + ((1.0 - marks(worst / 8.0)) * (CHART.height - 1) as f32) as i32;
            let x = CHART.x + column as i32;
            scene.fill(Rect::new(x, CHART.bottom() - height, 1, height), theme.dim);
        }
        let x = CHART.x + ((2 * self.place + 1) * width / (2 * remarks.len().max(1))) as i32;
        scene.fill(Rect { x: x - 1, width: 2, ..CHART }, theme.accent);
        scene.button(CHART, Control::Timeline);
    }
}

const COSTLIEST_LISTED: usize = 5;

enum Stage {
    /// This many moves are done.
    Waiting(usize),
    Ready {
        review: Review,
        accuracy: f64,
        costliest: Vec<usize>,
    },
}

pub struct ReviewPage {
    /// A copy. Once the review is ready, its cursor is just before the move in view.
    game: Game,
    stage: Stage,
}

impl ReviewPage {
    pub fn new(game: Game) -> ReviewPage {
        ReviewPage { game, stage: Stage::Waiting(0) }
    }
}

impl Screen for ReviewPage {
    fn keymap(&self) -> Keymap {
        Keymap::Timeline
    }

    fn enter(&mut self, _: &Context) -> Requests {
        matches!(self.stage, Stage::Waiting(_))
            .then(|| Task::Review(self.game.clone()).into())
            .into_iter()
            .collect()
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match (done, &mut self.stage) {
            (Done::Reviewing(moves), Stage::Waiting(known)) => *known = moves.max(*known),
            (Done::Review(review), _) => {
                let costliest = review.costliest(COSTLIEST_LISTED);
                self.game.seek(costliest.first().copied().unwrap_or(0));
                self.stage = Stage::Ready { accuracy: review.accuracy(), costliest, review };
            }
            _ => {}
        }
        Vec::new()
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        self.step(control).map(|game| Request::TakeUp(game.into())).into_iter().collect()
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        match &self.stage {
            Stage::Waiting(done) => draw_waiting(scene, *done, self.game.moves()),
            Stage::Ready { review, accuracy, costliest } => {
                let (place, board) = (self.game.moves(), self.game.board());
                Verdicts { review, accuracy: *accuracy, costliest, place, board }.draw(scene);
            }
        }
    }
}

impl ReviewPage {
    /// Returns a game if the player wants to try again from the move in view.
    fn step(&mut self, control: Control) -> Option<Game> {
        let Stage::Ready { review, costliest, .. } = &self.stage else { return None };
        let (place, last) = (self.game.moves(), review.remarks.len().saturating_sub(1));
        let row = costliest.iter().position(|&costly| costly == place);
        let next = match control {
            Control::Enter => {
                let mut game = branch(&self.game);
                game.notes.marks.hints = true;
                return Some(game);
            }
            Control::Step(Direction::Left) => place.saturating_sub(1),
            Control::Step(Direction::Right) => place + 1,
            Control::Step(Direction::Up) => {
                *costliest.get(row.map_or(0, |row| row.saturating_sub(1)))?
            }
            Control::Step(Direction::Down) => *costliest.get(row.map_or(0, |row| row + 1))?,
            Control::Row(row) => *costliest.get(row)?,
            Control::Leap(way) => place.saturating_add_signed(way * last.div_ceil(10) as isize),
            Control::Seek(thousandths) => (last + 1) * thousandths / 1000,
            _ => return None,
        };
        self.game.seek(next.min(last));
        None
    }
}
