//! Going through a game with the coach.

use super::replay::branch;
use super::task::{Done, Ticket};
use crate::coach::review::Review;
use crate::game::Game;
use crate::rules::Direction;
use crate::ui::review::{Verdicts, draw_waiting};
use crate::ui::{Control, Scene};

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

pub struct Reviewing {
    /// A copy. Once the review is ready, its cursor is just before the move in view.
    game: Game,
    ticket: Ticket,
    stage: Stage,
}

impl Reviewing {
    pub fn new(game: Game, ticket: Ticket) -> Reviewing {
        Reviewing { game, ticket, stage: Stage::Waiting(0) }
    }

    pub fn hear(&mut self, done: &Done) {
        match (done, &mut self.stage) {
            (Done::Reviewing(ticket, moves), Stage::Waiting(known)) if *ticket == self.ticket => {
                *known = (*known).max(*moves);
            }
            (Done::Review(ticket, review), _) if *ticket == self.ticket => {
                let costliest = review.costliest(COSTLIEST_LISTED);
                self.game.seek(costliest.first().copied().unwrap_or(0));
                self.stage =
                    Stage::Ready { accuracy: review.accuracy(), costliest, review: review.clone() };
            }
            _ => {}
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        match &self.stage {
            Stage::Waiting(done) => draw_waiting(scene, *done, self.game.moves()),
            Stage::Ready { review, accuracy, costliest } => {
                let (place, board) = (self.game.moves(), self.game.board());
                Verdicts { review, accuracy: *accuracy, costliest, place, board }.draw(scene);
            }
        }
    }

    /// Returns a game if the player wants to try again from the move in view.
    pub fn control(&mut self, control: Control) -> Option<Game> {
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
