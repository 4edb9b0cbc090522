//! Blocks and the branches between them, with the evaluation stack carried across.

use smallvec::SmallVec;

use super::{Imported, Importer, Value};
use crate::lower::StackSlot;
use crate::lower::bytecode::Op;
use crate::lower::ir::{BlockId, Kind, Operand, Operands};
use crate::metadata::{Body, Position};
use crate::types::{ExceptionKind, Problem, ProblemKind, Scalar, Storage};

/// An IL position that some branch leads to.
pub struct Target {
    block: BlockId,
    /// Where several paths meet, each writes these variables.
    stack: Vec<Value>,
    is_meeting: bool,
}

impl Importer<'_> {
    /// Reads the instructions from `start` to the end of their block.
    pub fn block(&mut self, body: &Body, start: Position) -> Imported {
        let Some(target) = self.frame.targets.get(&start) else {
            return Ok(());
        };
        let block = target.block;
        let is_meeting = target.is_meeting;
        self.frame.stack = target.stack.clone();
        if start as usize >= body.instructions.len() {
            self.position = start.saturating_sub(1);
            return Err(
                Problem::invalid("execution runs past the end of the method")
                    .with_help(Some("end it with `ret`")),
            );
        }
        self.position = start;
        self.require_empty_stack_at_try(body)?;
        self.start(block);
        // With copies on the stack, a later branch back here can write the variables at any time.
        for index in (0..self.frame.stack.len()).filter(|_| is_meeting) {
            let value = self.frame.stack[index];
            self.frame.stack[index] = self.define(value.storage, Kind::Move(value.operand))?;
        }
        self.reach_handlers(body)?;

        let steps = self.is_root() && self.mode.steps_through(self.runtime, self.frame.method);
        while self.current.is_some() {
            self.inlining.charge(self.is_root())?;
            self.runtime.types.allowance.step()?;
            if steps {
                self.step();
            }
            match self.instruction(body) {
                Err(problem) if is_reported_when_reached(&problem) => self.fail(problem),
                result => result?,
            }
            self.require_room_on_stack(body)?;
            let next = self.position + 1;
            if self.current.is_none() {
                break;
            } else if self.frame.outline.entries[next as usize] > 0
                || next as usize == body.instructions.len()
            {
                self.require_same_region(body, Some(next))?;
                self.jump_to(next)?;
            } else {
                self.position = next;
            }
        }
        Ok(())
    }

    /// CoreCLR has room for a few values whatever `.maxstack` says.
    fn require_room_on_stack(&self, body: &Body) -> Imported {
        const ALWAYS_ALLOWED: usize = 16;
        let depth = self.frame.stack.len();
        match body.max_stack {
            Some(declared) if depth > ALWAYS_ALLOWED.max(declared.into()) => Err(Problem::invalid(
                format!("the stack holds {depth} values, and `.maxstack` allows {declared}"),
            )),
            _ => Ok(()),
        }
    }

    fn step(&mut self) {
        let slot = |value: &Value| StackSlot {
            storage: value.storage,
            ty: value.ty,
            location: Err(0),
        };
        self.graph
            .stacks
            .push(self.frame.stack.iter().map(slot).collect());
        let operands: Operands = self.frame.stack.iter().map(|value| value.operand).collect();
        self.inlining.kept += operands.len();
        self.perform(Op::Step, &operands, self.graph.stacks.len() as u64 - 1);
    }

    pub fn jump_to(&mut self, position: Position) -> Imported {
        let block = self.target(position)?;
        self.finish(&[block]);
        Ok(())
    }

    pub fn branch_to(&mut self, op: Op, operands: [Operand; 2], position: Position) -> Imported {
        let next = self.position + 1;
        let known = operands[0]
            .constant()
            .zip(operands[1].constant())
            .and_then(|(b, c)| op.evaluate(&[b, c]));
        match known {
            Some(answer) => {
                self.rehearse()?;
                self.jump_to(if answer != 0 { position } else { next })
            }
            None => {
                let taken = self.target(position)?;
                let not_taken = self.target(next)?;
                self.branch(op, operands, taken, not_taken);
                Ok(())
            }
        }
    }

    pub fn switch(&mut self, cases: &[Position]) -> Imported {
        let index = self.pop().and_then(|index| self.as_integer(index))?;
        let positions = cases.iter().copied().chain([self.position + 1]);
        let successors: SmallVec<[BlockId; 8]> = positions
            .map(|case| self.target(case))
            .collect::<Imported<_>>()?;
        self.perform(Op::Switch, &[index], 0);
        self.finish(&successors);
        Ok(())
    }

    /// The block at an IL position, after handing it the current stack.
    pub fn target(&mut self, position: Position) -> Imported<BlockId> {
        if !self.frame.targets.contains_key(&position) {
            let is_meeting = self
                .frame
                .outline
                .entries
                .get(position as usize)
                .is_none_or(|&entries| entries > 1);
            let mut stack = self.frame.stack.clone();
            for (index, value) in stack.iter_mut().enumerate().filter(|_| is_meeting) {
                let storage = self
                    .widened
                    .get(&(self.frame.method, position, index))
                    .copied()
                    .unwrap_or(value.storage);
                *value = Value::new(self.temporary(storage)?, storage);
            }
            self.inlining.kept += stack.len();
            let block = self.add_block(position);
            self.frame.targets.insert(
                position,
                Target {
                    block,
                    stack,
                    is_meeting,
                },
            );
            self.frame.pending.insert(position);
        }
        let target = &self.frame.targets[&position];
        let block = target.block;
        if target.is_meeting {
            self.pass_stack(position)?;
        }
        Ok(block)
    }

    fn pass_stack(&mut self, position: Position) -> Imported {
        let expected = self.frame.targets[&position].stack.len();
        let depth = self.frame.stack.len();
        if expected != depth {
            let message = format!(
                "the stack holds {depth} values here, and {expected} on another path to the same place"
            );
            return Err(Problem::invalid(message));
        }
        self.inlining.kept += depth;
        for index in 0..depth {
            let value = self.frame.stack[index];
            let slot = self.frame.targets[&position].stack[index];
            if let Some(wider) = wider(slot.storage, value.storage) {
                self.widened
                    .insert((self.frame.method, position, index), wider);
                self.must_repeat = true;
                continue;
            }
            let operand = self.coerce(value, slot.storage).map_err(|_| {
                let here = self.describe(value.storage);
                let there = self.describe(slot.storage);
                Problem::invalid(format!(
                    "the stack holds {here} here, and {there} on another path to the same place"
                ))
            })?;
            self.emit(slot.operand.var(), Kind::Move(operand));
        }
        Ok(())
    }
}

/// What a stack slot must become to take another kind of value too, if it has to change.
fn wider(slot: Storage, value: Storage) -> Option<Storage> {
    use Scalar::*;
    let (Storage::Scalar(slot), Storage::Scalar(other)) = (slot, value) else {
        return None;
    };
    matches!(
        (slot, other),
        (I4, I8) | (R4, R8) | (I4 | I8 | Reference, ByRef) | (I4 | I8, Reference)
    )
    .then_some(value)
}

/// Whether .NET too would run the rest of the method.
fn is_reported_when_reached(problem: &Problem) -> bool {
    use ExceptionKind::*;
    let ProblemKind::Throws(kind) = problem.kind else {
        return true;
    };
    matches!(
        kind,
        EntryPointNotFound
            | AmbiguousImplementation
            | MethodAccess
            | FieldAccess
            | PlatformNotSupported
    )
}
