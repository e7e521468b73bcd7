//! Reading the past games: one save each in `games/`, and a list that spares reading them all.
//!
//! The files are the truth. The list is checked against the folder whenever it is read, so a crash
//! between two writes, or a lost list, costs no game. Nothing here writes.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::ErrorKind;

use super::disk::Disk;
use super::requests::{Edit, LeftOut};
use super::slot::Slot;
use super::{LIST, QUICK_SAVE, strays};
use crate::data::error::FileError;
use crate::data::format::{Save, ledger, save};
use crate::model::game::{Game, GameId};
use crate::model::records::{Bests, Records, Summary};

/// The folder of the past games.
pub const GAMES: &str = "games";
/// How a past game's name begins.
pub const FOLDER: &str = "games/";
/// A file in here, named by a game's identity, is that game's star. So a star outlives the list.
pub const STARS: &str = "stars";
/// How a past game's name begins beside the autosave, where it goes if `games/` refuses it.
pub const BESIDE: &str = "kept-";

/// A game that no one file holds whole.
pub struct Joined {
    pub game: Game,
    /// The files that hold parts of it, and that can go once it is written.
    pub files: Vec<String>,
}

/// The past games as they are on disk.
#[derive(Default)]
pub struct Survey {
    /// Every game that is known, in no order.
    records: Records,
    /// Where each game stands in `records`.
    places: HashMap<GameId, usize>,
    /// The games that had to be put together from several copies.
    pub joined: HashMap<GameId, Joined>,
    /// What the list's file holds. It is empty if that can't be read.
    pub list: Records,
    /// Why the list's file could not be read.
    pub list_error: Option<FileError>,
    /// Why `games/` could not be listed.
    pub trouble: Option<FileError>,
    /// The files of games that could not be read. They are never touched.
    pub unreadable: Vec<LeftOut>,
    /// Whether the list lacks some file's game.
    pub has_unlisted: bool,
    /// The games whose stars have a file.
    pub stars: HashSet<GameId>,
    /// Each stray's game and name.
    pub strays: Vec<(GameId, String)>,
    /// The best scores in all the strays.
    pub bests: Bests,
}

/// The game in a file.
pub fn read_game(disk: &impl Disk, name: &str) -> Result<Game, FileError> {
    Ok(Save::decode(&disk.read(name)?)?.game)
}

/// Two copies of a game as one. It stands where the copy stands that has all the other's moves, or
/// else the one that was played last.
fn join(one: Game, other: Game) -> Game {
    let other_leads = match (one.holds(&other), other.holds(&one)) {
        (true, false) => false,
        (false, true) => true,
        _ => other.notes.last_played > one.notes.last_played,
    };
    let (mut leader, follower) = if other_leads { (other, one) } else { (one, other) };
    leader.merge(&follower);
    leader
}

impl Survey {
    /// Surveys the past games and the strays. It fails only if the folder itself can't be listed.
    pub fn of(disk: &impl Disk) -> Result<Survey, FileError> {
        let mut survey = Survey::default();
        match disk.read(LIST).and_then(|bytes| ledger::decode_records(&bytes)) {
            Ok(list) => survey.list = list,
            Err(error) => survey.list_error = Some(error),
        }
        survey.records = survey.list.clone();

        let mut unlisted = survey.find_files(disk)?;
        for (place, game) in survey.records.games.iter_mut().enumerate() {
            survey.places.insert(game.id, place);
            let Some(name) = &game.file else { continue };
            let is_there = unlisted.remove(name);
            if !is_there {
                game.file = None;
            }
        }
        for name in unlisted {
            survey.add_unlisted(disk, name);
        }

        let strays = strays::find(disk);
        survey.bests = strays.bests;
        for (game, name) in strays.games {
            survey.add_stray(disk, game, name);
        }
        for name in disk.list(STARS).unwrap_or_default() {
            if let Ok(id) = u64::from_str_radix(&name, 16) {
                survey.stars.insert(GameId(id));
            }
        }
        Ok(survey)
    }

    /// The names of all the files that may be past games.
    fn find_files(&mut self, disk: &impl Disk) -> Result<BTreeSet<String>, FileError> {
        let mut files: BTreeSet<String> = match disk.list(GAMES) {
            Ok(names) => {
                let visible = names.into_iter().filter(|name| !name.starts_with('.'));
                visible.map(|name| format!("{FOLDER}{name}")).collect()
            }
            // Games that are out of reach are not gone, so the list is believed.
            Err(error) => {
                if !matches!(error, FileError::System(ErrorKind::WouldBlock, _)) {
                    self.trouble = Some(error);
                }
                let listed = self.list.kept().filter_map(|game| game.file.clone());
                listed.filter(|name| name.starts_with(FOLDER)).collect()
            }
        };
        files.extend(disk.list("")?.into_iter().filter(|name| name.starts_with(BESIDE)));
        Ok(files)
    }

    fn add_unlisted(&mut self, disk: &impl Disk, name: String) {
        match read_game(disk, &name) {
            Ok(game) => {
                self.has_unlisted = true;
                self.add(disk, game, name);
            }
            Err(cause) if name.ends_with(save::EXTENSION) => self.note_unreadable(name, cause),
            // Systems leave files of their own in any folder.
            Err(_) => {}
        }
    }

    fn note_unreadable(&mut self, name: String, cause: FileError) {
        if cause != FileError::Missing {
            self.unreadable.push(LeftOut { name, cause });
        }
    }

    /// Takes in a stray's game, unless the past games hold all of it. Its file stays where it is.
    fn add_stray(&mut self, disk: &impl Disk, game: Game, name: String) {
        let id = game.id();
        if !self.game(disk, id).is_ok_and(|known| known.holds(&game)) {
            self.has_unlisted = true;
            self.add(disk, game.clone(), name.clone());
            let joined = self.joined.entry(id).or_insert(Joined { game, files: Vec::new() });
            joined.files.retain(|file| *file != name);
        }
        self.strays.push((id, name));
    }

    /// Takes in the games under way in any window, and the quick save.
    pub fn add_games_under_way(&mut self, disk: &impl Disk) -> Result<(), FileError> {
        let slots = Slot::in_use(disk)?;
        match read_game(disk, QUICK_SAVE) {
            Ok(game) => self.add_if_worth_it(disk, game, QUICK_SAVE.into()),
            Err(cause) => self.note_unreadable(QUICK_SAVE.into(), cause),
        }
        for slot in slots {
            match slot.game(disk) {
                Ok((save, name)) => self.add_if_worth_it(disk, save.game, name),
                Err(cause) => self.note_unreadable(slot.autosave(), cause),
            }
        }
        Ok(())
    }

    /// Takes in a game that is not yet on disk. Its file's name is empty.
    pub fn add_unwritten(&mut self, disk: &impl Disk, game: &Game) {
        self.add(disk, game.clone(), String::new());
        let alone = || Joined { game: game.clone(), files: Vec::new() };
        self.joined.entry(game.id()).or_insert_with(alone);
    }

    fn add_if_worth_it(&mut self, disk: &impl Disk, game: Game, name: String) {
        if game.is_worth_keeping() {
            self.add(disk, game, name);
        }
    }

    /// Takes in the game from a file, joined with whatever else is known of it.
    fn add(&mut self, disk: &impl Disk, game: Game, name: String) {
        let id = game.id();
        if self.summary(id).is_none() {
            self.push(Summary::of(&game, name));
            return;
        }
        let Some(known) = self.take_known(disk, id) else {
            self.list_as(&game, name);
            return;
        };
        let game = join(game, known.game);
        self.list_as(&game, name.clone());
        let mut files = known.files;
        files.push(name);
        self.joined.insert(id, Joined { game, files });
    }

    /// What is known of a game so far. `None` if it is gone, or its file can't be read.
    fn take_known(&mut self, disk: &impl Disk, id: GameId) -> Option<Joined> {
        if let Some(joined) = self.joined.remove(&id) {
            return Some(joined);
        }
        let file = self.summary(id)?.file.clone()?;
        match read_game(disk, &file) {
            Ok(game) if game.id() == id => Some(Joined { game, files: vec![file] }),
            Ok(_) => None,
            Err(cause) => {
                self.note_unreadable(file, cause);
                None
            }
        }
    }

    fn push(&mut self, summary: Summary) {
        self.places.insert(summary.id, self.records.games.len());
        self.records.games.push(summary);
    }

    /// Brings a known game's summary up to date.
    pub fn list_as(&mut self, game: &Game, file: String) {
        if let Some(known) = self.summary_mut(game.id()) {
            let summary = Summary::of(game, file);
            // A result outlives its game, also where an earlier copy of that comes back.
            let results = [known.unaided, summary.unaided].into_iter().flatten();
            let unaided = results.max_by_key(|line| (line.score, line.moves));
            *known = Summary { is_starred: known.is_starred, unaided, ..summary };
        }
    }

    /// Makes an edit in this survey alone, so that it shows before it is written.
    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Star(game) => self.set_star(game.id, game.is_starred),
            Edit::Delete(id) => self.delete(*id),
            Edit::Remember(theirs) => self.remember(theirs),
        }
    }

    fn set_star(&mut self, id: GameId, is_starred: bool) {
        if is_starred {
            self.stars.insert(id);
        } else {
            self.stars.remove(&id);
        }
        if let Some(game) = self.summary_mut(id) {
            game.is_starred = is_starred;
        }
    }

    /// A deleted game keeps its summary, so that totals and days stay true.
    fn delete(&mut self, id: GameId) {
        self.set_star(id, false);
        self.joined.remove(&id);
        if let Some(game) = self.summary_mut(id) {
            game.file = None;
        }
    }

    /// Takes in the stars of other records, and what they know of games that are gone.
    fn remember(&mut self, theirs: &Records) {
        for game in &theirs.games {
            if game.file.is_none() && self.summary(game.id).is_none() {
                self.push(game.clone());
            }
            if game.is_starred {
                self.set_star(game.id, true);
            }
        }
        for (&size, &totals) in &theirs.forgotten {
            // Both may count the same games, so they are not added up.
            let own = self.records.forgotten.entry(size).or_default();
            if totals.games >= own.games {
                *own = totals;
            }
        }
    }

    /// A game's summary. The game itself may be gone.
    pub fn summary(&self, id: GameId) -> Option<&Summary> {
        self.records.games.get(*self.places.get(&id)?)
    }

    fn summary_mut(&mut self, id: GameId) -> Option<&mut Summary> {
        self.records.games.get_mut(*self.places.get(&id)?)
    }

    /// Every known line of a game.
    pub fn game(&self, disk: &impl Disk, id: GameId) -> Result<Game, FileError> {
        if let Some(joined) = self.joined.get(&id) {
            return Ok(joined.game.clone());
        }
        match self.summary(id).and_then(|game| game.file.as_ref()) {
            Some(file) => read_game(disk, file),
            None => Err(FileError::Missing),
        }
    }

    /// The records, with their stars, in order.
    pub fn records(&self) -> Records {
        let mut records = self.records.clone();
        for game in &mut records.games {
            game.is_starred |= self.stars.contains(&game.id);
        }
        records.arrange();
        records
    }
}
