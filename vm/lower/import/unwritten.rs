//! Tells `check` which locals and `localloc` blocks of the user's methods start unwritten.

use super::outline::{IlVariable, VariableAccess, variable_access};
use super::state::{Binding, Imported, Importer, Value};
use crate::lower::bytecode::immediates;
use crate::lower::ir::Operand;
use crate::metadata::{Body, IlOffset, MethodRef, Operation, TypeSig};
use crate::runtime::{CodeSite, StackVariable};
use crate::types::{Storage, UNSAFE};

impl Importer<'_> {
    /// A disassembler says nothing of `init` where there are no locals.
    fn leaves_stack_unwritten(&self, body: &Body) -> bool {
        let types = &self.runtime.types;
        let is_compiled = types.is_compiled(types.assembly_of(types.method(self.method.id).owner));
        !body.zeroes_locals && (is_compiled || !body.locals.is_empty())
    }

    pub fn mark_unwritten_block(&mut self, body: &Body, block: Value, size: Operand) {
        if self.mode.tracks_bits && self.is_checked() && self.leaves_stack_unwritten(body) {
            self.mark_unwritten(block, size, None, self.site().offset);
        }
    }

    /// For locals that have just been declared.
    pub fn mark_unwritten_locals(&mut self, body: &Body) -> Imported {
        if !self.mode.tracks_bits || !self.is_checked() {
            return Ok(());
        }
        let is_compiler_checked = self.runtime.types.is_compiler_checked(self.method.id);
        let lacks_init = self.leaves_stack_unwritten(body);
        for (index, first) in (0..).zip(first_uses(body)) {
            let (Some(first), Ok(Binding::Variable(var, _))) =
                (first, self.method.locals[index as usize].clone())
            else {
                continue;
            };
            let info = self.graph.var(var);
            let may_be_read_first = if is_compiler_checked {
                info.is_in_memory && !first.is_write
            } else {
                !(first.is_write && first.is_before_any_branch)
            };
            if info.is_tracked || !(first.skips_init || lacks_init && may_be_read_first) {
                continue;
            }
            let size = Operand::Const(info.size.into());
            self.graph.var_mut(var).is_in_memory = true;
            let variable = StackVariable {
                method: self.method.id,
                is_argument: false,
                index,
                declared_name: body.locals[index as usize].name.clone(),
            };
            let address = self.address_of(var)?;
            self.mark_unwritten(address, size, Some(variable), Some(first.offset));
        }
        Ok(())
    }

    fn mark_unwritten(
        &mut self,
        start: Value,
        size: Operand,
        variable: Option<StackVariable>,
        offset: Option<IlOffset>,
    ) {
        let method = self.method.id;
        let site = self.runtime.sites.add(CodeSite { method, offset });
        let origin = self
            .runtime
            .stack_origins
            .add(variable, Some(site), Storage::I8);
        self.perform(immediates::MarkUnwritten { origin }, &[start.operand, size]);
    }
}

/// The first instruction in the text of a body that names a local.
#[derive(Clone, Copy)]
struct FirstUse {
    offset: IlOffset,
    is_write: bool,
    skips_init: bool,
    is_before_any_branch: bool,
}

/// By local.
fn first_uses(body: &Body) -> Vec<Option<FirstUse>> {
    let mut all = vec![None; body.locals.len()];
    let mut is_before_any_branch = body.clauses.is_empty();
    for (position, instruction) in body.instructions.iter().enumerate() {
        is_before_any_branch &= instruction.operation.targets().is_empty();
        let Some((IlVariable::Local(index), access)) = variable_access(&instruction.operation)
        else {
            continue;
        };
        let next = body
            .instructions
            .get(position + 1)
            .map(|next| &next.operation);
        let next = next.filter(|_| access == VariableAccess::Address);
        if let Some(first) = all.get_mut(index as usize) {
            first.get_or_insert(FirstUse {
                offset: instruction.offset,
                is_write: access == VariableAccess::Write
                    || matches!(next, Some(Operation::InitObject(_))),
                skips_init: matches!(next, Some(Operation::Call(callee)) if is_skip_init(callee)),
                is_before_any_branch,
            });
        }
    }
    all
}

fn is_skip_init(callee: &MethodRef) -> bool {
    &*callee.name == "SkipInit"
        && matches!(&callee.owner, Some(TypeSig::Named(class)) if &*class.top == UNSAFE)
}
