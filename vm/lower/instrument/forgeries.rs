//! Uses of an object that the program may have forged in native memory.
//!
//! References carry no tags, so this needs a test at every use of any object. Only a program that
//! can get native memory pays for it.

use std::sync::Arc;

use super::Instrumenter;
use crate::heap::{ELEMENTS, STRING_CHARS};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Inst, Kind, Operand, Place, fields};
use crate::metadata::{ClassDecl, Implementation, Operation, TypeSig};
use crate::runtime::Runtime;
use crate::types::Storage;

const ALLOCATORS: [&str; 2] = [
    "System.Runtime.InteropServices.NativeMemory",
    "System.Runtime.InteropServices.Marshal",
];

pub fn are_possible(runtime: &Runtime) -> bool {
    let classes = runtime
        .types
        .assemblies()
        .iter()
        .flat_map(|assembly| &assembly.classes);
    *runtime
        .uses_native_memory
        .get_or_init(|| classes.into_iter().any(calls_an_allocator))
}

fn calls_an_allocator(class: &Arc<ClassDecl>) -> bool {
    let is_such_a_call = |operation: &Operation| match operation {
        Operation::Call(method) | Operation::LoadFunction(method) => {
            matches!(&method.owner, Some(TypeSig::Named(owner)) if ALLOCATORS.contains(&&*owner.top))
        }
        _ => false,
    };
    let has_one = |implementation: &Implementation| match implementation {
        Implementation::Il(body) => body
            .instructions
            .iter()
            .any(|instruction| is_such_a_call(&instruction.operation)),
        _ => false,
    };
    class
        .methods
        .iter()
        .any(|method| has_one(&method.implementation))
        || class.nested.iter().any(calls_an_allocator)
}

impl Instrumenter<'_> {
    pub(super) fn check_forgery(&mut self, inst: &Inst) {
        let is_write = matches!(inst.kind, Kind::Store(..));
        let size_of =
            |this: &mut Self, storage: Storage| this.runtime.types.size_of(storage).unwrap_or(0);
        let (object, index, offset, size) = match inst.kind {
            Kind::Load(storage, Place::Pointer(object, offset))
            | Kind::Store(storage, Place::Pointer(object, offset), _) => {
                (object, None, offset, size_of(self, storage))
            }
            Kind::Load(storage, Place::Element(array, index))
            | Kind::Store(storage, Place::Element(array, index), _) => {
                (array, Some(index), ELEMENTS as u32, size_of(self, storage))
            }
            Kind::Op(Op::LoadChar, ref operands, _) => {
                (operands[0], Some(operands[1]), STRING_CHARS as u32, 2)
            }
            // These read the method-table pointer.
            Kind::Op(
                Op::CallVirtual | Op::IsInstance | Op::Cast | Op::Require | Op::CheckElement,
                ref operands,
                _,
            ) => (operands[0], None::<Operand>, 0, 8),
            _ => return,
        };
        if self.is_object(object) {
            let immediate = fields(offset, size << 1 | u32::from(is_write));
            match index {
                Some(index) => self.perform(Op::CheckForgedElement, &[object, index], immediate),
                None => self.perform(Op::CheckForged, &[object], immediate),
            }
        }
    }
}
