use super::parse;
use crate::model::rules::tests::{board, random_board};
use crate::model::rules::{Dice, Size};

#[test]
fn a_board_reads_as_chats_markdown_spreadsheets_python_and_terminal_games_print_it() {
    let rest = "|2|0|0|0|\n|0|0|0|0|\n|0|0|0|4|";
    let spellings = [
        format!("|**2048**|64|8| |\n|-|-|--|-|\n{rest}"),
        format!("|2K|64|8| |\n{rest}"),
        format!("| | | | |\n|--|--|--|--|\n|2,048|64|8|0|\n{rest}\nScore: 68"),
        "look at this!\n```\n2k 64 8 .\n2 . . .\n. . . .\n. . . 4\n```\nwhat now?".into(),
        "> 2048 64 8 0\n> 2 0 0 0\n> 0 0 0 0\n> 0 0 0 4".into(),
        "[12:03] kim: help 2048 64 8 0/2 0 0 0/0 0 0 0/0 0 0 4 please".into(),
        "b = [[2048, 64, 8, None], [2, None, 0, 0], [0, 0, 0, 0], [0, 0, 0, 4]]".into(),
        "[[2048.   64.  8.  0.]\n [ 2.  0.  0.  0.]\n [ 0.  0.  0.  0.]\n [ 0.  0.  0.  4.]]".into(),
        "array([[2.048e+03, 6.4e+01, 8, 0],\n [2E+00, 0, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 0, 4]], dtype=float32)".into(),
        "[2048, 64, 8, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]".into(),
        "      0   1  2  3\n0  2048  64  8  NaN\n1  2  0  0  0\n2  0  0  0  0\n3  0  0  0  4".into(),
        "\"2,048\",64,8,\n2,,,\n,,,\n,,,4".into(),
        "2.048;64;8;\n2;;;\n;;;\n;;;4".into(),
        ["2048|64|8| ", "\x1B[1;33m2\x1B[0m| | | ", " | | | ", " | | |4"].map(|row| format!("+----+\n| | | | |\n|{row}|\n| | | | |\n")).concat(),
    ];
    for text in spellings {
        assert_eq!(parse(&text), Ok(board("2048 64 8 0/2 0 0 0/0 0 0 0/0 0 0 4")), "{text}");
    }
}

#[test]
fn a_row_gone_wrong_is_named_and_the_rest_is_never_a_smaller_board() {
    let rest = "|2|4|8| |\n|4|8|2| |\n|2|4|8| |";
    let cases = [
        (format!("|1O24|64|8| |\n{rest}"), "line 1: \"1O24\" is not a tile"),
        (format!("|oops| | | |\n{rest}"), "line 1: \"oops\" is not a tile"),
        (format!("{rest}\n|oops| | | |"), "line 4: \"oops\" is not a tile"),
        (rest.into(), "line 1: 3 rows of 4 cells: a row is missing"),
        ("2,,8,\n4,8,,\n2,4,8,".into(), "line 1: 3 rows of 4 cells: a row is missing"),
        ("2\t0\t8\t\n4\t8\t0\t\n2\t4\t8\t".into(), "line 1: 3 rows of 4 cells: a row is missing"),
    ];
    for (text, cause) in cases {
        let refusal = parse(&text).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn one_changed_or_removed_cell_never_gives_a_board_of_another_size() {
    let styles = [
        ("", " ", "\n", "0"),
        ("", ",", "\n", ""),
        ("|", "|", "|\n", " "),
        ("", "\t", "\n", ""),
        ("[", ", ", "],", "None"),
        ("", " ", "/", "."),
        ("", ";", "\n", "0"),
    ];
    // The empty one stands for a cell that is removed.
    let slips = ["", "x", "1O24", "**8**", "16K", "2,048", "score:", "N/A", "3", "#4"];
    let dice = &mut Dice::new(13);
    let mut read = 0;
    for _ in 0..3000 {
        let size = Size::SQUARES[dice.below(4)];
        let (start, between, end, empty) = styles[dice.below(styles.len())];
        let side = size.side();
        let mut rows = random_board(size, dice).rows();
        if dice.below(2) == 0 {
            for row in &mut rows {
                row[side - 1] = 0;
            }
        }
        let cell = |value: &u64| if *value == 0 { empty.to_owned() } else { value.to_string() };
        let mut rows: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(cell).collect()).collect();
        let likely_rows = [0, side - 1, dice.below(side)];
        let row = likely_rows[dice.below(likely_rows.len())];
        let column = dice.below(side);
        let slip = slips[dice.below(slips.len())];
        if slip.is_empty() {
            rows[row].remove(column);
        } else {
            rows[row][column] = slip.into();
        }
        let text: String =
            rows.iter().map(|row| format!("{start}{}{end}", row.join(between))).collect();
        if let Ok(board) = parse(&text) {
            assert_eq!(board.size(), size, "{text}");
            read += 1;
        }
    }
    assert!(read > 500);
}

#[test]
fn a_stated_size_is_the_boards_size_or_the_rows_are_refused() {
    for text in [
        "3x4,,,\n,,,\n2,0,0,4\n0,8,0,0\n16,0,0,2",
        "3x4\n2,,,4,\n,8,,,\n16,,,2,",
        "3×4: 2 0 0 4/0 8 0 0/16 0 0 2",
    ] {
        assert_eq!(
            parse(text).unwrap().rows(),
            [[2, 0, 0, 4], [0, 8, 0, 0], [16, 0, 0, 2]],
            "{text}"
        );
    }
    for text in
        ["4x3\n2 0 0 4\n0 8 0 0\n16 0 0 2", "3x4\n2 0 0\n0 8 0\n16 0 0", "2x4\n2 0 0 4\n0 8 0"]
    {
        assert!(
            parse(text).unwrap_err().to_string().contains(&format!("is not {}", &text[..3])),
            "{text}"
        );
    }
}
