//! The natives that a machine is handed, found by name when their stubs are linked.
//!
//! The machine holds the table, and each native is given the machine. The types here take the
//! machine as the parameter `M`, so that this file need not import it.

use std::cell::Cell;

use crate::exec::Trap;
use crate::memory::Address;

/// One call of a native, while it runs.
pub struct Invocation<'m, M> {
    pub machine: &'m mut M,
    /// The number of the lowered stub, whose frame holds the arguments.
    pub(super) stub: usize,
    /// The frame slot for the result.
    pub(super) result: Address,
    /// Roughly how many bytes the native has worked on.
    pub(super) work: Cell<u64>,
    /// The native has asked for the deadline, so its result may be unfinished.
    pub(super) may_be_cut_short: bool,
}

pub type Entry<M> = fn(&mut Invocation<M>) -> Result<(), Trap>;

/// Sorted by `Type::Method`. A native's number is its position.
pub struct NativeTable<M>(Vec<(&'static str, Entry<M>)>);

impl<M> NativeTable<M> {
    pub fn new(families: &[&[(&'static str, Entry<M>)]]) -> Self {
        let mut natives = families.concat();
        natives.sort_unstable_by_key(|&(name, _)| name);
        Self(natives)
    }

    /// The operand of the `Native` instruction in the stub of the method `Type::Method`. If there
    /// is no such native, the operand stops the program when the instruction runs.
    pub fn operand_for(&self, path: &str) -> u32 {
        let position = self.0.binary_search_by_key(&path, |&(name, _)| name);
        position.unwrap_or(self.0.len()) as u32
    }

    pub(super) fn get(&self, number: usize) -> Option<&(&'static str, Entry<M>)> {
        self.0.get(number)
    }
}
