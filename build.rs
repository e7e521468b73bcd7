//! Lists the phrases of the English catalogue, and gives the Windows executable its resources.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages/en.txt");
    let catalogue = fs::read_to_string("languages/en.txt")?;
    let entries = catalogue.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<_> = entries.filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let code = format!(
        "/// Something to say: a line of the catalogues.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {{ {} }}
        const NAMES: &[&str] = &{names:?};",
        names.join(", ")
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("phrases.rs"), code)?;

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
