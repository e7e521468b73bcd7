//! The tutor on the play screen. It checks each board in the background, and stops a blunder.
//!
//! Input waits for each check, which takes well under a frame, so no key runs past a stop. Only the
//! first check, which loads the coach, is not waited for.

use crate::app::screens::prelude::*;
use crate::model::coach::reasons::Reason;
use crate::model::coach::tutor::Tutor;
use crate::model::coach::verdict::Verdict;
use crate::model::game::GameId;
use crate::model::rules::Board;
use crate::ui::advice;
use crate::ui::hint::HintView;

/// After a stop, moves count again once there has been none for this long. Those before were made
/// without seeing it.
const PAUSE: Duration = Duration::from_millis(500);

/// The tutor's part in the game under way.
#[derive(Default)]
pub struct Tutoring {
    tutor: Tutor,
    /// The game that the tutor's memory is of.
    game: Option<GameId>,
    loading: Loading,
    /// The board that was last sent to be checked, and the verdict once it has come.
    checked: Option<Board>,
    verdict: Option<Verdict>,
    stop: Option<Stop>,
}

/// How far the coach has come with its weights.
#[derive(Clone, Copy, Default, PartialEq)]
enum Loading {
    #[default]
    Pending,
    Done,
    /// It isn't asked again until the play screen is next entered.
    Failed,
}

/// A move that has been stopped.
struct Stop {
    way: Direction,
    view: HintView,
    /// When the player last tried to move.
    last_key: Duration,
}

impl Tutoring {
    /// Forgets what a screen over the game may have cut off, but not what the player was told.
    pub fn restart(self) -> Tutoring {
        Tutoring { tutor: self.tutor, game: self.game, ..Tutoring::default() }
    }

    /// Has each new board checked, while the player makes the moves.
    pub fn update(&mut self, is_autoplay: bool, cx: &Context) -> Requests {
        let game = cx.game();
        let board = *game.board();
        let is_wanted = cx.settings.tutor || cx.session.tutored == Some(game.id());
        let is_on =
            is_wanted && !is_autoplay && !game.is_sprinting() && self.loading != Loading::Failed;
        let due = if is_on && !board.is_over() { Some(board) } else { None };
        if self.checked == due {
            return Vec::new();
        }
        if self.game != Some(game.id()) {
            self.game = Some(game.id());
            self.tutor = Tutor::default();
        }
        self.checked = due;
        self.verdict = None;
        self.stop = None;
        self.tutor.leave_board();
        let rule = game.start().rule;
        let measure = cx.settings.coach;
        match due {
            None => Vec::new(),
            Some(board) if self.loading == Loading::Done => {
                vec![Work::AskCoachAndWait(CoachTask::Check(board, rule, measure).into()).into()]
            }
            Some(board) => vec![CoachTask::FirstCheck(board, rule, measure).into()],
        }
    }

    /// Takes a verdict. One on an earlier board only shows that the coach has loaded.
    pub fn take_verdict(&mut self, verdict: Verdict) {
        self.loading = Loading::Done;
        if self.checked == Some(verdict.board) {
            self.verdict = Some(verdict);
        }
    }

    /// Notes that a question to the coach has got no answer, which may have been the tutor's.
    pub fn take_silence(&mut self) {
        if self.checked.is_some() && self.verdict.is_none() {
            self.loading = Loading::Failed;
        }
    }

    /// What the tutor says while it has stopped a move.
    pub fn view(&self) -> Option<HintView> {
        Some(self.stop.as_ref()?.view.clone())
    }

    /// What a command does as the answer to a stop. `None` if it has its usual work to do, as the
    /// hint's has, which shows the better move.
    pub fn answer(&mut self, command: Command, cx: &Context) -> Option<Requests> {
        if matches!(command, Command::Move(_)) {
            return None;
        }
        let stop = self.stop.take()?;
        match command {
            Command::PlayAnyway => Some(self.try_move(stop.way, cx)),
            Command::LookAgain | Command::Back => Some(Vec::new()),
            _ => None,
        }
    }

    /// Makes the player's move, unless the tutor stops it.
    pub fn try_move(&mut self, way: Direction, cx: &Context) -> Requests {
        if let Some(stop) = &mut self.stop {
            let is_unseen = cx.now < stop.last_key + PAUSE;
            stop.last_key = cx.now;
            if is_unseen || way == stop.way {
                return Vec::new();
            }
            self.stop = None;
        }
        let mut requests = vec![GameAction::Play(way).into()];
        let Some(verdict) = &self.verdict else { return requests };
        if let Some(reason) = self.tutor.stop(verdict, way) {
            self.stop = Some(Stop { way, view: warning(verdict, way, reason), last_key: cx.now });
            return vec![GameAction::Note(|notes| notes.aids.hints = true).into()];
        }
        if self.tutor.note_move(verdict, way) {
            requests.extend(say(advice::sentences([text!(TutorWellSeen), text!(TutorOnlyGood)])));
        }
        requests
    }
}

/// What would go wrong, and the three answers.
fn warning(verdict: &Verdict, way: Direction, reason: Reason) -> HintView {
    let marked = match verdict.advice {
        // The marks of a risk include the tiles that the better move merges, which would tell it.
        Some(advice) if !reason.risks_the_game() => {
            reason.cells(&verdict.board, way, advice).list()
        }
        _ => verdict.board.empty_cells().collect(),
    };
    let words = advice::sentences([advice::reason(way, reason), text!(TutorCanYouSee)]);
    HintView {
        is_warning: true,
        marked,
        answers: vec![
            (text!(LookAgain), Command::LookAgain),
            (text!(ShowMe), Command::Hint),
            (text!(PlayAnyway), Command::PlayAnyway),
        ],
        ..HintView::new(Phrase::TutorWait, words)
    }
}
