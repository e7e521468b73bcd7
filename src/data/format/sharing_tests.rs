//! Codes, replays and other programs' positions.

use super::pasted::{Pasted, Seed};
use super::*;
use crate::model::game::tests::played;
use crate::model::game::{Game, Kind};
use crate::model::rules::tests::board;
use crate::model::rules::{Dice, Direction, Rule, Size, Spawn};

fn opened(bytes: impl AsRef<[u8]>) -> Game {
    decode(bytes.as_ref()).unwrap().into_save(Rule::Classic, 0).game
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    decode(bytes.as_ref()).unwrap_err().to_string()
}

/// A game of any size and rule. With an odd seed it has recorded tiles among the drawn ones.
fn random_game(seed: u64) -> Game {
    let dice = &mut Dice::new(seed);
    let size = Size::of(2 + dice.below(7), 2 + dice.below(7));
    let mut game = Game::new(size, Rule::ALL[dice.below(3)], seed << dice.below(60));
    for _ in 0..dice.below(500) {
        let direction = Direction::ALL[dice.below(4)];
        let tile = Spawn { cell: dice.below(9), rank: 1 + dice.below(2) as u8 };
        let is_recorded = if seed % 2 == 1 { game.record(direction, tile) } else { false };
        if !is_recorded {
            game.play(direction);
        }
    }
    game
}

#[test]
fn a_code_reads_back_wrapped_quoted_and_among_words_and_is_refused_when_cut() {
    for game in (0..200).map(random_game).filter(Game::is_worth_keeping) {
        let code = code::encode(&game);
        let lines: Vec<_> = code.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
        for text in [
            code.clone(),
            format!("Beat this:\r\n> {}\r\n> see you", lines.join("\r\n> ")),
            format!("| {}", lines.join("\n| ")),
            format!("{} see you", code.trim_end_matches('.')),
            format!("codes begin with PX2048: like mine, {code}"),
        ] {
            let read = opened(text);
            assert_eq!((read.start(), read.line()), (game.start(), game.line()));
            assert_eq!(read.kind(), Kind::Brought);
        }
        for length in (8..code.len() - 1).step_by(7) {
            assert!(refusal(&code[..length]).contains("cut short"));
        }
    }
    let code = code::encode(&played(4, 1, 99));
    for place in code::START.len()..code.len() - 2 {
        let mut changed = code.clone().into_bytes();
        changed[place] = if changed[place] == b'A' { b'B' } else { b'A' };
        assert!(refusal(changed).contains("changed"), "{place}");
    }
    let long = played(8, 1, 3000);
    assert!(code::encode(&long).len() < 3000 / 3 + 40);
}

#[test]
fn a_replay_reads_back_with_its_times_as_a_file_and_as_pasted_text() {
    for mut game in (0..200).map(random_game) {
        game = opened(replay::encode(&game).unwrap());
        let times = [0, 255, 259, 1036, 65_536 + 768, 1_053_166].into_iter().cycle();
        game.times = Some(times.take(game.moves()).collect());
        let bytes = replay::encode(&game).unwrap();
        let pasted = format!("my best: {} nice?", encoding_rs::mem::decode_latin1(&bytes));
        for read in [opened(&bytes), opened(pasted)] {
            assert_eq!(
                (read.line(), &read.times, read.score()),
                (game.line(), &game.times, game.score())
            );
            assert_eq!(
                Save::decode(&Save { game: read.clone(), best: 0 }.encode()).unwrap().game,
                read
            );
        }
    }
    assert!(replay::encode(&played(4, 1, 200)).unwrap().is_ascii(), "without times");
    let game = random_game(4);
    assert_eq!(opened(replay::encode(&game).unwrap()).board(), game.board());
}

#[test]
fn a_latin_1_replay_that_is_also_utf_8_is_read() {
    let bytes = b"8x6-1_O64O7\xD6\xBEOy";
    assert_eq!(replay::encode(&opened(bytes)).unwrap(), bytes);
}

#[test]
fn a_replay_is_read_by_its_published_layout_and_an_impossible_move_is_named() {
    // 2s at the top left and beside it; left, then a 4 at the bottom right after 0.3 s and a bit.
    let digits: Vec<char> = ('0'..='9').chain('a'..='z').chain('A'..='Z').collect();
    let record =
        |bits: usize| String::from_iter([14, 7, 0].map(|shift| digits[bits >> shift & 127]));
    let first = record(0);
    let second = record(1 << 4);
    let left = record(2 | 1 << 2 | 2 << 4 | 2 << 7 | 1 << 10 | 16 << 13);
    let game = opened(format!("3x3-1_{first}{second}{left}"));
    assert_eq!(
        (game.board(), game.score(), game.notes.millis_played),
        (&board("4 0 0/0 0 0/0 0 4"), 4, 304)
    );
    assert!(refusal(format!("3x3-1_{first}{second}{left}{first}")).contains("move 2 "));
    for other in
        ["1x4-1_000", "3x9-1_000", "replay_abc", "replay:abc", "REPLAY_v1 abc", "RPL1\0\x01\x02"]
    {
        assert!(refusal(other).contains(&other[..4]), "{other}");
    }
}

#[test]
fn other_programs_positions_are_read() {
    let expected = board("2 0 0 0/4 0 0 0/8 2 0 0/16 4 0 2");
    let tile = |value: u64| {
        if value == 0 {
            "null".into()
        } else {
            format!(r#"{{"position":{{"x":0,"y":0}},"value":{value}}}"#)
        }
    };
    let columns = [[2, 4, 8, 16], [0, 0, 2, 4], [0; 4], [0, 0, 0, 2]]
        .map(|column| format!("[{}]", column.map(tile).join(",")));
    let state = format!(
        r#"{{"grid":{{"size":4,"cells":[{}]}},"score":68,"over":false,"won":false,"keepPlaying":false}}"#,
        columns.join(",")
    );
    let cases = [
        ("1000200031004201".into(), 0),
        ("what now? 1000200031004201, I think".into(), 0),
        (format!("{state:?}"), 68),
        (state, 68),
        ("4 4\n2 0 0 0\n4 0 0 0\n8 2 0 0\n16 4 0 2\n68\n".into(), 68),
        (format!(r#"{{"best":0,"board":{expected:?},"last_spawn":{{"col":1}}}}"#), 0),
    ];
    for (text, score) in cases {
        let game = opened(&text);
        assert_eq!(
            (game.board(), game.score(), game.counts()),
            (&expected, score, false),
            "{text}"
        );
    }
    assert_eq!(opened("FgH000000").board().rows()[0], [32_768, 65_536, 131_072]);
    assert_eq!(opened("3 5\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0").size(), Size::of(3, 5));
    assert!(refusal("1 5\n2 0 0 0 0\n0").contains("a board is a square"));
}

#[test]
fn a_pasted_seed_is_told_from_a_board_or_the_doubt_is_said() {
    let read = |text: &str| Pasted::read(Ok(text.into()));
    assert_eq!(
        read(" 12345\n"),
        Pasted { to_beat: None, seed: Some(Seed(12_345, None, None)), opened: None }
    );
    assert_eq!(
        read("try 5x5 streak, the seed is 123456789!"),
        Pasted { to_beat: None, seed: Some(Seed(123_456_789, None, None)), opened: None }
    );
    for text in ["123456789", "123456789 lol"] {
        assert!(
            read(text).opened.unwrap().unwrap_err().to_string().contains("a seed or a 3x3 board")
        );
    }
    assert!(matches!(
        read("score: 0  seed: 7\n2 0 0\n0 0 0\n0 0 2").opened,
        Some(Ok(Opened::Text(..)))
    ));
}

#[test]
fn boards_of_other_programs_are_read_or_get_their_true_cause() {
    let expected = board("2 0 4/0 0 0/0 16 0");
    for text in [
        serde_json::to_string_pretty(&expected.rows()).unwrap().as_str(),
        "[   2][    ][   4]\n[    ][    ][    ]\n[    ][  16][    ]",
        "2 * (4)\n* * *\n* 16 *",
        "| 2 | • | *4* |\n| • | • | • |\n| • | 16 | • |",
        "102000040 test",
    ] {
        assert_eq!(decode(text.as_bytes()), Ok(Opened::Text(expected, None)), "{text}");
    }
    assert!(refusal("2 x 4\nx x x\nx 16 x").contains("line 1: \"x\" is not a tile"));
    assert!(
        refusal("[[1 0 3 0] [0 2 0 0] [0 0 0 0] [0 0 0 1]]")
            .contains("exponents, paste 1030020000000001")
    );
    assert!(refusal("hello").contains("a game's code"));
    let note = |text: &str| decode(text.as_bytes()).unwrap().note().unwrap().to_string();
    assert!(note("2 0 4\n0 0 0\n0 16 0\n1380\n").contains("1380 may be its score"));
    assert!(note("https://2048verse.com/p/ff00123000000000").contains("32768"));
}
