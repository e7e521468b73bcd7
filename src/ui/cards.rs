//! The play screen in its three shapes, for every look but the classic one.

use super::motion::Milestone;
use super::play::{Notice, PlayScreen, crown};
use super::scaffold::Message;
use super::widget::{
    button, button_as, card, column, fact, figure, link, row, scroll, sign_button, words,
};
use super::{Command, Ink, Phrase, Text, Widget, numbers};
use crate::media::gfx::Aspect;
use crate::model::rules::Direction;

/// The screen.
pub fn view<'a>(view: &PlayScreen<'a>) -> Widget<'a> {
    let (board, is_small) = (view.board(), view.scaffold.frame.is_small());
    let screen = match view.scaffold.frame.aspect() {
        Aspect::Square => {
            let coach = match &view.hint {
                _ if is_small => None,
                None if let Some(race) = view.race => Some(race.card(false)),
                Some(hint) => Some(hint.move_words()),
                None if view.scaffold.frame.is_touch() => Some(column([])),
                None => Some(arrows()),
            };
            let side = column(coach.map(Widget::grow))
                .and(commands(view, is_small).map(|it| if is_small { it.stretch() } else { it }))
                .gap(2.0);
            let said = view.scaffold.status.is_none().then(|| view.summary()).flatten();
            let foot = match said {
                Some(said) => row([words(said).grow(), column([]).at_least(42.0)]).tight(),
                None => column([message(view), foot(view)]).tight(),
            };
            let middle = row([
                board.square(if view.race.is_some() { 0.74 } else { 0.77 }, 0.78),
                side.grow(),
            ]);
            column([row(scores(view)), middle.grow(), foot])
        }
        Aspect::Wide => {
            let buttons = commands(view, is_small).map(Widget::stretch);
            let left = column(scores(view)).and(buttons).gap(3.0);
            let right = column(panel(view)).and([message(view)]).and(help(view));
            let (share, weight) = if view.race.is_some() { (0.46, 2.5) } else { (0.55, 1.7) };
            row([left.grow(), board.square(share, 1.0), right.weight(weight)])
        }
        Aspect::Tall => {
            let buttons = row(commands(view, is_small).map(|button| button.share(0.23).stretch()));
            let panel = row(panel(view)).grow();
            let foot = [panel, row([message(view).grow()]).and(help(view)), buttons.wrapping()];
            column([row(scores(view)), board.square(1.0, 0.6)]).and(foot)
        }
    };
    column([scroll(screen)]).padding(8.0, 5.0)
}

/// The score, the best score, and then the time or, where there is room, the goal.
fn scores<'a>(view: &PlayScreen) -> impl Iterator<Item = Widget<'a>> {
    let (game, milestone, is_small) =
        (view.game, view.pose.milestone, view.scaffold.frame.is_small());
    let score = view.pose.counted(game.score());
    let best = if view.best == game.score() { score } else { view.best };
    let gain = view.pose.moving.filter(|(moved, _)| moved.points > 0).map(|(moved, gone)| {
        let ink = if gone < 1.0 { Ink::Good } else { Ink::Dim };
        words(format!("+{}", numbers::points(moved.points, 6))).ink(ink).right().grow()
    });
    // Their sizes don't follow their figures, so that nothing shifts while the score counts up.
    let is_row = !view.scaffold.is_wide();
    let scored = move |head: Widget<'a>, figure, weight| {
        let card = card([head, figure]).tight().padding(6.0, if is_small { 2.0 } else { 5.0 });
        if is_row { card.weight(weight) } else { card }
    };

    let goal =
        row([crown(1), figure(numbers::tile_name(game.board().next_goal())).grow()]).middle();
    let cards = [
        scored(row([words(Phrase::Score).dim()]).and(gain), figure(score.to_string()), 1.0),
        scored(words(Phrase::BestScore).dim(), figure(best.to_string()).ink(Ink::Accent), 1.0)
            .lit(milestone == Some(Milestone::NewBest)),
    ];
    let last = match view.clock {
        Some(clock) => {
            let time = words(numbers::duration(clock.millis)).body().right();
            Some(scored(words(Phrase::Time).dim(), time, 0.5))
        }
        None => (!is_small).then(|| scored(words(Phrase::Goal).dim(), goal, 0.5)),
    };
    cards.into_iter().chain(last)
}

/// The buttons. Those that a small frame leaves out are in the help.
fn commands<'a>(view: &PlayScreen, is_small: bool) -> impl Iterator<Item = Widget<'a>> {
    // Against a rival or the clock, their room goes to what matters there.
    let is_sprint = view.can_pause() || view.notice == Some(Notice::Paused);
    let is_plain =
        !is_small && !view.scaffold.frame.is_touch() && view.race.is_none() && !is_sprint;
    let all = [
        (button(Command::Pause), is_sprint),
        (button(Command::Undo), true),
        (button(Command::Redo), is_plain),
        (button(Command::Hint).lit(view.hint.is_some()), !is_sprint),
        (button_as(Phrase::Save, Command::Save), is_plain),
        (button_as(Phrase::Load, Command::Load), is_plain),
        (button_as(Phrase::New, Command::New), true),
        (button_as(Phrase::Menu, Command::Back), true),
    ];
    all.into_iter().filter_map(|(button, is_shown)| is_shown.then_some(button))
}

/// The panel: a hint, the rival, or else the game's facts and its splits or the moves as buttons.
fn panel<'a>(view: &PlayScreen) -> Vec<Widget<'a>> {
    let is_small = view.scaffold.frame.is_small();
    match view.summary() {
        Some(said) => {
            let moves = view.hint.as_ref().map(|hint| hint.move_words());
            vec![card([view.scaffold.told(said)]).and(moves).grow()]
        }
        None if let Some(race) = view.race.filter(|_| is_small || view.scaffold.is_wide()) => {
            let splits = view.clock.filter(|_| !is_small).map(|clock| clock.card_with_next(1));
            [race.card(!is_small).grow()].into_iter().chain(splits).collect()
        }
        None => {
            let (game, facts) = (view.game, view.facts().into_iter().take(1).map(words));
            let more = [
                fact(Phrase::Moves, game.moves()),
                fact(Phrase::TopTile, numbers::tile_name(game.board().top_rank())),
            ];
            let facts = card(facts).and(more.into_iter().take(if is_small { 1 } else { 2 }));
            let (facts, most) = (facts.tight().spread(), if is_small { 1 } else { 4 });
            let both = match (view.race, view.clock.map(|clock| clock.card_with_next(most))) {
                (Some(race), splits) => [splits.unwrap_or(facts), race.card(true)],
                // A finger swipes, and needs no buttons for the moves.
                (None, None) if view.scaffold.frame.is_touch() => return vec![facts.grow()],
                (None, splits) => [facts, splits.unwrap_or_else(arrows)],
            };
            both.map(Widget::grow).into()
        }
    }
}

/// The status line, or else the news of the game.
fn message<'a>(view: &PlayScreen<'a>) -> Widget<'a> {
    let news = || match view.notice {
        Some(Notice::Over) => {
            let title = words(Phrase::GameOver).body().ink(Ink::Accent).stretch();
            Some(row([title, button(Command::ShowResult)]).middle().wrapping())
        }
        _ => view.win_line().or(view.pose.milestone.map(|it| words(it).body().ink(Ink::Accent))),
    };
    let said = view.scaffold.status.as_ref().map(Message::view).or_else(news);
    // Two lines are kept free, so that a message moves nothing.
    row(said.map(Widget::grow)).and([column([]).at_least(28.0)]).tight()
}

fn foot<'a>(view: &PlayScreen) -> Widget<'a> {
    let facts = view.facts().into_iter().skip(view.scaffold.frame.is_small().into());
    row([words(Text::Joined(facts.collect(), "   ")).dim().grow()]).and(help(view))
}

/// On a touch screen its room goes to the board, and the menu leads there.
fn help<'a>(view: &PlayScreen) -> Option<Widget<'a>> {
    let link = link([words(Phrase::F1Help).right().stretch()], Command::Help).padding(2.0, 0.0);
    (!view.scaffold.frame.is_touch()).then_some(link)
}

/// The four moves as buttons, for play by pointer alone.
fn arrows<'a>() -> Widget<'a> {
    let [left, up, right, down] =
        Direction::ALL.map(|way| sign_button(way.arrow(), Command::Move(way)).grow());
    column([up, row([left, right]).gap(3.0).grow(), down]).gap(2.0)
}
