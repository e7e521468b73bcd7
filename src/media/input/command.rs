//! Everything that the player can ask for, each with its label and its usual keys.

use std::sync::OnceLock;

use super::keys::Chord;
use crate::media::language::Phrase;
use crate::model::rules::Direction::{self, Down, Left, Right, Up};

/// A command, its label, its usual keys and, if the player can bind it, its name in the settings.
type Row = (Command, Phrase, &'static str, &'static [&'static str]);

macro_rules! commands {
    ($($name:ident $label:ident $keys:literal $($setting:literal)?,)*) => {
        /// What a key, a click or a drag asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            /// Slides the tiles, or moves a cursor.
            Move(Direction),
            /// A page back or on, as -1 or 1.
            Leap(isize),
            /// A list's view goes on by so many pixels, under a finger.
            Slide(i32),
            /// A place along a list or a game, in thousandths.
            Seek(usize),
            /// The bar or chart whose left end is the start of a game. A click on it is a seek.
            Timeline,
            /// A board, on which a drag is a move.
            Tiles,
            /// A row of a list, or a cell of a grid.
            Row(usize),
            /// The pointer has come over a row.
            Hover(usize),
            /// The arrows beside a row's value, as -1 or 1.
            Turn(usize, isize),
            /// One of a set of tabs.
            Tab(usize),
            /// A new tile of this rank, for this cell.
            PutTile(usize, u8),
            $($name,)*
        }

        /// Moves come first, so that they win where a layout puts a command's letter in their place.
        const TABLE: &[Row] = &[
            (Command::Move(Up), Phrase::MoveUp, "W Up Num8", &["up"]),
            (Command::Move(Down), Phrase::MoveDown, "S Down Num2", &["down"]),
            (Command::Move(Left), Phrase::MoveLeft, "A Left Num4", &["left"]),
            (Command::Move(Right), Phrase::MoveRight, "D Right Num6", &["right"]),
            (Command::Leap(-1), Phrase::Earlier, "PgUp", &[]),
            (Command::Leap(1), Phrase::Later, "PgDn", &[]),
            (Command::Seek(0), Phrase::Earlier, "Home", &[]),
            (Command::Seek(1000), Phrase::Later, "End", &[]),
            $((Command::$name, Phrase::$label, $keys, &[$($setting)?]),)*
        ];
    };
}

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
    Next Later "Enter",
    ReviewDrill Review "Enter",
    TryAgain TryAgain "Space",
    ShowResult ShowResult "Space",
    Watch Watch "Enter",
    Race Race "Space",
    Replay Replay "P",
    Review Review "H",
    Share Share "C",
    Lessons Lessons "Enter",
    Pause Pause "Space",
    Stop Stop "Space",
    Earlier Earlier "Left",
    Later Later "Right",
    Faster Faster "Up",
    Slower Slower "Down",
    EveryMove EveryMove "Right",
    NextMistake NextMistake "N",
    ShowAnswer ShowAnswer "Enter",
    Lesson Lesson "L",
    Drill Drill "R",
    NextDrill NextDrill "N",
    PlayOut HowItGoesOn "Space",
    Star Star "K",
    Sort ByDate "O",
    NextSize Size "Z",
    NextRows Rows "Y",
    NextCols Columns "C",
    NextKind AllKinds "G",
    NextTable NextTable "V",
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
        TABLE.iter().filter(|row| !row.3.is_empty()).map(|row| row.0)
    }

    /// The name in the settings file, for one that can be bound.
    pub fn name(self) -> &'static str {
        self.place().and_then(|place| TABLE[place].3.first().copied()).unwrap_or_default()
    }

    /// What it is called on screen. A place to point at has the label of its widget.
    pub fn label(self) -> Option<Phrase> {
        Some(TABLE[self.place()?].1)
    }

    /// Its keys, unless the player has bound others.
    pub fn usual_keys(self) -> &'static [Chord] {
        static KEYS: [OnceLock<Vec<Chord>>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
        let read = |names: &str| names.split(' ').filter_map(Chord::from_name).collect();
        self.place().map_or(&[], |place| KEYS[place].get_or_init(|| read(TABLE[place].2)))
    }

    fn place(self) -> Option<usize> {
        TABLE.iter().position(|row| row.0 == self)
    }
}
