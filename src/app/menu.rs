//! Finding one's way in the menu: the selection, scrolling, and typing into a page.

use super::App;
use super::host::Host;
use super::pages::{Choice, Page};
use super::preferences::cycle;
use super::screen::Screen;
use crate::game::Game;
use crate::input::keys::{Key, Press};
use crate::rules::{Direction, Size};
use crate::ui::list::{List, VISIBLE_ROWS};
use crate::ui::{self, Control, Phrase, Scene};

/// A page and the player's place in it.
pub struct Menu {
    pub page: Page,
    selected: usize,
    first_visible: usize,
}

impl Menu {
    /// The pointer is over a row, which is therefore in view.
    pub fn hover(&mut self, row: usize) {
        if !matches!(self.page, Page::Keys { awaiting: Some(_) }) {
            self.selected = row;
        }
    }

    fn select(&mut self, row: usize, rows: usize) {
        self.selected = row.min(rows.saturating_sub(1));
        let lowest = (self.selected + 1).saturating_sub(VISIBLE_ROWS);
        self.first_visible = self.first_visible.clamp(lowest, self.selected);
    }
}

impl App {
    pub(super) fn open_page(&mut self, page: Page) {
        self.screens.push(Screen::Menu(Box::new(Menu { page, selected: 0, first_visible: 0 })));
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        match self.screens.last_mut()? {
            Screen::Menu(menu) => Some(menu),
            _ => None,
        }
    }

    /// The page on top, if that is a page.
    pub(super) fn page(&mut self) -> Option<&mut Page> {
        self.menu().map(|menu| &mut menu.page)
    }

    pub(super) fn draw_menu(&self, menu: &Menu, scene: &mut Scene) {
        let (language, message) = (self.language(), self.footer.message());
        let shown = match &menu.page {
            Page::Records { records, size } => {
                return ui::records::draw(scene, records, *size, menu.selected, message);
            }
            Page::Main => Some(self.session.game()),
            Page::Game(game) => Some(&**game),
            _ => None,
        };
        let caption = |game: &Game| {
            let about = Phrase::MovesAndSeed.with(language, &[&game.moves(), &game.start().seed]);
            [Phrase::ScoreIs.with(language, &[&game.score()]), about]
        };
        let rows = self.rows(&menu.page);
        let list = List {
            title: menu.page.title(language),
            selected: menu.selected.min(rows.len().saturating_sub(1)),
            rows: rows.into_iter().map(|(row, _)| row).collect(),
            first_visible: menu.first_visible,
            preview: shown.map(|game| (game.board(), caption(game))),
            message,
            small_print: menu.page.small_print().text(language).into(),
        };
        list.draw(scene);
    }

    pub(super) fn control_menu(&mut self, host: &mut dyn Host, control: Control) {
        let Some(Screen::Menu(menu)) = self.screens.last() else { return };
        let rows = self.rows(&menu.page);
        let Some(menu) = self.menu() else { return };
        let (count, now) = (rows.len(), menu.selected.min(rows.len().saturating_sub(1)));
        let sideways = match control {
            Control::Step(Direction::Left) => -1,
            Control::Step(Direction::Right) => 1,
            Control::Turn(_, way) => way,
            _ => 0,
        };
        let row = match control {
            Control::Step(Direction::Up) => now.checked_sub(1).unwrap_or(count),
            Control::Step(Direction::Down) if now + 1 == count => 0,
            Control::Step(Direction::Down) => now + 1,
            Control::Leap(way) => now.saturating_add_signed(way * VISIBLE_ROWS as isize),
            Control::Seek(thousandths) => count * thousandths / 1000,
            Control::Row(row) | Control::Turn(row, _) => row,
            _ => now,
        };
        menu.select(row, count);
        match (&mut menu.page, control) {
            (Page::Records { size, .. }, Control::Size(tab)) => (*size, menu.selected) = (tab, 0),
            (Page::Records { size, .. }, _) if sideways != 0 => {
                (*size, menu.selected) = (cycle(Size::ALL, *size, sideways), 0);
            }
            (Page::Keys { awaiting }, _) => *awaiting = None,
            _ => {}
        }
        match (rows.into_iter().nth(menu.selected), control) {
            (Some((_, choice)), Control::Enter | Control::Space | Control::Row(_)) => {
                self.choose(host, choice)
            }
            (Some((_, Choice::Dial(dial))), _) if sideways != 0 => self.turn(host, dial, sideways),
            _ => {}
        }
    }

    /// Gives a key to a page that is waiting for one. False if there is no such page.
    pub(super) fn type_into_page(&mut self, host: &mut dyn Host, press: Press) -> bool {
        let Some(menu) = self.menu() else { return false };
        match (&mut menu.page, press.digit()) {
            (Page::NewGame { seed, .. }, Some(digit)) => {
                menu.selected = 3;
                match format!("{seed}{digit}").parse::<u64>() {
                    Ok(longer) => *seed = longer.to_string(),
                    Err(_) => self.tell(host, Phrase::SeedTooLarge, &[]),
                }
            }
            (Page::NewGame { seed, .. }, _) if press.place == Key::Backspace => _ = seed.pop(),
            (Page::Keys { awaiting: awaiting @ Some(_) }, _) => {
                let chosen = awaiting.take().map(|action| (action, press.chord_for(action)));
                self.keyboard.stop_repeating();
                match chosen.filter(|_| press.place != Key::Escape) {
                    Some((_, chord)) if chord.is_reserved() => {
                        self.tell(host, Phrase::KeyReserved, &[])
                    }
                    Some((action, chord)) => {
                        self.preferences
                            .change(host, |settings| settings.bindings.rebind(action, chord));
                    }
                    None => {}
                }
            }
            _ => return false,
        }
        true
    }
}
