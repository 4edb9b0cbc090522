//! The instructions that the interpreter leaves to the machine: the rare ones, and the first time
//! for those that cache.
//!
//! An instruction that only lacked something, such as an answer in the dispatch table, stays the
//! current one, and the interpreter tries it again. The machine moves past any other.

use super::exceptions::ThrowKind;
use crate::exec::event::{Event, Outcome};
use crate::exec::machine::Machine;
use crate::exec::native::NativeTable;
use crate::exec::thread::UnwindGoal;
use crate::exec::trap::{Fatal, Trap};
use crate::heap::{ELEMENTS, LENGTH, Placement};
use crate::lower::bytecode::{Instruction, Op, Slot, TableNumber, operands};
use crate::memory::{Address, Extent};
use crate::runtime::delegate;
use crate::types::{ExceptionKind, TypeKind};

impl Machine {
    pub(super) fn slow_instruction(&mut self, natives: &NativeTable) -> Outcome {
        if self.limits.is_out_of_fuel() {
            self.poll()?;
        }
        let instruction = self.linker.code.at(self.thread.stack.pc());
        match instruction.op {
            Op::Step => {
                self.thread.is_paused_at_step = true;
                return Ok(Some(Event::Step));
            }
            Op::Count => self.admit_stretch(instruction.operands())?,
            Op::Initialize => self.pass_initializer_check()?,

            Op::Native => {
                self.call_native(natives, instruction.operands())?;
                self.go_on_or_give_way()?;
            }
            Op::LinkCallee => self.link_caller()?,
            Op::Resume => return self.finish_machine_call(),
            Op::CallIndirect => {
                let operands::CallIndirect { pointer, .. } = instruction.operands();
                self.link_pointer(self.address_in(pointer))?;
            }
            Op::TailCall => {
                let operands::TailCall { pointer, .. } = instruction.operands();
                self.link_pointer(self.address_in(pointer))?;
            }
            Op::CallDelegate => {
                let operands::CallDelegate { arguments, .. } = instruction.operands();
                let callee = self.address_in(arguments);
                let entry = self.runtime.memory.read(callee + delegate::ENTRY)?;
                self.link_pointer(Address(entry))?;
            }
            Op::BindDelegate => self.bind_delegate(instruction.operands())?,

            Op::New | Op::NewSpecial | Op::NewArray | Op::NewMatrix | Op::LoadLiteral => {
                let object = self.allocate_for(&instruction)?;
                self.set_slot(instruction.destination(), object.0);
                self.go_on_or_give_way()?;
            }
            Op::LoadType => self.load_type(instruction.operands())?,
            Op::LoadMember => self.load_member(instruction.operands())?,
            Op::Unreachable => {
                return Err(Fatal::corrupt("code that cannot return has returned").into());
            }
            Op::IdentityHash => {
                let operands::IdentityHash { result, object } = instruction.operands();
                let object = self.address_in(object);
                let headers = &mut self.runtime.heap.headers;
                let hash = headers.identity_hash(&mut self.runtime.memory, object)?;
                self.complete(result, hash.into());
            }
            Op::RankOneAddress => self.rank_one_address(instruction.operands())?,
            Op::LocalAlloc => self.local_alloc(instruction.operands())?,
            Op::RequireRoom => {
                self.require_room()?;
                self.thread.stack.go_to_next_instruction();
            }
            Op::LocalFree => {
                let stack = &mut self.thread.stack;
                stack.free_local_blocks_from(stack.depth());
                stack.go_to_next_instruction();
            }

            Op::CallVirtual | Op::IsInstance | Op::TypeFact | Op::TypeOf => {
                self.fill_in_answer(&instruction)?;
            }
            Op::Cast => {
                let operands::Cast { object, row } = instruction.operands();
                self.require_accepted(row, self.address_in(object))?;
            }
            Op::Require => {
                let operands::Require { object, row } = instruction.operands();
                self.require_accepted(row, self.address_in(object))?;
            }
            Op::RequireAligned => {
                let operands::RequireAligned { pointer, alignment } = instruction.operands();
                let address = self.address_in(pointer);
                // .NET's compiler aligns a variable that is a vector, and a frame here does not.
                let frames = Extent::new(self.thread.stack.start(), self.stack_top());
                if !frames.contains(address) || !address.is_aligned(8) {
                    return Err(Trap::misaligned(address, alignment));
                }
                self.thread.stack.go_to_next_instruction();
            }
            Op::CheckElement => self.check_element(instruction.operands())?,
            Op::LoadVirtualFunction => self.load_virtual_function(instruction.operands())?,

            Op::Throw => {
                let operands::Throw { exception } = instruction.operands();
                return self.throw(self.address_in(exception), ThrowKind::First);
            }
            Op::Rethrow => {
                let operands::Rethrow { exception } = instruction.operands();
                return self.throw(self.address_in(exception), ThrowKind::Again);
            }
            Op::Unwind => {
                let operands::Unwind { exception, goal } = instruction.operands();
                let goal = UnwindGoal::from_slot(self.bits_in(goal));
                return self.unwind(self.address_in(exception), goal);
            }
            Op::EndFilter => {
                let operands::EndFilter { verdict } = instruction.operands();
                return self.end_filter(self.bits_in(verdict) == 1);
            }
            Op::Fail => {
                let operands::Fail { problem } = instruction.operands();
                return Err(self.trap_for(problem));
            }

            Op::MarkUnwritten
            | Op::LoadMask
            | Op::LoadElementMask
            | Op::StoreMask
            | Op::StoreElementMask
            | Op::CopyMasks
            | Op::CopyByteMasks
            | Op::ClearMasks
            | Op::ClearByteMasks
            | Op::DeriveMask
            | Op::DeriveMaskImm
            | Op::LanesMask
            | Op::RequireWritten => self.mask_instruction(&instruction)?,
            _ => self.tag_instruction(&instruction)?,
        }
        Ok(None)
    }

    /// What a slot of the innermost frame holds.
    #[inline]
    pub(super) fn bits_in(&self, slot: Slot) -> u64 {
        self.runtime
            .memory
            .get(slot.in_frame(self.thread.stack.fp()))
    }

    #[inline]
    pub(super) fn address_in(&self, slot: Slot) -> Address {
        Address(self.bits_in(slot))
    }

    #[inline]
    fn set_slot(&mut self, slot: Slot, bits: u64) {
        self.runtime
            .memory
            .set(slot.in_frame(self.thread.stack.fp()), bits);
    }

    /// Writes the current instruction's result, and goes on after it.
    pub(super) fn complete(&mut self, result: Slot, bits: u64) {
        self.set_slot(result, bits);
        self.thread.stack.go_to_next_instruction();
    }

    /// The object that an allocating instruction gives.
    fn allocate_for(&mut self, instruction: &Instruction) -> Result<Address, Trap> {
        match instruction.op {
            Op::New => {
                let operands::New { class, .. } = instruction.operands();
                self.allocate_object(class)
            }
            Op::NewSpecial => {
                let operands::NewSpecial { class, .. } = instruction.operands();
                self.allocate_object(class)
            }
            Op::NewArray => {
                let operands::NewArray { class, length, .. } = instruction.operands();
                let length = self.bits_in(length) as i64;
                self.allocate_vector(class.address(), length, Placement::BySize)
            }
            Op::NewMatrix => {
                let operands::NewMatrix {
                    class,
                    rows,
                    columns,
                    ..
                } = instruction.operands();
                let lengths = [rows, columns].map(|length| self.bits_in(length) as i32);
                self.allocate_matrix(class.address(), lengths)
            }
            Op::LoadLiteral => {
                let operands::LoadLiteral { literal, .. } = instruction.operands();
                self.long_literal(literal)
            }
            other => unreachable!("{other:?} allocates nothing"),
        }
    }

    fn allocate_object(&mut self, class: TableNumber) -> Result<Address, Trap> {
        self.allocate(class.address(), 0, Placement::BySize)
    }

    /// A `Type` never moves, so a constant takes the instruction's place.
    fn load_type(&mut self, load: operands::LoadType) -> Result<(), Trap> {
        let object = self.runtime.type_object(load.class.address())?;
        self.become_constant(load.result, object);
        Ok(())
    }

    fn load_member(&mut self, load: operands::LoadMember) -> Result<(), Trap> {
        let handle = u64::from(load.high) << 32 | u64::from(load.low);
        let object = self.runtime.member_handle(handle)?;
        self.become_constant(load.result, object);
        Ok(())
    }

    fn become_constant(&mut self, result: Slot, object: Address) {
        let constant = operands::Const {
            result,
            value: object.0,
        };
        let pc = self.thread.stack.pc();
        self.linker.code.replace(pc, constant.into());
    }

    /// An array of rank 1 whose lower bound is zero is a vector, whatever its declared type. Any
    /// other has its length and its lower bound, 4 bytes each, before its elements.
    fn rank_one_address(&mut self, element: operands::RankOneAddress) -> Result<(), Trap> {
        let array = self.address_in(element.array);
        let memory = &self.runtime.memory;
        let mut index = self.bits_in(element.index) as u32;
        let mut first = array + ELEMENTS;
        let ty = self.type_of(array)?;
        if !matches!(self.runtime.types.kind(ty), TypeKind::Vector(_)) {
            let lower_bound: u32 = memory.read(first + 4)?;
            index = index.wrapping_sub(lower_bound);
            first += 8;
        }
        if index >= memory.read(array + LENGTH)? {
            return Err(Trap::exception(ExceptionKind::IndexOutOfRange));
        }
        let address = first + u64::from(index) * u64::from(element.size);
        self.complete(element.result, address.0);
        Ok(())
    }

    fn local_alloc(&mut self, allocation: operands::LocalAlloc) -> Result<(), Trap> {
        let size = self.bits_in(allocation.size);
        if size == 0 {
            self.complete(allocation.result, Address::NULL.0);
            return Ok(());
        }
        let top = self.stack_top();
        let Some(block) = self.thread.stack.allocate_local_block(size, top) else {
            return Err(self.stack_overflow());
        };
        self.runtime.memory.clear(block);
        self.limits.charge_copy(size);
        self.complete(allocation.result, block.start.0);
        Ok(())
    }
}
