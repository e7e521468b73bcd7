//! The folders of `src` import in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Each may import only from those before it.
const LAYERS: [&str; 8] = ["assets", "model", "media", "data", "ui", "app", "platform", "dev"];

/// Tests in every layer share these helpers. The game is built without them, so it can't use them.
const TEST_HELPERS: &str = "dev::testing";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Whether a line of code names anything that its layer must not know.
fn runs_the_wrong_way(line: &str, layer: usize) -> bool {
    let names = |path: &str, module: &str| path.starts_with(&format!("{module}::"));
    for path in line.split("crate::").skip(1) {
        let is_known = LAYERS[..=layer].iter().any(|lower| names(path, lower));
        if !is_known && !names(path, TEST_HELPERS) {
            return true;
        }
    }
    // A chain of `super` can reach a higher layer too.
    let higher = &LAYERS[layer + 1..];
    line.split("super::").skip(1).any(|path| higher.iter().any(|name| names(path, name)))
}

#[test]
fn no_import_runs_the_wrong_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for (layer, name) in LAYERS.iter().enumerate() {
        for file in files_in(&source.join(name)) {
            for line in fs::read_to_string(&file).unwrap().lines() {
                if runs_the_wrong_way(line, layer) {
                    faults.push(format!("{}: {}", file.display(), line.trim()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "these name a higher layer:\n{}", faults.join("\n"));
}

#[test]
fn no_code_stands_outside_the_layers() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_entry_point = ["lib.rs", "main.rs", "bin"].contains(&name.as_str());
        assert!(is_entry_point || LAYERS.contains(&name.as_str()), "src/{name} is in no layer");
    }
}

#[test]
fn the_check_tells_the_two_directions_apart() {
    let data = 3;
    assert!(!runs_the_wrong_way("use crate::model::rules::Board;", data));
    assert!(runs_the_wrong_way("use crate::ui::Widget;", data));
    assert!(runs_the_wrong_way("use crate::{model::rules, ui::Widget};", data));
    assert!(runs_the_wrong_way("use super::super::app::App;", data));
}
