//! A line on the terminal that counts the work of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Drawn on standard error if that is a terminal, and wiped when it is dropped.
pub fn line() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}, {elapsed}");
    ProgressBar::no_length()
        .with_style(style.expect("the template is fixed"))
        .with_finish(ProgressFinish::AndClear)
}
