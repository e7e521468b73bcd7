//! The result of a game that is over.

use super::game;
use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::review::{ReviewPage, take_finding};
use super::share::Share;
use crate::coach::review::Review;
use crate::game::Kind;
use crate::gfx::Point;
use crate::records::Records;
use crate::ui::classic::key_name;
use crate::ui::motion::{FRAME_TIME, progress};

/// A longer game is reviewed only when the player asks.
const LONGEST_REVIEWED: usize = 40_000;
const SHARE: Control = Control::Letter('C');

pub struct GameResult {
    opened_at: Duration,
    review: Review,
    standing: Option<Standing>,
}

/// What the records say of the game.
struct Standing {
    /// Its place among the games that count, and how many those are.
    rank: Option<(usize, usize)>,
    is_retry: bool,
    streak: usize,
}

impl Standing {
    fn of(game: &Game, records: &Records, cx: &Context) -> Standing {
        let others = || records.counted(game.size()).filter(|other| other.id != game.id());
        let place = 1 + others().filter(|other| other.best.score > game.score()).count();
        Standing {
            rank: game.counts().then_some((place, others().count() + 1)),
            is_retry: records.is_retry(game.id()),
            streak: records.streak(cx.timestamp.date()),
        }
    }
}

impl GameResult {
    pub fn new(cx: &Context) -> GameResult {
        GameResult { opened_at: cx.now, review: Review::default(), standing: None }
    }

    /// How far the confetti for a new best has fallen.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        Some(progress(self.opened_at, cx.now, 24 * cx.settings.motion.duration()))
            .filter(|&gone| gone < 1.0 && is_new_best(cx))
    }

    fn last_line(&self, game: &Game) -> Text {
        let daily = game.day().zip(self.standing.as_ref()).filter(|_| game.kind() == Kind::Daily);
        let daily = daily.map(|(day, standing)| {
            Text::Joined(
                vec![
                    text!(DailyOf, date = day.to_string()),
                    text!(DaysInARow, days = standing.streak),
                ],
                "   ",
            )
        });
        let race = game.rival.as_ref().map(|rival| {
            text!(
                RaceResult,
                score = rival.score,
                moves = rival.moves(),
                lead = format!("{:+}", i128::from(game.score()) - i128::from(rival.score))
            )
        });
        let luck = self.review.was_lost_to_luck().then_some(text!(LostToLuck));
        Text::Joined([race.or(daily), luck].into_iter().flatten().collect(), "\n")
    }
}

fn is_new_best(cx: &Context) -> bool {
    cx.session.has_new_best && cx.game().counts() && cx.game().score() == cx.session.best()
}

impl Screen for GameResult {
    fn keymap(&self) -> Keymap {
        Keymap::Game
    }

    fn enter(&mut self, cx: &Context) -> Requests {
        let review = (cx.game().moves() <= LONGEST_REVIEWED)
            .then(|| Task::Review(cx.game().clone(), cx.settings.coach).into());
        if self.standing.is_some() {
            Vec::new()
        } else {
            [Request::Query(Query::Records)].into_iter().chain(review).collect()
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Records(records, _))) = &done {
            self.standing = Some(Standing::of(cx.game(), records, cx));
        }
        take_finding(&mut self.review, done, cx.game())
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (theme, game, standing) = (scene.theme(), cx.game(), self.standing.as_ref());
        let bound = |label: Phrase, action| Button {
            key: key_name(&cx.settings.bindings, action),
            ..Button::new(label, Control::Act(action))
        };
        let buttons = [
            Button::new(Phrase::NewGame, Control::Enter),
            bound(Phrase::Review, Action::Hint),
            Button::new(Phrase::Share, SHARE),
            bound(Phrase::Undo, Action::Undo),
        ];
        scene.page(if is_new_best(cx) { Phrase::NewBest } else { Phrase::GameOver }, &buttons);
        board::draw(scene, Rect::new(8, 40, 190, 190), game.board(), None);
        scene.card(Rect::new(203, 40, 189, 190));
        scene.small(Phrase::Score, Rect::new(213, 48, 120, 12), Align::Left, theme.dim);
        let is_crowned = is_new_best(cx) || game.board().has_goal();
        scene.figure(
            &game.score().to_string(),
            Rect::new(213, 64, if is_crowned { 128 } else { 169 }, 30),
            Align::Left,
            theme.text,
        );
        if is_crowned {
            scene.crown(Point { x: 347, y: 56 }, 3);
        }
        let is_reviewed = self.review.remarks.len() == game.moves();
        let facts = [
            (
                text!(Rank),
                standing
                    .and_then(|standing| standing.rank)
                    .map_or("-".into(), |(place, games)| text!(RankOf, place, games)),
            ),
            (text!(BestScore), cx.session.best().into()),
            (text!(Moves), game.moves().into()),
            (text!(Time), numbers::duration(game.notes.millis_played).into()),
            (
                text!(Accuracy),
                if is_reviewed {
                    numbers::percent(self.review.accuracy()).into()
                } else {
                    "-".into()
                },
            ),
            (
                text!(Aids),
                numbers::aids(
                    game.line().marks,
                    standing.is_some_and(|standing| standing.is_retry),
                ),
            ),
        ];
        scene.facts(Rect::new(213, 102, 169, 0), 20, facts);
        scene.odds_chart(Rect::new(8, 235, 384, 101), &self.review, game.moves(), None);
        scene.small_print(self.last_line(game));
        self.confetti(cx)
            .into_iter()
            .for_each(|gone| scene.confetti(Rect::new(0, 0, 400, 336), gone));
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.confetti(cx).map(|_| cx.now + FRAME_TIME)
    }

    fn key(&mut self, press: Press, cx: &Context) -> Option<Requests> {
        let action = cx.settings.bindings.action(press);
        // Keys that were meant for the board must not skip the result.
        let skips = matches!(press.place, Key::Enter | Key::Escape) || action == Some(Action::New);
        if skips && cx.now < self.opened_at + SEEN_BEFORE_ENTER {
            return Some(Vec::new());
        }
        (press.label == Key::Sign('C') && action.is_none()).then(|| self.control(SHARE, cx))
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        match control {
            Control::Enter | Control::Act(Action::New) => game::deal_like(cx.game()),
            Control::Act(Action::Hint) | Control::Seek(_) => {
                open(ReviewPage::new(cx.game().clone(), self.review.clone()))
            }
            SHARE => open(Share::new(cx.game().clone())),
            Control::Act(Action::Move(_)) | Control::Space => Vec::new(),
            _ => vec![Request::Close, Request::Pass(control)],
        }
    }
}
