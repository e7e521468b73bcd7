//! Bytes to text, however an editor saved them.

/// Text in the encoding with this label.
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::Encoding::for_label(label.as_bytes())?.decode(bytes).0.into())
}

/// The text in `bytes`, with `\n` for every line end; `None` if they aren't text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text: String = match utf_16(bytes) {
        Some(label) => decode_as(label, bytes)?,
        None => {
            // Released versions read boards typed in GBK, also under a title in another encoding.
            let line = |line| {
                str::from_utf8(line).map_or_else(|_| decode_as("gbk", line), |it| Some(it.into()))
            };
            bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect::<Option<_>>()?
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
fn utf_16(bytes: &[u8]) -> Option<&'static str> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked =
        bytes.contains(&0).then(|| if zeros(1) > zeros(0) { "utf-16le" } else { "utf-16be" });
    let marked = match bytes {
        [0xFF, 0xFE, ..] => Some("utf-16le"),
        [0xFE, 0xFF, ..] => Some("utf-16be"),
        _ => None,
    };
    marked.or(unmarked.filter(|_| bytes.len().is_multiple_of(2)))
}
