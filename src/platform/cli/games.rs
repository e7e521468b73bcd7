//! `play`, `show`, `export` and `share`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::{Export, Play, Share, Show};
use super::source::game_in;
use super::{Failure, data_folder};
use crate::data::error::FileError;
use crate::data::format::{Save, code};
use crate::data::store;
use crate::media::language::ENGLISH;
use crate::media::theme::Theme;
use crate::model::game::{Game, MAX_MOVES};
use crate::model::rules::{Verdict, value_of};
use crate::platform::desktop::files;
use crate::ui::export::encoder;
use crate::ui::{Look, sharing};

/// Plays the moves, and describes the game after them.
pub fn play(asked: Play) -> Result<String, Failure> {
    let mut save = asked.source.game(asked.game)?;
    for direction in asked.moves.0 {
        if save.game.moves() == MAX_MOVES {
            return Err(Failure::Other("a game holds at most 16,000,000 moves".into()));
        }
        save.game.play(direction);
    }
    save.best = save.game.raise(save.best);
    if let Some(out) = &asked.save {
        write(out, &save.encode())?;
    }
    describe(&save, asked.json)
}

/// Describes a file's game, or one of the data folder's.
pub fn show(asked: Show) -> Result<String, Failure> {
    if let Some(path) = asked.file {
        return describe(&game_in(&path, asked.shape)?, asked.json);
    }
    let folder = data_folder(asked.data_dir)?;
    let what = if asked.quick { "quick save" } else { "saved game" };
    let cause = match store::peek(&folder, asked.quick) {
        Ok(save) => return describe(&save, asked.json),
        Err(FileError::Missing) => format!("there is no {what} yet"),
        Err(error) => format!("the {what} can't be read: {error}"),
    };
    Err(Failure::about(&folder.0, cause))
}

/// Writes a game in the format that the new file's extension stands for.
pub fn export(Export { file, out, shape, looks }: Export) -> Result<(), Failure> {
    let Some(encode) = encoder(&out.to_string_lossy()) else {
        let cause = "the extension must be .dat, .txt, .png, .gif, .vrs or .p2048";
        return Err(Failure::Usage(format!("{}: {cause}", out.display())));
    };
    let look = Look {
        theme: looks.theme.unwrap_or(&Theme::ALL[0]),
        language: looks.lang.unwrap_or(ENGLISH),
        picture: None,
    };
    let save = game_in(&file, shape)?;
    let bytes = encode(&save, &look).map_err(|cause| Failure::about(&out, cause))?;
    write(&out, &bytes)
}

/// Gives a game's result to post, and its code.
pub fn share(asked: Share) -> Result<String, Failure> {
    let game = game_in(&asked.file, asked.shape)?.game;
    let folder = asked.data_dir.or_else(|| data_folder_around(&asked.file));
    let text = sharing::result(&game, is_retry(&game, folder)).to_string();
    let code = code::encode(&game);
    if asked.json {
        super::json(&json!({"text": text, "code": code}))
    } else {
        Ok(format!("{text}\n{code}\n"))
    }
}

/// The data folder that a save lies in, directly or in its `games`.
fn data_folder_around(file: &Path) -> Option<PathBuf> {
    let mut folders = file.ancestors().skip(1).take(2);
    folders.find(|folder| folder.join("autosave.p2048").exists()).map(Path::to_path_buf)
}

/// Without records to say so, a game is no retry.
fn is_retry(game: &Game, folder: Option<PathBuf>) -> bool {
    let Ok(folder) = data_folder(folder) else { return false };
    store::peek_records(&folder).is_ok_and(|(records, _)| records.is_retry(game.id()))
}

fn write(out: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::export(out, bytes).map_err(|error| Failure::about(out, error))
}

fn describe(save: &Save, is_json: bool) -> Result<String, Failure> {
    if is_json { super::json(&as_json(save)) } else { Ok(as_text(save)) }
}

/// The facts stand in a title, so that all of it reads back as a text board.
fn as_text(Save { game, best }: &Save) -> String {
    let mut title = format!(
        "score: {}  best: {best}  moves: {}  rule: {}  seed: {}",
        game.score(),
        game.moves(),
        game.start().rule.name(),
        game.start().seed,
    );
    if game.board().judge() == Verdict::Won {
        title += "  won";
    }
    if game.board().is_over() {
        title += "  game over";
    }
    format!("{title}\n{}", game.board())
}

fn as_json(Save { game, best }: &Save) -> Value {
    let size = game.size();
    let last_spawn = game.last_spawn().map(|spawn| {
        let [row, col] = size.place(spawn.cell);
        json!({"row": row, "col": col, "value": value_of(spawn.rank)})
    });
    json!({
        "size": size.side(),
        "rows": size.rows(),
        "cols": size.cols(),
        "rule": game.start().rule.name(),
        "seed": game.start().seed,
        "board": game.board().rows(),
        "score": game.score(),
        "best": best,
        "moves": game.moves(),
        "won": game.board().judge() == Verdict::Won,
        "over": game.board().is_over(),
        "last_spawn": last_spawn,
    })
}
