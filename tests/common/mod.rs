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
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_DATA_HOME",
        "LANGUAGE",
        "XDG_RUNTIME_DIR",
        "PULSE_SERVER",
    ] {
        command.env_remove(name);
    }
    command
}

/// What a command prints with `--json`. It must succeed. Underscores stand for spaces.
#[track_caller]
pub fn json(folder: &Path, arguments: &str) -> Value {
    try_json(folder, arguments).unwrap_or_else(|complaint| panic!("{arguments}: {complaint}"))
}

/// The same, or the command's complaint.
pub fn try_json(folder: &Path, arguments: &str) -> Result<Value, String> {
    let output = command(folder).args(words(arguments)).arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into())
}

/// Splits a command line at its spaces, and turns underscores into spaces.
pub fn words(arguments: &str) -> impl Iterator<Item = String> {
    arguments.split_whitespace().map(|word| word.replace('_', " "))
}
