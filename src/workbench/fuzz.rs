//! What the fuzzers in `fuzz/` call: whatever a reader accepts must be written and read the same.

use crate::format::{self, Opened, Save, easyx, text};
use crate::rules::Rule;

/// The save reader. The checksum is repaired first, or no mutation would get past it.
pub fn save(bytes: &[u8]) {
    let mut sealed = bytes[..bytes.len().saturating_sub(4)].to_vec();
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    if let Ok(save) = Save::decode(&sealed) {
        assert_eq!(Save::decode(&save.encode()), Ok(save));
    }
}

/// The reader of `2048.dat`.
pub fn easyx(bytes: &[u8]) {
    if let Ok(Opened::EasyX(read)) = format::decode(bytes) {
        assert_eq!(
            easyx::encode(&Opened::EasyX(read).into_save(Rule::Classic, 0)).as_deref(),
            Ok(bytes)
        );
    }
}

/// The reader of text boards, with the guess at their encoding.
pub fn text(bytes: &[u8]) {
    if let Ok(Opened::Text(board)) = format::decode(bytes) {
        assert_eq!(text::parse(&board.to_string()), Ok(board));
    }
}
