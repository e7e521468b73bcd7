//! A data folder of each format version, as a real window wrote it. None may ever be changed.

use std::path::{Path, PathBuf};

use super::*;
use crate::data::settings::Motion;
use crate::dev::testing::Folder;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::media::input::Command;
use crate::model::rules::Rule;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A copy of a folder. Each of its saves must be written again byte for byte.
fn copied(name: &str) -> MemoryDisk {
    let (real, disk) = (Folder(fixture(name)), MemoryDisk::default());
    let folders = ["games", "stars"];
    let inside =
        |folder| real.list(folder).unwrap().into_iter().map(move |name| format!("{folder}/{name}"));
    let beside =
        real.list("").unwrap().into_iter().filter(|name| !folders.contains(&name.as_str()));
    for name in beside.chain(folders.into_iter().flat_map(inside)) {
        let bytes = real.read(&name).unwrap();
        assert!(
            !name.ends_with(".p2048") || Save::decode(&bytes).unwrap().encode() == bytes,
            "{name}"
        );
        disk.state().files.insert(name, bytes);
    }
    disk
}

#[test]
fn a_version_1_folder_opens_whole_and_is_written_the_same() {
    let disk = copied("v1");
    let (mut store, Found { game, bests, settings, reports, .. }) = Store::open(disk.clone());
    assert_eq!(
        (reports, crate::model::rules::Size::SQUARES.map(|size| bests.of(size))),
        (vec![], [76, 20_480, 0, 0, 0, 0])
    );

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
    assert_eq!(super::tests::games(&mut store).len(), 4);

    assert_eq!(
        (settings.theme.name, settings.language, settings.motion),
        ("pixel", Some(&crate::media::language::LANGUAGES[1]), Motion::Fast)
    );
    assert_eq!((settings.scale, settings.scanlines, settings.autoplay_speed), (Some(3), true, 20));
    assert_eq!(settings.background, Some("sky.png".into()));
    assert_eq!(
        [Command::Move(crate::model::rules::Direction::Up), Command::Autoplay]
            .map(|command| settings.bindings.names(command)),
        ["I Up Num8", ""]
    );

    assert_eq!(ledger::encode_bests(&bests), disk.read(BESTS[0]).unwrap());
}

#[test]
fn a_version_2_folder_opens_whole() {
    let disk = copied("v2");
    let (mut store, Found { game, bests, reports, .. }) = Store::open(disk.clone());
    let games: Vec<_> = store
        .records()
        .unwrap()
        .games
        .iter()
        .map(|game| (game.size().side(), game.best.score, game.lines, game.is_starred))
        .collect();
    assert_eq!((reports, bests.of(crate::model::rules::Size::default())), (vec![], 5332));
    let game = game.unwrap();
    assert_eq!((game.score(), game.rival.as_ref().map(|it| it.score)), (12, Some(20)));
    assert_eq!(
        games,
        [
            (4, 12, 1, false),
            (4, 20, 1, false),
            (3, 60, 1, false),
            (4, 40, 2, false),
            (4, 5332, 1, false),
            (4, 44, 2, true)
        ]
    );
    assert_eq!(
        crate::data::format::puzzles::encode(&read_puzzles(&disk).unwrap()),
        disk.read(PRACTICE).unwrap()
    );
}

#[test]
fn a_version_3_folder_and_its_backup_open_whole() {
    let (oblong, restored) = (crate::model::rules::Size::of(3, 4), MemoryDisk::default());
    Store::open(restored.clone()).0.restore(&std::fs::read(fixture("v3.backup")).unwrap()).unwrap();
    for disk in [copied("v3"), restored] {
        let (mut store, Found { bests, reports, .. }) = Store::open(disk.clone());
        assert_eq!((reports, bests.of(oblong), bests.of(Default::default())), (vec![], 300, 4652));
        let records = store.records().unwrap();
        let games: Vec<_> = records
            .games
            .iter()
            .map(|game| (game.board.size().to_string(), game.best.score, game.is_starred))
            .collect();
        assert_eq!(
            games,
            [("4x4".into(), 136, false), ("4x4".into(), 4652, true), ("3x4".into(), 300, false)]
        );
        assert_eq!(records.best_times(Default::default(), 9)[0].1, 17_839);
        assert_eq!(read_puzzles(&disk).unwrap()[0].board.size(), oblong);
        let raced = peek(&disk, true).unwrap().game.rival.unwrap();
        assert_eq!(
            (raced.score, raced.sprint_time, raced.pace.as_ref().map(Vec::len)),
            (4652, Some(17_839), Some(296))
        );
    }
    let (disk, code) = (copied("v3"), "PX2048:AjQAAAMAAC8MbGxsbGxsbGxsbIcdAJTFgUQ.");
    assert!(peek(&disk, false).unwrap().game.is_paused());
    let list = disk.read(LIST).unwrap();
    assert_eq!(ledger::encode_records(&ledger::decode_records(&list).unwrap()), list);
    let game = crate::data::format::code::decode(code).unwrap().unwrap();
    assert_eq!((game.size(), game.score()), (oblong, 300));
}

#[test]
fn other_programs_files_open() {
    for (name, score) in [
        ("2048.dat", 11_148),
        ("board.txt", 0),
        ("gameState.json", 11_148),
        ("gnome-saved", 11_148),
    ] {
        let game =
            crate::dev::testing::open(&fixture(name)).unwrap().into_save(Rule::Classic, 0).game;
        assert_eq!(
            game.board().rows(),
            [[1024, 256, 32, 2], [8, 16, 4, 0], [4, 2, 0, 0], [2, 0, 0, 0]]
        );
        assert_eq!(game.score(), score);
    }
}
