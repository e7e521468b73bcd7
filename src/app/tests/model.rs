//! Whatever is done in two windows and to their folder, no line is lost, no best score falls and
//! the totals add up.

use std::collections::HashMap;

use super::*;
use crate::data::format::Save;
use crate::data::store::Store;
use crate::model::game::tests::played;
use crate::model::game::{GameId, Timestamp};
use crate::model::rules::Dice;

/// Takes about half of the past games' files out of the folder.
fn take_some_games(disk: &MemoryDisk, dice: &mut Dice) -> Vec<(String, Vec<u8>)> {
    let mut taken = Vec::new();
    let files = std::mem::take(&mut disk.state().files);
    for (name, bytes) in files {
        if name.starts_with("games/") && dice.below(2) == 0 {
            taken.push((name, bytes));
        } else {
            disk.state().files.insert(name, bytes);
        }
    }
    taken
}

/// Puts an old game among the past games, behind the windows' backs.
fn copy_in_a_game(disk: &MemoryDisk, seed: u64) -> Game {
    let mut game = played(4, seed, 3);
    game.notes.begun = Timestamp(5);
    game.notes.last_played = Timestamp(5);
    let bytes = Save { game: game.clone(), best: 0 }.encode();
    disk.state().files.insert(format!("games/{seed}.p2048"), bytes);
    game
}

#[test]
fn a_seeded_mix_of_play_restarts_and_moved_files_loses_nothing() {
    for seed in 0..10 {
        let disk = MemoryDisk::default();
        let dice = &mut Dice::new(seed);
        let mut opened = 0;
        let mut windows = [None, None];
        let mut played = Vec::<Game>::new();
        let mut away = Vec::new();
        let mut best = 0;
        for step in 0..250 {
            let which = usize::from(dice.below(4) == 0);
            let player: &mut Player = windows[which].get_or_insert_with(|| {
                opened += 1;
                let player = Player::at(&disk, Options::default(), opened * 1_000_000);
                assert!(player.best() >= best, "seed {seed}, step {step}");
                player
            });
            match dice.below(20) {
                0 | 1 => player.host.type_keys(&"U ".repeat(dice.below(9))),
                2 => player.host.type_keys("F5"),
                3 => player.host.type_keys("F9"),
                4 => player.host.type_keys("N Enter"),
                5 if !player.game().board().is_over() => {
                    player.menu(&[Phrase::NewGame, Phrase::PlainGame]).keys("7 Enter");
                }
                6 => away.extend(take_some_games(&disk, dice)),
                7 => disk.state().files.extend(away.drain(..)),
                8 => {
                    disk.state().files.remove(["best.bin", "records.bin"][step % 2]);
                }
                9 => played.push(copy_in_a_game(&disk, step as u64)),
                10 => disk.state().locks.clear(),
                _ => {
                    for _ in 0..4 {
                        player.host.type_keys(ARROWS[dice.below(4)]);
                    }
                }
            }
            played.push(player.wait(150).game().clone());
            best = best.max(player.best());
            if dice.below(12) == 0 {
                windows[which] = None;
            }
        }
        drop(windows);
        disk.state().files.extend(away);
        let mut store = Store::open(disk).0;
        let kept: HashMap<GameId, Game> =
            stored_games(&mut store).into_iter().map(|game| (game.id(), game)).collect();
        played.retain(Game::is_worth_keeping);
        for game in &played {
            assert!(kept.get(&game.id()).is_some_and(|kept| kept.holds(game)), "seed {seed}");
        }
        let totals = store.records().unwrap().totals(Size::default());
        let moves: u64 = kept.values().map(|game| game.best_line().moves() as u64).sum();
        assert_eq!(totals.games, kept.len() as u64, "seed {seed}");
        assert_eq!(totals.moves, moves, "seed {seed}");
        assert!(kept.keys().all(|id| played.iter().any(|game| game.id() == *id)));
    }
}
