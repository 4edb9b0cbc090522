//! What a method's own flags and rarer instructions do. Each `X.il` in `methods/` has .NET's output
//! in `X.out`.

use std::fs;
use std::path::Path;

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_str_eq;

#[test]
fn methods_run_as_on_dotnet() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/language/methods");
    let mut programs: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    programs.retain(|path| path.extension().is_some_and(|extension| extension == "il"));
    assert!(programs.len() >= 6);
    for path in programs {
        for optimizes in [true, false] {
            let mut vm = Vm::new(
                &Program::from_file(&path).unwrap(),
                Options::default().optimize(optimizes),
            )
            .unwrap();
            assert_eq!(
                vm.run().map_err(|error| error.to_string()),
                Ok(0),
                "{}",
                path.display()
            );
            assert_str_eq!(
                vm.output(),
                fs::read_to_string(path.with_extension("out")).unwrap(),
                "{}",
                path.display()
            );
        }
    }
}
