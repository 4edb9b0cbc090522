//! Reads a body block by block, and carries the evaluation stack from one block to the next.
//!
//! Only the instructions that some path reaches are read. Where several paths meet, each writes its
//! stack to the same variables.

use super::state::{Cursor, Imported, Importer, MeetingSlot, Target, Value};
use crate::lower::StackSlot;
use crate::lower::bytecode::immediates;
use crate::lower::ir::{Action, BlockId, Operands};
use crate::metadata::{Body, Position};
use crate::types::{ExceptionKind, Problem, ProblemKind, Scalar, Storage};
use crate::wording::counted;

/// How many values all of a method's root lists and branches may carry.
const MAX_CARRIED_VALUES: usize = 5_000_000;

impl Importer<'_> {
    /// Goes on from the prologue to the first instruction, and reads all that it leads to.
    pub fn read_instructions(&mut self, body: &Body) -> Imported {
        self.require_sound_structure(body)?;
        self.jump_to(0)?;
        while let Some(start) = self.method.unread.pop_first() {
            self.enter_target(body, start)?;
            self.read_block(body)?;
        }
        Ok(())
    }

    /// Starts a target's block, with the cursor and the stack as they are there.
    fn enter_target(&mut self, body: &Body, start: Position) -> Imported {
        let target = &self.method.targets[&start];
        let block = target.block;
        self.method.stack = target.stack.clone();
        self.method.cursor = Cursor::Instruction(start);
        self.require_empty_stack_at_try(body)?;
        self.start_block(block);
        if self.method.outline.is_meeting(start) {
            // The stack gets copies, so that a branch back here can write the variables at any
            // time.
            for depth in 0..self.method.stack.len() {
                let shared = self.method.stack[depth];
                self.method.stack[depth] =
                    self.define(shared.storage, Action::Move(shared.operand))?;
            }
        }
        self.reach_handlers(body)
    }

    /// Reads the instructions from the cursor to the end of their block.
    fn read_block(&mut self, body: &Body) -> Imported {
        loop {
            self.pay_for_instruction()?;
            self.announce_instruction();
            let position = self.method.position();
            match self.read_instruction(body) {
                Err(problem) if is_reported_when_reached(&problem) => {
                    self.end_with_failure(problem);
                }
                outcome => outcome?,
            }
            self.require_within_max_stack(body)?;
            if self.block.is_none() {
                return Ok(());
            }
            // Those that were done together with it are counted and stopped at like any other.
            for skipped in position + 1..=self.method.position() {
                self.method.cursor = Cursor::Instruction(skipped);
                self.announce_instruction();
            }
            let next = self.method.position() + 1;
            if self.method.outline.starts_block(next) {
                return self.jump_to(next);
            }
            self.method.cursor = Cursor::Instruction(next);
        }
    }

    /// Fails if the method, an inlined callee or the time has reached its limit.
    fn pay_for_instruction(&mut self) -> Imported {
        if self.carried_values > MAX_CARRIED_VALUES {
            return Err(Problem::invalid(format!(
                "too many values stay on the evaluation stack across calls and branches: \
                 over {MAX_CARRIED_VALUES} in all"
            )));
        }
        if let Some(call) = &mut self.method.inlined
            && !self.inlining.try_spend(&mut call.allowance)
        {
            return Err(Problem::invalid("too large to inline"));
        }
        self.runtime.types.allowance.step()
    }

    /// Tells those who follow the run that the instruction at the cursor comes next.
    fn announce_instruction(&mut self) {
        if self.mode.steps_through(&self.runtime.types, self.method.id) {
            self.add_stopping_point();
        }
        if self.mode.counts {
            self.count_instruction();
        }
    }

    /// Lets a debugger stop here, and show the evaluation stack.
    fn add_stopping_point(&mut self) {
        let values = &self.method.stack;
        let slots = values
            .iter()
            .map(|value| StackSlot::new(value.storage, value.ty));
        let operands: Operands = values.iter().map(|value| value.operand).collect();
        let stack = self.graph.stacks.len() as u32;
        self.graph.stacks.push(slots.collect());
        self.carried_values += operands.len();
        self.perform(immediates::Step { stack }, &operands);
    }

    /// Ends the block with a jump to an instruction.
    pub fn jump_to(&mut self, position: Position) -> Imported {
        let block = self.lead_to(position)?;
        self.end_block(&[block]);
        Ok(())
    }

    /// Hands the evaluation stack to the instruction at a position, and returns its block.
    pub fn lead_to(&mut self, position: Position) -> Imported<BlockId> {
        if !self.method.targets.contains_key(&position) {
            self.add_target(position)?;
        }
        if self.method.outline.is_meeting(position) {
            self.write_stack_for(position)
                .map_err(|problem| self.explained_meeting(position, problem))?;
        }
        Ok(self.method.targets[&position].block)
    }

    fn add_target(&mut self, position: Position) -> Imported {
        let mut stack = self.method.stack.clone();
        if self.method.outline.is_meeting(position) {
            for (depth, value) in stack.iter_mut().enumerate() {
                let widened = self.widened.get(&self.meeting_slot(position, depth));
                let storage = widened.copied().unwrap_or(value.storage);
                *value = Value::new(self.temporary(storage)?, storage);
            }
        }
        self.carried_values += stack.len();
        let block = self.add_block_for(position);
        self.method
            .targets
            .insert(position, Target { block, stack });
        self.method.unread.insert(position);
        Ok(())
    }

    /// Copies the evaluation stack to the variables that all paths to a position share.
    fn write_stack_for(&mut self, position: Position) -> Imported {
        let expected = self.method.targets[&position].stack.len();
        let count = self.method.stack.len();
        if count != expected {
            let values = counted(count, "value");
            let message = format!(
                "the stack holds {values} here, and {expected} on another path to the same place"
            );
            let help = "one path lacks a push or a `pop`";
            return Err(Problem::invalid(message).with_help(Some(help)));
        }
        self.carried_values += count;
        for depth in 0..count {
            let value = self.method.stack[depth];
            let shared = self.method.targets[&position].stack[depth];
            if must_widen(shared.storage, value.storage) {
                let slot = self.meeting_slot(position, depth);
                self.widened.insert(slot, value.storage);
                self.needs_another_round = true;
                continue;
            }
            let Ok(operand) = self.coerce(value, shared.storage) else {
                let here = self.describe(value.storage);
                let there = self.describe(shared.storage);
                let message = format!(
                    "the stack holds {here} here, and {there} on another path to the same place"
                );
                let help = "convert or `box` the value on one path, so that both bring one kind";
                return Err(Problem::invalid(message).with_help(Some(help)));
            };
            self.method.has_merged_kinds |= self.method.are_operands_in_doubt.get();
            self.emit(shared.operand.var(), Action::Move(operand));
        }
        Ok(())
    }

    fn meeting_slot(&self, position: Position, depth: usize) -> MeetingSlot {
        MeetingSlot {
            method: self.method.id,
            position,
            depth,
        }
    }
}

/// Whether a stack slot must take on the storage of a value that another path brings to it.
fn must_widen(slot: Storage, value: Storage) -> bool {
    use Scalar::{ByRef, I4, I8, R4, R8, Reference};
    let (Storage::Scalar(slot), Storage::Scalar(value)) = (slot, value) else {
        return false;
    };
    matches!(
        (slot, value),
        (I4, I8) | (R4, R8) | (I4 | I8 | Reference, ByRef) | (I4 | I8, Reference)
    )
}

/// Whether the problem spoils only its own instruction, since .NET too would run the rest of the
/// method.
fn is_reported_when_reached(problem: &Problem) -> bool {
    let ProblemKind::Throws(kind) = problem.kind else {
        return true;
    };
    matches!(
        kind,
        ExceptionKind::EntryPointNotFound
            | ExceptionKind::AmbiguousImplementation
            | ExceptionKind::MethodAccess
            | ExceptionKind::FieldAccess
            | ExceptionKind::PlatformNotSupported
    )
}
