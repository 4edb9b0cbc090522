//! Rewrites one instruction by what is known before it.

use smallvec::{SmallVec, smallvec};

use super::claims::{Claim, Known};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::lower::passes::facts::Facts;
use crate::memory::NEAR;
use crate::types::{Storage, Types};

/// A temporary may have been told to stand for the local that it was stored in, so a copy can take
/// a second step.
const STEPS: usize = 2;
/// How many of an instruction's last roots are searched for the one that is being added.
const RECENT_ROOTS: usize = 8;

pub struct View<'a> {
    pub graph: &'a Graph,
    pub types: &'a Types,
    pub checks: bool,
    pub everywhere: &'a [Option<Known>],
    pub facts: &'a Facts<Claim>,
}

impl View<'_> {
    pub fn known(&self, operand: Operand) -> Option<Known> {
        let var = operand.var()?;
        self.everywhere[var.index()].or_else(|| {
            self.facts.iter().find_map(|claim| match *claim {
                Claim::Holds(subject, known) if subject == var => Some(known),
                _ => None,
            })
        })
    }

    fn value(&self, mut operand: Operand) -> Operand {
        for _ in 0..STEPS {
            let Some(Known::Value(value)) = self.known(operand) else {
                break;
            };
            operand = value;
        }
        operand
    }

    /// Whether a load from the operand is known not to fault.
    pub fn is_valid_pointer(&self, operand: Operand) -> bool {
        operand
            .var()
            .is_some_and(|var| self.facts.contains(&Claim::Dereferenced(var)))
            || matches!(
                self.known(operand),
                Some(Known::Address(Place::Frame(..), _))
            )
    }

    /// Returns whether the instruction is still needed.
    pub fn rewrite(&self, inst: &mut Inst) -> bool {
        let takes_zero_struct = inst.op().is_none();
        inst.each_operand_mut(|operand| {
            let value = self.value(*operand);
            let is_struct = operand
                .var()
                .is_some_and(|var| self.graph.var(var).is_struct());
            if takes_zero_struct || !is_struct || value.var().is_some() {
                *operand = value;
            }
        });
        self.rewrite_place(inst);
        if !self.is_needed(inst) {
            return false;
        }
        self.simplify(inst);
        self.rewrite_roots(inst);
        true
    }

    fn rewrite_place(&self, inst: &mut Inst) {
        let (storage, size) = match inst.kind {
            Kind::Load(storage, _) | Kind::Store(storage, ..) => {
                (Some(storage), self.types.known_size(storage))
            }
            Kind::Address(_, size) => (None, size),
            Kind::Move(_) | Kind::Retype(_) | Kind::Op(..) => return,
        };
        let scope = inst.site.scope;
        let is_load = matches!(inst.kind, Kind::Load(..));
        let Some(place) = inst.place_mut() else {
            return;
        };
        match *place {
            Place::Frame(var, offset) if is_load && self.graph.var(var).is_struct() => {
                if let Operand::Var(source) = self.value(var.into()) {
                    *place = Place::Frame(source, offset);
                }
            }
            Place::Pointer(base, offset) => {
                let Some(Known::Address(origin, room)) = self.known(base) else {
                    return;
                };
                let fits = offset.checked_add(size).is_some_and(|end| end <= room);
                match origin {
                    // A pointer that has left its variable's scope dangles, which `check` must see.
                    Place::Frame(var, start)
                        if fits && self.graph.is_within(scope, self.graph.var(var).scope) =>
                    {
                        let is_plain = |storage| self.has_own_kind(var, start + offset, storage);
                        if !self.checks || storage.is_none_or(is_plain) {
                            *place = Place::Frame(var, start + offset);
                        }
                    }
                    Place::Pointer(object, start)
                        if u64::from(start) + u64::from(offset) < NEAR =>
                    {
                        let is_unchecked = object
                            .var()
                            .is_none_or(|var| self.graph.var(var).storage == Storage::REFERENCE);
                        if !self.checks || !is_unchecked {
                            *place = Place::Pointer(object, start + offset);
                        }
                    }
                    Place::Frame(..) | Place::Pointer(..) | Place::Element(..) => {}
                }
            }
            Place::Frame(..) | Place::Element(..) => {}
        }
    }

    /// Whether an access treats a variable's bytes as references exactly where they are references.
    fn has_own_kind(&self, var: Var, offset: u32, access: Storage) -> bool {
        let references = |storage: Storage| match storage {
            Storage::Struct(ty) => self
                .types
                .known_layout(ty)
                .map_or(&[][..], |layout| &layout.references),
            Storage::REFERENCE => &[0],
            Storage::Scalar(_) => &[],
        };
        let window = offset..offset + self.types.known_size(access);
        let own = references(self.graph.var(var).storage)
            .iter()
            .copied()
            .filter(|at| window.contains(at));
        own.eq(references(access).iter().map(|at| at + offset))
    }

    fn is_needed(&self, inst: &Inst) -> bool {
        match inst.kind {
            Kind::Move(Operand::Var(source)) => inst.dst != Some(source),
            Kind::Op(Op::NullCheck, ref operands, _) => {
                let is_inside_valid = match self.known(operands[0]) {
                    Some(Known::Address(Place::Pointer(base, _), _)) => self.is_valid_pointer(base),
                    _ => false,
                };
                !is_inside_valid && !self.is_valid_pointer(operands[0])
            }
            Kind::Op(Op::Initialize, _, number) => {
                !self.facts.contains(&Claim::Initialized(number))
            }
            _ => true,
        }
    }

    fn simplify(&self, inst: &mut Inst) {
        let is_whole = |var: Var, storage| self.graph.var(var).storage == storage;
        let simpler = match inst.kind {
            Kind::Retype(constant @ Operand::Const(_)) => Some(Kind::Move(constant)),
            Kind::Load(storage @ Storage::Struct(_), Place::Frame(var, 0))
                if is_whole(var, storage) =>
            {
                Some(Kind::Move(var.into()))
            }
            Kind::Store(storage @ Storage::Struct(_), Place::Frame(var, 0), value)
                if is_whole(var, storage) =>
            {
                inst.dst = Some(var);
                Some(Kind::Move(value))
            }
            Kind::Op(op, ref operands, immediate) => {
                self.simpler_operation(op, operands, immediate, inst.dst)
            }
            _ => None,
        };
        if let Some(simpler) = simpler {
            inst.replace(simpler);
        }
    }

    /// Puts each root's original in its place, so that a copy need not be made only to be kept.
    fn rewrite_roots(&self, inst: &mut Inst) {
        if !inst.effects().needs_roots() {
            inst.drop_roots();
            return;
        }
        for var in std::mem::take(&mut inst.covered) {
            inst.covered.extend(self.originals(var, inst.dst).0);
        }
        for var in std::mem::take(&mut inst.keep) {
            let (chain, leads_anywhere) = self.originals(var, inst.dst);
            let root = chain[chain.len() - 1];
            let is_listed = inst
                .keep
                .iter()
                .rev()
                .take(RECENT_ROOTS)
                .any(|&other| other == root);
            if leads_anywhere && self.graph.var(root).needs_keeping() && !is_listed {
                inst.keep.push(root);
            }
            if cfg!(debug_assertions) {
                inst.covered.extend(chain);
            }
        }
        inst.covered.sort_unstable();
        inst.covered.dedup();
    }

    /// A root, and the variables that in turn keep the same objects alive. Then whether there can
    /// be any.
    fn originals(&self, var: Var, overwritten: Option<Var>) -> (SmallVec<[Var; 4]>, bool) {
        let mut chain: SmallVec<[Var; 4]> = smallvec![var];
        while chain.len() <= STEPS + 1 {
            let original = match self.known(chain[chain.len() - 1].into()) {
                Some(Known::Value(value) | Known::Address(Place::Pointer(value, _), 1..)) => value,
                Some(Known::Address(Place::Frame(..), _)) => Operand::ZERO,
                Some(Known::Address(..) | Known::Test(..)) | None => break,
            };
            match original {
                Operand::Const(_) => return (chain, false),
                Operand::Var(original) if Some(original) == overwritten => break,
                Operand::Var(original) => chain.push(original),
            }
        }
        (chain, true)
    }
}
