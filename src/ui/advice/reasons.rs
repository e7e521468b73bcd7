//! What is wrong with a move, in words.

use super::{in_ten, is_sure, line, word};
use crate::model::coach::reasons::Reason;
use crate::model::rules::Direction;
use crate::ui::numbers::tile_name;
use crate::ui::{Text, text};

/// What is wrong with a move, as a sentence that doesn't give the better one away.
pub fn reason(direction: Direction, reason: Reason) -> Text {
    let way = word(direction);
    match reason {
        Reason::Stuck(chance) if is_sure(chance) => text!(WhyEnds, way),
        Reason::Stuck(chance) => text!(WhyMayEnd, way, times = in_ten(chance)),
        Reason::DeadEnd(chance) if is_sure(chance) => text!(WhyDeadEnd, way),
        Reason::DeadEnd(chance) => text!(WhyMayDeadEnd, way, times = in_ten(chance)),
        Reason::Corner(top) => text!(WhyCorner, way, tile = tile_name(top)),
        Reason::Forced { trap, top } => match trap.only_way {
            Some(forced @ (Direction::Up | Direction::Down)) => {
                text!(WhyFullRows, way, forced = word(forced))
            }
            Some(forced) => text!(WhyFullColumns, way, forced = word(forced)),
            None => text!(WhyForced, way, tile = tile_name(top)),
        },
        Reason::CornerTaken(top) => text!(WhyCornerTaken, way, tile = tile_name(top)),
        Reason::Adrift(top) => text!(WhyAdrift, way, tile = tile_name(top)),
        Reason::LooseRow(wall) => text!(WhyGap, way, line = line(wall)),
        Reason::Order { large, small } => {
            text!(WhyApart, way, large = tile_name(large), small = tile_name(small))
        }
        Reason::Buried(_) => text!(WhyBuried, way),
        Reason::Merge(tile) => {
            text!(WhyMissed, way, half = tile_name(tile - 1), tile = tile_name(tile))
        }
        Reason::NotLinedUp(tile) => text!(WhyNotLinedUp, way, half = tile_name(tile - 1)),
        Reason::Room(cells) => text!(WhyNoRoom, way, cells),
        Reason::NoPair => text!(WhyNoPair, way),
    }
}
