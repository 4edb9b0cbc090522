//! The cases of the operations on masks that the interpreter could not settle.

use crate::check::Source;
use crate::exec::machine::Machine;
use crate::exec::trap::Trap;
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::{Decision, Instruction, Op, Route, Slot, operands};
use crate::memory::{Address, Extent};

impl Machine {
    pub(super) fn mask_instruction(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        let mut mask = instruction.result().map(|_| 0);
        match instruction.op {
            Op::MarkUnwritten => {
                let mark: operands::MarkUnwritten = instruction.operands();
                let bytes = Extent::sized(self.address_in(mark.address), self.bits_in(mark.size));
                self.limits.refund_slow_step();
                if let Some(checker) = self.checking.checker_mut() {
                    checker.mark_unwritten(bytes, Source::Stack(mark.origin), None);
                }
            }
            Op::DeriveMask | Op::DeriveMaskImm => self.report_unwritten(Decision::Branch)?,
            Op::RequireWritten => {
                let operands::RequireWritten { decision, .. } = instruction.operands();
                self.report_unwritten(decision)?;
            }
            Op::LanesMask => mask = self.derive_lanes(instruction.operands()),
            _ => {
                for (start, is_write) in self.starts_of_accesses(instruction).into_iter().flatten()
                {
                    let bytes = Extent::sized(start, 1);
                    self.ask_checker(|checker, runtime| {
                        checker.check_not_returned(runtime, bytes, is_write)
                    })?;
                }
            }
        }
        match mask {
            Some(mask) => self.complete(instruction.destination(), mask),
            None => self.thread.stack.go_to_next_instruction(),
        }
        Ok(())
    }

    fn derive_lanes(&mut self, lanes: operands::LanesMask) -> Option<u64> {
        let frame = self.thread.stack.fp();
        let operands = [lanes.first, lanes.second, lanes.third].map(|slot| slot.in_frame(frame));
        let result = lanes.result.in_frame(frame);
        let checker = self.checking.checker_mut()?;
        checker.derive_lanes(&self.runtime.memory, lanes.kernel, result, operands)
    }

    /// For an instruction that has met a returned array: where it reads or writes, and which.
    fn starts_of_accesses(&self, instruction: &Instruction) -> [Option<(Address, bool)>; 2] {
        let through = |base: Slot, route: Route| {
            (!route.is_in_frame).then(|| self.address_in(base) + u64::from(route.offset))
        };
        // With a bad index the access itself throws.
        let first_element = |array: Slot, index: Slot| {
            let array = self.address_in(array);
            let length: u32 = self.runtime.memory.read(array + LENGTH).ok()?;
            (self.bits_in(index) < length.into()).then_some(array + ELEMENTS)
        };
        let (read, written) = match instruction.op {
            Op::LoadMask => {
                let load: operands::LoadMask = instruction.operands();
                (through(load.base, load.route), None)
            }
            Op::LoadElementMask => {
                let load: operands::LoadElementMask = instruction.operands();
                (first_element(load.array, load.index), None)
            }
            Op::StoreMask => {
                let store: operands::StoreMask = instruction.operands();
                (None, through(store.base, store.route))
            }
            Op::StoreElementMask => {
                let store: operands::StoreElementMask = instruction.operands();
                (None, first_element(store.array, store.index))
            }
            Op::CopyMasks => {
                let copy: operands::CopyMasks = instruction.operands();
                (
                    through(copy.from, copy.routes.from),
                    through(copy.to, copy.routes.to),
                )
            }
            Op::CopyByteMasks => {
                let copy: operands::CopyByteMasks = instruction.operands();
                (
                    Some(self.address_in(copy.from)),
                    Some(self.address_in(copy.to)),
                )
            }
            Op::ClearMasks => {
                let clear: operands::ClearMasks = instruction.operands();
                (None, through(clear.base, clear.route))
            }
            Op::ClearByteMasks => {
                let operands::ClearByteMasks { to, .. } = instruction.operands();
                (None, Some(self.address_in(to)))
            }
            other => unreachable!("the interpreter carries out every {other:?} itself"),
        };
        [
            read.map(|start| (start, false)),
            written.map(|start| (start, true)),
        ]
    }
}
