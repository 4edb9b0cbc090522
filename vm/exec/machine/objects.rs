//! Reads and writes of what the program says is an object, and so may be forged.

use super::allocation::MAX_STRING_LENGTH;
use super::parts::Machine;
use crate::check::Access;
use crate::exec::trap::Trap;
use crate::heap::{LENGTH, STRING_CHARS};
use crate::memory::{Address, Extent};
use crate::runtime::{FunctionId, delegate};
use crate::types::TypeId;

impl Machine {
    /// The object's exact type.
    pub fn type_of(&self, object: Address) -> Result<TypeId, Trap> {
        let memory = &self.runtime.memory;
        // A null or unmapped object is to fail as an access does, and not as a corrupt heap.
        memory.read::<[u64; 2]>(object)?;
        let (shape, _) = self.runtime.heap.shapes.read(memory, object)?;
        Ok(shape.ty)
    }

    /// A copy of the string's characters.
    pub fn read_string(&self, string: Address) -> Result<Vec<u16>, Trap> {
        let memory = &self.runtime.memory;
        // A bad pointer is to be reported with its own address, and not that of its length.
        memory.read::<u64>(string)?;
        let length: u32 = memory.read(string + LENGTH)?;
        let size = 2 * u64::from(length.min(MAX_STRING_LENGTH));
        self.check_object(string, Access::read(string, STRING_CHARS + size))?;
        let bytes = memory.bytes(string + STRING_CHARS, size)?;
        self.check_written(Extent::sized(string + STRING_CHARS, size))?;
        Ok(bytemuck::pod_collect_to_vec(bytes))
    }

    /// Copies bytes that may hold references.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) -> Result<(), Trap> {
        self.runtime.memory.copy(from, to, size)?;
        self.runtime.heap.record_stores(Extent::sized(to, size));
        if let Some(checker) = self.checking.checker_mut() {
            checker.copy_tags(from, to, size);
            if !checker.copy_masks(from, to, size) {
                self.check_not_returned(Extent::sized(from, size), false)?;
                self.check_not_returned(Extent::sized(to, size), true)?;
            }
        }
        self.limits.charge_copy(size);
        Ok(())
    }

    /// Sets what a call of the delegate `object` does.
    pub fn aim_delegate(
        &mut self,
        object: Address,
        receiver: Address,
        entry: FunctionId,
        takes_receiver: bool,
    ) -> Result<(), Trap> {
        // The caller puts the receiver in the first slot. A callee that takes none starts after it.
        let skipped_bytes: u64 = if takes_receiver { 0 } else { 8 };
        let memory = &mut self.runtime.memory;
        memory.write(object + delegate::RECEIVER, receiver.0)?;
        memory.write(object + delegate::ENTRY, entry.pointer().0)?;
        memory.write(object + delegate::SKIP, skipped_bytes)?;
        // A delegate's references all lie before its method pointer.
        let references = Extent::sized(object, delegate::METHOD);
        self.runtime.heap.record_stores(references);
        Ok(())
    }
}
