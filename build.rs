//! Lists the phrases of the English catalogue, compresses the catalogues and fonts, and gives the
//! Windows executable its resources.

// The core may meet no file, but what builds it must.
#![allow(clippy::disallowed_types, clippy::disallowed_methods)]

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::{Compression, read::GzEncoder};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    compress("fonts", &out)?;
    compress("languages", &out)?;
    list_phrases(&out)?;
    add_windows_resources()
}

/// Writes a gzipped copy of each file in `folder`, under the same path in `out`.
fn compress(folder: &str, out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    fs::create_dir_all(out.join(folder))?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let mut compressed = GzEncoder::new(fs::File::open(&path)?, Compression::best());
        io::copy(&mut compressed, &mut fs::File::create(out.join(path))?)?;
    }
    Ok(())
}

/// Writes the enum `Phrase`, with a variant for each line of the English catalogue.
fn list_phrases(out: &Path) -> io::Result<()> {
    let catalogue = fs::read_to_string("languages/en.txt")?;
    let mut names = Vec::new();
    let mut variants = String::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let Some((name, _)) = line.split_once(" = ") else { continue };
        // Only the web page has a use for these.
        if name.starts_with("Web") {
            variants += "#[allow(dead_code)] ";
        }
        variants += &format!("{name}, ");
        names.push(name);
    }
    let code = format!(
        "/// Something to say: a line of the catalogues.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {{ {variants} }}
        const NAMES: &[&str] = &{names:?};"
    );
    fs::write(out.join("phrases.rs"), code)
}

fn add_windows_resources() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/pixel2048.ico")
            .set_manifest_file("assets/pixel2048.manifest")
            .set("FileDescription", "2048")
            .set("OriginalFilename", "pixel2048.exe")
            .compile()?;
    }
    Ok(())
}
