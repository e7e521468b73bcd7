//! All that these tests know about screens other than the classic play screen.
//!
//! A real window can't be asked where a button is, so these change when those screens do.

/// The keys that lead from the play screen to the setting of the scale, and raise it by one.
pub const RAISE_THE_SCALE: &str = "Escape Up Up Up Return Down Down Down Down Right";

/// The keys that lead from the play screen to the editor, and clear its board.
pub const EDIT_AN_EMPTY_BOARD: &str = "e x";

/// A point in the top left cell of the editor, in the classic theme at scale 2.
pub const FIRST_CELL_IN_THE_EDITOR: (u32, u32) = (70, 250);

/// A point on the result's button for a new game, in the `pixel` theme at scale 1.
pub const NEW_GAME_BUTTON: (i32, i32) = (200, 345);

/// The key that closes the window although the game is unsaved.
pub const CLOSE_ANYWAY: &str = "x";
