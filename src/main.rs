//! The game's executable.

// No console opens on a double-click; `run` joins the terminal's if there is one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pixel2048::run()
}
