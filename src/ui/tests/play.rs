//! The play screen in each of its states, and its motion.

use std::time::Duration;

use super::faults::Faults;
use super::look;
use crate::dev::testing::games::{coached, timed, typed};
use crate::media::gfx::{Frame, Point, Rect};
use crate::media::input::{Bindings, Command, Keymap};
use crate::media::language::{ENGLISH, LANGUAGES, Language, Phrase, Text};
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::game::{Game, GameEvent, Rival, Sprint, Who};
use crate::model::rules::Direction;
use crate::model::rules::Rule;
use crate::ui::advice;
use crate::ui::board::{BoardView, board};
use crate::ui::clock::ClockView;
use crate::ui::hint::{HintView, MoveWord};
use crate::ui::kit::{Mood, Speech, button};
use crate::ui::motion::{Effects, Milestone};
use crate::ui::play::{Notice, PlayScreen};
use crate::ui::race::RaceView;
use crate::ui::scaffold::{Message, Scaffold};
use crate::ui::{Attention, Ink, Look, Role, Scene, Theme};

const MOVE_TIME: Duration = Duration::from_millis(116);

/// Widths, heights and fingers: phones, phones with large text, a tablet, and windows.
#[rustfmt::skip]
const FRAMES: [[i32; 3]; 20] = [
    [390, 844, 44], [360, 640, 44], [375, 553, 44], [375, 500, 44], [320, 568, 44],
    [844, 390, 44], [667, 375, 44], [640, 360, 44], [568, 320, 44], [581, 266, 45],
    [266, 575, 31], [266, 472, 37], [472, 266, 37], [512, 384, 22],
    [400, 400, 0], [500, 400, 0], [640, 360, 0], [711, 400, 0], [266, 266, 0], [472, 266, 0],
];

const STATES: [&str; 11] = [
    "game", "newcomer", "hint", "stop", "won", "over", "ask", "friend", "warning", "race", "paused",
];

fn hint() -> HintView {
    let words = vec![Phrase::TouchFirstSteps.into(), Phrase::ClockStands.into()];
    let rated = |direction| MoveWord { direction, word: Phrase::Slow.into(), ink: Ink::Good };
    HintView {
        arrow: Some(Direction::Left),
        marked: vec![12, 13],
        moves: Direction::ALL.map(rated).into(),
        ..HintView::new(Phrase::GameOver, Text::Joined(words, " "))
    }
}

fn stop() -> HintView {
    let answers = vec![
        (Phrase::PlayOn.into(), Command::Yes),
        (Phrase::Hint.into(), Command::Hint),
        (Phrase::Cancel.into(), Command::Back),
    ];
    HintView { is_warning: true, answers, ..HintView::new(Phrase::Paused, Phrase::TouchFirstSteps) }
}

struct Table {
    game: Game,
    sprint: Game,
    rival: Rival,
    bindings: Bindings,
}

impl Table {
    fn new() -> Table {
        let game = timed(&coached(7, 150, 5), 800);
        let mut sprint = game.clone();
        sprint.notes.sprint = Some(Sprint::to(11));
        let rival = Rival::of(Who::Friend, game.line().clone());
        Table { game, sprint, rival, bindings: Bindings::default() }
    }

    fn screen(&self, state: &str, frame: Frame) -> PlayScreen<'_> {
        let keys = Keymap::of_game(&self.bindings, &[]);
        let mut screen = PlayScreen::of(&self.game, keys, Scaffold { frame, status: None });
        let clock =
            ClockView { millis: 754_000, splits: &self.game.splits, best: &self.game.splits };
        screen.best = 135_500;
        match state {
            "newcomer" => screen.is_newcomer = true,
            "hint" => screen.hint = Some(hint()),
            "stop" => screen.hint = Some(stop()),
            "won" => screen.notice = Some(Notice::Won { is_fresh: true }),
            "over" => screen.notice = Some(Notice::Over),
            "ask" => screen.notice = Some(Notice::AskNew),
            "friend" => screen.notice = Some(Notice::Brought { can_race: true }),
            "warning" => {
                let text = Phrase::SecondWindow.into();
                screen.scaffold.status = Some(Message { text, is_warning: true, offer: None });
            }
            "race" => {
                screen.race = Some(RaceView { rival: &self.rival, moves: 99, own_score: 2048 });
                screen.clock = Some(clock);
            }
            "paused" => {
                screen.game = &self.sprint;
                screen.clock = Some(clock);
                screen.notice = Some(Notice::Paused);
            }
            _ => {}
        }
        screen
    }

    fn scene(&self, state: &str, frame: Frame, language: &'static Language) -> Scene {
        scene_of(self.screen(state, frame), Look { language, ..look(Theme::ARCADE) })
    }
}

fn scene_of(screen: PlayScreen, look: Look) -> Scene {
    let keys = screen.keys.clone();
    let frame = screen.scaffold.frame;
    let view = screen.view(look.theme == Theme::CLASSIC);
    Scene::of(&view, look, frame, keys, Attention::default())
}

fn phone(width: i32, height: i32) -> Frame {
    Frame { width, height, finger: 44 }
}

fn board_of(scene: &Scene) -> Rect {
    scene.parts.iter().find(|part| part.command == Some(Command::Tiles)).unwrap().area
}

#[test]
fn every_state_fits_every_frame_in_every_language_and_leaves_the_board_free() {
    let table = Table::new();
    let mut faults = Faults::default();
    for language in &LANGUAGES {
        for [width, height, finger] in FRAMES {
            for state in STATES {
                let scene = table.scene(state, Frame { width, height, finger }, language);
                let name = format!("{state}-{width}x{height}-{}", language.code);
                faults.check(&name, &scene);
                let board = board_of(&scene);
                for part in scene.parts.iter().filter(|part| part.role != Role::Board) {
                    if part.area.shared(board).is_some() {
                        faults.add(&name, format!("{} covers the board", part.label));
                    }
                }
            }
        }
    }
    faults.assert_none();
}

#[test]
fn the_classic_screen_shows_a_whole_hint_and_a_stop_with_its_answers() {
    let table = Table::new();
    let mut faults = Faults::default();
    for language in &LANGUAGES {
        for (state, hint) in [("hint", hint()), ("stop", stop())] {
            let look = Look { language, ..look(Theme::CLASSIC) };
            let scene = scene_of(table.screen(state, Frame::CLASSIC), look);
            faults.check(&format!("{state}-{}", language.code), &scene);
            assert!(scene.says(&scene.say(hint.words)) && scene.says(&scene.say(hint.title)));
            for (label, _) in hint.answers {
                assert!(scene.says(&scene.say(label)));
            }
        }
    }
    faults.assert_none();
}

/// The hints on each board of a careless game.
fn real_hints() -> Vec<HintView> {
    let game = coached(7, 700, 12);
    let judge = &mut Judge::new(Measure::Auto);
    let mut hints = Vec::new();
    for place in 0..game.moves() {
        let board = game.position_at(place).board;
        let hint = Hint::of(&board, Rule::Classic, Leaning::on_board(&board), judge);
        hints.push(advice::hint(&hint));
    }
    hints
}

#[test]
fn the_longest_hint_of_a_real_game_is_whole_in_every_frame_and_language() {
    let table = Table::new();
    let hints = real_hints();
    let mut faults = Faults::default();
    for language in &LANGUAGES {
        let length = |hint: &&HintView| hint.words.say(language).chars().count();
        let longest = hints.iter().max_by_key(length).unwrap();
        let mut check = |theme: &'static Theme, frame: Frame| {
            let screen = PlayScreen { hint: Some(longest.clone()), ..table.screen("game", frame) };
            let scene = scene_of(screen, Look { language, ..look(theme) });
            let name = format!("{}-{}x{}-{}", theme.name, frame.width, frame.height, language.code);
            faults.check(&name, &scene);
        };
        check(Theme::CLASSIC, Frame::CLASSIC);
        for [width, height, finger] in FRAMES {
            check(Theme::ARCADE, Frame { width, height, finger });
        }
    }
    faults.assert_none();
}

#[test]
fn on_a_phone_the_board_fills_the_width_and_a_hint_does_not_move_it() {
    let table = Table::new();
    for (width, height) in [(390, 844), (360, 640), (320, 568), (375, 553), (375, 500)] {
        let board = |state| board_of(&table.scene(state, phone(width, height), ENGLISH));
        for state in ["game", "race"] {
            assert!(board(state).height >= width - 16, "{state} at {width}x{height}");
        }
        if height >= 568 {
            assert_eq!(board("hint"), board("game"), "{width}x{height}");
        }
    }
}

#[test]
fn a_paused_sprint_offers_to_resume_and_not_to_pause() {
    let table = Table::new();
    for [width, height, finger] in FRAMES {
        let scene = table.scene("paused", Frame { width, height, finger }, ENGLISH);
        assert!(scene.says("Resume") && !scene.says("Pause"), "{width}x{height}");
    }
}

#[test]
fn an_exported_picture_names_no_key_and_has_no_button() {
    let table = Table::new();
    for theme in [Theme::CLASSIC, Theme::ARCADE] {
        let screen = table.screen("game", Frame::CLASSIC);
        let keys = screen.keys.clone();
        let poster = screen.poster(theme.layout);
        let scene = Scene::of(&poster, look(theme), Frame::CLASSIC, keys, Attention::default());
        assert!(scene.says(&table.game.score().to_string()));
        assert!(!scene.says("F5") && !scene.says("Esc"));
        assert!(scene.parts.iter().all(|part| part.role != Role::Button));
    }
}

/// The effects of a move to the left that merges the two tiles in the top row, begun at time 0.
fn merging(top_row: &str) -> Effects {
    let before = *typed(&format!("{top_row}/0 0 0 0/0 0 0 0/0 0 0 0")).board();
    let after = before.slide(Direction::Left).unwrap().board;
    let mut effects = Effects::default();
    effects.follow(&GameEvent::of_move(&before, Direction::Left, &after), 11, Duration::ZERO);
    effects
}

#[test]
fn a_win_is_told_only_once_its_merge_has_been_seen() {
    let table = Table::new();
    let effects = merging("1024 0 0 1024");
    assert_eq!(effects.at(Duration::ZERO, MOVE_TIME).milestone, None);
    assert_eq!(effects.at(MOVE_TIME, MOVE_TIME).milestone, Some(Milestone::NewTop(11)));
    for theme in [Theme::CLASSIC, Theme::ARCADE] {
        let is_told = |now, length| {
            let screen = table.screen("won", Frame::CLASSIC);
            let scene =
                scene_of(PlayScreen { pose: effects.at(now, length), ..screen }, look(theme));
            scene.says(&scene.say(Phrase::YouWin))
        };
        assert!(!is_told(MOVE_TIME / 2, MOVE_TIME));
        assert!(is_told(MOVE_TIME, MOVE_TIME));
        assert!(is_told(Duration::ZERO, Duration::ZERO));
    }
}

#[test]
fn a_larger_merge_lands_harder() {
    let deepest = |top_row| {
        let effects = merging(top_row);
        (0..400).map(|millis| effects.at(Duration::from_millis(millis), MOVE_TIME).lean.y).max()
    };
    let depths = ["4 4 0 0", "64 64 0 0", "256 256 0 0", "1024 1024 0 0"].map(deepest);
    assert!(depths.is_sorted_by(|smaller, larger| smaller < larger), "{depths:?}");
}

#[test]
fn a_blocked_move_nudges_the_tiles_and_nothing_moves_with_motion_off() {
    let mut blocked = Effects::default();
    blocked.follow(&[GameEvent::Blocked(Direction::Left)], 11, Duration::ZERO);
    assert!(blocked.at(MOVE_TIME / 3, MOVE_TIME).lean.x <= -4);
    for effects in [blocked, merging("1024 0 0 1024")] {
        assert!(effects.at(Duration::ZERO, MOVE_TIME).is_in_motion);
        assert!(!effects.at(Duration::from_secs(3), MOVE_TIME).is_in_motion);
        let still = effects.at(Duration::ZERO, Duration::ZERO);
        assert!(!still.is_in_motion);
        assert_eq!(still.lean, Point::default());
    }
}

#[test]
fn a_coached_board_stays_in_place_as_the_words_grow_and_its_page_never_scrolls() {
    let table = Table::new();
    let long = "Your largest tile stays in its corner. When left and down are blocked, go right \
        and not up. Make six moves.";
    let mut faults = Faults::default();
    for [width, height, finger] in FRAMES {
        let frame = Frame { width, height, finger };
        let [short, long] = ["Go left.", long].map(|said| {
            let speech = Speech::new(Mood::Calm, said).titled("Keep the corner");
            let tiles = board(BoardView::of(*table.game.board())).on(Command::Tiles);
            let page = Scaffold { frame, status: None }.page("Lesson").coached(&speech, tiles);
            let page = page.buttons([button(Command::Yes), button(Command::Undo)]).view();
            let keys = Keymap::of_game(&table.bindings, &[]);
            Scene::of(&page, look(Theme::ARCADE), frame, keys, Attention::default())
        });
        let name = format!("{width}x{height}");
        faults.check(&name, &long);
        if board_of(&short) != board_of(&long) {
            faults.add(&name, "the board moves".into());
        }
    }
    faults.assert_none();
}
