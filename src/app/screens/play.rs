//! The screen that the game is played on.

mod tutoring;

use super::coaching::Coaching;
use super::confirm::Confirm;
use super::editor::Editor;
use super::menu::Menu;
use super::prelude::*;
use super::race_result::RaceResult;
use super::result::GameResult;
use super::share::Share;
use super::sprint_result::SprintResult;
use super::timing::Timing;
use super::{game, opening};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::model::game::{GameEvent, GameId, Kind, MAX_MOVES};
use crate::model::practice;
use crate::model::records::Bests;
use crate::model::rules::Verdict;
use crate::ui::motion::{Effects, FRAME_TIME};
use crate::ui::play::{Notice, PlayScreen};
use tutoring::Tutoring;

/// How long a win or a result must have been on screen before Enter dismisses it.
pub const SEEN_BEFORE_ENTER: Duration = Duration::from_millis(400);
/// How long a win must have been on screen before a move dismisses it. Moves are played under it
/// meanwhile, so no key is lost and the win can't go unseen.
const SEEN_BEFORE_MOVE: Duration = Duration::from_secs(3);
/// How long the last board is left in view before the result.
const LAST_LOOK: Duration = Duration::from_millis(1400);

/// The play screen. Whether the game is won is not kept here: the loop judges that in each turn.
#[derive(Default)]
pub struct Play {
    effects: Effects,
    coaching: Coaching,
    tutoring: Tutoring,
    timing: Timing,
    /// Whether it asks about starting a new game. The next command answers that.
    is_asking: bool,
    win_shown: Option<WinShown>,
    /// The game in which the player first made 2048 without help, as the records last said.
    first_win: Option<GameId>,
    /// When the result of a game that has just ended opens.
    result_at: Option<Duration>,
    /// The friend's game for which watching, a review and a race need no longer be offered.
    answered: Option<GameId>,
}

/// When the notice of a win first showed.
#[derive(Clone, Copy)]
struct WinShown {
    since: Duration,
    after_moves: usize,
}

impl Screen for Play {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn claims(&self, command: Command) -> bool {
        command != Command::Help
    }

    fn enter(&mut self, _: &Context) -> Requests {
        let tutoring = std::mem::take(&mut self.tutoring).restart();
        *self = Play { answered: self.answered, tutoring, ..Play::default() };
        vec![Work::CancelCoach.into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let notice = self.notice(cx);
        let hides_hint = matches!(notice, Some(Notice::AskNew | Notice::Paused));
        let game = cx.game();
        let hint = self.tutoring.view().or_else(|| self.coaching.hint_view());
        let view = PlayScreen {
            best: cx.session.best(),
            pose: self.effects.at(cx.now, cx.motion()),
            hint: if hides_hint { None } else { hint },
            is_thinking: self.coaching.is_thinking(),
            is_newcomer: cx.device.is_browser()
                && cx.session.bests == Bests::default()
                && game.score() == 0,
            is_first_win: self.first_win == Some(game.id()),
            notice,
            clock: self.timing.clock(cx),
            race: self.timing.race(cx),
            on_board: if self.coaching.is_autoplay() { Command::Autoplay } else { Command::Tiles },
            ..PlayScreen::of(game, cx.keys.clone(), cx.scaffold.clone())
        };
        view.view(cx.is_classic)
    }

    /// The key that stops autoplay does nothing else, as the board is no longer the one that the
    /// player aimed at. Only the quick save and the quick load work here too.
    fn key(&mut self, press: Press, cx: &Context) -> Option<Requests> {
        let is_for_save = matches!(cx.keys.command(press), Some(Command::Save | Command::Load));
        if self.coaching.is_autoplay() && !is_for_save { Some(self.coaching.stop()) } else { None }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if !cx.game().is_paused() {
            return self.obey(command, cx);
        }
        self.is_asking = false;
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
            Done::Stored(Ok(Answer::QuickSave(save))) => self.load(*save, cx),
            Done::Stored(Ok(Answer::Records(records, _))) => {
                self.timing.learn(&records, cx);
                self.first_win = practice::first_win(&records).map(|game| game.id);
                Vec::new()
            }
            Done::Stored(Err(FileError::Missing)) => warn(text!(NoQuickSave)),
            Done::Pasted(_) | Done::Stored(_) | Done::File(_) => {
                self.answered = None;
                opening::receive(done, cx)
            }
            Done::Coach(CoachAnswer::Verdict(verdict)) => {
                self.tutoring.take_verdict(verdict);
                Vec::new()
            }
            done => {
                if done == Done::Coach(CoachAnswer::Withheld) {
                    self.tutoring.take_silence();
                }
                self.coaching.receive(done);
                Vec::new()
            }
        }
    }

    fn update(&mut self, events: &[GameEvent], cx: &Context) -> Requests {
        let game = cx.game();
        self.effects.follow(events, game.size().goal(), cx.now);
        // A milestone that a message has covered would be old news when it came back.
        if cx.scaffold.status.is_some() {
            self.effects.end_milestone();
        }
        if has_just_sprinted(game, events) {
            return end_sprint(cx);
        }
        let notice = self.notice(cx);
        let is_won = matches!(notice, Some(Notice::Won { .. }));
        let has_just_won = is_won && self.win_shown.is_none();
        if !is_won {
            self.win_shown = None;
        } else if has_just_won {
            self.win_shown = Some(WinShown { since: cx.now, after_moves: game.moves() });
        }
        if !game.board().is_over() {
            self.result_at = None;
        } else if events.contains(&GameEvent::Ended) {
            self.result_at = Some(cx.now + LAST_LOOK);
        }
        if notice == Some(Notice::Over) && self.result_at.is_some_and(|due| due <= cx.now) {
            return self.show_result(cx);
        }
        let mut requests = self.coaching.update(cx);
        requests.extend(self.tutoring.update(self.coaching.is_autoplay(), cx));
        requests.extend(self.timing.update(cx));
        if has_just_won && game.is_unaided() {
            // The records tell whether it is the first.
            requests.push(Work::Read(Query::Records).into());
        }
        if self.coaching.is_autoplay() && is_won {
            requests.extend(self.dismiss_win(SEEN_BEFORE_MOVE, cx));
        }
        requests
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let is_in_motion = self.effects.at(cx.now, cx.motion()).is_in_motion;
        let frame = is_in_motion.then_some(cx.now + FRAME_TIME);
        let result = if self.notice(cx) == Some(Notice::Over) { self.result_at } else { None };
        let times = [frame, result, self.coaching.wake_at(), self.timing.wake_at(cx)];
        times.into_iter().flatten().min()
    }
}

/// Whether these events made a sprint's tile for the first time.
fn has_just_sprinted(game: &Game, events: &[GameEvent]) -> bool {
    let Some((goal, millis)) = game.sprint_time() else { return false };
    events.contains(&GameEvent::NewTop(goal)) && millis == game.notes.millis_played
}

/// Opens a sprint's result, or that of the race which the sprint has decided.
fn end_sprint(cx: &Context) -> Requests {
    let mut requests = Vec::new();
    // The result takes the place of the notice of a win.
    if cx.session.verdict == Verdict::Won {
        requests.push(note_win_as_told());
    }
    let decides_race = cx.game().rival.as_ref().is_some_and(|rival| rival.sprint_time.is_some());
    if decides_race && let Some(result) = RaceResult::new(cx) {
        requests.extend(open(result));
    } else if let Some(result) = SprintResult::new(cx) {
        requests.extend(open(result));
    }
    requests
}

fn note_win_as_told() -> Request {
    GameAction::Note(|notes| notes.told_of_win = true).into()
}

impl Play {
    /// What stands over the board.
    fn notice(&self, cx: &Context) -> Option<Notice> {
        if cx.game().is_paused() { Some(Notice::Paused) } else { self.notice_in_view(cx) }
    }

    /// What stands over the board when no pause hides it.
    fn notice_in_view(&self, cx: &Context) -> Option<Notice> {
        let game = cx.game();
        let is_friends = game.kind() == Kind::Brought && game.moves() > 0;
        if self.is_asking {
            Some(Notice::AskNew)
        } else if is_friends && game.notes.brought != self.answered {
            Some(Notice::Brought { can_race: game.can_be_raced() })
        } else if cx.session.verdict == Verdict::Won && !game.notes.told_of_win {
            let is_fresh = self.win_shown.is_none_or(|shown| shown.after_moves == game.moves());
            Some(Notice::Won { is_fresh })
        } else if game.board().is_over() {
            Some(Notice::Over)
        } else {
            None
        }
    }

    /// Acts on a command while the board is in view.
    fn obey(&mut self, command: Command, cx: &Context) -> Requests {
        let game = cx.game();
        let notice = self.notice_in_view(cx);
        // Anything but a yes is a no, and then does its usual work: a stray N costs no key.
        self.is_asking = false;
        self.answered = game.notes.brought;
        if self.coaching.is_autoplay() && !matches!(command, Command::Save | Command::Load) {
            return self.coaching.stop();
        }
        // A hint that the stop has covered is shown again, and not followed by its odds.
        if command == Command::Hint && self.tutoring.view().is_some() {
            self.coaching = Coaching::Nothing;
        }
        if let Some(requests) = self.tutoring.answer(command, cx) {
            return requests;
        }
        if let Some(notice) = notice
            && let Some(requests) = self.answer(notice, command, cx)
        {
            return requests;
        }
        match command {
            Command::Move(_) if game.moves() == MAX_MOVES => say(Phrase::MoveLimit),
            Command::Move(direction) => {
                let mut requests = self.dismiss_win(SEEN_BEFORE_MOVE, cx);
                requests.extend(self.tutoring.try_move(direction, cx));
                requests
            }
            Command::Save => vec![GameAction::QuickSave.into()],
            Command::Load => vec![Work::ReadAndWait(Query::QuickSave).into()],
            Command::New => self.new_game(notice, cx),
            Command::Yes => game::deal_like(game),
            Command::Undo if game.moves() == 0 => say(Phrase::NothingToUndo),
            Command::Undo => vec![GameAction::Undo.into()],
            Command::Redo => match game.next_direction() {
                Some(direction) => vec![GameAction::Play(direction).into()],
                None => say(Phrase::NothingToRedo),
            },
            Command::Pause => {
                let mut requests = self.coaching.stop();
                requests.push(GameAction::StopClock.into());
                requests
            }
            Command::Hint if game.board().is_over() => Vec::new(),
            Command::Hint => self.coaching.toggle_hint(cx),
            Command::Autoplay => self.offer_autoplay(cx),
            Command::StartAutoplay => self.coaching.start_autoplay(cx),
            Command::ShowResult => self.show_result(cx),
            Command::Watch => game::replay(game, cx),
            Command::Review => game::review(game, cx),
            Command::Share => open(Share::new(game.clone())),
            Command::Race => game::race(game, false),
            Command::Back => open(Menu::default()),
            Command::Edit => Editor::open(cx),
            Command::Copy => vec![Work::Copy(game.board().to_string()).into()],
            Command::Paste => vec![Work::Paste.into()],
            _ => Vec::new(),
        }
    }

    /// What a command does as the answer to a notice. `None` if it is no answer to that one.
    fn answer(&mut self, notice: Notice, command: Command, cx: &Context) -> Option<Requests> {
        let is_result_to_come = self.result_at.is_some();
        match (notice, command) {
            (Notice::Over, Command::Choose | Command::New | Command::Review)
                if is_result_to_come =>
            {
                Some(self.show_result(cx))
            }
            (Notice::Over, Command::Choose) => Some(game::deal_like(cx.game())),
            (Notice::AskNew, Command::Back) => Some(Vec::new()),
            (Notice::Won { .. }, Command::PlayOn | Command::Choose | Command::Back) => {
                Some(self.dismiss_win(SEEN_BEFORE_ENTER, cx))
            }
            _ => None,
        }
    }

    /// Deals a new game, but asks first while this one is under way.
    fn new_game(&mut self, notice: Option<Notice>, cx: &Context) -> Requests {
        let is_done = notice == Some(Notice::Over) || self.has_seen_win(SEEN_BEFORE_ENTER, cx);
        // Leaving a sprint has a question of its own.
        if is_done || !cx.game().is_worth_keeping() || cx.game().is_sprinting() {
            return game::deal_like(cx.game());
        }
        self.is_asking = true;
        Vec::new()
    }

    /// Starts autoplay, but asks first where the game would stop counting.
    fn offer_autoplay(&mut self, cx: &Context) -> Requests {
        let game = cx.game();
        let has_stake = game.moves() > 0 || game.kind() == Kind::Daily;
        if !game.counts() || !has_stake {
            return self.coaching.start_autoplay(cx);
        }
        let start = vec![Navigation::ResumeWith(Command::StartAutoplay).into()];
        let yes = (Phrase::Autoplay, start);
        open(Confirm { question: text!(AskAutoplay), board: *game.board(), yes })
    }

    /// Goes on with the quick save.
    fn load(&mut self, Save { mut game, best }: Save, cx: &Context) -> Requests {
        let mut bests = Bests::default();
        bests.raise(game.size(), best);
        game.notes.aids.load = true;
        self.answered = game.notes.brought;
        let is_kept = cx.game().is_worth_keeping() && cx.game().id() != game.id();
        let said = if is_kept { text!(LoadedAndKept) } else { text!(Loaded) };
        vec![
            GameAction::RaiseBests(bests.into()).into(),
            GameAction::SwitchTo(game.into()).into(),
            Feedback::Say(said).into(),
        ]
    }

    fn show_result(&mut self, cx: &Context) -> Requests {
        self.result_at = None;
        match RaceResult::new(cx) {
            Some(result) => open(result),
            None => open(GameResult::new(cx)),
        }
    }

    fn has_seen_win(&self, for_at_least: Duration, cx: &Context) -> bool {
        self.win_shown.is_some_and(|shown| cx.now >= shown.since + for_at_least)
    }

    fn dismiss_win(&self, seen_for: Duration, cx: &Context) -> Requests {
        if self.has_seen_win(seen_for, cx) { vec![note_win_as_told()] } else { Vec::new() }
    }
}
