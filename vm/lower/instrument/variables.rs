//! The variables whose address is taken, and the pinned ones.
//!
//! Pointers to a variable get their tag when its address is first taken in a call, and the tag
//! names the variable's origin, so that a report can describe it.

use rustc_hash::FxHashMap;

use super::{Instrumenter, NO_TAG, add_companions};
use crate::lower::bytecode::{Goes, Op, VariableShape, immediates};
use crate::lower::code::{ScopeId, Variable};
use crate::lower::ir::{Action, Graph, Operand, Place, Statement, Var};
use crate::metadata::{IlOffset, Implementation, Operation};
use crate::runtime::{CodeSite, StackOriginId, StackVariable};
use crate::types::{MethodId, Types};

/// Each adds statements after every call and store.
const MOST_EXPOSED_PINS: usize = 8;

pub struct AddressedVariables {
    /// By variable, the one that holds the tag for pointers to it.
    pointer_tags: Vec<Option<Var>>,
    /// By variable, once its address has been met.
    origins: Vec<Option<StackOriginId>>,
    /// The IL instruction that a report names for taking each variable's address.
    taken_at: FxHashMap<IlVariable, IlOffset>,
    /// The pinned locals whose address is taken.
    exposed_pins: Vec<Var>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum IlVariable {
    Argument(u32),
    Local(u32),
}

impl AddressedVariables {
    pub fn new(graph: &mut Graph, is_addressed: &[bool], types: &Types) -> Self {
        let exposed_pins = graph
            .all_vars()
            .take(is_addressed.len())
            .filter(|&var| is_addressed[var.index()] && graph.var(var).is_pinned)
            .take(MOST_EXPOSED_PINS)
            .collect();
        Self {
            pointer_tags: add_companions(graph, is_addressed),
            origins: vec![None; is_addressed.len()],
            taken_at: where_addresses_are_taken(types, graph.method()),
            exposed_pins,
        }
    }
}

/// For each variable of a user's method, the first instruction whose address becomes a raw pointer,
/// or else the last that takes it. This is read from the IL, because the optimiser merges and moves
/// such instructions.
fn where_addresses_are_taken(types: &Types, method: MethodId) -> FxHashMap<IlVariable, IlOffset> {
    let mut found = FxHashMap::default();
    let instructions = match &types.method(method).declaration.implementation {
        Implementation::Il(body) if types.is_user_method(method) => &body.instructions,
        _ => return found,
    };
    let mut becomes_raw = false;
    for instruction in instructions.iter().rev() {
        let variable = match instruction.operation {
            Operation::LoadLocalAddress(index) => Some(IlVariable::Local(index)),
            Operation::LoadArgumentAddress(index) => Some(IlVariable::Argument(index)),
            // A field's address is still the variable's.
            Operation::LoadFieldAddress(_) => continue,
            _ => None,
        };
        if let Some(variable) = variable
            && (becomes_raw || !found.contains_key(&variable))
        {
            found.insert(variable, instruction.offset);
        }
        becomes_raw = matches!(instruction.operation, Operation::Convert(_));
    }
    found
}

impl Instrumenter<'_> {
    /// The pinned locals that may hold something else after the statement.
    pub(super) fn pins_changed_by(&self, statement: &Statement) -> Vec<Var> {
        let may_write_through_pointer = match statement.action {
            Action::Store(_, place, _) => matches!(place, Place::Pointer(..)),
            Action::Op(op, ..) => op == Op::CopyBytes || op.effects().goes == Goes::Call,
            _ => false,
        };
        let mut pins = Vec::new();
        if may_write_through_pointer && !self.is_in_filter {
            pins.extend(&self.addressed.exposed_pins);
        }
        let is_in_prologue = self.site.offset.is_none();
        if let Some(var) = statement.written()
            && self.graph.var(var).is_pinned
            && !is_in_prologue
        {
            pins.push(var);
        }
        pins
    }

    /// At the start of a call, pointers to the variable have no tag yet.
    pub(super) fn clear_tag_for_address_of(&mut self, var: Var) {
        if let Some(tag) = self.addressed.pointer_tags[var.index()] {
            self.add(Some(tag), Action::Move(NO_TAG));
        }
    }

    pub(super) fn tag_for_address_of(&mut self, var: Var) -> Operand {
        let tag = match self.addressed.pointer_tags[var.index()] {
            // A filter reaches the variable in another frame, whose tags it does not have.
            Some(tag) if !self.is_in_filter => tag,
            _ => return NO_TAG,
        };
        let origin = self.origin_of(var);
        let info = self.graph.var(var);
        let shape = VariableShape {
            size: info.size,
            has_references: info.is_tracked,
        };
        let address = self.frame_address(var, 0);
        let stack_tag = immediates::StackTag { origin, shape };
        self.add(Some(tag), Action::op(stack_tag, &[address, tag.into()]));
        tag.into()
    }

    fn origin_of(&mut self, var: Var) -> StackOriginId {
        if let Some(origin) = self.addressed.origins[var.index()] {
            return origin;
        }
        let variables = &self.graph.variables;
        let index = variables.binary_search_by_key(&var, |&(own, _)| own).ok();
        let variable = index.map(|index| &variables[index].1);
        let named = variable.map(|variable| StackVariable {
            method: self.graph.scopes[variable.scope.index()].method,
            is_argument: variable.is_argument,
            index: variable.index,
            declared_name: variable.name.clone(),
        });
        let site = match variable.and_then(|variable| self.site_that_takes(variable)) {
            Some(site) => Some(self.runtime.sites.add(site)),
            None => self.user_site(),
        };
        let origin = self
            .runtime
            .stack_origins
            .add(named, site, self.graph.var(var).storage);
        self.addressed.origins[var.index()] = Some(origin);
        origin
    }

    fn site_that_takes(&self, variable: &Variable) -> Option<CodeSite> {
        // No method of the user's that takes an address is inlined.
        if variable.scope != ScopeId::OUTERMOST {
            return None;
        }
        let key = if variable.is_argument {
            IlVariable::Argument(variable.index)
        } else {
            IlVariable::Local(variable.index)
        };
        let offset = *self.addressed.taken_at.get(&key)?;
        Some(CodeSite {
            method: self.graph.method(),
            offset: Some(offset),
        })
    }
}
