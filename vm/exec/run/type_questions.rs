//! Works out the answers that the dispatch table lacks, and throws for the casts that it refuses.

use crate::exec::dispatch_table::Answer;
use crate::exec::machine::Machine;
use crate::exec::pc::Pc;
use crate::exec::trap::Trap;
use crate::lower::bytecode::{Instruction, Op, TableNumber, operands};
use crate::memory::Address;
use crate::runtime::{Function, Selector, SelectorId};
use crate::types::{ExceptionKind, TypeId, TypeKind};

impl Machine {
    /// For an instruction that needs nothing but the answer to its question.
    pub(super) fn fill_in_answer(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        let (row, object) = match instruction.op {
            Op::CallVirtual => {
                let operands::CallVirtual { row, arguments, .. } = instruction.operands();
                (row, arguments)
            }
            Op::IsInstance => {
                let operands::IsInstance { row, object, .. } = instruction.operands();
                (row, object)
            }
            Op::TypeFact => {
                let operands::TypeFact { row, object, .. } = instruction.operands();
                (row, object)
            }
            Op::TypeOf => {
                let operands::TypeOf { row, object, .. } = instruction.operands();
                (row, object)
            }
            other => unreachable!("{other:?} asks nothing about a type"),
        };
        self.answer(row, self.address_in(object))?;
        Ok(())
    }

    /// Throws unless the row accepts the object's type.
    pub(super) fn require_accepted(
        &mut self,
        row: SelectorId,
        object: Address,
    ) -> Result<(), Trap> {
        if self.answer(row, object)?.is_accepted() {
            return Ok(());
        }
        let (Selector::Cast(wanted) | Selector::Unbox(wanted)) = self.runtime.selectors[row] else {
            return Err(Trap::exception(ExceptionKind::ArrayTypeMismatch));
        };
        let from = self.runtime.types.display(self.type_of(object)?);
        let to = self.runtime.types.display(wanted);
        let message = format!("Unable to cast object of type '{from}' to type '{to}'.");
        Err(Trap::throw(ExceptionKind::InvalidCast, message))
    }

    /// Throws unless the array may hold the value.
    pub(super) fn check_element(&mut self, check: operands::CheckElement) -> Result<(), Trap> {
        let array = self.address_in(check.array);
        let value = self.address_in(check.value);
        let row = self.answer(SelectorId::ELEMENT_ROWS, array)?.as_row();
        if !self.answer(row, value)?.is_accepted() {
            return Err(Trap::exception(ExceptionKind::ArrayTypeMismatch));
        }
        Ok(())
    }

    pub(super) fn load_virtual_function(
        &mut self,
        load: operands::LoadVirtualFunction,
    ) -> Result<(), Trap> {
        let Selector::Virtual(method) = self.runtime.selectors[load.row] else {
            unreachable!("lowering names the row of a virtual method")
        };
        let ty = self.type_of(self.address_in(load.object))?;
        let types = &mut self.runtime.types;
        let target = self.linker.implementation(types, ty, method)?;
        let function = if load.takes_box {
            self.runtime.function_for_object(target)?
        } else {
            self.runtime.function(Function::Method(target))?
        };
        self.complete(load.result, function.pointer().0);
        Ok(())
    }

    /// What the row has for the object's type, which is worked out if it has nothing yet.
    fn answer(&mut self, row: SelectorId, object: Address) -> Result<Answer, Trap> {
        let ty = self.type_of(object)?;
        let column = TableNumber::of(self.runtime.memory.pointer(object));
        if let Some(known) = self.linker.dispatch_table.get(row, column) {
            return Ok(known);
        }
        let answer = self.work_out(self.runtime.selectors[row], object, ty, column)?;
        let growth = self.linker.dispatch_table.set(row, column, answer);
        self.runtime.types.allowance.charge::<u32>(growth);
        Ok(answer)
    }

    /// `ty` and `table` are the object's own.
    fn work_out(
        &mut self,
        selector: Selector,
        object: Address,
        ty: TypeId,
        table: TableNumber,
    ) -> Result<Answer, Trap> {
        let runtime = &mut self.runtime;
        let types = &mut runtime.types;
        Ok(match selector {
            Selector::Cast(wanted) => Answer::verdict(types.is_assignable(ty, wanted)),
            Selector::Unbox(wanted) => Answer::verdict(types.unboxes_to(ty, wanted)),
            Selector::ArrayOf(element) => Answer::verdict(types.element_of(ty) == Some(element)),
            Selector::ElementRows => {
                let Some(element) = types.element_of(ty) else {
                    return Err(Trap::exception(ExceptionKind::ArrayTypeMismatch));
                };
                Answer::row(runtime.selectors.add(Selector::Cast(element)))
            }
            Selector::Rank => Answer::fact(types.rank_of(ty).unwrap_or(0)),
            Selector::IsVector => {
                let is_vector = matches!(types.kind(ty), TypeKind::Vector(_));
                Answer::fact(is_vector.into())
            }
            Selector::ElementSize => {
                let (shape, _) = runtime.heap.shapes.read(&runtime.memory, object)?;
                Answer::fact(shape.element_size)
            }
            Selector::ComparedSize => Answer::fact(types.compared_size(ty)?.unwrap_or(0)),
            Selector::TypeObject => Answer::frozen_object(runtime.type_object(table.address())?),
            Selector::Virtual(method) => {
                let function = self.virtual_function(method, ty)?;
                if self.linker.has_use_for_draft(function, &self.runtime) {
                    return Ok(Answer::entry(Pc::LINK));
                }
                Answer::entry(self.link(function)?)
            }
        })
    }
}
