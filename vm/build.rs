//! Decides how the interpreter dispatches and whether cilvm checks itself, and sizes the command's
//! stack.

use std::env;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn main() -> Outcome {
    choose_dispatch()?;
    choose_self_checks();
    size_main_stack()
}

/// Microsoft's linker gives the main thread 1 MiB, and the deepest types that cilvm allows need 2.
fn size_main_stack() -> Outcome {
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    Ok(())
}

/// Superinstructions need an optimiser, and handlers end in tail calls only in the builds that are
/// known to compile those as jumps.
///
/// `CILVM_FORCE_TAIL_CALLS` asks for them in any optimised build, which is how the bound on their
/// depth is tested.
fn choose_dispatch() -> Outcome {
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    println!("cargo::rustc-check-cfg=cfg(tail_calls, values(\"known\", \"forced\"))");
    println!("cargo::rerun-if-env-changed=CILVM_FORCE_TAIL_CALLS");
    let level = env::var("OPT_LEVEL")?;
    if level == "0" {
        return Ok(());
    }
    println!("cargo::rustc-cfg=optimized");
    let processor = env::var("CARGO_CFG_TARGET_ARCH")?;
    let is_known_processor = matches!(processor.as_str(), "x86_64" | "aarch64");
    let is_known_level = matches!(level.as_str(), "2" | "3");
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?;
    let is_instrumented = flags.contains("instrument-") || flags.contains("sanitizer");
    if env::var_os("CILVM_FORCE_TAIL_CALLS").is_some() {
        println!("cargo::rustc-cfg=tail_calls=\"forced\"");
    } else if is_known_processor && is_known_level && !is_instrumented {
        println!("cargo::rustc-cfg=tail_calls=\"known\"");
    }
    Ok(())
}

/// The costly assertions, of each access in the interpreter and of each pass in lowering, are for
/// finding faults in cilvm. So they are made in its own debug builds and in its fuzzers, and not in
/// the debug builds of a crate that depends on it.
fn choose_self_checks() {
    println!("cargo::rustc-check-cfg=cfg(self_checks)");
    // Cargo says this to the compiler, and not to the running script.
    let is_own_build = option_env!("CARGO_PRIMARY_PACKAGE").is_some();
    let is_fuzzer = env::var_os("CARGO_CFG_FUZZING").is_some();
    let is_debug = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    if is_debug && (is_own_build || is_fuzzer) {
        println!("cargo::rustc-cfg=self_checks");
    }
}
