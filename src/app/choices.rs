//! What the menu's choices do.

use std::path::Path;

use super::App;
use super::files;
use super::host::Host;
use super::pages::{Choice, Dial, Page, Purpose};
use super::preferences::cycle;
use super::replay::Replay;
use super::screen::Screen;
use super::task::Task;
use crate::error::FileError;
use crate::format::{self, Save};
use crate::game::Game;
use crate::input::keys::Bindings;
use crate::records::worth_keeping;
use crate::rules::{Rule, Size};
use crate::settings::{Language, Motion, SCALES};
use crate::ui::{self, Phrase, Theme};

/// The speeds that the menu offers, in moves a second.
const AUTOPLAY_STEPS: [u16; 8] = [1, 2, 4, 8, 20, 60, 200, 1000];

impl App {
    pub(super) fn choose(&mut self, host: &mut dyn Host, choice: Choice) {
        if let Err(error) = self.try_choice(host, choice) {
            self.warn(host, Phrase::CannotLoad, &error);
        }
    }

    fn try_choice(&mut self, host: &mut dyn Host, choice: Choice) -> Result<(), FileError> {
        // The game that the page is about.
        let game = match self.page() {
            Some(Page::Game(game)) => Game::clone(game),
            _ => self.session.game().clone(),
        };
        let size = game.size();
        match choice {
            Choice::Back => self.close_screen(host),
            Choice::NewGame => {
                self.open_page(Page::NewGame { size, rule: game.start().rule, seed: String::new() })
            }
            Choice::Today => self.start_today(host),
            Choice::PastGames => {
                let has_quick_save = host.quick_save().is_ok();
                self.open_page(Page::Past { records: host.records()?, has_quick_save });
            }
            Choice::Records => {
                let mut records = host.records()?;
                if worth_keeping(&game) {
                    records.add(&game);
                }
                self.open_page(Page::Records { records, size });
            }
            Choice::Settings => self.open_page(Page::Settings),
            Choice::Help => self.screens.push(Screen::Help),
            Choice::Quit => self.is_running = false,
            Choice::Start => {
                if let Some(Page::NewGame { size, rule, seed }) = self.page() {
                    let game =
                        Game::new(*size, *rule, seed.parse().unwrap_or_else(|_| host.fresh_seed()));
                    self.start_game(host, game);
                }
            }
            Choice::Dial(dial) => self.turn(host, dial, 1),
            Choice::QuickSave => {
                let mut game = host.quick_save()?.game;
                game.notes.marks.load = true;
                self.open_page(Page::Game(game.into()));
            }
            // The records also list the game under way, which has no file among the past games.
            Choice::PastGame(id) if id == crate::records::Summary::of(&game).id => {
                self.open_page(Page::Game(game.into()))
            }
            Choice::PastGame(id) => self.open_page(Page::Game(host.past_game(id)?.into())),
            Choice::BringBack => self.start_game(host, game),
            Choice::Replay => {
                self.screens.push(Screen::Replay(Box::new(Replay::new(game, host.now()))))
            }
            Choice::Review => self.open_review(host, game),
            Choice::ExportGif => {
                let name = format!("2048-{size}-{}-{}.gif", game.start().seed, game.score());
                let save = Save { game, best: self.session.bests.of(size) };
                host.start(Task::ExportGif(save, self.look(), host.pictures_folder().join(name)));
                self.tell(host, Phrase::Exporting, &[]);
            }
            Choice::Browse(purpose) => {
                self.open_page(files::page(purpose, host.pictures_folder())?)
            }
            Choice::Folder(purpose, folder) => {
                let page = files::page(purpose, folder)?;
                self.close_screen(host);
                self.open_page(page);
            }
            Choice::File(Purpose::Background, path) => {
                self.preferences.try_picture(host, path);
                self.close_screen(host);
            }
            Choice::File(Purpose::Game, path) => self.open_file(host, &path)?,
            Choice::NoBackground => self.preferences.remove_picture(host),
            Choice::Keys => self.open_page(Page::Keys { awaiting: None }),
            Choice::Rebind(action) => {
                self.page()
                    .into_iter()
                    .for_each(|page| *page = Page::Keys { awaiting: Some(action) });
            }
            Choice::UsualKeys => {
                self.preferences.change(host, |settings| settings.bindings = Bindings::default())
            }
        }
        Ok(())
    }

    pub(super) fn turn(&mut self, host: &mut dyn Host, dial: Dial, way: isize) {
        match (dial, self.page()) {
            (Dial::Size, Some(Page::NewGame { size, .. })) => *size = cycle(Size::ALL, *size, way),
            (Dial::Rule, Some(Page::NewGame { rule, .. })) => *rule = cycle(Rule::ALL, *rule, way),
            _ => {}
        }
        self.preferences.change(host, |now| match dial {
            Dial::Size | Dial::Rule => {}
            Dial::Theme => now.theme = cycle(Theme::ALL, now.theme, way),
            Dial::Language => now.language = cycle(or_automatic(Language::ALL), now.language, way),
            Dial::Motion => now.motion = cycle(Motion::ALL, now.motion, way),
            Dial::Scale => now.scale = cycle(or_automatic(SCALES), now.scale, way),
            Dial::Scanlines => now.scanlines = !now.scanlines,
            Dial::AutoplaySpeed => {
                now.autoplay_speed = cycle(AUTOPLAY_STEPS, now.autoplay_speed, way)
            }
        });
        if matches!(dial, Dial::Scale) && !host.resize(self.preferences.settings.scale) {
            self.tell(host, Phrase::ScaleLater, &[]);
        }
    }

    fn start_today(&mut self, host: &mut dyn Host) {
        let today = Game::new(Size::default(), Rule::Classic, host.timestamp().seed_of_the_day());
        let game = self.session.game();
        if game.start() == today.start() && !game.board().is_over() {
            self.screens.clear();
        } else {
            self.start_game(host, today);
        }
        self.tell(host, Phrase::TodayIs, &[&ui::date(host.timestamp())]);
    }

    fn open_file(&mut self, host: &mut dyn Host, path: &Path) -> Result<(), FileError> {
        let (game, bests) = format::open(path)?.for_window(Rule::default(), 0);
        self.session.bests.merge(bests);
        self.start_game(host, game);
        Ok(())
    }
}

fn or_automatic<T>(choices: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(choices.into_iter().map(Some))
}
