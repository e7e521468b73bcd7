//! Boards and games as serde sees them, for the way to and from a browser's worker.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Save;
use crate::model::game::Game;
use crate::model::rules::{Board, Size};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.size().byte(), self.ranks()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        let (size, ranks): (u8, Vec<u8>) = Deserialize::deserialize(from)?;
        let size = Size::from_byte(size).ok_or_else(|| D::Error::custom("no such size"))?;
        Board::from_ranks(size, &ranks).ok_or_else(|| D::Error::custom("no board"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Save { game: self.clone(), best: 0 }.encode().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let bytes = Vec::deserialize(from)?;
        let save = Save::decode(&bytes).map_err(D::Error::custom)?;
        Ok(save.game)
    }
}
