//! Marks the runs of instructions that the loop can execute with one dispatch.

use super::Lowered;
use super::bytecode::{Op, SEQUENCES};

/// Each instruction starts the sequence that reaches the end of its straight run in the fewest dispatches.
pub fn fuse(code: &mut Lowered) {
    let mut ops: Vec<Option<Op>> = code.instructions.iter().map(|instruction| Some(instruction.op)).collect();
    // A guard replaces its instruction's opcode, which a sequence that runs through it would not notice.
    let mut is_guarded = vec![false; ops.len()];
    code.guards.iter().for_each(|guard| is_guarded[guard.instruction as usize] = true);
    let mut dispatches = vec![0u32; ops.len() + 1];
    for start in (0..ops.len()).rev() {
        let own = code.instructions[start].op;
        let matches = |parts: &[Op]| {
            parts[0] == own && parts.iter().enumerate().all(|(step, &part)| ops.get(start + step) == Some(&Some(part)))
        };
        let candidates = SEQUENCES.iter().filter(|(_, parts)| matches(parts)).map(|&(op, parts)| (op, parts.len()));
        let cost = |&(_, length): &(Op, usize)| (dispatches[start + length], std::cmp::Reverse(length));
        let (op, length) = candidates.chain([(own, 1)]).min_by_key(cost).unwrap_or((own, 1));
        dispatches[start] = dispatches[start + length] + 1;
        code.instructions[start].op = op;
        if is_guarded[start] {
            ops[start] = None;
        }
    }
}
