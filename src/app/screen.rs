//! The screens that open over the game, and which of them gets a control or draws the frame.

use std::time::Duration;

use super::App;
use super::host::Host;
use super::menu::Menu;
use super::replay::Replay;
use super::review::Reviewing;
use super::task::{Done, Task};
use crate::game::Game;
use crate::input::keys::Action;
use crate::ui::{self, Control, Phrase, Scene};

pub enum Screen {
    Menu(Box<Menu>),
    Help,
    Replay(Box<Replay>),
    Review(Box<Reviewing>),
}

impl Screen {
    pub fn hear(&mut self, done: &Done) {
        if let Screen::Review(reviewing) = self {
            reviewing.hear(done);
        }
    }
}

impl App {
    pub(super) fn scene(&self, now: Duration) -> Scene {
        let mut scene = Scene::new(self.look());
        let settings = &self.preferences.settings;
        match self.screens.last() {
            None => self.draw_table(&mut scene, now),
            Some(Screen::Menu(menu)) => self.draw_menu(menu, &mut scene),
            Some(Screen::Help) => ui::help::draw(&mut scene, &settings.bindings),
            Some(Screen::Replay(replay)) => replay.draw(&mut scene, now, settings.motion),
            Some(Screen::Review(reviewing)) => reviewing.draw(&mut scene),
        }
        scene
    }

    pub(super) fn control(&mut self, host: &mut dyn Host, control: Control) {
        self.footer.move_on(host.now());
        let branch = match (self.screens.last_mut(), control) {
            (_, Control::Act(Action::Theme)) => return self.next_theme(host),
            (Some(Screen::Help), Control::Help | Control::Enter | Control::Space)
            | (Some(_), Control::Escape) => return self.close_screen(host),
            (Some(Screen::Help), _) => return,
            (_, Control::Help) => return self.screens.push(Screen::Help),
            (None, _) => return self.control_table(host, control),
            (Some(Screen::Menu(_)), _) => return self.control_menu(host, control),
            (Some(Screen::Replay(replay)), _) => replay.control(control, host.now()),
            (Some(Screen::Review(reviewing)), _) => reviewing.control(control),
        };
        branch.into_iter().for_each(|game| self.start_game(host, game));
    }

    pub(super) fn close_screen(&mut self, host: &mut dyn Host) {
        if let Some(Screen::Review(_)) = self.screens.pop() {
            host.start(Task::Rest);
        }
    }

    pub(super) fn open_review(&mut self, host: &mut dyn Host, game: Game) {
        if game.moves() == 0 {
            return self.tell(host, Phrase::NothingToReview, &[]);
        }
        let ticket = self.coaching.next_ticket();
        host.start(Task::Review(game.clone(), ticket));
        self.screens.push(Screen::Review(Box::new(Reviewing::new(game, ticket))));
    }
}
