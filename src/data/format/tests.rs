use std::collections::BTreeSet;
use std::fs;

use super::*;
use crate::dev::testing::games::{branch_off, typed};
use crate::dev::testing::open;
use crate::model::game::lines::MAX_MOVES_IN_LINES;
use crate::model::game::tests::played;
use crate::model::game::{MAX_MOVES, Timestamp};
use crate::model::records::{Bests, Records, Summary};
use crate::model::rules::tests::board;
use crate::model::rules::{Dice, Direction, Rule, Size};

/// A version of every format that no release has written yet.
pub const FUTURE: u32 = 99;
/// Where the version and the record begin in a binary file, and the length of its checksum.
const VERSION_AT: usize = 12;
const RECORD_AT: usize = 16;
const CHECKSUM: usize = 4;
/// Where the score stands among the numbers of a `2048.dat`.
const SCORE_AT: usize = 16;

fn sample() -> Save {
    let mut game = played(4, 7, 40);
    for back in [3, 9, 2] {
        branch_off(&mut game, back);
    }
    game.undo();
    game.notes.last_played = Timestamp(1234);
    game.notes.millis_played = 30_000;
    Save { game, best: 5000 }
}

fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - CHECKSUM);
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

/// The same file as a later release might write it.
pub fn from_the_future(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes[VERSION_AT..RECORD_AT].copy_from_slice(&FUTURE.to_le_bytes());
    resealed(bytes)
}

fn refusal(bytes: &[u8]) -> String {
    decode(bytes).unwrap_err().to_string()
}

fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn dat(numbers: [i32; 18]) -> Vec<u8> {
    numbers.map(i32::to_le_bytes).concat()
}

#[test]
fn a_save_keeps_its_undone_moves_and_its_next_tiles() {
    let mut save = sample();
    let mut read = Save::decode(&save.encode()).unwrap();
    assert_eq!(read, save);
    for game in [&mut save.game, &mut read.game] {
        assert!(game.redo());
        for direction in Direction::ALL {
            game.play(direction);
        }
    }
    assert_eq!(read, save);
}

#[test]
fn big_numbers_survive_a_save() {
    let mut numbers = [0; 18];
    numbers[..2].fill(2);
    numbers[SCORE_AT] = 65_532;
    let imported = decode(&dat(numbers)).unwrap().into_save(Rule::Classic, 0).game;
    let huge = |tile: u64| typed(&format!("{tile} {tile} 0/0 0 0/0 0 0"));
    for (mut game, tile, score) in [
        (imported, 4, 65_536),
        (huge(131_072), 262_144, 262_144),
        (huge(1 << 47), 1 << 48, 1 << 48),
    ] {
        game.play(Direction::Left);
        let game = Save::decode(&Save { game, best: 0 }.encode()).unwrap().game;
        assert_eq!((game.board().rows()[0][0], game.score()), (tile, score));
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for bytes in [sample(), Save { game: played(4, 7, 40), best: 0 }].map(|save| save.encode()) {
        for length in 0..bytes.len() {
            assert!(decode(&bytes[..length]).is_err(), "cut to {length}");
        }
        for bit in 0..bytes.len() * 8 {
            let mut flipped = bytes.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(decode(&flipped).is_err(), "bit {bit}");
        }
    }
}

#[test]
fn mutations_with_a_repaired_checksum_are_refused_or_are_sound_saves() {
    let sound = sample().encode();
    let mut dice = Dice::new(1);
    let mut causes = BTreeSet::new();
    for _ in 0..20_000 {
        let mut bytes = sound.clone();
        for _ in 0..=dice.below(3) {
            let place = RECORD_AT + dice.below(bytes.len() - RECORD_AT - CHECKSUM);
            // Small numbers get past more of the checks.
            let values = if dice.below(2) == 0 { 256 } else { 4 };
            bytes[place] = dice.below(values) as u8;
        }
        match Save::decode(&resealed(bytes)) {
            Ok(save) => assert_eq!(Save::decode(&save.encode()), Ok(save)),
            Err(error) => {
                causes.insert(error.to_string());
            }
        }
    }
    assert_eq!(causes.len(), 12, "every check of the validator is reached: {causes:#?}");
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one() {
    assert_eq!(decode(&from_the_future(sample().encode())), Err(FileError::Newer(FUTURE)));
    assert!(refusal(&ledger::encode_bests(&Bests::default())).contains("another kind"));
}

#[test]
fn the_longest_game_fits_the_largest_save() {
    let header = Save { game: played(8, 1, 0), best: 0 }.encode().len();
    let turns = 2 * (MAX_MOVES_IN_LINES + 2 * MAX_MOVES);
    let headers_of_lines = 100_000;
    assert!(header + turns + headers_of_lines <= MAX_SAVE_BYTES as usize);
}

#[test]
fn huge_and_endless_files_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge");
    for (start, limit) in [(sample().encode(), "170 MB"), (b"2 2 0".to_vec(), "64 KiB")] {
        fs::write(&path, start).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_len(MAX_SAVE_BYTES + 1).unwrap();
        assert!(open(&path).unwrap_err().to_string().contains(limit));
    }
    #[cfg(unix)]
    assert!(matches!(open("/dev/zero".as_ref()), Err(FileError::TooLarge(_))));
}

#[test]
fn a_2048_dat_is_read_and_written_byte_for_byte() {
    let numbers = [2, 0, 0, 0, 4, 8, 0, 0, 0, 0, 1024, 0, 0, 0, 0, 131_072, 9000, 12_000];
    let opened = decode(&dat(numbers)).unwrap();
    assert_eq!(easyx::encode(&opened.clone().into_save(Rule::Classic, 0)), Ok(dat(numbers)));
    let (game, bests) = opened.for_window(Rule::Classic, 0);
    assert_eq!((game.board().rows()[2][2], game.score()), (1024, 9000));
    assert_eq!(bests.of(Size::default()), 12_000);
    for (place, number, cause) in
        [(5, 3, "3 in row 2, column 2"), (0, -2, "-2 in row 1"), (SCORE_AT, -1, "a score is -1")]
    {
        let mut wrong = numbers;
        wrong[place] = number;
        assert!(refusal(&dat(wrong)).contains(cause), "{cause}");
    }
}

#[test]
fn a_game_that_does_not_fit_a_2048_dat_is_refused() {
    let refusal = |game, best| easyx::encode(&Save { game, best }).unwrap_err();
    assert!(refusal(played(5, 1, 0), 0).contains("5x5"));
    assert!(
        refusal(typed("2147483648 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), 0).contains("tile 2147483648")
    );
    assert!(refusal(played(4, 1, 0), 1 << 31).contains("best score"));
}

#[test]
fn a_board_reads_the_same_however_it_is_typed_and_saved() {
    let spellings = [
        "2 0 4/0 0 0/0 16 0",
        "\n\n  2  0  4 \r\n\r\n  0  0  0\r\n  0 16  0\r\n\r\n",
        "2\t\t4\n\t\t\n\t16\t\n",
        "2,,4\n,,\n,16,",
        "2，0，4\r0，0，0\r０，１６，０",
        "2.0,,4.0\n,,\n0.0,16.0,",
        "2;.;4\n-;-;-\n.;16;.",
        "2 . 4; . . .; . 16 .",
        "2, 0, 4,\n0, 0, 0,\n0, 16, 0,",
        "[[2, 0, 4], [0, 0, 0], [0, 16, 0]]",
        "[\n [2,0,4],\n [0,0,0],\n [0,16,0]\n]",
        "+--+--+--+\n| 2|  | 4|\n+--+--+--+\n|  |  |  |\n|  |16|  |\n+--+--+--+",
        "| a | b | c |\n|---|---|---|\n| 2 | 0 | 4 |\n| 0 | 0 | 0 |\n| 0 | 16 | 0 |",
        "\"2\",\"0\",\"4\"\n\"0\",\"0\",\"0\"\n\"0\",\"16\",\"0\"",
        "My 2048 game, 25/12/2026\n2 0 4\n0 0 0\n0 16 0",
        "2048\n\n2 0 4\n0 0 0\n0 16 0",
        "我的棋盘\n2 0 4\n0 0 0\n0 16 0",
    ];
    let expected = Ok(Opened::Text(board("2 0 4/0 0 0/0 16 0"), None));
    for text in spellings {
        let marked = format!("\u{FEFF}{text}");
        for bytes in [
            text.into(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ] {
            assert_eq!(decode(&bytes), expected, "{text:?} as {bytes:?}");
        }
    }
}

#[test]
fn a_board_in_another_encoding_is_refused_with_how_to_save_it() {
    let gbk = b"2,0,4\n0\xA3\xAC0\xA3\xAC0\n0,16,0";
    assert!(refusal(gbk).starts_with("line 2: "));
    let rows = "2 0 4\n0 0 0\n0 16 0";
    for bytes in [
        gbk.to_vec(),
        b"Partie d'\xE9t\xE9\n2 0 4\n0 0 0\n0 16 0".to_vec(),
        utf_16(rows, u16::to_le_bytes),
        utf_16(rows, u16::to_be_bytes),
    ] {
        let refusal = refusal(&bytes);
        assert!(refusal.contains("save") && refusal.contains("UTF-8"), "{refusal}");
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_line_and_cause() {
    let cases = [
        ("2 0 0\n0 0\n0 0 0", "line 2: ragged board"),
        ("title\n\n2 0 0\n0 3 0\n0 0 0", "line 4: 3 is not a tile"),
        ("2 0 0\n0 0 0\n0 1 0", "line 3: 1 is not a tile"),
        ("2 0 0\n0 -2 0\n0 0 0", "line 2: \"-2\" is not a tile"),
        ("2 x 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "line 1: \"x\" is not a tile"),
        ("N/A,8,4,2\n0,0,0,0\n0,0,0,0\n0,0,0,0", "line 1: \"N\" is not a tile"),
        ("2 2,0,0\n0,0,0\n0,0,0", "line 1: \"2 2\" could be one cell or more"),
        ("2 0 0\n0 0 0\n0 0 562949953421312", "line 3: 562949953421312 is past the top tile"),
        ("2 0/0 0", "line 1: 2 rows of 2 cells"),
        ("0 0 0/0 0 0/0 0 0", "line 1: the board has no tiles"),
        ("only words", "line 1: no board here"),
    ];
    for (text, cause) in cases {
        let refusal = refusal(text.as_bytes());
        assert!(refusal.starts_with(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn the_ledgers_read_back() {
    let bests: Bests = Size::all().zip((1..49).chain([u64::MAX])).collect();
    let mut records = Records::default();
    for side in 3..=8 {
        records.games.push(Summary::of(&played(side, 1, 20), side.to_string()));
    }
    records.games[2].file = None;
    records.forgotten.entry(Size::of(6, 6)).or_default().wins = 7;
    records.forgotten.entry(Size::of(2, 8)).or_default().games = 9;
    assert_eq!(ledger::decode_records(&ledger::encode_records(&records)), Ok(records));
    assert_eq!(ledger::decode_bests(&ledger::encode_bests(&bests)), Ok(bests));
}
