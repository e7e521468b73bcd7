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

/// The worker, and the tasks that wait for it.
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
        let bytes: Uint8Array = message.data().unchecked_into();
        let reply = decode(&bytes.to_vec());
        page::with(|page| page.host.coach.hear(reply));
        page::send(Event::Tick);
    });
    js::listen(&worker, "error", |error: web_sys::Event| {
        // Otherwise it would count as an error of the page, which is sound.
        error.prevent_default();
        page::with(|page| page.host.coach.give_up());
        page::send(Event::Tick);
    });
    Ok(worker)
}

impl Coach {
    /// Has the worker do a task, after those that wait already.
    pub fn ask(&mut self, ticket: Ticket, task: CoachTask) {
        self.waiting.push_back((ticket, task));
        self.go_on();
    }

    /// A busy worker hears nothing. So a short step runs out, and a long one ends with its worker.
    pub fn cancel(&mut self, ticket: Ticket) {
        self.waiting.retain(|(waiting, _)| *waiting != ticket);
        if let Some(step) = &mut self.step
            && step.ticket == Some(ticket)
        {
            step.ticket = None;
            if step.is_long {
                self.stop();
            }
        }
        self.go_on();
    }

    fn stop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        self.step = None;
    }

    /// Gives an idle worker the next task.
    fn go_on(&mut self) {
        if self.step.is_some() {
            return;
        }
        let Some((ticket, task)) = self.waiting.pop_front() else { return };
        let is_long = matches!(task, CoachTask::Review(..) | CoachTask::Forms(..));
        self.step = Some(Step { ticket: Some(ticket), is_long });
        if self.post(&task).is_err() {
            self.give_up();
        }
    }

    fn post(&mut self, task: &CoachTask) -> Result<(), JsValue> {
        let worker = match &self.worker {
            Some(worker) => worker,
            None => self.worker.insert(start_worker()?),
        };
        worker.post_message(&Uint8Array::from(encode(task).as_slice()))
    }

    fn hear(&mut self, reply: Reply) {
        let Some(Step { ticket, .. }) = self.step else { return };
        match reply {
            Reply::Answer(answer) => {
                if let Some(ticket) = ticket {
                    page::send(Event::Done(ticket, Done::Coach(answer)));
                }
            }
            Reply::Rest(rest) => {
                if let (Some(ticket), Some(rest)) = (ticket, rest) {
                    self.waiting.push_back((ticket, rest));
                }
                self.step = None;
                self.go_on();
            }
        }
    }

    /// Tells all who wait that there is no coach. The next question starts another worker.
    fn give_up(&mut self) {
        let fail = |ticket| page::send(Event::Done(ticket, Done::Failed(text!(WebNoCoach))));
        if let Some(Step { ticket: Some(ticket), .. }) = self.step {
            fail(ticket);
        }
        for (ticket, _) in self.waiting.drain(..) {
            fail(ticket);
        }
        self.stop();
    }
}
