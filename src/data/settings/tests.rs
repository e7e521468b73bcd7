use super::file::{changes, update};
use super::*;
use crate::data::error::FileError;
use crate::media::input::Command;
use crate::media::input::keys::Chord;
use crate::model::rules::Size;

fn decode(bytes: &[u8]) -> (Settings, Option<FileError>) {
    let read = file::decode(bytes);
    (read.settings, read.mistake)
}

fn unusual() -> Settings {
    let mut bindings = Bindings::default();
    bindings.rebind(Command::Undo, Chord::from_name("ctrl+\"").unwrap());
    Settings {
        theme: &Theme::ALL[3],
        language: Some(&LANGUAGES[1]),
        motion: Motion::Off,
        scale: Some(3),
        scanlines: true,
        background: Some(r"C:\照片\it's.jpg".into()),
        autoplay_speed: 77,
        draft: Board::from_ranks(Size::of(2, 3), &[1, 0, 0, 0, 17, 0]),
        bindings,
        coach: Measure::Expert,
        ..Settings::default()
    }
}

#[test]
fn every_setting_reads_back() {
    let bytes = update(None, &changes(&Settings::default(), &unusual())).unwrap();
    assert_eq!(decode(&bytes), (unusual(), None));
}

#[test]
#[cfg(unix)]
fn a_file_name_that_is_not_unicode_reads_back() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let name = OsStr::from_bytes(b"/\xE9t\xE9.png");
    let settings = Settings { background: Some(name.into()), ..Settings::default() };
    assert_eq!(
        decode(&update(None, &changes(&Settings::default(), &settings)).unwrap()),
        (settings, None)
    );
}

#[test]
fn files_from_windows_editors_read_the_same() {
    let text = "\u{FEFF}# 设置\r\ntheme = \"Amber\"\r\n\r\n[keys]\r\nundo = 'z'\r\n";
    let (settings, mistake) = decode(text.as_bytes());
    assert_eq!(mistake, None);
    assert_eq!(settings.theme.name, "amber");
    assert_eq!(settings.bindings.names(Command::Undo), "Z");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            decode(&text.encode_utf16().flat_map(unit).collect::<Vec<_>>()),
            (settings.clone(), None)
        );
    }
}

#[test]
fn a_file_in_another_encoding_is_neither_read_nor_rewritten_and_the_message_says_what_to_do() {
    let gbk = b"scanlines = true\nbackground = '\xD5\xD5\xC6\xAC.png'\n".to_vec();
    let unmarked = "scanlines = true\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in [(gbk, 2), (unmarked, 1)] {
        let mistake = FileError::mistake(line, text!(SaveAsUnicode));
        assert!(mistake.to_string().contains("UTF-8"));
        assert_eq!(decode(&bytes), (Settings::default(), Some(mistake.clone())));
        assert_eq!(update(Some(&bytes), &[]), Err(mistake));
    }
}

#[test]
fn what_earlier_releases_wrote_reads_without_a_message() {
    assert_eq!(file::decode(b"coach = 'club'\ntold_of_aids = false"), file::Read::default());
}

#[test]
fn a_change_keeps_comments_and_hand_edits() {
    let old = "# mine\nmotion = 'slow'\ntheme = \"amber\" # warm\n";
    let changes =
        changes(&Settings::default(), &Settings { theme: &Theme::ALL[1], ..Settings::default() });
    let new = update(Some(old.as_bytes()), &changes).unwrap();
    assert_eq!(String::from_utf8(new).unwrap(), old.replace("amber", "pixel"));
}

#[test]
fn a_mistake_names_its_line_and_the_file_is_not_rewritten() {
    let cases = [
        ("\ntheme = amber", "line 2: "),
        ("scanlines = true\ntheme = 'pink'", "line 2: theme: must be one of classic, pixel"),
        ("\r\n\r\nscale = 9", "line 3: scale: must be a whole number from 1 to 8"),
        (
            r#"background = "C:\Users\me.png""#,
            "line 1: put a path with backslashes in 'single quotes'",
        ),
        ("[keys]\nundo = 'Z'\nredo = 'z'", "line 3: redo: Z is bound twice"),
        ("[keys]\nundo = 'Esc'", "line 2: undo: the menus need Esc"),
        ("[keys]\nundo = 'Any'", "line 2: undo: there is no key \"Any\""),
    ];
    for (text, cause) in cases {
        let mistake = decode(text.as_bytes()).1.unwrap();
        assert!(mistake.to_string().starts_with(cause), "{text:?}: {mistake}");
        assert_eq!(update(Some(text.as_bytes()), &[]), Err(mistake));
    }
    assert!(decode(cases[1].0.as_bytes()).0.scanlines, "the sound lines still hold");
}

#[test]
fn an_unknown_setting_gets_a_note_and_its_line_and_the_line_ends_stay() {
    let old = "thme = 'amber'\r\nscanlines = false\r\n";
    assert_eq!(
        file::decode(old.as_bytes()).unknown.unwrap().to_string(),
        "line 1: thme: there is no such setting"
    );
    let changes =
        changes(&Settings::default(), &Settings { scanlines: true, ..Settings::default() });
    assert_eq!(
        update(Some(old.as_bytes()), &changes).unwrap(),
        old.replace("false", "true").as_bytes()
    );
}
