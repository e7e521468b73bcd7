//! The open screens, whose answers are whose, and the input that waits for one.

use std::collections::VecDeque;

use super::host::{Event, Host, Input};
use crate::app::screens::Screen;
use crate::app::screens::play::Play;
use crate::app::tasks::Ticket;
use crate::media::input::keys::Key;
use crate::model::game::Aid;

struct Open {
    screen: Box<dyn Screen>,
    /// Names the screen, and goes out with its tasks.
    ticket: Ticket,
    /// Its latest question for the coach. Answers to earlier ones are dropped.
    question: Option<Ticket>,
    /// What the answer to that shows, until it is noted, and whether that answer has come.
    aid: Option<(Aid, bool)>,
    /// How far its page is scrolled.
    scroll: i32,
}

/// Never empty: the play screen is at the bottom.
pub struct Stack {
    screens: Vec<Open>,
    tickets: u64,
    /// The answer that input waits for, and the screen that asked.
    awaited: Option<(Ticket, Ticket)>,
    held: VecDeque<Input>,
}

impl Stack {
    pub fn new() -> Stack {
        let mut stack =
            Stack { screens: Vec::new(), tickets: 0, awaited: None, held: VecDeque::new() };
        stack.push(Box::new(Play::default()));
        stack
    }

    fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        let ticket = self.ticket();
        self.screens.push(Open { screen, ticket, question: None, aid: None, scroll: 0 });
    }

    /// Closes the topmost screen and cancels its question. False if that is the play screen.
    pub fn pop(&mut self, host: &mut dyn Host) -> bool {
        let Some(closed) = (self.screens.len() > 1).then(|| self.screens.pop()).flatten() else {
            return false;
        };
        closed.question.into_iter().for_each(|question| host.cancel(question));
        self.awaited.take_if(|(_, screen)| *screen == closed.ticket);
        true
    }

    /// How many are over the play screen.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1
    }

    pub fn is_at_game(&self) -> bool {
        self.depth() == 0
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1].screen
    }

    pub fn top_ticket(&self) -> Ticket {
        self.screens[self.screens.len() - 1].ticket
    }

    pub fn scroll(&self) -> i32 {
        self.screens[self.screens.len() - 1].scroll
    }

    pub fn scroll_to(&mut self, scroll: i32) {
        self.screens.last_mut().into_iter().for_each(|top| top.scroll = scroll);
    }

    pub fn screen(&mut self, ticket: Ticket) -> Option<&mut dyn Screen> {
        Some(&mut *self.screens.iter_mut().find(|open| open.ticket == ticket)?.screen)
    }

    /// A ticket for a screen's question to the coach, which cancels its last.
    pub fn question(&mut self, host: &mut dyn Host, screen: Ticket, aid: Option<Aid>) -> Ticket {
        let question = self.ticket();
        if let Some(open) = self.screens.iter_mut().find(|open| open.ticket == screen) {
            open.aid = aid.map(|aid| (aid, false));
            open.question.replace(question).into_iter().for_each(|last| host.cancel(last));
        }
        question
    }

    /// Cancels a screen's question to the coach, if it has one.
    pub fn cancel_question(&mut self, host: &mut dyn Host, screen: Ticket) {
        let Some(open) = self.screens.iter_mut().find(|open| open.ticket == screen) else {
            return;
        };
        open.aid = None;
        if let Some(question) = open.question.take() {
            host.cancel(question);
        }
    }

    /// Notes that a question has its answer.
    pub fn answered(&mut self, question: Ticket) {
        let open = self.screens.iter_mut().find(|open| open.question == Some(question));
        open.and_then(|open| open.aid.as_mut())
            .into_iter()
            .for_each(|(_, has_come)| *has_come = true);
    }

    /// The advice that the topmost screen has and that is not yet noted. A screen under it shows
    /// nothing.
    pub fn take_aid(&mut self) -> Option<Aid> {
        Some(self.screens.last_mut()?.aid.take_if(|(_, has_come)| *has_come)?.0)
    }

    /// A ticket whose answer input will wait for.
    pub fn await_answer(&mut self, screen: Ticket) -> Ticket {
        let ticket = self.ticket();
        self.awaited = Some((ticket, screen));
        ticket
    }

    /// The screen that an answer is for, if it still wants it.
    pub fn addressee(&mut self, ticket: Ticket) -> Option<Ticket> {
        let awaiting = self.awaited.take_if(|(awaited, _)| *awaited == ticket);
        let asked = |open: &&Open| open.ticket == ticket || open.question == Some(ticket);
        awaiting.map(|(_, screen)| screen).or(self
            .screens
            .iter()
            .find(asked)
            .map(|open| open.ticket))
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// Keeps `input` for later while an answer is awaited. Esc still leaves a screen that waits,
    /// and a second request to close is not held up.
    pub fn holds(&mut self, input: &Input) -> bool {
        let is_first = !self.held.iter().any(|held| matches!(held, Input::KeyDown(_)));
        let is_escape = matches!(input, Input::KeyDown(press) if press.place == Key::Escape);
        // With its release held back, the next Esc would be taken for a repeat.
        let leaves =
            is_first && (is_escape && !self.is_at_game() || *input == Input::KeyUp(Key::Escape));
        let holds = self.is_waiting()
            && !leaves
            && !(*input == Input::Close && self.held.contains(input))
            && *input != Input::Stop;
        self.held.extend(holds.then(|| input.clone()));
        holds
    }

    /// The oldest input that was kept, once the answer is in.
    pub fn next_held(&mut self) -> Option<Event> {
        (!self.is_waiting()).then(|| self.held.pop_front()).flatten().map(Event::Input)
    }
}
