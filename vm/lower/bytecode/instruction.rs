//! The format of an instruction: an operation, and five fields of 32 bits and one of 8 for its
//! operands.
//!
//! Other modules reach an operand by its name, through the views in `operands`, or else by its
//! role.

use super::encoding::{Distance, Encoding, Slot};
use super::op::Op;
use super::signature::{Field, Parameter, Role, Signature};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Instruction {
    pub op: Op,
    /// Set by the interpreter, where it takes a floating-point operand from the previous
    /// instruction without a look at the frame.
    pub is_carried_into: bool,
    pub(super) f: u8,
    pub(super) a: u32,
    pub(super) b: u32,
    pub(super) c: u32,
    pub(super) d: u32,
    pub(super) e: u32,
}

/// The bits in the `Field` with that name, which even an unoptimised build then simply loads.
macro_rules! bits_in {
    ($instruction:ident, DE) => {
        $instruction.d as u64 | ($instruction.e as u64) << 32
    };
    ($instruction:ident, $field:ident) => {
        pastey::paste!($instruction.[<$field:lower>]) as u64
    };
}

#[cfg(not(optimized))]
pub(super) use bits_in;

/// The operands of the operations that one row of the table describes, by name.
pub trait View: Sized {
    const SIGNATURE: &'static Signature;

    fn read(instruction: &Instruction) -> Self;
    fn write(self, instruction: &mut Instruction);
}

impl Instruction {
    /// With every operand zero.
    pub const fn new(op: Op) -> Self {
        Self {
            op,
            is_carried_into: false,
            f: 0,
            a: 0,
            b: 0,
            c: 0,
            d: 0,
            e: 0,
        }
    }

    /// For a member of a family. Any other operation's view converts with `into`.
    pub fn with_operands<V: View>(op: Op, operands: V) -> Self {
        let mut instruction = Self::new(op);
        instruction.expect_view::<V>();
        operands.write(&mut instruction);
        instruction
    }

    /// The view must be that of its operation.
    #[inline]
    #[track_caller]
    pub fn operands<V: View>(&self) -> V {
        self.expect_view::<V>();
        V::read(self)
    }

    /// The view must be that of its operation.
    #[track_caller]
    pub fn update<V: View>(&mut self, change: impl FnOnce(&mut V)) {
        let mut operands = self.operands();
        change(&mut operands);
        operands.write(self);
    }

    #[inline]
    #[track_caller]
    fn expect_view<V: View>(&self) {
        debug_assert_eq!(self.op.signature().name, V::SIGNATURE.name);
    }

    /// The bits of one of its operation's operands.
    pub const fn get(&self, parameter: &Parameter) -> u64 {
        self.field(parameter.field)
    }

    pub const fn set(&mut self, parameter: &Parameter, bits: u64) {
        self.set_field(parameter.field, bits);
    }

    /// Its operation must have an operand in that role.
    pub fn set_by_role(&mut self, role: Role, bits: u64) {
        let parameter = self.op.parameter(role);
        self.set(parameter.expect("the operation has such an operand"), bits);
    }

    #[inline(always)]
    pub(super) const fn field(&self, field: Field) -> u64 {
        match field {
            Field::A => bits_in!(self, A),
            Field::B => bits_in!(self, B),
            Field::C => bits_in!(self, C),
            Field::D => bits_in!(self, D),
            Field::E => bits_in!(self, E),
            Field::DE => bits_in!(self, DE),
            Field::F => bits_in!(self, F),
        }
    }

    #[inline]
    pub(super) const fn set_field(&mut self, field: Field, bits: u64) {
        match field {
            Field::A => self.a = bits as u32,
            Field::B => self.b = bits as u32,
            Field::C => self.c = bits as u32,
            Field::D => self.d = bits as u32,
            Field::E => self.e = bits as u32,
            Field::F => self.f = bits as u8,
            Field::DE => {
                self.d = bits as u32;
                self.e = (bits >> 32) as u32;
            }
        }
    }

    /// The slot in which it leaves a result of one word.
    pub fn result(&self) -> Option<Slot> {
        let first = self.op.parameters().first()?;
        matches!(first.role, Role::Output | Role::Pointer).then_some(self.destination())
    }

    pub fn first_input(&self) -> Option<Slot> {
        let input = self.op.parameter(Role::Input)?;
        Some(Slot::decode(self.get(input)))
    }

    /// Where its result goes, for a caller that knows that it has one.
    #[inline(always)]
    pub const fn destination(&self) -> Slot {
        Slot(self.a)
    }

    /// How far it jumps, if it has a target.
    pub fn distance(&self) -> Option<Distance> {
        let first = self.op.parameters().first()?;
        (first.role == Role::Target).then(|| Distance::decode(self.get(first)))
    }

    /// The bits of its `Distance`, for a caller that knows that it has one.
    #[inline(always)]
    pub const fn distance_bits(&self) -> &u32 {
        &self.a
    }
}
