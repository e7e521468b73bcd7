//! Five short lessons on real boards, from the first merge to the corner strategy.

use super::prelude::*;
use crate::model::coach::habits::Habit;
use crate::model::coach::shape::{corner, is_locked};
use crate::model::game::{Move, Setup, Start};
use crate::model::rules::{Board, Rule};
use crate::ui::motion::{Animation, Pose};

/// The bottom left cell.
const HOME: usize = 12;

struct Lesson {
    title: Phrase,
    words: Phrase,
    ranks: [u8; 16],
    /// The task must be done within so many moves, and without giving up a corner.
    moves: usize,
    is_done: fn(&Game) -> bool,
}

#[rustfmt::skip]
const LESSONS: [Lesson; 5] = [
    Lesson { title: Phrase::Lesson1, words: Phrase::Lesson1Words, moves: 8,
        ranks: [0, 0, 0, 0,  0, 0, 2, 2,  0, 0, 3, 0,  0, 0, 0, 4],
        is_done: |game| game.board().ranks()[HOME] == 5 },
    Lesson { title: Phrase::Lesson2, words: Phrase::Lesson2Words, moves: 6,
        ranks: [0, 0, 0, 0,  1, 0, 0, 0,  2, 1, 0, 0,  7, 5, 3, 2],
        is_done: |game| game.moves() == 6 },
    Lesson { title: Phrase::Lesson3, words: Phrase::Lesson3Words, moves: 3,
        ranks: [0, 0, 0, 0,  0, 0, 0, 0,  2, 0, 4, 3,  7, 5, 0, 0],
        is_done: |game| is_locked(game.board()) },
    Lesson { title: Phrase::Lesson4, words: Phrase::Lesson4Words, moves: 7,
        ranks: [0, 0, 0, 0,  0, 0, 0, 0,  0, 3, 3, 0,  7, 6, 5, 4],
        is_done: |game| game.board().ranks()[HOME] == 8 },
    Lesson { title: Phrase::Lesson5, words: Phrase::Lesson5Words, moves: 2,
        ranks: [0, 0, 0, 0,  1, 0, 0, 0,  2, 3, 1, 0,  0, 8, 6, 4],
        is_done: |game| game.board().ranks()[HOME] == 8 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Standing {
    Trying,
    Done,
    Failed(Phrase),
}

impl Lesson {
    fn game(&self) -> Game {
        let board = Board::from_ranks(Size::default(), &self.ranks)
            .unwrap_or(Board::empty(Size::default()));
        Game::from_start(Start { setup: Setup::Typed(board), rule: Rule::Classic, seed: 1 })
    }

    fn standing(&self, game: &Game) -> Standing {
        let before = game.position_at(game.moves().saturating_sub(1)).board;
        if corner(&before) == Some(HOME) && corner(game.board()) != Some(HOME) {
            Standing::Failed(Phrase::LessonCornerLost)
        } else if (self.is_done)(game) {
            Standing::Done
        } else if game.moves() == self.moves {
            Standing::Failed(Phrase::LessonOutOfMoves)
        } else {
            Standing::Trying
        }
    }
}

/// The screen of the lessons, at one of them.
pub struct Lessons {
    number: usize,
    game: Game,
    standing: Standing,
    animation: Option<Animation>,
}

impl Lessons {
    /// The lesson that works against a habit, or the first if none is made for it.
    pub fn against(habit: Habit) -> Lessons {
        Lessons::at(match habit {
            Habit::Corner => 1,
            Habit::LooseRow => 2,
            Habit::Order | Habit::Buried => 3,
            _ => 0,
        })
    }

    /// The start of a lesson. The first has the number 0.
    pub fn at(number: usize) -> Lessons {
        let lesson = &LESSONS[number];
        let game = lesson.game();
        Lessons { number, standing: lesson.standing(&game), game, animation: None }
    }
}

impl Screen for Lessons {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let lesson = &LESSONS[self.number];
        let next =
            if self.number + 1 < LESSONS.len() { Command::NextLesson } else { Command::BackToGame };
        let moving = self.animation.as_ref().map(|animation| animation.at(cx.now, cx.motion()));
        let shown = BoardView { pose: Pose::of(moving), ..BoardView::of(*self.game.board()) };
        let standing = match self.standing {
            Standing::Trying => words(text!(MovesLeft, moves = lesson.moves - self.game.moves())),
            Standing::Done => words(Phrase::WellDone).ink(Ink::Accent),
            Standing::Failed(why) => words(why).ink(Ink::Accent),
        };
        let told = cx.scaffold.told(lesson.words);
        let task =
            cx.scaffold.with_panel(board(shown).on(Command::Tiles), 0.64, [card([told]).grow()]);
        let numbers = tabs((1..=LESSONS.len()).map(Text::from), self.number, 0);
        let tabs_share = if cx.scaffold.frame.is_touch() { 0.66 } else { 0.4 };
        let foot = row([standing.body().grow(), numbers.share(tabs_share)]).middle();
        let body = column([task.grow(), foot]);
        cx.scaffold.of(lesson.title, body, [next, Command::TryAgain].map(button), "")
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.animation.as_ref()?.next_frame(cx.now, cx.motion())
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Move(way) if self.standing == Standing::Trying => {
                let moved = Move::new(self.game.board(), way);
                let has_moved = self.game.play(way);
                self.animation = has_moved.then_some(Animation { moved, began: cx.now });
                self.standing = LESSONS[self.number].standing(&self.game);
            }
            Command::BackToGame => return vec![Navigation::Resume.into()],
            Command::NextLesson => *self = Lessons::at(self.number + 1),
            Command::TryAgain => *self = Lessons::at(self.number),
            Command::Tab(number) => *self = Lessons::at(number),
            _ => {}
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How each way of playing on ends.
    fn endings(lesson: &Lesson, game: &Game) -> Vec<Standing> {
        let standing = lesson.standing(game);
        if standing != Standing::Trying {
            return vec![standing];
        }
        let mut all = Vec::new();
        for way in Direction::ALL {
            let mut next = game.clone();
            if next.play(way) {
                all.extend(endings(lesson, &next));
            }
        }
        all
    }

    #[test]
    fn every_lesson_can_be_passed_and_failed() {
        for lesson in &LESSONS {
            let endings = endings(lesson, &lesson.game());
            let is_failure = |ending: &Standing| matches!(ending, Standing::Failed(_));
            assert!(endings.contains(&Standing::Done), "{:?}", lesson.title);
            assert!(endings.iter().any(is_failure), "{:?}", lesson.title);
        }
    }
}
