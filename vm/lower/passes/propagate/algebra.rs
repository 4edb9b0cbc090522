//! The operations that constants or a known comparison make simpler.

use smallvec::{SmallVec, smallvec};

use super::claims::Known;
use super::rewriting::View;
use crate::lower::bytecode::{Bits, Op};
use crate::lower::ir::{Kind, Operand, Var};

impl View<'_> {
    pub fn simpler_operation(
        &self,
        op: Op,
        operands: &[Operand],
        immediate: u64,
        dst: Option<Var>,
    ) -> Option<Kind> {
        use Op::*;
        let constants: Option<SmallVec<[u64; 2]>> =
            operands.iter().map(|operand| operand.constant()).collect();
        if dst.is_some()
            && let Some(bits) = constants.and_then(|constants| op.evaluate(&constants))
        {
            return Some(Kind::Move(Operand::Const(bits)));
        }
        let &[left, right] = operands else {
            return None;
        };
        let with_constant =
            |op, bits: u64| Some(Kind::Op(op, smallvec![left, Operand::Const(bits)], 0));
        let is_same_kind = match (left, dst) {
            (Operand::Var(left), Some(dst)) => {
                self.graph.var(left).is_tracked == self.graph.var(dst).is_tracked
            }
            _ => false,
        };
        let scale = immediate >> 32;
        match (op, right.constant()) {
            (AddScaled, Some(index)) => {
                let bytes = index.wrapping_mul(scale);
                self.simpler_operation(AddI64, &[left, Operand::Const(bytes)], 0, dst)
                    .or(with_constant(AddI64, bytes))
            }
            (AddScaled, None) if scale == 1 => Some(Kind::Op(AddI64, smallvec![left, right], 0)),
            (AddI32 | AddI64 | SubI32 | SubI64 | Or | Xor, Some(0))
            | (MulI32 | MulI64, Some(1))
                if is_same_kind =>
            {
                Some(Kind::Move(left))
            }
            // One form of each, so that fewer sequences cover more code.
            (SubI32, Some(bits)) => with_constant(AddI32, (bits as i32).wrapping_neg().to_slot()),
            (SubI64, Some(bits)) => with_constant(AddI64, bits.wrapping_neg()),
            (IsNe | IfNe | IsGtU | IfGtU | IsEq | IfEq, Some(0))
                if let Some(Known::Test(test, first, second)) = self.known(left) =>
            {
                let test = if matches!(op, IsEq | IfEq) {
                    test.opposite()?
                } else {
                    test
                }
                .test()?;
                let op = if op.is_branch() {
                    test.branch
                } else {
                    test.value
                };
                Some(Kind::Op(op, smallvec![first, second], 0))
            }
            (DivU32, Some(bits)) if (bits as u32).is_power_of_two() => {
                with_constant(ShrU32, bits.trailing_zeros().into())
            }
            (DivU64, Some(bits)) if bits.is_power_of_two() => {
                with_constant(ShrU64, bits.trailing_zeros().into())
            }
            (RemU32 | RemU64, Some(bits)) if bits.is_power_of_two() => with_constant(And, bits - 1),
            (IsGtU, Some(0)) => with_constant(IsNe, 0),
            _ => None,
        }
    }
}
