use std::collections::BTreeMap;

use super::requests::{Answer, Query};
use super::*;
use crate::data::format::tests::from_the_future;
use crate::data::settings::Settings;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::model::game::tests::played;
use crate::model::rules::Size;

const AUTOSAVE: &str = "autosave.p2048";
const SPARE: &str = "autosave.spare.p2048";

fn autosave(game: &Game) -> Write {
    let mut bests = Bests::default();
    bests.raise(game.size(), game.score());
    Write::Autosave(game.clone(), bests.into())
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

/// Every game that the folder lists, the latest first.
pub fn games(store: &mut Store<MemoryDisk>) -> Vec<Game> {
    let ids = store.records().unwrap().kept().map(|game| game.id).collect();
    match store.answer(Query::Games(ids), || jiff::tz::TimeZone::UTC) {
        Ok(Answer::Games(games)) => games,
        other => panic!("{other:?}"),
    }
}

fn has(disk: &MemoryDisk, game: &Game) -> bool {
    let copy = MemoryDisk::default();
    copy.state().files = files(disk);
    games(&mut Store::open(copy).0).iter().any(|kept| kept.holds(game))
}

/// A game with two lines, which only format 2 holds.
fn branched(seed: u64, moves: usize) -> Game {
    let mut game = played(4, seed, moves);
    crate::dev::testing::games::branch_off(&mut game, 3);
    game
}

fn with_game(game: &Game) -> MemoryDisk {
    let disk = MemoryDisk::default();
    visit(&disk, [autosave(game)]);
    disk
}

#[test]
fn whichever_operation_fails_every_file_is_old_or_new_and_no_game_is_lost() {
    let (first, old, new) = (played(4, 1, 10), branched(2, 30), branched(3, 60));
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
        // The list only repeats what the files say, and may name one that went beside `games/`.
        for name in after.keys().filter(|name| *name != LIST) {
            assert!(
                [before.get(name), after.get(name)].contains(&left.get(name)),
                "{name} at {failing:?}"
            );
        }

        // Had the process died here, the next window would have the old games, in play or kept.
        let copy = MemoryDisk::default();
        copy.state().files = left;
        assert!(has(&copy, &old) && has(&copy, &first), "{failing:?}");
        assert_eq!(Store::open(copy).1.reports, []);

        disk.state().failing = 0..0;
        store.flush().unwrap();
        assert_eq!(store.take_reports().contains(&Report::SavingAgain), failed);
        assert!([&first, &old, &new].iter().all(|game| has(&disk, game)));
        for name in [AUTOSAVE, SPARE, QUICK_SAVE, SETTINGS, BESTS[0], BESTS[1]] {
            assert_eq!(files(&disk)[name], after[name], "{name} at {failing:?}");
        }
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
        assert!(has(&disk, &old), "{nth}");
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
    let (before, newer) = (files(&disk), |subject| Report::LeftAlone(subject, FileError::Newer(4)));
    assert_eq!(
        Store::open(disk.clone()).1.reports,
        [newer(Subject::Autosave), newer(Subject::Bests)]
    );

    let game = played(4, 4, 90);
    assert_eq!(
        visit(&disk, writes(&played(4, 3, 60), &game, 60)).take_reports(),
        [newer(Subject::QuickSave), Report::WorkedAround(FileError::Newer(4))]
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
        matches!(second.take_reports()[..], [Report::Bests(ref bests)] if bests.of(Size::default()) == high.score())
    );
    assert_eq!(peek(&disk, false), Ok(Save { game: high.clone(), best: high.score() }));
    drop(second);
    assert!(
        games(&mut first).contains(&low)
            && !files(&disk).contains_key("autosave-2.p2048")
            && has(&disk, &low)
    );
}

#[test]
fn a_quick_save_of_another_game_goes_to_the_past_games() {
    let (disk, one, other) = (MemoryDisk::default(), played(4, 1, 10), played(4, 2, 10));
    let mut store = visit(&disk, []);
    for game in [&one, &other] {
        store.accept(Write::QuickSave(Save { game: game.clone(), best: 0 }));
        store.flush().unwrap();
    }
    assert!(peek(&disk, true).unwrap().game == other && has(&disk, &one));
}

#[test]
fn a_damaged_list_and_damaged_best_scores_are_rebuilt_from_the_games() {
    let (disk, game) = (MemoryDisk::default(), played(5, 1, 50));
    visit(&disk, [Write::Keep(game.clone())]);
    disk.state().files.extend([BESTS[0], BESTS[1], LIST].map(|name| (name.into(), vec![1])));
    let (mut store, found) = Store::open(disk);
    assert_eq!((found.bests.of(game.size()), games(&mut store)), (game.score(), vec![game]));
}

#[test]
fn a_best_score_that_no_game_shows_outlives_its_file() {
    for spoil in [|bytes: &mut Vec<u8>| (bytes.clear(), true).1, |_: &mut Vec<u8>| false] {
        let disk = MemoryDisk::default();
        visit(
            &disk,
            [Write::Autosave(
                played(5, 1, 5),
                Bests::from_iter([(Size::default(), 50_000)]).into(),
            )],
        );
        disk.state().files.retain(|name, bytes| name != BESTS[0] || spoil(bytes));
        let found = Store::open(disk).1;
        assert_eq!(
            (found.bests.of(Size::default()), found.reports),
            (50_000, vec![Report::BestsRebuilt])
        );
    }
}

#[test]
fn games_that_are_moved_away_and_back_count_once() {
    let disk = MemoryDisk::default();
    let mut store = visit(&disk, (0..5).map(|seed| Write::Keep(played(4, seed, 9))));
    let away: Vec<_> =
        disk.state().files.extract_if(.., |name, _| name.starts_with("games/")).collect();
    store.accept(Write::Keep(played(4, 5, 9)));
    store.flush().unwrap();
    disk.state().files.extend(away);
    assert_eq!(
        (store.records().unwrap().totals(Size::default()).games, games(&mut store).len()),
        (6, 6)
    );
}

#[test]
fn an_autosave_that_a_sync_tool_put_in_place_is_kept_and_a_removed_folder_is_written_again() {
    let (disk, ours, theirs) = (MemoryDisk::default(), played(4, 1, 30), played(4, 2, 20));
    let mut store = visit(&disk, [autosave(&ours)]);
    disk.state().files.insert(AUTOSAVE.into(), Save { game: theirs.clone(), best: 0 }.encode());
    store.finish().unwrap();
    assert!(has(&disk, &ours) && has(&disk, &theirs));
    disk.state().files.clear();
    store.finish().unwrap();
    assert_eq!(
        (
            peek(&disk, false).unwrap().game,
            read_bests(&disk, BESTS[0]).unwrap().of(Size::default())
        ),
        (ours.clone(), ours.score())
    );
}

#[test]
fn what_belongs_to_root_is_named_and_the_rest_is_saved() {
    for denied in ["games", LIST, "shared.lock", "autosave.lock"] {
        let (disk, old, new) = (MemoryDisk::default(), played(4, 1, 30), played(4, 2, 20));
        disk.state().denied = Some(denied);
        let (mut store, mut found) = Store::open(disk.clone());
        writes(&old, &new, 20).into_iter().for_each(|write| store.accept(write));
        store.flush().unwrap();
        found.reports.extend(store.take_reports());
        assert!(found.reports.iter().any(|report| matches!(report, Report::WorkedAround(cause) if cause.to_string().starts_with(denied))), "{denied}");
        assert!(has(&disk, &old) && has(&disk, &new) && games(&mut store).len() == 2);
    }
}

#[test]
fn the_lines_of_format_1_become_one_game_wherever_that_is_killed() {
    let lines = [20, 30, 40].map(|moves| {
        let mut game = played(4, 1, moves);
        (0..3).for_each(|_| _ = game.play(crate::model::rules::Direction::Down));
        game
    });
    let prepared = || {
        let disk = MemoryDisk::default();
        for (n, game) in lines.iter().enumerate() {
            let bytes = Save { game: game.clone(), best: 0 }.encode();
            assert_eq!(bytes[12], 1);
            disk.state().files.insert(format!("games/{n}-0.p2048"), bytes);
        }
        disk.state().files.insert(
            BESTS[0].into(),
            ledger::encode_bests(&Bests::from_iter(Size::SQUARES.map(|size| (size, 9000)))),
        );
        (disk.clone(), Store::open(disk).0)
    };
    for nth in 0..80 {
        let (disk, mut store) = prepared();
        let now = disk.state().operations;
        disk.state().failing = now + nth..usize::MAX;
        let is_whole = store.records().is_ok();
        drop(store);
        disk.state().failing = 0..0;
        let (mut store, found) = Store::open(disk.clone());
        let kept = games(&mut store);
        assert!(
            kept.len() == 1
                && lines.iter().all(|line| kept[0].holds(line))
                && found.bests == Bests::from_iter(Size::SQUARES.map(|size| (size, 9000))),
            "{nth}"
        );
        assert_eq!(files(&disk).keys().filter(|name| name.starts_with("games/")).count(), 1);
        assert!(is_whole || nth < 79, "the last try must get to the end");
    }
}
