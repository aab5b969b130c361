//! The build script. The processor's sampler reads the very tables that the C sampler does.

use std::{env, error::Error, fmt::Write, fs, path::Path};

const HEADER: &str = "../../core-c/generated/knuth_yao.h";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={HEADER}");
    let mut rom = String::new();
    for table in fs::read_to_string(HEADER)?.split("NK_TABLE_DATA uint").skip(1) {
        let (bits, rest) = table.split_once("_t ").ok_or("no type")?;
        let (name, rest) = rest.split_once("[] = {").ok_or("no name")?;
        let (values, _) = rest.split_once('}').ok_or("no end")?;
        writeln!(rom, "const {name}: &[u{bits}] = &[{values}];")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("rom.rs"), rom)?)
}
