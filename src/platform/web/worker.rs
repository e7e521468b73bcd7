//! The coach's side of the worker, and what crosses to and from it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::crash;
use crate::app::tasks::{CoachAnswer, CoachTask, Listener};
use crate::assets::registry;
use crate::model::coach::Threads;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

/// What the worker tells the page.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// One of the answers to the task under way.
    Answer(CoachAnswer),
    /// The step has ended, with what is left of its task.
    Rest(Option<CoachTask>),
}

/// A message as bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, bincode::config::legacy())
        .expect("only the coach's tasks and answers cross")
}

/// The reverse of [`encode`].
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    let (message, _) = bincode::serde::decode_from_slice(bytes, bincode::config::legacy())
        .expect("both sides are one build");
    message
}

/// Gives the worker one file of weights, by its path in the checkout.
#[cfg_attr(not(only = "page"), wasm_bindgen)]
pub fn supply(path: String, bytes: Vec<u8>) {
    registry::supply(path, bytes);
}

/// The page cancels a task by ending the worker, so this only passes answers on.
struct ToPage;

impl Listener for ToPage {
    fn tell(&self, answer: CoachAnswer) {
        post_message(encode(&Reply::Answer(answer)));
    }
}

/// Does one step of a task, and posts its replies.
#[cfg_attr(not(only = "page"), wasm_bindgen)]
pub fn work(task: &[u8]) {
    crash::tell_the_console();
    let alone = Threads { count: 1, run: |_, work| work() };
    let rest = decode::<CoachTask>(task).step(alone, &ToPage);
    post_message(encode(&Reply::Rest(rest)));
}
