//! Boards that are not square.

use std::collections::HashSet;

use super::*;
use crate::model::records::Table;

#[test]
fn rows_and_columns_are_chosen_in_new_game_and_the_game_is_kept_with_its_own_best_score() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, after_rounds(2));
    let on_4x4 = player.keys(ROUND).best();
    player
        .menu(&[Phrase::NewGame, Phrase::PlainGame])
        .click(Phrase::MoreOptions)
        .go_to(Phrase::Rows)
        .keys("Left Left")
        .go_to(Phrase::Columns)
        .keys("Right Right Right Right")
        .click(Phrase::Start);
    let size = Size::of(2, 8);
    let game = player.keys(&ROUND.repeat(9)).game().clone();
    assert_eq!(game.size(), size);
    assert_eq!(player.best(), game.score());
    drop(player);
    let mut player = resume(&disk);
    assert_eq!(player.game(), &game);
    assert_eq!(player.app.session.bests.of(Size::default()), on_4x4);
    let records = player.keys("N Enter").records();
    let (first, _) = records.top_ten(size, Table::Unaided)[0];
    assert_eq!(first.board, *game.board());
    assert!(player.menu(&[Phrase::MyGames]).says(&game.score().to_string()));
}

#[test]
fn pasted_rows_become_an_oblong_board_only_after_a_yes_or_under_their_size() {
    let rows = "2 0 0 4\n0 8 0 0\n0 0 0 2\n";
    let mut player = start(seeded());
    for text in [rows.to_owned(), format!("harder than 3x4!\n{rows}")] {
        assert!(player.paste(text).says("Is this a 3x4 board?"));
        assert_eq!(player.keys("Esc").game().board(), seeded().board());
    }
    let board = *player.paste(rows).keys("Enter").game().board();
    assert_eq!(board.rows(), [[2, 0, 0, 4], [0, 8, 0, 0], [0, 0, 0, 2]]);
    assert_eq!(
        *player.keys("Ctrl+C").paste("seed 1").paste(board.to_string()).game().board(),
        board
    );
    assert_eq!(*player.paste("seed 1").paste("3x4: 2 0 0 4/0 8 0 0/0 0 0 2").game().board(), board);
    let edited = player.keys("E").paste("2 0\n0 4").keys("Enter").scene().boards[0];
    assert_eq!(edited.rows(), [[2, 0], [0, 4]]);
}

#[test]
fn no_two_sizes_share_an_identity() {
    let games = [(4, 4), (2, 8), (8, 2)]
        .map(|(rows, cols)| Game::new(Size::of(rows, cols), Rule::Classic, 7));
    assert_eq!(games.iter().map(Game::id).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_first_hint_on_2x4_shows_the_solving_and_then_an_answer() {
    // No other test has this rule on 2x4, so the table is yet to be filled.
    let mut player = start(Game::new(Size::of(4, 2), Rule::Streak, 7));
    player.host.is_busy = true;
    player.keys("T H").host.answer_oldest();
    assert!(player.wait(0).shows(Phrase::Solving));
    player.host.is_busy = false;
    assert!(player.wait(0).shows_hint());
    assert!(!player.shows(Phrase::Solving));
}
