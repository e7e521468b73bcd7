//! The developers' tools: `cargo workbench --help`.

fn main() -> std::process::ExitCode {
    pixel2048::workbench::run()
}
