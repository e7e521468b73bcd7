//! What the fuzzers in `fuzz/` call: whatever a reader accepts must be written and read the same.

use crate::data::format::pasted::Pasted;
use crate::data::format::{self, Opened, Save, code, easyx, replay, text};
use crate::model::rules::Rule;

/// The save reader. The checksum is repaired first, or no mutation would get past it.
pub fn save(bytes: &[u8]) {
    const CHECKSUM_BYTES: usize = 4;
    let mut sealed = bytes[..bytes.len().saturating_sub(CHECKSUM_BYTES)].to_vec();
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    if let Ok(save) = Save::decode(&sealed) {
        assert_eq!(Save::decode(&save.encode()), Ok(save));
    }
}

/// The reader of `2048.dat`.
pub fn easyx(bytes: &[u8]) {
    if let Ok(Opened::EasyX(read)) = format::decode(bytes) {
        let save = Opened::EasyX(read).into_save(Rule::Classic, 0);
        assert_eq!(easyx::encode(&save).as_deref(), Ok(bytes));
    }
}

/// All that is read from the clipboard: text boards, board codes, JSON, gnome-2048's save, seeds.
pub fn text(bytes: &[u8]) {
    let pasted = Pasted::read(Ok(bytes.into()));
    if let Some(Ok(Opened::Text(board, _) | Opened::Position { board, .. })) = pasted.opened {
        assert_eq!(text::parse(&board.to_string()), Ok(board));
    }
}

/// The reader of replays.
pub fn replay(bytes: &[u8]) {
    if let Ok(game) = replay::decode(&encoding_rs::mem::decode_latin1(bytes)) {
        let written = replay::encode(&game).expect("what was read can be written");
        let Ok(Opened::Game(read)) = format::decode(&written) else {
            panic!("what was written can't be read");
        };
        // Only the moves are compared, as one without a time is written with a fixed time.
        assert!(read.line() == game.line());
    }
}

/// The reader of game codes, behind their checksum.
pub fn code(bytes: &[u8]) {
    if let Ok(game) = code::decode_body(bytes) {
        assert_eq!(code::decode(&code::encode(&game)), Some(Ok(game)));
    }
}
