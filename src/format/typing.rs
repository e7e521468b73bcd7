//! Bytes to text, however an editor saved them.

/// The text in `bytes`, with `\n` for every line end; `None` if they aren't text.
///
/// UTF-8 and UTF-16 are read with or without a byte-order mark. In any other encoding ASCII and
/// the full-width signs of GBK are kept, and the rest becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if zeros(1) > zeros(0) => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros(0) > 0 => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), str::to_owned),
    };
    // Old DOS editors end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A');
    let is_binary = text.chars().any(|c| c < '\t');
    (!is_binary).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    Some(String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>()))
}

/// Line by line, since a title may be pasted in one encoding above a board in another.
fn legacy(bytes: &[u8]) -> String {
    let line = |line: &[u8]| str::from_utf8(line).map_or_else(|_| gbk_signs(line), str::to_owned);
    bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect()
}

fn gbk_signs(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (sign, rest) = match bytes {
            [] => return text,
            [byte @ ..0x80, rest @ ..] => (char::from(*byte), rest),
            [0xA1, 0xA1, rest @ ..] => (' ', rest),
            [0xA3, byte @ 0xA1..0xFF, rest @ ..] => (char::from(byte - 0x80), rest),
            [_, 0x80..=0xFF, rest @ ..] | [_, rest @ ..] => (char::REPLACEMENT_CHARACTER, rest),
        };
        text.push(sign);
        bytes = rest;
    }
}
