//! Bytes to text, however an editor saved them.

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE};

/// The text in `bytes`, with `\n` for every line end; `None` if they aren't text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text: String = match utf_16(bytes) {
        Some(encoding) => encoding.decode(bytes).0.into(),
        None => {
            // Released versions read boards typed in GBK, also under a title in another encoding.
            let line = |line| str::from_utf8(line).map_or_else(|_| GBK.decode(line).0, Into::into);
            bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect()
        }
    };
    // Old DOS editors end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1A');
    let is_binary = text.chars().any(|c| c < '\t');
    (!is_binary).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The first line, from 1, that [`decode`] may have misread, as it is not in Unicode.
pub fn doubtful_line(bytes: &[u8]) -> Option<usize> {
    let lines = bytes.split(|&byte| byte == b'\n');
    (1..)
        .zip(lines)
        .find(|(_, line)| str::from_utf8(line).is_err())
        .filter(|_| utf_16(bytes).is_none())
        .map(|(number, _)| number)
}

/// Released versions read UTF-16 without its byte-order mark too, by where its zeros lie.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked =
        bytes.contains(&0).then(|| if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE });
    let marked = Encoding::for_bom(bytes).filter(|&(_, length)| length == 2);
    marked.map(|(encoding, _)| encoding).or(unmarked.filter(|_| bytes.len().is_multiple_of(2)))
}
