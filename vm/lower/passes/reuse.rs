//! Replaces a load or a calculation by the variable that still has its result.

use super::dataflow::{self, Rewriter};
use super::facts::{Basis, Changes, Fact, Facts};
use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::types::{Scalar, Storage};

/// Something that has been worked out, and where the result is.
#[derive(Clone, PartialEq)]
pub struct Known {
    pub work: Kind,
    pub result: Operand,
}

impl Fact for Known {
    fn basis(&self, graph: &Graph) -> Basis {
        let mut basis = Basis {
            memory: self.work.reads(),
            ..Basis::about(None)
        };
        self.work.each_use(|var, _| basis.sources.push(var));
        basis.sources.extend(self.result.var());
        basis.needs_objects_still = basis.sources.iter().any(|&var| graph.var(var).is_tracked);
        basis
    }
}

pub fn reuse_results(graph: &mut Graph) {
    let changes = Changes::of(graph);
    dataflow::solve(&changes, &mut Reuser { changes: &changes }).apply(graph);
}

struct Reuser<'a> {
    changes: &'a Changes<'a>,
}

impl Rewriter for Reuser<'_> {
    type Fact = Known;

    fn rewrite(&self, inst: &mut Inst, facts: &Facts<Known>) -> bool {
        let Some(dst) = inst.dst else { return true };
        let graph = self.changes.graph;
        let fits = |result: Operand| {
            result
                .var()
                .is_none_or(|var| graph.var(var).storage == graph.var(dst).storage)
        };
        let Some(known) = facts
            .iter()
            .find(|known| known.work == inst.kind && fits(known.result))
        else {
            return true;
        };
        inst.replace(Kind::Move(known.result));
        known.result != dst.into()
    }

    fn learn(
        &mut self,
        inst: &Inst,
        facts: &mut Facts<Known>,
        forget: impl FnOnce(&mut Facts<Known>),
    ) {
        forget(facts);
        let Some(known) = self.result_of(inst) else {
            return;
        };
        let mut is_steady = known.result.var().is_none_or(|var| self.is_whole(var));
        known
            .work
            .each_use(|var, _| is_steady &= self.is_whole(var) && Some(var) != inst.dst);
        if is_steady {
            facts.learn(known, self.changes);
        }
    }

    /// In another block the result would mostly need a copy, which costs as much as plain
    /// arithmetic does.
    fn leave_block(&self, facts: &mut Facts<Known>) {
        facts.retain(|known, _| !known.work.effects().is_pure());
    }
}

impl Reuser<'_> {
    /// A variable that is in memory has bytes in its slot that are not its own.
    fn is_whole(&self, var: Var) -> bool {
        !self.changes.graph.var(var).is_in_memory
    }

    fn result_of(&self, inst: &Inst) -> Option<Known> {
        let is_worth_it = match inst.kind {
            // A narrower store cuts its value down.
            Kind::Store(
                Storage::Scalar(scalar),
                place @ (Place::Pointer(..) | Place::Element(..)),
                value,
            ) => {
                let known = Known {
                    work: Kind::Load(Storage::Scalar(scalar), place),
                    result: value,
                };
                return (scalar.size() == 8 || scalar == Scalar::I4).then_some(known);
            }
            Kind::Load(Storage::Scalar(_), Place::Pointer(..) | Place::Element(..)) => true,
            Kind::Address(Place::Element(..), _) => true,
            // A comparison is left to become part of its branch.
            Kind::Op(op, ref operands, _) => op.test().is_none() && !operands.is_empty(),
            Kind::Move(_)
            | Kind::Retype(_)
            | Kind::Load(..)
            | Kind::Store(..)
            | Kind::Address(..) => false,
        };
        let result = inst.dst?.into();
        (is_worth_it && inst.effects().is_repeatable()).then(|| Known {
            work: inst.kind.clone(),
            result,
        })
    }
}
