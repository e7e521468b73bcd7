//! What a screen can ask the app to do, by kind.

use super::Screen;
use crate::app::tasks::{CoachTask, FileTask};
use crate::data::location::Location;
use crate::data::settings::Settings;
use crate::data::store::requests::{Query, Write};
use crate::media::input::Command;
use crate::media::language::Text;
use crate::media::sound::Sound;
use crate::model::game::{Game, Notes};
use crate::model::records::Bests;
use crate::model::rules::{Direction, Rank, Rule, Size, Spawn};

/// Something that a screen wants done.
pub enum Request {
    /// A change to the stack of screens.
    Navigation(Navigation),
    /// Something for the player to read or hear.
    Feedback(Feedback),
    /// A change to the game under way.
    Game(GameAction),
    /// Work for the host, whose answer comes back to the screen.
    Work(Work),
    /// A change to the settings.
    Settings(SettingsChange),
    /// Requests that end a game's standing, to which the player has said yes.
    Agreed(Requests),
}

impl Request {
    /// Whether its screen will be waiting for the coach's answer.
    pub fn asks_coach(&self) -> bool {
        match self {
            Request::Work(Work::AskCoach(_)) => true,
            Request::Agreed(requests) => requests.iter().any(Request::asks_coach),
            _ => false,
        }
    }
}

/// What a screen wants done, in order.
pub type Requests = Vec<Request>;

/// A change to the stack of screens.
pub enum Navigation {
    /// Opens a screen over the topmost one.
    Open(Box<dyn Screen>),
    /// Closes the topmost screen.
    Close,
    /// Closes every screen over the game.
    Resume,
    /// Closes every screen over the game, and gives the play screen a command.
    ResumeWith(Command),
    /// Closes a question, and does these for the screen under it, which goes on as it was.
    Accept(Requests),
    /// Closes a question, and drops these.
    Decline(Requests),
    /// Ends the program.
    Quit,
}

/// Something for the player to read or hear.
pub enum Feedback {
    /// Says something on the status line.
    Say(Text),
    /// Like `Say`, but it stands out and stays until it can have been read.
    Warn(Text),
    /// Plays a sound, unless the player has turned them off.
    Sound(Sound),
}

/// A change to the game under way.
pub enum GameAction {
    /// Makes the player's move.
    Play(Direction),
    /// Makes a move that the coach chose.
    Autoplay(Direction),
    /// Makes a move whose new tile came from a game that is played elsewhere.
    Record(Direction, Spawn),
    /// Takes the last move back.
    Undo,
    /// Changes the game's notes.
    Note(fn(&mut Notes)),
    /// Makes the game that has just been dealt a sprint to this tile.
    Sprint(Rank),
    /// Pauses a sprint, if one is under way.
    StopClock,
    /// Ends a sprint's pause.
    StartClock,
    /// Notes that this game's moves are being looked at.
    Watch(Box<Game>),
    /// Writes the quick save.
    QuickSave,
    /// Takes in best scores that came with a file.
    RaiseBests(Box<Bests>),
    /// Goes to the play screen with this game. The one before is kept.
    SwitchTo(Box<Game>),
    /// The same with a new game. Without a seed it gets a fresh one.
    Deal(Size, Rule, Option<u64>),
    /// The same with a fresh seed, and with the tutor whatever the settings say.
    DealTutored(Size, Rule),
}

/// Work for the host, whose answer comes back to the screen.
pub enum Work {
    /// Asks the coach, who attends only to a screen's latest question.
    AskCoach(Box<CoachTask>),
    /// Asks the coach for something that helps in no game. Input waits for the answer.
    AskCoachAndWait(Box<CoachTask>),
    /// Stops the coach's work for this screen.
    CancelCoach,
    /// Starts work on a file, while input goes on.
    File(Box<FileTask>),
    /// Like `File`, but input waits for the answer and then applies in order.
    FileAndWait(Box<FileTask>),
    /// Asks the data folder, while input goes on.
    Read(Query),
    /// Like `Read`, but input waits for the answer and then applies in order.
    ReadAndWait(Query),
    /// Hands something to the data folder.
    Write(Box<Write>),
    /// Puts text on the clipboard.
    Copy(String),
    /// Reads the clipboard.
    Paste,
}

/// A change to the settings.
pub enum SettingsChange {
    /// Replaces all of them.
    To(Box<Settings>),
    /// Makes this picture the background once it has proved readable.
    Background(Location),
    /// Goes to full screen, or back.
    FullScreen,
}

impl From<Navigation> for Request {
    fn from(navigation: Navigation) -> Request {
        Request::Navigation(navigation)
    }
}

impl From<Feedback> for Request {
    fn from(feedback: Feedback) -> Request {
        Request::Feedback(feedback)
    }
}

impl From<GameAction> for Request {
    fn from(action: GameAction) -> Request {
        Request::Game(action)
    }
}

impl From<Work> for Request {
    fn from(work: Work) -> Request {
        Request::Work(work)
    }
}

impl From<SettingsChange> for Request {
    fn from(change: SettingsChange) -> Request {
        Request::Settings(change)
    }
}

impl From<CoachTask> for Request {
    fn from(task: CoachTask) -> Request {
        Work::AskCoach(Box::new(task)).into()
    }
}

impl From<FileTask> for Request {
    fn from(task: FileTask) -> Request {
        Work::File(Box::new(task)).into()
    }
}

/// Opens a screen over this one.
pub fn open(screen: impl Screen + 'static) -> Requests {
    vec![Navigation::Open(Box::new(screen)).into()]
}

/// Says something on the status line.
pub fn say(text: impl Into<Text>) -> Requests {
    vec![Feedback::Say(text.into()).into()]
}

/// Says on the status line what could not be done.
pub fn warn(text: Text) -> Requests {
    vec![Feedback::Warn(text).into()]
}
