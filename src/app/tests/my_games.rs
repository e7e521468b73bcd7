//! My games, and the page of one game.

use super::*;
use crate::dev::testing::games::keys_to_512;

fn says_number(player: &Player, number: u64) -> bool {
    player.texts().contains(&number.to_string().as_str())
}

#[test]
fn after_one_hint_the_first_page_has_the_whole_game_and_it_has_one_version() {
    let mut player = start(seeded());
    let stub = player.keys(&ROUND.repeat(6)).game().score();
    let whole = player.keys("H").keys(&ROUND.repeat(12)).game().score();
    assert!(!player.menu(&[Phrase::MyGames, Phrase::ThisGame]).keys("End").says("Versions"));
    player.back_to_game().keys("N Enter").menu(&[Phrase::MyGames]);
    assert!(says_number(&player, whole) && !says_number(&player, stub));
    assert!(player.says("With help"));
    player.click(Phrase::AnyHelp);
    assert!(says_number(&player, stub) && !says_number(&player, whole));
    assert!(player.keys("Z").says("You have no best games on 5x5 yet"));
}

#[test]
fn a_game_that_is_over_is_not_being_played_and_a_sprint_is_called_one() {
    let mut player = start(seeded());
    let all = [Phrase::MyGames, Phrase::PastGames];
    assert!(player.keys(ROUND).menu(&all).says("playing now"));
    player.back_to_game().keys(&ROUND.repeat(200)).wait(3000).back_to_game();
    assert!(!player.menu(&all).says("playing now"));
    let keys = keys_to_512(5).join(" ");
    player.back_to_game().sprint(5).keys(&keys).wait(1000).back_to_game();
    assert!(player.menu(&all).says("sprint to 512"));
}

#[test]
fn all_games_are_sorted_filtered_starred_and_deleted_after_a_question() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, after_rounds(9));
    player.wait(60_000).menu(&[Phrase::NewGame, Phrase::PlainGame]).keys("Right Enter");
    player.keys(ROUND).wait(1).keys("N Enter").menu(&[Phrase::MyGames, Phrase::PastGames]);
    let first_size = |player: &Player| {
        let about = player.texts().into_iter().find(|text| text.contains(", plain game"));
        about.unwrap()[..3].to_owned()
    };
    assert_eq!(first_size(&player), "5x5");
    assert_eq!(first_size(player.keys("O")), "4x4");
    assert!(player.keys("Enter K").says("Remove star"));
    assert!(player.keys("Esc K K").says("None of your games"));
    assert_eq!(first_size(player.keys("K K K Z Z Z")), "5x5");
    assert_eq!(player.keys("Enter Del Esc").past_games().len(), 2);
    assert_eq!(player.keys("Del Enter").past_games().len(), 1);
    drop(player);
    let mut player = resume(&disk);
    assert!(player.menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter").says("Remove star"));
}
