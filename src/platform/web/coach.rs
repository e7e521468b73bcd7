//! The page's side of the coach's worker, which starts with the first question.

use std::collections::VecDeque;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::worker::{Reply, decode, encode};
use super::{js, own_files, page};
use crate::app::host::Event;
use crate::app::tasks::{CoachTask, Done, Ticket};
use crate::media::language::text;

/// The step that the worker is on.
struct Step {
    /// `None` once nobody wants its answers.
    ticket: Option<Ticket>,
    is_long: bool,
}

#[derive(Default)]
pub struct Coach {
    worker: Option<Worker>,
    step: Option<Step>,
    waiting: VecDeque<(Ticket, CoachTask)>,
}

fn start_worker() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&own_files::address("worker.js"), &options)?;
    js::listen(&worker, "message", |message: MessageEvent| {
        let reply = decode(&message.data().unchecked_into::<Uint8Array>().to_vec());
        page::with(|page| page.host.coach.hear(reply)).flatten().into_iter().for_each(page::send);
    });
    js::listen(&worker, "error", |error: web_sys::Event| {
        // The page itself is sound.
        error.prevent_default();
        page::with(|page| page.host.coach.give_up());
        page::send(Event::Tick);
    });
    Ok(worker)
}

impl Coach {
    pub fn ask(&mut self, ticket: Ticket, task: CoachTask) {
        self.waiting.push_back((ticket, task));
        self.go_on();
    }

    /// A busy worker hears nothing. So a short step runs out, and a long one ends with its worker.
    pub fn cancel(&mut self, ticket: Ticket) {
        self.waiting.retain(|(own, _)| *own != ticket);
        match self.step.as_mut().filter(|step| step.ticket == Some(ticket)) {
            Some(Step { is_long: true, .. }) => self.stop(),
            Some(step) => step.ticket = None,
            None => {}
        }
        self.go_on();
    }

    fn stop(&mut self) {
        self.worker.take().iter().for_each(Worker::terminate);
        self.step = None;
    }

    fn go_on(&mut self) {
        let Some((ticket, task)) = self.waiting.pop_front_if(|_| self.step.is_none()) else {
            return;
        };
        self.step = Some(Step {
            ticket: Some(ticket),
            is_long: matches!(task, CoachTask::Review(..) | CoachTask::Forms(..)),
        });
        self.worker = self.worker.take().or_else(|| start_worker().ok());
        let task = Uint8Array::from(&encode(&task)[..]);
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&task).is_err()) {
            self.give_up();
        }
    }

    fn hear(&mut self, reply: Reply) -> Option<Event> {
        let ticket = self.step.as_ref()?.ticket;
        match reply {
            Reply::Answer(answer) => return Some(Event::Done(ticket?, Done::Coach(answer))),
            Reply::Rest(rest) => self.waiting.extend(ticket.zip(rest)),
        }
        self.step = None;
        self.go_on();
        None
    }

    /// Tells all who wait. The next question starts another worker.
    fn give_up(&mut self) {
        let asked = self.step.as_ref().and_then(|step| step.ticket);
        for ticket in asked.into_iter().chain(self.waiting.drain(..).map(|(ticket, _)| ticket)) {
            page::send(Event::Done(ticket, Done::Failed(text!(WebNoCoach))));
        }
        self.stop();
    }
}
