//! Reading the past games: one save each in `games/`, and a list that spares reading them all.
//!
//! The files are the truth. The list is checked against the folder whenever it is read, so a crash
//! between two writes, or a lost list, costs no game. Nothing here writes.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;

use super::disk::Disk;
use super::slot::{SLOTS, Slot};
use super::{LIST, QUICK_SAVE};
use crate::data::error::FileError;
use crate::data::format::{Save, ledger};
use crate::model::game::{Game, GameId};
use crate::model::records::{Bests, Records, Summary};

/// How a past game's name begins.
pub const FOLDER: &str = "games/";
/// A file in here, named by a game's identity, is that game's star. So a star outlives the list.
pub const STARS: &str = "stars";
/// How a past game's name begins beside the autosave, where it goes if `games/` refuses it.
pub const BESIDE: &str = "kept-";

/// The past games as they are on disk.
pub struct Survey {
    pub records: Records,
    /// Games that lie in several files, as format 1 kept their lines: each whole, and its files.
    pub split: HashMap<GameId, (Game, Vec<String>)>,
    /// The list's file, or why it could not be read.
    pub list: Result<Records, FileError>,
    /// Why `games/` could not be listed.
    pub trouble: Option<FileError>,
    /// Whether the list lacks some file's game.
    pub has_unlisted: bool,
    /// The games whose stars have a file.
    pub stars: HashSet<GameId>,
    /// Each stray's game and name, and the best scores in all of them.
    pub strays: Vec<(GameId, String)>,
    pub bests: Bests,
    places: HashMap<GameId, usize>,
}

pub fn read_game(disk: &impl Disk, name: &str) -> Result<Game, FileError> {
    Ok(Save::decode(&disk.read(name)?)?.game)
}

impl Survey {
    pub fn of(disk: &impl Disk) -> Result<Survey, FileError> {
        let list = disk.read(LIST).and_then(|bytes| ledger::decode_records(&bytes));
        let mut records = list.clone().unwrap_or_default();
        let (inside, trouble) = match disk.list("games") {
            Ok(names) => (names.into_iter().map(|name| format!("{FOLDER}{name}")).collect(), None),
            // Out of reach is not gone.
            Err(error) => (
                records
                    .kept()
                    .filter_map(|game| game.file.clone())
                    .filter(|name| name.starts_with(FOLDER))
                    .collect::<Vec<_>>(),
                Some(error).filter(|it| !matches!(it, FileError::System(ErrorKind::WouldBlock, _))),
            ),
        };
        let beside = disk.list("")?.into_iter().filter(|name| name.starts_with(BESIDE));
        let mut unlisted: HashSet<String> =
            inside.into_iter().chain(beside).filter(|name| !name.starts_with("games/.")).collect();
        records
            .games
            .iter_mut()
            .for_each(|game| _ = game.file.take_if(|name| !unlisted.remove(name)));

        let places = records.games.iter().map(|game| game.id).zip(0..).collect();
        let mut survey = Survey {
            records,
            split: HashMap::new(),
            list,
            trouble,
            has_unlisted: false,
            stars: HashSet::new(),
            strays: Vec::new(),
            bests: Bests::default(),
            places,
        };
        let mut unlisted = Vec::from_iter(unlisted);
        unlisted.sort();
        // A file that can't be read is no game of ours to list, and is never touched.
        for (game, name) in
            unlisted.into_iter().filter_map(|name| Some((read_game(disk, &name).ok()?, name)))
        {
            survey.has_unlisted = true;
            survey.add(disk, game, name);
        }
        let strays = super::strays::find(disk);
        survey.bests = strays.bests;
        strays.games.into_iter().for_each(|(game, name)| survey.add_stray(disk, game, name));
        let stars = disk.list(STARS).unwrap_or_default();
        survey.stars = stars
            .iter()
            .filter_map(|name| u64::from_str_radix(name, 16).ok().map(GameId))
            .collect();
        Ok(survey)
    }

    /// Takes in a stray's game, unless the past games hold all of it. Its file stays where it is.
    fn add_stray(&mut self, disk: &impl Disk, game: Game, name: String) {
        let id = game.id();
        if !self.game(disk, id).is_ok_and(|known| known.holds(&game)) {
            self.has_unlisted = true;
            self.add(disk, game.clone(), name.clone());
            self.split.entry(id).or_insert((game, Vec::new())).1.retain(|file| *file != name);
        }
        self.strays.push((id, name));
    }

    /// Takes in the game from a file, joined with whatever else is known of it.
    pub fn add(&mut self, disk: &impl Disk, mut game: Game, name: String) {
        let id = game.id();
        let Some(&place) = self.places.get(&id) else {
            self.places.insert(id, self.records.games.len());
            return self.records.games.push(Summary::of(&game, name));
        };
        let listed = self.records.games[place].file.clone();
        let read = || {
            listed.and_then(|file| {
                Some((read_game(disk, &file).ok().filter(|other| other.id() == id)?, vec![file]))
            })
        };
        let mut files = vec![name];
        if let Some((mut other, others)) = self.split.remove(&id).or_else(read) {
            // The copy that was played last says where the game stands.
            if other.notes.last_played > game.notes.last_played {
                std::mem::swap(&mut game, &mut other);
            }
            game.merge(&other);
            files.extend(others);
        }
        self.list_as(&game, files[0].clone());
        self.split.extend((files.len() > 1).then_some((id, (game, files))));
    }

    /// Brings a known game's summary up to date.
    pub fn list_as(&mut self, game: &Game, file: String) {
        if let Some(known) = self.summary(game.id()) {
            *known = Summary { is_starred: known.is_starred, ..Summary::of(game, file) };
        }
    }

    /// Gives a game the star that `starred` has, or takes it.
    pub fn set_star(&mut self, starred: &Summary) {
        _ = if starred.is_starred {
            self.stars.insert(starred.id)
        } else {
            self.stars.remove(&starred.id)
        };
        self.summary(starred.id).into_iter().for_each(|game| game.is_starred = starred.is_starred);
    }

    /// Takes in what other records know of games that are gone.
    pub fn remember(&mut self, theirs: &Records) {
        for game in theirs.games.iter().filter(|game| game.file.is_none()) {
            self.places.entry(game.id).or_insert_with(|| {
                self.records.games.push(game.clone());
                self.records.games.len() - 1
            });
        }
        for (&size, &totals) in &theirs.forgotten {
            // Both may count the same games, so they are not added up.
            let own = self.records.forgotten.entry(size).or_default();
            *own = std::cmp::max_by_key(*own, totals, |it| it.games);
        }
    }

    /// A game's summary, until the records are arranged.
    pub fn summary(&mut self, id: GameId) -> Option<&mut Summary> {
        self.records.games.get_mut(*self.places.get(&id)?)
    }

    /// Takes in the games under way in any window, and the quick save.
    pub fn add_games_under_way(&mut self, disk: &impl Disk) -> Result<(), FileError> {
        let names = disk.list("")?;
        let slots = (1..=SLOTS)
            .map(Slot)
            .filter(|slot| slot.copies().iter().any(|copy| names.contains(copy)));
        let autosaves = slots.filter_map(|slot| {
            let contents = slot.read(disk).ok()?;
            Some((contents.save?.game, slot.copies()[usize::from(contents.recovered)].clone()))
        });
        let quick = read_game(disk, QUICK_SAVE).ok().map(|game| (game, QUICK_SAVE.to_owned()));
        for (game, name) in
            quick.into_iter().chain(autosaves).filter(|(game, _)| game.is_worth_keeping())
        {
            self.add(disk, game, name);
        }
        Ok(())
    }

    /// Takes in a game that is not yet on disk. Its file's name is empty.
    pub fn add_unwritten(&mut self, disk: &impl Disk, game: &Game) {
        self.add(disk, game.clone(), String::new());
        self.split.entry(game.id()).or_insert_with(|| (game.clone(), Vec::new()));
    }

    /// Every known line of a game.
    pub fn game(&mut self, disk: &impl Disk, id: GameId) -> Result<Game, FileError> {
        match self.split.get(&id) {
            Some((game, _)) => Ok(game.clone()),
            None => read_game(
                disk,
                self.summary(id).and_then(|game| game.file.as_ref()).ok_or(FileError::Missing)?,
            ),
        }
    }

    /// The records, arranged.
    pub fn finish(mut self) -> Records {
        self.records
            .games
            .iter_mut()
            .for_each(|game| game.is_starred |= self.stars.contains(&game.id));
        self.records.arrange();
        self.records
    }
}
