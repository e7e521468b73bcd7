//! Learn: the course, today's practice, and where the player stands.

use strum::VariantArray;

use super::*;
use crate::data::store::requests::{Answer, Query, Write};
use crate::dev::testing::games::coached;
use crate::model::course::{Attempt, Lesson, Outcome};
use crate::model::game::Timestamp;
use crate::model::practice::{Challenge, Journal, Puzzle};

const DAY: u64 = 86_400_000;
/// Up lifts 512 for nothing, and right is blocked but for the small tiles.
const LIFTED: &str = "0 0 0 0/0 0 0 0/0 8 4 2/512 128 64 16";

fn journal(player: &mut Player) -> Journal {
    match player.host.store.answer(Query::Journal, || jiff::tz::TimeZone::UTC) {
        Ok(Answer::Journal(journal)) => journal,
        other => panic!("{other:?}"),
    }
}

fn shows(player: &Player, text: impl Into<Text>) -> bool {
    player.says(&player.scene().say(text))
}

/// Plays a lesson from its first board to its tick, by the keys.
fn do_lesson(player: &mut Player, lesson: Lesson) {
    for (place, exercise) in lesson.exercises().iter().enumerate() {
        if place > 0 {
            player.keys("Enter");
        }
        let mut attempt = Attempt::at(*exercise);
        while attempt.outcome() == Outcome::Open {
            let way = attempt.next_move().unwrap();
            attempt.play(way);
            player.keys(ARROWS[way as usize]);
        }
    }
    assert!(shows(player, Phrase::LessonDone), "{lesson:?}: {:?}", player.texts());
}

/// A folder in which the player once went up on [`LIFTED`].
fn with_a_mistake() -> MemoryDisk {
    let disk = MemoryDisk::default();
    let challenge = Challenge::OwnMistake { played: Direction::Up, best: Direction::Left };
    let puzzle = Puzzle::new(*typed(LIFTED).board(), Rule::Classic, challenge);
    resume(&disk).host.store.accept(Write::Journal(Journal::of_puzzles(vec![puzzle])));
    disk
}

fn practise(disk: &MemoryDisk, day: u64) -> Player {
    let mut player = Player::at(disk, Options::default(), day * DAY);
    player.menu(&[Phrase::Learn, Phrase::TodaysPractice]);
    player
}

#[test]
fn enter_leads_through_the_whole_course_and_leaves_the_game_untouched() {
    let mut player = start(after_rounds(3));
    player.menu(&[Phrase::Learn]);
    for &lesson in Lesson::VARIANTS {
        player.keys("Enter");
        do_lesson(&mut player, lesson);
    }
    assert!(shows(&player, Phrase::CourseIsDone));
    assert!(Lesson::VARIANTS.iter().all(|&lesson| journal(&mut player).is_done(lesson)));
    assert_eq!(player.game().board(), after_rounds(3).board());
    assert!(player.game().is_unaided());
}

#[test]
fn a_slip_is_named_and_taken_back_and_no_lesson_is_locked() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Learn, Phrase::AllLessons, Phrase::CourseKeep]).keys("Up");
    assert!(shows(&player, Phrase::SlipTitle) && player.says("64"));
    player.keys("Enter");
    assert!(shows(&player, text!(TaskLast, moves = 5_usize)));
    player.keys("Up").click(Phrase::ShowMe);
    assert!(player.says("Go left."), "{:?}", player.texts());
    do_lesson(&mut player, Lesson::Keep);
}

#[test]
fn a_tick_is_on_disk_at_once_and_the_next_window_goes_on_after_it() {
    let disk = MemoryDisk::default();
    let mut first = resume(&disk);
    first.menu(&[Phrase::Learn]).keys("Enter");
    do_lesson(&mut first, Lesson::Merge);
    // A window that is killed writes nothing more.
    std::mem::forget(first);
    let mut second = resume(&disk);
    second.menu(&[Phrase::Learn]);
    assert!(shows(&second, Phrase::CoursePickCorner));
}

#[test]
fn a_failed_board_is_there_again_tomorrow_and_a_solved_one_is_not() {
    let disk = with_a_mistake();
    let mut player = practise(&disk, 0);
    assert!(shows(&player, Phrase::FromYourGame));
    // Only the first try counts.
    player.keys("Up").click(Phrase::TryAgain).keys("Left");
    let failed = journal(&mut player).puzzles[0];
    assert_eq!((failed.tries, failed.solved_in_a_row), (1, 0));
    drop(player);

    let mut player = practise(&disk, 1);
    assert!(shows(&player, Phrase::FromYourGame));
    player.keys("Left");
    assert_eq!(journal(&mut player).puzzles[0].solved_in_a_row, 1);
    drop(player);
    assert!(!shows(&practise(&disk, 2), Phrase::FromYourGame));
    assert!(shows(&practise(&disk, 4), Phrase::FromYourGame));
}

#[test]
fn drills_fill_the_day_up_to_five_boards_and_hints_work_in_them() {
    let disk = with_a_mistake();
    let mut player = practise(&disk, 0);
    player.keys("Left").keys("Enter").keys("H");
    assert!(player.texts().iter().any(|text| text.starts_with("Go ")), "{:?}", player.texts());
    for _ in 0..4 {
        player.keys("N");
    }
    assert!(shows(&player, text!(PracticeScore, solved = 1_usize, boards = 5_usize)));
    player.keys("Enter");
    assert!(shows(&player, Phrase::PracticeIsDone));
    let drills = journal(&mut player).puzzles.iter().filter(|puzzle| !puzzle.is_own()).count();
    assert_eq!(drills, 4);
}

#[test]
fn the_standing_comes_from_the_last_five_games_that_were_finished_without_help() {
    let mut player = start(seeded());
    let mut tops = Vec::new();
    for seed in 1..=7 {
        let mut game = coached(seed, usize::MAX, 3);
        game.notes.begun = Timestamp(seed * DAY);
        game.notes.last_played = game.notes.begun;
        tops.push(game.board().top_rank());
        player.host.store.accept(Write::Keep(game));
    }
    let last_five = &mut tops[2..];
    last_five.sort_unstable();
    let made = last_five.iter().filter(|&&top| top >= last_five[2]).count();
    let tile = 1_u64 << last_five[2];
    player.menu(&[Phrase::Learn]);
    assert!(
        shows(&player, text!(MadeInGames, tile, made, games = 5_usize)),
        "{:?}",
        player.texts()
    );
    assert!(shows(&player, text!(AimAsOften, tile = 2 * tile)));
}
