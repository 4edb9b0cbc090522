//! The branch instructions. One whose operands are constants leads only to the side that it takes.

use smallvec::SmallVec;

use super::arithmetic::{Extension, is_unsigned, test_for};
use super::state::{Imported, Importer};
use crate::lower::bytecode::Op;
use crate::lower::constants::fold;
use crate::lower::ir::{BlockId, Operand};
use crate::metadata::{Comparison, Position};
use crate::types::Scalar;

impl Importer<'_> {
    /// `brtrue` and `brfalse`, which compare their operand with zero.
    pub fn branch_on_zero(&mut self, comparison: Comparison, target: Position) -> Imported {
        let value = self.pop()?;
        let (scalar, operand) = match value.scalar() {
            Some(float @ (Scalar::R4 | Scalar::R8)) => (float, value.operand),
            _ => (Scalar::I8, self.as_pointer(value)?),
        };
        let op = test_for(comparison, scalar).branch;
        self.branch_if(op, [operand, Operand::ZERO], target)
    }

    /// `beq`, `blt.un` and their like.
    pub fn branch_on_comparison(&mut self, comparison: Comparison, target: Position) -> Imported {
        let [left, right] = self.pop_array()?;
        let extension = if is_unsigned(comparison) {
            Extension::Zero
        } else {
            Extension::Sign
        };
        let pair = self.unify(left, right, extension)?;
        let op = test_for(comparison, pair.scalar).branch;
        self.branch_if(op, pair.operands, target)
    }

    fn branch_if(&mut self, op: Op, operands: [Operand; 2], target: Position) -> Imported {
        let next = self.method.position() + 1;
        if let Some(answer) = fold(op, &operands) {
            self.match_uninlined_import()?;
            return self.jump_to(if answer != 0 { target } else { next });
        }
        let taken = self.lead_to(target)?;
        let not_taken = self.lead_to(next)?;
        self.end_with_branch(op, operands, taken, not_taken);
        Ok(())
    }

    /// `switch`
    pub fn switch(&mut self, cases: &[Position]) -> Imported {
        let next = self.method.position() + 1;
        let index = self.pop()?;
        let index = self.as_integer(index)?;
        let mut successors: SmallVec<[BlockId; 8]> = SmallVec::new();
        for &case in cases {
            successors.push(self.lead_to(case)?);
        }
        successors.push(self.lead_to(next)?);
        self.perform(Op::Switch, &[index]);
        self.end_block(&successors);
        Ok(())
    }
}
