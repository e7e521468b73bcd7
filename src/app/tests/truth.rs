//! What is on screen is true now, and F5 and F9 work wherever the player is.

use super::*;
use crate::app::page_input::PageInput;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::coached;
use crate::media::language::ENGLISH;

#[test]
fn a_deleted_game_leaves_the_list_at_once() {
    let mut player = start(after_rounds(9));
    assert!(
        !player
            .keys("N Enter")
            .menu(&[Phrase::MyGames, Phrase::PastGames])
            .shows(Phrase::NoGamesYet)
    );
    assert!(player.keys("Enter Del Enter").shows(Phrase::NoGamesYet));
}

#[test]
fn a_failure_does_not_come_back_after_a_success() {
    let mut player = start(seeded());
    assert!(player.keys("F9").shows(Phrase::NoQuickSave));
    assert!(player.keys("F5").shows(Phrase::Saved));
    assert!(player.keys("Left").app.status.message().is_none());

    assert!(player.paste("no game").shows(Phrase::CannotPaste));
    assert!(player.paste("seed 9").keys("Left").app.status.message().is_none());
}

#[test]
fn news_of_damage_waits_behind_an_answer_until_it_has_been_read() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded()).keys(&ROUND.repeat(3));
    disk.state().files.insert("autosave.p2048".into(), vec![0; 99]);
    let mut player = resume(&disk);
    assert!(player.keys("F5").keys("Left").shows(Phrase::Recovered));
    assert!(player.wait(5000).keys("Down").app.status.message().is_none());
}

#[test]
fn the_result_of_a_record_game_says_so_after_a_restart() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded()).keys(&ROUND.repeat(200));
    assert!(resume(&disk).click(Phrase::ShowResult).shows(Phrase::NewBest));

    let mut player =
        Player::at(&disk, Options { game: Some(seeded()), ..Options::default() }, 9000);
    assert!(
        !player.keys(&ROUND.repeat(200)).wait(2000).shows(Phrase::NewBest),
        "it is only as good"
    );
}

#[test]
fn a_race_that_is_over_shows_the_rivals_whole_game() {
    let theirs = coached(7, 600, 1000);
    let mut player = start(theirs.raced(false));
    player.resize(1200, 660);
    player.keys(&ROUND.repeat(200)).wait(3000).back_to_game();
    assert!(player.game().moves() < theirs.moves());
    assert_eq!(player.scene().boards[1], *theirs.board());
}

#[test]
fn a_seeds_field_keeps_what_was_typed_and_says_what_is_wrong_with_it() {
    let typed = |text: &str| [Input::FromPage(PageInput::Typed(text.into()))];
    let mut player = start(seeded());
    player.menu(&[Phrase::NewGame, Phrase::PlainGame]).send(typed("12.34"));
    assert_eq!(player.scene().typed, "12.34");
    assert!(player.shows(Phrase::SeedOnlyDigits));
    assert_eq!(player.keys("Enter").game().start().seed, 7);
    assert_eq!(player.send(typed("1234")).click(Phrase::Start).game().start().seed, 1234);
}

#[test]
fn back_answers_no_to_a_new_game() {
    let mut player = start(after_rounds(3));
    assert_eq!(
        player.keys("N").app.things_to_close(),
        1,
        "a browser keeps a step of history for it"
    );
    player.send([Input::FromPage(PageInput::Command(Command::Back))]);
    assert_eq!(player.app.things_to_close(), 0);
    assert_eq!(player.game().board(), after_rounds(3).board());
}

#[test]
fn f5_and_f9_work_on_every_screen() {
    Gallery::new().tour(&Theme::ALL[1], ENGLISH, |name, player| {
        // The first takes F5 as the key to bind, and the disk of the second is full.
        if name == "keys" || name == "unsaved" {
            return;
        }
        let board = *player.game().board();
        assert!(player.keys("F5").wait(200).shows(Phrase::Saved), "{name}");
        if player.keys("F9").app.question().is_some() {
            player.keys("Enter");
        }
        assert!(player.shows(Phrase::Loaded), "{name}");
        assert_eq!(*player.game().board(), board, "{name}");
    });
}
