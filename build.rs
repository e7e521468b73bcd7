//! Gives the Windows executable its icon, version information and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/pixel2048.ico")
            .set_manifest_file("assets/pixel2048.manifest")
            .set("FileDescription", "2048")
            .set("OriginalFilename", "pixel2048.exe")
            .compile()?;
    }
    Ok(())
}
