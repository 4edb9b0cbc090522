//! The rules for constants that the importer and the passes share.

use smallvec::SmallVec;

use super::bytecode::Op;
use super::ir::Operand;
use crate::memory::Address;
use crate::runtime::Runtime;

/// The operation's result, if all its operands are constants and it does not throw for them. A
/// branch gives 1 if it is taken, and else 0.
pub fn fold(op: Op, operands: &[Operand]) -> Option<u64> {
    let mut constants: SmallVec<[u64; 2]> = SmallVec::new();
    for operand in operands {
        constants.push(operand.constant()?);
    }
    op.evaluate(&constants)
}

/// Whether the bits are an address where the collector moves or frees objects. A reference or byref
/// with such a value is no constant: it must be in a variable, for the collector to see and update.
pub fn points_into_collected_heap(bits: u64, runtime: &Runtime) -> bool {
    runtime.memory.map.collected().contains(Address(bits))
}
