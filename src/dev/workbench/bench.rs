//! Micro-benchmarks. Each figure is the median of many runs of the shipped code.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::Outcome;
use crate::data::format::{self, Save, replay};
use crate::data::store::Store;
use crate::data::store::requests::Write;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::{branch_off, coached};
use crate::media::gfx::{Canvas, Fit, Projection, Viewport};
use crate::media::language::ENGLISH;
use crate::model::game::Game;
use crate::model::records::{Bests, GAMES_KEPT};
use crate::model::rules::{Direction, Rule, Size};
use crate::platform::desktop::folder::Folder;
use crate::ui::Theme;

/// Prints every figure.
pub fn run() -> Outcome {
    let folder = tempfile::tempdir()?;
    time_long_games(folder.path())?;
    time_many_lines()?;
    time_many_games(folder.path())?;
    time_frames();
    let replay = replay::encode(&circling(1_000_000)?).map_err(|cause| cause.to_string())?;
    report("open a replay of a million moves", 5, |_| format::decode(&replay));
    Ok(())
}

fn time_long_games(folder: &Path) -> Outcome {
    let mut store = open_store(folder);
    for moves in [1_000, 100_000, 1_000_000] {
        let name = format!("8x8 after {moves} moves");
        time_steps(&name, circling(moves)?);
        let game = circling(moves)?;
        let bytes = encode(game.clone());
        report(&format!("open {name} ({} bytes)", bytes.len()), 9, |_| Save::decode(&bytes));
        report(&format!("autosave {moves} moves, both copies synced"), 9, |_| {
            store.accept(Write::Autosave(game.clone(), Bests::default().into()));
            store.flush().expect("the temporary folder can be written to");
        });
    }
    Ok(())
}

fn time_many_lines() -> Outcome {
    let mut game = circling(4000)?;
    for _ in 1..1000 {
        branch_off(&mut game, 3);
    }
    let name = format!("a game of {} lines", game.lines().count());
    let bytes = encode(game.clone());
    report(&format!("open {name}"), 9, |_| Save::decode(&bytes));
    time_steps(&name, game);
    Ok(())
}

/// Each step includes the clone that the input thread hands to the disk thread.
fn time_steps(name: &str, mut game: Game) {
    report(&format!("move, {name}"), 2000, |run| {
        game.play(Direction::ALL[run % 4]);
        game.clone()
    });
    report(&format!("undo, {name}"), 2000, |_| {
        game.undo();
        game.clone()
    });
}

fn time_many_games(folder: &Path) -> Outcome {
    crowd(folder.into())?;
    report("open the store with 10,000 past games", 9, |_| open_store(folder));
    let mut store = open_store(folder);
    report("list them", 9, |_| store.records());
    Ok(())
}

fn time_frames() {
    let gallery = Gallery::new();
    let mut canvas = Canvas::default();
    for theme in &Theme::ALL[..2] {
        let mut player = gallery.player(None, theme, ENGLISH);
        report(&format!("lay out and paint a frame, {}", theme.name), 500, |_| {
            player.wait(0).scene().paint(&mut canvas);
        });
    }
    let mut window = Vec::new();
    for side in [800, 1080] {
        let projection = Projection {
            viewport: Viewport { width: side, height: side },
            frame: canvas.frame,
            fit: Fit::Fill,
            border: 0,
            scanlines: false,
        };
        report(&format!("scale a frame to {side}x{side}"), 100, |_| {
            projection.project(&canvas, &mut window);
        });
    }
}

/// Fills a data folder as years of play would.
pub fn crowd(folder: PathBuf) -> Outcome {
    // The store is not used for these, as syncing ten thousand files would take a minute.
    std::fs::create_dir_all(folder.join("games"))?;
    for seed in 0..GAMES_KEPT as u64 {
        let path = folder.join(format!("games/{seed}.p2048"));
        std::fs::write(path, encode(coached(seed, 600, 30)))?;
    }
    for copy in 0..100 {
        let path = folder.join(format!("autosave (conflicted copy {copy}).p2048"));
        let unused_seed = u64::MAX - copy;
        std::fs::write(path, encode(coached(unused_seed, 600, 30)))?;
    }
    let mut store = open_store(&folder);
    store.records()?;
    store.accept(Write::Autosave(coached(2048, 600, 1000), Bests::default().into()));
    store.flush().map_err(|error| error.to_string())?;
    Ok(())
}

fn open_store(folder: &Path) -> Store<Folder> {
    let (store, _) = Store::open(Folder(folder.into()));
    store
}

fn encode(game: Game) -> Vec<u8> {
    Save { game, best: 0 }.encode()
}

/// A game of so many moves. On 8x8, going round and round lasts for millions of moves.
fn circling(moves: usize) -> Result<Game, &'static str> {
    let mut game = Game::new(Size::SQUARES[5], Rule::Classic, 1);
    for direction in Direction::ALL.into_iter().cycle() {
        if game.moves() == moves {
            break;
        }
        let has_moved = game.play(direction);
        if !has_moved && game.board().is_over() {
            return Err("the long game ended early");
        }
    }
    Ok(game)
}

/// Prints the median time of `work`, which is given the number of the run.
fn report<T>(what: &str, runs: usize, mut work: impl FnMut(usize) -> T) {
    let mut times = Vec::new();
    for run in 0..runs {
        let began = Instant::now();
        black_box(work(run));
        times.push(began.elapsed());
    }
    times.sort();
    println!("{what:<48} {:>10.1?}", times[runs / 2]);
}
