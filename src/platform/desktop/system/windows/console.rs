//! Where text goes in a program that has no console of its own.

use std::io::Write;
use std::os::windows::io::AsRawHandle;

use winapi::shared::minwindef::{FALSE, TRUE};
use winapi::um::consoleapi::SetConsoleCtrlHandler;
use winapi::um::wincon::{ATTACH_PARENT_PROCESS, AttachConsole};
use winapi::um::winuser::{MB_ICONERROR, MessageBoxW};

use crate::platform::desktop::disk_thread::save_before_dying;

/// Joins the console that the program was started from, if any. Pipes stay as they are.
pub fn prepare_process() {
    // SAFETY: takes a plain number. It fails harmlessly after a double-click.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// From now on the game is saved before Ctrl+C or the closing of its terminal ends it.
pub fn save_when_the_console_goes() {
    extern "system" fn handler(_: u32) -> i32 {
        save_before_dying();
        // The event counts as not handled, so that the process then ends as usual.
        FALSE
    }
    // SAFETY: the handler has the signature that is asked for.
    unsafe { SetConsoleCtrlHandler(Some(handler), TRUE) };
}

/// Puts an error where the player will see it: after a double-click, in a message box.
pub fn show_error(text: &str) {
    if !std::io::stderr().as_raw_handle().is_null() {
        _ = writeln!(std::io::stderr(), "{text}");
        return;
    }
    let text = wide_string(text);
    let title = wide_string("2048 - error");
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}

/// Text as Windows takes it: in UTF-16, with a zero at the end.
fn wide_string(text: &str) -> Vec<u16> {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    units.push(0);
    units
}
