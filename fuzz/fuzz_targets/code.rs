#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pixel2048::workbench::fuzz::code(bytes));
