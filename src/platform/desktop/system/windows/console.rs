//! Where text goes in a program that has no console of its own.

use std::io::Write;
use std::os::windows::io::AsRawHandle;

use winapi::um::wincon::{ATTACH_PARENT_PROCESS, AttachConsole};
use winapi::um::winuser::{MB_ICONERROR, MessageBoxW};

/// Joins the console that the program was started from, if any. Pipes stay as they are.
pub fn prepare_process() {
    // SAFETY: takes a plain number. It fails harmlessly after a double-click.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// From now on the game is saved before Ctrl+C or the closing of its terminal ends it.
pub fn save_when_the_console_goes() {
    extern "system" fn handler(_: u32) -> i32 {
        crate::platform::desktop::disk_thread::save_before_dying();
        // Not handled, so that the process then ends as usual.
        0
    }
    // SAFETY: the handler has the signature that is asked for.
    unsafe { winapi::um::consoleapi::SetConsoleCtrlHandler(Some(handler), 1) };
}

/// Puts an error where the player will see it: after a double-click, in a message box.
pub fn show_error(text: &str) {
    if !std::io::stderr().as_raw_handle().is_null() {
        _ = writeln!(std::io::stderr(), "{text}");
        return;
    }
    let [text, title] =
        [text, "2048 - error"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
