//! Setting up a board.

use super::*;
use crate::model::rules::Board;
use crate::model::rules::tests::board;

impl Player {
    fn edited(&self) -> Board {
        self.scene().boards[0]
    }

    /// Taps the part that gives `command`, on a phone whose pixels are the frame's.
    fn tap_on(&mut self, command: Command) -> &mut Player {
        let at = self.middle_of(command);
        self.wait(500).tap(at)
    }
}

#[test]
fn a_tile_takes_two_taps_and_undo_takes_back_even_clear() {
    let mut player = start(typed("2 0 0/0 0 0/0 0 0"));
    player.on_phone(360, 640).keys("E").tap_on(Command::Cell(4)).tap_on(Command::PutTile(4, 10));
    assert_eq!(player.edited(), board("2 0 0/0 1024 0/0 0 0"));
    assert_eq!(player.tap_on(Command::MoreOptions).tap_on(Command::Clear).edited().top_rank(), 0);
    assert_eq!(player.tap_on(Command::Undo).edited(), board("2 0 0/0 1024 0/0 0 0"));
    assert_eq!(player.tap_on(Command::Undo).edited(), board("2 0 0/0 0 0/0 0 0"));
}

#[test]
fn going_through_every_size_loses_no_tile() {
    let mut player = start(after_rounds(9));
    player.keys("E").keys(&"Z ".repeat(Size::usual().len()));
    assert_eq!(player.edited(), *after_rounds(9).board());
}

#[test]
fn the_draft_outlasts_back_and_a_restart_until_it_is_played() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, seeded());
    let draft = player.keys("E X 1 0 Right 8 Y").edited();
    assert_eq!(player.keys("Esc E").edited(), draft);
    drop(player);
    let mut player = resume(&disk);
    assert_eq!(player.keys("E").edited(), draft);
    assert_eq!(*player.keys("Enter").game().board(), draft);
    let played = *player.keys("Down").game().board();
    assert_eq!(player.keys("E").edited(), played);
}

#[test]
fn undo_goes_from_a_kept_draft_to_the_board_of_the_game() {
    let mut player = start(seeded());
    assert!(player.keys("E X 8 Esc E").says("I kept the board"));
    assert_eq!(player.keys("U").edited(), *seeded().board());
}
