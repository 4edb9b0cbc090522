//! Gives each variable its place in the frame.
//!
//! A frame is the arguments, scratch slots for constants, the other variables, and last the
//! arguments of the next call, which are the start of the callee's frame.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::bytecode::{Op, Slot};
use super::ir::{Action, Graph, Home, LiveSet, Liveness, Operand, Statement, Var, VarInfo};
use crate::memory::MAX_FRAME;
use crate::types::{Problem, Scalar};

/// A frame's start and size are multiples of this, so every call uses at least this much stack.
pub const ALIGNMENT: u32 = 16;

/// An instruction has at most this many operands that may need a slot for a constant.
const SCRATCH_SLOTS: u64 = 3;

pub struct FrameLayout {
    slots: Vec<Option<Slot>>,
    /// The first of the scratch slots.
    pub scratch: Slot,
    /// Where a callee's frame starts.
    pub outgoing: Slot,
    pub size: u32,
}

impl FrameLayout {
    /// The variable must be mentioned by some statement.
    pub fn slot(&self, var: Var) -> Slot {
        self.find(var).expect("every variable in use has a slot")
    }

    pub fn find(&self, var: Var) -> Option<Slot> {
        self.slots[var.index()]
    }
}

/// An indirect call has its function pointer before its arguments.
fn first_argument(call: Op) -> usize {
    usize::from(matches!(call, Op::CallIndirect | Op::TailCall))
}

/// The arguments among a call's operands.
pub fn arguments_of(call: Op, operands: &[Operand]) -> &[Operand] {
    &operands[first_argument(call)..]
}

/// Makes each call's arguments variables that live where the callee expects them.
///
/// A value that is made for this call alone, and after the call before it, is made right there.
/// Any other is copied.
pub fn place_arguments(graph: &mut Graph) {
    let mut mentions = Mentions::of(graph);
    for block in graph.order.clone() {
        let mut statements = Vec::new();
        mentions.start_block();
        for mut statement in std::mem::take(&mut graph.block_mut(block).statements) {
            if let Action::Op(op, operands, _) = &mut statement.action
                && op.is_call()
            {
                let mut offset = 0;
                for argument in &mut operands[first_argument(*op)..] {
                    let var = match *argument {
                        Operand::Var(var) if mentions.is_only_for_next_call(graph, var) => var,
                        value => {
                            let copy = add_temporary_for(graph, value);
                            statements.push(Statement::new(
                                Some(copy),
                                Action::Move(value),
                                statement.site,
                            ));
                            copy
                        }
                    };
                    graph.var_mut(var).home = Home::Outgoing(offset);
                    offset = offset.saturating_add(graph.var(var).slot_size());
                    *argument = var.into();
                }
                mentions.since_call.clear();
            } else {
                statement.each_use(|var, _| mentions.note_use(var));
            }
            if let Some(var) = statement.dst {
                mentions.note_write(var);
            }
            statements.push(statement);
        }
        graph.block_mut(block).statements = statements;
    }
}

fn add_temporary_for(graph: &mut Graph, value: Operand) -> Var {
    match value {
        Operand::Var(var) => graph.add_temporary_like(var),
        Operand::Const(_) => graph.add_var(VarInfo::scalar(Scalar::I8)),
    }
}

/// How often each variable is mentioned: in the whole method, and in this block since its latest
/// call.
struct Mentions {
    total: Vec<u32>,
    since_call: FxHashMap<Var, u32>,
    is_addressed: Vec<bool>,
}

impl Mentions {
    fn of(graph: &Graph) -> Self {
        let mut total = vec![0; graph.vars.len()];
        for statement in graph.statements() {
            if let Some(var) = statement.dst {
                total[var.index()] += 1;
            }
            statement.each_use(|var, _| total[var.index()] += 1);
        }
        Self {
            total,
            since_call: FxHashMap::default(),
            is_addressed: graph.addressed(),
        }
    }

    /// Makes a new map, since clearing one that a long block has grown would cost as much again.
    fn start_block(&mut self) {
        self.since_call = FxHashMap::default();
    }

    fn note_write(&mut self, var: Var) {
        *self.since_call.entry(var).or_default() += 1;
    }

    /// A use counts only after a write. Before one, it reads a value that was made before the
    /// latest call, or in an earlier round of a loop.
    fn note_use(&mut self, var: Var) {
        if let Some(count) = self.since_call.get_mut(&var) {
            *count += 1;
        }
    }

    /// Whether the next call is the variable's one mention that has not been noted, and the
    /// variable is free to live anywhere.
    fn is_only_for_next_call(&self, graph: &Graph, var: Var) -> bool {
        let Some(&noted) = self.since_call.get(&var) else {
            return false;
        };
        let info = graph.var(var);
        noted + 1 == self.total[var.index()]
            && info.home == Home::Anywhere
            && !info.is_held
            && !self.is_addressed[var.index()]
    }
}

/// Variables whose live ranges do not meet share a slot.
pub fn allocate(
    graph: &Graph,
    liveness: &Liveness,
    is_addressed: &[bool],
) -> Result<FrameLayout, Problem> {
    let scratch = u64::from(graph.argument_bytes);
    let mut allocator = SlotAllocator {
        offsets: vec![None; graph.vars.len()],
        end: scratch + 8 * SCRATCH_SLOTS,
    };
    let shareable = allocator.place_unshared(graph, &live_ranges(graph, liveness), is_addressed);
    allocator.place_shared(graph, shareable);
    let outgoing = allocator.place_outgoing(graph);
    let size = allocator.end;
    if size > MAX_FRAME {
        return Err(Problem::unsupported(format!(
            "the method's frame takes {size} bytes, and the limit is {MAX_FRAME}"
        )));
    }
    let slot = |offset: u64| Slot(offset as u32);
    Ok(FrameLayout {
        slots: allocator
            .offsets
            .iter()
            .map(|offset| offset.map(slot))
            .collect(),
        scratch: slot(scratch),
        outgoing: slot(outgoing),
        size: size as u32,
    })
}

/// Its offsets have 64 bits, since the frame may turn out too large.
struct SlotAllocator {
    /// By variable.
    offsets: Vec<Option<u64>>,
    end: u64,
}

/// A slot that a variable has until a moment. They are ordered by that moment.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BusySlot {
    until: u32,
    size: u32,
    offset: u64,
}

impl SlotAllocator {
    fn grow(&mut self, size: u32) -> u64 {
        let offset = self.end;
        self.end += u64::from(size);
        offset
    }

    /// Places the method's arguments and the variables that need a slot to themselves. Returns
    /// those that can share one.
    fn place_unshared(
        &mut self,
        graph: &Graph,
        ranges: &[Option<LiveRange>],
        is_addressed: &[bool],
    ) -> Vec<(LiveRange, Var)> {
        // The debugger shows a named variable even after its last use.
        let is_stepped_through = !graph.stacks.is_empty();
        let mut shareable = Vec::new();
        for var in graph.all_vars() {
            let info = graph.var(var);
            let needs_own_slot =
                info.is_held || is_addressed[var.index()] || (info.is_named && is_stepped_through);
            match (info.home, ranges[var.index()]) {
                (Home::Incoming(offset), _) => self.offsets[var.index()] = Some(offset.into()),
                (Home::Outgoing(_), _) | (Home::Anywhere, None) => {}
                (Home::Anywhere, Some(_)) if needs_own_slot => {
                    self.offsets[var.index()] = Some(self.grow(info.slot_size()));
                }
                (Home::Anywhere, Some(range)) => shareable.push((range, var)),
            }
        }
        shareable
    }

    /// A linear scan, in which a variable takes over a free slot of its own size.
    fn place_shared(&mut self, graph: &Graph, mut shareable: Vec<(LiveRange, Var)>) {
        shareable.sort_unstable();
        let mut busy: BinaryHeap<Reverse<BusySlot>> = BinaryHeap::new();
        let mut free_by_size: FxHashMap<u32, Vec<u64>> = FxHashMap::default();
        for (range, var) in shareable {
            while let Some(&Reverse(slot)) = busy.peek()
                && slot.until < range.first
            {
                free_by_size.entry(slot.size).or_default().push(slot.offset);
                busy.pop();
            }
            let size = graph.var(var).slot_size();
            let free = free_by_size.get_mut(&size).and_then(Vec::pop);
            let offset = free.unwrap_or_else(|| self.grow(size));
            self.offsets[var.index()] = Some(offset);
            busy.push(Reverse(BusySlot {
                until: range.last,
                size,
                offset,
            }));
        }
    }

    /// Ends the frame with the arguments of its calls, and returns where they start.
    fn place_outgoing(&mut self, graph: &Graph) -> u64 {
        let alignment = u64::from(ALIGNMENT);
        let start = self.end.next_multiple_of(alignment);
        self.end = start + alignment;
        for var in graph.all_vars() {
            let info = graph.var(var);
            if let Home::Outgoing(offset) = info.home {
                let offset = start + u64::from(offset);
                self.offsets[var.index()] = Some(offset);
                let end = offset + u64::from(info.size);
                self.end = self.end.max(end.next_multiple_of(alignment));
            }
        }
        start
    }
}

/// The first and last moment at which a variable is live, counting through the blocks as they are
/// laid out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LiveRange {
    first: u32,
    last: u32,
}

/// `None` for a variable that nothing mentions.
fn live_ranges(graph: &Graph, liveness: &Liveness) -> Vec<Option<LiveRange>> {
    let mut ranges = vec![None; graph.vars.len()];
    let mut extend = |vars: &[Var], moment: u32| {
        for var in vars {
            let only_now = LiveRange {
                first: moment,
                last: moment,
            };
            ranges[var.index()].get_or_insert(only_now).last = moment;
        }
    };
    let mut moment = 0;
    let mut live = LiveSet::default();
    for &block in &graph.order {
        extend(liveness.at_entry(block), moment);
        for statement in &graph.block(block).statements {
            // Every statement reads before it writes, but what it keeps must outlast the write.
            moment += 1;
            statement.each_use(|var, _| extend(&[var], moment));
            moment += 1;
            extend(statement.dst.as_slice(), moment);
            extend(&statement.keep, moment);
        }
        moment += 1;
        liveness.start_at_exit(graph, block, &mut live);
        extend(live.members(), moment);
        moment += 1;
    }
    ranges
}
