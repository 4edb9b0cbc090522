//! Judges and explains IL by what the importer does not keep: the declared types on the evaluation
//! stack, and where each value came from.
//!
//! Those are worked out from the IL alone, so inlining cannot change a verdict or a message. That
//! is done only for a method that is rejected or that mixes kinds of value, which safe code does
//! not.

use std::rc::Rc;

use super::state::{Cursor, Imported, Importer, Value};
use super::structure;
use crate::metadata::{Body, Position};
use crate::types::{Problem, Storage, TypeKind};
use crate::typing::Stacks;

impl Importer<'_> {
    /// The rules that hold whatever is on the stack.
    pub fn require_sound_structure(&mut self, body: &Body) -> Imported {
        if self.is_exempt() {
            return Ok(());
        }
        let Err(breach) = structure::check(body) else {
            return Ok(());
        };
        self.method.cursor = Cursor::Instruction(breach.position);
        let stacks = self.stacks();
        Err(stacks.explain_flow(
            &self.runtime.types,
            breach.position,
            breach.target,
            breach.problem,
        ))
    }

    /// Has the instruction at the cursor judged, unless the operand is held as expected.
    pub fn expect_storage(&self, operand: Value, expected: Storage) {
        if operand.storage != expected {
            self.doubt_operands();
        }
    }

    /// Has the instruction at the cursor judged, unless the operand is known to be a pointer.
    pub fn expect_pointer(&self, operand: Value) {
        let kind = operand.ty.map(|ty| self.runtime.types.kind(ty));
        if !matches!(kind, Some(TypeKind::Pointer(_))) {
            self.expect_storage(operand, Storage::BYREF);
        }
    }

    pub fn doubt_operands(&self) {
        self.method.are_operands_in_doubt.set(true);
    }

    /// The outcome of importing the instruction at `position`, unless it misuses an operand.
    pub fn judged(&mut self, position: Position, outcome: Imported) -> Imported {
        let is_in_doubt = self.method.are_operands_in_doubt.take() || self.method.has_merged_kinds;
        let is_unexplained = outcome.as_ref().is_err_and(is_unexplained);
        if !(is_in_doubt || is_unexplained) || self.is_exempt() {
            return outcome;
        }
        match self.stacks().misuse(&mut self.runtime.types, position) {
            Some(problem) => {
                self.method.cursor = Cursor::Instruction(position);
                Err(problem)
            }
            None => outcome,
        }
    }

    /// For a problem of the instruction at the cursor.
    pub fn explained(&mut self, problem: Problem) -> Problem {
        match self.method.cursor.position() {
            Some(position) if is_unexplained(&problem) && !self.is_exempt() => {
                let stacks = self.stacks();
                stacks.explain(&mut self.runtime.types, position, problem)
            }
            _ => problem,
        }
    }

    /// For a problem of the stack that the instruction at the cursor hands to `target`.
    pub fn explained_meeting(&mut self, target: Position, problem: Problem) -> Problem {
        match self.method.cursor.position() {
            Some(position) if !self.is_exempt() => {
                let stacks = self.stacks();
                stacks.explain_meeting(&self.runtime.types, position, target, problem)
            }
            _ => problem,
        }
    }

    fn is_exempt(&self) -> bool {
        let types = &self.runtime.types;
        types.is_exempt_from_rules(types.method(self.method.id).owner)
    }

    fn stacks(&mut self) -> Rc<Stacks> {
        let method = &mut self.method;
        let infer = || Stacks::of(&mut self.runtime.types, method.id, &method.generics).into();
        method.stacks.get_or_insert_with(infer).clone()
    }
}

fn is_unexplained(problem: &Problem) -> bool {
    problem.is_invalid() && problem.evidence.is_none()
}
