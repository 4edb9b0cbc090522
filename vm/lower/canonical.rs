//! Gives instructions that can be written in two ways one form, so that fewer of the interpreter's
//! sequences cover more code.

use std::mem::swap;

use super::bytecode::operands::{Binary, Branch, BranchImm};
use super::bytecode::{Instruction, Op, Slot};

pub fn canonicalize(code: &mut [Instruction]) {
    let mut previous_result = None;
    for instruction in code {
        *instruction = canonical(*instruction, previous_result);
        previous_result = instruction.result();
    }
}

fn canonical(instruction: Instruction, previous_result: Option<Slot>) -> Instruction {
    use Op::*;
    let op = instruction.op;
    match (op, op.mirrored()) {
        (IfGt | IfGe | IfGtU | IfGeU, Some(mirror)) => exchanged(instruction, mirror),
        (_, Some(mirror)) if mirror == op && previous_result == Some(right(&instruction)) => {
            exchanged(instruction, op)
        }
        (IfLeImm, _) => with_next_bound(instruction, IfLtImm, i64::MAX as u64),
        (IfGtImm, _) => with_next_bound(instruction, IfGeImm, i64::MAX as u64),
        (IfLeUImm, _) => with_next_bound(instruction, IfLtUImm, u64::MAX),
        (IfGtUImm, _) => with_next_bound(instruction, IfGeUImm, u64::MAX),
        _ => instruction,
    }
}

/// The second input of an operation that has a mirror.
fn right(instruction: &Instruction) -> Slot {
    if instruction.op.is_branch() {
        instruction.operands::<Branch>().right
    } else {
        instruction.operands::<Binary>().right
    }
}

fn exchanged(mut instruction: Instruction, mirror: Op) -> Instruction {
    if mirror.is_branch() {
        instruction.update(|branch: &mut Branch| swap(&mut branch.left, &mut branch.right));
    } else {
        instruction.update(|binary: &mut Binary| swap(&mut binary.left, &mut binary.right));
    }
    instruction.op = mirror;
    instruction
}

/// The branch as `op` with a bound that is one higher, unless the bound is already the highest.
fn with_next_bound(instruction: Instruction, op: Op, highest: u64) -> Instruction {
    let mut branch: BranchImm = instruction.operands();
    if branch.right == highest {
        return instruction;
    }
    branch.right = branch.right.wrapping_add(1);
    Instruction::with_operands(op, branch)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_moves_unless_it_would_wrap() {
        let at_most = |bound: i64| {
            let mut instruction = Instruction::new(Op::IfLeImm);
            instruction.update(|branch: &mut BranchImm| branch.right = bound as u64);
            canonical(instruction, None)
        };
        assert_eq!(at_most(-1), Instruction::new(Op::IfLtImm));
        assert_eq!(at_most(i64::MAX).op, Op::IfLeImm);
    }

    #[test]
    fn the_previous_result_comes_first_where_order_does_not_matter() {
        let inputs = |op| {
            let operands = Binary {
                result: Slot(0),
                left: Slot(8),
                right: Slot(16),
            };
            let instruction = Instruction::with_operands(op, operands);
            let Binary { left, right, .. } = canonical(instruction, Some(Slot(16))).operands();
            [left, right]
        };
        assert_eq!(inputs(Op::AddI32), [Slot(16), Slot(8)]);
        assert_eq!(inputs(Op::SubI32), [Slot(8), Slot(16)]);
    }
}
