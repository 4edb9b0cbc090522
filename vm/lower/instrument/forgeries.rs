//! Uses of an object that the program may have forged in native memory.
//!
//! References carry no tags, so this needs a test at every use of any object. Only a program that
//! can get native memory pays for it.

use super::Instrumenter;
use crate::heap::{ELEMENTS, STRING_CHARS};
use crate::lower::bytecode::{Op, SizedAccess, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement};
use crate::types::{KnownType, Types};

/// The classes from which a program gets native memory.
const ALLOCATORS: [KnownType; 2] = [KnownType::NativeMemory, KnownType::Marshal];

pub fn are_possible(types: &Types) -> bool {
    types.assemblies().iter().any(|assembly| {
        let is_named = |class: &KnownType| assembly.references.names_class(class.name());
        ALLOCATORS.iter().any(is_named)
    })
}

/// The bytes that a statement reads or writes in what may be an object.
struct ObjectUse {
    object: Operand,
    /// Of an element, if the offset is that of the first.
    index: Option<Operand>,
    offset: u32,
    size: u32,
}

impl Instrumenter<'_> {
    pub(super) fn check_forgery(&mut self, statement: &Statement) {
        let Some(ObjectUse {
            object,
            index,
            offset,
            size,
        }) = self.object_use(&statement.action)
        else {
            return;
        };
        if !self.is_object(object) {
            return;
        }
        let is_write = matches!(statement.action, Action::Store(..));
        let access = SizedAccess { size, is_write };
        match index {
            Some(index) => self.perform(
                immediates::CheckForgedElement { offset, access },
                &[object, index],
            ),
            None => self.perform(immediates::CheckForged { offset, access }, &[object]),
        }
    }

    fn object_use(&mut self, action: &Action) -> Option<ObjectUse> {
        use Op::*;
        Some(match *action {
            Action::Load(storage, place) | Action::Store(storage, place, _) => {
                let (object, index, offset) = match place {
                    Place::Frame(..) => return None,
                    Place::Pointer(object, offset) => (object, None, offset),
                    Place::Element(array, index) => (array, Some(index), ELEMENTS as u32),
                };
                ObjectUse {
                    object,
                    index,
                    offset,
                    size: self.size_of(storage),
                }
            }
            Action::Op(LoadChar, ref operands, _) => ObjectUse {
                object: operands[0],
                index: Some(operands[1]),
                offset: STRING_CHARS as u32,
                size: 2,
            },
            // These read the pointer to the method table.
            Action::Op(
                CallVirtual | IsInstance | Cast | Require | CheckElement,
                ref operands,
                _,
            ) => ObjectUse {
                object: operands[0],
                index: None,
                offset: 0,
                size: 8,
            },
            _ => return None,
        })
    }
}
