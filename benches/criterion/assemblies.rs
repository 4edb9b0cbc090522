//! How fast the framework's assemblies are opened, and one method is found in the largest.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use cilvm::Program;
use criterion::Criterion;

/// What a small console program refers to, directly or not. The first is a facade.
const LIBRARIES: [&str; 12] = [
    "System.Runtime",
    "System.Collections",
    "System.Collections.Concurrent",
    "System.Console",
    "System.Linq",
    "System.Memory",
    "System.Runtime.InteropServices",
    "System.Runtime.Numerics",
    "System.Text.Encoding.Extensions",
    "System.Text.RegularExpressions",
    "System.Threading",
    "Microsoft.Win32.Primitives",
];

pub fn all(criterion: &mut Criterion) {
    let Some(framework) = framework_folder() else {
        eprintln!("assemblies: left out, since DOTNET_ROOT leads to no .NET");
        return;
    };
    let open = |name: &str| {
        let path = framework.join(format!("{name}.dll"));
        Program::builder().file(path).listing().unwrap()
    };
    criterion.bench_function("assemblies/open CoreLib", |bencher| {
        bencher.iter(|| open("System.Private.CoreLib"));
    });
    criterion.bench_function("assemblies/one method of CoreLib", |bencher| {
        bencher.iter(|| {
            let assembly = open("System.Private.CoreLib");
            assembly.with_method("System.Version::TryFormat").unwrap()
        });
    });
    criterion.bench_function("assemblies/open twelve libraries", |bencher| {
        bencher.iter(|| LIBRARIES.map(open));
    });
}

fn framework_folder() -> Option<PathBuf> {
    let versions = Path::new(&env::var_os("DOTNET_ROOT")?).join("shared/Microsoft.NETCore.App");
    Some(fs::read_dir(versions).ok()?.next()?.ok()?.path())
}
