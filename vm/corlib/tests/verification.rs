//! The library is the largest body of compiled C# in the project, and much of it is pointer code.

use rustc_hash::FxHashSet;

use super::fixture;
use crate::verifier::unverifiable_instructions;

#[test]
fn every_method_is_verifiable() {
    let mut types = fixture::types();
    let mut faults = Vec::new();
    for method in fixture::all_methods(&mut types) {
        let definition = types.method_definition(method);
        for fault in unverifiable_instructions(&mut types, definition, &FxHashSet::default()) {
            let path = types.method_path(method);
            faults.push(format!(
                "{path} at {:?}: {}",
                fault.offset, fault.problem.message
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
