//! Finds where each class lies in the library's IL, so that starting a program reads none of it.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const LIBRARY: &str = "vm/corlib/corlib.il";
const MARKER: &str = "\n//# ";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let text = fs::read_to_string(LIBRARY)?;
    let starts: Vec<usize> = text.match_indices(MARKER).map(|(start, _)| start).chain([text.len()]).collect();
    let name_at = |start: usize| text[start + MARKER.len()..].lines().next().unwrap_or_default();
    let mut classes: Vec<_> = starts.windows(2).map(|pair| (name_at(pair[0]), pair[0], pair[1])).collect();
    classes.sort_unstable();
    let mut index = String::new();
    for class in classes {
        writeln!(index, "{class:?},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("corlib_index.rs"), format!("&[\n{index}]"))?)
}
