//! The words of the course.

use crate::app::screens::prelude::*;
use crate::model::course::{Goal, Lesson, Slip};
use crate::ui::numbers::tile_name;

/// A lesson's title.
pub fn title(lesson: Lesson) -> Phrase {
    match lesson {
        Lesson::Merge => Phrase::CourseMerge,
        Lesson::PickCorner => Phrase::CoursePickCorner,
        Lesson::Keep => Phrase::CourseKeep,
        Lesson::FullRow => Phrase::CourseFullRow,
        Lesson::Chain => Phrase::CourseChain,
        Lesson::SecondRow => Phrase::CourseSecondRow,
        Lesson::ThreeRows => Phrase::CourseThreeRows,
        Lesson::TakenCorner => Phrase::CourseTakenCorner,
        Lesson::Buried => Phrase::CourseBuried,
        Lesson::Rebuild => Phrase::CourseRebuild,
        Lesson::DeadEnd => Phrase::CourseDeadEnd,
        Lesson::EveryWay => Phrase::CourseEveryWay,
        Lesson::LastMerges => Phrase::CourseLastMerges,
    }
}

/// What the coach says at each of a lesson's boards.
pub fn teaching(lesson: Lesson) -> &'static [Phrase] {
    match lesson {
        Lesson::Merge => &[Phrase::CourseMerge1, Phrase::CourseMerge2, Phrase::CourseMerge3],
        Lesson::PickCorner => {
            &[Phrase::CoursePickCorner1, Phrase::CoursePickCorner2, Phrase::CoursePickCorner3]
        }
        Lesson::Keep => &[Phrase::CourseKeep1, Phrase::CourseKeep2, Phrase::CourseKeep3],
        Lesson::FullRow => {
            &[Phrase::CourseFullRow1, Phrase::CourseFullRow2, Phrase::CourseFullRow3]
        }
        Lesson::Chain => &[Phrase::CourseChain1, Phrase::CourseChain2, Phrase::CourseChain3],
        Lesson::SecondRow => {
            &[Phrase::CourseSecondRow1, Phrase::CourseSecondRow2, Phrase::CourseSecondRow3]
        }
        Lesson::ThreeRows => {
            &[Phrase::CourseThreeRows1, Phrase::CourseThreeRows2, Phrase::CourseThreeRows3]
        }
        Lesson::TakenCorner => {
            &[Phrase::CourseTakenCorner1, Phrase::CourseTakenCorner2, Phrase::CourseTakenCorner3]
        }
        Lesson::Buried => &[Phrase::CourseBuried1, Phrase::CourseBuried2, Phrase::CourseBuried3],
        Lesson::Rebuild => {
            &[Phrase::CourseRebuild1, Phrase::CourseRebuild2, Phrase::CourseRebuild3]
        }
        Lesson::DeadEnd => {
            &[Phrase::CourseDeadEnd1, Phrase::CourseDeadEnd2, Phrase::CourseDeadEnd3]
        }
        Lesson::EveryWay => {
            &[Phrase::CourseEveryWay1, Phrase::CourseEveryWay2, Phrase::CourseEveryWay3]
        }
        Lesson::LastMerges => {
            &[Phrase::CourseLastMerges1, Phrase::CourseLastMerges2, Phrase::CourseLastMerges3]
        }
    }
}

/// What is left to do after so many moves.
pub fn goal(goal: Goal, moves_made: usize) -> Text {
    match goal {
        Goal::Make(rank) => text!(TaskMake, tile = tile_name(rank)),
        Goal::InCorner(rank) => text!(TaskInCorner, tile = tile_name(rank)),
        Goal::Grow(_, rank) => text!(TaskGrow, small = tile_name(rank - 1), tile = tile_name(rank)),
        Goal::FullRow => text!(TaskFullRow),
        Goal::Last(moves) => text!(TaskLast, moves = moves - moves_made),
    }
}

/// What was wrong with a move.
pub fn slip(slip: Slip) -> Text {
    match slip {
        Slip::AwayFromCorner => text!(SlipAway),
        Slip::LostCorner(rank) => text!(SlipLostCorner, tile = tile_name(rank)),
        Slip::StayedOut(rank) => text!(SlipStayedOut, tile = tile_name(rank)),
        Slip::CornerTaken(rank) => text!(SlipCornerTaken, tile = tile_name(rank)),
        Slip::WentUp => text!(SlipWentUp),
        Slip::LeftGap => text!(SlipLeftGap),
        Slip::MissedMerge(rank) => text!(SlipMissedMerge, tile = tile_name(rank)),
        Slip::NotLinedUp(rank) => text!(SlipNotLinedUp, tile = tile_name(rank)),
        Slip::Trap => text!(SlipTrap),
        Slip::DeadEnd => text!(SlipDeadEnd),
    }
}
