//! What the play screen shows, and what its two layouts share.

use super::board::{self, Grid};
use super::classic::{self, key_name};
use super::motion::Pose;
use super::scene::Shape;
use super::theme::{Layout, Tiles};
use super::widgets::Button;
use super::{Align, Control, Phrase, Scene, Text, advice, cards, numbers, text};
use crate::coach::hint::Hint;
use crate::game::{Game, Kind};
use crate::gfx::{Font, Point, Rect};
use crate::input::keys::{Action, Bindings};

/// Something that asks for an answer. Moves are played under any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// In full until the next move, and then as a strip.
    Won {
        is_fresh: bool,
    },
    Over,
    AskNew,
    /// Somebody else's game has just been opened.
    Brought {
        can_race: bool,
    },
}

/// Where a layout has the parts that both have.
pub struct Places {
    pub board: Rect,
    /// Two lines for the coach, a moment or the status line.
    pub message: Rect,
    /// One line for the game's facts and the way to the help.
    pub facts: Rect,
}

/// What the screen shows.
pub struct PlayView<'a> {
    pub game: &'a Game,
    pub best: u64,
    pub pose: Pose<'a>,
    pub hint: Option<Hint>,
    pub notice: Option<Notice>,
    pub bindings: &'a Bindings,
}

impl PlayView<'_> {
    /// Draws the whole screen.
    pub fn draw(&self, scene: &mut Scene) {
        let (theme, game) = (scene.theme(), self.game);
        let places = match theme.layout {
            Layout::Classic => classic::draw(self, scene),
            Layout::Cards => cards::draw(self, scene),
        };
        board::draw_leaning(scene, places.board, game.board(), self.pose.moving, self.pose.lean);
        scene.button(places.board, Control::Tiles);
        scene.status_area = places.message;
        let (room, large) = (
            Rect { y: places.message.y, height: 28, ..places.facts },
            Rect { y: places.message.y + 2, height: 20, ..places.facts },
        );
        if let Some(hint) = &self.hint {
            hint.best()
                .into_iter()
                .for_each(|best| board::point(scene, places.board, game.size(), best));
            scene.paragraph(
                advice::summary(hint, game.board(), game.start().rule),
                room,
                Align::Left,
                theme.text,
            );
        } else if self.notice == Some(Notice::Over) {
            scene.text(
                Phrase::GameOver,
                Rect { height: 24, ..large },
                Font::LARGE,
                Align::Left,
                theme.accent,
            );
        } else if let Some(moment) = self.pose.moment {
            scene.text(moment, large, Font::BODY, Align::Left, theme.accent);
        }
        let help = scene.small(Phrase::F1Help, places.facts, Align::Right, theme.text);
        scene.button(help.inset(-4), Control::Help);
        scene.small(
            self.facts(scene),
            Rect { width: help.x - 10, ..places.facts },
            Align::Left,
            scene.dim(),
        );
        let grid = Grid::new(places.board, game.size());
        self.notice.into_iter().for_each(|notice| self.draw_notice(scene, notice, grid));
        self.pose.draw_particles(scene, grid);
    }

    /// A button for an action, with its key as it is bound.
    pub fn button(&self, label: Phrase, action: Action) -> Button {
        Button {
            label: label.into(),
            key: key_name(self.bindings, action),
            control: Control::Act(action),
        }
    }

    fn facts(&self, scene: &Scene) -> Text {
        let (game, moves) = (self.game, text!(MoveNumber, number = self.game.moves()));
        let origin = match (&game.rival, game.day()) {
            (Some(rival), _) => {
                let theirs = rival.history.position_at(game.moves().min(rival.moves())).score;
                text!(
                    Rival,
                    score = theirs,
                    lead = format!("{:+}", i128::from(game.score()) - i128::from(theirs))
                )
            }
            _ if game.kind() == Kind::Brought => numbers::kind(Kind::Brought),
            (_, Some(day)) if game.kind() == Kind::Daily => text!(DailyOf, date = day.to_string()),
            _ => classic::origin(scene, game).into(),
        };
        Text::Joined(vec![origin, moves], "   ")
    }

    /// A strip lies along a grid line, so that on 4x4 it hides no number.
    fn draw_notice(&self, scene: &mut Scene, notice: Notice, grid: Grid) {
        let enter = |label| Button::new(label, Control::Enter);
        let (title, answers) = match notice {
            Notice::Over => return,
            Notice::Won { .. } => (
                Phrase::YouWin,
                vec![enter(Phrase::PlayOn), self.button(Phrase::NewGame, Action::New)],
            ),
            Notice::AskNew => {
                (Phrase::AskNew, vec![enter(Phrase::Yes), Button::new(Phrase::No, Control::Escape)])
            }
            Notice::Brought { can_race } => {
                let race = can_race.then(|| Button::new(Phrase::Race, Control::Space));
                (
                    Phrase::FriendsGame,
                    [enter(Phrase::Watch), self.button(Phrase::Review, Action::Hint)]
                        .into_iter()
                        .chain(race)
                        .collect(),
                )
            }
        };
        let (theme, is_full) = (scene.theme(), notice == Notice::Won { is_fresh: true });
        let panel = grid.middle_line().centre(281, if is_full { 190 } else { 52 });
        scene.rounded(panel.inset(-3), theme.ground);
        scene.rounded(panel.inset(-2), theme.accent);
        scene.rounded(panel, theme.ground);
        let mut heading = Rect { y: panel.y + 1, height: 24, ..panel.inset(6) };
        if is_full {
            let tile = Rect { y: panel.y + 14, ..panel.centre(84, 84) };
            // Some themes give a tile the colour of the ground.
            scene.outline(tile.inset(-3), 3, theme.grid);
            super::tile::draw(scene, tile, self.game.board().top_rank(), 0, false);
            [tile.x - 72, tile.right() + 24]
                .into_iter()
                .for_each(|x| scene.crown(Point { x, y: tile.y + 18 }, 4));
            heading.y = panel.y + 108;
            let words = text!(NextGoal, goal = numbers::tile_name(self.game.board().next_goal()));
            scene.small(
                words,
                Rect { y: heading.y + 26, height: 14, ..heading },
                Align::Centre,
                theme.text,
            );
        }
        scene.text(title, heading, Font::LARGE, Align::Centre, theme.accent);
        let margin = if is_full { 8 } else { 3 };
        scene.button_row(
            Rect { y: panel.bottom() - 23 - margin, height: 23, ..panel.inset(margin) },
            &answers,
        );
    }
}

impl Scene {
    /// A crown of 12 by 12 squares, in colour where the theme has colours to spare.
    pub fn crown(&mut self, at: Point, scale: i32) {
        const CROWN: usize = 10;
        let theme = self.theme();
        let tint = (theme.tiles == Tiles::Ruled || theme.edges.is_some()).then_some(theme.accent);
        self.shapes.push(Shape::Sprite { sprite: CROWN, at, scale, tint });
    }
}
