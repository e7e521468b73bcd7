//! The clock, splits and sprints.

use super::*;
use crate::dev::testing::games::keys_to_512;

impl Player {
    /// Starts a sprint to 512 on a seed of one digit.
    pub(super) fn sprint(&mut self, seed: u64) -> &mut Player {
        self.menu(&[Phrase::NewGame, Phrase::Sprint]).keys(&seed.to_string()).click(Phrase::Start)
    }

    pub(super) fn best_times(&mut self) -> Vec<u64> {
        let records = self.records();
        records.best_times(Size::default(), 9).into_iter().map(|(_, millis)| millis).collect()
    }
}

/// A sprint with `interruption` after its first move.
fn times_after(interruption: impl FnOnce(Player, &MemoryDisk) -> Player) -> Vec<u64> {
    let disk = MemoryDisk::default();
    let keys = keys_to_512(5);
    let mut player = start_on(&disk, seeded());
    player.sprint(5).wait(9000).keys(keys[0]).wait(50_000);
    interruption(player, &disk).keys(&keys[1..].join(" ")).best_times()
}

#[test]
fn a_sprint_runs_from_its_first_move_without_a_cap_and_nothing_shortens_it() {
    let shifted = |millis| {
        times_after(|mut player, _| {
            player.host.calendar_shift = millis;
            player
        })
    };
    assert_eq!([0, -3_600_000, 600_000].map(shifted), [[50_000], [50_000], [650_000]]);
    let killed = times_after(|player, disk| {
        drop(player);
        resume(disk)
    });
    let left = times_after(|mut player, _| {
        player
            .keys("N Enter")
            .menu(&[Phrase::MyGames, Phrase::PastGames])
            .keys("Enter")
            .click(Phrase::BringBack);
        assert!(player.shows(Phrase::SprintBroken));
        player
    });
    let undone = times_after(|mut player, _| {
        player.keys("U Enter R");
        player
    });
    assert_eq!([killed, left, undone], [[0; 0]; 3]);
}

#[test]
fn a_pause_or_closing_the_window_stops_the_clock_and_hides_the_board() {
    let closed = times_after(|mut player, disk| {
        assert!(player.keys("Space").wait(70_000).is_asleep());
        assert_eq!(player.scene().boards[0].top_rank(), 0);
        // The menu shows the board, so there the clock runs.
        assert!(!player.keys("Esc").wait(2000).send([Input::Close]).app.is_running);
        drop(player);
        let mut player = Player::at(disk, Options::default(), 900_000);
        assert!(player.wait(5000).shows(Phrase::Paused));
        player.keys("Left").wait(1000);
        player
    });
    assert_eq!(closed, [53_000]);
}

#[test]
fn splits_stand_against_the_best_and_a_faster_sprint_is_the_best_time() {
    let mut player = start(seeded());
    for (seed, millis) in [(5, 40_000), (6, 35_900)] {
        let keys = keys_to_512(seed);
        player.sprint(seed).keys(keys[0]).wait(millis).keys(&keys[1..].join(" ")).wait(1000);
        assert_eq!(player.shows(Phrase::BestTime) && player.says("0:04.1 faster"), seed == 6);
        player.keys("Esc");
    }
    assert_eq!(player.best_times(), [35_900, 40_000]);
}

#[test]
fn the_clock_wakes_the_game_once_a_second_and_only_while_it_runs_on_screen() {
    let mut player = start(seeded());
    assert!(player.keys("Left").wait(1000).is_asleep());
    assert!(!player.says("0:01"));
    let mut player = start(seeded());
    player.app.settings().clock = true;
    assert!(player.wait(5000).is_asleep());
    assert!(player.says("0:00"));
    let frames = player.keys("Left").wait(1000).host.frames;
    assert!(player.wait(10_000).says("0:11"));
    assert!(player.host.frames == frames + 10);
    assert!(player.keys("Esc").is_asleep());
    assert!(!player.keys("Esc").is_asleep());
    assert!(player.wait(60_000).is_asleep());
    assert!(player.says("0:30"));
}

#[test]
fn twenty_keys_a_second_for_a_minute_are_all_played_timed_and_shown_at_once() {
    let mut expected = Game::new(Size::of(8, 8), Rule::Classic, 7);
    let mut player = start(Game::new(Size::of(8, 8), Rule::Classic, 7));
    player.app.settings().clock = true;
    for (key, way) in ROUND.split_whitespace().zip(Direction::ALL).cycle().take(1200) {
        expected.play(way);
        assert_eq!(player.keys(key).scene().boards[0], *expected.board());
        player.wait(50);
    }
    assert_eq!(player.game().millis_at(expected.moves()), Some(59_950));
}
