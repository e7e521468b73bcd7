//! The save: a game with all its lines, and the best score.
//!
//! A save is believed only after its turns have been played again by the code that play uses.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::envelope::{self, MAGIC, Tag, damaged, impossible};
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::game::clock::FIRST_SPLIT;
use crate::model::game::lines::{MAX_LINES, MAX_MOVES_IN_LINES};
use crate::model::game::{
    Game, GameId, Line, MAX_MOVES, Marks, Notes, Setup, Start, Timestamp, Turn,
};
use crate::model::game::{Rival, Split, Sprint, SprintState, Times, Who};
use crate::model::rules::{Board, Rule, Size, TOP_RANK};

const KIND: Tag = b"GAME";

/// The extension that the game gives to saves.
pub const EXTENSION: &str = "p2048";

/// What a save holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub game: Game,
    pub best: u64,
}

/// Version 1 on disk, field by field. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    /// Before version 3, a square's side.
    size: u8,
    rule: u8,
    setup: u8,
    marks: u8,
    told_of_win: bool,
    seed: u64,
    score: u64,
    best: u64,
    moves: u32,
    first_score: u32,
    begun: u64,
    last_played: u64,
    millis_played: u64,
    board: Vec<u8>,
    first_board: Vec<u8>,
    turns: Vec<u16>,
}

/// What version 2 adds after those fields, which there describe the line being played.
#[derive(Default, Serialize, Deserialize)]
struct Additions {
    aids: u8,
    autoplay_from: u32,
    brought: Option<u64>,
    watched: Option<u64>,
    times: Option<Vec<u32>>,
    rival: Option<Vec<u16>>,
    lines: Vec<LineRecord>,
}

/// What version 3 adds after those.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Timing {
    splits: Vec<(u8, u64)>,
    /// Its goal and its state.
    sprint: Option<(u8, u8)>,
    /// For any rival but a friend's moves, raced by move.
    rival: Option<RivalRecord>,
}

/// A rival, but for its turns.
#[derive(PartialEq, Serialize, Deserialize)]
struct RivalRecord {
    who: u8,
    score: u64,
    pace: Option<Vec<u64>>,
    sprint_time: Option<u64>,
}

/// A further line, as far as it differs from the first line or from the one before it.
#[derive(Serialize, Deserialize)]
struct LineRecord {
    follows_last: bool,
    shared: u32,
    marks: u8,
    autoplay_from: u32,
    turns: Vec<u16>,
}

/// Whether these bytes are meant as a save, even one cut off inside its magic.
pub fn is_save(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(found, magic)| found == magic)
}

impl Save {
    /// The bytes of the file: the first version that can hold it, so that older releases read it.
    pub fn encode(&self) -> Vec<u8> {
        let Save { game, best } = self;
        let (start, notes) = (game.start(), game.notes);
        let (setup, first_score) = match start.setup {
            Setup::Dealt(_) => (0, 0),
            Setup::Typed(_) => (1, 0),
            Setup::Imported { score, .. } => (2, score),
        };
        let record = Record {
            size: game.size().byte(),
            rule: start.rule as u8,
            setup,
            marks: game.line().marks.bits(),
            told_of_win: notes.told_of_win,
            seed: start.seed,
            score: game.score(),
            best: *best,
            moves: game.moves() as u32,
            first_score,
            begun: notes.begun.0,
            last_played: notes.last_played.0,
            millis_played: notes.millis_played,
            board: game.board().ranks().to_vec(),
            first_board: start.position().board.ranks().to_vec(),
            turns: game.turns().map(|turn| turn.0).collect(),
        };
        let more = Additions::of(game);
        let is_plain = more.lines.is_empty()
            && (more.aids, more.autoplay_from, more.brought, more.watched) == (0, 0, None, None)
            && more.times.is_none()
            && more.rival.is_none()
            && !record.turns.iter().any(|&turn| Turn(turn).is_recorded());
        let timing = Timing::of(game);
        if !game.size().is_square() || timing != Timing::default() {
            envelope::seal(KIND, 3, &(record, more, timing))
        } else if is_plain {
            envelope::seal(KIND, 1, &record)
        } else {
            envelope::seal(KIND, 2, &(record, more))
        }
    }

    /// Reads and checks a save.
    pub fn decode(bytes: &[u8]) -> Result<Save, FileError> {
        let ((record, more), timing): ((Record, Additions), Timing) =
            match envelope::open(KIND, 3, bytes)? {
                (1, body) => ((envelope::record(body)?, Additions::default()), Timing::default()),
                (2, body) => (envelope::record(body)?, Timing::default()),
                (_, body) => envelope::record(body)?,
            };
        let start = record.start()?;
        if start.position().board.ranks() != record.first_board {
            return Err(impossible("seed"));
        }
        let lengths = || more.lines.iter().map(|line| line.shared as usize + line.turns.len());
        if more.lines.len() >= MAX_LINES || lengths().sum::<usize>() > MAX_MOVES_IN_LINES {
            return Err(impossible("lines"));
        }
        let empty = Line::new(start.position());
        let first = marked(branch(&empty, 0, &record.turns)?, record.marks, more.autoplay_from)?;
        let mut others: Vec<Line> = Vec::new();
        for line in &more.lines {
            let parent = others.last().filter(|_| line.follows_last).unwrap_or(&first);
            others.push(marked(
                branch(parent, line.shared, &line.turns)?,
                line.marks,
                line.autoplay_from,
            )?);
        }
        let mut game = Game::from_lines(start, first, others);
        game.seek(record.moves as usize);
        if (game.moves(), game.score(), game.board().ranks())
            != (record.moves as usize, record.score, &record.board[..])
        {
            return Err(damaged(text!(WrongBoard)));
        }
        let aids = Marks::from_bits(more.aids).filter(|aids| !aids.autoplay);
        game.notes = Notes {
            aids: aids.ok_or_else(|| impossible("marks"))?,
            brought: more.brought.map(GameId),
            watched: more.watched.map(Timestamp),
            told_of_win: record.told_of_win,
            begun: Timestamp(record.begun),
            last_played: Timestamp(record.last_played),
            millis_played: record.millis_played,
            sprint: timing.sprint.map(sprint).transpose()?,
        };
        game.times = more.times.map(Times::from_iter);
        game.splits = checked_splits(timing.splits).ok_or_else(|| impossible("splits"))?.into();
        let line = more.rival.map(|turns| branch(&empty, 0, &turns)).transpose()?;
        game.rival = match timing.rival {
            Some(record) => Some(record.rival(line).ok_or_else(|| impossible("rival"))?.into()),
            None => line.map(|line| Rival::of(Who::Friend, line).into()),
        };
        Ok(Save { game, best: record.best })
    }
}

fn branch(parent: &Line, shared: u32, turns: &[u16]) -> Result<Line, FileError> {
    if shared as usize + turns.len() > MAX_MOVES {
        return Err(impossible("turns"));
    }
    parent
        .branch(shared as usize, turns.iter().copied().map(Turn))
        .ok_or_else(|| damaged(text!(WrongTurns)))
}

fn marked(line: Line, marks: u8, autoplay_from: u32) -> Result<Line, FileError> {
    let marks = Marks::from_bits(marks).ok_or_else(|| impossible("marks"))?;
    Ok(Line { marks, autoplay_from: autoplay_from as usize, ..line })
}

fn sprint((goal, state): (u8, u8)) -> Result<Sprint, FileError> {
    let state = SprintState::VARIANTS.get(usize::from(state));
    let state = state.filter(|_| Sprint::goals(Size::default()).contains(&goal));
    Ok(Sprint { goal, state: *state.ok_or_else(|| impossible("sprint"))? })
}

/// Splits from a file, if they are of tiles and in order.
pub(super) fn checked_splits(splits: Vec<Split>) -> Option<Vec<Split>> {
    let are_tiles = splits.iter().all(|(tile, _)| (FIRST_SPLIT..=TOP_RANK).contains(tile));
    (are_tiles && splits.is_sorted_by(|a, b| a.0 < b.0)).then_some(splits)
}

impl Timing {
    fn of(game: &Game) -> Timing {
        let sprint = game.notes.sprint.map(|it| (it.goal, it.state as u8));
        let is_plain = |it: &Rival| it.who == Who::Friend && it.line.is_some() && it.pace.is_none();
        let rival =
            game.rival.as_deref().filter(|rival| !is_plain(rival)).map(|rival| RivalRecord {
                who: rival.who as u8,
                score: rival.score,
                pace: rival.pace.clone(),
                sprint_time: rival.sprint_time,
            });
        Timing { splits: game.splits.to_vec(), sprint, rival }
    }
}

impl RivalRecord {
    fn rival(self, line: Option<Line>) -> Option<Rival> {
        let RivalRecord { who, score, pace, sprint_time } = self;
        let fits = |pace: &Vec<u64>| {
            Some(pace.len()) == line.as_ref().map(Line::moves) && pace.is_sorted()
        };
        let is_sound = pace.as_ref().map_or(sprint_time.is_none(), fits)
            && line.as_ref().is_none_or(|line| line.score == score);
        let who = *Who::VARIANTS.get(usize::from(who))?;
        is_sound.then_some(Rival { who, score, line, pace, sprint_time })
    }
}

impl Additions {
    fn of(game: &Game) -> Additions {
        let turns =
            |line: &Line, first| line.history.turns_from(first).map(|turn| turn.0).collect();
        let mut others: Vec<&Line> = game.lines().skip(1).collect();
        others.sort_by(|a, b| {
            a.history.compare(&b.history).then(a.marks.bits().cmp(&b.marks.bits()))
        });
        let record = |(line, last): (&&Line, &Line)| {
            let [first, last] =
                [game.line(), last].map(|parent| line.history.shared_with(&parent.history));
            LineRecord {
                follows_last: last > first,
                shared: first.max(last) as u32,
                marks: line.marks.bits(),
                autoplay_from: line.autoplay_from as u32,
                turns: turns(line, first.max(last)),
            }
        };
        Additions {
            aids: game.notes.aids.bits(),
            autoplay_from: game.line().autoplay_from as u32,
            brought: game.notes.brought.map(|id| id.0),
            watched: game.notes.watched.map(|time| time.0),
            times: game.times.as_ref().map(|times| times.iter().collect()),
            rival: game.rival.as_ref().and_then(|rival| Some(turns(rival.line.as_ref()?, 0))),
            lines: others
                .iter()
                .zip([game.line()].into_iter().chain(others.iter().copied()))
                .map(record)
                .collect(),
        }
    }
}

impl Record {
    fn start(&self) -> Result<Start, FileError> {
        let size = Size::from_byte(self.size).ok_or_else(|| impossible("side"))?;
        let rule = *Rule::ALL.get(usize::from(self.rule)).ok_or_else(|| impossible("rule"))?;
        let board = Board::from_ranks(size, &self.first_board)
            .filter(|board| board.top_rank() > 0)
            .ok_or_else(|| impossible("first board"))?;
        let setup = match (self.setup, self.first_score) {
            (0, 0) => Setup::Dealt(size),
            (1, 0) => Setup::Typed(board),
            (2, score) => Setup::Imported { board, score },
            _ => return Err(impossible("start")),
        };
        Ok(Start { setup, rule, seed: self.seed })
    }
}
