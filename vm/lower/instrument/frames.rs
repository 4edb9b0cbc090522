//! Tags on their way into and out of a method, and those of its own variables.

use rustc_hash::FxHashMap;

use super::Instrumenter;
use super::carriers::is_pointer_sized;
use crate::lower::Variable;
use crate::lower::bytecode::{Goes, Op};
use crate::lower::frame::arguments_of;
use crate::lower::ir::{Home, Inst, Kind, Operand, Place, Var, VarInfo, fields};
use crate::metadata::{IlOffset, Implementation, Operation};
use crate::runtime::CodeSite;
use crate::runtime::StackOrigin;
use crate::types::{MethodId, Scalar, Types};

/// By whether a variable is an argument, and its index: the instruction to name for taking its
/// address.
pub type Takings = FxHashMap<(bool, u32), IlOffset>;

/// That is the first to make a raw pointer of the address, or else the last to take it. It is read
/// from the IL, because the optimiser merges and moves such instructions.
pub fn takings(types: &Types, method: MethodId) -> Takings {
    let instructions = match &types.method(method).declaration.implementation {
        Implementation::Il(body) if !types.is_library_method(method) => &body.instructions[..],
        _ => &[],
    };
    let mut found = Takings::default();
    let mut becomes_raw = false;
    for instruction in instructions.iter().rev() {
        let variable = match instruction.operation {
            Operation::LoadLocalAddress(index) => Some((false, index)),
            Operation::LoadArgumentAddress(index) => Some((true, index)),
            Operation::LoadFieldAddress(_) => continue,
            _ => None,
        };
        if let Some(variable) =
            variable.filter(|variable| becomes_raw || !found.contains_key(variable))
        {
            found.insert(variable, instruction.offset);
        }
        becomes_raw = matches!(instruction.operation, Operation::Convert(_));
    }
    found
}

impl Instrumenter<'_> {
    pub(super) fn prologue(&mut self) {
        for var in (0..self.tags.len() as u32).map(Var) {
            if let (Some(tag), Home::Incoming(_)) = (self.companion(var), self.graph.var(var).home)
            {
                let address = self.frame_address(var, 0);
                self.add(
                    Some(tag),
                    Kind::Op(Op::LoadTag, [address, Operand::ZERO].as_slice().into(), 0),
                );
            }
            if let Some(tag) = self.stack_tags[var.0 as usize] {
                self.add(Some(tag), Kind::Move(Operand::ZERO));
            }
        }
    }

    /// The pinned locals that may hold something else after the instruction.
    pub(super) fn pins_changed_by(&self, inst: &Inst) -> Vec<Var> {
        let writes_memory = match inst.kind {
            Kind::Store(_, place, _) => matches!(place, Place::Pointer(..)),
            Kind::Op(op, ..) => op == Op::CopyBytes || op.effects().goes == Goes::Call,
            _ => false,
        };
        let mut pins = if writes_memory && !self.is_in_filter {
            self.exposed_pins.clone()
        } else {
            Vec::new()
        };
        pins.extend(
            inst.written()
                .filter(|&var| self.graph.var(var).is_pinned && self.site.offset.is_some()),
        );
        pins
    }

    /// A filter reaches the variable in another frame, whose tags it does not have.
    pub(super) fn stack_tag(&mut self, var: Var) -> Operand {
        let Some(tag) = self.stack_tags[var.0 as usize].filter(|_| !self.is_in_filter) else {
            return Operand::ZERO;
        };
        let origin = self.origins[var.0 as usize].unwrap_or_else(|| self.add_origin(var));
        let info = self.graph.var(var);
        let immediate = fields(origin, info.size << 1 | u32::from(info.is_tracked));
        let address = self.frame_address(var, 0);
        self.add(
            Some(tag),
            Kind::Op(
                Op::StackTag,
                [address, tag.into()].as_slice().into(),
                immediate,
            ),
        );
        tag.into()
    }

    fn add_origin(&mut self, var: Var) -> u32 {
        let declared = self
            .graph
            .variables
            .binary_search_by_key(&var, |&(own, _)| own)
            .ok();
        let variable = declared.map(|index| &self.graph.variables[index].1);
        let name = variable.map_or("a temporary".to_owned(), |variable| {
            let sort = if variable.is_argument {
                "argument"
            } else {
                "local"
            };
            variable
                .name
                .as_ref()
                .map_or(format!("{sort} {}", variable.index), |name| {
                    format!("{sort} `{name}`")
                })
        });
        let site = match variable.and_then(|variable| self.site_that_takes(variable)) {
            None => self.site_number(),
            known => self.runtime.site_number(known),
        };
        let origin = self.runtime.stack_origins.len() as u32;
        self.runtime.stack_origins.push(StackOrigin {
            name,
            site,
            storage: self.graph.var(var).storage,
        });
        *self.origins[var.0 as usize].insert(origin)
    }

    /// No method of the program that takes an address is inlined.
    fn site_that_takes(&self, variable: &Variable) -> Option<CodeSite> {
        let offset = *self
            .takings
            .get(&(variable.is_argument, variable.index))
            .filter(|_| variable.scope == 0)?;
        Some(CodeSite {
            method: self.graph.scopes[0].method,
            offset: Some(offset),
        })
    }

    pub(super) fn call(&mut self, inst: Inst, op: Op, operands: &[Operand]) {
        for argument in arguments_of(op, operands)
            .iter()
            .filter_map(|argument| argument.var())
        {
            // Having no tag is stored too: the slot may have the tag of an earlier pointer to the
            // same address.
            if is_pointer_sized(self.graph.var(argument).storage) {
                let tag = self.tag_of(argument.into());
                self.store_frame_tag(argument, 0, tag);
            }
        }
        if op == Op::TailCall {
            self.move_argument_tags_down(arguments_of(op, operands));
            self.end_frame();
        }
        let whole = inst.dst.filter(|&dst| self.graph.var(dst).is_struct());
        self.define_after(inst, |this, _| this.produce(Op::TakeTag, &[], 0));
        if let Some(dst) = whole.filter(|&dst| self.carries(self.graph.var(dst).storage)) {
            let from = self.produce(Op::TakeTag, &[], 0);
            let to = self.frame_address(dst, 0);
            self.copy_tags(self.graph.var(dst).storage, to, from);
        }
    }

    /// A tail call copies its arguments to the start of this frame.
    fn move_argument_tags_down(&mut self, arguments: &[Operand]) {
        let arguments = arguments.iter().filter_map(|argument| argument.var());
        let Some(first) = arguments.clone().next() else {
            return;
        };
        let size: u32 = arguments.map(|var| self.graph.var(var).slot_size()).sum();
        let start = self.graph.add_var(VarInfo {
            home: Home::Incoming(0),
            ..VarInfo::scalar(Scalar::I8)
        });
        let to = self.frame_address(start, 0);
        let from = self.frame_address(first, 0);
        self.perform(Op::CopyTags, &[to, from, Operand::Const(size.into())], 0);
    }

    /// A struct's tags stay where they are, and the caller is told where that is.
    pub(super) fn leave(&mut self, inst: Inst, result: Option<Operand>) {
        if let Some(value) = result.filter(|_| self.returns_pointer) {
            let whole = value.var().filter(|&var| self.graph.var(var).is_struct());
            let passed = if let Some(var) = whole {
                self.frame_address(var, 0)
            } else {
                self.tag_of(value)
            };
            self.perform(Op::PassTag, &[passed], 0);
        }
        self.end_frame();
        self.out.push(inst);
    }

    fn end_frame(&mut self) {
        if self.has_something_to_end {
            let site = self.site_number();
            self.perform(Op::EndFrame, &[], site.into());
        }
    }
}
