//! Races against friends, past games and the coach.

use super::*;
use crate::data::format::code;
use crate::dev::testing::games::{coached, keys_of, timed};
use crate::media::language::LANGUAGES;
use crate::model::game::Who;
use crate::model::game::race::LeadChange;
use crate::model::rules::Board;
use crate::ui::sharing;

fn friends() -> Game {
    let mut game = timed(&coached(7, 120, 1000), 1000);
    game.bring();
    game
}

impl Player {
    /// The rival's board, as the frame has it.
    fn rivals_board(&self) -> Board {
        self.scene().boards[1]
    }
}

#[test]
fn by_move_the_rival_is_never_ahead_and_the_race_survives_a_restart_unmarked() {
    let disk = MemoryDisk::default();
    let theirs = friends();
    let mut player = start_on(&disk, Game::new(Size::default(), Rule::Classic, 1));
    player.resize(1200, 660).paste(code::encode(&theirs)).keys("Space");
    for keys in [ROUND, "U", ROUND, "Left Left Left"] {
        let moves = player.keys(keys).wait(60_000).game().moves();
        assert_eq!(player.rivals_board(), theirs.position_at(moves).board);
        assert!(player.is_asleep());
    }
    let id = player.game().id();
    let shown = player.rivals_board();
    drop(player);
    let mut player = resume(&disk);
    assert_eq!(player.resize(1200, 660).rivals_board(), shown);
    assert!(!player.records().is_retry(id));
}

#[test]
fn by_time_the_rival_keeps_its_pace_and_seeing_it_ahead_costs_nothing() {
    let theirs = friends();
    let keys = keys_of(&friends());
    let mut player = start(theirs.clone());
    player.resize(1200, 660);
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::RaceByTime]).wait(9000);
    let id = player.keys(&keys[..10].join(" ")).wait(4500).game().id();
    assert_eq!(player.rivals_board(), theirs.position_at(5).board);
    assert!(!player.keys(keys[10]).records().is_retry(id));
    assert_eq!(player.wait(10_000).rivals_board(), theirs.position_at(15).board);
    assert!(player.keys(keys[11]).game().is_unaided());
}

#[test]
fn the_result_says_by_how_much_and_gives_an_answer_and_a_rematch() {
    let theirs = friends();
    let mut player = start(theirs.raced(false));
    let margin = player.keys(&ROUND.repeat(200)).wait(3000).game().score().abs_diff(theirs.score());
    assert!(player.says(&format!(" by {margin} points")));
    assert!(player.says("The lead"));
    let own = player.keys("C").game().clone();
    assert!(player.host.clipboard.starts_with(&format!(
        "Our race: me {}, you {}",
        own.score(),
        theirs.score()
    )));
    let mut friend = start(seeded());
    assert_eq!(friend.paste(player.host.clipboard.clone()).game().board(), own.board());
    let again = player.keys("Enter").game().clone();
    assert_eq!(again.moves(), 0);
    assert_eq!(again.start(), own.start());
    assert_eq!(&again.rival, &own.rival);
    assert!(player.keys(ROUND).records().is_retry(again.id()));
}

#[test]
fn the_lead_changes_where_the_winner_took_it_for_good() {
    use std::cmp::Ordering::*;
    assert_eq!(LeadChange::of(&[0, 4, -4, 0, 8], Greater), LeadChange::At(4));
    assert_eq!(LeadChange::of(&[0, -4, -8], Less), LeadChange::Never);
    assert_eq!(LeadChange::of(&[-4, 8], Less), LeadChange::AfterTheLastMove);
}

#[test]
fn a_pasted_result_in_any_language_is_a_score_to_beat() {
    let theirs = coached(9, 200, 1000);
    for language in &LANGUAGES {
        let disk = MemoryDisk::default();
        let result = sharing::result(&theirs, false).say(language);
        start_on(&disk, seeded())
            .paste(format!("3 tries, 16 coffees\n{result}\nbeat 2048!"))
            .keys(ROUND);
        let player = resume(&disk);
        assert_eq!(player.game().start(), theirs.start());
        assert_eq!(player.game().rival.as_ref().map(|rival| rival.score), Some(theirs.score()));
    }
    assert_eq!(
        start(seeded()).paste("pixel2048 4x4 classic, seed 9\n12:30 see you at 8").game().rival,
        None
    );
}

#[test]
fn the_coach_and_a_past_game_can_be_raced_and_only_the_second_is_a_retry() {
    let mut player = start(seeded());
    player.menu(&[Phrase::NewGame, Phrase::RaceCoach]).click(Phrase::Start).keys(&ROUND.repeat(9));
    let raced = player.game().clone();
    assert_eq!(raced.rival.as_ref().map(|rival| rival.who), Some(Who::Coach));
    assert!(raced.is_unaided());
    assert!(!player.records().is_retry(raced.id()));
    let again = player
        .wait(1)
        .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Race])
        .keys(ROUND)
        .game()
        .clone();
    assert_eq!(
        again.rival.as_ref().map(|rival| (rival.who, rival.score)),
        Some((Who::Own, raced.score()))
    );
    assert!(player.records().is_retry(again.id()));
}
