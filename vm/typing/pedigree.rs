//! Traces a value back, to tell a slip from a trick: whether an `int64` may be an address, and
//! whether a managed pointer may point at the start of an object.

use super::site::Site;
use super::values::{Kind, Origin, Source, StackValue};
use crate::metadata::{Arithmetic, Operation, Position, Primitive};
use crate::types::TypeId;

/// A value that is made of more than this many others is given the benefit of the doubt.
const MAX_TRACED: usize = 64;

/// What an `int64` is made of. One that is made of several things is the last of them here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pedigree {
    /// Only of numbers that are too small to be an address.
    Number,
    /// Of something from outside the method.
    Unknown,
    /// Of a pointer or a reference.
    Address,
}

impl Site<'_> {
    pub fn pedigree(&mut self, source: Source) -> Pedigree {
        let mut pedigree = Pedigree::Number;
        let mut sources = vec![source];
        let mut traced = 0;
        while let Some(&source) = sources.get(traced) {
            traced += 1;
            let position = match (source.ty.kind(self.types), source.origin) {
                (Some(Kind::Int32 | Kind::Float), _) => continue,
                (Some(Kind::Int64), Origin::Instruction(position)) => position,
                _ => return Pedigree::Address,
            };
            let mut parts = Vec::new();
            pedigree = pedigree.max(self.trace(position, &mut parts));
            for part in parts.into_iter().flat_map(|part| part.sources) {
                if !sources.contains(&part) {
                    sources.push(part);
                }
                if sources.len() > MAX_TRACED {
                    return Pedigree::Address;
                }
            }
        }
        pedigree
    }

    /// What the instruction itself adds to its result. The values that it makes that of go to
    /// `parts`.
    fn trace(&self, position: Position, parts: &mut Vec<StackValue>) -> Pedigree {
        let operands = |position| self.stacks.operands(position).unwrap_or_default();
        match *self.stacks.operation(position) {
            Operation::LoadI8(number) if i32::try_from(number).is_ok() => Pedigree::Number,
            Operation::Arithmetic(Arithmetic::ShiftLeft) => {
                parts.extend(operands(position));
                Pedigree::Unknown
            }
            Operation::Arithmetic(_) | Operation::Convert(_) | Operation::Negate => {
                parts.extend(operands(position));
                Pedigree::Number
            }
            Operation::LoadLocal(index) => {
                let mut pedigree = Pedigree::Number;
                let writers = self.stacks.writers_of(index);
                if writers.len() > MAX_TRACED {
                    return Pedigree::Address;
                }
                for &writer in writers {
                    match self.stacks.operation(writer) {
                        Operation::StoreLocal(_) => parts.extend(operands(writer)),
                        _ => pedigree = Pedigree::Unknown,
                    }
                }
                pedigree
            }
            _ => Pedigree::Unknown,
        }
    }

    /// A program can forge an object in its own memory, and use a pointer to that as a reference.
    pub fn may_point_at_object(&mut self, source: Source) -> bool {
        use Operation::{LoadArgumentAddress, LoadLocalAddress, LoadStaticFieldAddress, Unbox};
        let (Some(target), Some(producer)) = (self.target_of(source), self.producer(source)) else {
            return true;
        };
        match producer {
            // What lies some bytes into an object is no other object.
            Operation::Arithmetic(_) => self
                .parts_of(source)
                .all(|part| part.ty.kind(self.types) != Some(Kind::Reference)),
            LoadLocalAddress(_) | LoadArgumentAddress(_) | LoadStaticFieldAddress(_) | Unbox(_) => {
                self.may_hold_method_table(target)
            }
            // It may be the first of a run of bytes or words.
            _ => {
                use Primitive::{I1, I8, U1, U8};
                matches!(target.primitive(), Some(I1 | U1 | I8 | U8))
                    || self.may_hold_method_table(target)
            }
        }
    }

    /// Whether a value of the type may hold a method table's address: it is a pointer or has one,
    /// or it is a buffer, which has a size of its own.
    fn may_hold_method_table(&mut self, ty: TypeId) -> bool {
        match Kind::of(self.types, ty) {
            Some(Kind::Struct(_)) => {
                let fields = self.types.instance_fields(ty);
                let class = self.types.declaration(ty);
                let is_buffer = class.is_some_and(|class| class.size.is_some_and(|size| size >= 8));
                is_buffer
                    || fields.iter().any(|&field| {
                        let ty = self.types.field_type(field).ok();
                        ty.and_then(|ty| Kind::of(self.types, ty)) == Some(Kind::NativeInt)
                    })
            }
            Some(Kind::NativeInt) | None => true,
            Some(_) => false,
        }
    }
}
