//! A drill: a goal to reach in a few moves, and then the review of the try.

use strum::VariantArray;

use super::prelude::*;
use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::habits::Habit;
use crate::model::game::Move;
use crate::ui::advice;
use crate::ui::motion::{Animation, Pose};

/// The name of each skill's drills.
const NAMES: [Phrase; 4] =
    [Phrase::DrillFold, Phrase::DrillCorner, Phrase::DrillRefill, Phrase::DrillSurvive];

/// The name of each difficulty.
pub const DIFFICULTIES: [Phrase; 3] = [Phrase::Easy, Phrase::Medium, Phrase::Hard];

/// The list of skills.
#[derive(Default)]
pub struct Drills(Cursor);

impl Screen for Drills {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        cx.scaffold.of(Phrase::Drills, list::menu(&self.0, NAMES), [], Phrase::ListKeys)
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        let chosen = self.0.choose(command, NAMES.len());
        chosen.map(|row| open(DrillScreen::new(Skill::VARIANTS[row]))).unwrap_or_default()
    }
}

pub struct DrillScreen {
    skill: Skill,
    difficulty: Difficulty,
    /// The drill and the try at it, once the coach has found one.
    under_way: Option<(Drill, Game)>,
    animation: Option<Animation>,
}

impl DrillScreen {
    pub fn new(skill: Skill) -> DrillScreen {
        DrillScreen { skill, difficulty: Difficulty::Easy, under_way: None, animation: None }
    }

    fn ask(&mut self, cx: &Context) -> Requests {
        (self.under_way, self.animation) = (None, None);
        vec![CoachTask::Drill(self.skill, cx.timestamp.0).into()]
    }

    /// Each try has tiles of its own, so that the idea is learned and not the keys.
    fn begin(&mut self, drill: Drill, cx: &Context) {
        self.under_way = Some((drill, Game::from_start(drill.start(cx.timestamp.0))));
        self.animation = None;
    }
}

fn goal(drill: &Drill) -> Text {
    let (tile, moves) = (numbers::tile_name(drill.tile), drill.skill.moves());
    match drill.skill {
        Skill::Fold => text!(GoalFold, tile, moves),
        Skill::Corner => text!(GoalCorner, tile, moves),
        Skill::Refill => text!(GoalRefill, tile, moves),
        Skill::Survive => text!(GoalSurvive, moves),
    }
}

impl Screen for DrillScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        if self.under_way.is_none() { self.ask(cx) } else { Vec::new() }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Coach(CoachAnswer::Drill(Some(drill))) => self.begin(drill, cx),
            Done::Coach(CoachAnswer::Drill(None)) => return warn(text!(NoDrill)),
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let levels = tabs(DIFFICULTIES.map(Text::from), self.difficulty as usize, 0);
        let title = NAMES[self.skill as usize];
        let Some((drill, game)) = &self.under_way else {
            let waiting = card([words(Phrase::Confirming).centre()]).spread().grow();
            return cx.scaffold.of(
                title,
                column([waiting, levels]),
                [button(Command::NextDrill)],
                "",
            );
        };
        let verdict = drill.outcome(game.board(), game.moves());
        let standing = match verdict {
            None => words(text!(MovesLeft, moves = self.skill.moves() - game.moves())),
            Some(true) => words(Phrase::WellDone).ink(Ink::Good),
            Some(false) => words(Phrase::LessonOutOfMoves).ink(Ink::Bad),
        };
        let habit = Habit::VARIANTS.iter().rfind(|habit| habit.skill() == self.skill);
        let has_room =
            cx.scaffold.is_tall() || cx.scaffold.is_wide() && !cx.scaffold.frame.is_small();
        let tip = habit
            .filter(|_| has_room)
            .map(|&habit| words(advice::habit(habit)[1]).ink(Ink::Accent));
        let told = card([cx.scaffold.told(goal(drill)), standing.body()]).and(tip).grow();
        let moving = self.animation.as_ref().map(|it| it.at(cx.now, cx.motion()));
        let shown = board(BoardView { pose: Pose::of(moving), ..BoardView::of(*game.board()) });
        let body =
            column([cx.scaffold.with_panel(shown.on(Command::Tiles), 0.66, [told]).grow(), levels]);
        let review = verdict.map(|_| button(Command::ReviewDrill));
        cx.scaffold.of(
            title,
            body,
            review.into_iter().chain([Command::TryAgain, Command::NextDrill].map(button)),
            "",
        )
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.animation.as_ref()?.next_frame(cx.now, cx.motion())
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match (command, &mut self.under_way) {
            (Command::Move(way), Some((drill, game)))
                if drill.outcome(game.board(), game.moves()).is_none() =>
            {
                let moved = Move::new(game.board(), way);
                self.animation = game.play(way).then_some(Animation { moved, began: cx.now });
            }
            (Command::ReviewDrill, Some((_, game))) => return super::game::review(game, cx),
            (Command::TryAgain, &mut Some((drill, _))) => self.begin(drill, cx),
            (Command::NextDrill, _) => return self.ask(cx),
            (Command::Tab(level), _) => {
                self.difficulty = Difficulty::VARIANTS[level];
                return self.ask(cx);
            }
            _ => {}
        }
        Vec::new()
    }
}
