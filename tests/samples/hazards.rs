//! The samples of hazards as a set.

use cilvm::{HazardKind, Options};

use crate::common::files::{files_in, stem};
use crate::load;

/// A kind that needs the installed .NET has its sample in C#, which the SDK's tests run.
#[test]
fn each_kind_of_hazard_has_a_sample_of_its_name() {
    let in_csharp = files_in("csharp/hazards", "cs");
    for &kind in HazardKind::ALL {
        if in_csharp
            .iter()
            .any(|sample| stem(sample) == kind.to_string())
        {
            continue;
        }
        let options = Options::default().check(true).report_leaks(true);
        let mut vm = load(format!("il-samples/hazards/{kind}.il"), options);
        assert_eq!(vm.run().unwrap_err().exit_code(), 66, "{kind}");
        let found: Vec<HazardKind> = vm.findings().iter().map(|finding| finding.kind).collect();
        assert_eq!(found, [kind]);
    }
}

/// Going unnoticed is what makes them hazards. Only a deadlock or a second free, of a block or of a
/// handle, stops any run.
#[test]
fn a_plain_run_does_not_notice_them() {
    for sample in files_in("il-samples/hazards", "il") {
        let outcome = load(&sample, Options::default()).run();
        let expected = match stem(&sample) {
            "deadlock" | "invalid-free" | "invalid-handle" => Err(134),
            _ => Ok(0),
        };
        assert_eq!(
            outcome.map_err(|error| error.exit_code()),
            expected,
            "{sample:?}"
        );
    }
}
