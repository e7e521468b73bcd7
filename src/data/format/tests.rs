use super::*;
use crate::dev::testing::games::typed;
use crate::model::game::tests::played;
use crate::model::game::{MAX_MOVES, Timestamp};
use crate::model::records::Records;
use crate::model::rules::tests::board;
use crate::model::rules::{Dice, Direction, Size};

fn sample() -> Save {
    let mut game = played(4, 7, 40);
    [3, 9, 2].into_iter().for_each(|back| crate::dev::testing::games::branch_off(&mut game, back));
    game.undo();
    (game.notes.last_played, game.notes.millis_played) = (Timestamp(1234), 30_000);
    Save { game, best: 5000 }
}

fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The same file as a later release might write it.
pub fn from_the_future(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes[12] = 4;
    resealed(bytes)
}

fn dat(numbers: [i32; 18]) -> Vec<u8> {
    numbers.map(i32::to_le_bytes).concat()
}

#[test]
fn a_save_keeps_its_undone_moves_and_its_next_tiles() {
    let (mut save, mut read) = (sample(), Save::decode(&sample().encode()).unwrap());
    assert_eq!(read, save);
    for game in [&mut save.game, &mut read.game] {
        assert!(game.redo());
        Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
    }
    assert_eq!(read, save);
}

#[test]
fn big_numbers_survive_a_save() {
    let mut numbers = [0; 18];
    (numbers[0], numbers[1], numbers[16]) = (2, 2, 65_532);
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
    let (mut dice, mut causes) = (Dice::new(1), std::collections::BTreeSet::new());
    for _ in 0..20_000 {
        let mut bytes = sample().encode();
        for _ in 0..=dice.below(3) {
            let place = 16 + dice.below(bytes.len() - 20);
            bytes[place] = [dice.below(256), dice.below(4)][dice.below(2)] as u8;
        }
        let bytes = resealed(bytes);
        match Save::decode(&bytes) {
            Ok(save) => assert_eq!(Save::decode(&save.encode()), Ok(save)),
            Err(error) => _ = causes.insert(error.to_string()),
        }
    }
    assert_eq!(causes.len(), 11, "every check of the validator is reached: {causes:#?}");
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one() {
    assert_eq!(decode(&from_the_future(sample().encode())), Err(FileError::Newer(4)));
    assert!(
        decode(&ledger::encode_bests(&Bests::default()))
            .unwrap_err()
            .to_string()
            .contains("another kind")
    );
}

#[test]
fn the_longest_game_fits_the_largest_save() {
    let header = Save { game: played(8, 1, 0), best: 0 }.encode().len();
    assert!(
        header + 2 * (crate::model::game::lines::MAX_MOVES_IN_LINES + 2 * MAX_MOVES) + 100_000
            <= MAX_SAVE_BYTES as usize
    );
}

#[test]
fn huge_and_endless_files_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge");
    for (start, limit) in [(sample().encode(), "170 MB"), (b"2 2 0".to_vec(), "64 KiB")] {
        std::fs::write(&path, start).unwrap();
        std::fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_len(MAX_SAVE_BYTES + 1)
            .unwrap();
        assert!(crate::dev::testing::open(&path).unwrap_err().to_string().contains(limit));
    }
    #[cfg(unix)]
    assert!(matches!(
        crate::dev::testing::open(std::path::Path::new("/dev/zero")),
        Err(FileError::TooLarge(_))
    ));
}

#[test]
fn a_2048_dat_is_read_and_written_byte_for_byte() {
    let numbers = [2, 0, 0, 0, 4, 8, 0, 0, 0, 0, 1024, 0, 0, 0, 0, 131_072, 9000, 12_000];
    let opened = decode(&dat(numbers)).unwrap();
    assert_eq!(easyx::encode(&opened.clone().into_save(Rule::Classic, 0)), Ok(dat(numbers)));
    let (game, bests) = opened.for_window(Rule::Classic, 0);
    assert_eq!(
        (game.board().rows()[2][2], game.score(), bests.of(Size::default())),
        (1024, 9000, 12_000)
    );
    for (place, number, cause) in
        [(5, 3, "3 in row 2, column 2"), (0, -2, "-2 in row 1"), (16, -1, "a score is -1")]
    {
        let mut wrong = numbers;
        wrong[place] = number;
        assert!(decode(&dat(wrong)).unwrap_err().to_string().contains(cause), "{cause}");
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
        for text in [text.to_owned(), format!("\u{FEFF}{text}")] {
            let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
            for bytes in
                [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()]
            {
                assert_eq!(decode(&bytes), expected, "{text:?} as {bytes:?}");
            }
        }
    }
    assert_eq!(decode(b"\xC6\xE5\xC5\xCC\n2\xA3\xAC0\xA3\xAC4\n0,0,0\n0,16,0"), expected, "GBK");
    assert_eq!(decode(b"Partie d'\xE9t\xE9\n2 0 4\n0 0 0\n0 16 0"), expected, "Latin-1");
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
        let refusal = decode(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn the_ledgers_read_back() {
    let (mut records, bests) =
        (Records::default(), Size::all().zip((1..49).chain([u64::MAX])).collect::<Bests>());
    records
        .games
        .extend((3..=8).map(|side| {
            crate::model::records::Summary::of(&played(side, 1, 20), side.to_string())
        }));
    records.games[2].file = None;
    records.forgotten.entry(Size::of(6, 6)).or_default().wins = 7;
    records.forgotten.entry(Size::of(2, 8)).or_default().games = 9;
    assert_eq!(ledger::decode_records(&ledger::encode_records(&records)), Ok(records));
    assert_eq!(ledger::decode_bests(&ledger::encode_bests(&bests)), Ok(bests));
}
