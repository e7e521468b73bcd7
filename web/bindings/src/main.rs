//! `bindings MODULE FOLDER NAME` runs wasm-bindgen on the module, for a page without a bundler.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindings MODULE FOLDER NAME".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false);
    Ok(bindgen.remove_producers_section(true).generate(folder)?)
}
