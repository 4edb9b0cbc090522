//! How fast a large assembly is opened, and one method found in it.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use cilvm::Program;
use criterion::Criterion;

pub fn all(criterion: &mut Criterion) {
    let Some(core_library) = core_library() else {
        eprintln!("assemblies: left out, since DOTNET_ROOT leads to no .NET");
        return;
    };
    criterion.bench_function("assemblies/one method of CoreLib", |bencher| {
        bencher.iter(|| {
            let assembly = Program::builder().file(&core_library).listing().unwrap();
            assembly.with_method("System.Version::TryFormat").unwrap()
        });
    });
}

fn core_library() -> Option<PathBuf> {
    let versions = Path::new(&env::var_os("DOTNET_ROOT")?).join("shared/Microsoft.NETCore.App");
    let version = fs::read_dir(versions).ok()?.next()?.ok()?;
    Some(version.path().join("System.Private.CoreLib.dll"))
}
