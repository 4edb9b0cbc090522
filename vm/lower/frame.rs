//! Gives each variable its place in the frame.
//!
//! A frame is the arguments, scratch slots for constants, the other variables, and last the
//! arguments of the next call, which are the start of the callee's frame.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::bytecode::Op;
use super::ir::{Graph, Home, Inst, Kind, Operand, Var, VarInfo};
use super::liveness::{LiveSet, Liveness};
use crate::memory::MAX_FRAME;
use crate::types::{Problem, Scalar};

/// An instruction has at most this many operands that may need a slot for a constant.
const SCRATCH_SLOTS: u64 = 3;

pub struct Frame {
    offsets: Vec<Option<u32>>,
    pub scratch: u32,
    /// Where a callee's frame starts. Every call thus uses at least 16 bytes of stack.
    pub outgoing: u32,
    pub size: u32,
}

impl Frame {
    /// The variable must be mentioned by some instruction.
    pub fn offset(&self, var: Var) -> u32 {
        self.find(var).expect("every variable in use has a slot")
    }

    pub fn find(&self, var: Var) -> Option<u32> {
        self.offsets[var.0 as usize]
    }
}

/// The arguments among a call's operands. An indirect call has its function pointer first.
pub fn arguments_of(op: Op, operands: &[Operand]) -> &[Operand] {
    &operands[usize::from(matches!(op, Op::CallIndirect | Op::TailCall))..]
}

/// Makes each call's arguments variables that live where the callee expects them.
///
/// A value that is made for this call alone, and after the call before it, is made right there.
pub fn place_arguments(graph: &mut Graph) {
    let mut mentions = vec![0u32; graph.vars.len()];
    for inst in graph.insts() {
        inst.dst.inspect(|var| mentions[var.0 as usize] += 1);
        inst.each_use(|var, _| mentions[var.0 as usize] += 1);
    }
    let addressed = graph.addressed();
    for block in graph.order.clone() {
        let mut insts = Vec::new();
        let mut since_call: FxHashMap<Var, u32> = FxHashMap::default();
        for mut inst in std::mem::take(&mut graph.block_mut(block).insts) {
            if let Kind::Op(op, operands, _) = &mut inst.kind
                && op.is_call()
            {
                let first = operands.len() - arguments_of(*op, operands).len();
                let mut offset = 0;
                for argument in &mut operands[first..] {
                    let is_free = |&var: &Var| {
                        let info = graph.var(var);
                        let index = var.0 as usize;
                        let is_only_for_this_call = since_call
                            .get(&var)
                            .is_some_and(|&seen| seen + 1 == mentions[index]);
                        is_only_for_this_call
                            && info.home == Home::Anywhere
                            && !info.is_held
                            && !addressed[index]
                    };
                    let var = argument.var().filter(is_free).unwrap_or_else(|| {
                        let copy = match *argument {
                            Operand::Var(var) => graph.add_temporary_like(var),
                            Operand::Const(_) => graph.add_var(VarInfo::scalar(Scalar::I8)),
                        };
                        insts.push(Inst::new(Some(copy), Kind::Move(*argument), inst.site));
                        copy
                    });
                    graph.var_mut(var).home = Home::Outgoing(offset);
                    offset = offset.saturating_add(graph.var(var).slot_size());
                    *argument = var.into();
                }
                since_call.clear();
            } else {
                // Only what is written first counts: anything else was made before the last call,
                // or in a loop.
                inst.each_use(|var, _| {
                    since_call
                        .get_mut(&var)
                        .into_iter()
                        .for_each(|seen| *seen += 1)
                });
            }
            inst.dst
                .inspect(|&var| *since_call.entry(var).or_default() += 1);
            insts.push(inst);
        }
        graph.block_mut(block).insts = insts;
    }
}

/// Variables whose live ranges do not meet share a slot.
pub fn allocate(graph: &Graph, liveness: &Liveness, keeps_named: bool) -> Result<Frame, Problem> {
    let ranges = live_ranges(graph, liveness);
    let addressed = graph.addressed();
    let mut offsets: Vec<Option<u64>> = vec![None; graph.vars.len()];
    let scratch = u64::from(graph.argument_bytes);
    let mut end = scratch + 8 * SCRATCH_SLOTS;
    let mut take = |size: u32| {
        end += u64::from(size);
        end - u64::from(size)
    };

    let mut shared = Vec::new();
    for (index, info) in graph.vars.iter().enumerate() {
        match (info.home, ranges[index]) {
            (Home::Incoming(offset), _) => offsets[index] = Some(offset.into()),
            (Home::Outgoing(_), _) | (_, None) => {}
            _ if info.is_held || addressed[index] || info.is_named && keeps_named => {
                offsets[index] = Some(take(info.slot_size()));
            }
            (_, Some(range)) => shared.push((range, index)),
        }
    }
    shared.sort_unstable();
    let mut active = BinaryHeap::new();
    let mut free: FxHashMap<u32, Vec<u64>> = FxHashMap::default();
    for ((first, last), index) in shared {
        while let Some(&Reverse((ended, size, offset))) = active.peek()
            && ended < first
        {
            free.entry(size).or_default().push(offset);
            active.pop();
        }
        let size = graph.vars[index].slot_size();
        let offset = free
            .get_mut(&size)
            .and_then(Vec::pop)
            .unwrap_or_else(|| take(size));
        offsets[index] = Some(offset);
        active.push(Reverse((last, size, offset)));
    }

    let outgoing = end.next_multiple_of(16);
    let mut size = outgoing + 16;
    for (index, info) in graph.vars.iter().enumerate() {
        if let Home::Outgoing(offset) = info.home {
            offsets[index] = Some(outgoing + u64::from(offset));
            size = size
                .max((outgoing + u64::from(offset) + u64::from(info.size)).next_multiple_of(16));
        }
    }
    if size > MAX_FRAME {
        return Err(Problem::unsupported(format!(
            "the method's frame takes {size} bytes, and the limit is {MAX_FRAME}"
        )));
    }
    let offsets = offsets
        .into_iter()
        .map(|offset| offset.map(|offset| offset as u32))
        .collect();
    Ok(Frame {
        offsets,
        scratch: scratch as u32,
        outgoing: outgoing as u32,
        size: size as u32,
    })
}

/// The first and last moment at which each variable is live, counting through the blocks as they
/// are laid out.
fn live_ranges(graph: &Graph, liveness: &Liveness) -> Vec<Option<(u32, u32)>> {
    let mut ranges: Vec<Option<(u32, u32)>> = vec![None; graph.vars.len()];
    let mut touch =
        |var: Var, moment: u32| ranges[var.0 as usize].get_or_insert((moment, moment)).1 = moment;
    let mut moment = 0;
    let mut live = LiveSet::default();
    for &block in &graph.order {
        liveness
            .at_entry(block)
            .iter()
            .for_each(|&var| touch(var, moment));
        for inst in &graph.block(block).insts {
            moment += 2;
            // Every instruction reads before it writes, but what it keeps must outlast the write.
            inst.each_use(|var, _| touch(var, moment - 1));
            inst.dst
                .iter()
                .chain(&inst.keep)
                .for_each(|&var| touch(var, moment));
        }
        moment += 1;
        liveness.start_at_exit(graph, block, &mut live);
        live.members().iter().for_each(|&var| touch(var, moment));
        moment += 1;
    }
    ranges
}
