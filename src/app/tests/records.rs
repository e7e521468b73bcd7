//! Lines, owners, retries and dailies, as a player meets them.

use super::*;
use crate::data::format::Save;
use crate::model::records::Table;

fn scores(player: &mut Player, table: Table) -> Vec<u64> {
    let records = player.host.store.records().unwrap();
    records.top_ten(Size::default(), table).iter().map(|(_, line)| line.score).collect()
}

#[test]
fn a_long_line_that_was_undone_can_be_taken_up_again() {
    let disk = MemoryDisk::default();
    let long = after_rounds(30);
    start_on(&disk, long.clone()).keys(&"U ".repeat(long.moves() - 5)).keys("Right Right Down");
    let mut player = resume(&disk);
    assert_eq!(
        player
            .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Lines])
            .keys("Enter")
            .game()
            .board(),
        long.board()
    );
    assert_eq!(player.game().lines().count(), 2);
    assert_eq!(scores(&mut player, Table::Unaided), vec![long.score()]);
}

#[test]
fn eleven_hundred_loads_are_one_game() {
    let mut player = start(after_rounds(5));
    player.keys("F5");
    for n in 0..1100_usize {
        // Each number, written in base 4, is a way of six moves.
        for digit in 0..6 {
            player.host.type_keys(ARROWS[(n >> (2 * digit)) % 4]);
        }
        player.keys("F9");
    }
    assert!(player.game().lines().count() > 500);
    assert_eq!(player.host.store.records().unwrap().games.len(), 1);
}

#[test]
fn a_retry_that_scores_more_leaves_the_unaided_result_standing() {
    let first = after_rounds(10);
    let mut player = start(first.clone());
    let aided = player.keys("U U U Down Right").keys(&ROUND.repeat(9)).game().score();
    player.keys("N Enter");
    assert_eq!(
        [Table::Unaided, Table::Aided].map(|table| scores(&mut player, table)),
        [[first.score()], [aided]]
    );
}

#[test]
fn a_record_that_ended_at_an_aid_keeps_the_time_that_it_had() {
    let mut player = start(seeded());
    player.keys(ROUND).wait(7000).keys(&ROUND.repeat(6));
    assert!(player.menu(&[Phrase::MyGames]).says("0:07"));
    player.back_to_game().keys("H").wait(2000).keys(ROUND).menu(&[Phrase::MyGames]);
    assert!(player.says("0:09"));
    assert!(player.click(Phrase::AnyHelp).says("0:07"));
}

#[test]
fn a_friends_game_stays_theirs_and_my_own_export_stays_mine() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = start(Game::new(Size::default(), Rule::Classic, 1));
    let own = player.keys(&ROUND.repeat(6)).game().clone();
    for (name, game) in [("friend.p2048", after_rounds(20)), ("own.p2048", own.clone())] {
        std::fs::write(folder.path().join(name), Save { game, best: 99_999 }.encode()).unwrap();
    }
    player.host.pictures_folder = folder.path().into();
    player
        .menu(&[Phrase::NewGame, Phrase::FromPosition, Phrase::OpenFile])
        .click("friend.p2048")
        .keys("U U")
        .keys(&ROUND.repeat(3))
        .keys("F5 N Enter F9")
        .keys(ROUND);
    assert_eq!(player.best(), own.score());
    assert_eq!(scores(&mut player, Table::Unaided), vec![own.score()]);
    assert_eq!(scores(&mut player, Table::Aided).len(), 0);
    assert_eq!(
        player
            .menu(&[Phrase::NewGame, Phrase::FromPosition, Phrase::OpenFile])
            .click("own.p2048")
            .game()
            .id(),
        own.id()
    );
}

#[test]
fn todays_game_resumes_and_a_second_try_is_a_retry() {
    let mut player = start(Game::new(Size::SQUARES[3], Rule::Streak, 1));
    let first = player.menu(&[Phrase::Today, Phrase::Start]).keys(ROUND).game().clone();
    assert_eq!(first.start(), Game::new(Size::default(), Rule::Classic, 20_261_225).start());
    assert!(player.keys("N Enter").menu(&[Phrase::Today]).says("1 day in a row"));
    assert!(player.says("comes at 01:00"));
    assert_eq!(player.click(Phrase::PlayOn).game(), &first);
    let result = player.keys(&ROUND.repeat(200)).wait(5000).game().score();
    player.keys("Enter").menu(&[Phrase::Today, Phrase::PlayAgain]).keys(&ROUND.repeat(6));
    assert_eq!(scores(&mut player, Table::Unaided), vec![result]);
    assert_eq!(scores(&mut player, Table::Aided).len(), 1);
    assert_eq!(
        player.menu(&[Phrase::Today, Phrase::OtherDays]).keys("Up Enter Enter").game().start().seed,
        20_261_218
    );
}
