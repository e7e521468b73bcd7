//! Micro-benchmarks. Each figure is the median of many runs of the shipped code.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Outcome;
use crate::data::format::Save;
use crate::data::store::Store;
use crate::data::store::requests::Write;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::{branch_off, coached};
use crate::media::gfx::{Canvas, Fit, Projection, Viewport};
use crate::model::game::Game;
use crate::model::records::{Bests, GAMES_KEPT};
use crate::model::rules::{Direction, Rule, Size};
use crate::platform::desktop::folder::Folder;
use crate::ui::Theme;

pub fn run() -> Outcome {
    let folder = std::env::temp_dir().join(format!("pixel2048-bench-{}", std::process::id()));
    let mut store = Store::open(Folder(folder.clone())).0;
    for moves in [1_000, 100_000, 1_000_000] {
        let mut game = circling(moves)?;
        // The clone is what the input thread hands to the disk thread after each step.
        report(&format!("move, 8x8 after {moves} moves"), 2000, |n| {
            game.play(Direction::ALL[n % 4]);
            black_box(game.clone());
        });
        report(&format!("undo, 8x8 after {moves} moves"), 2000, |_| {
            game.undo();
            black_box(game.clone());
        });
        let game = circling(moves)?;
        let bytes = Save { game: game.clone(), best: 0 }.encode();
        report(&format!("open {moves} moves ({} bytes)", bytes.len()), 9, |_| {
            _ = black_box(Save::decode(&bytes))
        });
        report(&format!("autosave {moves} moves, both copies synced"), 9, |_| {
            store.accept(Write::Autosave(game.clone(), Bests::default().into()));
            store.flush().expect("the temporary folder can be written to");
        });
    }
    let mut game = circling(4000)?;
    (1..1000).for_each(|_| branch_off(&mut game, 3));
    let bytes = Save { game: game.clone(), best: 0 }.encode();
    report(&format!("open a game of {} lines", game.lines().count()), 9, |_| {
        _ = black_box(Save::decode(&bytes))
    });
    report("move in it", 2000, |n| _ = black_box((game.play(Direction::ALL[n % 4]), game.clone())));
    report("undo in it", 2000, |_| _ = black_box((game.undo(), game.clone())));
    drop(store);
    crowd(folder.clone())?;
    report("open the store with 10,000 past games", 9, |_| {
        _ = black_box(Store::open(Folder(folder.clone())).1)
    });
    let mut store = Store::open(Folder(folder.clone())).0;
    report("list them", 9, |_| _ = black_box(store.records()));

    let (gallery, mut canvas, mut window) = (Gallery::new(), Canvas::default(), Vec::new());
    for theme in &Theme::ALL[..2] {
        let mut player = gallery.player(None, theme, crate::media::language::ENGLISH);
        report(&format!("lay out and paint a frame, {}", theme.name), 500, |_| {
            player.wait(0).scene().paint(&mut canvas)
        });
    }
    for side in [800, 1080] {
        let projection = Projection {
            viewport: Viewport { width: side, height: side },
            frame: canvas.frame,
            fit: Fit::Fill,
            border: 0,
            scanlines: false,
        };
        report(&format!("scale a frame to {side}x{side}"), 100, |_| {
            projection.project(&canvas, &mut window)
        });
    }
    let replay = crate::data::format::replay::encode(&circling(1_000_000)?)
        .map_err(|cause| cause.to_string())?;
    report("open a replay of a million moves", 5, |_| {
        _ = black_box(crate::data::format::decode(&replay))
    });
    drop(store);
    Ok(std::fs::remove_dir_all(folder)?)
}

/// Fills a data folder as years of play would.
pub fn crowd(folder: PathBuf) -> Outcome {
    // Written plainly: ten thousand synced files would take a minute.
    std::fs::create_dir_all(folder.join("games"))?;
    for seed in 0..GAMES_KEPT as u64 {
        std::fs::write(
            folder.join(format!("games/{seed}.p2048")),
            Save { game: coached(seed, 600, 30), best: 0 }.encode(),
        )?;
    }
    for copy in 0..100 {
        let name = format!("autosave (conflicted copy {copy}).p2048");
        std::fs::write(
            folder.join(name),
            Save { game: coached(!copy, 600, 30), best: 0 }.encode(),
        )?;
    }
    let mut store = Store::open(Folder(folder)).0;
    store.records()?;
    store.accept(Write::Autosave(coached(2048, 600, 1000), Bests::default().into()));
    Ok(store.flush().map_err(|error| error.to_string())?)
}

/// On 8x8, going round and round lasts for millions of moves.
fn circling(moves: usize) -> Result<Game, &'static str> {
    let mut game = Game::new(Size::SQUARES[5], Rule::Classic, 1);
    for direction in Direction::ALL.into_iter().cycle() {
        if game.moves() == moves {
            break;
        }
        if !game.play(direction) && game.board().is_over() {
            return Err("the long game ended early");
        }
    }
    Ok(game)
}

fn report(what: &str, runs: usize, mut work: impl FnMut(usize)) {
    let time = |run| {
        let began = Instant::now();
        work(run);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    println!("{what:<48} {:>10.1?}", times[runs / 2]);
}
