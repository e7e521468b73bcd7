//! The play screen's layout in the classic theme, which is the EasyX game's.

use taffy::FlexDirection;
use taffy::style_helpers::length;

use super::board::Moving;
use super::design::{GAP, SNUG};
use super::hint::{HintView, LISTED};
use super::play::{Notice, PlayScreen};
use super::scaffold::Message;
use super::widget::{Paint, buttons, column, picture, row, words};
use super::{Align, Command, Ink, Phrase, Role, Scene, Text, Widget, numbers, text, wrap};
use crate::media::gfx::{Color, Font, Rect};
use crate::media::input::Keymap;
use crate::media::input::keys::Key;
use crate::model::game::{Kind, SprintState};
use crate::model::rules::Rule;

/// Four cells of 75 pixels and the last line.
pub const BOARD: Rect = Rect::new(0, 50, 303, 303);
/// Two lines for a milestone or the status line.
const MESSAGE: Rect = Rect::new(4, 356, 392, 28);
const FACTS: Rect = Rect::new(4, 385, 392, 14);
/// A long message or hint takes the line of the facts too.
const FOOT: Rect = Rect { height: 3 * LINE, ..MESSAGE };
const HINT_TITLE: Rect = Rect::new(310, 60, 88, 3 * LINE);
/// The answers to the tutor take the side panel under its title.
const ANSWERS: Rect = Rect::new(308, 106, 90, 247);
/// A question with higher buttons would cover the numbers.
const LOW_BUTTON: f32 = 23.0;
/// From one line of small text to the next.
const LINE: i32 = 14;
/// How many of the latest splits the facts show.
const SPLITS: usize = 2;

/// A line of the side panel.
fn panel(y: i32) -> Rect {
    Rect::new(310, y, 88, 16)
}

fn key_name(keys: &Keymap, command: Command) -> String {
    keys.name(command).map_or("-".into(), |name| name.replace("Ctrl+", "^"))
}

/// One line of text, which a screen reader gets too.
fn label(scene: &mut Scene, text: impl Into<Text>, room: Rect, font: Font, color: Color) -> Rect {
    let text = text.into();
    let used = scene.text(text.clone(), room, font, Align::Left, color);
    scene.part(Role::Text, text, used, None);
    used
}

/// A key and what it does, on one line of the side panel that can be clicked.
fn draw_command(scene: &mut Scene, y: i32, key: &str, does: Phrase, command: Command) {
    let room = panel(y);
    let does = scene.say(does);
    let usual_indent = |font: Font| (font.width(key) + 6).max(30);
    let mut font = Font::BODY;
    let mut indent = usual_indent(font);
    if indent + scene.width(&does, font) > room.width {
        font = Font::SMALL;
        let spare = room.width - scene.width(&does, font);
        indent = usual_indent(font).min(spare).max(font.width(key) + 3);
    }
    let rest = Rect { x: room.x + indent, width: room.width - indent, ..room };
    scene.text(key, room, font, Align::Left, scene.theme().text);
    scene.text(&does, rest, font, Align::Left, scene.color(Ink::Dim));
    scene.part(Role::Button, does, room.inset(-1), Some(command));
}

/// The score, and beside it the points of the last move, which rise into place and stay.
fn draw_score(scene: &mut Scene, score: u64, moving: Moving) {
    let room = Rect::new(2, 15, 300, 24);
    let theme = scene.theme();
    let used = label(scene, format!("score: {score}"), room, Font::LARGE, theme.text);
    let Some((moved, progress)) = moving else { return };
    let gain = format!("+{}", moved.points);
    let x = used.right() + 10;
    if moved.points > 0 && x + Font::BODY.width(&gain) <= room.right() {
        let color = if progress < 1.0 { theme.accent } else { scene.color(Ink::Dim) };
        let y = room.y + 2 + (10.0 * (1.0 - progress)) as i32;
        scene.text(gain, Rect { x, y, ..room }, Font::BODY, Align::Left, color);
    }
}

/// The screen, whose parts all have fixed places.
pub fn view(screen: PlayScreen) -> Widget {
    let mut parts = vec![screen.board().and(question(&screen)).at(BOARD)];
    if shows_win(&screen) {
        let title = words(screen.win_title())
            .heading()
            .most_lines(1)
            .grow()
            .styled(|style| style.min_size.width = length(0.0));
        let line = row([title]).and(screen.notice_answers()).middle();
        parts.push(line.at(Rect { y: MESSAGE.y + 1, ..MESSAGE }));
    }
    let answers = screen.tutor_answers();
    if !answers.is_empty() {
        parts.push(column(answers.into_iter().map(key_under_label)).at(ANSWERS));
    }
    let fixed = picture(move |scene, _| {
        draw_panel(&screen, scene);
        draw_foot(&screen, scene);
    });
    row([fixed.over_all()]).and(parts)
}

/// The side panel is too narrow for a key beside a button's label.
fn key_under_label(button: Widget) -> Widget {
    let stacked = button.styled(|style| style.flex_direction = FlexDirection::Column);
    stacked.gap(SNUG).padding(SNUG, GAP)
}

/// The board and the scores in their places, without any key.
pub fn poster(screen: PlayScreen) -> Widget {
    let board = screen.board().at(BOARD);
    let scores = picture(move |scene, _| draw_scores(&screen, scene));
    row([scores.over_all(), board])
}

/// The news of a win goes under the board, where it covers no tile.
fn shows_win(screen: &PlayScreen) -> bool {
    is_foot_free(screen) && matches!(screen.notice, Some(Notice::Won { .. }))
}

fn is_foot_free(screen: &PlayScreen) -> bool {
    screen.scaffold.status.is_none() && screen.hint.is_none()
}

/// A question lies along a grid line, so that on 4x4 it hides no number.
fn question<'a>(screen: &PlayScreen<'a>) -> Option<Widget<'a>> {
    if matches!(screen.notice?, Notice::Over | Notice::Won { .. }) {
        return None;
    }
    let title = words(screen.notice_speech()?.title?).strong().centre();
    let low = |answer: Widget<'a>| answer.styled(|style| style.size.height = length(LOW_BUTTON));
    let answers = buttons(screen.notice_answers().into_iter().map(low));
    let question = column([title, answers]).gap(1.0).padding(3.0, 1.0);
    Some(Widget { paint: Paint::Notice, ..question })
}

fn draw_foot(screen: &PlayScreen, scene: &mut Scene) {
    let theme = scene.theme();
    let line = Rect { y: MESSAGE.y + 2, height: 20, ..MESSAGE };
    let mut lines = 1;
    if let Some(status) = &screen.scaffold.status {
        lines = draw_status(status, scene);
    } else if let Some(hint) = &screen.hint {
        lines = draw_paragraph(scene, hint.words.clone(), FOOT, theme.text);
    } else if screen.notice == Some(Notice::Over) {
        let room = Rect { height: 24, ..line };
        let used = label(scene, Phrase::GameOver, room, Font::LARGE, theme.accent);
        scene.part(Role::Button, Phrase::ShowResult, used, Some(Command::ShowResult));
    } else if shows_win(screen) {
        // Its line is a widget, since it has buttons.
    } else if screen.is_thinking {
        label(scene, Phrase::CoachThinks, line, Font::BODY, theme.text);
    } else if let Some(milestone) = screen.pose.milestone {
        label(scene, milestone, line, Font::BODY, theme.accent);
    }
    if lines * LINE <= MESSAGE.height {
        draw_facts(screen, scene);
    }
}

/// The last line: which game this is, and the way to the help.
fn draw_facts(screen: &PlayScreen, scene: &mut Scene) {
    let theme = scene.theme();
    let help = scene.small(Phrase::F1Help, FACTS, Align::Right, theme.text);
    let target = Rect { y: FACTS.y, height: FACTS.height, ..help.inset(-4) };
    scene.part(Role::Button, Phrase::Help, target, Some(Command::Help));
    let room = Rect { width: help.x - 10, ..FACTS };
    if let Some((news, command)) = covered_news(screen) {
        let used = label(scene, news, room, Font::SMALL, theme.accent);
        scene.part(Role::Button, command.label().unwrap_or(news), used, Some(command));
        return;
    }
    let moves = text!(MoveNumber, number = screen.game.moves());
    let facts = Text::Joined(vec![origin(screen), moves], "   ");
    label(scene, facts, room, Font::SMALL, scene.color(Ink::Dim));
}

/// The game's end or its win, and the way on, while a message or a hint has their line.
fn covered_news(screen: &PlayScreen) -> Option<(Phrase, Command)> {
    if is_foot_free(screen) {
        return None;
    }
    match screen.notice? {
        Notice::Over => Some((Phrase::GameOver, Command::ShowResult)),
        Notice::Won { .. } => Some((screen.win_title(), Command::PlayOn)),
        _ => None,
    }
}

/// The latest splits, or else which game this is.
fn origin(screen: &PlayScreen) -> Text {
    let game = screen.game;
    if let Some(clock) = screen.clock
        && let Some(splits) = clock.brief(SPLITS)
    {
        return splits;
    }
    match (game.notes.sprint, game.kind(), game.day()) {
        (Some(sprint), ..) if sprint.state == SprintState::Broken => text!(SprintBroken),
        (Some(sprint), ..) => {
            Text::Joined(vec![text!(Sprint), numbers::sprint_goal(sprint.goal)], " ")
        }
        (_, Kind::Brought, _) => numbers::kind(Kind::Brought),
        (_, Kind::Daily, Some(day)) => text!(DailyOf, date = day.to_string()),
        _ => {
            let deal = format!("{}   {}", game.start().seed, game.size());
            let rule = match game.start().rule {
                Rule::Classic => text!(ShortClassic),
                Rule::Original => text!(ShortOriginal),
                Rule::Streak => text!(ShortStreak),
            };
            Text::Joined(vec![Phrase::SeedSmall.into(), deal.into(), rule], " ")
        }
    }
}

fn lines_in<'a>(scene: &Scene, text: &'a str, room: Rect) -> Vec<&'a str> {
    let font = Font::SMALL.with(&scene.look.language.script);
    wrap::lines(text, font, room.width, (room.height / LINE) as usize)
}

/// Small text from the top of `room`. Returns how many lines it took.
fn draw_paragraph(scene: &mut Scene, text: Text, room: Rect, color: Color) -> i32 {
    let text = scene.say(text);
    let mut count = 0;
    for line in lines_in(scene, &text, room) {
        let place = Rect { y: room.y + count * LINE, height: LINE, ..room };
        scene.small(line.replace('\n', " "), place, Align::Left, color);
        count += 1;
    }
    scene.part(Role::Text, text, Rect { height: count * LINE, ..room }, None);
    count
}

/// The status line. Returns how many lines it took.
pub fn draw_status(status: &Message, scene: &mut Scene) -> i32 {
    let theme = scene.theme();
    let text = scene.say(status.text.clone());
    let lines = lines_in(scene, &text, FOOT).len() as i32;
    let color = if status.is_warning { theme.ground } else { theme.text };
    let room = Rect { height: MESSAGE.height.max(lines * LINE), ..MESSAGE };
    if let Some(offer) = status.offer {
        scene.part(Role::Button, &text, room, Some(offer));
    }
    if status.is_warning {
        scene.fill(Rect { x: 0, width: scene.frame.width, ..room }, theme.accent);
    }
    if lines == 1 {
        label(scene, text, room, Font::BODY, color);
    } else {
        draw_paragraph(scene, text.into(), room, color);
    }
    lines
}

fn draw_scores(screen: &PlayScreen, scene: &mut Scene) {
    let theme = scene.theme();
    draw_score(scene, screen.game.score(), screen.pose.moving);
    label(scene, Phrase::Best, panel(5), Font::BODY, theme.text);
    let room = Rect { x: 315, width: 84, ..panel(25) };
    label(scene, numbers::points(screen.best, 14), room, Font::BODY, theme.accent);
}

fn draw_panel(screen: &PlayScreen, scene: &mut Scene) {
    draw_scores(screen, scene);
    draw_clock(screen, scene);
    match &screen.hint {
        Some(hint) => draw_hint(scene, hint),
        None => draw_move_keys(scene, &screen.keys),
    }
    if screen.hint.as_ref().is_some_and(|hint| !hint.answers.is_empty()) {
        return;
    }
    let commands = [
        (Command::Save, Phrase::HintSave),
        (Command::Load, Phrase::HintLoad),
        (Command::Undo, Phrase::HintUndo),
        (Command::New, Phrase::HintNew),
        (Command::Hint, screen.hint.as_ref().map_or(Phrase::HintHint, |hint| hint.button)),
        (Command::Autoplay, Phrase::HintAutoplay),
        (Command::Theme, Phrase::HintTheme),
        (Command::Back, Phrase::HintMenu),
    ];
    for (y, (command, does)) in (203..).step_by(19).zip(commands) {
        let key = key_name(&screen.keys, command);
        // Once the game is over, the hint's key opens the review.
        let is_review = command == Command::Hint && screen.notice == Some(Notice::Over);
        draw_command(scene, y, &key, does, if is_review { Command::Review } else { command });
    }
}

fn draw_clock(screen: &PlayScreen, scene: &mut Scene) {
    let Some(clock) = screen.clock else { return };
    let time = numbers::duration(clock.millis);
    let room = Rect { height: 12, ..panel(44) };
    label(scene, time, Rect { x: 315, ..room }, Font::SMALL, scene.theme().text);
    if !screen.can_pause() {
        return;
    }
    scene.part(Role::Button, Phrase::Pause, room, Some(Command::Pause));
    let keys = Keymap { offered: vec![Command::Pause], ..screen.keys.clone() };
    if let Some(key) = keys.name(Command::Pause) {
        scene.small(key, room, Align::Right, scene.color(Ink::Dim));
    }
}

/// A hint's title, and its word for each move.
fn draw_hint(scene: &mut Scene, hint: &HintView) {
    let title = scene.say(hint.title.clone());
    let color = scene.theme().accent;
    let font = Font::BODY.bold();
    if scene.width(&title, font) <= HINT_TITLE.width {
        label(scene, title, panel(80), font, color);
    } else {
        draw_paragraph(scene, title.into(), HINT_TITLE, color);
    }
    for (y, rated) in (108..).step_by(20).zip(&hint.moves) {
        // With one colour, the moves to avoid can only be dimmer.
        let color = scene.color(if rated.ink == Ink::Good { Ink::Good } else { Ink::Dim });
        scene.text(rated.label(), panel(y), Font::BODY, Align::Left, color);
        scene.part(Role::Choice, rated.label(), panel(y), Some(Command::Move(rated.direction)));
    }
}

fn draw_move_keys(scene: &mut Scene, keys: &Keymap) {
    let color = scene.theme().text;
    for (x, direction) in (310..).step_by(20).zip(LISTED) {
        let command = Command::Move(direction);
        if keys.keys(command).any(|chord| chord.key == Key::Arrow(direction)) {
            let room = Rect { x, width: 16, ..panel(80) };
            scene.text(direction.arrow(), room, Font::BODY, Align::Left, color);
            scene.part(
                Role::Choice,
                direction.arrow(),
                Rect::new(x - 6, 74, 20, 28),
                Some(command),
            );
        }
    }
    let keys = LISTED.map(|direction| key_name(keys, Command::Move(direction)));
    if keys.iter().all(|key| key.chars().count() == 1) {
        scene.text(keys.concat(), panel(120), Font::BODY, Align::Left, color);
    } else {
        for (y, key) in (102..).step_by(14).zip(keys) {
            scene.text(&key, panel(y), Font::SMALL, Align::Left, color);
        }
    }
    scene.text(scene.say(Phrase::ToMove), panel(160), Font::BODY, Align::Left, color);
}
