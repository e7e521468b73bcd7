//! Running the built executable.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The executable in `folder`, which is also its home, and with no display.
pub fn command(folder: &Path) -> Command {
    // `scripts/test-installs` names another copy.
    let executable =
        std::env::var_os("PIXEL2048").unwrap_or(env!("CARGO_BIN_EXE_pixel2048").into());
    let mut command = Command::new(executable);
    command.current_dir(folder).env("HOME", folder).env("LC_ALL", "C.UTF-8");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "LANGUAGE"] {
        command.env_remove(name);
    }
    command
}

/// What a command prints with `--json`, or null if it fails. Underscores stand for spaces.
pub fn json(folder: &Path, arguments: &str) -> Value {
    let output = command(folder).args(words(arguments)).arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

pub fn words(arguments: &str) -> impl Iterator<Item = String> {
    arguments.split_whitespace().map(|word| word.replace('_', " "))
}
