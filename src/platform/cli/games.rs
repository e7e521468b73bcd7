//! `play`, `show`, `export` and `share`.

use std::path::Path;

use serde_json::json;

use super::args::{Export, Play, Show};
use super::source::game_in;
use super::{Failure, data_folder};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::store;
use crate::model::game::MAX_MOVES;
use crate::model::rules::{Verdict, value_of};
use crate::ui::{Look, Theme};

pub fn play(play: Play) -> Result<String, Failure> {
    let mut save = play.source.game(play.game)?;
    for direction in play.moves.0 {
        if save.game.moves() == MAX_MOVES {
            return Err(Failure::Other("a game holds at most 16,000,000 moves".into()));
        }
        save.game.play(direction);
    }
    save.best = save.game.raise(save.best);
    play.save.iter().try_for_each(|out| write(out, &save.encode()))?;
    describe(&save, play.json)
}

pub fn show(show: Show) -> Result<String, Failure> {
    if let Some(path) = show.file {
        return describe(&game_in(&path, show.shape)?, show.json);
    }
    let (folder, what) =
        (data_folder(show.data_dir)?, if show.quick { "quick save" } else { "saved game" });
    let save = store::peek(&folder, show.quick).map_err(|error| match error {
        FileError::Missing => Failure::about(&folder.0, format!("there is no {what} yet")),
        error => Failure::about(&folder.0, format!("the {what} can't be read: {error}")),
    })?;
    describe(&save, show.json)
}

pub fn export(Export { file, out, shape, looks }: Export) -> Result<(), Failure> {
    let (theme, language) = (
        looks.theme.unwrap_or(&Theme::ALL[0]),
        looks.lang.unwrap_or(crate::media::language::ENGLISH),
    );
    let look = Look { theme, language, picture: None };
    let cause = "the extension must be .dat, .txt, .png, .gif, .vrs or .p2048";
    let encode = crate::ui::export::encoder(&out.to_string_lossy())
        .ok_or_else(|| Failure::Usage(format!("{}: {cause}", out.display())))?;
    write(
        &out,
        &encode(&game_in(&file, shape)?, &look).map_err(|cause| Failure::about(&out, cause))?,
    )
}

pub fn share(share: super::args::Share) -> Result<String, Failure> {
    let game = game_in(&share.file, share.shape)?.game;
    // A save lies in a data folder, or in its `games`.
    let is_data_folder = |folder: &&Path| folder.join("autosave.p2048").exists();
    let own = share.file.ancestors().skip(1).take(2).find(is_data_folder).map(Path::to_path_buf);
    let records = data_folder(share.data_dir.or(own))
        .ok()
        .and_then(|folder| store::peek_records(&folder).ok());
    let is_retry = records.is_some_and(|(records, _)| records.is_retry(game.id()));
    let (text, code) = (
        crate::ui::sharing::result(&game, is_retry).to_string(),
        crate::data::format::code::encode(&game),
    );
    if share.json {
        super::json(&json!({"text": text, "code": code}))
    } else {
        Ok(format!("{text}\n{code}\n"))
    }
}

fn write(out: &Path, bytes: &[u8]) -> Result<(), Failure> {
    crate::platform::desktop::files::export(out, bytes).map_err(|error| Failure::about(out, error))
}

/// The plain form has its facts in a title, so that it reads back as a text board.
fn describe(Save { game, best }: &Save, as_json: bool) -> Result<String, Failure> {
    let (board, start, size) = (game.board(), game.start(), game.size());
    let (won, over) = (board.judge() == Verdict::Won, board.is_over());
    let (rule, seed, score, moves) = (start.rule.name(), start.seed, game.score(), game.moves());
    if !as_json {
        let state = [(won, "  won"), (over, "  game over")]
            .map(|(holds, word)| if holds { word } else { "" });
        let facts =
            format!("score: {score}  best: {best}  moves: {moves}  rule: {rule}  seed: {seed}");
        return Ok(format!("{facts}{}\n{board}", state.concat()));
    }
    let last_spawn = game.last_spawn().map(|spawn| {
        let [row, col] = size.place(spawn.cell);
        json!({"row": row, "col": col, "value": value_of(spawn.rank)})
    });
    super::json(&json!({
        "size": size.side(), "rows": size.rows(), "cols": size.cols(),
        "rule": rule, "seed": seed, "board": board.rows(), "score": score,
        "best": best, "moves": moves, "won": won, "over": over, "last_spawn": last_spawn,
    }))
}
