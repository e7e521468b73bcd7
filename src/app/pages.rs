//! The pages of the menu: what each lists, and which choice each row stands for.

use std::path::{Path, PathBuf};

use super::App;
use super::files::Listed;
use crate::game::Game;
use crate::input::keys::Action;
use crate::records::{GameId, Records, Summary};
use crate::rules::{Rule, Size};
use crate::settings::Language;
use crate::ui::list::Row;
use crate::ui::{self, Phrase};

/// What a file is being picked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Background,
    Game,
}

pub enum Page {
    Main,
    /// `seed` holds the digits typed so far.
    NewGame {
        size: Size,
        rule: Rule,
        seed: String,
    },
    Past {
        records: Records,
        has_quick_save: bool,
    },
    /// One past game, and what can be done with it.
    Game(Box<Game>),
    Records {
        records: Records,
        size: Size,
    },
    Settings,
    /// `awaiting` gets the next key that is pressed.
    Keys {
        awaiting: Option<Action>,
    },
    Files {
        purpose: Purpose,
        folder: PathBuf,
        listed: Vec<Listed>,
    },
}

/// What choosing a row does.
#[derive(Clone)]
pub enum Choice {
    Back,
    NewGame,
    Today,
    PastGames,
    Records,
    Settings,
    Help,
    Quit,
    Start,
    Dial(Dial),
    QuickSave,
    PastGame(GameId),
    BringBack,
    Replay,
    Review,
    ExportGif,
    Browse(Purpose),
    Folder(Purpose, PathBuf),
    File(Purpose, PathBuf),
    NoBackground,
    Keys,
    Rebind(Action),
    UsualKeys,
}

/// A value that left and right turn.
#[derive(Clone, Copy)]
pub enum Dial {
    Size,
    Rule,
    Theme,
    Language,
    Motion,
    Scale,
    Scanlines,
    AutoplaySpeed,
}

type Rows = Vec<(Row, Choice)>;

fn plain(language: Language, rows: &[(Phrase, Choice)]) -> Rows {
    rows.iter()
        .map(|(name, choice)| (Row::Plain(name.text(language).into()), choice.clone()))
        .collect()
}

fn dial(language: Language, name: Phrase, value: impl ToString, dial: Dial) -> (Row, Choice) {
    (Row::Dial(name.text(language).into(), value.to_string()), Choice::Dial(dial))
}

fn valued(language: Language, name: Phrase, value: impl ToString, choice: Choice) -> (Row, Choice) {
    (Row::Valued(name.text(language).into(), value.to_string()), choice)
}

fn game_row(game: &Summary) -> (Row, Choice) {
    let cells = [
        ui::date(game.last_played),
        game.size.to_string(),
        ui::tile_name(game.top_rank),
        ui::points(game.score, 13),
        ui::marks(game.marks),
    ];
    (Row::Game(cells), Choice::PastGame(game.id))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Page {
    pub fn title(&self, language: Language) -> String {
        let phrase = match self {
            Page::Main => return "2048".into(),
            Page::Game(game) => return ui::date(game.notes.last_played),
            Page::Files { folder, .. } => return file_name(folder),
            Page::NewGame { .. } => Phrase::NewGame,
            Page::Past { .. } => Phrase::PastGames,
            Page::Records { .. } => Phrase::Records,
            Page::Settings => Phrase::Settings,
            Page::Keys { .. } => Phrase::Keys,
        };
        phrase.text(language).into()
    }

    pub fn small_print(&self) -> Phrase {
        match self {
            Page::NewGame { rule, .. } => {
                [Phrase::ClassicMeans, Phrase::OriginalMeans, Phrase::StreakMeans][*rule as usize]
            }
            Page::Past { .. } | Page::Records { .. } => Phrase::MarksLegend,
            Page::Settings => Phrase::DialKeys,
            Page::Keys { .. } => Phrase::KeysKeys,
            Page::Main | Page::Game(_) | Page::Files { .. } => Phrase::ListKeys,
        }
    }
}

impl App {
    pub(super) fn rows(&self, page: &Page) -> Rows {
        let language = self.language();
        let say = |phrase: Phrase| phrase.text(language);
        match page {
            Page::Main => plain(
                language,
                &[
                    (Phrase::Resume, Choice::Back),
                    (Phrase::NewGame, Choice::NewGame),
                    (Phrase::Today, Choice::Today),
                    (Phrase::PastGames, Choice::PastGames),
                    (Phrase::Records, Choice::Records),
                    (Phrase::Replay, Choice::Replay),
                    (Phrase::Review, Choice::Review),
                    (Phrase::ExportGif, Choice::ExportGif),
                    (Phrase::OpenFile, Choice::Browse(Purpose::Game)),
                    (Phrase::Settings, Choice::Settings),
                    (Phrase::Help, Choice::Help),
                    (Phrase::Quit, Choice::Quit),
                ],
            ),
            Page::NewGame { size, rule, seed } => {
                let seed =
                    if seed.is_empty() { say(Phrase::AnySeed).into() } else { format!("{seed}_") };
                let mut rows = plain(language, &[(Phrase::Start, Choice::Start)]);
                rows.extend([
                    dial(language, Phrase::Size, size, Dial::Size),
                    dial(language, Phrase::Rule, say(Phrase::of_rule(*rule)), Dial::Rule),
                    valued(language, Phrase::Seed, seed, Choice::Start),
                ]);
                rows
            }
            Page::Past { records, has_quick_save } => {
                let mut rows: Rows = records.past.iter().map(game_row).collect();
                if *has_quick_save {
                    // After the latest game, which is the one that a player most often wants back.
                    let place = rows.len().min(1);
                    rows.splice(
                        place..place,
                        plain(language, &[(Phrase::QuickSave, Choice::QuickSave)]),
                    );
                }
                if rows.is_empty() {
                    plain(language, &[(Phrase::NoGamesYet, Choice::Back)])
                } else {
                    rows
                }
            }
            Page::Game(_) => plain(
                language,
                &[
                    (Phrase::BringBack, Choice::BringBack),
                    (Phrase::Replay, Choice::Replay),
                    (Phrase::Review, Choice::Review),
                    (Phrase::ExportGif, Choice::ExportGif),
                ],
            ),
            Page::Records { records, size } => {
                records.top_ten(*size).iter().map(game_row).collect()
            }
            Page::Settings => self.settings_rows(),
            Page::Keys { awaiting } => {
                let row = |action| {
                    let keys = match *awaiting == Some(action) {
                        true => say(Phrase::PressAKey).into(),
                        false => self.preferences.settings.bindings.names(action),
                    };
                    valued(language, Phrase::of_action(action), keys, Choice::Rebind(action))
                };
                Action::all()
                    .map(row)
                    .chain(plain(language, &[(Phrase::UsualKeys, Choice::UsualKeys)]))
                    .collect()
            }
            Page::Files { purpose, folder, listed } => {
                let above = folder
                    .parent()
                    .map(|above| (Phrase::FolderAbove, Choice::Folder(*purpose, above.into())));
                let row = |Listed { path, is_folder }: &Listed| match is_folder {
                    true => {
                        (Row::Plain(file_name(path) + "/"), Choice::Folder(*purpose, path.clone()))
                    }
                    false => (Row::Plain(file_name(path)), Choice::File(*purpose, path.clone())),
                };
                plain(language, above.as_slice())
                    .into_iter()
                    .chain(listed.iter().map(row))
                    .collect()
            }
        }
    }

    fn settings_rows(&self) -> Rows {
        let (language, settings) = (self.language(), &self.preferences.settings);
        let say = |phrase: Phrase| phrase.text(language);
        let tongue = settings
            .language
            .map_or(Phrase::Automatic, |l| [Phrase::English, Phrase::Chinese][l as usize]);
        let motion =
            [Phrase::Off, Phrase::Fast, Phrase::Normal, Phrase::Slow][settings.motion as usize];
        let scale =
            settings.scale.map_or(say(Phrase::Automatic).into(), |scale| format!("{scale}x"));
        let scanlines = if settings.scanlines { Phrase::On } else { Phrase::Off };
        let speed = Phrase::PerSecond.with(language, &[&settings.autoplay_speed]);
        let picture = settings.background.as_deref().map_or(say(Phrase::Choose).into(), file_name);
        let mut rows = vec![
            dial(language, Phrase::Theme, settings.theme.title[language as usize], Dial::Theme),
            dial(language, Phrase::Language, say(tongue), Dial::Language),
            dial(language, Phrase::Motion, say(motion), Dial::Motion),
            dial(language, Phrase::Scale, scale, Dial::Scale),
            dial(language, Phrase::Scanlines, say(scanlines), Dial::Scanlines),
            dial(language, Phrase::AutoplaySpeed, speed, Dial::AutoplaySpeed),
            (Row::Plain(say(Phrase::Keys).into()), Choice::Keys),
            valued(language, Phrase::Background, picture, Choice::Browse(Purpose::Background)),
        ];
        if settings.background.is_some() {
            rows.extend(plain(language, &[(Phrase::NoBackground, Choice::NoBackground)]));
        }
        rows
    }
}
