//! Lists the phrases of the English catalogue, compresses the catalogues and fonts, and gives the
//! Windows executable its resources.

// The core may meet no file, but what builds it must.
#![allow(clippy::disallowed_types, clippy::disallowed_methods)]

use std::{env, fs, io, path::PathBuf};

use flate2::{Compression, read::GzEncoder};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for folder in ["fonts", "languages"] {
        println!("cargo::rerun-if-changed={folder}");
        fs::create_dir_all(out.join(folder))?;
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let mut compressed = GzEncoder::new(fs::File::open(&path)?, Compression::best());
            io::copy(&mut compressed, &mut fs::File::create(out.join(path))?)?;
        }
    }

    let catalogue = fs::read_to_string("languages/en.txt")?;
    let entries = catalogue.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<_> = entries.filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    // Only the web page has a use for these.
    let variant = |name: &&str| {
        let unused = if name.starts_with("Web") { "#[allow(dead_code)] " } else { "" };
        format!("{unused}{name}")
    };
    let code = format!(
        "/// Something to say: a line of the catalogues.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {{ {} }}
        const NAMES: &[&str] = &{names:?};",
        names.iter().map(variant).collect::<Vec<_>>().join(", ")
    );
    fs::write(out.join("phrases.rs"), code)?;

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
