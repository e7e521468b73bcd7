//! What the play screen shows, and what its two layouts share.

use super::art::Colors;
use super::board::{BoardView, board};
use super::clock::ClockView;
use super::hint::HintView;
use super::motion::Pose;
use super::race::RaceView;
use super::scaffold::Scaffold;
use super::speech::{Mood, Speech};
use super::widget::{button, button_as, picture};
use super::{Command, Phrase, Scene, Widget, cards, classic, numbers, sprites, text};
use crate::media::gfx::{Point, Rect};
use crate::media::input::Keymap;
use crate::media::theme::PlayLayout;
use crate::model::game::{Game, Sprint, SprintState};
use crate::model::rules::Board;

/// Something that asks for an answer. Moves are played under any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Won {
        /// Whether no move has been made since.
        is_fresh: bool,
    },
    Over,
    AskNew,
    /// A sprint's board is hidden.
    Paused,
    /// Somebody else's game has just been opened.
    Brought {
        can_race: bool,
    },
}

/// What the screen shows.
pub struct PlayScreen<'a> {
    pub game: &'a Game,
    pub best: u64,
    pub pose: Pose<'a>,
    pub hint: Option<HintView>,
    /// Whether a hint has been asked for and has not come yet.
    pub is_thinking: bool,
    /// Whether to say how the game is played.
    pub is_newcomer: bool,
    /// Whether a win is the first that the player has had.
    pub is_first_win: bool,
    pub notice: Option<Notice>,
    pub clock: Option<ClockView<'a>>,
    pub race: Option<RaceView<'a>>,
    /// What a click on the board asks for.
    pub on_board: Command,
    pub keys: Keymap<'a>,
    pub scaffold: Scaffold,
}

impl<'a> PlayScreen<'a> {
    /// A game at rest, with nothing to say about it.
    pub fn of(game: &'a Game, keys: Keymap<'a>, scaffold: Scaffold) -> Self {
        PlayScreen {
            game,
            best: game.score(),
            pose: Pose::default(),
            hint: None,
            is_thinking: false,
            is_newcomer: false,
            is_first_win: false,
            notice: None,
            clock: None,
            race: None,
            on_board: Command::Tiles,
            keys,
            scaffold,
        }
    }

    /// The whole screen.
    pub fn view(mut self, is_classic: bool) -> Widget<'a> {
        // The merge is seen before anything is said about it.
        if self.notice == Some(Notice::Won { is_fresh: true }) && self.pose.is_sliding() {
            self.notice = None;
        }
        if is_classic { classic::view(self) } else { cards::view(&self) }
    }

    /// The board and the scores without any button or key, for a picture of the game.
    pub(super) fn poster(self, layout: PlayLayout) -> Widget<'a> {
        if layout == PlayLayout::Classic { classic::poster(self) } else { cards::poster(&self) }
    }

    pub(super) fn board(&self) -> Widget<'a> {
        let shown = *self.game.board();
        let view = match (&self.hint, self.notice) {
            (_, Some(Notice::Paused)) => BoardView::of(Board::empty(shown.size())),
            (Some(hint), _) => BoardView { pose: self.pose, ..hint.on(shown) },
            (None, notice) => {
                let is_faded = notice == Some(Notice::Over) && !self.pose.is_sliding();
                BoardView { pose: self.pose, is_faded, ..BoardView::of(shown) }
            }
        };
        board(view).on(self.on_board)
    }

    /// Whether there is a sprint's clock to stop.
    pub(super) fn can_pause(&self) -> bool {
        let is_running = |sprint: Sprint| sprint.state == SprintState::Running;
        self.game.open_sprint().is_some_and(is_running) && !self.game.board().is_over()
    }

    pub(super) fn win_title(&self) -> Phrase {
        if self.is_first_win { Phrase::FirstWin } else { Phrase::YouWin }
    }

    /// What a notice says.
    pub(super) fn notice_speech(&self) -> Option<Speech> {
        Some(match self.notice? {
            Notice::Won { .. } => {
                let tile = numbers::tile_name(self.game.board().next_goal());
                Speech::new(Mood::Glad, text!(PlayOnToward, tile)).titled(self.win_title())
            }
            Notice::Over => Speech::exclaimed(Mood::Worried, Phrase::GameOver),
            Notice::AskNew => Speech::exclaimed(Mood::Thinking, Phrase::AskNew),
            Notice::Paused => Speech::new(Mood::Calm, Phrase::ClockStands).titled(Phrase::Paused),
            Notice::Brought { .. } => Speech::exclaimed(Mood::Glad, Phrase::FriendsGame),
        })
    }

    /// The buttons that answer a notice, if it asks something.
    pub(super) fn notice_answers(&self) -> Vec<Widget<'a>> {
        match self.notice {
            None | Some(Notice::Over) => Vec::new(),
            Some(Notice::Won { .. }) => {
                let other = if self.is_first_win { Command::Share } else { Command::New };
                vec![button(Command::PlayOn), button(other)]
            }
            Some(Notice::AskNew) => {
                vec![button(Command::Yes), button_as(Phrase::No, Command::Back)]
            }
            Some(Notice::Paused) => vec![button_as(Phrase::Resume, Command::Choose)],
            Some(Notice::Brought { can_race }) => {
                let mut answers = vec![button(Command::Watch), button(Command::Review)];
                if can_race {
                    answers.push(button(Command::Race));
                }
                answers
            }
        }
    }

    /// The buttons that answer the tutor, if it has stopped a move.
    pub(super) fn tutor_answers(&self) -> Vec<Widget<'a>> {
        let Some(hint) = &self.hint else { return Vec::new() };
        hint.answers.iter().map(|(label, command)| button_as(label.clone(), *command)).collect()
    }
}

/// A crown, in colour where the theme has colours to spare.
pub fn crown<'a>(scale: i32) -> Widget<'a> {
    let draw = move |scene: &mut Scene, Rect { x, y, .. }| {
        let colors = Colors::in_theme(scene.theme());
        scene.art(sprites::art(sprites::CROWN), Point { x, y }, scale, colors);
    };
    let side = (scale * sprites::SIDE) as f32;
    picture(draw).sized(side, side)
}
