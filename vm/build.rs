//! Indexes the core library, and decides how the interpreter dispatches.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const LIBRARY: &str = "vm/corlib/corlib.il";
const MARKER: &str = "\n//# ";

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> Outcome {
    choose_dispatch()?;
    index_library()
}

/// Handlers end in tail calls only in the builds that are known to compile those as jumps.
///
/// `CILVM_FORCE_TAIL_CALLS` asks for them in any build, which is how the bound on their depth is
/// tested.
fn choose_dispatch() -> Outcome {
    println!("cargo::rustc-check-cfg=cfg(tail_calls, values(\"known\", \"forced\"))");
    println!("cargo::rerun-if-env-changed=CILVM_FORCE_TAIL_CALLS");
    let is_known_processor = ["x86_64", "aarch64"].contains(&&*env::var("CARGO_CFG_TARGET_ARCH")?);
    let is_optimized = ["2", "3"].contains(&&*env::var("OPT_LEVEL")?);
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?;
    let is_instrumented = ["instrument-", "sanitizer"]
        .iter()
        .any(|flag| flags.contains(flag));
    if env::var_os("CILVM_FORCE_TAIL_CALLS").is_some() {
        println!("cargo::rustc-cfg=tail_calls=\"forced\"");
    } else if is_known_processor && is_optimized && !is_instrumented {
        println!("cargo::rustc-cfg=tail_calls=\"known\"");
    }
    Ok(())
}

/// Finds where each class lies in the library's IL, so that starting a program reads none of it.
fn index_library() -> Outcome {
    println!("cargo::rerun-if-changed={LIBRARY}");
    let text = fs::read_to_string(LIBRARY)?;
    let starts: Vec<usize> = text
        .match_indices(MARKER)
        .map(|(start, _)| start)
        .chain([text.len()])
        .collect();
    let name_at = |start: usize| {
        text[start + MARKER.len()..]
            .lines()
            .next()
            .unwrap_or_default()
    };
    let mut classes: Vec<_> = starts
        .windows(2)
        .map(|pair| (name_at(pair[0]), pair[0], pair[1]))
        .collect();
    classes.sort_unstable();
    let mut index = String::new();
    for class in classes {
        writeln!(index, "{class:?},")?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("corlib_index.rs"),
        format!("&[\n{index}]"),
    )?)
}
