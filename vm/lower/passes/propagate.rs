//! Replaces variables by what they are known to hold: constants, copies, addresses and the answers of comparisons.
//!
//! It also folds constants, decides branches, and drops null checks and static-constructor checks that must pass.
//! A fact about variables that are written once holds everywhere. Any other flows forwards, and not round a loop.

use smallvec::SmallVec;

use crate::lower::Mode;
use crate::lower::bytecode::Op;
use crate::lower::ir::{BlockId, Graph, Home, Inst, Kind, Operand, Place, Var};
use crate::memory::NEAR;
use crate::types::{Scalar, Storage, Types};

/// The flowing facts that are remembered at once. The bound keeps the pass linear.
const MAX_FACTS: usize = 48;

/// The largest constant that is taken from pointer arithmetic into an access. Beyond it, null plus it is not null.
const MAX_FOLDED: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Known {
    Value(Operand),
    /// With how many bytes may be accessed there.
    Address(Place, u32),
    Test(Op, Operand, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fact {
    Holds(Var, Known),
    Dereferenced(Var),
    Initialized(u64),
}

impl Known {
    /// The variables whose change ends it. A frame address outlasts any write.
    fn sources(self) -> [Option<Var>; 2] {
        match self {
            Self::Value(value) | Self::Address(Place::Pointer(value, _), _) => [value.var(), None],
            Self::Test(_, left, right) => [left.var(), right.var()],
            Self::Address(..) => [None, None],
        }
    }
}

impl Fact {
    fn vars(self) -> impl Iterator<Item = Var> {
        let (subject, [first, second]) = match self {
            Self::Holds(var, known) => (Some(var), known.sources()),
            Self::Dereferenced(var) => (Some(var), [None, None]),
            Self::Initialized(_) => (None, [None, None]),
        };
        [subject, first, second].into_iter().flatten()
    }
}

struct Propagator<'a> {
    graph: &'a Graph,
    types: &'a Types,
    checks: bool,
    is_addressed: Vec<bool>,
    is_written_once: Vec<bool>,
    everywhere: Vec<Option<Known>>,
    facts: Vec<Fact>,
}

pub fn propagate(graph: &mut Graph, types: &Types, mode: Mode) {
    let mut writes: Vec<u32> = graph.vars.iter().map(|info| matches!(info.home, Home::Incoming(_)).into()).collect();
    graph.insts().filter_map(Inst::written).for_each(|var| writes[var.0 as usize] += 1);
    let (is_addressed, order, predecessors) = (graph.addressed(), graph.reverse_postorder(), graph.predecessors());
    let mut blocks = std::mem::take(&mut graph.blocks);
    let mut pass = Propagator {
        graph,
        types,
        checks: mode.checks,
        is_written_once: writes
            .iter()
            .zip(&is_addressed)
            .map(|(&writes, &addressed)| writes == 1 && !addressed)
            .collect(),
        is_addressed,
        everywhere: vec![None; graph.vars.len()],
        facts: Vec::new(),
    };
    let mut at_exit: Vec<Option<Vec<Fact>>> = vec![None; blocks.len()];
    for id in order {
        pass.enter(&predecessors[id.0 as usize], &at_exit);
        let block = &mut blocks[id.0 as usize];
        block.insts.retain_mut(|inst| pass.rewrite(inst));
        if let Some(only) = block.insts.last().and_then(|last| decided(last, &block.successors)) {
            block.insts.pop();
            block.successors = [only].as_slice().into();
        }
        at_exit[id.0 as usize] = Some(std::mem::take(&mut pass.facts));
    }
    graph.blocks = blocks;
    graph.remove_unreachable();
}

/// Where a branch or switch on constants goes.
fn decided(last: &Inst, successors: &[BlockId]) -> Option<BlockId> {
    match &last.kind {
        Kind::Op(Op::Switch, index, _) => successors.get(index[0].constant()? as usize).or(successors.last()).copied(),
        Kind::Op(op, operands, _) if op.is_branch() => {
            Some(successors[usize::from(op.evaluate(&[operands[0].constant()?, operands[1].constant()?])? == 0)])
        }
        _ => None,
    }
}

impl Propagator<'_> {
    fn enter(&mut self, predecessors: &[BlockId], at_exit: &[Option<Vec<Fact>>]) {
        let mut seen = predecessors.iter().filter_map(|block| at_exit[block.0 as usize].as_ref());
        self.facts = seen.next().cloned().unwrap_or_default();
        seen.for_each(|others| self.facts.retain(|fact| others.contains(fact)));
        if predecessors.iter().any(|block| at_exit[block.0 as usize].is_none()) {
            self.facts.retain(|fact| fact.vars().all(|var| self.is_written_once[var.0 as usize]));
        }
    }

    fn known(&self, operand: Operand) -> Option<Known> {
        let var = operand.var()?;
        self.everywhere[var.0 as usize].or_else(|| {
            self.facts.iter().rev().find_map(|fact| match *fact {
                Fact::Holds(subject, known) if subject == var => Some(known),
                _ => None,
            })
        })
    }

    fn value(&self, operand: Operand) -> Operand {
        // A temporary may have been told to stand for the local that it was stored in, so there can be a second step.
        (0..2).fold(
            operand,
            |operand, _| if let Some(Known::Value(value)) = self.known(operand) { value } else { operand },
        )
    }

    fn learn(&mut self, fact: Fact) {
        if !self.facts.contains(&fact) {
            if self.facts.len() == MAX_FACTS {
                self.facts.remove(0);
            }
            self.facts.push(fact);
        }
    }

    fn define(&mut self, var: Var, known: Known) {
        let fact = Fact::Holds(var, known);
        if fact.vars().any(|var| self.is_addressed[var.0 as usize]) || known.sources().contains(&Some(var)) {
            return;
        }
        if fact.vars().all(|var| self.is_written_once[var.0 as usize]) {
            self.everywhere[var.0 as usize] = Some(known);
        } else {
            self.learn(fact);
        }
    }

    /// Whether a load from the operand is known not to fault.
    fn is_valid_pointer(&self, operand: Operand) -> bool {
        operand.var().is_some_and(|var| self.facts.contains(&Fact::Dereferenced(var)))
            || matches!(self.known(operand), Some(Known::Address(Place::Frame(..), _)))
    }

    /// Returns whether the instruction is still needed.
    fn rewrite(&mut self, inst: &mut Inst) -> bool {
        let (takes_constants, graph) = (!matches!(inst.kind, Kind::Op(..)), self.graph);
        inst.each_operand_mut(|operand| {
            let is_struct = operand.var().is_some_and(|var| graph.var(var).is_struct());
            *operand = Some(self.value(*operand))
                .filter(|new| takes_constants || !is_struct || new.var().is_some())
                .unwrap_or(*operand);
        });
        self.rewrite_place(inst);
        self.rewrite_keep(inst);
        if !self.simplify(inst) {
            return false;
        }
        self.record(inst);
        true
    }

    fn size(&self, storage: Storage) -> u32 {
        match storage {
            Storage::Scalar(scalar) => scalar.size(),
            Storage::Struct(ty) => self.types.known_layout(ty).map_or(u32::MAX, |layout| layout.size),
        }
    }

    fn rewrite_place(&self, inst: &mut Inst) {
        let (storage, size) = match inst.kind {
            Kind::Load(storage, _) | Kind::Store(storage, ..) => (Some(storage), self.size(storage)),
            Kind::Address(_, size) => (None, size),
            _ => return,
        };
        let (scope, is_load) = (inst.site.scope, matches!(inst.kind, Kind::Load(..)));
        let Some(place) = inst.place_mut() else { return };
        match *place {
            Place::Frame(var, offset) if is_load => {
                if let Operand::Var(source) = self.value(var.into())
                    && self.graph.var(var).is_struct()
                {
                    *place = Place::Frame(source, offset);
                }
            }
            Place::Pointer(base, offset) => {
                let Some(Known::Address(origin, room)) = self.known(base) else { return };
                let fits = offset.checked_add(size).is_some_and(|end| end <= room);
                match origin {
                    // A pointer that has left its variable's scope dangles, which `check` must see.
                    Place::Frame(var, start) if fits && self.graph.is_within(scope, self.graph.var(var).scope) => {
                        let is_plain = |storage| self.has_own_kind(var, start + offset, storage);
                        if !self.checks || storage.is_none_or(is_plain) {
                            *place = Place::Frame(var, start + offset);
                        }
                    }
                    Place::Pointer(object, start) if u64::from(start) + u64::from(offset) < NEAR => {
                        let is_unchecked =
                            object.var().is_none_or(|var| self.graph.var(var).storage == Storage::REFERENCE);
                        if !self.checks || !is_unchecked {
                            *place = Place::Pointer(object, start + offset);
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Whether an access treats a variable's bytes as references exactly where they are references.
    fn has_own_kind(&self, var: Var, offset: u32, access: Storage) -> bool {
        let references = |storage: Storage| -> SmallVec<[u32; 4]> {
            match storage {
                Storage::Struct(ty) => {
                    self.types.known_layout(ty).into_iter().flat_map(|l| l.references.clone()).collect()
                }
                _ => (storage == Storage::REFERENCE).then_some(0).into_iter().collect(),
            }
        };
        let window = offset..offset + self.size(access);
        let own = references(self.graph.var(var).storage).into_iter().filter(|at| window.contains(at));
        own.eq(references(access).into_iter().map(|at| at + offset))
    }

    fn rewrite_keep(&self, inst: &mut Inst) {
        let kept = std::mem::take(&mut inst.keep);
        for var in kept {
            let value = self.value(var.into());
            let value = match self.known(value) {
                Some(Known::Address(Place::Frame(..), _)) => Operand::ZERO,
                // An address inside an object keeps what the object's own reference keeps.
                Some(Known::Address(Place::Pointer(base, _), room)) if room > 0 => base,
                _ => value,
            };
            let is_needed =
                |var: &Var| !self.graph.var(*var).is_held && !inst.keep.iter().rev().take(8).any(|k| k == var);
            let var = value.var().filter(is_needed);
            inst.keep.extend(var);
        }
    }

    fn simplify(&self, inst: &mut Inst) -> bool {
        let is_whole = |var: Var, offset: u32, storage| offset == 0 && self.graph.var(var).storage == storage;
        match inst.kind {
            Kind::Move(Operand::Var(source)) => return inst.dst != Some(source),
            Kind::Retype(constant @ Operand::Const(_)) => inst.kind = Kind::Move(constant),
            Kind::Load(storage @ Storage::Struct(_), Place::Frame(var, offset)) if is_whole(var, offset, storage) => {
                inst.kind = Kind::Move(var.into());
            }
            Kind::Store(storage @ Storage::Struct(_), Place::Frame(var, offset), value)
                if is_whole(var, offset, storage) =>
            {
                (inst.dst, inst.kind) = (Some(var), Kind::Move(value));
            }
            Kind::Op(Op::NullCheck, ref operands, _) => {
                if let Some(Known::Address(Place::Pointer(base, _), _)) = self.known(operands[0])
                    && self.is_valid_pointer(base)
                {
                    return false;
                }
                return !self.is_valid_pointer(operands[0]);
            }
            Kind::Op(Op::Initialize, _, number) => return !self.facts.contains(&Fact::Initialized(number)),
            Kind::Op(op, ref operands, immediate) => {
                if let Some(simpler) = self.simpler_operation(op, operands, immediate, inst.dst) {
                    inst.kind = simpler;
                }
            }
            _ => {}
        }
        if inst.effect() < crate::lower::bytecode::Effect::Faults {
            inst.keep.clear();
        }
        true
    }

    fn simpler_operation(&self, op: Op, operands: &[Operand], immediate: u64, dst: Option<Var>) -> Option<Kind> {
        use Op::*;
        let constants: Option<SmallVec<[u64; 2]>> = operands.iter().map(|operand| operand.constant()).collect();
        if let Some(bits) = constants.filter(|_| dst.is_some()).and_then(|constants| op.evaluate(&constants)) {
            return Some(Kind::Move(Operand::Const(bits)));
        }
        let &[left, right] = operands else { return None };
        let binary = |op, right| Some(Kind::Op(op, [left, right].as_slice().into(), 0));
        let is_same_kind =
            || left.var().zip(dst).is_some_and(|(a, b)| self.graph.var(a).is_tracked == self.graph.var(b).is_tracked);
        match (op, right.constant(), self.known(left)) {
            (AddScaled, Some(index), _) => {
                let bytes = Operand::Const(index.wrapping_mul(immediate >> 32));
                self.simpler_operation(AddI64, &[left, bytes], 0, dst).or(binary(AddI64, bytes))
            }
            (AddScaled, None, _) if immediate >> 32 == 1 => binary(AddI64, right),
            (AddI32 | AddI64 | SubI32 | SubI64 | Or | Xor, Some(0), _) | (MulI32 | MulI64, Some(1), _)
                if is_same_kind() =>
            {
                Some(Kind::Move(left))
            }
            // One form of each, so that fewer sequences cover more code.
            (SubI32, Some(bits), _) => binary(AddI32, Operand::Const(i64::from((bits as i32).wrapping_neg()) as u64)),
            (SubI64, Some(bits), _) => binary(AddI64, Operand::Const(bits.wrapping_neg())),
            (IsNe | IfNe | IsGtU | IfGtU | IsEq | IfEq, Some(0), Some(Known::Test(test, first, second))) => {
                let test = if matches!(op, IsEq | IfEq) { test.opposite()? } else { test }.test()?;
                let op = if op.is_branch() { test.branch } else { test.value };
                Some(Kind::Op(op, [first, second].as_slice().into(), 0))
            }
            (DivU32, Some(bits), _) if (bits as u32).is_power_of_two() => {
                binary(ShrU32, Operand::Const(bits.trailing_zeros().into()))
            }
            (DivU64, Some(bits), _) if bits.is_power_of_two() => {
                binary(ShrU64, Operand::Const(bits.trailing_zeros().into()))
            }
            (RemU32 | RemU64, Some(bits), _) if bits.is_power_of_two() => binary(And, Operand::Const(bits - 1)),
            (IsGtU, Some(0), _) => binary(IsNe, right),
            _ => None,
        }
    }

    /// Notes what is known after the instruction.
    fn record(&mut self, inst: &Inst) {
        let dereferenced = match &inst.kind {
            Kind::Load(_, Place::Pointer(base, _)) | Kind::Store(_, Place::Pointer(base, _), _) => base.var(),
            Kind::Load(_, Place::Element(array, _)) | Kind::Address(Place::Element(array, _), _) => array.var(),
            Kind::Op(Op::NullCheck | Op::Require | Op::CallVirtual | Op::LoadChar, operands, _) => operands[0].var(),
            &Kind::Op(Op::Initialize, _, number) => return self.learn(Fact::Initialized(number)),
            _ => None,
        };
        dereferenced.inspect(|&var| self.learn(Fact::Dereferenced(var)));
        let is_valid = match inst.kind {
            Kind::Move(source) => self.is_valid_pointer(source),
            Kind::Address(Place::Element(..), _) | Kind::Op(Op::New | Op::NewArray | Op::MatrixAddress, ..) => true,
            _ => false,
        };
        let inherited = if let Kind::Move(source) = inst.kind { self.known(source) } else { None };
        let Some(written) = inst.written() else { return };
        self.facts.retain(|fact| fact.vars().all(|var| var != written));
        let Some(dst) = inst.dst.filter(|&dst| self.graph.var(dst).is_struct() || !self.graph.var(dst).is_in_memory)
        else {
            return;
        };
        if is_valid && !self.is_addressed[dst.0 as usize] {
            self.learn(Fact::Dereferenced(dst));
        }
        let info = self.graph.var(dst);
        match &inst.kind {
            &Kind::Move(Operand::Var(source)) if self.graph.var(source).is_tracked != info.is_tracked => {}
            &Kind::Move(Operand::Var(source)) => match inherited {
                Some(known @ (Known::Address(..) | Known::Test(..))) => self.define(dst, known),
                // Using the local from here on leaves the temporary a single use, which coalescing removes.
                _ if info.is_named && !self.graph.var(source).is_named => {
                    if !self.is_addressed[dst.0 as usize] && !self.is_addressed[source.0 as usize] {
                        self.learn(Fact::Holds(source, Known::Value(dst.into())));
                    }
                }
                _ => self.define(dst, Known::Value(source.into())),
            },
            &Kind::Move(constant) => self.define(dst, Known::Value(constant)),
            &Kind::Address(place @ (Place::Frame(..) | Place::Pointer(..)), size) => {
                self.define(dst, Known::Address(place, size))
            }
            Kind::Op(Op::AddI64, operands, _) => {
                if let &[base @ Operand::Var(var), Operand::Const(bytes @ ..MAX_FOLDED)] = &operands[..]
                    && self.graph.var(var).storage == info.storage
                    && matches!(info.storage, Storage::Scalar(Scalar::I8 | Scalar::ByRef))
                {
                    self.define(dst, Known::Address(Place::Pointer(base, bytes as u32), 0));
                }
            }
            Kind::Op(op, operands, _) if op.test().is_some() => {
                self.define(dst, Known::Test(*op, operands[0], operands[1]))
            }
            _ => {}
        }
    }
}
