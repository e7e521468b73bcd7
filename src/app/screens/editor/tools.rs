//! What stands beside the editor's board: the tiles to choose from, or the board's own tools.

use crate::app::screens::prelude::*;
use crate::media::gfx::Frame;
use crate::model::rules::{Cell, Rank};
use crate::ui::design::{self, SNUG};

/// The tiles up to 4096 can be chosen. Larger ones are made by doubling.
const LARGEST_OFFERED: Rank = 12;
/// The side of a tile to choose, where there is a mouse.
const CLICKED_TILE: i32 = 32;

/// At most three tools share a row.
const TOOL_SHARE: f32 = 0.3;

/// The commands that change the whole board. Their keys work while the tiles show too.
pub const BOARD_TOOLS: [Command; 6] = [
    Command::NextSize,
    Command::NextRows,
    Command::NextCols,
    Command::Rotate,
    Command::Mirror,
    Command::Clear,
];

/// The tiles that can be put into `cell`.
pub fn palette<'a>(cell: Cell, frame: Frame) -> Widget<'a> {
    let is_compact = design::is_compact(frame);
    let side = if is_compact { CLICKED_TILE } else { design::control_height(frame) };
    let side = side.max(frame.finger) as f32;
    let empty = icon_button(Icon::Cross, Phrase::EmptyCell, Command::PutTile(cell, 0));
    let mut all = vec![empty.sized(side, side)];
    for rank in 1..=LARGEST_OFFERED {
        all.push(choice([lone_tile(rank, side)], Command::PutTile(cell, rank)));
    }
    let double = sign_button("x2", Command::Leap(-1)).named(Phrase::DoubleTile);
    all.push(double.padding(0.0, 0.0).sized(side, side));
    row(all).gap(SNUG + 1.0).wrapping().centred()
}

/// The buttons that change the whole board.
pub fn board_tools<'a>(size: Size) -> Widget<'a> {
    let tool = |command| match command {
        Command::NextSize => button_as(size, command),
        Command::NextRows => {
            button_as(text!(Named, name = Phrase::Rows, cause = size.rows()), command)
        }
        Command::NextCols => {
            button_as(text!(Named, name = Phrase::Columns, cause = size.cols()), command)
        }
        _ => button(command),
    };
    buttons(BOARD_TOOLS.map(|command| tool(command).share(TOOL_SHARE))).gap(SNUG + 1.0)
}
