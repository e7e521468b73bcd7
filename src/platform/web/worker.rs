//! The coach's side of the worker, and what crosses to and from it.

use std::ops::ControlFlow;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::app::tasks::{Done, Task};
use crate::assets::registry;
use crate::data::format::Save;
use crate::model::coach::Threads;
use crate::model::game::Game;
use crate::model::rules::{Board, Size};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

/// What the worker tells the page.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(Done),
    /// The step has ended, with what is left of its task.
    Rest(Option<Task>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, bincode::config::legacy())
        .expect("only the coach's tasks and answers cross")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    bincode::serde::decode_from_slice(bytes, bincode::config::legacy())
        .expect("both sides are one build")
        .0
}

/// Gives the worker one file of weights, by its path in the checkout.
#[cfg_attr(coach_worker, wasm_bindgen)]
pub fn supply(path: String, bytes: Vec<u8>) {
    registry::supply(path, bytes);
}

/// Does one step of a task, and posts its replies.
#[cfg_attr(coach_worker, wasm_bindgen)]
pub fn work(task: &[u8]) {
    let tell = |done| {
        post_message(encode(&Reply::Done(done)));
        ControlFlow::Continue(())
    };
    let alone = Threads { count: 1, run: |_, work| work() };
    let rest = decode::<Task>(task).step(alone, |_| Done::Withheld, tell);
    post_message(encode(&Reply::Rest(rest)));
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.size().byte(), self.ranks()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        let (size, ranks): (u8, Vec<u8>) = Deserialize::deserialize(from)?;
        Size::from_byte(size)
            .and_then(|size| Board::from_ranks(size, &ranks))
            .ok_or_else(|| D::Error::custom("no board"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Save { game: self.clone(), best: 0 }.encode().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        Save::decode(&Vec::deserialize(from)?).map(|save| save.game).map_err(D::Error::custom)
    }
}
