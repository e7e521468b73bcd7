//! What the result of a game says, and the next step that it offers.

use super::*;
use crate::dev::testing::games::{coached, keys_of, winning_seed};

fn lose(player: &mut Player) -> &mut Player {
    player.keys(&ROUND.repeat(200)).wait(3000)
}

#[test]
fn a_lost_game_offers_learn_until_that_has_been_ignored() {
    let offer = "I can show you how";
    let mut player = start(seeded());
    assert!(lose(&mut player).says(offer));
    assert_eq!(player.scene().lit, Some(Command::PlayAgain));
    let lessons = player.scene().say(Phrase::AllLessons);
    assert!(player.keys("L").says(&lessons));
    player.keys("Esc");
    let offers: Vec<bool> = (0..5).map(|_| lose(player.keys("Enter")).says(offer)).collect();
    assert!(offers[0] && !offers[4], "{offers:?}");
}

#[test]
fn the_first_2048_without_help_is_celebrated_and_offered_for_sharing() {
    let won = coached(winning_seed(), usize::MAX, usize::MAX);
    let mut player = start(Game::from_start(*won.start()));
    player.keys(&keys_of(&won).join(" ")).wait(3000);
    assert!(player.says("Your first 2048"), "{:?}", player.texts());
    assert!(player.click(Phrase::PlayOn).wait(3000).says("Your first 2048"));
    assert!(!player.says("I can show you how"));
    assert!(player.click(Phrase::ShareFirstWin).says("Copy the result"));
}
