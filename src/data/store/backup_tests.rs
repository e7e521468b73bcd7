//! Making backups of folders with damage in them, and restoring without going backward.

use super::requests::{Edit, MadeBackup, Restored};
use super::tests::{autosave, files, games, visit};
use super::*;
use crate::data::format::backup::Backup;
use crate::data::format::tests::from_the_future;
use crate::dev::testing::games::{branch_off, ended};
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::model::course::Lesson;
use crate::model::game::Timestamp;
use crate::model::game::tests::played;
use crate::model::practice::{Challenge, Puzzle};
use crate::model::rules::{Direction, Rule, Size};

fn learned() -> Journal {
    let challenge = Challenge::OwnMistake { played: Direction::Up, best: Direction::Left };
    let puzzle = Puzzle::new(*played(4, 1, 30).board(), Rule::Classic, challenge);
    Journal { puzzles: vec![puzzle], ..Journal::of_lesson(Lesson::Chain) }
}

#[test]
fn ticks_from_a_backup_and_from_a_sync_tools_copy_join_those_that_are_there() {
    let disk = MemoryDisk::default();
    let copy = journal::encode(&Journal::of_lesson(Lesson::Keep));
    disk.state().files.insert("practice (conflicted copy).bin".into(), copy);
    let mut store = Store::open(disk).0;
    store.accept(Write::Journal(Journal::of_lesson(Lesson::Merge)));
    restore(&mut store, &backup_of([Write::Journal(learned())]));
    let all = store.journal();
    assert!([Lesson::Merge, Lesson::Keep, Lesson::Chain].iter().all(|&one| all.is_done(one)));
    assert_eq!(all.puzzles, learned().puzzles);
}

fn quick_save(game: &Game) -> Write {
    Write::QuickSave(Save { game: game.clone(), best: 0 })
}

/// A game with no move in it yet.
fn dealt() -> Game {
    played(4, 99, 0)
}

/// The same game as it was after its first moves.
fn beginning_of(game: &Game, moves: usize) -> Game {
    let mut earlier = Game::from_start(*game.start());
    for turn in game.turns().take(moves) {
        earlier.play(turn.direction());
    }
    earlier
}

/// A window on a new folder, after these writes.
fn window(writes: impl IntoIterator<Item = Write>) -> Store<MemoryDisk> {
    visit(&MemoryDisk::default(), writes)
}

fn backup_of(writes: impl IntoIterator<Item = Write>) -> MadeBackup {
    window(writes).backup().unwrap()
}

fn restore(store: &mut Store<MemoryDisk>, backup: &MadeBackup) -> Restored {
    let backup = Backup::decode(&backup.bytes, &|_, _| {}).unwrap();
    store.restore(backup, &|_, _| {}).unwrap()
}

fn left_out(backup: &MadeBackup) -> Vec<&str> {
    backup.left_out.iter().map(|file| file.name.as_str()).collect()
}

fn flip_a_bit(disk: &MemoryDisk, name: &str) {
    disk.state().files.get_mut(name).unwrap()[20] ^= 1;
}

fn file_of(store: &mut Store<MemoryDisk>, game: &Game) -> String {
    let records = store.records().unwrap();
    records.kept().find(|kept| kept.id == game.id()).unwrap().file.clone().unwrap()
}

#[test]
fn a_backup_takes_all_that_is_sound_and_names_the_rest() {
    let [spoilt, sound, under_way, quick] = [1, 2, 3, 4].map(|seed| played(4, seed, 40));
    let disk = MemoryDisk::default();
    let mut store = visit(
        &disk,
        [
            Write::Keep(spoilt.clone()),
            Write::Keep(sound.clone()),
            autosave(&under_way),
            quick_save(&quick),
            Write::Journal(learned()),
        ],
    );
    assert_eq!(store.backup().unwrap().left_out, []);

    let spoilt_file = file_of(&mut store, &spoilt);
    flip_a_bit(&disk, &spoilt_file);
    flip_a_bit(&disk, QUICK_SAVE);
    disk.state().files.insert(PRACTICE.into(), Vec::new());
    disk.state().files.insert("games/copied.p2048".into(), vec![1]);
    disk.state().files.insert("games/Thumbs.db".into(), vec![1]);
    let before = files(&disk);
    for backup in [store.backup().unwrap(), peek_backup(&disk, &|_, _| {}).unwrap()] {
        assert_eq!(left_out(&backup), [PRACTICE, "games/copied.p2048", QUICK_SAVE, &spoilt_file]);
        let mut elsewhere = window([]);
        assert_eq!(restore(&mut elsewhere, &backup).latest.as_ref(), Some(&under_way));
        let kept = games(&mut elsewhere);
        assert!(kept.len() == 2 && kept.contains(&sound) && kept.contains(&under_way));
        let totals = elsewhere.records().unwrap().totals(Size::default());
        assert_eq!(totals.games, 3, "the damaged game's result still counts");
    }
    assert_eq!(files(&disk), before);
}

#[test]
fn a_backup_holds_what_is_in_memory_when_the_whole_disk_fails() {
    let game = played(4, 1, 40);
    let disk = MemoryDisk::default();
    let mut store = visit(&disk, []);
    disk.state().failing = 0..usize::MAX;
    store.accept(autosave(&game));
    let backup = store.backup().unwrap();
    assert!(left_out(&backup).contains(&"games"));
    assert_eq!(restore(&mut window([]), &backup).latest, Some(game));
}

#[test]
fn a_damaged_practice_file_blocks_no_restore_and_a_newer_one_is_named() {
    let game = played(4, 1, 40);
    let backup = backup_of([Write::Keep(game.clone()), Write::Journal(learned())]);

    let disk = MemoryDisk::default();
    disk.state().files.insert(PRACTICE.into(), Vec::new());
    let mut store = visit(&disk, []);
    assert_eq!(store.journal(), Journal::default());
    assert!(matches!(
        &store.take_reports()[..],
        [Report::WorkedAround(cause)] if cause.to_string().starts_with(PRACTICE)
    ));
    assert_eq!(restore(&mut store, &backup).left_out, []);
    assert_eq!(read_journal(&disk), Ok(learned()));
    assert!(files(&disk).contains_key("practice.bin.damaged-1"));

    let disk = MemoryDisk::default();
    let newer = from_the_future(journal::encode(&learned()));
    disk.state().files.insert(PRACTICE.into(), newer.clone());
    let mut store = visit(&disk, []);
    assert_eq!(restore(&mut store, &backup).left_out[0].name, PRACTICE);
    assert_eq!(games(&mut store), [game]);
    assert_eq!(files(&disk)[PRACTICE], newer);
}

#[test]
fn restoring_mends_a_damaged_game_and_brings_back_a_deleted_one() {
    let [spoilt, deleted] = [1, 2].map(|seed| played(4, seed, 40));
    let disk = MemoryDisk::default();
    let mut store = visit(&disk, [Write::Keep(spoilt.clone()), Write::Keep(deleted.clone())]);
    let backup = store.backup().unwrap();
    assert_eq!(restore(&mut store, &backup).games, 0);

    flip_a_bit(&disk, &file_of(&mut store, &spoilt));
    store.accept(Write::Edit(Edit::Delete(deleted.id())));
    store.flush().unwrap();
    assert_eq!(restore(&mut store, &backup).games, 2);
    let kept = games(&mut store);
    assert!(kept.contains(&spoilt) && kept.contains(&deleted));
}

#[test]
fn the_game_under_way_goes_on_from_its_furthest_point() {
    let at_100 = played(5, 1, 100);
    let mut at_20 = beginning_of(&at_100, 20);
    // The clocks of two machines need not agree.
    at_20.notes.last_played = Timestamp(at_100.notes.last_played.0 + 5000);

    // Elsewhere it may still be under way, or have been left for another game.
    for elsewhere in [
        backup_of([autosave(&at_100)]),
        backup_of([Write::Keep(at_100.clone()), autosave(&played(4, 2, 9))]),
    ] {
        let mut here = window([autosave(&at_20)]);
        let latest = restore(&mut here, &elsewhere).latest.unwrap();
        assert_eq!((latest.moves(), latest.lines().count()), (100, 1));
        assert!(games(&mut here).iter().any(|game| game.moves() == 100));
    }

    let early = backup_of([autosave(&at_20)]);
    let restored = restore(&mut window([autosave(&at_100)]), &early);
    assert_eq!((restored.latest, restored.games), (None, 0));

    let mut after_leaving_it = window([Write::Keep(at_100.clone()), autosave(&dealt())]);
    assert_eq!(restore(&mut after_leaving_it, &early).latest, Some(at_100));
}

#[test]
fn a_game_that_went_two_ways_keeps_both_and_stands_on_the_longer() {
    let long = played(5, 1, 100);
    let mut short = beginning_of(&long, 20);
    branch_off(&mut short, 2);
    for (here, elsewhere) in [(&long, &short), (&short, &long)] {
        let mut store = window([Write::Keep(here.clone())]);
        restore(&mut store, &backup_of([Write::Keep(elsewhere.clone())]));
        let [game] = &games(&mut store)[..] else { panic!("it is one game") };
        assert!(game.holds(&long) && game.holds(&short));
        assert_eq!(game.moves(), 100);
    }
}

#[test]
fn an_early_backup_never_takes_a_finished_game_backward_even_once_that_is_deleted() {
    let finished = ended(4);
    let at_4 = beginning_of(&finished, 4);
    let backup = backup_of([autosave(&at_4), quick_save(&at_4)]);
    for is_deleted in [false, true] {
        let mut store = window([Write::Keep(finished.clone()), autosave(&dealt())]);
        if is_deleted {
            store.accept(Write::Edit(Edit::Delete(finished.id())));
            store.flush().unwrap();
        }
        let result = store.records().unwrap().games[0].best;
        let restored = restore(&mut store, &backup);
        assert_eq!((restored.latest, restored.games), (None, 0));
        assert_eq!(store.records().unwrap().games[0].best, result);
        let expected = if is_deleted { vec![] } else { vec![finished.clone()] };
        assert_eq!(games(&mut store), expected);
    }
}

#[test]
fn a_restore_onto_a_read_only_disk_is_written_once_it_can_be() {
    let game = played(4, 1, 40);
    let disk = MemoryDisk::default();
    let mut store = visit(&disk, []);
    disk.state().read_only = true;
    assert!(!restore(&mut store, &backup_of([Write::Keep(game.clone())])).is_saved);
    disk.state().read_only = false;
    store.flush().unwrap();
    drop(store);
    assert_eq!(games(&mut visit(&disk, [])), [game]);
}
