//! The lessons and their boards.

use strum::VariantArray;

use super::exercise::{Exercise, Goal};
use super::principle::CORNER;
use super::principle::Principle::*;
use crate::model::rules::Rank;

/// A lesson. They stand in the order of the course, but each keeps its number for good, as that is
/// how its tick is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Lesson {
    /// Equal tiles merge.
    Merge = 0,
    /// Left and down gather the tiles in one corner.
    PickCorner = 1,
    /// The largest tile stays in its corner.
    Keep = 2,
    /// A full bottom row can't slide.
    FullRow = 3,
    /// A row in order merges in one run.
    Chain = 4,
    /// The second row is built the other way.
    SecondRow = 5,
    /// Three full rows force a move up.
    ThreeRows = 6,
    /// The corner is lost, or a small tile has it.
    TakenCorner = 7,
    /// A small tile lies between large ones.
    Buried = 8,
    /// A large merge empties the row.
    Rebuild = 9,
    /// Some moves risk the game.
    DeadEnd = 10,
    /// Each direction has its use.
    EveryWay = 11,
    /// The last merges to 2048.
    LastMerges = 12,
}

impl Lesson {
    /// Its boards, in order.
    pub fn exercises(self) -> &'static [Exercise] {
        match self {
            Lesson::Merge => MERGE,
            Lesson::PickCorner => PICK_CORNER,
            Lesson::Keep => KEEP,
            Lesson::FullRow => FULL_ROW,
            Lesson::Chain => CHAIN,
            Lesson::SecondRow => SECOND_ROW,
            Lesson::ThreeRows => THREE_ROWS,
            Lesson::TakenCorner => TAKEN_CORNER,
            Lesson::Buried => BURIED,
            Lesson::Rebuild => REBUILD,
            Lesson::DeadEnd => DEAD_END,
            Lesson::EveryWay => EVERY_WAY,
            Lesson::LastMerges => LAST_MERGES,
        }
    }
}

/// The rank of the tile with this number.
const fn tile(number: u64) -> Rank {
    number.ilog2() as Rank
}

const MERGE: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 8, 0, 8]],
        seed: 81,
        goal: Goal::Make(tile(16)),
        principles: &[Merge(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 8, 0, 8], [16, 0, 0, 0]],
        seed: 16,
        goal: Goal::Make(tile(32)),
        principles: &[Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 4, 2], [0, 0, 0, 8], [32, 16, 8, 0]],
        seed: 53,
        goal: Goal::Make(tile(64)),
        principles: &[Merge(tile(8)), LineUp(tile(8))],
    },
];

const PICK_CORNER: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 4, 0], [0, 0, 8, 0], [0, 4, 4, 16]],
        seed: 46,
        goal: Goal::InCorner(tile(32)),
        principles: &[LeftAndDown],
    },
    Exercise {
        tiles: [[0, 4, 0, 16], [0, 8, 2, 4], [0, 4, 16, 0], [0, 4, 0, 0]],
        seed: 8,
        goal: Goal::InCorner(tile(32)),
        principles: &[LeftAndDown],
    },
    Exercise {
        tiles: [[0, 0, 0, 4], [0, 2, 0, 0], [8, 2, 8, 8], [0, 0, 32, 16]],
        seed: 8,
        goal: Goal::InCorner(tile(64)),
        principles: &[LeftAndDown],
    },
];

const KEEP: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [64, 16, 8, 0]],
        seed: 97,
        goal: Goal::Last(5),
        principles: &[Corner, NeverUp],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [8, 2, 0, 0], [128, 32, 16, 8]],
        seed: 75,
        goal: Goal::Last(6),
        principles: &[Corner, NeverUp],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 8, 0, 0], [4, 8, 4, 0], [256, 64, 32, 0]],
        seed: 71,
        goal: Goal::Last(10),
        principles: &[Corner, NeverUp],
    },
];

const FULL_ROW: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [4, 0, 16, 8], [128, 32, 0, 0]],
        seed: 21,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, FillRow],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [2, 2, 2, 0], [8, 0, 2, 0], [128, 64, 0, 0]],
        seed: 2,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, FillRow],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [4, 0, 8, 0], [256, 64, 16, 0]],
        seed: 3,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, FillRow],
    },
];

const CHAIN: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 8], [64, 32, 16, 8]],
        seed: 33,
        goal: Goal::InCorner(tile(128)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 16, 0], [128, 64, 32, 16]],
        seed: 56,
        goal: Goal::InCorner(tile(256)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [8, 4, 4, 0], [128, 64, 32, 16]],
        seed: 72,
        goal: Goal::InCorner(tile(256)),
        principles: &[Corner, NeverUp, Merge(tile(4)), LineUp(tile(4))],
    },
];

const SECOND_ROW: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [16, 16, 0, 0], [512, 256, 128, 32]],
        seed: 23,
        goal: Goal::Make(tile(64)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [8, 8, 16, 0], [512, 256, 128, 32]],
        seed: 35,
        goal: Goal::Make(tile(64)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [4, 0, 0, 0], [4, 8, 16, 32], [512, 256, 128, 64]],
        seed: 75,
        goal: Goal::InCorner(tile(1024)),
        principles: &[Corner, NeverUp, Merge(tile(4)), LineUp(tile(4))],
    },
];

const THREE_ROWS: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [8, 16, 2, 0], [8, 64, 4, 8], [256, 128, 64, 32]],
        seed: 3,
        goal: Goal::Last(2),
        principles: &[Corner, NeverUp, AvoidTrap],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 16, 8, 2], [8, 16, 4, 64], [512, 128, 64, 16]],
        seed: 31,
        goal: Goal::Last(4),
        principles: &[Corner, NeverUp, AvoidTrap],
    },
    Exercise {
        tiles: [[0, 0, 2, 2], [4, 2, 2, 0], [32, 16, 8, 2], [512, 256, 64, 32]],
        seed: 91,
        goal: Goal::Last(6),
        principles: &[Corner, NeverUp, AvoidTrap],
    },
];

const TAKEN_CORNER: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 2, 4], [0, 256, 64, 16]],
        seed: 40,
        goal: Goal::InCorner(tile(256)),
        principles: &[Corner],
    },
    Exercise {
        tiles: [[0, 2, 4, 2], [0, 4, 8, 4], [0, 8, 16, 8], [2, 256, 64, 32]],
        seed: 58,
        goal: Goal::InCorner(tile(256)),
        principles: &[Corner],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [2, 16, 16, 0], [4, 128, 64, 32]],
        seed: 50,
        goal: Goal::Make(tile(256)),
        principles: &[NeverUp, Merge(tile(16)), LineUp(tile(16))],
    },
];

const BURIED: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 0, 8], [256, 8, 32, 16]],
        seed: 1,
        goal: Goal::Grow(CORNER + 1, tile(16)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [4, 0, 8, 8], [512, 16, 64, 32]],
        seed: 1,
        goal: Goal::Grow(CORNER + 1, tile(32)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 8], [2, 4, 0, 8], [512, 128, 16, 64]],
        seed: 1,
        goal: Goal::Grow(CORNER + 2, tile(32)),
        principles: &[Corner, NeverUp, Merge(tile(8)), LineUp(tile(8))],
    },
];

const REBUILD: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [2, 2, 0, 0], [8, 8, 4, 0], [256, 256, 0, 0]],
        seed: 12,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, Merge(tile(64)), FillRow],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 4, 0], [512, 0, 0, 0]],
        seed: 1,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, FillRow],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 4, 4, 0], [2, 2, 0, 8], [512, 256, 128, 128]],
        seed: 2,
        goal: Goal::FullRow,
        principles: &[Corner, NeverUp, Merge(tile(64)), FillRow],
    },
];

const DEAD_END: &[Exercise] = &[
    Exercise {
        tiles: [[0, 8, 2, 4], [2, 32, 4, 16], [16, 4, 32, 8], [1024, 512, 128, 64]],
        seed: 82,
        goal: Goal::Last(1),
        principles: &[StayAlive, Corner],
    },
    Exercise {
        tiles: [[4, 16, 4, 0], [8, 16, 2, 16], [16, 64, 16, 4], [512, 256, 128, 32]],
        seed: 21,
        goal: Goal::Last(2),
        principles: &[StayAlive, Corner, NeverUp],
    },
    Exercise {
        tiles: [[2, 16, 2, 0], [16, 8, 16, 8], [32, 16, 8, 2], [1024, 256, 128, 64]],
        seed: 23,
        goal: Goal::Last(4),
        principles: &[StayAlive, Corner, NeverUp],
    },
];

const EVERY_WAY: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [0, 0, 0, 0], [4, 8, 4, 16], [256, 128, 32, 16]],
        seed: 1,
        goal: Goal::Make(tile(64)),
        principles: &[Corner, NeverUp, Merge(tile(16))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [4, 0, 0, 0], [16, 2, 16, 0], [256, 128, 64, 16]],
        seed: 33,
        goal: Goal::Make(tile(32)),
        principles: &[Corner, NeverUp, Merge(tile(16)), LineUp(tile(16))],
    },
    Exercise {
        tiles: [[16, 8, 16, 0], [2, 32, 2, 4], [32, 4, 16, 2], [512, 256, 64, 32]],
        seed: 35,
        goal: Goal::Last(1),
        principles: &[StayAlive, Corner],
    },
];

const LAST_MERGES: &[Exercise] = &[
    Exercise {
        tiles: [[0, 0, 0, 0], [4, 0, 0, 0], [4, 2, 0, 128], [1024, 512, 256, 128]],
        seed: 41,
        goal: Goal::InCorner(tile(2048)),
        principles: &[Corner, NeverUp, Merge(tile(64)), LineUp(tile(64))],
    },
    Exercise {
        tiles: [[0, 0, 0, 0], [4, 0, 0, 0], [32, 32, 64, 0], [1024, 512, 256, 128]],
        seed: 47,
        goal: Goal::InCorner(tile(2048)),
        principles: &[Corner, NeverUp, Merge(tile(32)), LineUp(tile(32))],
    },
    Exercise {
        tiles: [[4, 0, 0, 0], [16, 0, 2, 0], [16, 32, 64, 0], [1024, 512, 256, 128]],
        seed: 30,
        goal: Goal::InCorner(tile(2048)),
        principles: &[Corner, NeverUp, Merge(tile(16)), LineUp(tile(16))],
    },
];
