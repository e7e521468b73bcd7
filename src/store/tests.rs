use std::collections::BTreeMap;

use super::*;
use crate::format::tests::from_the_future;
use crate::game::tests::played;
use crate::rules::Size;
use crate::settings::Settings;
use crate::testing::memory_disk::MemoryDisk;

const AUTOSAVE: &str = "autosave.p2048";
const SPARE: &str = "autosave.spare.p2048";

fn autosave(game: &Game) -> Write {
    let mut bests = Bests::default();
    bests.raise(game.size(), game.score());
    Write::Autosave(game.clone(), bests)
}

/// Everything that a window writes when `game` replaces `before`.
fn writes(before: &Game, game: &Game, autoplay_speed: u32) -> [Write; 4] {
    let settings = Settings { autoplay_speed, ..Settings::default() };
    [
        Write::Keep(before.clone()),
        autosave(game),
        Write::QuickSave(Save { game: game.clone(), best: game.score() }),
        Write::Settings(file::changes(&Settings::default(), &settings)),
    ]
}

fn visit(disk: &MemoryDisk, writes: impl IntoIterator<Item = Write>) -> Store<MemoryDisk> {
    let mut store = Store::open(disk.clone()).0;
    writes.into_iter().for_each(|write| store.accept(write));
    _ = store.flush();
    store
}

fn files(disk: &MemoryDisk) -> BTreeMap<String, Vec<u8>> {
    disk.state().files.clone()
}

fn past_games(store: &mut Store<MemoryDisk>) -> Vec<Game> {
    store.records().unwrap().past.iter().map(|game| store.past_game(game.id).unwrap()).collect()
}

fn with_game(game: &Game) -> MemoryDisk {
    let disk = MemoryDisk::default();
    visit(&disk, [autosave(game)]);
    disk
}

#[test]
fn whichever_operation_fails_every_file_is_old_or_new_and_no_game_is_lost() {
    let (first, old, new) = (played(4, 1, 10), played(4, 2, 30), played(4, 3, 60));
    let prepared = || {
        let disk = MemoryDisk::default();
        let mut store = visit(&disk, writes(&first, &old, 20));
        store.take_reports();
        writes(&old, &new, 60).into_iter().for_each(|write| store.accept(write));
        disk.state().operations = 0;
        (disk, store)
    };
    let (disk, mut store) = prepared();
    let before = files(&disk);
    store.flush().unwrap();
    let (after, operations) = (files(&disk), disk.state().operations);
    assert!(operations > 20);

    for failing in (0..operations).flat_map(|nth| [nth..nth + 1, nth..usize::MAX]) {
        let (disk, mut store) = prepared();
        disk.state().failing = failing.clone();
        let failed = store.flush().is_err();
        assert_eq!(
            store.take_reports().iter().any(|report| matches!(report, Report::Failing(_))),
            failed
        );
        let left = files(&disk);
        for name in after.keys() {
            assert!(
                [before.get(name), after.get(name)].contains(&left.get(name)),
                "{name} at {failing:?}"
            );
        }

        // Had the process died here, the next window would have the old game, in play or kept.
        let copy = MemoryDisk::default();
        copy.state().files = left;
        let (mut next, found) = Store::open(copy);
        assert_eq!(found.reports, []);
        assert!(
            found.game == Some(old.clone()) || past_games(&mut next).contains(&old),
            "{failing:?}"
        );

        disk.state().failing = 0..0;
        store.flush().unwrap();
        assert_eq!(store.take_reports().contains(&Report::SavingAgain), failed);
        assert_eq!(files(&disk), after, "{failing:?}");
    }
}

#[test]
fn whichever_operation_fails_at_the_start_the_last_game_is_not_lost() {
    let (old, new) = (played(4, 2, 30), played(4, 3, 60));
    for nth in 0..6 {
        let disk = with_game(&old);
        let now = disk.state().operations;
        disk.state().failing = now + nth..now + nth + 1;
        let (mut store, found) = Store::open(disk.clone());
        found.game.into_iter().for_each(|game| store.accept(Write::Keep(game)));
        store.accept(autosave(&new));
        store.flush().or_else(|_| store.flush()).unwrap();
        assert!(
            peek(&disk, false).unwrap().game == old || past_games(&mut store).contains(&old),
            "{nth}"
        );
    }
}

#[test]
fn a_move_is_written_within_a_tenth_of_a_second_and_a_long_game_less_often() {
    for (moves, pause) in [(10, 100), (100_000, 400)] {
        let (disk, mut game) = (MemoryDisk::default(), played(8, 1, moves));
        let mut store = Store::open(disk.clone()).0;
        for (now, is_written) in [(0, true), (pause - 1, false), (pause, true)] {
            game.undo();
            store.accept(autosave(&game));
            store.work(Duration::from_millis(now));
            assert_eq!(peek(&disk, false).unwrap().game == game, is_written);
        }
        assert_eq!(store.due(), None);
    }
}

#[test]
fn a_read_only_folder_still_resumes_and_is_written_once_it_can_be() {
    let (old, new) = (played(4, 1, 10), played(4, 1, 20));
    let disk = with_game(&old);
    disk.state().read_only = true;
    let (mut store, found) = Store::open(disk.clone());
    assert_eq!(found.game, Some(old));
    store.accept(autosave(&new));
    store.work(Duration::ZERO);
    assert!(matches!(store.take_reports()[..], [Report::Failing(_)]));
    disk.state().read_only = false;
    store.work(store.due().unwrap());
    assert_eq!(
        (store.take_reports(), peek(&disk, false).unwrap().game),
        (vec![Report::SavingAgain], new)
    );
}

#[test]
fn a_damaged_autosave_is_set_aside_and_its_copy_resumed() {
    let game = played(4, 1, 30);
    for (names, resumed) in [(&[AUTOSAVE][..], true), (&[AUTOSAVE, SPARE], false)] {
        let disk = with_game(&game);
        for round in 1..=2 {
            names
                .iter()
                .for_each(|name| _ = disk.state().files.insert(name.to_string(), vec![round]));
            let found = Store::open(disk.clone()).1;
            assert_eq!(
                (found.game.is_some(), found.reports),
                (resumed, vec![Report::Damaged { resumed }])
            );
            assert_eq!(found.bests.of(game.size()), game.score());
            visit(&disk, [autosave(&game)]);
        }
        for (name, round) in names.iter().flat_map(|name| [(name, 1), (name, 2)]) {
            assert_eq!(files(&disk)[&format!("{name}.damaged-{round}")], [round]);
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let disk = MemoryDisk::default();
    visit(&disk, writes(&played(4, 1, 10), &played(4, 2, 30), 20));
    disk.state().files.remove(SETTINGS);
    disk.state().files.values_mut().for_each(|bytes| *bytes = from_the_future(bytes.clone()));
    let (before, newer) = (files(&disk), |subject| Report::LeftAlone(subject, FileError::Newer(2)));
    assert_eq!(
        Store::open(disk.clone()).1.reports,
        [newer(Subject::Autosave), newer(Subject::Bests)]
    );

    let game = played(4, 4, 90);
    assert_eq!(
        visit(&disk, writes(&played(4, 3, 60), &game, 60)).take_reports(),
        [newer(Subject::QuickSave)]
    );
    before.iter().for_each(|(name, bytes)| assert_eq!(&files(&disk)[name], bytes, "{name}"));
    assert_eq!(Store::open(disk).1.game, Some(game), "this version keeps a game of its own");
}

#[test]
fn two_windows_keep_both_games_and_the_higher_best_score() {
    let (high, low) = (played(4, 1, 90), played(4, 2, 10));
    let disk = MemoryDisk::default();
    let (mut first, (mut second, found)) = (Store::open(disk.clone()).0, Store::open(disk.clone()));
    assert_eq!(found.reports, [Report::SecondWindow]);
    for (store, game) in [(&mut first, &high), (&mut second, &low)] {
        store.accept(autosave(game));
        store.flush().unwrap();
    }
    assert!(
        matches!(second.take_reports()[..], [Report::Bests(bests)] if bests.of(Size::default()) == high.score())
    );
    assert_eq!(peek(&disk, false), Ok(Save { game: high.clone(), best: high.score() }));
    assert_eq!(past_games(&mut first), []);
    drop(second);
    assert_eq!(past_games(&mut first), [low]);
}

#[test]
fn a_quick_save_of_another_game_goes_to_the_past_games() {
    let (disk, one, other) = (MemoryDisk::default(), played(4, 1, 10), played(4, 2, 10));
    let mut store = visit(&disk, []);
    for game in [&one, &other] {
        store.accept(Write::QuickSave(Save { game: game.clone(), best: 0 }));
        store.flush().unwrap();
    }
    assert_eq!((store.quick_save().unwrap().game, past_games(&mut store)), (other, vec![one]));
}

#[test]
fn a_damaged_list_and_damaged_best_scores_are_rebuilt_from_the_games() {
    let (disk, game) = (MemoryDisk::default(), played(5, 1, 50));
    visit(&disk, [Write::Keep(game.clone())]);
    disk.state().files.extend([BESTS, "records.bin"].map(|name| (name.into(), vec![1])));
    let (mut store, found) = Store::open(disk);
    assert_eq!((found.bests.of(game.size()), past_games(&mut store)), (game.score(), vec![game]));
}
