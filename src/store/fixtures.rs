//! A data folder of each format version, as a real window wrote it. None may ever be changed.

use std::path::{Path, PathBuf};

use super::disk::Folder;
use super::*;
use crate::input::keys::Action;
use crate::rules::Rule;
use crate::settings::Motion;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn a_version_1_folder_opens_whole_and_is_written_the_same() {
    let (real, disk) = (Folder(fixture("v1")), crate::testing::memory_disk::MemoryDisk::default());
    let games = real.list("games").unwrap().into_iter().map(|name| format!("games/{name}"));
    let names: Vec<_> =
        real.list("").unwrap().into_iter().filter(|name| name != "games").chain(games).collect();
    disk.state().files.extend(names.iter().map(|name| (name.clone(), real.read(name).unwrap())));
    let (mut store, Found { game, bests, settings, reports }) = Store::open(disk);
    assert_eq!((reports, bests.0), (vec![], [76, 20_480, 0, 0, 0, 0]));

    let game = game.unwrap();
    assert_eq!((game.start().rule, game.start().seed, game.score()), (Rule::Original, 7, 104));
    assert_eq!((game.moves(), game.length(), game.notes.marks.bits()), (21, 22, 0b0101));
    assert_eq!(game.notes.begun.date(), jiff::civil::date(2026, 12, 25));
    assert_eq!(game.board().rows(), [[2, 0, 2, 0], [16, 2, 0, 0], [8, 16, 0, 0], [4, 4, 0, 0]]);
    assert_eq!(*store.quick_save().unwrap().game.board(), game.position_at(20).board);

    let records = store.records().unwrap();
    let past: Vec<_> =
        records.past.iter().map(|game| (game.size.side(), game.score, game.counts)).collect();
    assert_eq!(past, [(5, 4, false), (4, 11_152, true), (3, 76, true)]);
    records
        .past
        .iter()
        .for_each(|game| assert_eq!(&Summary::of(&store.past_game(game.id).unwrap()), game));

    assert_eq!(
        (settings.theme.name, settings.language, settings.motion),
        ("pixel", Some(&crate::language::LANGUAGES[1]), Motion::Fast)
    );
    assert_eq!((settings.scale, settings.scanlines, settings.autoplay_speed), (Some(3), true, 20));
    assert_eq!(settings.background, Some("sky.png".into()));
    assert_eq!(
        [Action::Move(crate::Direction::Up), Action::Autoplay]
            .map(|action| settings.bindings.names(action)),
        ["I Up Num8", ""]
    );

    assert_eq!(ledger::encode_records(&records), real.read("records.bin").unwrap());
    assert_eq!(ledger::encode_bests(&bests), real.read(BESTS).unwrap());
    for bytes in
        names.iter().filter(|name| name.ends_with(".p2048")).map(|name| real.read(name).unwrap())
    {
        assert_eq!(Save::decode(&bytes).unwrap().encode(), bytes);
    }
}

#[test]
fn a_2048_dat_and_a_text_board_open() {
    for (name, score) in [("2048.dat", 11_148), ("board.txt", 0)] {
        let game = crate::format::open(&fixture(name)).unwrap().into_save(Rule::Classic, 0).game;
        assert_eq!(
            game.board().rows(),
            [[1024, 256, 32, 2], [8, 16, 4, 0], [4, 2, 0, 0], [2, 0, 0, 0]]
        );
        assert_eq!(game.score(), score);
    }
}
