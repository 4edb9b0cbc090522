//! What a method's own flags and rarer instructions do. Each `X.il` in `methods/` has .NET's output
//! in `X.out`.

use crate::common::files::files_in;
use crate::running::assert_runs_as_on_dotnet;

#[test]
fn methods_run_as_on_dotnet() {
    for il in files_in("tests/language/methods", "il") {
        assert_runs_as_on_dotnet(&il);
    }
}
