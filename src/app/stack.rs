//! The open screens, which of them each answer is for, and the input that waits for one.

use std::collections::VecDeque;

use super::host::{Host, Input};
use crate::app::screens::Screen;
use crate::app::screens::play::Play;
use crate::app::tasks::Ticket;
use crate::media::input::keys::Key;
use crate::model::game::Aid;

/// Names one opening of a screen. It is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(u64);

/// A screen on the stack.
struct Open {
    screen: Box<dyn Screen>,
    id: ScreenId,
    /// Its latest task for the coach. Answers to earlier ones are dropped.
    coach_task: Option<Ticket>,
    /// The advice that this task will bring.
    aid_asked: Option<Aid>,
    /// The advice that has come, until the game is marked for it.
    aid_given: Option<Aid>,
    /// Its other tasks and queries, each of which gets one answer.
    unanswered: Vec<Ticket>,
    /// The one of those that input waits for.
    awaited: Option<Ticket>,
    /// How far its page is scrolled.
    scroll: i32,
}

/// The open screens. It is never empty: the play screen is at the bottom.
pub struct Stack {
    screens: Vec<Open>,
    screens_opened: u64,
    tickets_issued: u64,
    /// The input that came while an answer was awaited, the oldest first.
    held: VecDeque<Input>,
}

impl Stack {
    /// A stack with the play screen alone.
    pub fn new() -> Stack {
        let mut stack = Stack {
            screens: Vec::new(),
            screens_opened: 0,
            tickets_issued: 0,
            held: VecDeque::new(),
        };
        stack.push(Box::new(Play::default()));
        stack
    }

    /// Opens a screen over the others.
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.screens_opened += 1;
        self.screens.push(Open {
            screen,
            id: ScreenId(self.screens_opened),
            coach_task: None,
            aid_asked: None,
            aid_given: None,
            unanswered: Vec::new(),
            awaited: None,
            scroll: 0,
        });
    }

    /// Closes the topmost screen and cancels its task for the coach. The play screen stays.
    pub fn pop(&mut self, host: &mut dyn Host) {
        if !self.is_at_game() {
            self.cancel_coach(host, self.top_id());
            self.screens.pop();
        }
    }

    /// How many screens are open over the play screen.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1
    }

    /// Whether the topmost screen is a question that lies right over the game.
    pub fn is_question_over_game(&self) -> bool {
        self.screens.len() == 2 && self.top().question().is_some()
    }

    /// Whether the play screen is the topmost.
    pub fn is_at_game(&self) -> bool {
        self.screens.len() == 1
    }

    fn topmost(&self) -> &Open {
        &self.screens[self.screens.len() - 1]
    }

    fn topmost_mut(&mut self) -> &mut Open {
        let last = self.screens.len() - 1;
        &mut self.screens[last]
    }

    fn find(&mut self, id: ScreenId) -> Option<&mut Open> {
        self.screens.iter_mut().find(|open| open.id == id)
    }

    /// The topmost screen.
    pub fn top(&self) -> &dyn Screen {
        &*self.topmost().screen
    }

    /// Names the topmost screen.
    pub fn top_id(&self) -> ScreenId {
        self.topmost().id
    }

    /// How far the topmost screen's page is scrolled.
    pub fn scroll(&self) -> i32 {
        self.topmost().scroll
    }

    /// Scrolls the topmost screen's page.
    pub fn scroll_to(&mut self, scroll: i32) {
        self.topmost_mut().scroll = scroll;
    }

    /// A screen, if it is still open.
    pub fn screen(&mut self, id: ScreenId) -> Option<&mut dyn Screen> {
        Some(&mut *self.find(id)?.screen)
    }

    fn new_ticket(&mut self) -> Ticket {
        self.tickets_issued += 1;
        Ticket(self.tickets_issued)
    }

    /// A ticket for work whose one answer goes to `asker`.
    pub fn ticket_for(&mut self, asker: ScreenId) -> Ticket {
        let ticket = self.new_ticket();
        if let Some(open) = self.find(asker) {
            open.unanswered.push(ticket);
        }
        ticket
    }

    /// Like [`Stack::ticket_for`], but input waits for the answer.
    pub fn awaited_ticket_for(&mut self, asker: ScreenId) -> Ticket {
        let ticket = self.ticket_for(asker);
        if let Some(open) = self.find(asker) {
            open.awaited = Some(ticket);
        }
        ticket
    }

    /// A ticket for a screen's task for the coach, which takes the place of its last.
    pub fn coach_ticket_for(
        &mut self,
        host: &mut dyn Host,
        asker: ScreenId,
        aid: Option<Aid>,
    ) -> Ticket {
        self.cancel_coach(host, asker);
        let ticket = self.new_ticket();
        if let Some(open) = self.find(asker) {
            open.coach_task = Some(ticket);
            open.aid_asked = aid;
        }
        ticket
    }

    /// Cancels a screen's task for the coach, if it has one.
    pub fn cancel_coach(&mut self, host: &mut dyn Host, asker: ScreenId) {
        let Some(open) = self.find(asker) else { return };
        open.aid_asked = None;
        open.aid_given = None;
        if let Some(ticket) = open.coach_task.take() {
            host.cancel(ticket);
        }
    }

    /// Notes that an answer has come. Returns the screen that it is for, if that still wants it.
    pub fn redeem(&mut self, ticket: Ticket) -> Option<ScreenId> {
        for open in &mut self.screens {
            if open.awaited == Some(ticket) {
                open.awaited = None;
            }
            if open.coach_task == Some(ticket) || open.unanswered.contains(&ticket) {
                open.unanswered.retain(|&other| other != ticket);
                return Some(open.id);
            }
        }
        None
    }

    /// Notes that the coach has given the advice that this ticket asked for.
    pub fn note_advice(&mut self, ticket: Ticket) {
        for open in &mut self.screens {
            if open.coach_task == Some(ticket) && open.aid_asked.is_some() {
                open.aid_given = open.aid_asked.take();
            }
        }
    }

    /// Takes the advice that the topmost screen has been given. A screen under it shows nothing.
    pub fn take_aid(&mut self) -> Option<Aid> {
        self.topmost_mut().aid_given.take()
    }

    /// Whether input waits for an answer.
    pub fn is_waiting(&self) -> bool {
        self.screens.iter().any(|open| open.awaited.is_some())
    }

    /// Whether `input` must wait for the answer that is awaited.
    pub fn must_hold(&self, input: &Input) -> bool {
        if !self.is_waiting() {
            return false;
        }
        let is_behind_a_key = self.held.iter().any(|held| matches!(held, Input::KeyDown(_)));
        match input {
            Input::Stop => false,
            // The second request to close goes through, so that a dead disk can't hold the player.
            Input::Close => !self.held.contains(input),
            // Esc still leaves a screen that waits.
            Input::KeyDown(press) if press.place == Key::Escape => {
                is_behind_a_key || self.is_at_game()
            }
            // With its release held back, the next Esc would be taken for a repeat.
            Input::KeyUp(Key::Escape) => is_behind_a_key,
            _ => true,
        }
    }

    /// Keeps `input` until the awaited answer is in.
    pub fn hold(&mut self, input: Input) {
        self.held.push_back(input);
    }

    /// The oldest input that was kept, once the answer is in.
    pub fn next_held(&mut self) -> Option<Input> {
        if self.is_waiting() { None } else { self.held.pop_front() }
    }
}
