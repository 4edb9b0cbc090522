//! Tags on their way into and out of a method.
//!
//! An argument's tag is in the shadow of its slot. A result's is handed over by `PassTag` and
//! `TakeTag`; for a struct they hand over the address at which its tags still are.

use super::Instrumenter;
use super::carriers::is_pointer_sized;
use crate::lower::bytecode::{Op, immediates};
use crate::lower::frame::arguments_of;
use crate::lower::ir::{Home, Operand, Statement, Var, VarInfo};
use crate::types::Scalar;

impl Instrumenter<'_> {
    pub(super) fn prologue(&mut self) {
        for var in (0..self.companions.len() as u32).map(Var) {
            if let Some(companion) = self.companion(var)
                && let Home::Incoming(_) = self.graph.var(var).home
            {
                let load = self.load_frame_tag(var);
                self.add(Some(companion), load);
            }
            self.clear_tag_for_address_of(var);
        }
    }

    pub(super) fn call(&mut self, statement: Statement, op: Op, operands: &[Operand]) {
        let arguments = arguments_of(op, operands);
        for argument in arguments.iter().filter_map(|argument| argument.var()) {
            // Having no tag is stored too: the slot may have the tag of an earlier pointer to the
            // same address.
            if is_pointer_sized(self.graph.var(argument).storage) {
                let tag = self.tag_of(argument.into());
                self.store_frame_tag(argument, tag);
            }
        }
        if op == Op::TailCall {
            self.move_argument_tags_down(arguments);
            self.end_frame();
        }
        let returned_struct = statement.dst.filter(|&dst| self.graph.var(dst).is_struct());
        if let Some(result) = self.keep_for_tagging(statement) {
            let tag = self.produce(Op::TakeTag, &[]);
            self.set_tag(result, tag);
        }
        if let Some(result) = returned_struct {
            let storage = self.graph.var(result).storage;
            if self.may_hold_pointers(storage) {
                let from = self.produce(Op::TakeTag, &[]);
                let to = self.frame_address(result, 0);
                self.copy_struct_tags(storage, to, from);
            }
        }
    }

    /// A tail call copies its arguments to the start of this frame.
    fn move_argument_tags_down(&mut self, arguments: &[Operand]) {
        let Some(first) = arguments.iter().find_map(|argument| argument.var()) else {
            return;
        };
        let frame_start = self.graph.add_var(VarInfo {
            home: Home::Incoming(0),
            ..VarInfo::scalar(Scalar::I8)
        });
        let to = self.frame_address(frame_start, 0);
        let from = self.frame_address(first, 0);
        self.copy_tags(to, from, self.graph.slot_bytes(arguments));
    }

    /// A return.
    pub(super) fn leave(&mut self, statement: Statement, result: Option<Operand>) {
        if self.returns_pointer
            && let Some(value) = result
        {
            let passed = match value {
                Operand::Var(var) if self.graph.var(var).is_struct() => self.frame_address(var, 0),
                _ => self.tag_of(value),
            };
            self.perform(Op::PassTag, &[passed]);
        }
        self.end_frame();
        self.output.push(statement);
    }

    fn end_frame(&mut self) {
        if self.needs_end_frame {
            let site = self.user_site();
            self.perform(immediates::EndFrame { site }, &[]);
        }
    }
}
