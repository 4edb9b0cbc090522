//! Replaces a load or a calculation by the variable that still has its result.

use super::dataflow::{self, Fate, Rewriter};
use super::facts::{Dependencies, Fact, Facts, Invalidation};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Graph, Operand, Place, Statement, Var};
use crate::types::{Scalar, Storage};

pub fn reuse_results(graph: &mut Graph, loops_read_anew: bool) {
    let invalidation = Invalidation::of(graph);
    let mut reuser = Reuser {
        invalidation: &invalidation,
        loops_read_anew,
    };
    dataflow::solve(&invalidation, &mut reuser).apply(graph);
}

/// A load or a calculation whose result is at hand.
#[derive(Clone, PartialEq)]
struct Available {
    computation: Action,
    result: Operand,
    /// A store has cut the result down to one or two bytes, and so must whatever stands in for the
    /// load.
    is_cut: bool,
}

impl Fact for Available {
    fn dependencies(&self, graph: &Graph) -> Dependencies {
        Dependencies::of_computation(&self.computation, self.result.var(), graph)
    }
}

impl Available {
    /// What a statement leaves at hand, if that is worth remembering.
    fn after(statement: &Statement) -> Option<Self> {
        if let Action::Store(Storage::Scalar(scalar), place, value) = statement.action {
            let is_in_frame = matches!(place, Place::Frame(..));
            return (!is_in_frame && scalar != Scalar::R4).then_some(Self {
                computation: Action::Load(Storage::Scalar(scalar), place),
                result: value,
                is_cut: scalar.size() < 4,
            });
        }
        if !is_worth_reusing(&statement.action) || !statement.effects().is_repeatable() {
            return None;
        }
        Some(Self {
            result: statement.dst?.into(),
            computation: statement.action.clone(),
            is_cut: false,
        })
    }

    /// What gives the result of `wanted` from this one, if anything does.
    fn stand_in(&self, wanted: &Action) -> Option<Action> {
        match (&self.computation, wanted) {
            (
                Action::Load(Storage::Scalar(stored), place),
                Action::Load(Storage::Scalar(loaded), wanted_place),
            ) if self.is_cut => {
                let narrowing = Op::narrowing(*loaded)?;
                (place == wanted_place && loaded.size() == stored.size())
                    .then(|| Action::op(narrowing, &[self.result]))
            }
            (computation, _) => (computation == wanted).then_some(Action::Move(self.result)),
        }
    }
}

fn is_worth_reusing(computation: &Action) -> bool {
    match computation {
        Action::Load(Storage::Scalar(_), Place::Pointer(..) | Place::Element(..)) => true,
        Action::Address(Place::Element(..), _) => true,
        // A comparison is left to become part of its branch.
        Action::Op(op, operands, _) => op.test().is_none() && !operands.is_empty(),
        Action::Move(_)
        | Action::Retype(_)
        | Action::Load(..)
        | Action::Store(..)
        | Action::Address(..) => false,
    }
}

struct Reuser<'a> {
    invalidation: &'a Invalidation<'a>,
    loops_read_anew: bool,
}

impl Rewriter for Reuser<'_> {
    type Fact = Available;

    fn rewrite(&self, statement: &mut Statement, facts: &Facts<Available>) -> Fate {
        let Some(dst) = statement.dst else {
            return Fate::Stays;
        };
        let graph = self.invalidation.graph;
        let fits_dst = |var: Var| graph.var(var).storage == graph.var(dst).storage;
        let found = facts
            .newest_first()
            .filter(|available| available.result.var().is_none_or(fits_dst))
            .find_map(|available| available.stand_in(&statement.action));
        match found {
            Some(Action::Move(result)) if result == dst.into() => Fate::Removed,
            Some(action) => {
                statement.replace(action);
                Fate::Stays
            }
            None => Fate::Stays,
        }
    }

    fn learn(
        &mut self,
        statement: &Statement,
        facts: &mut Facts<Available>,
        forget_ended: impl FnOnce(&mut Facts<Available>),
    ) {
        forget_ended(facts);
        let Some(available) = Available::after(statement) else {
            return;
        };
        // A variable that is in memory is written in its own width, so the rest of its slot is not
        // part of its value.
        let fills_slot = |var: Var| !self.invalidation.graph.var(var).is_in_memory;
        let mut can_reuse = available.result.var().is_none_or(fills_slot);
        available.computation.each_use(|input, _| {
            let is_overwritten = Some(input) == statement.dst;
            can_reuse &= fills_slot(input) && !is_overwritten;
        });
        if can_reuse {
            facts.learn(available, self.invalidation);
        }
    }

    fn enters_loops(&self) -> bool {
        !self.loops_read_anew
    }

    /// In another block a result would mostly need a copy, which costs as much as plain arithmetic
    /// does.
    fn leave_block(&self, facts: &mut Facts<Available>) {
        facts.retain(|available| !available.computation.effects().is_pure());
    }
}
