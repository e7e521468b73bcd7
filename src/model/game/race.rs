//! A race: the rival, how far it has come, and who won.

use std::cmp::Ordering;

use super::{Game, Kind, Line, Marks, Position, Setup, Sprint};

/// A longer game can't be raced by time.
pub const MOST_PACED: usize = 1_000_000;

/// Whose game a rival is. Files number these in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Who {
    Friend,
    Own,
    Coach,
}

/// The game that is raced, from the same start.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub who: Who,
    /// Its final score.
    pub score: u64,
    /// `None` where only the score is known.
    pub line: Option<Line>,
    /// In a race by time: its clock at each of its moves.
    pub pace: Option<Vec<u64>>,
    /// Its time, where both are sprints. Then the faster wins, and not the higher score.
    pub sprint_time: Option<u64>,
}

impl Rival {
    /// A rival that makes a move whenever the player does.
    pub fn of(who: Who, line: Line) -> Rival {
        // A save keeps a rival's turns but not its marks.
        let line = Line { marks: Marks::default(), ..line };
        Rival { who, score: line.score, line: Some(line), pace: None, sprint_time: None }
    }

    /// A friend's score to beat.
    pub fn scoring(score: u64) -> Rival {
        Rival { who: Who::Friend, score, line: None, pace: None, sprint_time: None }
    }

    /// How many of its moves show once the player has made `moves` in `millis`.
    pub fn moves_at(&self, moves: usize, millis: u64) -> usize {
        match &self.pace {
            Some(pace) if moves > 0 => pace.partition_point(|&reading| reading <= millis),
            _ => moves.min(self.line.as_ref().map_or(0, Line::moves)),
        }
    }

    /// Where it stands after so many of its moves.
    pub fn position(&self, moves: usize) -> Option<Position> {
        Some(self.line.as_ref()?.history.position_at(moves))
    }

    /// Its score after so many moves, or its final score if its moves are not known.
    pub fn score_at(&self, moves: usize) -> u64 {
        self.position(moves).map_or(self.score, |position| position.score)
    }
}

/// When the side that won took the lead for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadChange {
    Never,
    /// With the player's move of this number, from 1.
    At(usize),
    AfterTheLastMove,
}

impl Game {
    /// Whether the same tiles can be dealt again.
    pub(crate) fn can_be_raced(&self) -> bool {
        let is_seeded = self.best_line().history.get(0).is_some_and(|turn| !turn.is_recorded());
        is_seeded && !matches!(self.start.setup, Setup::Imported { .. })
    }

    /// Whether it can be raced, and has a time for each move.
    pub(crate) fn can_be_raced_by_time(&self) -> bool {
        let timed = self.times.as_ref().map_or(0, |times| times.len().min(MOST_PACED));
        self.can_be_raced() && timed >= self.best_line().moves()
    }

    /// A new game on the same tiles, against this one.
    pub(crate) fn raced(&self, by_time: bool) -> Game {
        let who = if self.kind() == Kind::Brought { Who::Friend } else { Who::Own };
        let mut rival = Rival::of(who, self.best_line().clone());
        let mut own = Game::from_start(self.start);
        if by_time && let Some(times) = &self.times {
            rival.pace = Some(times.readings().take(self.best_line().moves()).collect());
            if let Some((goal, millis)) = self.sprint_time() {
                rival.sprint_time = Some(millis);
                own.notes.sprint = Some(Sprint::to(goal));
            }
        }
        own.against(rival)
    }

    pub(crate) fn against(self, rival: Rival) -> Game {
        Game { rival: Some(rival.into()), ..self }
    }

    /// The same race from its start.
    pub(crate) fn rematch(&self) -> Game {
        let mut again = Game { rival: self.rival.clone(), ..Game::from_start(self.start) };
        again.notes.sprint = self.notes.sprint.map(|sprint| Sprint::to(sprint.goal));
        again
    }

    /// `Greater` if the player wins the race, as things stand.
    pub(crate) fn race_result(&self) -> Option<Ordering> {
        let rival = self.rival.as_ref()?;
        let result = match (rival.sprint_time, self.sprint_time()) {
            (Some(theirs), Some((_, own))) => theirs.cmp(&own),
            (Some(_), None) => Ordering::Less,
            (None, _) => self.score().cmp(&rival.score),
        };
        Some(result)
    }

    /// The player's lead in points after each move. Empty without a rival's moves.
    pub(crate) fn leads(&self) -> Vec<i128> {
        let Some(rival) = &self.rival else { return Vec::new() };
        let Some(rivals_line) = &rival.line else { return Vec::new() };
        let own = self.scores_along(&self.line);
        let theirs = self.scores_along(rivals_line);
        let mut readings = self.times.iter().flat_map(|times| times.readings());
        let mut leads = Vec::new();
        for (moves, &score) in own[..=self.moves()].iter().enumerate().skip(1) {
            let millis = readings.next().unwrap_or(self.notes.millis_played);
            let rivals_score = theirs[rival.moves_at(moves, millis)];
            leads.push(i128::from(score) - i128::from(rivals_score));
        }
        leads
    }

    /// The score after each number of moves of `line`. The first is 0, for no moves.
    fn scores_along(&self, line: &Line) -> Vec<u64> {
        let mut now = self.start.position();
        let mut scores = vec![0];
        for turn in line.history.turns_from(0) {
            now.repeat(turn);
            scores.push(now.score);
        }
        scores
    }
}

impl LeadChange {
    /// Finds the change in a race with these `leads` and this result.
    pub fn of(leads: &[i128], result: Ordering) -> LeadChange {
        let is_other_side = |lead: &i128| lead.cmp(&0).is_ne() && lead.cmp(&0) != result;
        match leads.iter().rposition(is_other_side) {
            None => LeadChange::Never,
            Some(last) if last + 1 == leads.len() => LeadChange::AfterTheLastMove,
            Some(last) => LeadChange::At(last + 2),
        }
    }
}
