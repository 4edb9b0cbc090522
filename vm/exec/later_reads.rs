//! Whether a function may still read a slot of its frame, judged from its bytecode.
//!
//! A root map keeps a variable until its method returns. This tells when it has had its last use.

use rustc_hash::FxHashSet;

use super::code::Code;
use super::frame::Frame;
use super::pc::Pc;
use crate::lower::Catches;
use crate::lower::bytecode::{Goes, Instruction, Op, Role};

/// What an instruction does to the slot.
#[derive(PartialEq)]
enum Effect {
    None,
    Reads,
    Overwrites,
}

/// For the frame whose instruction at `pc` has yet to end. `work` counts the instructions looked at.
pub fn is_read_later(code: &Code, frame: &Frame, pc: Pc, slot: u32, work: &mut u64) -> bool {
    if frame.info.exposed.iter().any(|bytes| bytes.contains(&slot)) {
        return true;
    }
    let mut seen = FxHashSet::default();
    let mut pending = vec![pc];
    while let Some(pc) = pending.pop() {
        let Some((_, point)) = code
            .point(pc)
            .filter(|&(id, _)| id == frame.code && seen.insert(pc))
        else {
            continue;
        };
        *work += 1;
        let clauses = &frame.info.clauses;
        for number in std::iter::successors(point.clause, |&inner| clauses[inner as usize].outer) {
            let clause = clauses[number as usize];
            pending.extend(clause.handler.map(|entry| frame.pc_of(entry)));
            if let Catches::Filter(entry) = clause.catches {
                pending.push(frame.pc_of(entry));
            }
        }
        let instruction = code.original_at(pc);
        match effect_on(slot, &instruction) {
            Effect::Reads => return true,
            Effect::Overwrites => {}
            Effect::None => add_successors(pc, &instruction, &mut pending),
        }
    }
    false
}

fn effect_on(slot: u32, instruction: &Instruction) -> Effect {
    let op = instruction.op;
    let size_by = |role| {
        op.parameter(role)
            .map(|parameter| instruction.get(parameter))
    };
    let mut effect = Effect::None;
    for parameter in op.parameters() {
        let size = match parameter.role {
            Role::Input | Role::Output | Role::Pointer | Role::Returned | Role::Part => 8,
            Role::Bytes => size_by(Role::ByteCount).unwrap_or(8),
            Role::CalleeFrame => u64::MAX,
            _ => continue,
        };
        let is_covered = u64::from(slot)
            .checked_sub(instruction.get(parameter))
            .is_some_and(|within| within < size);
        match (is_covered, parameter.position()) {
            (false, _) => {}
            (true, 0) => effect = Effect::Overwrites,
            (true, _) => return Effect::Reads,
        }
    }
    // A native reads its arguments without naming them.
    if op == Op::Native {
        Effect::Reads
    } else {
        effect
    }
}

fn add_successors(pc: Pc, instruction: &Instruction, pending: &mut Vec<Pc>) {
    let target = instruction
        .distance()
        .map(|distance| Pc(pc.0.wrapping_add_signed(distance.0)));
    pending.extend(target);
    match instruction.op.effects().goes {
        Goes::Next | Goes::Branch | Goes::Call => pending.push(pc.plus(1)),
        Goes::Switch => {
            let cases = instruction
                .op
                .parameter(Role::Cases)
                .map_or(0, |count| instruction.get(count));
            pending.extend((1..=cases as u32 + 1).map(|case| pc.plus(case)));
        }
        Goes::Jump | Goes::Return | Goes::TailCall | Goes::Away => {}
    }
}
