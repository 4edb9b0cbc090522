//! Works out what is known after each statement.
//!
//! No variable is read before it is written, so a fact about variables that are written once holds
//! wherever they are read. Such lasting facts are kept apart, where no others can crowd them out.

use super::claims::{Claim, Contents};
use super::knowledge::Knowledge;
use super::rewriting;
use crate::lower::bytecode::{Op, Role, Throws, immediates};
use crate::lower::constants::points_into_collected_heap;
use crate::lower::ir::{Action, Graph, Home, Operand, Place, Statement, Var};
use crate::lower::mode::Mode;
use crate::lower::passes::dataflow::{Fate, Rewriter};
use crate::lower::passes::facts::{Dependencies, Fact, Facts, Invalidation};
use crate::runtime::Runtime;
use crate::types::Storage;

/// A constant that is added to a pointer becomes an access's offset only if it is below this. Null
/// plus a larger one is not to count as null.
const MAX_FOLDED_OFFSET: u64 = 1024;

pub struct Propagator<'a> {
    graph: &'a Graph,
    invalidation: &'a Invalidation<'a>,
    runtime: &'a Runtime,
    mode: Mode,
    /// By variable.
    is_written_once: Vec<bool>,
    /// By variable: whether only one block mentions it.
    is_in_one_block: Vec<bool>,
    /// By variable: what it holds wherever it is read.
    lasting: Vec<Option<Contents>>,
}

impl Rewriter for Propagator<'_> {
    type Fact = Claim;

    fn restart(&mut self) {
        self.lasting.fill(None);
    }

    fn rewrite(&self, statement: &mut Statement, facts: &Facts<Claim>) -> Fate {
        rewriting::rewrite(statement, &self.knowledge(facts))
    }

    fn learn(
        &mut self,
        statement: &Statement,
        facts: &mut Facts<Claim>,
        forget_ended: impl FnOnce(&mut Facts<Claim>),
    ) {
        self.learn_from_checks(statement, facts);
        let Some(dst) = statement.dst.filter(|&dst| self.holds_whole_value(dst)) else {
            forget_ended(facts);
            return;
        };
        // Both are worked out from the facts about the operands, which the statement may end.
        let known = self.knowledge(facts);
        let is_valid_pointer = gives_valid_pointer(&statement.action, &known);
        let claim = self.claim_about_result(dst, &statement.action, &known);
        forget_ended(facts);
        if is_valid_pointer {
            facts.learn(Claim::IsValidPointer(dst), self.invalidation);
        }
        if let Some(claim) = claim {
            self.add(claim, dst, facts);
        }
    }

    fn leave_block(&self, facts: &mut Facts<Claim>) {
        facts.retain(|claim| match claim {
            Claim::Holds(var, _) => !self.is_in_one_block[var.index()],
            Claim::IsValidPointer(_) | Claim::IsInitialized(_) => true,
        });
    }
}

impl<'a> Propagator<'a> {
    pub fn new(invalidation: &'a Invalidation<'a>, runtime: &'a Runtime, mode: Mode) -> Self {
        let graph = invalidation.graph;
        Self {
            graph,
            invalidation,
            runtime,
            mode,
            is_written_once: written_once(graph),
            is_in_one_block: in_one_block(graph),
            lasting: vec![None; graph.vars.len()],
        }
    }

    fn knowledge<'k>(&'k self, facts: &'k Facts<Claim>) -> Knowledge<'k> {
        Knowledge {
            graph: self.graph,
            types: &self.runtime.types,
            map: &self.runtime.memory.map,
            checks: self.mode.checks,
            lasting: &self.lasting,
            facts,
        }
    }

    /// Adds what follows from the statement's not having thrown.
    fn learn_from_checks(&self, statement: &Statement, facts: &mut Facts<Claim>) {
        if statement.effects().throws == Throws::OnNull
            && let Some(Operand::Var(pointer)) = statement.action.first_operand()
        {
            facts.learn(Claim::IsValidPointer(pointer), self.invalidation);
        }
        if let Some(immediates::Initialize { initializer }) = statement.action.immediates() {
            facts.learn(Claim::IsInitialized(initializer), self.invalidation);
        }
    }

    /// A scalar that is in memory is only read by loads, in its own width.
    fn holds_whole_value(&self, var: Var) -> bool {
        let info = self.graph.var(var);
        !info.is_in_memory || info.is_struct()
    }

    /// Records a claim that holds once `dst` has been written.
    fn add(&mut self, claim: Claim, dst: Var, facts: &mut Facts<Claim>) {
        if let Claim::Holds(subject, contents) = claim {
            let dependencies = claim.dependencies(self.graph);
            // After `x = x + 1`, a claim in terms of `x` would be about the value that has gone.
            if dependencies.sources.contains(&subject) {
                return;
            }
            if subject == dst && self.is_lasting(subject, &dependencies) {
                self.lasting[subject.index()] = Some(contents);
                return;
            }
        }
        facts.learn(claim, self.invalidation);
    }

    /// Whether a claim that starts when its subject is written holds wherever that is read.
    fn is_lasting(&self, subject: Var, dependencies: &Dependencies) -> bool {
        let needs_keeping = |var: Var| self.graph.var(var).needs_keeping();
        // The sources become roots wherever the subject is one, and nowhere else.
        let sources_stay_alive =
            needs_keeping(subject) || !dependencies.sources.iter().copied().any(needs_keeping);
        sources_stay_alive
            && !dependencies.on_object_addresses
            && dependencies
                .vars()
                .all(|var| self.is_written_once[var.index()])
            && self.invalidation.can_follow(dependencies)
    }

    fn claim_about_result(&self, dst: Var, action: &Action, known: &Knowledge) -> Option<Claim> {
        let contents = match *action {
            Action::Move(Operand::Var(source)) => return self.claim_about_copy(dst, source, known),
            Action::Move(Operand::Const(bits)) => {
                if self.graph.var(dst).is_tracked && points_into_collected_heap(bits, self.runtime)
                {
                    return None;
                }
                Contents::Value(Operand::Const(bits))
            }
            Action::Address(place @ (Place::Frame(..) | Place::Pointer(..)), room) => {
                Contents::Address { place, room }
            }
            Action::Op(Op::AddI64, ref operands, _) => self.sum_as_address(dst, operands)?,
            Action::Op(op, ref operands, _) if op.test().is_some() => Contents::Test {
                op,
                left: operands[0],
                right: operands[1],
            },
            Action::Retype(_)
            | Action::Load(..)
            | Action::Store(..)
            | Action::Address(..)
            | Action::Op(..) => return None,
        };
        Some(Claim::Holds(dst, contents))
    }

    /// A pointer plus a small constant is the address of a place, with no room known there.
    fn sum_as_address(&self, dst: Var, operands: &[Operand]) -> Option<Contents> {
        let &[
            Operand::Var(base),
            Operand::Const(offset @ ..MAX_FOLDED_OFFSET),
        ] = operands
        else {
            return None;
        };
        let storage = self.graph.var(dst).storage;
        let is_pointer = matches!(storage, Storage::I8 | Storage::BYREF);
        (is_pointer && self.graph.var(base).storage == storage).then_some(Contents::Address {
            place: Place::Pointer(base.into(), offset as u32),
            room: 0,
        })
    }

    fn claim_about_copy(&self, dst: Var, source: Var, known: &Knowledge) -> Option<Claim> {
        let to = self.graph.var(dst);
        let from = self.graph.var(source);
        // The collector treats a reference and a byref differently.
        if to.is_tracked && to.storage != from.storage {
            return None;
        }
        Some(match known.contents(source.into()) {
            // A mere sum is left to the variable that it is copied from.
            Some(contents @ (Contents::Address { .. } | Contents::Test { .. }))
                if !matches!(
                    contents,
                    Contents::Address {
                        place: Place::Pointer(..),
                        room: 0
                    }
                ) =>
            {
                Claim::Holds(dst, contents)
            }
            // If the local is used from here on, the temporary has this one use, and coalescing
            // removes it.
            _ if to.is_named && !from.is_named => Claim::Holds(source, Contents::Value(dst.into())),
            _ => Claim::Holds(dst, Contents::Value(source.into())),
        })
    }
}

/// Whether a load through the statement's result cannot fault.
fn gives_valid_pointer(action: &Action, known: &Knowledge) -> bool {
    match *action {
        Action::Move(source) => known.is_valid_pointer(source),
        Action::Address(place, _) => matches!(place, Place::Element(..)),
        Action::Op(op, ..) => {
            let result = op.parameters().first();
            result.is_some_and(|result| result.role == Role::Pointer)
        }
        Action::Retype(_) | Action::Load(..) | Action::Store(..) => false,
    }
}

/// By variable: whether it is written exactly once. The caller's writing of an argument counts.
fn written_once(graph: &Graph) -> Vec<bool> {
    let is_argument = |home: Home| matches!(home, Home::Incoming(_));
    let mut writes: Vec<u32> = graph
        .vars
        .iter()
        .map(|info| u32::from(is_argument(info.home)))
        .collect();
    for var in graph.statements().filter_map(Statement::written) {
        writes[var.index()] += 1;
    }
    writes.into_iter().map(|count| count == 1).collect()
}

/// By variable: whether no two blocks mention it.
fn in_one_block(graph: &Graph) -> Vec<bool> {
    let mut first_blocks = vec![None; graph.vars.len()];
    let mut is_in_one_block = vec![true; graph.vars.len()];
    for &block in &graph.order {
        let mut note_mention = |var: Var| {
            let first = *first_blocks[var.index()].get_or_insert(block);
            if first != block {
                is_in_one_block[var.index()] = false;
            }
        };
        for statement in &graph.block(block).statements {
            statement.each_use(|var, _| note_mention(var));
            if let Some(dst) = statement.dst {
                note_mention(dst);
            }
        }
    }
    is_in_one_block
}
