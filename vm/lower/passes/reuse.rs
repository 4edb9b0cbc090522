//! Replaces a load or a calculation by the variable that still has its result.
//!
//! Nothing is remembered across an instruction that can collect, so no object lives longer for it.

use smallvec::SmallVec;

use crate::heap::ELEMENTS;
use crate::lower::bytecode::{Effect, Op};
use crate::lower::ir::{BlockId, Graph, Inst, Kind, Operand, Place, Var};
use crate::types::{Scalar, Storage};

/// The results that are remembered at once, and the loops that are looked through. The bounds keep the pass linear.
const MAX_KNOWN: usize = 16;
const MAX_LOOP: usize = 200;

/// Something that has been worked out, and where the result is.
type Known = (Kind, Operand);

pub fn reuse_results(graph: &mut Graph) {
    let (addressed, predecessors) = (graph.addressed(), graph.predecessors());
    let mut at_exit: Vec<Option<Vec<Known>>> = vec![None; graph.blocks.len()];
    for block in graph.reverse_postorder() {
        let before = &predecessors[block.0 as usize];
        let mut incoming = before.iter().filter_map(|before| at_exit[before.0 as usize].as_ref());
        let mut known = incoming.next().cloned().unwrap_or_default();
        incoming.for_each(|others| known.retain(|result| others.contains(result)));
        let mut pass = Reuser { graph, addressed: &addressed, known };
        let latches: Vec<BlockId> =
            before.iter().copied().filter(|before| at_exit[before.0 as usize].is_none()).collect();
        if !latches.is_empty() && !pass.known.is_empty() {
            match loop_body(graph, &predecessors, block, latches) {
                Some(body) => pass.keep_invariants(&body),
                None => pass.known.clear(),
            }
        }
        let mut insts = graph.block(block).insts.clone();
        insts.iter_mut().for_each(|inst| pass.rewrite(inst));
        at_exit[block.0 as usize] = Some(pass.known);
        graph.block_mut(block).insts = insts;
    }
}

/// All that can run between the header and a jump back to it. `None` if that is much, or has another way in.
pub fn loop_body<'g>(
    graph: &'g Graph,
    predecessors: &[SmallVec<[BlockId; 2]>],
    header: BlockId,
    mut pending: Vec<BlockId>,
) -> Option<Vec<&'g Inst>> {
    let (mut blocks, mut size) = (vec![header], graph.block(header).insts.len());
    while let Some(block) = pending.pop() {
        if !blocks.contains(&block) {
            let before = &predecessors[block.0 as usize];
            size += before.len() + graph.block(block).insts.len();
            if before.is_empty() || size > MAX_LOOP {
                return None;
            }
            blocks.push(block);
            pending.extend(before);
        }
    }
    (size <= MAX_LOOP).then(|| blocks.iter().flat_map(|&block| &graph.block(block).insts).collect())
}

/// Whether nothing in a loop can change what the load gives.
pub fn is_invariant(graph: &Graph, addressed: &[bool], load: &Kind, body: &[&Inst]) -> bool {
    let mut probe = Reuser { graph, addressed, known: Vec::new() };
    probe.remember((load.clone(), Operand::ZERO), None);
    probe.keep_invariants(body);
    !probe.known.is_empty()
}

struct Reuser<'a> {
    graph: &'a Graph,
    addressed: &'a [bool],
    known: Vec<Known>,
}

/// What an access can reach.
#[derive(Clone, Copy)]
enum Reach {
    Field(u64),
    Elements,
    Static(u64),
    Anything,
}

impl Reuser<'_> {
    /// Working a result out again, into the variable that has it, changes nothing.
    fn keep_invariants(&mut self, body: &[&Inst]) {
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, self.known.len()) != self.known.len() {
            for inst in body {
                if !self
                    .known
                    .iter()
                    .any(|(kind, value)| *kind == inst.kind && inst.dst.map(Operand::Var) == Some(*value))
                {
                    self.forget_what_changes(inst);
                }
            }
        }
    }

    fn rewrite(&mut self, inst: &mut Inst) {
        let fits = |value: &Operand| {
            value
                .var()
                .zip(inst.dst)
                .is_none_or(|(one, other)| self.graph.var(one).storage == self.graph.var(other).storage)
        };
        let earlier = self.known.iter().find(|(kind, value)| *kind == inst.kind && fits(value));
        let is_reused = inst.dst.is_some() && earlier.is_some();
        if let Some(&(_, value)) = earlier.filter(|_| is_reused) {
            *inst = Inst::new(inst.dst, Kind::Move(value), inst.site);
        }
        self.forget_what_changes(inst);
        let result = match (&inst.kind, inst.dst) {
            (Kind::Load(Storage::Scalar(_), Place::Pointer(..) | Place::Element(..)), Some(dst))
            | (Kind::Address(Place::Element(..), _), Some(dst)) => (inst.kind.clone(), dst.into()),
            (Kind::Op(op, ..), Some(dst)) if is_calculation(*op) => (inst.kind.clone(), dst.into()),
            // A narrower store cuts its value down.
            (
                &Kind::Store(
                    storage @ Storage::Scalar(scalar),
                    place @ (Place::Pointer(..) | Place::Element(..)),
                    value,
                ),
                _,
            ) if scalar.size() == 8 || scalar == Scalar::I4 => (Kind::Load(storage, place), value),
            _ => return,
        };
        self.remember(result, inst.dst);
    }

    fn remember(&mut self, result: Known, written: Option<Var>) {
        let is_steady = |var: Var| !self.addressed[var.0 as usize] && !self.graph.var(var).is_in_memory;
        let mut is_sound = result.1.var().is_none_or(is_steady);
        result.0.each_use(|var, _| is_sound &= is_steady(var) && Some(var) != written);
        if is_sound {
            self.known.drain(..self.known.len().saturating_sub(MAX_KNOWN - 1));
            self.known.push(result);
        }
    }

    fn forget_what_changes(&mut self, inst: &Inst) {
        let mut known = std::mem::take(&mut self.known);
        if let Some(written) = inst.written() {
            known.retain(|(kind, value)| {
                let mut is_changed = *value == written.into();
                kind.each_use(|var, _| is_changed |= var == written);
                !is_changed
            });
        }
        let writes_shared_variable = inst.written().is_some_and(|var| self.addressed[var.0 as usize]);
        match inst.kind {
            _ if inst.effect() == Effect::Collects => known.clear(),
            _ if writes_shared_variable => known.retain(|(kind, _)| !reads_memory(kind)),
            Kind::Store(_, Place::Frame(..), _) => {}
            Kind::Store(Storage::Scalar(scalar), place, _) => known.retain(|(kind, _)| match *kind {
                Kind::Load(Storage::Scalar(loaded), from) => self.are_apart((from, loaded), (place, scalar)),
                // An array's bounds are not among its elements, or anyone's fields but by a trick.
                _ => true,
            }),
            Kind::Store(..) | Kind::Op(Op::CopyBytes | Op::FillBytes | Op::BindDelegate | Op::LocalAlloc, ..) => {
                known.retain(|(kind, _)| !reads_memory(kind));
            }
            _ => {}
        }
        self.known = known;
    }

    fn reach(&self, place: Place) -> Reach {
        match place {
            Place::Pointer(Operand::Const(base), offset) => Reach::Static(base.wrapping_add(offset.into())),
            Place::Pointer(Operand::Var(base), offset) if self.graph.var(base).storage == Storage::REFERENCE => {
                Reach::Field(offset.into())
            }
            Place::Element(Operand::Var(_), _) => Reach::Elements,
            _ => Reach::Anything,
        }
    }

    /// Like .NET's compiler, it takes for granted that objects overlap neither each other nor the statics.
    fn are_apart(&self, (one, one_scalar): (Place, Scalar), (other, other_scalar): (Place, Scalar)) -> bool {
        let (one_size, other_size) = (u64::from(one_scalar.size()), u64::from(other_scalar.size()));
        let are_disjoint = |first: u64, second: u64| {
            first.wrapping_sub(second) >= other_size && second.wrapping_sub(first) >= one_size
        };
        match (self.reach(one), self.reach(other), one, other) {
            (Reach::Field(first), Reach::Field(second), ..) | (Reach::Static(first), Reach::Static(second), ..) => {
                are_disjoint(first, second)
            }
            (Reach::Static(_), Reach::Elements, ..) | (Reach::Field(_) | Reach::Elements, Reach::Static(_), ..) => true,
            (Reach::Field(offset), Reach::Elements, ..) => offset + one_size <= ELEMENTS,
            (.., Place::Pointer(base, first), Place::Pointer(other_base, second)) if base == other_base => {
                are_disjoint(first.into(), second.into())
            }
            _ => false,
        }
    }
}

/// Its result depends only on its operands and on the bounds of arrays.
fn is_calculation(op: Op) -> bool {
    use Op::*;
    op.is_arithmetic() || matches!(op, AddScaled | SpanAddress | MatrixAddress)
}

fn reads_memory(kind: &Kind) -> bool {
    matches!(kind, Kind::Load(..))
}
