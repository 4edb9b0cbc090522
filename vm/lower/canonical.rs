//! Gives instructions that can be written in two ways one form, so that fewer sequences cover more
//! code.

use super::bytecode::{Instruction, Op};

pub fn canonicalize(code: &mut [Instruction]) {
    let mut previous_result = None;
    for instruction in code {
        *instruction = canonical(*instruction, previous_result);
        previous_result = instruction.result();
    }
}

fn canonical(i: Instruction, previous_result: Option<u32>) -> Instruction {
    use Op::*;
    let exchanged = |op| Instruction {
        op,
        b: i.c,
        c: i.b,
        ..i
    };
    let one_higher = |op, highest: u64| match i.immediate() {
        bound if bound == highest => i,
        bound => Instruction {
            op,
            ..i.with_immediate(bound.wrapping_add(1))
        },
    };
    match (i.op, i.op.mirrored()) {
        (IfGt | IfGe | IfGtU | IfGeU, Some(mirror)) => exchanged(mirror),
        (op, Some(mirror)) if op == mirror && previous_result == Some(i.c) => exchanged(op),
        (IfLeImm, _) => one_higher(IfLtImm, i64::MAX as u64),
        (IfGtImm, _) => one_higher(IfGeImm, i64::MAX as u64),
        (IfLeUImm, _) => one_higher(IfLtUImm, u64::MAX),
        (IfGtUImm, _) => one_higher(IfGeUImm, u64::MAX),
        _ => i,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_moves_unless_it_would_wrap() {
        let at_most = |bound: i64| {
            canonical(
                Instruction::new(Op::IfLeImm).with_immediate(bound as u64),
                None,
            )
        };
        assert_eq!(at_most(-1), Instruction::new(Op::IfLtImm));
        assert_eq!(at_most(i64::MAX).op, Op::IfLeImm);
    }

    #[test]
    fn the_previous_result_comes_first_where_order_does_not_matter() {
        let operands = |op| {
            let result = canonical(
                Instruction {
                    b: 8,
                    c: 16,
                    ..Instruction::new(op)
                },
                Some(16),
            );
            (result.b, result.c)
        };
        assert_eq!(operands(Op::AddI32), (16, 8));
        assert_eq!(operands(Op::SubI32), (8, 16));
    }
}
