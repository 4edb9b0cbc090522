//! The operands of arithmetic, comparisons and conversions (ECMA-335 III.1.5).

use super::method::{Fault, Step, Verdict, Verifier};
use super::mnemonics::Direction;
use crate::metadata::{Arithmetic, Comparison, Operation, Primitive};
use crate::typing::Kind::{
    self, Float, Int32, Int64, ManagedPointer, NativeInt, Reference, Struct,
};
use crate::typing::{Source, StackValue};

impl Verifier<'_> {
    pub fn check_arithmetic(&mut self, step: &Step, operation: Arithmetic) -> Verdict {
        if operation.is_shift() {
            self.require_kind(&step.operands[0], "an integer", is_integer)?;
            return self.require_index(&step.operands[1]);
        }
        self.require_pair(step, "combine", |left, right| match (left, right) {
            (Int32 | NativeInt, Int32 | NativeInt) | (Int64, Int64) => true,
            (Float, Float) => takes_floats(operation),
            (ManagedPointer, Int32 | NativeInt) | (NativeInt, ManagedPointer) => {
                operation.is_addition() || operation.is_subtraction()
            }
            (Int32, ManagedPointer) => operation.is_addition(),
            (ManagedPointer, ManagedPointer) => operation.is_subtraction(),
            _ => false,
        })
    }

    pub fn check_comparison(&mut self, step: &Step, comparison: Comparison) -> Verdict {
        use Comparison::{Equal, GreaterUn, NotEqualUn};
        self.require_pair(step, "compare", |left, right| match (left, right) {
            (Int32 | NativeInt, Int32 | NativeInt) | (Int64, Int64) | (Float, Float) => true,
            (ManagedPointer | NativeInt, ManagedPointer | NativeInt) => true,
            // There is no `cne`, so `cgt.un` with null stands for it.
            (Reference, Reference) => matches!(comparison, Equal | NotEqualUn | GreaterUn),
            _ => false,
        })
    }

    pub fn check_unary(&mut self, step: &Step) -> Verdict {
        use Primitive::{I, I8, U, U8};
        let value = &step.operands[0];
        match step.operation {
            Operation::Not => self.require_kind(value, "an integer", is_integer),
            Operation::CheckFinite => self.require_kind(value, "a float", |kind| kind == Float),
            // These give the address of what a pointer or a reference leads to.
            Operation::Convert(conversion) if matches!(conversion.to, I | U | I8 | U8) => {
                self.require_kind(value, "a number or a pointer", is_scalar)
            }
            _ => self.require_kind(value, "a number", is_number),
        }
    }

    /// `brtrue` and `brfalse`
    pub fn check_condition(&mut self, value: &StackValue) -> Verdict {
        let is_testable = |kind| is_scalar(kind) && kind != Float;
        self.require_kind(value, "an integer, a pointer or a reference", is_testable)
    }

    /// For an index, a length, a size or the distance of a shift.
    pub fn require_index(&mut self, value: &StackValue) -> Verdict {
        let is_index = |kind| matches!(kind, Int32 | NativeInt);
        self.require_kind(value, "`int32` or `native int`", is_index)
    }

    fn require_kind(
        &mut self,
        value: &StackValue,
        needed: &str,
        suits: fn(Kind) -> bool,
    ) -> Verdict {
        for (kind, source) in self.kinds_of(value) {
            if !suits(kind) {
                let help = match kind {
                    _ if !is_number(kind) => self.advice_on_number(kind, source),
                    _ if suits(Int32) => "convert it with `conv.i4` or `conv.i`".to_owned(),
                    _ => "convert it with `conv.r8`".to_owned(),
                };
                return Err(self.mismatch(source, needed, help));
            }
        }
        Ok(())
    }

    fn require_pair(
        &mut self,
        step: &Step,
        verb: &str,
        suit: impl Fn(Kind, Kind) -> bool,
    ) -> Verdict {
        let rights = self.kinds_of(&step.operands[1]);
        for (left_kind, left) in self.kinds_of(&step.operands[0]) {
            for &(right_kind, right) in &rights {
                if suit(left_kind, right_kind) {
                    continue;
                }
                let help = match (left_kind, right_kind) {
                    (Float, Float) => "convert both to integers, with `conv.i8`".to_owned(),
                    (Reference, Reference) => {
                        "references can only be tested for equality, as with `ceq`".to_owned()
                    }
                    _ if !is_number(left_kind) => self.advice_on_number(left_kind, left),
                    _ if !is_number(right_kind) => self.advice_on_number(right_kind, right),
                    (Float, _) | (_, Float) => "convert the integer with `conv.r8`".to_owned(),
                    _ => "widen the narrower with `conv.i8`, or with `conv.u8` if it is unsigned"
                        .to_owned(),
                };
                let message = format!(
                    "it cannot {verb} {} and {}",
                    self.name(left),
                    self.name(right)
                );
                return Err(Fault::new(message, help));
            }
        }
        Ok(())
    }

    /// For a value that is no number.
    fn advice_on_number(&mut self, kind: Kind, source: Source) -> String {
        if let Some(target) = self.target_of(source.ty) {
            let load = self.indirect_instruction(Direction::Load, target);
            return format!("load the value with `{load}`, or use `conv.u` for the address");
        }
        match kind {
            Struct(ty) if self.is_parameter(ty) => {
                let name = self.spell(ty);
                format!(
                    "`{name}` may be a struct: use `box {name}` to test it for null, or call a \
                     method that a constraint gives it"
                )
            }
            Struct(_) => "load one of its fields, or call its operator".to_owned(),
            _ => "if it is a boxed number, take that out with `unbox.any`".to_owned(),
        }
    }
}

pub fn is_number(kind: Kind) -> bool {
    is_integer(kind) || kind == Float
}

fn is_integer(kind: Kind) -> bool {
    matches!(kind, Int32 | Int64 | NativeInt)
}

fn is_scalar(kind: Kind) -> bool {
    !matches!(kind, Struct(_))
}

fn takes_floats(operation: Arithmetic) -> bool {
    use Arithmetic::{Add, Divide, Multiply, Remainder, Subtract};
    matches!(operation, Add | Subtract | Multiply | Divide | Remainder)
}
