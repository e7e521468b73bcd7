//! What the play screen shows, and what its two layouts share.

use taffy::style_helpers::length;

use super::board::{BoardView, board};
use super::clock::ClockView;
use super::hint::HintView;
use super::motion::{Pose, confetti};
use super::race::RaceView;
use super::scaffold::Scaffold;
use super::scene::Shape;
use super::widget::{Paint, button, button_as, buttons, column, picture, row, words};
use super::{
    Command, Ink, Phrase, Scene, Text, Widget, advice, cards, classic, numbers, sprites, text,
};
use crate::media::gfx::{Point, Rect};
use crate::media::input::Keymap;
use crate::media::theme::Tiles;
use crate::model::coach::hint::Hint;
use crate::model::game::{Game, Kind, Sprint, SprintState};
use crate::model::rules::{Board, Rank};

/// Something that asks for an answer. Moves are played under any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Over the board until the next move, and then under it.
    Won {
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
    pub notice: Option<Notice>,
    pub clock: Option<ClockView<'a>>,
    pub race: Option<RaceView<'a>>,
    /// What a click on the board asks for.
    pub on_board: Command,
    pub keys: Keymap<'a>,
    pub scaffold: Scaffold,
}

/// A [`PlayScreen`] whose hint is not yet in words.
pub struct PlayView<'a> {
    pub game: &'a Game,
    pub best: u64,
    pub pose: Pose<'a>,
    pub hint: Option<Hint>,
    pub notice: Option<Notice>,
    pub clock: Option<ClockView<'a>>,
    pub race: Option<RaceView<'a>>,
    /// What a click on the board asks for.
    pub on_board: Command,
    pub keys: Keymap<'a>,
    pub scaffold: Scaffold,
}

impl<'a> PlayView<'a> {
    /// The whole screen.
    pub fn view(self, is_classic: bool) -> Widget<'a> {
        let PlayView { game, best, pose, hint, notice, clock, race, on_board, keys, scaffold } =
            self;
        let hint = hint.map(|hint| HintView {
            arrow: hint.advice(),
            ..HintView::new("", advice::summary(&hint, game.board(), game.start().rule))
        });
        let plain = PlayScreen::of(game, keys, scaffold);
        PlayScreen { best, pose, hint, notice, clock, race, on_board, ..plain }.view(is_classic)
    }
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
            notice: None,
            clock: None,
            race: None,
            on_board: Command::Tiles,
            keys,
            scaffold,
        }
    }

    /// The whole screen.
    pub fn view(self, is_classic: bool) -> Widget<'a> {
        let falling = self.pose.confetti.map(confetti);
        let screen = if is_classic { classic::view(self) } else { cards::view(&self) };
        screen.and(falling)
    }

    pub(super) fn board(&self) -> Widget<'a> {
        let HintView { arrow, marked, places, .. } =
            self.hint.clone().unwrap_or(HintView::new("", ""));
        let view = match self.notice {
            Some(Notice::Paused) => BoardView::of(Board::empty(self.game.size())),
            _ => BoardView {
                pose: self.pose,
                arrow,
                marked,
                places,
                ..BoardView::of(*self.game.board())
            },
        };
        board(view).on(self.on_board).and(self.over_board())
    }

    pub(super) fn summary(&self) -> Option<Text> {
        let hint = self.hint.as_ref()?;
        let mut said = vec![hint.title.clone(), hint.words.clone()];
        said.retain(|part| *part != Text::from(""));
        Some(Text::Joined(said, " "))
    }

    /// Which game this is, and how far it has come.
    pub(super) fn facts(&self) -> Vec<Text> {
        let game = self.game;
        let most = if self.scaffold.frame.is_small() { 1 } else { 2 };
        let splits = self.clock.filter(|_| self.scaffold.is_square()).and_then(|it| it.brief(most));
        let origin = match (game.notes.sprint, game.day()) {
            _ if let Some(splits) = splits => splits,
            _ if let Some(race) = self.race => race.brief(),
            (Some(sprint), _) if sprint.state == SprintState::Broken => text!(SprintBroken),
            (Some(sprint), _) => {
                Text::Joined(vec![text!(Sprint), numbers::sprint_goal(sprint.goal)], " ")
            }
            _ if game.kind() == Kind::Brought => numbers::kind(Kind::Brought),
            (_, Some(day)) if game.kind() == Kind::Daily => text!(DailyOf, date = day.to_string()),
            _ => numbers::origin(game),
        };
        vec![origin, text!(MoveNumber, number = game.moves())]
    }

    /// Whether there is a sprint's clock to stop.
    pub(super) fn can_pause(&self) -> bool {
        let is_running = |sprint: Sprint| sprint.state == SprintState::Running;
        self.game.open_sprint().is_some_and(is_running) && !self.game.board().is_over()
    }

    /// The news of a win once play has gone on, when it must cover no tile.
    pub(super) fn win_line(&self) -> Option<Widget<'a>> {
        let title = words(Phrase::YouWin).body().ink(Ink::Accent).stretch();
        let line = row([title, button(Command::PlayOn).lit(true)]).middle().wrapping();
        (self.notice == Some(Notice::Won { is_fresh: false })).then_some(line)
    }

    /// A question lies along a grid line, so that on 4x4 it hides no number.
    fn over_board(&self) -> Option<Widget<'a>> {
        let (title, answers) = match self.notice? {
            Notice::Over | Notice::Won { is_fresh: false } => return None,
            Notice::Won { .. } => {
                (Phrase::YouWin, vec![button(Command::PlayOn), button(Command::New)])
            }
            Notice::AskNew => {
                (Phrase::AskNew, vec![button(Command::Yes), button_as(Phrase::No, Command::Back)])
            }
            Notice::Paused => (Phrase::Paused, vec![button_as(Phrase::Resume, Command::Pause)]),
            Notice::Brought { can_race } => {
                let answers = [button(Command::Watch), button(Command::Review)];
                let race = can_race.then(|| button(Command::Race));
                (Phrase::FriendsGame, answers.into_iter().chain(race).collect())
            }
        };
        let is_won = title == Phrase::YouWin;
        let title = words(title).heading().centre();
        let (notice, top) = if is_won {
            let goal = text!(NextGoal, goal = numbers::tile_name(self.game.board().next_goal()));
            let trophy =
                (!self.scaffold.frame.is_small()).then(|| trophy(self.game.board().top_rank()));
            let goal = words(goal).centre().styled(|style| style.margin.bottom = length(9.0));
            (column(trophy).and([title, goal]).gap(2.0).padding(8.0, 8.0), 14.0)
        } else {
            (column([title]).gap(1.0).padding(3.0, 3.0), 1.0)
        };
        let notice = notice.and([buttons(answers)]).styled(|style| style.padding.top = length(top));
        Some(Widget { paint: Paint::Notice, ..notice })
    }
}

/// The winning tile between two crowns.
fn trophy<'a>(rank: Rank) -> Widget<'a> {
    let draw = move |scene: &mut Scene, area: Rect| {
        let tile = Rect { y: area.y, ..area.centre(84, 84) };
        // Some themes give a tile the colour of the ground.
        scene.outline(tile.inset(-3), 3, scene.theme().grid);
        super::tile::draw(scene, tile, rank, 0, false);
        for x in [tile.x - 72, tile.right() + 24] {
            draw_crown(scene, Point { x, y: tile.y + 18 }, 4);
        }
    };
    picture(draw).at_least(92.0)
}

/// A crown, in colour where the theme has colours to spare.
pub fn crown<'a>(scale: i32) -> Widget<'a> {
    let side = (scale * sprites::SIDE) as f32;
    let draw = move |scene: &mut Scene, Rect { x, y, .. }| draw_crown(scene, Point { x, y }, scale);
    picture(draw).sized(side, side)
}

fn draw_crown(scene: &mut Scene, at: Point, scale: i32) {
    const CROWN: usize = 10;
    let theme = scene.theme();
    let tint = (theme.tiles == Tiles::Ruled || theme.edges.is_some()).then_some(theme.accent);
    scene.shapes.push(Shape::Sprite { sprite: CROWN, at, scale, tint });
}
