//! All the natives that a machine can call, found by name when a stub first runs.

use super::call::NativeCall;
use super::function::Native;
use crate::exec::interpreter::Calculator;
use crate::exec::{Machine, Trap};
use crate::types::{MethodId, Types};

/// A native's position in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NativeId(pub u32);

/// Sorted by path.
pub struct NativeTable(Vec<Native>);

impl NativeTable {
    pub fn new(families: &[&[Native]]) -> Self {
        let mut natives = families.concat();
        natives.sort_unstable_by_key(|native| native.path);
        Self(natives)
    }

    pub fn find(&self, types: &Types, method: MethodId) -> Option<NativeId> {
        let path = types.method_path(method);
        let position = self.0.binary_search_by(|native| native.path.cmp(&path));
        Some(NativeId(position.ok()? as u32))
    }

    pub fn calculation(&self, id: NativeId) -> Option<Calculator> {
        self.0[id.0 as usize].calculation
    }

    /// Runs a native on the arguments in the innermost frame, which must be its stub's.
    #[inline]
    pub fn call(
        &self,
        machine: &mut Machine,
        id: NativeId,
        result_offset: u32,
    ) -> Result<(), Trap> {
        let mut call = NativeCall::begin(machine, result_offset);
        let outcome = (self.0[id.0 as usize].entry)(&mut call);
        call.end()?;
        outcome
    }
}
