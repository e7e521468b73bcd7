//! A lesson, board by board.

use strum::VariantArray;

use super::{course, wording};
use crate::app::screens::prelude::*;
use crate::data::store::requests::Write;
use crate::media::sound::Sound;
use crate::model::coach::habits::Habit;
use crate::model::course::{Attempt, Lesson, Outcome};
use crate::model::game::Move;
use crate::model::practice::Journal;
use crate::model::rules::Rule;
use crate::ui::advice;
use crate::ui::kit::{Icon, Mood, Speech};
use crate::ui::motion::{Animation, Pose};

/// The screen of a lesson. After its last board it goes on to the next lesson.
pub struct LessonScreen {
    lesson: Lesson,
    /// Which of the lesson's boards this is.
    place: usize,
    attempt: Attempt,
    /// The move that "Show me" has pointed out.
    arrow: Option<Direction>,
    animation: Option<Animation>,
}

impl LessonScreen {
    /// Opens at a lesson's first board.
    pub fn new(lesson: Lesson) -> LessonScreen {
        LessonScreen::at(lesson, 0)
    }

    /// Opens the lesson that is about a habit.
    pub fn against(habit: Habit) -> LessonScreen {
        LessonScreen::new(match habit {
            Habit::Corner => Lesson::Keep,
            Habit::LooseRow => Lesson::FullRow,
            Habit::Order => Lesson::Chain,
            Habit::Buried => Lesson::Buried,
            Habit::Merge => Lesson::Merge,
            Habit::Crowding | Habit::Risk => Lesson::DeadEnd,
            Habit::UnusedDirection => Lesson::EveryWay,
        })
    }

    fn at(lesson: Lesson, place: usize) -> LessonScreen {
        let attempt = Attempt::at(lesson.exercises()[place]);
        LessonScreen { lesson, place, attempt, arrow: None, animation: None }
    }

    fn is_last_board(&self) -> bool {
        self.place + 1 == self.lesson.exercises().len()
    }

    fn next_lesson(&self) -> Option<Lesson> {
        Lesson::VARIANTS.get(course::number(self.lesson)).copied()
    }

    fn play(&mut self, way: Direction, cx: &Context) -> Requests {
        let moved = Move::new(self.attempt.board(), way);
        if !self.attempt.play(way) {
            return Vec::new();
        }
        let mut requests = Vec::new();
        if let Some(rank) = moved.top_merge() {
            requests.push(Feedback::Sound(Sound::Merge(rank)).into());
        }
        self.arrow = None;
        self.animation = Some(Animation { moved, began: cx.now });
        if self.attempt.outcome() == Outcome::Solved && self.is_last_board() {
            let tick = Write::Journal(Journal::of_lesson(self.lesson));
            requests.push(Work::Write(tick.into()).into());
        }
        requests
    }

    fn take_back(&mut self) {
        self.attempt.take_back();
        self.arrow = None;
        self.animation = None;
    }

    fn speech(&self) -> Speech {
        match self.attempt.outcome() {
            Outcome::Open => {
                let title = match self.arrow {
                    Some(way) => advice::sentences([text!(GoWay, way = advice::word(way))]),
                    None => wording::goal(self.attempt.goal(), self.attempt.moves()),
                };
                Speech::new(Mood::Calm, wording::teaching(self.lesson)[self.place]).titled(title)
            }
            Outcome::Slipped(slip) => {
                Speech::new(Mood::Worried, wording::slip(slip)).titled(Phrase::SlipTitle)
            }
            Outcome::Solved if !self.is_last_board() => {
                Speech::new(Mood::Glad, Phrase::TryNextBoard).titled(Phrase::WellDone)
            }
            Outcome::Solved => {
                let said = match self.next_lesson() {
                    Some(next) => text!(NextLessonIs, title = wording::title(next)),
                    None => text!(CourseIsDone),
                };
                Speech::new(Mood::Glad, said).titled(Phrase::LessonDone)
            }
        }
    }

    fn buttons<'a>(&self) -> Vec<Widget<'a>> {
        let show = button_as(Phrase::ShowMe, Command::Hint).icon(Icon::Hint);
        match self.attempt.outcome() {
            Outcome::Open => vec![show, button(Command::Undo).icon(Icon::Undo)],
            Outcome::Slipped(_) => vec![button(Command::TakeBack), show],
            Outcome::Solved if !self.is_last_board() => vec![button(Command::NextBoard)],
            Outcome::Solved if self.next_lesson().is_some() => vec![button(Command::NextLesson)],
            Outcome::Solved => vec![button_as(Phrase::TutoredGame, Command::Play)],
        }
    }
}

impl Screen for LessonScreen {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let moving = self.animation.as_ref().map(|animation| animation.at(cx.now, cx.motion()));
        let mut shown = BoardView::of(*self.attempt.board());
        shown.pose = Pose::of(moving);
        shown.arrow = self.arrow;
        if let Outcome::Slipped(slip) = self.attempt.outcome() {
            shown.marked = slip.cells(self.attempt.board());
            shown.is_warning = true;
        }
        let boards = self.lesson.exercises().len();
        let title = wording::title(self.lesson);
        cx.scaffold
            .page(text!(TitleAndPlace, title, place = self.place + 1, boards))
            .coached(&self.speech(), board(shown).on(Command::Tiles))
            .buttons(self.buttons())
            .view()
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.animation.as_ref()?.next_frame(cx.now, cx.motion())
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Move(way) => return self.play(way, cx),
            Command::Undo | Command::TakeBack => self.take_back(),
            Command::Hint => {
                if self.attempt.outcome() != Outcome::Open {
                    self.take_back();
                }
                self.arrow = self.attempt.next_move();
            }
            Command::NextBoard if !self.is_last_board() => {
                *self = LessonScreen::at(self.lesson, self.place + 1);
            }
            Command::NextLesson => {
                if let Some(next) = self.next_lesson() {
                    *self = LessonScreen::new(next);
                }
            }
            Command::Play => {
                return vec![GameAction::DealTutored(Size::default(), Rule::default()).into()];
            }
            _ => {}
        }
        Vec::new()
    }
}
