//! A data folder of each format version, as the game wrote it. None may ever be changed.

use std::path::{Path, PathBuf};

use super::tests::{files, games};
use super::*;
use crate::data::format::backup::Backup;
use crate::data::format::code;
use crate::data::settings::Motion;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::dev::testing::{Folder, open};
use crate::media::input::Command;
use crate::media::language::LANGUAGES;
use crate::model::game::Attempt;
use crate::model::practice::Challenge;
use crate::model::rules::{Direction, Rule, Size};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A copy of a folder, in memory.
fn copied(name: &str) -> MemoryDisk {
    let real = Folder(fixture(name));
    let mut names = Vec::new();
    for name in real.list("").unwrap() {
        if real.0.join(&name).is_dir() {
            names.extend(real.list(&name).unwrap().iter().map(|file| format!("{name}/{file}")));
        } else {
            names.push(name);
        }
    }
    let disk = MemoryDisk::default();
    for name in names {
        disk.replace(&name, &real.read(&name).unwrap()).unwrap();
    }
    disk
}

/// A new folder into which a backup has been restored.
fn restored(name: &str) -> MemoryDisk {
    let disk = MemoryDisk::default();
    let backup = Backup::decode(&std::fs::read(fixture(name)).unwrap(), &|_, _| {}).unwrap();
    Store::open(disk.clone()).0.restore(backup, &|_, _| {}).unwrap();
    disk
}

#[test]
fn every_old_file_loses_nothing_when_it_is_written_in_the_newest_version() {
    let mut count = 0;
    for (name, bytes) in ["v1", "v2", "v3"].into_iter().flat_map(|name| files(&copied(name))) {
        if name.ends_with(".p2048") {
            let save = Save::decode(&bytes).unwrap();
            assert_eq!(Save::decode(&save.encode()), Ok(save), "{name}");
        } else if name == LIST {
            let records = ledger::decode_records(&bytes).unwrap();
            assert_eq!(ledger::decode_records(&ledger::encode_records(&records)), Ok(records));
        } else if name == BESTS[0] {
            let bests = ledger::decode_bests(&bytes).unwrap();
            assert_eq!(ledger::decode_bests(&ledger::encode_bests(&bests)), Ok(bests));
        } else if name == PRACTICE {
            let boards = journal::decode(&bytes).unwrap();
            assert_eq!(journal::decode(&journal::encode(&boards)), Ok(boards));
        } else {
            continue;
        }
        count += 1;
    }
    assert_eq!(count, 27);
}

#[test]
fn a_version_1_folder_opens_whole() {
    let disk = copied("v1");
    let (mut store, Found { game, bests, settings, reports, .. }) = Store::open(disk.clone());
    assert_eq!(reports, []);
    assert_eq!(Size::SQUARES.map(|size| bests.of(size)), [76, 20_480, 0, 0, 0, 0]);

    let game = game.unwrap();
    assert_eq!((game.start().rule, game.start().seed, game.score()), (Rule::Original, 7, 104));
    assert_eq!((game.moves(), game.length(), game.line().marks.bits()), (21, 22, 0b0101));
    assert_eq!(game.notes.begun.date(), jiff::civil::date(2026, 12, 25));
    assert_eq!(game.board().rows(), [[2, 0, 2, 0], [16, 2, 0, 0], [8, 16, 0, 0], [4, 4, 0, 0]]);
    assert_eq!(*peek(&disk, true).unwrap().game.board(), game.position_at(20).board);

    let records = store.records().unwrap();
    let past: Vec<_> = records
        .games
        .iter()
        .map(|game| (game.size().side(), game.best.score, game.counts()))
        .collect();
    assert_eq!(past, [(4, 104, true), (5, 4, false), (4, 11_152, true), (3, 76, true)]);
    assert_eq!(games(&mut store).len(), 4);

    assert_eq!(settings.theme.name, "pixel");
    assert_eq!(settings.language, Some(&LANGUAGES[1]));
    assert_eq!(settings.motion, Motion::Fast);
    assert_eq!((settings.scale, settings.scanlines, settings.autoplay_speed), (Some(3), true, 20));
    assert_eq!(settings.background, Some("sky.png".into()));
    assert_eq!(settings.bindings.names(Command::Move(Direction::Up)), "I Up Num8");
    assert_eq!(settings.bindings.names(Command::Autoplay), "");
}

#[test]
fn a_version_2_folder_opens_whole() {
    let disk = copied("v2");
    let (mut store, Found { game, bests, reports, .. }) = Store::open(disk.clone());
    assert_eq!(reports, []);
    assert_eq!(bests.of(Size::default()), 5332);
    let game = game.unwrap();
    assert_eq!(game.score(), 12);
    assert_eq!(game.rival.unwrap().score, 20);
    assert_eq!(read_journal(&disk).unwrap().puzzles.len(), 1);

    let records = store.records().unwrap();
    let past: Vec<_> = records
        .games
        .iter()
        .map(|game| (game.size().side(), game.best.score, game.lines, game.is_starred))
        .collect();
    assert_eq!(
        past,
        [
            (4, 12, 1, false),
            (4, 20, 1, false),
            (3, 60, 1, false),
            (4, 40, 2, false),
            (4, 5332, 1, false),
            (4, 44, 2, true)
        ]
    );
}

#[test]
fn a_version_3_folder_and_its_backup_open_whole() {
    let usual = Size::default();
    let oblong = Size::of(3, 4);
    for disk in [copied("v3"), restored("v3.backup")] {
        let (mut store, Found { bests, reports, .. }) = Store::open(disk.clone());
        assert_eq!(reports, []);
        assert_eq!((bests.of(oblong), bests.of(usual)), (300, 4652));
        let records = store.records().unwrap();
        let past: Vec<_> = records
            .games
            .iter()
            .map(|game| (game.size(), game.best.score, game.is_starred))
            .collect();
        assert_eq!(past, [(usual, 136, false), (usual, 4652, true), (oblong, 300, false)]);
        assert_eq!(records.best_times(usual, 9)[0].1, 17_839);
        assert_eq!(read_journal(&disk).unwrap().puzzles[0].board.size(), oblong);
        let rival = peek(&disk, true).unwrap().game.rival.unwrap();
        assert_eq!((rival.score, rival.sprint_time), (4652, Some(17_839)));
        assert_eq!(rival.pace.as_ref().map(Vec::len), Some(296));
    }
    assert!(peek(&copied("v3"), false).unwrap().game.is_paused());
}

#[test]
fn a_version_4_folder_and_its_backup_open_whole() {
    for disk in [copied("v4"), restored("v4.backup")] {
        let (mut store, Found { bests, reports, .. }) = Store::open(disk.clone());
        assert_eq!(reports, []);
        assert_eq!(bests.of(Size::default()), 316);
        let [retry, first] = &store.records().unwrap().games[..] else { panic!("two games") };
        assert_eq!((retry.attempt, retry.best.score), (Attempt::Retry, 156));
        assert_eq!((first.attempt, first.lines, first.is_starred), (Attempt::First, 2, true));
        assert_eq!((first.best.score, first.best.millis), (316, Some(24_000)));
        let unaided = first.unaided.unwrap();
        assert_eq!((unaided.score, unaided.millis), (184, Some(15_500)));
        assert_eq!(games(&mut store)[1].best_line().millis, Some(24_000));
        assert_eq!(peek(&disk, true).unwrap().game.notes.attempt, Attempt::Retry);
    }
}

/// This one file was put together from the layout in `docs/files.md`.
#[test]
fn version_3_of_the_practice_file_opens_whole() {
    let disk = copied("v4");
    let read = read_journal(&disk).unwrap();
    assert_eq!((read.ticks, read.offers), (1, 2));
    let [mistake, drill] = &read.puzzles[..] else { panic!("two puzzles") };
    let played = Direction::Up;
    assert_eq!(mistake.challenge, Challenge::OwnMistake { played, best: Direction::Right });
    assert_eq!((mistake.tries, mistake.solved_in_a_row), (3, 2));
    assert!(matches!(drill.challenge, Challenge::Drill { tile: 10, .. }));
    assert_eq!(journal::encode(&read), disk.read(PRACTICE).unwrap());
}

#[test]
fn codes_of_both_versions_open() {
    for (code, size, moves, score) in [
        ("PX2048:AQQAAAcAAAkD5OQAALpM3CI.", Size::default(), 9, 28),
        ("PX2048:AjQAAAMAAC8MbGxsbGxsbGxsbIcdAJTFgUQ.", Size::of(3, 4), 47, 300),
    ] {
        let game = code::decode(code).unwrap().unwrap();
        assert_eq!((game.size(), game.moves(), game.score()), (size, moves, score));
    }
}

#[test]
fn other_programs_files_open() {
    for (name, score) in [
        ("2048.dat", 11_148),
        ("board.txt", 0),
        ("gameState.json", 11_148),
        ("gnome-saved", 11_148),
    ] {
        let game = open(&fixture(name)).unwrap().into_save(Rule::Classic, 0).game;
        assert_eq!(
            game.board().rows(),
            [[1024, 256, 32, 2], [8, 16, 4, 0], [4, 2, 0, 0], [2, 0, 0, 0]]
        );
        assert_eq!(game.score(), score);
    }
}
