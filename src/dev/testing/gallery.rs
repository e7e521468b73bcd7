//! Every screen, reached as a player would reach it: for picture tests and the manual.

use strum::VariantArray;

use super::games::{branch_off, coached, ended, keys_to_512, ladder, timed, typed};
use super::memory_disk::MemoryDisk;
use super::script::{CALENDAR, Player};
use crate::app::Options;
use crate::data::store::Store;
use crate::data::store::requests::Write;
use crate::media::gfx::TextSize;
use crate::media::language::{Language, Phrase};
use crate::model::game::{Game, Rival, Sprint, Timestamp, Who};
use crate::model::records::Bests;
use crate::model::rules::{Rule, Size};
use crate::ui::{Scene, Theme};

/// Enough for any motion to end.
const SETTLE: u64 = 4000;

/// The windows that every screen is shown in.
pub const WINDOWS: [(&str, usize, usize); 3] =
    [("square", 400, 400), ("wide", 1200, 660), ("tall", 450, 960)];

/// The touch screens that it is shown on.
pub const PHONES: [(usize, usize); 3] = [(390, 844), (360, 640), (844, 390)];

/// A data folder after two weeks of play.
pub struct Gallery {
    disk: MemoryDisk,
    friends: Game,
}

/// A screen's name, the game to start on, the way there, and words that show it has been reached.
type Visit = (&'static str, Option<Game>, fn(&mut Player) -> &mut Player, Phrase);

impl Gallery {
    pub fn new() -> Gallery {
        let disk = MemoryDisk::default();
        let (mut store, mut bests) = (Store::open(disk.clone()).0, Bests::default());
        let dated = |mut game: Game, days_ago: u64| {
            game.notes.begun = Timestamp(CALENDAR - days_ago * 86_400_000 - days_ago * 1_234_567);
            (game.notes.last_played, game.notes.millis_played) =
                (game.notes.begun, 800 * game.moves() as u64);
            game
        };
        for days_ago in 1..15 {
            let seed = if days_ago % 7 < 5 { 20_261_225 - days_ago } else { days_ago };
            let played = coached(seed, usize::MAX, 38 - 2 * days_ago as usize);
            let mut game = dated(timed(&played, 800), days_ago);
            game.notes.sprint = (days_ago % 3 == 0).then_some(Sprint::to(9));
            if days_ago % 4 == 1 {
                branch_off(&mut game, 9);
            }
            bests.raise(game.size(), game.best_line().score);
            store.accept(Write::Keep(game));
        }
        let mut today = coached(1024, 930, 300);
        [9, 21].into_iter().for_each(|back| branch_off(&mut today, back));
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
        let mut player = Player::new(
            &disk,
            Options { game, theme: Some(theme), language: Some(language), ..Options::default() },
        );
        player.host.remembers_answers = true;
        player.app.settings().told_of_aids = true;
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
    pub fn layouts(
        &self,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Vec<(String, Scene)> {
        let all = |name, player: &mut Player| {
            let looks =
                TextSize::VARIANTS.iter().flat_map(|&text| WINDOWS.map(|window| (window, text)));
            let lay_out = |((shape, width, height), text): (_, TextSize)| {
                player.app.settings().text = text;
                let scene = player.resize(width, height).scene().clone();
                (format!("{name}-{shape}-{}", <&str>::from(text)), scene)
            };
            let mut layouts: Vec<_> = looks.map(lay_out).collect();
            player.app.settings().text = TextSize::Normal;
            for (width, height) in PHONES {
                layouts.push((
                    format!("{name}-{width}x{height}"),
                    player.on_phone(width, height).scene().clone(),
                ));
            }
            layouts
        };
        self.tour(theme, language, all).concat()
    }

    /// Goes to each screen, and has `look` look at it.
    pub fn tour<T>(
        &self,
        theme: &'static Theme,
        language: &'static Language,
        look: impl Fn(&'static str, &mut Player) -> T,
    ) -> Vec<T> {
        use Phrase::*;
        let lost = || {
            let mut game = coached(8, usize::MAX, 25);
            game.notes.millis_played = 800 * game.moves() as u64;
            Some(game)
        };
        fn review(player: &mut Player) -> &mut Player {
            player.menu(&[ThisGame, Review])
        }
        let tour: &[Visit] = &[
            ("game", None, |it| it, F1Help),
            ("hint", None, |it| it.keys("H"), Hint),
            ("ask", None, |it| it.keys("N"), AskNew),
            ("warning", None, |it| it.keys("F9"), NoQuickSave),
            (
                "won",
                Some(typed("1024 1024 4 2/64 16 8 0/8 4 0 0/2 0 0 0")),
                |it| it.keys("Left"),
                YouWin,
            ),
            (
                "playing-on",
                Some(typed("1024 1024 4 2/64 16 8 0/8 4 0 0/2 0 0 0")),
                |it| it.keys("Left Down"),
                YouWin,
            ),
            ("tiles", Some(ladder(4, 1)), |it| it.keys("F5"), Saved),
            ("3x3", Some(ladder(3, 14)), |it| it.keys("F5"), Saved),
            ("8x8", Some(ladder(8, 1)), |it| it.keys("H"), Expert),
            ("friend", Some(self.friends.clone()), |it| it, FriendsGame),
            ("race", Some(self.friends.clone()), |it| it.keys("Space Left Down Left Down"), F1Help),
            ("race-result", lost().map(raced), |it| it.keys("U R"), Rematch),
            ("to-beat", dealt(4, 4, 7).map(to_beat), |it| it.keys("Left"), RivalFriend),
            ("sprint", dealt(4, 4, 5), |it| sprint(it, 1), F1Help),
            ("paused", dealt(4, 4, 5), |it| sprint(it, 200).keys("Space"), Paused),
            ("sprint-result", dealt(4, 4, 5), |it| sprint(it, 0), Again),
            ("2x4", dealt(2, 4, 7), |it| it.keys("Left Down Right F5"), Saved),
            ("8x2", dealt(8, 2, 7), |it| it.keys("Left Down Right N"), AskNew),
            ("3x4", dealt(3, 4, 7), |it| it.keys("Left Down Right H"), Expert),
            ("over", lost(), |it| it.keys("Left"), GameOver),
            ("result", lost(), |it| it.keys("U R"), Rank),
            ("result-3x3", Some(ended(3)), |it| it.keys("U R"), Rank),
            ("share", None, |it| it.menu(&[ThisGame, Share]), CopyCode),
            ("editor", None, |it| it.keys("E Right"), Mirror),
            ("editor-8x8", Some(ladder(8, 1)), |it| it.keys("E X"), EditorKeys),
            ("follow", None, |it| it.keys("E F Left Down"), FollowTile),
            ("menu", None, |it| it.menu(&[]), Resume),
            ("new", None, |it| it.menu(&[NewGame]).keys("2 0 4 8"), Start),
            ("daily", None, |it| it.menu(&[Today]), DailyMeans),
            ("past", None, |it| it.menu(&[PastGames]).keys("K"), KeptForGood),
            ("delete", None, |it| it.menu(&[PastGames]).keys("Del"), Cancel),
            ("past-game", Some(ladder(8, 1)), |it| it.menu(&[ThisGame]), BringBack),
            ("lines", None, |it| it.menu(&[ThisGame, Lines]), MarksLegend),
            ("records", None, |it| it.menu(&[Records]), UnaidedMeans),
            ("sprints", None, |it| it.menu(&[Records]).keys("V V"), SprintMeans),
            ("totals", None, |it| it.menu(&[Records]).keys("V V V"), Reached),
            ("progress", None, |it| it.menu(&[Records, Progress]), RecentAccuracy),
            ("replay", None, |it| it.menu(&[ThisGame, Replay]).keys("Space 6"), Faster),
            ("review", lost(), review, OddsChart),
            ("question", lost(), |it| review(it).keys("Enter"), ShowAnswer),
            (
                "moment",
                lost(),
                |it| review(it).keys("Enter Enter").wait(SETTLE).keys("Space"),
                Better,
            ),
            ("drills", None, |it| it.menu(&[Drills]), DrillSurvive),
            ("drill", None, |it| it.menu(&[Drills, DrillFold]).keys("Left"), NextDrill),
            (
                "practice",
                lost(),
                |it| review(it).keys("Esc Esc Esc").menu(&[Practice]).keys("Up Left"),
                Commonest,
            ),
            ("lesson", None, |it| it.keys("F1 Enter Enter"), Lesson2Words),
            ("settings", None, |it| it.menu(&[Settings]), Scanlines),
            ("keys", None, |it| it.menu(&[Settings]).keys("Up Up Enter Enter"), PressAKey),
            ("files", None, |it| it.menu(&[NewGame, OpenFile]), ListKeys),
            ("backup", None, |it| it.menu(&[Backup]), RestoreBackup),
            ("help", None, |it| it.keys("F1"), HelpDrag),
            ("unsaved", None, |it| it.fill_disk().keys("Left Down").menu(&[Quit]), NotSaved),
        ];
        let visit = |(name, game, go, sign): &Visit| {
            let mut player = self.player(game.clone(), theme, language);
            let scene = go(&mut player).wait(SETTLE).scene();
            assert!(
                scene.parts.iter().any(|part| part
                    .label
                    .to_lowercase()
                    .contains(&scene.say(*sign).to_lowercase()))
                    || scene.says(&scene.say(*sign)),
                "the way to {name} leads elsewhere: {:?}",
                scene.texts().map(|(text, _)| text).collect::<Vec<_>>()
            );
            look(name, &mut player)
        };
        tour.iter().map(visit).collect()
    }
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
