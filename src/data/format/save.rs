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
    Attempt, Game, GameId, Line, MAX_MOVES, Marks, Notes, Rival, Setup, Split, Sprint, SprintState,
    Start, Times, Timestamp, Turn, Who,
};
use crate::model::rules::{Board, Rule, Size, TOP_RANK};

const KIND: Tag = b"GAME";
const VERSION: u32 = 4;

// The ways that a game can start, as `Record::setup` numbers them.
const DEALT: u8 = 0;
const TYPED: u8 = 1;
const IMPORTED: u8 = 2;

/// The extension that the game gives to saves.
pub const EXTENSION: &str = "p2048";

/// What a save holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The game, with all its lines.
    pub game: Game,
    /// The best score on its size when it was saved.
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
#[derive(Default, Serialize, Deserialize)]
struct Timing {
    splits: Vec<(u8, u64)>,
    /// Its goal and its state.
    sprint: Option<(u8, u8)>,
    /// It is left out for a friend's moves that are raced by move, which version 2 describes whole.
    rival: Option<RivalRecord>,
}

/// What version 4 adds after those.
#[derive(Serialize, Deserialize)]
struct Earned {
    attempt: u8,
    /// The time of each line: the one in play, and then the others in the order of their records.
    line_millis: Vec<Option<u64>>,
}

/// A rival without its turns, which are in [`Additions`].
#[derive(Serialize, Deserialize)]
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
    /// The bytes of the file.
    pub fn encode(&self) -> Vec<u8> {
        let game = &self.game;
        let parts = (Record::of(self), Additions::of(game), Timing::of(game), Earned::of(game));
        envelope::seal(KIND, VERSION, &parts)
    }

    /// Reads and checks a save of any version.
    pub fn decode(bytes: &[u8]) -> Result<Save, FileError> {
        let (record, more, timing, earned) = parts(bytes)?;
        let mut game = replayed(&record, &more, earned.as_ref())?;
        game.notes = notes(&record, &more, &timing)?;
        game.times = more.times.map(Times::from_iter);
        if !are_sound_splits(&timing.splits) {
            return Err(impossible("splits"));
        }
        game.splits = timing.splits.into();
        game.rival = rival(game.start(), more.rival, timing.rival)?.map(Into::into);
        match earned {
            Some(earned) => game.notes.attempt = earned.attempt()?,
            None => game.upgrade(),
        }
        Ok(Save { game, best: record.best })
    }
}

/// The four parts of a file. Those that its version lacks are empty.
fn parts(bytes: &[u8]) -> Result<(Record, Additions, Timing, Option<Earned>), FileError> {
    match envelope::open(KIND, VERSION, bytes)? {
        (1, body) => Ok((envelope::record(body)?, Additions::default(), Timing::default(), None)),
        (2, body) => {
            let (record, more) = envelope::record(body)?;
            Ok((record, more, Timing::default(), None))
        }
        (3, body) => {
            let (record, more, timing) = envelope::record(body)?;
            Ok((record, more, timing, None))
        }
        (_, body) => {
            let (record, more, timing, earned) = envelope::record(body)?;
            Ok((record, more, timing, Some(earned)))
        }
    }
}

/// Plays every line again, and checks that the one in play gives the board that was saved.
fn replayed(record: &Record, more: &Additions, earned: Option<&Earned>) -> Result<Game, FileError> {
    let start = record.start()?;
    if start.position().board.ranks() != record.first_board {
        return Err(impossible("seed"));
    }
    let lengths = more.lines.iter().map(|line| u64::from(line.shared) + line.turns.len() as u64);
    if more.lines.len() >= MAX_LINES || lengths.sum::<u64>() > MAX_MOVES_IN_LINES as u64 {
        return Err(impossible("lines"));
    }
    let first = branch(&Line::new(start.position()), 0, &record.turns)?;
    let mut first = marked(first, record.marks, more.autoplay_from)?;
    let mut others: Vec<Line> = Vec::new();
    for stored in &more.lines {
        let parent = match others.last() {
            Some(last) if stored.follows_last => last,
            _ => &first,
        };
        let line = branch(parent, stored.shared, &stored.turns)?;
        others.push(marked(line, stored.marks, stored.autoplay_from)?);
    }
    if let Some(Earned { line_millis, .. }) = earned {
        if line_millis.len() != 1 + others.len() {
            return Err(impossible("times of lines"));
        }
        first.millis = line_millis[0];
        for (line, &millis) in others.iter_mut().zip(&line_millis[1..]) {
            line.millis = millis;
        }
    }
    let mut game = Game::from_lines(start, first, others);
    game.seek(record.moves as usize);
    let is_as_saved = game.moves() == record.moves as usize
        && game.score() == record.score
        && game.board().ranks() == record.board;
    if !is_as_saved {
        return Err(damaged(text!(WrongBoard)));
    }
    Ok(game)
}

fn branch(parent: &Line, shared: u32, turns: &[u16]) -> Result<Line, FileError> {
    if (shared as usize).saturating_add(turns.len()) > MAX_MOVES {
        return Err(impossible("turns"));
    }
    let turns = turns.iter().copied().map(Turn);
    parent.branch(shared as usize, turns).ok_or_else(|| damaged(text!(WrongTurns)))
}

fn marked(line: Line, marks: u8, autoplay_from: u32) -> Result<Line, FileError> {
    let marks = Marks::from_bits(marks).ok_or_else(|| impossible("marks"))?;
    Ok(Line { marks, autoplay_from: autoplay_from as usize, ..line })
}

fn notes(record: &Record, more: &Additions, timing: &Timing) -> Result<Notes, FileError> {
    let aids = match Marks::from_bits(more.aids) {
        Some(aids) if !aids.autoplay => aids,
        _ => return Err(impossible("marks")),
    };
    Ok(Notes {
        aids,
        attempt: Attempt::Unsettled,
        brought: more.brought.map(GameId),
        watched: more.watched.map(Timestamp),
        told_of_win: record.told_of_win,
        begun: Timestamp(record.begun),
        last_played: Timestamp(record.last_played),
        millis_played: record.millis_played,
        sprint: timing.sprint.map(sprint).transpose()?,
    })
}

fn sprint((goal, state): (u8, u8)) -> Result<Sprint, FileError> {
    match SprintState::VARIANTS.get(usize::from(state)) {
        Some(&state) if is_sprint_goal(goal) => Ok(Sprint { goal, state }),
        _ => Err(impossible("sprint")),
    }
}

/// Whether any board has a sprint to this tile. The usual board has them all.
pub(super) fn is_sprint_goal(goal: u8) -> bool {
    Sprint::goals(Size::default()).contains(&goal)
}

/// Whether splits from a file are of tiles, and in their order.
pub(super) fn are_sound_splits(splits: &[Split]) -> bool {
    let are_tiles = splits.iter().all(|(tile, _)| (FIRST_SPLIT..=TOP_RANK).contains(tile));
    are_tiles && splits.is_sorted_by(|(earlier, _), (later, _)| earlier < later)
}

fn rival(
    start: &Start,
    turns: Option<Vec<u16>>,
    record: Option<RivalRecord>,
) -> Result<Option<Rival>, FileError> {
    let line = match turns {
        Some(turns) => Some(branch(&Line::new(start.position()), 0, &turns)?),
        None => None,
    };
    let Some(RivalRecord { who, score, pace, sprint_time }) = record else {
        return Ok(line.map(|line| Rival::of(Who::Friend, line)));
    };
    let pace_fits = match (&pace, &line) {
        (Some(pace), Some(line)) => pace.len() == line.moves() && pace.is_sorted(),
        (Some(_), None) => false,
        (None, _) => sprint_time.is_none(),
    };
    let score_fits = line.as_ref().is_none_or(|line| line.score == score);
    match Who::VARIANTS.get(usize::from(who)) {
        Some(&who) if pace_fits && score_fits => {
            Ok(Some(Rival { who, score, line, pace, sprint_time }))
        }
        _ => Err(impossible("rival")),
    }
}

fn turns_from(line: &Line, first: usize) -> Vec<u16> {
    line.history.turns_from(first).map(|turn| turn.0).collect()
}

impl Record {
    fn of(Save { game, best }: &Save) -> Record {
        let start = game.start();
        let (setup, first_score) = match start.setup {
            Setup::Dealt(_) => (DEALT, 0),
            Setup::Typed(_) => (TYPED, 0),
            Setup::Imported { score, .. } => (IMPORTED, score),
        };
        Record {
            size: game.size().byte(),
            rule: start.rule as u8,
            setup,
            marks: game.line().marks.bits(),
            told_of_win: game.notes.told_of_win,
            seed: start.seed,
            score: game.score(),
            best: *best,
            moves: game.moves() as u32,
            first_score,
            begun: game.notes.begun.0,
            last_played: game.notes.last_played.0,
            millis_played: game.notes.millis_played,
            board: game.board().ranks().to_vec(),
            first_board: start.position().board.ranks().to_vec(),
            turns: turns_from(game.line(), 0),
        }
    }

    fn start(&self) -> Result<Start, FileError> {
        let size = Size::from_byte(self.size).ok_or_else(|| impossible("side"))?;
        let rule = *Rule::ALL.get(usize::from(self.rule)).ok_or_else(|| impossible("rule"))?;
        let board = Board::from_ranks(size, &self.first_board)
            .filter(|board| board.top_rank() > 0)
            .ok_or_else(|| impossible("first board"))?;
        let setup = match (self.setup, self.first_score) {
            (DEALT, 0) => Setup::Dealt(size),
            (TYPED, 0) => Setup::Typed(board),
            (IMPORTED, score) => Setup::Imported { board, score },
            _ => return Err(impossible("start")),
        };
        Ok(Start { setup, rule, seed: self.seed })
    }
}

impl Additions {
    fn of(game: &Game) -> Additions {
        let rivals_line = game.rival.as_ref().and_then(|rival| rival.line.as_ref());
        Additions {
            aids: game.notes.aids.bits(),
            autoplay_from: game.line().autoplay_from as u32,
            brought: game.notes.brought.map(|id| id.0),
            watched: game.notes.watched.map(|time| time.0),
            times: game.times.as_ref().map(|times| times.iter().collect()),
            rival: rivals_line.map(|line| turns_from(line, 0)),
            lines: line_records(game),
        }
    }
}

/// The lines that are not in play. They are sorted, so that each shares much with the one before.
fn other_lines(game: &Game) -> Vec<&Line> {
    let mut others: Vec<&Line> = game.lines().skip(1).collect();
    others.sort_by(|a, b| a.history.compare(&b.history).then(a.marks.bits().cmp(&b.marks.bits())));
    others
}

fn line_records(game: &Game) -> Vec<LineRecord> {
    let mut records = Vec::new();
    let mut last = game.line();
    for line in other_lines(game) {
        let shared_with_first = line.history.shared_with(&game.line().history);
        let shared_with_last = line.history.shared_with(&last.history);
        let shared = shared_with_first.max(shared_with_last);
        records.push(LineRecord {
            follows_last: shared_with_last > shared_with_first,
            shared: shared as u32,
            marks: line.marks.bits(),
            autoplay_from: line.autoplay_from as u32,
            turns: turns_from(line, shared),
        });
        last = line;
    }
    records
}

impl Timing {
    fn of(game: &Game) -> Timing {
        Timing {
            splits: game.splits.to_vec(),
            sprint: game.notes.sprint.map(|sprint| (sprint.goal, sprint.state as u8)),
            rival: game.rival.as_deref().and_then(RivalRecord::of),
        }
    }
}

impl Earned {
    fn of(game: &Game) -> Earned {
        let mut line_millis = vec![game.line().millis];
        line_millis.extend(other_lines(game).iter().map(|line| line.millis));
        Earned { attempt: game.notes.attempt as u8, line_millis }
    }

    fn attempt(&self) -> Result<Attempt, FileError> {
        let attempt = Attempt::VARIANTS.get(usize::from(self.attempt));
        attempt.copied().ok_or_else(|| impossible("attempt"))
    }
}

impl RivalRecord {
    /// `None` where the rival's turns say everything.
    fn of(rival: &Rival) -> Option<RivalRecord> {
        if rival.who == Who::Friend && rival.line.is_some() && rival.pace.is_none() {
            return None;
        }
        Some(RivalRecord {
            who: rival.who as u8,
            score: rival.score,
            pace: rival.pace.clone(),
            sprint_time: rival.sprint_time,
        })
    }
}
