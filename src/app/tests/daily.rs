//! Today's game, and what its score stands against.

use strum::VariantArray;

use super::*;
use crate::model::coach::drills::Difficulty;
use crate::model::coach::rival;

fn shows_the_coachs_scores(player: &Player) -> bool {
    Difficulty::VARIANTS.iter().all(|&difficulty| {
        let game = Game::new(Size::default(), Rule::Classic, 20_261_225);
        player.says(&rival::play(game, difficulty).score().to_string())
    })
}

#[test]
fn the_coachs_scores_show_before_and_after_and_cost_nothing() {
    let mut player = start(seeded());
    assert!(shows_the_coachs_scores(player.menu(&[Phrase::Today])));
    player.keys("Enter").keys(ROUND).menu(&[Phrase::Today]);
    assert!(player.click(Phrase::PlayOn).keys(ROUND).game().is_unaided());
    assert!(shows_the_coachs_scores(player.keys(&ROUND.repeat(200)).wait(3000)));
    assert!(player.says("Your result"));
    assert!(player.game().is_unaided());
}

#[test]
fn a_second_try_says_so_before_it_at_its_start_and_at_its_end() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Today, Phrase::Start]);
    assert!(!player.says("before"));
    player.keys(&ROUND.repeat(200)).wait(3000).back_to_game();
    assert!(player.menu(&[Phrase::Today]).says("that won't change it"));
    assert!(player.click(Phrase::PlayAgain).says("You have played these tiles before"));
    player.keys(&"Down Right Up Left ".repeat(200)).wait(3000);
    assert!(player.shows(Phrase::RetryEnded), "{:?}", player.texts());
    assert!(player.shows(Phrase::ThisTry) && player.shows(Phrase::YourFirstTry));
}
