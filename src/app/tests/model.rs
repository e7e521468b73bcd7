//! Whatever is done in two windows and to their folder, no line is lost, no best score falls and
//! the totals add up.

use std::collections::HashMap;

use super::*;
use crate::data::format::Save;
use crate::data::store::tests::games;
use crate::model::game::{GameId, Timestamp};
use crate::model::rules::Dice;

#[test]
fn a_seeded_mix_of_play_restarts_and_moved_files_loses_nothing() {
    for seed in 0..10 {
        let (disk, dice) = (MemoryDisk::default(), &mut Dice::new(seed));
        let (mut opened, mut windows) = (0, [None, None]);
        let (mut played, mut away, mut best) = (Vec::<Game>::new(), Vec::new(), 0);
        for step in 0..250 {
            let which = usize::from(dice.below(4) == 0);
            let player: &mut Player = windows[which].get_or_insert_with(|| {
                opened += 1;
                let player = Player::at(&disk, Options::default(), opened * 1_000_000);
                assert!(player.best() >= best, "seed {seed}, step {step}");
                player
            });
            match dice.below(20) {
                0 | 1 => _ = player.keys(&"U ".repeat(dice.below(9))),
                2 => _ = player.keys("F5"),
                3 => _ = player.keys("F9"),
                4 => _ = player.keys("N Enter"),
                5 if !player.game().board().is_over() => {
                    _ = player.menu(&[Phrase::NewGame]).keys("7 Enter")
                }
                6 => away.extend(
                    disk.state()
                        .files
                        .extract_if(.., |name, _| name.starts_with("games/") && dice.below(2) == 0),
                ),
                7 => disk.state().files.extend(away.drain(..)),
                8 => disk
                    .state()
                    .files
                    .retain(|name, _| name != ["best.bin", "records.bin"][step % 2]),
                9 => {
                    let mut old = crate::model::game::tests::played(4, step as u64, 3);
                    (old.notes.begun, old.notes.last_played) = (Timestamp(5), Timestamp(5));
                    disk.state().files.insert(
                        format!("games/{step}.p2048"),
                        Save { game: old.clone(), best: 0 }.encode(),
                    );
                    played.push(old);
                }
                10 => disk.state().locks.clear(),
                _ => (0..4).for_each(|_| {
                    player.host.type_keys(["Left", "Up", "Right", "Down"][dice.below(4)])
                }),
            }
            played.push(player.wait(150).game().clone());
            best = best.max(player.best());
            if dice.below(12) == 0 {
                windows[which] = None;
            }
        }
        drop(windows);
        disk.state().files.extend(away);
        let mut store = crate::data::store::Store::open(disk).0;
        let kept: HashMap<GameId, Game> =
            games(&mut store).into_iter().map(|game| (game.id(), game)).collect();
        played.retain(Game::is_worth_keeping);
        played.iter().for_each(|game| {
            assert!(kept.get(&game.id()).is_some_and(|kept| kept.holds(game)), "seed {seed}")
        });
        let totals = store.records().unwrap().totals(Size::default());
        let moves = kept.values().map(|game| game.best_line().moves() as u64).sum();
        assert_eq!((totals.games, totals.moves), (kept.len() as u64, moves), "seed {seed}");
        assert!(kept.keys().all(|id| played.iter().any(|game| game.id() == *id)));
    }
}
