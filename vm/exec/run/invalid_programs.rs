//! What a `Fail` instruction throws. Lowering leaves one wherever it finds a problem, so that the
//! program fails only if it gets there.

use crate::exec::machine::Machine;
use crate::exec::trap::Trap;
use crate::runtime::{CodeSite, ProblemId};
use crate::types::Types;

impl Machine {
    /// .NET says only that a program is invalid. This adds at which instruction, and why.
    pub(super) fn trap_for(&self, id: ProblemId) -> Trap {
        let mut problem = self.runtime.problems[id].clone();
        if problem.is_invalid()
            && let Some(site) = self.call_sites().next()
        {
            let place = place_of(&self.runtime.types, site);
            let reason = &problem.message;
            let message =
                format!("Common Language Runtime detected an invalid program. {place}: {reason}.");
            problem.message = message.into();
        }
        problem.into()
    }
}

fn place_of(types: &Types, site: CodeSite) -> String {
    let method = types.method_path(site.method);
    match mnemonic_at(types, site) {
        Some(mnemonic) => format!("At `{mnemonic}` in {method}"),
        None => format!("In {method}"),
    }
}

/// `None` in the library, whose IL the user has no way to read.
fn mnemonic_at(types: &Types, site: CodeSite) -> Option<&'static str> {
    if !types.is_user_method(site.method) {
        return None;
    }
    let body = types.method(site.method).declaration.body()?;
    body.instruction_at(site.offset?)?.opcode.mnemonic()
}
