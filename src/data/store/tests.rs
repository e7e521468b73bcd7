use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use super::requests::{Answer, Edit, Query};
use super::*;
use crate::data::format::tests::{FUTURE, from_the_future};
use crate::data::settings::Settings;
use crate::dev::testing::games::branch_off;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::model::game::tests::played;
use crate::model::rules::{Direction, Size};

const AUTOSAVE: &str = "autosave.p2048";
const SPARE: &str = "autosave.spare.p2048";
const SECOND_AUTOSAVE: &str = "autosave-2.p2048";

/// What a window writes after a move in `game`.
pub fn autosave(game: &Game) -> Write {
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

/// Opens a window on the folder, and has it write these.
pub fn visit(disk: &MemoryDisk, writes: impl IntoIterator<Item = Write>) -> Store<MemoryDisk> {
    let (mut store, _) = Store::open(disk.clone());
    for write in writes {
        store.accept(write);
    }
    store.flush().unwrap();
    store
}

/// Every file and its bytes.
pub fn files(disk: &MemoryDisk) -> BTreeMap<String, Vec<u8>> {
    disk.state().files.clone()
}

/// Every game that the folder lists, the latest first.
pub fn games(store: &mut Store<MemoryDisk>) -> Vec<Game> {
    let ids = store.records().unwrap().kept().map(|game| game.id).collect();
    match store.answer(Query::Games(ids), || TimeZone::UTC) {
        Ok(Answer::Games(games)) => games,
        other => panic!("{other:?}"),
    }
}

/// The folder as the next window would find it, had the process died just now.
fn after_a_kill(disk: &MemoryDisk) -> MemoryDisk {
    let copy = MemoryDisk::default();
    copy.state().files = files(disk);
    copy
}

fn has(disk: &MemoryDisk, game: &Game) -> bool {
    games(&mut visit(&after_a_kill(disk), [])).iter().any(|kept| kept.holds(game))
}

/// A game with two lines.
fn branched(seed: u64, moves: usize) -> Game {
    let mut game = played(4, seed, moves);
    branch_off(&mut game, 3);
    game
}

fn with_game(game: &Game) -> MemoryDisk {
    let disk = MemoryDisk::default();
    visit(&disk, [autosave(game)]);
    disk
}

fn put(disk: &MemoryDisk, name: &str, game: &Game) {
    disk.replace(name, &Save { game: game.clone(), best: 0 }.encode()).unwrap();
}

#[test]
fn whichever_operation_fails_every_file_is_old_or_new_and_no_game_is_lost() {
    let first = played(4, 1, 10);
    let old = branched(2, 30);
    let new = branched(3, 60);
    let prepared = || {
        let disk = MemoryDisk::default();
        let mut store = visit(&disk, writes(&first, &old, 20));
        store.take_reports();
        for write in writes(&old, &new, 60) {
            store.accept(write);
        }
        disk.state().operations = 0;
        (disk, store)
    };
    let (disk, mut store) = prepared();
    let before = files(&disk);
    store.flush().unwrap();
    let after = files(&disk);
    let operations = disk.state().operations;
    assert!(operations > 20);

    for failing in (0..operations).flat_map(|nth| [nth..nth + 1, nth..usize::MAX]) {
        let (disk, mut store) = prepared();
        disk.state().failing = failing.clone();
        let failed = store.flush().is_err();
        let reports = store.take_reports();
        assert_eq!(reports.iter().any(|report| matches!(report, Report::Failing(_))), failed);
        let left = files(&disk);
        // The list only repeats what the files say, and may name one that went beside `games/`.
        for name in after.keys().filter(|name| *name != LIST) {
            let is_old_or_new = [before.get(name), after.get(name)].contains(&left.get(name));
            assert!(is_old_or_new, "{name} at {failing:?}");
        }
        assert!(has(&disk, &old) && has(&disk, &first), "{failing:?}");
        assert_eq!(Store::open(after_a_kill(&disk)).1.reports, []);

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
    let old = played(4, 2, 30);
    for nth in 0..6 {
        let disk = with_game(&old);
        let now = disk.state().operations;
        disk.state().failing = now + nth..now + nth + 1;
        let (mut store, found) = Store::open(disk.clone());
        if let Some(game) = found.game {
            store.accept(Write::Keep(game));
        }
        store.accept(autosave(&played(4, 3, 60)));
        if store.flush().is_err() {
            store.flush().unwrap();
        }
        assert!(has(&disk, &old), "{nth}");
    }
}

#[test]
fn a_move_is_written_within_a_tenth_of_a_second_and_a_long_game_less_often() {
    for (moves, pause) in [(10, 100), (100_000, 400)] {
        let disk = MemoryDisk::default();
        let mut game = played(8, 1, moves);
        let mut store = visit(&disk, []);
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
fn a_read_writes_nothing_and_the_next_write_tidies_what_it_found() {
    let [copied_in, left_behind, own] = [1, 2, 3].map(|seed| played(4, seed, 30));
    let disk = with_game(&own);
    let mut store = visit(&disk, [autosave(&own)]);
    put(&disk, "games/copied.p2048", &copied_in);
    put(&disk, SECOND_AUTOSAVE, &left_behind);
    let before = files(&disk);
    assert_eq!(games(&mut store).len(), 3);
    for query in [Query::Journal, Query::Backup, Query::Owner(own.clone().into())] {
        store.answer(query, || TimeZone::UTC).unwrap();
    }
    assert_eq!(files(&disk), before);
    assert_eq!(store.due(), None);

    store.finish().unwrap();
    assert_eq!(ledger::decode_records(&files(&disk)[LIST]).unwrap().kept().count(), 2);
    assert!(!files(&disk).contains_key(SECOND_AUTOSAVE));
}

#[test]
fn a_deleted_game_goes_at_once_wherever_it_lay_and_before_that_is_written() {
    let game = played(4, 1, 30);
    for name in ["games/copied.p2048", SECOND_AUTOSAVE, QUICK_SAVE, "autosave (conflict).p2048"] {
        let disk = MemoryDisk::default();
        let mut store = visit(&disk, []);
        put(&disk, name, &game);
        store.accept(Write::Edit(Edit::Delete(game.id())));
        assert_eq!(games(&mut store), [], "{name}");
        store.flush().unwrap();
        assert!(!has(&disk, &game), "{name}");
    }
}

#[test]
fn a_read_only_folder_still_resumes_and_is_written_once_it_can_be() {
    let old = played(4, 1, 10);
    let new = played(4, 1, 20);
    let disk = with_game(&old);
    disk.state().read_only = true;
    let (mut store, found) = Store::open(disk.clone());
    assert_eq!(found.game, Some(old));
    store.accept(autosave(&new));
    store.work(Duration::ZERO);
    assert!(matches!(store.take_reports()[..], [Report::Failing(_)]));
    disk.state().read_only = false;
    store.work(store.due().unwrap());
    assert_eq!(store.take_reports(), [Report::SavingAgain]);
    assert_eq!(peek(&disk, false).unwrap().game, new);
}

#[test]
fn a_damaged_autosave_is_set_aside_and_its_copy_resumed() {
    let game = played(4, 1, 30);
    for (names, resumed) in [(&[AUTOSAVE][..], true), (&[AUTOSAVE, SPARE], false)] {
        let disk = with_game(&game);
        for round in 1..=2 {
            for name in names {
                disk.replace(name, &[round]).unwrap();
            }
            let found = Store::open(disk.clone()).1;
            assert_eq!(found.game.is_some(), resumed);
            assert_eq!(found.reports, [Report::Damaged { resumed }]);
            assert_eq!(found.bests.of(game.size()), game.score());
            visit(&disk, [autosave(&game)]);
        }
        for name in names {
            for round in 1..=2 {
                assert_eq!(files(&disk)[&format!("{name}.damaged-{round}")], [round]);
            }
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let disk = MemoryDisk::default();
    visit(&disk, writes(&played(4, 1, 10), &played(4, 2, 30), 20));
    disk.remove(SETTINGS).unwrap();
    for (name, bytes) in files(&disk) {
        disk.replace(&name, &from_the_future(bytes)).unwrap();
    }
    let before = files(&disk);
    let newer = FileError::Newer(FUTURE);
    let left_alone = |subject| Report::LeftAlone(subject, newer.clone());
    let reports = Store::open(disk.clone()).1.reports;
    assert_eq!(reports, [left_alone(Subject::Autosave), left_alone(Subject::Bests)]);

    let game = played(4, 4, 90);
    let reports = visit(&disk, writes(&played(4, 3, 60), &game, 60)).take_reports();
    assert_eq!(reports, [left_alone(Subject::QuickSave), Report::WorkedAround(newer.clone())]);
    for (name, bytes) in before {
        assert_eq!(files(&disk)[&name], bytes, "{name}");
    }
    assert_eq!(Store::open(disk).1.game, Some(game), "this version keeps a game of its own");
}

#[test]
fn two_windows_keep_both_games_and_the_higher_best_score() {
    let high = played(4, 1, 90);
    let low = played(4, 2, 10);
    let disk = MemoryDisk::default();
    let (mut first, _) = Store::open(disk.clone());
    let (mut second, found) = Store::open(disk.clone());
    assert_eq!(found.reports, [Report::SecondWindow]);
    for (store, game) in [(&mut first, &high), (&mut second, &low)] {
        store.accept(autosave(game));
        store.flush().unwrap();
    }
    let raised = Bests::from_iter([(high.size(), high.score())]);
    assert_eq!(second.take_reports(), [Report::Bests(raised.into())]);
    assert_eq!(peek(&disk, false), Ok(Save { game: high.clone(), best: high.score() }));

    drop(second);
    assert!(games(&mut first).contains(&low));
    first.finish().unwrap();
    assert!(!files(&disk).contains_key(SECOND_AUTOSAVE) && has(&disk, &low));
}

#[test]
fn a_quick_save_of_another_game_goes_to_the_past_games() {
    let [one, other] = [1, 2].map(|seed| played(4, seed, 10));
    let disk = MemoryDisk::default();
    for game in [&one, &other] {
        visit(&disk, [Write::QuickSave(Save { game: game.clone(), best: 0 })]);
    }
    assert_eq!(peek(&disk, true).unwrap().game, other);
    assert!(has(&disk, &one));
}

#[test]
fn a_damaged_list_and_damaged_best_scores_are_rebuilt_from_the_games() {
    let game = played(5, 1, 50);
    let disk = MemoryDisk::default();
    visit(&disk, [Write::Keep(game.clone())]);
    for name in [BESTS[0], BESTS[1], LIST] {
        disk.replace(name, &[1]).unwrap();
    }
    let (mut store, found) = Store::open(disk);
    assert_eq!(found.bests.of(game.size()), game.score());
    assert_eq!(games(&mut store), [game]);
}

#[test]
fn a_best_score_that_no_game_shows_outlives_its_file() {
    for is_removed in [false, true] {
        let disk = MemoryDisk::default();
        let bests = Bests::from_iter([(Size::default(), 50_000)]);
        visit(&disk, [Write::Autosave(played(5, 1, 5), bests.into())]);
        if is_removed {
            disk.remove(BESTS[0]).unwrap();
        } else {
            disk.replace(BESTS[0], &[]).unwrap();
        }
        let found = Store::open(disk).1;
        assert_eq!(found.bests.of(Size::default()), 50_000);
        assert_eq!(found.reports, [Report::BestsRebuilt]);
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
    assert_eq!(store.records().unwrap().totals(Size::default()).games, 6);
    assert_eq!(games(&mut store).len(), 6);
}

#[test]
fn an_autosave_that_a_sync_tool_put_in_place_is_kept_and_a_removed_folder_is_written_again() {
    let ours = played(4, 1, 30);
    let theirs = played(4, 2, 20);
    let disk = MemoryDisk::default();
    let mut store = visit(&disk, [autosave(&ours)]);
    put(&disk, AUTOSAVE, &theirs);
    store.finish().unwrap();
    assert!(has(&disk, &ours) && has(&disk, &theirs));

    disk.state().files.clear();
    store.finish().unwrap();
    assert_eq!(peek(&disk, false).unwrap().game, ours);
    assert_eq!(read_bests(&disk, BESTS[0]).unwrap().of(ours.size()), ours.score());
}

#[test]
fn what_belongs_to_root_is_named_and_the_rest_is_saved() {
    let old = played(4, 1, 30);
    let new = played(4, 2, 20);
    for denied in ["games", LIST, "shared.lock", "autosave.lock"] {
        let disk = MemoryDisk::default();
        disk.state().denied = Some(denied);
        let (mut store, Found { mut reports, .. }) = Store::open(disk.clone());
        for write in writes(&old, &new, 20) {
            store.accept(write);
        }
        store.flush().unwrap();
        reports.extend(store.take_reports());
        let names_it = |report: &Report| match report {
            Report::WorkedAround(cause) => cause.to_string().starts_with(denied),
            _ => false,
        };
        assert!(reports.iter().any(names_it), "{denied}");
        assert!(has(&disk, &old) && has(&disk, &new));
        assert_eq!(games(&mut store).len(), 2);
    }
}

/// Format 1 kept each line of a game in a file of its own.
#[test]
fn lines_in_several_files_become_one_game_wherever_that_is_killed() {
    let lines = [20, 30, 40].map(|moves| {
        let mut game = played(4, 1, moves);
        for _ in 0..3 {
            game.play(Direction::Down);
        }
        game
    });
    let bests = Bests::from_iter(Size::SQUARES.map(|size| (size, 9000)));
    let files_of_games = |disk: &MemoryDisk| disk.list("games").unwrap().len();
    let mut has_got_to_the_end = false;
    for nth in 0..80 {
        let disk = MemoryDisk::default();
        for (number, game) in lines.iter().enumerate() {
            put(&disk, &format!("games/{number}-0.p2048"), game);
        }
        disk.replace(BESTS[0], &ledger::encode_bests(&bests)).unwrap();
        let mut store = visit(&disk, []);
        store.records().unwrap();
        let now = disk.state().operations;
        disk.state().failing = now + nth..usize::MAX;
        has_got_to_the_end = store.finish().is_ok();

        let disk = after_a_kill(&disk);
        let (mut store, found) = Store::open(disk.clone());
        let [game] = &games(&mut store)[..] else { panic!("not one game after {nth}") };
        assert!(lines.iter().all(|line| game.holds(line)), "{nth}");
        assert_eq!(found.bests, bests);
        store.finish().unwrap();
        assert_eq!(files_of_games(&disk), 1, "{nth}");
    }
    assert!(has_got_to_the_end);
}
