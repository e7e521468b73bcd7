//! Two windows do everything in a seeded order. After each step, no earned result has changed and no
//! game has gone backward.

use std::collections::HashMap;
use std::path::PathBuf;

use tempfile::TempDir;

use super::earned::{TODAY, TODAYS_SEED, friends_daily};
use super::*;
use crate::data::format::code;
use crate::data::store::peek_records;
use crate::model::game::{GameId, Kind};
use crate::model::records::{LineEnd, Summary};
use crate::model::rules::Dice;

/// What the records have held so far.
#[derive(Default)]
struct Facts {
    games: HashMap<GameId, Summary>,
    days_result: u64,
    best: u64,
}

impl Facts {
    /// Holds the records on disk against those before, and remembers them.
    fn check(&mut self, disk: &MemoryDisk, may_delete: bool, at: &str) {
        let (records, bests) = peek_records(disk).unwrap();
        let games: HashMap<_, _> =
            records.games.iter().map(|game| (game.id, game.clone())).collect();
        for (id, before) in &self.games {
            let now = games.get(id).unwrap_or_else(|| panic!("{at}: {before:?} is gone"));
            assert!(may_delete || now.file.is_some() || before.file.is_none(), "{at}");
            assert_eq!(now.is_retry, before.is_retry, "{at}");
            assert_eq!(now.kind, before.kind, "{at}");
            // Another window may still be playing an earlier copy of a game that was deleted.
            let may_be_earlier = may_delete || before.file.is_none();
            assert!(
                may_be_earlier || now.best.score >= before.best.score,
                "{at}: {before:?}, {now:?}"
            );
            if let Some(earned) = before.unaided {
                assert!(now.unaided.is_some_and(|line| keeps(line, earned)), "{at}: {now:?}");
            }
            if now.kind == Kind::Brought {
                assert_eq!(now.best, before.best, "{at}");
            }
        }
        let days_result = records.daily_result(TODAY).map_or(0, |result| result.score);
        assert!(days_result >= self.days_result, "{at}");
        assert!(bests.of(Size::default()) >= self.best, "{at}");
        *self = Facts { games, days_result, best: bests.of(Size::default()) };
    }
}

/// Whether `line` is the result that was `earned`, or one that has gone further unaided.
fn keeps(line: LineEnd, earned: LineEnd) -> bool {
    line == earned || (line.score, line.moves) > (earned.score, earned.moves)
}

/// The backups that have been made, each in a folder of its own.
#[derive(Default)]
struct Backups(Vec<(TempDir, PathBuf)>);

impl Backups {
    fn make(&mut self, player: &mut Player) {
        let folder = tempfile::tempdir().unwrap();
        let file = player.back_up(folder.path());
        self.0.push((folder, file));
    }

    /// Restores any of them. The game under way must not lose a move to that.
    fn restore(&self, player: &mut Player, dice: &mut Dice, at: &str) {
        let before = player.game().clone();
        let (_, file) = &self.0[dice.below(self.0.len())];
        let after = player.restore(file).game();
        if after.id() == before.id() {
            assert!(after.holds(&before), "{at}");
            assert!(after.moves() >= before.moves(), "{at}");
        }
    }
}

/// Answers any question that is up, with a yes or a no.
fn answer(player: &mut Player, dice: &mut Dice) {
    if player.scene().commands().any(|command| command == Command::Yes) {
        player.keys(["Enter", "Esc"][dice.below(2)]);
    }
}

/// Opens a friend's game, and watches it, races it or plays on in it.
fn open_link(player: &mut Player, dice: &mut Dice) {
    let link = if dice.below(2) == 0 { friends_daily() } else { code::encode(&after_rounds(9)) };
    player.paste(link).keys(["Enter", "Space", "Left Down"][dice.below(3)]);
}

/// Brings the window back to a board that takes moves.
fn settle(player: &mut Player) {
    player.wait(2000).back_to_game();
    if player.game().board().is_over() {
        player.keys("N");
    }
}

#[test]
fn whatever_two_windows_do_no_earned_result_changes_and_no_game_goes_backward() {
    for seed in 0..8 {
        let dice = &mut Dice::new(seed);
        let disk = MemoryDisk::default();
        let mut facts = Facts::default();
        let mut backups = Backups::default();
        // Another machine has played the day's game earlier.
        let elsewhere = Game::new(Size::default(), Rule::Classic, TODAYS_SEED);
        backups.make(start(elsewhere).keys(&ROUND.repeat(2)));
        let mut windows = [None, None];
        for step in 1..120 {
            let at = format!("seed {seed}, step {step}");
            let which = dice.below(2);
            let open = || Player::at(&disk, Options::default(), step * 10_000);
            let player: &mut Player = windows[which].get_or_insert_with(open);
            settle(player);
            let deed = dice.below(20);
            let deletes = deed == 0;
            match deed {
                0 => {
                    player.menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter Del");
                }
                1 | 2 => {
                    player.menu(&[Phrase::Today]).keys("Enter");
                }
                3 | 4 => open_link(player, dice),
                5 => {
                    player.menu(&[
                        Phrase::MyGames,
                        Phrase::ThisGame,
                        Phrase::Replay,
                        Phrase::PlayOnFromHere,
                    ]);
                }
                6 => backups.make(player),
                7 => backups.restore(player, dice, &at),
                8..13 => player.host.type_keys(["H", "U", "F5", "F9", "N"][deed - 8]),
                _ => {
                    for _ in 0..dice.below(90) {
                        player.host.type_keys(ARROWS[dice.below(4)]);
                    }
                }
            }
            answer(player.wait(0), dice);
            player.wait(200);
            if dice.below(10) == 0 {
                windows[which] = None;
            }
            facts.check(&disk, deletes, &at);
        }
        assert!(facts.days_result > 0, "seed {seed}");
    }
}
