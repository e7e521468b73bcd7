//! The play screen for every look but the classic one.
//!
//! It never scrolls, since swipes move the tiles. The board's place follows from the frame alone,
//! and where the coach has much to say, the figures give way before the board does.

use super::design::{GAP, Lettering, PADDING, SNUG};
use super::hint::HintView;
use super::icons::Icon;
use super::play::{Notice, PlayScreen};
use super::speech::{Mood, Speech};
use super::widget::{
    Tail, button, button_as, buttons, column, first_that_fits, icon_button, row, spare_room,
    tool_button, words,
};
use super::{Command, Phrase, Widget};
use crate::media::gfx::Frame;

/// The height that is kept above the board for the score.
const LEAST_HEADER: f32 = 48.0;
/// The height of a button with its icon above its label.
const TOOL_HEIGHT: f32 = 48.0;
/// A phone is long if it has so much height to spare.
const LONG_PHONE: f32 = 250.0;
/// In the width of fewer characters, four labels don't fit side by side.
const FOUR_LABELS: i32 = 35;
/// In a square frame: the width of the buttons, and the heights that are kept above and below.
const SQUARE_SIDE: f32 = 92.0;
const SQUARE_HEADER: f32 = 42.0;
const SQUARE_BUBBLE: f32 = 52.0;
/// The least that a board shrinks to, to let the coach finish.
const SMALLEST_BOARD: f32 = 100.0;
/// The most that a rival's board takes.
const RIVALS_BOARD: f32 = 132.0;
/// The height of the scores, the buttons and a short message.
const AROUND_A_RACE: f32 = 280.0;
/// No column beside the board is wider.
const WIDEST_SIDE: f32 = 220.0;
const WIDEST_PANEL: f32 = 380.0;
/// A message may hold a path of any length.
const MOST_LINES: usize = 12;

/// How much the screen shows beside what the coach says, from the most to the least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Everything,
    /// Without the splits and the rival's board.
    Usual,
    /// The score in small digits, on one line with the best.
    Brief,
    /// The coach and the word for each move.
    CoachOnly,
    BubbleOnly,
    /// The same in small letters, on the smallest phones.
    SmallPrint,
}

const DETAILS: [Detail; 6] = [
    Detail::Everything,
    Detail::Usual,
    Detail::Brief,
    Detail::CoachOnly,
    Detail::BubbleOnly,
    Detail::SmallPrint,
];

/// One of the four buttons.
struct Tool {
    icon: Icon,
    label: Phrase,
    command: Command,
}

/// The screen, and what the coach says on it.
struct Composer<'s, 'a> {
    screen: &'s PlayScreen<'a>,
    frame: Frame,
    speech: Option<Speech>,
    /// The frame within its margins.
    width: f32,
    height: f32,
}

/// The screen.
pub fn view<'a>(screen: &PlayScreen<'a>) -> Widget<'a> {
    let frame = screen.scaffold.frame;
    let margin = if frame.is_small() { 2.0 * SNUG } else { PADDING };
    let composer = Composer {
        screen,
        frame,
        speech: speech(screen),
        width: frame.width as f32 - 2.0 * margin,
        height: frame.height as f32 - 2.0 * margin,
    };
    let beside_board = composer.width - composer.height;
    // So many characters of plain text make a line that is worth reading.
    let least_column = 22.0 * Lettering::Plain.font(frame).width("n") as f32;
    let content = if beside_board >= 2.0 * (least_column + PADDING) {
        composer.board_between_columns()
    } else if beside_board >= least_column {
        composer.board_beside_panel()
    } else if 5 * frame.height >= 6 * frame.width {
        composer.stack()
    } else {
        composer.square()
    };
    column([content]).padding(margin, margin)
}

/// The board under its scores.
pub fn poster<'a>(screen: &PlayScreen<'a>) -> Widget<'a> {
    column([screen.scores_across(3), screen.board().grow()]).padding(4.0 * PADDING, PADDING)
}

/// What the coach says: the most pressing thing, and under that the status line.
fn speech(screen: &PlayScreen) -> Option<Speech> {
    let mut pressing = screen.notice_speech();
    if let Some(hint) = &screen.hint {
        pressing = Some(hint.speech());
    } else if screen.is_thinking && screen.scaffold.status.is_none() {
        pressing = Some(Speech::new(Mood::Thinking, Phrase::CoachThinks));
    }
    match (pressing, &screen.scaffold.status) {
        (Some(mut speech), Some(status)) => {
            speech.paragraphs.push(status.text.clone());
            Some(speech)
        }
        (Some(speech), None) => Some(speech),
        (None, Some(status)) => {
            let mood = if status.is_warning { Mood::Worried } else { Mood::Calm };
            Some(Speech::new(mood, status.text.clone()))
        }
        (None, None) => small_talk(screen),
    }
}

fn small_talk(screen: &PlayScreen) -> Option<Speech> {
    if let Some(milestone) = screen.pose.milestone {
        return Some(Speech::exclaimed(Mood::Glad, milestone));
    }
    let is_touch = screen.scaffold.frame.is_touch();
    let first_steps = if is_touch { Phrase::TouchFirstSteps } else { Phrase::FirstSteps };
    screen.is_newcomer.then(|| Speech::new(Mood::Glad, first_steps))
}

impl<'a> Composer<'_, 'a> {
    /// From the top: the figures, the coach, the board and the buttons.
    fn stack(&self) -> Widget<'a> {
        let spare = self.height - LEAST_HEADER - TOOL_HEIGHT - 2.0 * GAP;
        let side = self.screen.board().board_height_at(self.width).min(spare);
        // On a long phone, the words for the moves have a line of their own under the board.
        let is_long = spare - side > LONG_PHONE;
        let stack = |detail: Detail, board: Widget<'a>| {
            let mut figures = column(self.figures_across(detail, self.width)).gap(2.0 * SNUG);
            if is_long && detail <= Detail::Usual {
                figures = figures.gap(2.0 * GAP).padding(GAP, 2.0 * GAP);
            }
            let mut top = vec![figures];
            top.push(spare_room());
            top.extend(self.coach_across(detail));
            let moves = self.move_words(detail);
            let buttons = self.buttons_across(self.width, is_long);
            let foot = if is_long {
                let foot = column(moves).and([spare_room(), buttons]).tight();
                foot.at_least(2.0 * TOOL_HEIGHT + GAP)
            } else {
                top.extend(moves);
                buttons
            };
            column([column(top).gap(SNUG).grow(), board, foot])
        };
        let mut choices = Vec::new();
        for detail in self.details(Detail::BubbleOnly) {
            choices.push(stack(detail, self.screen.board().sized(self.width, side)));
        }
        let last = if self.frame.is_small() { Detail::SmallPrint } else { Detail::BubbleOnly };
        let detail = if self.speech.is_some() { last } else { Detail::Brief };
        choices.push(stack(detail, shrinkable(self.screen.board(), side)));
        first_that_fits(choices)
    }

    /// The figures, then the board with the buttons beside it, and the coach at the foot.
    fn square(&self) -> Widget<'a> {
        let side_width = if self.frame.is_small() { TOOL_HEIGHT } else { SQUARE_SIDE };
        let spare = self.height - SQUARE_HEADER - SQUARE_BUBBLE - 2.0 * GAP;
        let side = spare.min(self.width - side_width - PADDING);
        let square = |detail: Detail| {
            let mut beside = Vec::from_iter(self.above_buttons(detail));
            beside.push(spare_room());
            let mut foot = Vec::from_iter(self.coach_across(detail));
            match self.answers() {
                Some(answers) if self.frame.is_small() => foot.push(buttons(answers)),
                Some(answers) => beside.extend(answers.into_iter().map(narrow)),
                None => {
                    beside.extend(self.tools().map(|tool| tool.stacked(!self.frame.is_small())));
                }
            }
            let beside = column(beside).gap(2.0 * SNUG).wide(side_width);
            let middle = row([self.screen.board().grow(), beside]).gap(PADDING);
            let mut parts = Vec::new();
            if detail <= Detail::Brief {
                parts.push(self.screen.scores_across(3));
            }
            if detail >= Detail::CoachOnly {
                parts.push(middle.weight(1000.0).at_most(side));
            } else {
                parts.push(middle.at_least(side));
            }
            if foot.is_empty() {
                foot.push(self.progress_line());
                foot.extend(self.last_split());
            }
            column(parts).and([column(foot).centred().grow()])
        };
        let choices = first_that_fits(self.details(Detail::SmallPrint).map(square));
        row([column([choices]).wide(side + PADDING + side_width)]).centred().grow()
    }

    /// What a square frame has beside the board: the word for each move, or else the rival.
    fn above_buttons(&self, detail: Detail) -> Option<Widget<'a>> {
        if self.frame.is_small() {
            return None;
        }
        match self.screen.race {
            Some(race) if self.screen.hint.is_none() && detail == Detail::Everything => {
                Some(race.stacked(SQUARE_SIDE - 3.0 * GAP))
            }
            _ => self.hint_with_moves(detail).map(HintView::move_words_down),
        }
    }

    /// The board on the right, under the thumb, and all else on its left.
    fn board_beside_panel(&self) -> Widget<'a> {
        let side = self.height.min(self.width * 0.6);
        let width = (self.width - side - PADDING).min(WIDEST_PANEL);
        let panel = |detail: Detail| {
            let mut parts = self.figures_across(detail, width);
            parts.push(spare_room());
            parts.extend(self.coach_across(detail));
            parts.extend(self.move_words(detail));
            parts.push(self.buttons_across(width, false));
            column(parts).gap(2.0 * SNUG)
        };
        let panel = column([first_that_fits(self.details(Detail::SmallPrint).map(panel))]);
        let board = column([self.screen.board().sized(side, side)]).centred();
        row([panel.wide(width), board]).gap(PADDING).centred().grow()
    }

    /// The figures and the buttons on the left of the board, and the coach on its right.
    fn board_between_columns(&self) -> Widget<'a> {
        let gap = 2.0 * GAP;
        let width = ((self.width - self.height) / 2.0 - gap).min(WIDEST_SIDE).floor();
        let left = column([self.screen.scores_down(), spare_room(), self.tools_down(width)]);
        let right = |detail: Detail| {
            let mut parts = Vec::new();
            if let Some(speech) = &self.speech {
                parts.push(if detail <= Detail::CoachOnly {
                    speech.stacked()
                } else {
                    self.bubble(speech, detail)
                });
            }
            parts.extend(self.move_words(detail));
            parts.extend(self.offer());
            parts.extend(self.result_button());
            parts.extend(self.answers().unwrap_or_default());
            parts.push(spare_room());
            match (self.screen.race, detail) {
                (Some(race), Detail::Everything) => {
                    parts.push(race.stacked(width.min(RIVALS_BOARD)).and([race.lead().strong()]));
                }
                (Some(race), Detail::Usual) => parts.push(race.lead()),
                _ => {}
            }
            if detail == Detail::Everything {
                parts.extend(self.splits());
            }
            column(parts)
        };
        let right = column([first_that_fits(self.details(Detail::SmallPrint).map(right))]);
        let board = self.screen.board().sized(self.height, self.height);
        row([left.wide(width), board, right.wide(width)]).gap(gap).centred().grow()
    }

    /// The levels of detail to try. Only the coach's words make the figures give way.
    fn details(&self, least: Detail) -> impl Iterator<Item = Detail> + use<> {
        let least = if self.speech.is_some() { least } else { Detail::Brief };
        DETAILS.into_iter().filter(move |&detail| detail <= least)
    }

    fn figures_across(&self, detail: Detail, width: f32) -> Vec<Widget<'a>> {
        let screen = self.screen;
        match (detail, screen.race) {
            (Detail::Everything, Some(race)) => {
                // On a long phone, the rival takes what the board and the rest leave.
                let spare = self.height - width - AROUND_A_RACE;
                let side = spare.clamp(width / 3.0, width / 2.0).floor();
                let mut figures = vec![screen.scores_across(4), race.beside(side)];
                figures.extend(self.last_split());
                figures
            }
            (Detail::Everything, None) => {
                let mut figures = vec![screen.scores_across(5), screen.way_across()];
                figures.extend(self.last_split());
                figures
            }
            (Detail::Usual, _) => vec![screen.scores_across(3), self.progress_line()],
            (Detail::Brief, Some(race)) if self.speech.is_none() => {
                vec![row([screen.scores_across(2).grow(), race.lead().right().grow()]).middle()]
            }
            (Detail::Brief, _) if self.speech.is_none() => vec![screen.scores_across(3)],
            (Detail::Brief, _) => vec![screen.scores_across(2)],
            _ => Vec::new(),
        }
    }

    /// The lead in a race, or else the way to the next tile.
    fn progress_line(&self) -> Widget<'a> {
        match self.screen.race {
            Some(race) => race.lead().strong(),
            None => self.screen.way_across(),
        }
    }

    fn last_split(&self) -> Option<Widget<'a>> {
        Some(words(self.screen.clock?.brief(1)?).dim())
    }

    fn splits(&self) -> Option<Widget<'a>> {
        let clock = self.screen.clock?;
        let most = if self.screen.race.is_some() { 1 } else { 4 };
        let is_empty = clock.splits.is_empty() && clock.best.is_empty();
        if is_empty { None } else { Some(clock.card_with_next(most)) }
    }

    /// The coach with its bubble beside it, and the way out that a warning offers.
    fn coach_across(&self, detail: Detail) -> Option<Widget<'a>> {
        let speech = self.speech.as_ref()?;
        let coach = match detail {
            Detail::Everything => speech.view(self.frame),
            Detail::Usual | Detail::Brief | Detail::CoachOnly => speech.beside(2),
            Detail::BubbleOnly | Detail::SmallPrint => self.bubble(speech, detail),
        };
        let line = row([coach.grow()]).and(self.result_button()).middle().wrapping();
        Some(column([line]).and(self.offer()).gap(SNUG))
    }

    fn bubble(&self, speech: &Speech, detail: Detail) -> Widget<'a> {
        let lettering =
            if detail == Detail::SmallPrint { Lettering::Small } else { Lettering::Plain };
        let mut bubble = speech.bubble(Tail::None, lettering);
        bubble.children =
            bubble.children.into_iter().map(|line| line.most_lines(MOST_LINES)).collect();
        bubble
    }

    fn result_button(&self) -> Option<Widget<'a>> {
        let is_over = self.screen.notice == Some(Notice::Over);
        is_over.then(|| button(Command::ShowResult).without_key())
    }

    fn offer(&self) -> Option<Widget<'a>> {
        Some(button(self.screen.scaffold.status.as_ref()?.offer?))
    }

    fn move_words(&self, detail: Detail) -> Option<Widget<'a>> {
        self.hint_with_moves(detail).map(HintView::move_words)
    }

    /// The hint, if it has a word for each move and those are shown.
    fn hint_with_moves(&self, detail: Detail) -> Option<&HintView> {
        let hint = self.screen.hint.as_ref()?;
        let is_shown = detail <= Detail::CoachOnly && !hint.moves.is_empty();
        is_shown.then_some(hint)
    }

    /// The buttons that answer the coach, while it asks something.
    fn answers(&self) -> Option<Vec<Widget<'a>>> {
        let mut answers = self.screen.tutor_answers();
        if answers.is_empty() {
            answers = self.screen.notice_answers();
        }
        if matches!(self.screen.notice, Some(Notice::Brought { .. })) && self.frame.is_touch() {
            answers.push(icon_button(Icon::Menu, Phrase::Menu, Command::Back));
        }
        if answers.is_empty() { None } else { Some(answers) }
    }

    fn tools(&self) -> [Tool; 4] {
        let screen = self.screen;
        let tool = |icon, label, command| Tool { icon, label, command };
        let second = match (screen.notice, &screen.hint) {
            (Some(Notice::Over), _) => tool(Icon::Chart, Phrase::Review, Command::Review),
            (Some(Notice::Paused), _) => tool(Icon::Play, Phrase::Resume, Command::Pause),
            _ if screen.can_pause() => tool(Icon::Pause, Phrase::Pause, Command::Pause),
            (_, Some(hint)) => tool(Icon::Hint, hint.button, Command::Hint),
            (_, None) => tool(Icon::Hint, Phrase::Hint, Command::Hint),
        };
        // Once the game is over, Enter starts the next.
        let new = if screen.notice == Some(Notice::Over) { Command::Choose } else { Command::New };
        [
            tool(Icon::Undo, Phrase::Undo, Command::Undo),
            second,
            tool(Icon::New, Phrase::New, new),
            tool(Icon::Menu, Phrase::Menu, Command::Back),
        ]
    }

    /// The answers, or else the four buttons, in one row that is `width` wide. With room for two
    /// rows, the first of three answers has its own.
    fn buttons_across(&self, width: f32, has_two_rows: bool) -> Widget<'a> {
        let high = |button: Widget<'a>| button.at_least(TOOL_HEIGHT).grow();
        let Some(answers) = self.answers() else {
            let character = Lettering::Plain.font(self.frame).width("n");
            let has_labels = width >= (FOUR_LABELS * character) as f32;
            return row(self.tools().map(|tool| high(tool.stacked(has_labels)))).gap(2.0 * SNUG);
        };
        let mut answers: Vec<_> =
            answers.into_iter().map(|answer| high(answer).padding(SNUG, GAP)).collect();
        if has_two_rows && answers.len() > 2 {
            let main = answers.remove(0);
            return column([row([main]), row(answers)]);
        }
        row(answers).wrapping()
    }

    /// The four buttons in a column. Those for a finger are too high for that, and go two by two.
    fn tools_down(&self, width: f32) -> Widget<'a> {
        if !self.frame.is_touch() {
            return column(self.tools().map(Tool::in_line));
        }
        let half = ((width - GAP) / 2.0).floor();
        row(self.tools().map(|tool| tool.stacked(true).wide(half))).wrapping()
    }
}

impl Tool {
    fn stacked<'a>(self, has_label: bool) -> Widget<'a> {
        if has_label {
            tool_button(self.icon, self.label, self.command)
        } else {
            icon_button(self.icon, self.label, self.command)
        }
    }

    fn in_line<'a>(self) -> Widget<'a> {
        let mut button = button_as(self.label, self.command).icon(self.icon);
        if self.label == Phrase::Resume {
            // The lit answer names the key, and the long label needs the room.
            button = button.without_key();
        }
        // The label keeps to its icon, and the key goes to the far end.
        let label = button.children.remove(1);
        button.children.insert(1, label.left().stretch());
        button
    }
}

fn narrow(answer: Widget) -> Widget {
    answer.without_key().padding(SNUG, PADDING)
}

/// A board that is at most `side` high, and less where its column has no room for that.
fn shrinkable(board: Widget, side: f32) -> Widget {
    board.weight(1000.0).at_least(SMALLEST_BOARD).at_most(side)
}
