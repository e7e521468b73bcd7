//! Two machines on one folder, and the other ways that files come and go behind the game's back.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::Options;
use crate::app::host::Input;
use crate::data::format::Save;
use crate::data::store::Store;
use crate::data::store::tests::games;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::dev::testing::script::Player;
use crate::media::language::Phrase;
use crate::model::game::tests::played;
use crate::model::game::{Game, Timestamp};
use crate::model::rules::Dice;

type Files = BTreeMap<String, Vec<u8>>;

/// As sync tools do: a change on one side goes to the other, and where both have changed a file,
/// one version keeps the name and the other gets a name of the tool's.
fn sync(disks: &[MemoryDisk; 2], base: &mut Files, dice: &mut Dice) {
    let sides = disks.each_ref().map(|disk| disk.state().files.clone());
    let mut synced = Files::new();
    for name in sides.iter().flat_map(Files::keys).collect::<BTreeSet<_>>() {
        let first = dice.below(2);
        let one = sides[first].get(name);
        let other = sides[1 - first].get(name);
        let old = base.get(name);
        let kept = match one {
            _ if one == old => other,
            // A change outlives the other side's deleting of the file.
            None if other != old => other,
            _ => one,
        };
        if let Some(bytes) = kept {
            synced.insert(name.clone(), bytes.clone());
        }
        let is_conflict = one.is_some() && one != old && other != old && other != one;
        if is_conflict && let Some(lost) = other {
            synced.insert(conflict_name(name, dice), lost.clone());
        }
    }
    for disk in disks {
        disk.state().files = synced.clone();
    }
    *base = synced;
}

/// What one of three sync tools would call the version of a file that loses its name.
fn conflict_name(name: &str, dice: &mut Dice) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let number = dice.below(1 << 30);
    match dice.below(3) {
        0 => format!("{stem} (conflicted copy {number}).{extension}"),
        1 => format!("{stem}.sync-conflict-{number}.{extension}"),
        _ => format!("{name}-LAPTOP-{number}"),
    }
}

#[test]
fn two_machines_that_play_and_sync_in_any_order_both_list_every_game_once() {
    for seed in 0..12 {
        let disks = [MemoryDisk::default(), MemoryDisk::default()];
        let dice = &mut Dice::new(seed);
        let mut base = Files::new();
        let mut all = Vec::new();
        for visit in 1..20 {
            let mut player =
                Player::at(&disks[dice.below(2)], Options::default(), visit * 1_000_000);
            for _ in 0..dice.below(5) {
                let keys = ["N Enter", "Left Down Right", "Up Left Down Left", "F5", "U U Right"];
                all.push(player.keys(keys[dice.below(5)]).wait(200).app.session.game().clone());
            }
            drop(player);
            if dice.below(3) == 0 {
                sync(&disks, &mut base, dice);
            }
        }
        sync(&disks, &mut base, dice);
        all.retain(Game::is_worth_keeping);
        for disk in &disks {
            let mut player = Player::at(disk, Options::default(), 99_000_000);
            let best = player.wait(200).app.session.best();
            let listed = games(&mut player.host.store);
            let ids: BTreeSet<_> = all.iter().map(Game::id).collect();
            assert!(
                all.iter().all(|game| listed.iter().any(|kept| kept.holds(game))),
                "seed {seed}"
            );
            assert_eq!(listed.len(), ids.len(), "seed {seed}");
            assert_eq!(Some(best), all.iter().map(Game::score).max(), "seed {seed}");
        }
    }
}

fn window(disk: &MemoryDisk, game: Game) -> Player {
    Player::new(disk, Options { game: Some(game), ..Options::default() })
}

#[test]
fn an_autosave_that_is_replaced_while_the_game_is_closed_leaves_both_games() {
    let disk = MemoryDisk::default();
    let ours = window(&disk, played(4, 1, 30)).app.session.game().clone();
    let theirs = played(4, 2, 20);
    disk.state().files.insert("autosave.p2048".into(), Save { game: theirs, best: 0 }.encode());
    let listed =
        games(&mut Player::new(&disk, Options::default()).keys("Left Down").wait(200).host.store);
    assert!(listed.len() == 2);
    assert!(listed.iter().any(|game| game.holds(&ours)));
}

#[test]
fn a_stray_is_the_players_own_and_stays_deleted() {
    let disk = MemoryDisk::default();
    let mut game = played(4, 1, 60);
    game.notes.begun = Timestamp(5);
    let stray = "autosave (conflicted copy).p2048";
    disk.state().files.insert(stray.into(), Save { game: game.clone(), best: 9000 }.encode());
    let mut player = Player::new(&disk, Options::default());
    assert_eq!(player.wait(200).app.session.best(), 9000);
    assert_eq!(player.host.store.assign_owner(game.clone()), game);
    player.menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter Del Enter").wait(200);
    assert!(games(&mut player.host.store).is_empty());
    assert!(!disk.state().files.contains_key(stray));
}

#[test]
fn a_star_waits_out_a_full_disk_and_outlives_the_list() {
    let disk = MemoryDisk::default();
    let mut player = window(&disk, played(4, 1, 30));
    player
        .keys("N Enter")
        .wait(200)
        .fill_disk()
        .menu(&[Phrase::MyGames, Phrase::PastGames])
        .keys("Enter K")
        .wait(200);
    assert!(player.shows(Phrase::SavingFails));
    assert!(
        player
            .back_to_game()
            .menu(&[Phrase::MyGames, Phrase::PastGames])
            .keys("Enter")
            .shows(Phrase::Unstar)
    );
    assert!(player.send([Input::Close]).shows(Phrase::NotSaved));
    disk.state().read_only = false;
    drop(player);
    let is_starred = || Store::open(disk.clone()).0.records().unwrap().games[0].is_starred;
    disk.state().files.get_mut("records.bin").unwrap().truncate(30);
    assert!(is_starred());
    disk.state().files.remove("records.bin");
    assert!(is_starred());
}
