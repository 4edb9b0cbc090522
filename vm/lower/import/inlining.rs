//! Reads a small callee in place of a call.
//!
//! Nothing that the program can see changes: the callee's variables keep their objects alive for
//! just as long, its name is in stack traces, and a method whose literals are not interned yet is
//! left to be called.

use super::instructions::literal_of;
use super::{Activation, Imported, Importer, Value};
use crate::lower::InlineScope;
use crate::lower::ir::{BlockId, Kind};
use crate::metadata::{Body, Operation};
use crate::types::{MethodId, Problem};

/// In IL instructions that are reached, so those that a constant condition rules out are free.
const SMALL: u32 = 48;
const IN_LOOP: u32 = 100;
const AGGRESSIVE: u32 = 160;
/// For a callee with all that is inlined in it, and for all that is inlined in one method.
const PER_CALL: u32 = 300;
const PER_METHOD: u32 = 3000;
const MAX_DEPTH: u32 = 8;
/// How many stack entries all of a method's calls and branches may carry.
const MAX_KEPT: usize = 5_000_000;

pub struct Budget {
    /// What the current callee's own instructions may still take.
    own: u32,
    per_call: u32,
    per_method: u32,
    depth: u32,
    pub kept: usize,
    /// The clause around the outermost call, and whether it is in a filter.
    pub surroundings: (Option<u32>, bool),
}

impl Budget {
    pub fn new() -> Self {
        Self {
            own: 0,
            per_call: 0,
            per_method: PER_METHOD,
            depth: 0,
            kept: 0,
            surroundings: (None, false),
        }
    }

    /// Pays for one instruction.
    pub fn charge(&mut self, is_root: bool) -> Imported {
        if self.kept > MAX_KEPT {
            return Err(Problem::invalid(format!(
                "too many values stay on the evaluation stack across calls and branches: over {MAX_KEPT} in all"
            )));
        }
        if !is_root {
            for left in [&mut self.own, &mut self.per_call, &mut self.per_method] {
                *left = left
                    .checked_sub(1)
                    .ok_or_else(|| Problem::invalid("too large to inline"))?;
            }
        }
        Ok(())
    }
}

impl Importer<'_> {
    /// Returns whether the callee was inlined, and its result pushed. If not, nothing has changed.
    pub fn inline(&mut self, method: MethodId, body: &Body, arguments: &[Value]) -> Imported<bool> {
        let (Some(allowance), Some(start)) = (self.allowance(method, body), self.current) else {
            return Ok(false);
        };
        let signature = self.runtime.types.signature(method)?;
        let scope = self.graph.scopes.len() as u32;
        let Ok(mut callee) = Activation::new(self.runtime, scope, method, signature, Some(body))
        else {
            return Ok(false);
        };
        callee.keep = self.roots();
        callee.keep.extend(self.tracked(&self.frame.stack));

        let graph = &self.graph;
        let lengths = (
            graph.vars.len(),
            graph.blocks.len(),
            graph.variables.len(),
            graph.block(start).insts.len(),
        );
        if self.is_root() {
            self.inlining.per_call = PER_CALL;
            self.inlining.surroundings =
                (graph.block(start).clause, graph.block(start).is_in_filter);
        }
        self.graph.scopes.push(InlineScope {
            method,
            caller: Some(self.site()),
        });
        let caller = std::mem::replace(&mut self.frame, callee);
        let own = std::mem::replace(&mut self.inlining.own, allowance);
        let position = std::mem::replace(&mut self.position, crate::lower::ir::PROLOGUE);
        self.inlining.depth += 1;
        let read = self
            .bind_arguments(arguments)
            .and_then(|()| self.body(body));
        self.inlining.depth -= 1;
        (self.inlining.own, self.position) = (own, position);
        let mut callee = std::mem::replace(&mut self.frame, caller);

        // One that only throws is better called.
        if read.is_err() || callee.returns.is_empty() {
            self.graph.vars.truncate(lengths.0);
            self.graph.blocks.truncate(lengths.1);
            self.graph.variables.truncate(lengths.2);
            self.graph.scopes.truncate(scope as usize);
            self.graph.block_mut(start).insts.truncate(lengths.3);
            self.current = Some(start);
            return Ok(false);
        }
        self.frame
            .layout
            .extend(callee.laid_out().map(|block| (position, block)));
        self.join_returns(&callee.returns).map(|()| true)
    }

    fn allowance(&self, method: MethodId, body: &Body) -> Option<u32> {
        let declaration = &self.runtime.types.method(method).declaration;
        let allowance = match (
            declaration.is_aggressive_inlining,
            self.frame.outline.is_in_loop(self.position),
        ) {
            (true, _) => AGGRESSIVE,
            (false, true) => IN_LOOP,
            (false, false) => SMALL,
        };
        let callers = std::iter::successors(Some(self.site()), |site| {
            self.graph.scopes[site.scope as usize].caller
        });
        let recursions = callers
            .filter(|site| self.graph.scopes[site.scope as usize].method == method)
            .count();
        let runs_once = &*self
            .runtime
            .types
            .method(self.graph.scopes[0].method)
            .declaration
            .name
            == ".cctor";
        let is_movable = |operation: &Operation| match operation {
            Operation::Unbox(_) | Operation::LocalAlloc | Operation::Jump(_) | Operation::Tail => {
                false
            }
            _ => literal_of(operation).is_none_or(|text| self.runtime.interned(&text).is_some()),
        };
        let is_watched = self.mode.steps_through(self.runtime, method)
            || self.mode.checks && self.can_leave_dangling(method, body);
        let is_allowed = self.mode.optimizes
            && !is_watched
            && !declaration.is_no_inlining
            && !declaration.is_synchronized
            && !runs_once
            && recursions < 2
            && self.inlining.depth < MAX_DEPTH
            && self.inlining.per_method > 0
            && body.instructions.len() <= 3 * allowance as usize
            && body.locals.len() <= 16
            && body.clauses.is_empty()
            && !body.locals.iter().any(|local| local.is_pinned)
            && body
                .instructions
                .iter()
                .all(|instruction| is_movable(&instruction.operation));
        is_allowed.then_some(allowance)
    }

    /// `check` learns from a return that pointers to the method's variables now dangle.
    fn can_leave_dangling(&self, method: MethodId, body: &Body) -> bool {
        let takes_address = |operation: &Operation| {
            matches!(
                operation,
                Operation::LoadLocalAddress(_) | Operation::LoadArgumentAddress(_)
            )
        };
        !self.runtime.types.is_library_method(method)
            && body
                .instructions
                .iter()
                .any(|instruction| takes_address(&instruction.operation))
    }

    /// Continues after the call, with its result on the stack.
    pub fn join_returns(&mut self, returns: &[(BlockId, Option<Value>)]) -> Imported {
        let mut result = returns[0].1;
        let shared = result
            .filter(|_| returns.len() > 1)
            .map(|value| self.temporary(value.storage))
            .transpose()?;
        self.current = Some(returns[0].0);
        let after = self.add_block(self.position);
        for &(block, value) in returns {
            self.current = Some(block);
            if let (Some(value), Some(_)) = (value, shared) {
                self.emit(shared, Kind::Move(value.operand));
            }
            self.finish(&[after]);
        }
        self.start(after);
        if let (Some(value), Some(shared)) = (&mut result, shared) {
            value.operand = shared.into();
            value.ty = value.ty.filter(|_| {
                returns
                    .iter()
                    .all(|(_, other)| other.is_some_and(|other| other.ty == value.ty))
            });
        }
        result.map_or(Ok(()), |value| self.push(value))
    }
}
