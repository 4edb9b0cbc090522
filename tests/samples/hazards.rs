//! The samples of hazards as a set.

use cilvm::{HazardKind, Options};

use crate::{load_with, samples_in};

#[test]
fn each_kind_of_hazard_has_a_sample_of_its_name() {
    for &kind in HazardKind::ALL {
        let options = Options::default().check(true).report_leaks(true);
        let mut vm = load_with(&format!("hazards/{kind}.il"), options);
        assert_eq!(vm.run().unwrap_err().exit_code(), 66, "{kind}");
        assert_eq!(
            vm.findings()
                .iter()
                .map(|finding| finding.kind)
                .collect::<Vec<_>>(),
            [kind]
        );
    }
}

/// That is what makes them hazards. But a block or handle that is already freed stops any run.
#[test]
fn a_plain_run_does_not_notice_them() {
    for sample in samples_in("hazards") {
        let outcome = load_with(sample.to_str().unwrap(), Options::default())
            .run()
            .map_err(|error| error.exit_code());
        let is_noticed =
            sample.ends_with("invalid-free.il") || sample.ends_with("invalid-handle.il");
        assert_eq!(
            outcome,
            if is_noticed { Err(134) } else { Ok(0) },
            "{sample:?}"
        );
    }
}
