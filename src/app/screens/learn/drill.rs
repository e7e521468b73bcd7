//! A try at a drill, which is judged by its own goal alone.

use super::practice::Try;
use crate::app::screens::prelude::*;
use crate::model::coach::drills::{Drill, Skill};
use crate::model::coach::hint::Hint;
use crate::model::game::{Move, Position};
use crate::model::rules::Rule;
use crate::ui::advice;
use crate::ui::hint::HintView;
use crate::ui::kit::{Mood, Speech};
use crate::ui::motion::{Animation, Pose};

/// How far the help for the next move has come.
enum Help {
    NotAsked,
    Awaited,
    Shown(HintView),
}

/// A drill as far as it has been played.
pub struct DrillTry {
    drill: Drill,
    now: Position,
    moves: usize,
    help: Help,
    was_helped: bool,
    animation: Option<Animation>,
}

impl DrillTry {
    /// Each try has new tiles of its own, so that the idea is learned and not the keys.
    pub fn new(drill: Drill, cx: &Context) -> DrillTry {
        let now = drill.start(cx.timestamp.0).position();
        DrillTry { drill, now, moves: 0, help: Help::NotAsked, was_helped: false, animation: None }
    }

    /// Whether the goal was reached, with hints or without. `None` while the try goes on.
    fn is_passed(&self) -> Option<bool> {
        self.drill.outcome(&self.now.board, self.moves)
    }

    fn task(&self) -> Speech {
        let tile = numbers::tile_name(self.drill.tile);
        let line = advice::line(self.drill.wall());
        let moves = self.drill.skill.moves() - self.moves;
        let (goal, left) = match self.drill.skill {
            Skill::Fold => (text!(DrillTaskFold, tile), text!(DrillMovesLeft, moves)),
            Skill::Corner => (text!(DrillTaskCorner, tile), text!(DrillMovesLeft, moves)),
            Skill::Refill => (text!(DrillTaskRefill, line), text!(DrillMovesLeft, moves)),
            Skill::Survive => (text!(DrillTaskSurvive), text!(DrillMovesToGo, moves)),
        };
        Speech::new(Mood::Calm, left).titled(goal)
    }

    fn play(&mut self, way: Direction, cx: &Context) -> Requests {
        let moved = Move::new(&self.now.board, way);
        if self.now.play(way).is_none() {
            return Vec::new();
        }
        self.moves += 1;
        self.help = Help::NotAsked;
        self.animation = Some(Animation { moved, began: cx.now });
        vec![Work::CancelCoach.into()]
    }

    fn ask_for_help(&mut self, cx: &Context) -> Requests {
        let Some(way) = self.drill.winning_move(&self.now.board) else {
            self.help = Help::Awaited;
            return vec![CoachTask::Hint(self.now.board, Rule::Classic, cx.settings.coach).into()];
        };
        let title = advice::sentences([text!(GoWay, way = advice::word(way))]);
        self.show(HintView { arrow: Some(way), ..HintView::new(title, Phrase::DrillReachesGoal) });
        Vec::new()
    }

    fn show(&mut self, hint: HintView) {
        self.help = Help::Shown(hint);
        self.was_helped = true;
    }
}

impl Try for DrillTry {
    fn view<'a>(&'a self, cx: &Context) -> (Speech, BoardView<'a>) {
        let moving = self.animation.as_ref().map(|animation| animation.at(cx.now, cx.motion()));
        let mut shown = BoardView { pose: Pose::of(moving), ..BoardView::of(self.now.board) };
        if self.drill.skill == Skill::Refill {
            shown.places = self.drill.wall().gaps(&self.now.board);
        }
        let speech = match (self.is_passed(), &self.help) {
            (Some(true), _) => {
                Speech::new(Mood::Glad, Phrase::DrillPassed).titled(Phrase::WellDone)
            }
            (Some(false), _) => {
                Speech::new(Mood::Worried, Phrase::DrillFailedWords).titled(Phrase::DrillFailed)
            }
            (None, Help::NotAsked) => self.task(),
            (None, Help::Awaited) => Speech::new(Mood::Thinking, Phrase::CoachThinks),
            (None, Help::Shown(hint)) => return (hint.speech(), hint.on(self.now.board)),
        };
        (speech, shown)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match (command, self.is_passed()) {
            (Command::Move(way), None) => return self.play(way, cx),
            (Command::Hint, None) => return self.ask_for_help(cx),
            (Command::TryAgain, _) => *self = DrillTry::new(self.drill, cx),
            _ => {}
        }
        Vec::new()
    }

    fn take_hint(&mut self, hint: Option<Hint>) {
        match hint {
            Some(hint) => self.show(advice::hint(&hint)),
            None => self.help = Help::NotAsked,
        }
    }

    fn outcome(&self) -> Option<bool> {
        Some(self.is_passed()? && !self.was_helped)
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.animation.as_ref()?.next_frame(cx.now, cx.motion())
    }
}
