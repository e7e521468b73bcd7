//! The commands that need no window, run as a script would run them.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{command, json, words};
use serde_json::{Value, json};
use tempfile::tempdir;

/// The exit status and what was printed: to standard error if it failed.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let output = command(folder).args(words(arguments)).output().unwrap();
    let (printed, other) = if output.status.success() {
        (output.stdout, output.stderr)
    } else {
        (output.stderr, output.stdout)
    };
    assert_eq!(String::from_utf8_lossy(&other), "", "{arguments}");
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn play_prints_the_game_and_leaves_the_data_folder_alone() {
    let home = tempdir().unwrap();
    let game =
        json(home.path(), "play --board 2_2_0_4/0_0_0_0/0_0_0_0/0_0_0_0 --seed 1 --moves uL");
    let row = game["last_spawn"]["row"].as_u64().unwrap();
    let column = game["last_spawn"]["col"].as_u64().unwrap();
    let mut board = [[4, 4, 0, 0], [0; 4], [0; 4], [0; 4]];
    board[row as usize][column as usize] = 2;
    let expected = json!({
        "size": 4, "rows": 4, "cols": 4,
        "rule": "classic", "seed": 1, "board": board, "score": 4, "best": 0, "moves": 1,
        "won": false, "over": false, "last_spawn": {"row": row, "col": column, "value": 2},
    });
    assert_eq!(game, expected);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_game_is_won_at_the_goal_of_its_size() {
    let home = tempdir().unwrap();
    for (board, is_won) in [
        ("256_256_0/0_0_0/0_0_0", true),
        ("128_128_0/0_0_0/0_0_0", false),
        ("256_256_0_0/0_0_0_0/0_0_0_0/0_0_0_0", false),
    ] {
        let game = json(home.path(), &format!("play --board {board} --moves L"));
        assert_eq!(game["won"], is_won, "{board}");
    }
}

#[test]
fn a_game_played_in_two_parts_is_the_game_played_at_once() {
    let home = tempdir().unwrap();
    let whole = json(home.path(), "play --size 5 --rule streak --seed 9 --moves LURDLURDLLDD");
    assert_eq!(
        run(home.path(), "play --size 5 --rule streak --seed 9 --moves LURDLU --save game").0,
        0
    );
    assert_eq!(json(home.path(), "play game --moves RDLLDD --save game"), whole);
    assert_eq!(json(home.path(), "show game"), whole);
    assert_eq!(whole["best"], whole["score"]);

    fs::write(home.path().join("printed"), run(home.path(), "show game").1).unwrap();
    assert_eq!(json(home.path(), "show printed")["board"], whole["board"]);
}

#[test]
fn export_writes_each_format() {
    let home = tempdir().unwrap();
    let game =
        json(home.path(), &format!("play --seed 3 --moves {} --save game", "LURD".repeat(100)));
    for name in ["a.dat", "a.TXT", "a.png", "a.gif", "a.p2048"] {
        assert_eq!(run(home.path(), &format!("export game {name}")), (0, String::new()));
    }
    let read = |name| fs::read(home.path().join(name)).unwrap();
    let dat = json(home.path(), "show a.dat");
    assert_eq!(read("a.dat").len(), 72);
    assert_eq!((&dat["board"], &dat["score"]), (&game["board"], &game["score"]));
    assert_eq!(json(home.path(), "show a.TXT")["board"], game["board"]);
    assert_eq!(read("a.p2048"), read("game"));

    // Laid over each other, the GIF's frames must end as the PNG.
    let mut last = vec![0; 400 * 400 * 3];
    let mut png = png::Decoder::new(std::io::Cursor::new(read("a.png"))).read_info().unwrap();
    png.next_frame(&mut last).unwrap();
    let bytes = read("a.gif");
    let mut shown = vec![0; last.len()];
    let mut frames = 0;
    for frame in gif::Decoder::new(&bytes[..]).unwrap() {
        let frame = frame.unwrap();
        let (palette, _) = frame.palette.as_ref().unwrap().as_chunks::<3>();
        for (dot, &index) in shown.chunks_mut(3).zip(&*frame.buffer) {
            if Some(index) != frame.transparent {
                dot.copy_from_slice(&palette[usize::from(index)]);
            }
        }
        frames += 1;
    }
    assert!(shown == last && bytes.len() < 1_000_000);
    assert_eq!(frames, game["moves"].as_u64().unwrap().min(200) + 1);
}

#[test]
fn the_coach_answers_in_the_promised_shapes() {
    let home = tempdir().unwrap();
    let hint = json(home.path(), "hint --board 2_4_8/0_0_0/0_0_0");
    assert_eq!((&hint["best"], &hint["values"]["L"]), (&json!("D"), &json!(null)));
    assert!(hint["values"]["D"].as_f64().unwrap() > 0.0);
    let stuck = json(home.path(), "hint --board 2_4_2/4_2_4/2_4_2");
    assert_eq!(stuck["best"], Value::Null);
    assert_eq!(stuck["values"], json!({"L": null, "U": null, "R": null, "D": null}));

    let game =
        json(home.path(), &format!("play --seed 3 --moves {} --save game", "LURD".repeat(15)));
    let review = json(home.path(), "review game");
    assert_eq!(json!(review["moves"].as_array().unwrap().len()), game["moves"]);
    assert!(review["moves"][1]["played"].is_string() && review["moves"][1]["best"].is_string());
    assert!(
        review["moves"][1]["loss"].is_number()
            && (0.0..1.0).contains(&review["accuracy"].as_f64().unwrap())
    );

    let autoplay = |threads| {
        json(
            home.path(),
            &format!("autoplay --size 3 --seed 5 --games 4 --level quick --threads {threads}"),
        )
    };
    let series = autoplay(1);
    assert_eq!(series["results"], autoplay(3)["results"]);
    assert_eq!(series["games"], 4);
    assert_eq!(series["results"][3]["seed"], 8);
    let results = series["results"].as_array().unwrap();
    let sum = |key| results.iter().map(|game| game[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!(series["mean_score"].as_f64(), Some(sum("score") / 4.0));
    assert_eq!(series["moves"].as_f64(), Some(sum("moves")));
    assert!(sum("max_tile") >= 512.0);
    assert_eq!(series["reached"]["2048"], 0.0);
    assert!(series["cpu_seconds"].is_number());
}

#[test]
fn bad_input_gets_its_cause_and_its_status_and_changes_no_file() {
    let home = tempdir().unwrap();
    run(home.path(), "play --size 5 --seed 1 --moves LURD --save five");
    fs::write(home.path().join("cut"), &fs::read(home.path().join("five")).unwrap()[..60]).unwrap();
    fs::write(home.path().join("old.dat"), "precious").unwrap();
    fs::write(home.path().join("gbk.txt"), b"2\xA3\xAC0\xA3\xAC4\n0,0,0\n0,16,0").unwrap();
    let backup = fs::read(fixture("v3.backup")).unwrap();
    fs::write(home.path().join("cut.backup"), &backup[..backup.len() / 2]).unwrap();
    let cases = [
        ("--colour", 2, "--colour"),
        ("--size 9", 2, "3 to 8"),
        ("--theme pink", 2, "classic, pixel"),
        ("play --moves LUX", 2, "'X', at place 3"),
        ("play five --size 4 --moves L", 2, "the board is 5x5"),
        ("hint", 2, "required"),
        ("export five out.bmp", 2, "the extension must be"),
        ("play --board 2_2_0/0_0/0_0_0 --moves L", 1, "ragged board: row 2"),
        ("play --board 3_0_0/0_0_0/0_0_0 --moves L", 1, "3 is not a tile"),
        ("play cut --moves L --save old.dat", 1, "cut: the file is damaged"),
        ("export five old.dat", 1, "only 4x4"),
        ("show \x1B[2Jname", 1, "\\u{1b}[2Jname"),
        ("play --board 2_\x1B]0_0/0_0_0/0_0_0 --moves L", 1, "\\u{1b}"),
        ("autoplay --games 1 --size 5 --level club", 2, "only 3x3 and 4x4"),
        ("autoplay --games 1 --goal 1000", 2, "power of two"),
        ("backup old.dat --data-dir nowhere", 1, "nowhere: there is no such data folder"),
        ("restore old.dat --data-dir new", 1, "old.dat: this is not a backup"),
        ("restore five --data-dir new", 1, "five: a pixel2048 file, but of another kind"),
        ("restore cut.backup --data-dir new", 1, "cut.backup: the file is damaged"),
        ("show cut.backup", 1, "this is a backup: restore it"),
        ("show gbk.txt", 1, "gbk.txt: line 1: not UTF-8: save the file again"),
        ("show nothing", 1, "nothing: no such file"),
        ("show --quick --data-dir data", 1, "no quick save"),
        #[cfg(target_os = "linux")]
        ("", 1, "there is no display"),
    ];
    for (arguments, status, cause) in cases {
        let (found, printed) = run(home.path(), arguments);
        assert!(found == status && printed.contains(cause), "{arguments}: {found} {printed}");
    }
    assert_eq!(fs::read(home.path().join("old.dat")).unwrap(), b"precious");
    assert!(!home.path().join("new").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_home_folder_the_message_says_what_to_do() {
    let home = tempdir().unwrap();
    let output = command(home.path()).env("HOME", "nowhere").output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("--data-dir")
    );
}

#[test]
fn help_and_version_are_printed() {
    let home = tempdir().unwrap();
    assert_eq!(
        run(home.path(), "--version"),
        (0, format!("pixel2048 {}\n", env!("CARGO_PKG_VERSION")))
    );
    assert!(run(home.path(), "--help").1.contains("autoplay"));
}

#[test]
fn a_game_goes_out_as_a_code_a_replay_or_json_and_comes_back_through_standard_input() {
    let home = tempdir().unwrap();
    let game =
        json(home.path(), &format!("play --seed 3 --moves {} --save game", "LURD".repeat(20)));
    let shared = json(home.path(), "share game");
    assert!(shared["text"].as_str().unwrap().contains(&format!("seed 3\nscore {}", game["score"])));
    fs::write(home.path().join("code"), shared["code"].as_str().unwrap()).unwrap();
    fs::write(home.path().join("json"), game.to_string()).unwrap();
    assert_eq!(run(home.path(), "export game game.vrs").0, 0);
    for (file, keeps_moves) in [("code", true), ("game.vrs", true), ("json", false)] {
        let input = fs::File::open(home.path().join(file)).unwrap();
        let output =
            command(home.path()).args(["show", "-", "--json"]).stdin(input).output().unwrap();
        let read: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&read["board"], read["score"] == game["score"]),
            (&game["board"], keeps_moves),
            "{file}"
        );
    }
}

#[test]
fn a_batch_answers_every_good_line_and_names_each_bad_one_harmlessly() {
    let home = tempdir().unwrap();
    let lines = "2 4 8/0 0 0/0 0 0\r\n\r\n2 \u{202E}x 2/0 0 0/0 0 0\r\n974651321 test\r\n";
    fs::write(home.path().join("list"), lines).unwrap();
    let output =
        command(home.path()).args(["hint", "--each", "list", "--odds", "--json"]).output().unwrap();
    let answers: Vec<Value> = output
        .stdout
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| serde_json::from_slice(line).unwrap())
        .collect();
    let found: Vec<_> = answers
        .iter()
        .map(|one| {
            (one["line"].as_u64().unwrap(), one["advice"].as_str(), one["error"].is_string())
        })
        .collect();
    assert_eq!(found, [(1, Some("D"), false), (3, None, true), (4, Some("D"), false)]);
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        complaint.contains("line 3: \"\\u{202e}x\"") && output.status.code() == Some(1),
        "{complaint}"
    );
    assert_eq!(
        json(home.path(), "autoplay --level hint --games 1 --seed 1 --max-moves 50")["moves"],
        50
    );
}

#[test]
fn the_odds_of_a_hint_and_of_a_turning_point_can_be_played_out() {
    let home = tempdir().unwrap();
    let board = "--board 0_0_0_0/2_0_0_0/16_8_4_0/1024_256_64_32";
    let hint = json(home.path(), &format!("hint {board} --odds"));
    json(home.path(), &format!("play {board} --moves U --save game"));
    let review = json(home.path(), "review game");
    let point = &review["turning_points"][0];
    assert_eq!(
        (&hint["goal"], &hint["odds"]["L"], &point["move"], &point["best"]),
        (&json!(2048), &json!(null), &json!(1), &json!("R"))
    );
    assert!(
        [&hint["why"], &point["why"]]
            .iter()
            .all(|why| why.as_str().unwrap().contains("pulls your 1024"))
    );
    assert!(["mistake", "blunder"].contains(&review["moves"][0]["grade"].as_str().unwrap()));
    let played = json(
        home.path(),
        &format!("autoplay {board} --moves U --goal 2048 --level club --games 600 --seed 1"),
    );
    for odds in [&hint["odds"]["U"], &point["odds_played"]] {
        assert!(
            (odds.as_f64().unwrap() - played["reached"]["2048"].as_f64().unwrap()).abs() < 0.07
        );
    }
}

#[test]
fn records_reads_a_folder_of_format_1_and_changes_nothing() {
    let folder = fixture("v1");
    let records = json(&folder, "records --data-dir . --size 4");
    let games: Vec<_> = records["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| (game["score"].clone(), game["marks"][0].clone()))
        .collect();
    assert_eq!(games, [(json!(104), json!("undo")), (json!(11_152), json!("load"))]);
    assert_eq!(
        (&records["best"], &records["totals"]["4"]["games"]),
        (&json!({"4": 20_480}), &json!(2))
    );
    assert_eq!(fs::read_dir(folder).unwrap().count(), 7);
}

/// What `records` says of a data folder, but for where its files lie.
fn records_in(home: &Path, folder: &str) -> Value {
    let mut records = json(home, &format!("records --data-dir {folder}"));
    for game in records["games"].as_array_mut().unwrap() {
        game["file"].take();
    }
    records
}

#[test]
fn backup_and_restore_carry_a_whole_data_folder_and_name_what_is_damaged() {
    let home = tempdir().unwrap();
    let home = home.path();
    fs::copy(fixture("v3.backup"), home.join("old.backup")).unwrap();
    let restored = |games| (0, format!("restored: {games} games new or further on\n"));
    assert_eq!(run(home, "restore old.backup --data-dir one"), restored(3));
    assert_eq!(run(home, "restore old.backup --data-dir one"), restored(0));
    assert_eq!(run(home, "backup new.backup --data-dir one"), (0, "backed up 3 games\n".into()));
    assert_eq!(run(home, "restore new.backup --data-dir two"), restored(3));

    assert_eq!(records_in(home, "two"), records_in(home, "one"));
    for show in ["show", "show --quick"] {
        let original = json(&fixture("v3"), &format!("{show} --data-dir ."));
        assert_eq!(json(home, &format!("{show} --data-dir two")), original);
    }

    fs::write(home.join("one/practice.bin"), "").unwrap();
    let output = command(home).args(words("backup part.backup --data-dir one")).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && complaint.contains("left out practice.bin"), "{complaint}");
    assert_eq!(run(home, "restore part.backup --data-dir three"), restored(3));
}

#[test]
fn restore_takes_the_game_under_way_forward_and_never_back() {
    let home = tempdir().unwrap();
    let home = home.path();
    let mut games = Vec::new();
    for (folder, rounds) in [("early", 5), ("late", 25)] {
        fs::create_dir(home.join(folder)).unwrap();
        let moves = "LURD".repeat(rounds);
        let save = format!("--save {folder}/autosave.p2048");
        games.push(json(home, &format!("play --size 5 --seed 1 --moves {moves} {save}")));
        assert_eq!(run(home, &format!("backup {folder}.backup --data-dir {folder}")).0, 0);
    }
    for (backup, folder) in [("late", "early"), ("early", "late")] {
        assert_eq!(run(home, &format!("restore {backup}.backup --data-dir {folder}")).0, 0);
        assert_eq!(json(home, &format!("show --data-dir {folder}")), games[1]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn backup_and_restore_draw_a_bar_on_a_terminal() {
    let home = tempdir().unwrap();
    let both =
        r#"stty cols 80; "$GAME" restore "$OLD" --data-dir . && "$GAME" backup new --data-dir ."#;
    let terminal = std::process::Command::new("script")
        .args(["--quiet", "--command", both, "/dev/null"])
        .envs([("GAME", env!("CARGO_BIN_EXE_pixel2048")), ("SHELL", "/bin/sh"), ("TERM", "xterm")])
        .env("OLD", fixture("v3.backup"))
        .current_dir(home.path())
        .output()
        .unwrap();
    let shown = String::from_utf8(terminal.stdout).unwrap();
    for work in ["checking", "writing", "packing"] {
        let is_its_bar = |line: &str| line.contains(work) && line.contains("/3 games");
        assert!(shown.split('\r').any(is_its_bar), "{work}: {shown}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_command_counts_its_work_on_a_terminal() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    // `script` gives it a terminal. The first line there is the id by which it is ended.
    let endless = r#"echo $$; exec "$GAME" autoplay --games 100000 --threads 1"#;
    let mut terminal = Command::new("script")
        .args(["--quiet", "--flush", "--command", endless, "/dev/null"])
        .envs([("GAME", env!("CARGO_BIN_EXE_pixel2048")), ("SHELL", "/bin/sh")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(terminal.stdout.take().unwrap())
        .split(b'\r')
        .map(|line| String::from_utf8(line.unwrap()).unwrap());
    let id = lines.next().unwrap();
    let line = lines.next().unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill {id}")]).status().unwrap().success());
    terminal.wait().unwrap();
    assert!(line.contains("/100000 games") && line.trim_end().ends_with('s'), "{line}");
}

#[test]
fn an_oblong_game_goes_through_every_command_and_bare_rows_need_the_flag() {
    let home = tempdir().unwrap();
    let home = home.path();
    let game = json(home, "play --size 3x4 --seed 9 --moves LDRDLDRDLDRU --save game.p2048");
    assert_eq!([&game["size"], &game["rows"], &game["cols"]], [4, 3, 4]);
    fs::write(home.join("shown.json"), game.to_string()).unwrap();
    fs::write(home.join("shown.txt"), run(home, "show game.p2048").1).unwrap();
    fs::write(home.join("code"), run(home, "share game.p2048").1).unwrap();
    for name in ["game.vrs", "game.txt", "game.png"] {
        assert_eq!(run(home, &format!("export game.p2048 {name}")).0, 0);
    }
    for name in ["shown.json", "shown.txt", "code", "game.vrs", "game.txt"] {
        assert_eq!(json(home, &format!("show {name}"))["board"], game["board"], "{name}");
    }
    assert_eq!(json(home, "review game.p2048")["moves"].as_array().unwrap().len(), game["moves"]);
    assert_eq!(json(home, "records --size 3x4")["best"], json!({"3x4": 0}));

    let (status, refusal) = run(home, "hint --board 2_0_0_4/0_8_0_0/0_0_0_2");
    assert!(status == 1 && refusal.contains("a row is missing") && refusal.contains("--size 3x4"));
    assert!(json(home, "hint --size 3x4 --board 2_0_0_4/0_8_0_0/0_0_0_2")["best"].is_string());
    assert_eq!(run(home, "play --size 1x4 --moves L").0, 2);
}
