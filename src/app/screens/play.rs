//! The screen that the game is played on.

use super::coaching::Coaching;
use super::confirm::Confirm;
use super::editor::Editor;
use super::menu::Menu;
use super::prelude::*;
use super::race_result::RaceResult;
use super::result::GameResult;
use super::sprint_result::SprintResult;
use super::timing::Timing;
use super::{game, opening};
use crate::data::error::FileError;
use crate::model::game::{GameEvent, GameId, Kind, MAX_MOVES};
use crate::model::records::Bests;
use crate::ui::motion::{Effects, FRAME_TIME};
use crate::ui::play::{Notice, PlayView};

/// How long the notice of a win must have been on screen before Enter dismisses it, and before a
/// move does. Moves are played under it meanwhile: no key is lost, and the win can't go unseen.
pub const SEEN_BEFORE_ENTER: Duration = Duration::from_millis(400);
const SEEN_BEFORE_MOVE: Duration = Duration::from_secs(3);
/// How long the last board is left in view before the result.
const LAST_LOOK: Duration = Duration::from_millis(1400);

/// Whether the game is won or over is not kept here, but judged each time.
#[derive(Default)]
pub struct Play {
    effects: Effects,
    coaching: Coaching,
    timing: Timing,
    /// The question that the last command raised. The next command answers it.
    question: Option<Command>,
    /// When the win was first shown, and after how many moves.
    win_shown: Option<(Duration, usize)>,
    result_at: Option<Duration>,
    /// The game of somebody else's whose offer has been answered.
    answered: Option<GameId>,
}

impl Screen for Play {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn claims(&self, command: Command) -> bool {
        command != Command::Help
    }

    fn enter(&mut self, _: &Context) -> Requests {
        *self = Play { answered: self.answered, ..Play::default() };
        vec![Work::CancelCoach.into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let notice = self.notice(cx.game());
        let view = PlayView {
            game: cx.game(),
            best: cx.session.best(),
            pose: self.effects.at(cx.now, cx.motion()),
            hint: self
                .coaching
                .hint()
                .filter(|_| !matches!(notice, Some(Notice::AskNew | Notice::Paused))),
            notice,
            clock: self.timing.clock(cx),
            race: self.timing.race(cx),
            on_board: if self.coaching.is_autoplay() { Command::Autoplay } else { Command::Tiles },
            keys: cx.keys.clone(),
            scaffold: cx.scaffold.clone(),
        };
        view.view(cx.is_classic)
    }

    /// The key that stops autoplay does nothing else, as the board is no longer the one that the
    /// player aimed at.
    fn key(&mut self, _: Press, _: &Context) -> Option<Requests> {
        self.coaching.is_autoplay().then(|| self.coaching.stop())
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if !cx.game().is_paused() {
            return self.obey(command, cx);
        }
        self.question = None;
        self.answered = cx.game().notes.brought;
        let mut requests = vec![GameAction::StartClock.into()];
        // A move that was aimed at a hidden board only shows it.
        if !matches!(command, Command::Pause | Command::Choose | Command::Move(_)) {
            requests.extend(self.obey(command, cx));
        }
        requests
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::QuickSave(mut save))) => {
                let mut bests = Bests::default();
                bests.raise(save.game.size(), save.best);
                (save.game.notes.aids.load, self.answered) = (true, save.game.notes.brought);
                let is_kept = cx.game().is_worth_keeping() && cx.game().id() != save.game.id();
                let said = if is_kept { text!(LoadedAndKept) } else { text!(Loaded) };
                vec![
                    GameAction::RaiseBests(bests.into()).into(),
                    GameAction::SwitchTo(save.game.into()).into(),
                    Feedback::Say(said).into(),
                ]
            }
            Done::Stored(Ok(Answer::Records(records, _))) => {
                self.timing.learn(&records, cx);
                Vec::new()
            }
            Done::Stored(Err(FileError::Missing)) => warn(text!(NoQuickSave)),
            Done::Pasted(_)
            | Done::Stored(_)
            | Done::File(FileAnswer::Opened(_))
            | Done::File(FileAnswer::Backup(_)) => {
                self.answered = None;
                opening::receive(done, cx)
            }
            done => {
                self.coaching.receive(done);
                Vec::new()
            }
        }
    }

    fn update(&mut self, events: &[GameEvent], cx: &Context) -> Requests {
        let (game, notice) = (cx.game(), self.notice(cx.game()));
        self.effects.follow(events, game.size().goal(), cx.now);
        if let Some(result) = SprintResult::new(cx).filter(|_| has_just_sprinted(game, events)) {
            let decides_race = game.rival.as_ref().is_some_and(|rival| rival.sprint_time.is_some());
            let race = RaceResult::new(cx).filter(|_| decides_race);
            let told = GameAction::Note(|notes| notes.told_of_win = true).into();
            let told = game.board().has_goal().then_some(told);
            return told.into_iter().chain(race.map_or_else(|| open(result), open)).collect();
        }
        let is_won = matches!(notice, Some(Notice::Won { .. }));
        self.win_shown = is_won.then(|| self.win_shown.unwrap_or((cx.now, game.moves())));
        if events.contains(&GameEvent::Ended) {
            self.result_at = Some(cx.now + LAST_LOOK);
        }
        self.result_at.take_if(|_| !game.board().is_over());
        if notice == Some(Notice::Over) && self.result_at.is_some_and(|due| due <= cx.now) {
            return self.show_result(cx);
        }
        let mut requests = self.coaching.update(cx);
        requests.extend(self.timing.update(cx));
        if self.coaching.is_autoplay() && is_won {
            requests.extend(self.dismiss_win(SEEN_BEFORE_MOVE, cx));
        }
        requests
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let frame =
            self.effects.at(cx.now, cx.motion()).is_in_motion.then_some(cx.now + FRAME_TIME);
        let result = self.result_at.filter(|_| self.notice(cx.game()) == Some(Notice::Over));
        [frame, result, self.coaching.wake_at(), self.timing.wake_at(cx)]
            .into_iter()
            .flatten()
            .min()
    }
}

/// Whether these events made a sprint's tile for the first time.
fn has_just_sprinted(game: &Game, events: &[GameEvent]) -> bool {
    game.sprint_time().is_some_and(|(goal, millis)| {
        events.contains(&GameEvent::NewTop(goal)) && millis == game.notes.millis_played
    })
}

impl Play {
    fn notice(&self, game: &Game) -> Option<Notice> {
        if game.is_paused() { Some(Notice::Paused) } else { self.notice_in_view(game) }
    }

    /// What stands over the board when no pause hides it.
    fn notice_in_view(&self, game: &Game) -> Option<Notice> {
        if self.question == Some(Command::New) {
            Some(Notice::AskNew)
        } else if game.kind() == Kind::Brought
            && game.notes.brought != self.answered
            && game.moves() > 0
        {
            Some(Notice::Brought { can_race: game.can_be_raced() })
        } else if game.board().has_goal() && !game.notes.told_of_win {
            Some(Notice::Won {
                is_fresh: self.win_shown.is_none_or(|(_, moves)| moves == game.moves()),
            })
        } else {
            game.board().is_over().then_some(Notice::Over)
        }
    }

    /// Acts on a command while the board is in view.
    fn obey(&mut self, command: Command, cx: &Context) -> Requests {
        let game = cx.game();
        let notice = self.notice_in_view(game);
        // Anything but a yes is a no, and then does its usual work: a stray N costs no key.
        let question = self.question.take();
        self.answered = game.notes.brought;
        match (command, notice) {
            _ if self.coaching.is_autoplay() => self.coaching.stop(),
            (Command::Pause, _) => {
                self.coaching.stop().into_iter().chain([GameAction::StopClock.into()]).collect()
            }
            (Command::Choose | Command::New | Command::Hint, Some(Notice::Over))
                if self.result_at.is_some() =>
            {
                self.show_result(cx)
            }
            (Command::ShowResult, _) => self.show_result(cx),
            (Command::Yes, _) | (Command::Choose, Some(Notice::Over)) => game::deal_like(game),
            (Command::Back, Some(Notice::AskNew)) => Vec::new(),
            (Command::PlayOn | Command::Choose | Command::Back, Some(Notice::Won { .. })) => {
                self.dismiss_win(SEEN_BEFORE_ENTER, cx)
            }
            (Command::Watch, _) => game::replay(game, cx),
            (Command::Review, _) | (Command::Hint, Some(Notice::Brought { .. } | Notice::Over)) => {
                game::review(game, cx)
            }
            (Command::Race, _) => game::race(game, false),
            (Command::Back, _) => open(Menu::default()),

            // A finger comes by way of the help, so it can't simply press again.
            (Command::Autoplay, _)
                if cx.scaffold.frame.is_touch() && game.counts() && game.moves() > 0 =>
            {
                let yes =
                    (Phrase::Autoplay, vec![Navigation::ResumeWith(Command::StartAutoplay).into()]);
                open(Confirm { question: text!(TouchAutoplayWarning), board: *game.board(), yes })
            }
            (Command::StartAutoplay, _) => self.coaching.start_autoplay(cx),
            (Command::Autoplay, _)
                if question != Some(Command::Autoplay) && game.counts() && game.moves() > 0 =>
            {
                self.question = Some(Command::Autoplay);
                say(text!(
                    AutoplayWarning,
                    key = cx.keys.name(Command::Autoplay).unwrap_or_default()
                ))
            }
            _ => self.act(command, notice, cx),
        }
    }

    fn act(&mut self, command: Command, notice: Option<Notice>, cx: &Context) -> Requests {
        let game = cx.game();
        match command {
            Command::Move(_) if game.moves() == MAX_MOVES => say(Phrase::MoveLimit),
            Command::Move(direction) => self
                .dismiss_win(SEEN_BEFORE_MOVE, cx)
                .into_iter()
                .chain([GameAction::Play(direction).into()])
                .collect(),
            Command::Save => vec![GameAction::QuickSave.into()],
            Command::Load => vec![Work::ReadAndWait(Query::QuickSave).into()],
            Command::New
                if notice == Some(Notice::Over)
                    || self.has_seen_win(SEEN_BEFORE_ENTER, cx)
                    || !game.is_worth_keeping() =>
            {
                game::deal_like(game)
            }
            Command::New => {
                self.question = Some(Command::New);
                Vec::new()
            }
            Command::Undo if game.moves() == 0 => say(Phrase::NothingToUndo),
            Command::Undo => vec![GameAction::Undo.into()],
            Command::Redo => game
                .next_direction()
                .map_or(say(Phrase::NothingToRedo), |way| vec![GameAction::Play(way).into()]),
            Command::Hint => self.coaching.toggle_hint(cx),
            Command::Autoplay => self.coaching.start_autoplay(cx),
            Command::Edit => Editor::open_on(game),
            Command::Copy => vec![Work::Copy(game.board().to_string()).into()],
            Command::Paste => vec![Work::Paste.into()],
            _ => Vec::new(),
        }
    }

    fn show_result(&mut self, cx: &Context) -> Requests {
        self.result_at = None;
        RaceResult::new(cx).map_or_else(|| open(GameResult::new(cx)), open)
    }

    fn has_seen_win(&self, for_at_least: Duration, cx: &Context) -> bool {
        self.win_shown.is_some_and(|(since, _)| cx.now >= since + for_at_least)
    }

    fn dismiss_win(&self, seen_for: Duration, cx: &Context) -> Requests {
        let told = GameAction::Note(|notes| notes.told_of_win = true).into();
        self.has_seen_win(seen_for, cx).then_some(told).into_iter().collect()
    }
}
