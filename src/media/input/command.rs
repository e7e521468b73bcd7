//! Everything that the player can ask for, each with its label and its usual keys.

use std::sync::OnceLock;

use super::keys::Chord;
use crate::media::language::Phrase;
use crate::model::rules::Direction::{self, Down, Left, Right, Up};

/// What is known of a command that has a key or a button.
struct Entry {
    command: Command,
    label: Phrase,
    /// The names of its usual keys, with spaces between them.
    keys: &'static str,
    /// Its name in the settings file, if the player can bind it.
    setting: Option<&'static str>,
}

impl Entry {
    const fn new(command: Command, label: Phrase, keys: &'static str) -> Entry {
        Entry { command, label, keys, setting: None }
    }

    const fn bindable_as(self, setting: &'static str) -> Entry {
        Entry { setting: Some(setting), ..self }
    }
}

macro_rules! commands {
    ($($name:ident $label:ident $keys:literal $($setting:literal)?,)*) => {
        /// What a key, a click or a drag asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            /// One step in a direction, for the tiles or for a cursor.
            Move(Direction),
            /// A large step back or on, as -1 or 1.
            Leap(isize),
            /// A list's view goes on by so many pixels, under a finger.
            Slide(i32),
            /// A place along a list or a game, in thousandths.
            Seek(usize),
            /// The bar or chart whose left end is the start of a game. A click on it is a seek.
            Timeline,
            /// A board, on which a drag is a move.
            Tiles,
            /// A row of a list.
            Row(usize),
            /// A cell of a board.
            Cell(usize),
            /// A day of the month that a calendar shows.
            Day(usize),
            /// The pointer has come over the row, the cell or the day with this number.
            Hover(usize),
            /// Turns the value of the row or the cell with this number back or on, as -1 or 1.
            Turn(usize, isize),
            /// One of a set of tabs.
            Tab(usize),
            /// A new tile of this rank, for this cell.
            PutTile(usize, u8),
            $($name,)*
        }

        /// Moves come first, so that they win where a layout puts a command's letter in their place.
        const TABLE: &[Entry] = &[
            Entry::new(Command::Move(Up), Phrase::MoveUp, "W Up Num8").bindable_as("up"),
            Entry::new(Command::Move(Down), Phrase::MoveDown, "S Down Num2").bindable_as("down"),
            Entry::new(Command::Move(Left), Phrase::MoveLeft, "A Left Num4").bindable_as("left"),
            Entry::new(Command::Move(Right), Phrase::MoveRight, "D Right Num6").bindable_as("right"),
            Entry::new(Command::Leap(-1), Phrase::Earlier, "PgUp"),
            Entry::new(Command::Leap(1), Phrase::Later, "PgDn"),
            Entry::new(Command::Seek(0), Phrase::Earlier, "Home"),
            Entry::new(Command::Seek(1000), Phrase::Later, "End"),
            $(Entry::new(Command::$name, Phrase::$label, $keys)$(.bindable_as($setting))?,)*
        ];
    };
}

// Each line has a command, its label, its usual keys and, if it can be bound, its setting's name.
commands! {
    Save QuickSave "F5" "save",
    Load QuickLoad "F9" "load",
    New NewGame "N" "new",
    Undo Undo "U Backspace Ctrl+Z" "undo",
    Redo Redo "R Ctrl+Y" "redo",
    Theme NextTheme "T" "theme",
    Hint Hint "H" "hint",
    Autoplay Autoplay "P" "autoplay",
    Edit EditBoard "E" "edit",
    Copy CopyBoard "Ctrl+C" "copy",
    Paste Paste "Ctrl+V" "paste",
    Mute Mute "M" "mute",
    FullScreen FullScreen "F11" "full_screen",

    Back Back "Esc",
    Help Help "F1",
    Choose Open "Enter Space",
    Delete Delete "Del Backspace",
    NextButton NextButton "Tab",
    ScrollUp MoveUp "PgUp Ctrl+Up",
    ScrollDown MoveDown "PgDn Ctrl+Down",

    Yes Yes "Enter",
    Play Play "Enter",
    PlayAgain Again "Enter",
    Rematch Rematch "Enter",
    BackToGame Play "Enter",
    StartAutoplay Autoplay "",
    PlayOn PlayOn "Enter",
    PlayOnFromHere PlayOnFromHere "P",
    TryMoments TryAgain "Enter",
    TryOnceMore TryAgain "Enter",
    NextMoment NextMoment "Enter",
    NextLesson NextLesson "Enter",
    NextBoard NextBoard "Enter",
    SkipBoard SkipBoard "N",
    TakeBack TakeBack "Enter",
    Finish Finish "Enter",
    TryAgain TryAgain "Space",
    ShowResult ShowResult "Space",
    Watch Watch "Enter",
    Race Race "Space",
    Replay Replay "P",
    // The keymap gives it the keys of `Hint`.
    Review Review "",
    Share Share "C",
    SendAnswer SendAnswer "C",
    Pause Pause "Space",
    LookAgain LookAgain "Enter",
    PlayAnyway PlayAnyway "Space",
    Earlier Earlier "Left",
    Later Later "Right",
    EveryMove EveryMove "Right",
    NextMistake NextMistake "Enter N",
    ShowAnswer ShowAnswer "Enter",
    Learn Learn "L",
    Lesson Lesson "L",
    Star Star "K",
    Sort ByDate "O",
    ThisGame ThisGame "G",
    MoreOptions MoreOptions "O",
    NextSpeed Speed "",
    NextKind AllKinds "K",
    NextSize Size "Z",
    NextRows Rows "Y",
    NextCols Columns "C",
    Clear Clear "X",
    Rotate Turn "R",
    Mirror Mirror "I",
    Follow Follow "F",

    SaveElsewhere SaveElsewhere "Enter",
    CloseAnyway CloseAnyway "X",
    WriteHere WriteHere "Ins",
    Backup Backup "Ctrl+B",
}

impl Command {
    /// Those that the player can bind, in the order that lists show them.
    pub fn bindable() -> impl Iterator<Item = Command> {
        TABLE.iter().filter(|entry| entry.setting.is_some()).map(|entry| entry.command)
    }

    /// The name in the settings file, for one that can be bound.
    pub fn name(self) -> &'static str {
        match self.place() {
            Some(place) => TABLE[place].setting.unwrap_or_default(),
            None => "",
        }
    }

    /// What it is called on screen. A place to point at has the label of its widget.
    pub fn label(self) -> Option<Phrase> {
        Some(TABLE[self.place()?].label)
    }

    /// Its keys, unless the player has bound others.
    pub fn usual_keys(self) -> &'static [Chord] {
        static KEYS: [OnceLock<Vec<Chord>>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
        let Some(place) = self.place() else { return &[] };
        let names = TABLE[place].keys.split(' ');
        KEYS[place].get_or_init(|| names.filter_map(Chord::from_name).collect())
    }

    fn place(self) -> Option<usize> {
        TABLE.iter().position(|entry| entry.command == self)
    }
}
