//! The editor, following a game, the clipboard and races.

use super::*;
use crate::dev::testing::open;
use crate::model::rules::tests::board;

#[test]
fn a_board_is_typed_wheeled_turned_and_played() {
    let mut player = start(after_rounds(3));
    player.keys("E X 1 0 Right 1 Down 2 5 Left 3 Del Z Z Z Z Z Z Z");
    let over = player.middle_of(Command::Cell(8));
    player.send([Input::Pointer(Pointer::Moved, over), Input::Wheel(-1), Input::Wheel(-1)]);
    assert_eq!(player.keys("R I Enter").game().board(), &board("1024 0 0/16 256 0/0 0 4"));
    assert_eq!(player.past_games()[0].board(), after_rounds(3).board());
}

#[test]
fn a_followed_game_takes_two_actions_a_turn_can_be_undone_and_goes_on_after_a_restart() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, typed("0 8 8/0 0 0/0 0 0"));
    assert_eq!(player.keys("E F Left").click("4").game().board(), &board("16 0 0/0 0 0/0 0 4"));
    assert_eq!(
        player.keys("Down U Up 2 U Left Right 2").game().board(),
        &board("16 0 2/0 0 0/4 0 0")
    );
    drop(player);
    let mut player = resume(&disk);
    let moves = player.game().moves();
    assert!(player.shows(Phrase::Follow));
    assert_eq!(player.keys("Down").game().moves(), moves, "a move waits for its tile");
}

#[test]
fn the_clipboard_takes_the_board_and_opens_a_board_a_seed_or_says_why_not() {
    let mut player = start(after_rounds(3));
    assert_eq!(player.keys("Ctrl+C N Enter Ctrl+V").game().board(), after_rounds(3).board());
    player.host.clipboard = "pixel2048 5x5 streak, seed 42\nscore 9".into();
    assert_eq!(
        player.keys("Esc Ctrl+V").game().start(),
        Game::new(Size::SQUARES[2], Rule::Streak, 42).start()
    );
    player.host.clipboard = "123456789".into();
    assert!(player.keys("Ctrl+V").shows(Phrase::SeedOrBoard));
    assert_eq!(
        player
            .menu(&[Phrase::NewGame, Phrase::PlainGame, Phrase::MoreOptions, Phrase::AnySeed])
            .keys("Ctrl+V")
            .keys("Enter")
            .game()
            .start()
            .seed,
        123_456_789
    );
}

#[test]
fn a_shared_code_is_raced_against_its_own_moves_and_watching_first_makes_that_a_retry() {
    let theirs = after_rounds(20);
    let mut friend = start(after_rounds(20));
    assert!(
        friend
            .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Share, Phrase::CopyCode])
            .shows(Phrase::Copied)
    );
    for watches in [false, true] {
        let disk = MemoryDisk::default();
        let mut player = start_on(&disk, Game::new(Size::default(), Rule::Classic, 1));
        player.host.clipboard = friend.host.clipboard.clone();
        assert!(player.keys("Ctrl+V").shows(Phrase::FriendsGame));
        if watches {
            player.keys("Enter Esc").wait(9).menu(&[Phrase::MyGames, Phrase::ThisGame]);
        }
        let moves = player.click(Phrase::Race).keys(&"Down Left Right ".repeat(5)).game().moves();
        drop(player);
        let mut player = resume(&disk);
        assert_eq!(player.resize(1200, 660).scene().boards[1], theirs.position_at(moves).board);
        assert_eq!(player.host.store.records().unwrap().is_retry(player.game().id()), watches);
        let margin = player.keys(&ROUND.repeat(300)).wait(2000).game().score() - theirs.score();
        assert!(player.says(&format!("You won by {margin} points")));
    }
}

#[test]
fn a_game_is_written_as_each_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = start(after_rounds(3));
    player.host.pictures_folder = folder.path().into();
    player.menu(&[
        Phrase::MyGames,
        Phrase::ThisGame,
        Phrase::Share,
        Phrase::WriteSave,
        Phrase::WritePng,
        Phrase::WriteGif,
        Phrase::WriteReplay,
    ]);
    let path = |extension| {
        folder.path().join(format!("2048-4x4-7-{}.{extension}", after_rounds(3).score()))
    };
    assert!(player.shows(Phrase::Exported));
    assert!(path("gif").exists());
    assert!(path("png").exists());
    for file in ["p2048", "vrs"].map(path) {
        assert_eq!(
            open(&file).unwrap().into_save(Rule::Classic, 0).game.board(),
            after_rounds(3).board()
        );
    }
}
