//! Every screen, reached as a player would reach it: for picture tests and the manual.

#[cfg(test)]
use strum::VariantArray;

use super::games::{branch_off, coached, ended, keys_to_512, ladder, timed, typed};
use super::memory_disk::MemoryDisk;
use super::script::{CALENDAR, Player};
use crate::app::Options;
use crate::data::store::Store;
use crate::data::store::requests::Write;
#[cfg(test)]
use crate::media::gfx::TextSize;
use crate::media::language::{Language, Phrase};
use crate::model::game::{Game, Rival, Sprint, Timestamp, Who};
use crate::model::records::Bests;
use crate::model::rules::{Rule, Size};
use crate::ui::{Part, Scene, Theme};

/// So many milliseconds are enough for any motion to end.
const SETTLE: u64 = 4000;
/// The milliseconds that a move takes in the sample games.
const PACE: u64 = 800;
const DAY: u64 = 86_400_000;
/// Up is a blunder here.
const CORNERED: &str = "0 0 0 0/2 0 0 0/16 8 4 0/1024 256 64 32";
const ALMOST_WON: &str = "1024 1024 4 2/64 16 8 0/8 4 0 0/2 0 0 0";

/// The windows that every screen is shown in.
#[cfg(test)]
pub const WINDOWS: [(&str, usize, usize); 3] =
    [("square", 400, 400), ("wide", 1200, 660), ("tall", 450, 960)];

/// The touch screens that it is shown on.
#[cfg(test)]
pub const PHONES: [(usize, usize); 3] = [(390, 844), (360, 640), (844, 390)];

/// A data folder after two weeks of play.
pub struct Gallery {
    disk: MemoryDisk,
    friends: Game,
}

/// A screen's name, the game to start on, the way there, and words that show it has been reached.
pub type Visit = (&'static str, Option<Game>, fn(&mut Player) -> &mut Player, Phrase);

impl Gallery {
    /// Plays the two weeks.
    pub fn new() -> Gallery {
        let disk = MemoryDisk::default();
        let mut store = Store::open(disk.clone()).0;
        let mut bests = Bests::default();
        for days_ago in 1..15 {
            // Five days in seven, the daily game was played.
            let seed = if days_ago % 7 < 5 { 20_261_225 - days_ago } else { days_ago };
            let played = coached(seed, usize::MAX, 38 - 2 * days_ago as usize);
            let mut game = dated(timed(&played, PACE), days_ago);
            game.notes.sprint = (days_ago % 3 == 0).then_some(Sprint::to(9));
            if days_ago % 4 == 1 {
                branch_off(&mut game, 9);
            }
            bests.raise(game.size(), game.best_line().score);
            store.accept(Write::Keep(game));
        }
        let mut today = coached(1024, 930, 300);
        branch_off(&mut today, 9);
        branch_off(&mut today, 21);
        store.accept(Write::Autosave(dated(today, 0), bests.into()));
        store.flush().expect("the disk in memory has room");
        let mut friends = coached(77, 400, 20);
        friends.bring();
        Gallery { disk, friends }
    }

    /// A window on a copy of the folder.
    pub fn player(
        &self,
        game: Option<Game>,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Player {
        let disk = MemoryDisk::default();
        disk.state().files = self.disk.state().files.clone();
        let options =
            Options { game, theme: Some(theme), language: Some(language), ..Options::default() };
        let mut player = Player::new(&disk, options);
        player.host.remembers_answers = true;
        player.accepts_help = true;
        player.host.pictures_folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets").into();
        player
    }

    /// Each screen in a square window, and its name.
    pub fn screens(
        &self,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Vec<(&'static str, Scene)> {
        self.tour(theme, language, |name, player| (name, player.scene().clone()))
    }

    /// Each screen in every window and size of text, as in `menu-wide-large`, and on each phone.
    #[cfg(test)]
    pub fn layouts(
        &self,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Vec<(String, Scene)> {
        self.tour(theme, language, layouts_of).concat()
    }

    /// Goes to each screen, and has `look` look at it.
    pub fn tour<T>(
        &self,
        theme: &'static Theme,
        language: &'static Language,
        look: impl Fn(&'static str, &mut Player) -> T,
    ) -> Vec<T> {
        let mut seen = Vec::new();
        for (name, game, go, sign) in self.visits() {
            let mut player = self.player(game, theme, language);
            go(&mut player).wait(SETTLE);
            assert!(shows(player.scene(), sign), "the way to {name} leads to {:?}", player.texts());
            seen.push(look(name, &mut player));
        }
        seen
    }

    fn visits(&self) -> Vec<Visit> {
        use Phrase::*;
        vec![
            ("game", None, |player| player, Hint),
            ("hint", None, |player| player.keys("H"), ShowOdds),
            ("ask", None, |player| player.keys("N"), AskNew),
            ("warning", None, |player| player.keys("F9"), NoQuickSave),
            ("won", Some(typed(ALMOST_WON)), |player| player.keys("Left"), YouWin),
            ("playing-on", Some(typed(ALMOST_WON)), |player| player.keys("Left Down"), YouWin),
            ("tiles", Some(ladder(4, 1)), |player| player.keys("F5"), Saved),
            ("3x3", Some(ladder(3, 14)), |player| player.keys("F5"), Saved),
            ("8x8", Some(ladder(8, 1)), |player| player.keys("H"), HideHint),
            ("friend", Some(self.friends.clone()), |player| player, FriendsGame),
            (
                "race",
                Some(self.friends.clone()),
                |player| player.keys("Space Left Down Left Down"),
                Menu,
            ),
            ("race-result", lost().map(raced), |player| player.keys("U R"), Rematch),
            ("to-beat", dealt(4, 4, 7).map(to_beat), |player| player.keys("Left"), RivalFriend),
            ("sprint", dealt(4, 4, 5), |player| sprint(player, 1), HintMenu),
            ("paused", dealt(4, 4, 5), |player| sprint(player, 200).keys("Space"), Paused),
            ("sprint-result", dealt(4, 4, 5), |player| sprint(player, 0), Again),
            ("2x4", dealt(2, 4, 7), |player| player.keys("Left Down Right F5"), Saved),
            ("8x2", dealt(8, 2, 7), |player| player.keys("Left Down Right N"), AskNew),
            ("3x4", dealt(3, 4, 7), |player| player.keys("Left Down Right H"), HideHint),
            ("over", lost(), |player| player.keys("U R").wait(SETTLE).keys("Esc"), GameOver),
            ("result", lost(), |player| player.keys("U R"), Share),
            ("result-3x3", Some(ended(3)), |player| player.keys("U R"), Share),
            ("result-daily", None, lose_todays_game, SameTiles),
            ("menu", None, |player| player.menu(&[]), Resume),
            ("new", None, |player| player.menu(&[NewGame]), FromPosition),
            ("new-plain", None, |player| player.menu(&[NewGame, PlainGame]), MoreOptions),
            ("new-seed", None, |player| player.menu(&[NewGame, Sprint]).keys("2 0 4 8"), SeedMeans),
            ("new-race", None, |player| player.menu(&[NewGame, RaceCoach]), CoachStrength),
            ("new-2x4", dealt(2, 4, 7), |player| player.menu(&[NewGame, Sprint]), MoreOptions),
            ("position", None, |player| player.menu(&[NewGame, FromPosition]), OpenFile),
            ("files", None, |player| player.menu(&[NewGame, FromPosition, OpenFile]), FolderAbove),
            ("editor", None, |player| player.keys("E Right"), EditorKeys),
            ("editor-tools", None, |player| player.keys("E Right 8 O"), Mirror),
            ("editor-8x8", Some(ladder(8, 1)), |player| player.keys("E X"), EditorKeys),
            ("follow", None, |player| player.keys("E F"), FollowMove),
            ("follow-tile", None, |player| player.keys("E F Left Down"), FollowTile),
            ("daily", None, |player| player.menu(&[Today]), DailyMeans),
            ("ask-undo", None, |player| player.menu(&[Today, Start]).keys("Left Down U"), AskUndo),
            ("calendar", None, |player| player.menu(&[Today, OtherDays]), LaterMonth),
            (
                "day",
                None,
                |player| player.menu(&[Today, OtherDays]).keys("Left Enter"),
                YourFirstTry,
            ),
            ("my-games", None, |player| player.menu(&[MyGames]), AnyHelp),
            ("all-games", None, |player| player.menu(&[MyGames, PastGames]), AllSizes),
            ("no-games", None, |player| player.menu(&[MyGames, PastGames]).keys("Z"), NoGamesMatch),
            ("sprints", None, |player| player.menu(&[MyGames, Sprints]), Totals),
            ("totals", None, |player| player.menu(&[MyGames, Totals]), Reached),
            ("this-game", None, |player| player.menu(&[MyGames, ThisGame]), Autoplay),
            ("past-game", None, |player| past_game(player).keys("K"), Unstar),
            ("delete", None, |player| past_game(player).keys("Del"), Cancel),
            ("versions", None, |player| player.menu(&[MyGames, ThisGame, Lines]), PlayOn),
            ("share", None, |player| player.menu(&[MyGames, ThisGame, Share]), CopyCode),
            (
                "replay",
                None,
                |player| player.menu(&[MyGames, ThisGame, Replay]).keys("Space 6"),
                StepOn,
            ),
            ("settings", None, |player| player.menu(&[Settings]), ThemeMeans),
            ("settings-end", None, |player| player.menu(&[Settings]).keys("End"), BackupMeans),
            (
                "keys",
                None,
                |player| player.menu(&[Settings]).choose(Keys).choose(MoveUp),
                PressAKey,
            ),
            ("backup", None, |player| player.menu(&[Settings]).choose(Backup), RestoreBackup),
            ("help", None, |player| player.keys("F1"), HelpDrag),
            ("review", lost(), review, YourGame),
            (
                "every-move",
                lost(),
                |player| review(player).click(EveryMove).keys("Enter"),
                NextMistake,
            ),
            ("try", lost(), |player| review(player).keys("Enter Up"), TryAgain),
            ("question", lost(), |player| review(player).keys("Enter"), ShowAnswer),
            ("moment", lost(), |player| review(player).keys("Enter").click(ShowAnswer), NextMoment),
            ("tutor", Some(typed(CORNERED)), blunder_before_the_tutor, PlayAnyway),
            ("learn", None, |player| player.menu(&[Learn]), TodaysPractice),
            ("lessons", None, |player| player.menu(&[Learn, AllLessons]), CourseKeep),
            ("lesson", None, |player| player.menu(&[Learn, AllLessons, CourseKeep]), ShowMe),
            (
                "slip",
                None,
                |player| player.menu(&[Learn, AllLessons, CourseKeep]).keys("Up"),
                TakeBack,
            ),
            ("drill", None, |player| player.menu(&[Learn, TodaysPractice]), SkipBoard),
            (
                "practice",
                lost(),
                |player| {
                    review(player).back_to_game().menu(&[Learn, TodaysPractice]).keys("Up Left")
                },
                NextBoard,
            ),
            (
                "unsaved",
                None,
                |player| player.fill_disk().keys("Left Down").menu(&[Quit]),
                NotSaved,
            ),
        ]
    }
}

/// Whether a phrase is on screen, or in the name of a part of it.
fn shows(scene: &Scene, phrase: Phrase) -> bool {
    let words = scene.say(phrase);
    let is_named = |part: &Part| part.label.to_lowercase().contains(&words.to_lowercase());
    scene.says(&words) || scene.parts.iter().any(is_named)
}

/// The screen that `player` is on, in every window and size of text and on each phone.
#[cfg(test)]
fn layouts_of(name: &'static str, player: &mut Player) -> Vec<(String, Scene)> {
    let mut layouts = Vec::new();
    for &text in TextSize::VARIANTS {
        player.app.settings().text = text;
        for (shape, width, height) in WINDOWS {
            let scene = player.resize(width, height).scene().clone();
            layouts.push((format!("{name}-{shape}-{}", <&str>::from(text)), scene));
        }
    }
    player.app.settings().text = TextSize::Normal;
    for (width, height) in PHONES {
        let scene = player.on_phone(width, height).scene().clone();
        layouts.push((format!("{name}-{width}x{height}"), scene));
    }
    layouts
}

/// Dates a game so many days back, each day at another hour.
fn dated(mut game: Game, days_ago: u64) -> Game {
    game.notes.begun = Timestamp(CALENDAR - days_ago * (DAY + 1_234_567));
    game.notes.last_played = game.notes.begun;
    game.notes.millis_played = PACE * game.moves() as u64;
    game
}

fn lost() -> Option<Game> {
    let mut game = coached(8, usize::MAX, 25);
    game.notes.millis_played = PACE * game.moves() as u64;
    Some(game)
}

fn review(player: &mut Player) -> &mut Player {
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
}

fn blunder_before_the_tutor(player: &mut Player) -> &mut Player {
    player.menu(&[Phrase::Settings]).choose(Phrase::Tutor).back_to_game().wait(SETTLE).keys("Up")
}

fn past_game(player: &mut Player) -> &mut Player {
    player.menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter")
}

fn lose_todays_game(player: &mut Player) -> &mut Player {
    player.menu(&[Phrase::Today, Phrase::Start]).keys(&"Left Down Right Up ".repeat(200))
}

fn dealt(rows: usize, cols: usize, seed: u64) -> Option<Game> {
    Some(Game::new(Size::of(rows, cols), Rule::Classic, seed))
}

fn raced(game: Game) -> Game {
    let theirs = coached(game.start().seed, 500, 9);
    game.against(Rival::of(Who::Friend, theirs.line().clone()))
}

fn to_beat(game: Game) -> Game {
    game.against(Rival::scoring(41_544))
}

/// Plays a sprint to 512 on the seed 5, but for its last so many moves.
fn sprint(player: &mut Player, short: usize) -> &mut Player {
    let keys = keys_to_512(5);
    player.app.session.notes().sprint = Some(Sprint::to(9));
    for keys in keys[..keys.len() - short].chunks(100) {
        player.wait(20_000).keys(&keys.join(" "));
    }
    player
}
