//! Reads a small callee in place of a call.
//!
//! Nothing that the program can see changes: the callee's variables keep their objects alive for
//! just as long, its name is in stack traces, and a method whose literals are not interned yet is
//! left to be called.

use super::literals::literal_of;
use super::outline::{VariableAccess, variable_access};
use super::state::{Imported, Importer, InlinedCall, MethodState, Value};
use crate::lower::ir::{BlockId, Graph};
use crate::lower::{InlineScope, ScopeId};
use crate::metadata::{Body, Operation};
use crate::types::MethodId;

// How many of its own instructions a callee may have. Only those that are reached count.
const USUAL_ALLOWANCE: u32 = 48;
const ALLOWANCE_IN_LOOP: u32 = 100;
const AGGRESSIVE_ALLOWANCE: u32 = 160;
/// A body is not tried if it is over this many times as long as its allowance.
const MAX_LENGTH_RATIO: usize = 3;
const MAX_LOCALS: usize = 16;
const MAX_DEPTH: u32 = 8;
/// How often one method may stand in a chain of inlined calls.
const MAX_RECURSION: usize = 3;

impl Importer<'_> {
    /// Returns whether the callee has been inlined, and its result pushed. If not, the graph and
    /// the stack are as they were.
    pub fn try_inline(
        &mut self,
        method: MethodId,
        body: &Body,
        arguments: &[Value],
    ) -> Imported<bool> {
        let allowance = self.allowance_for(method);
        let start = match self.block {
            Some(start) if self.may_inline(method, body, allowance) => start,
            _ => return Ok(false),
        };
        let signature = self.runtime.types.signature(method)?;
        let Ok(mut callee) =
            MethodState::new(&mut self.runtime.types, method, signature, Some(body))
        else {
            return Ok(false);
        };
        callee.lasting_roots = self.roots_across_call();
        callee.inlined = Some(InlinedCall {
            scope: ScopeId(self.graph.scopes.len() as u32),
            depth: self.inlining_depth() + 1,
            allowance,
            clause: self.graph.block(start).clause,
            is_in_filter: self.graph.block(start).is_in_filter,
        });
        if !self.method.is_inlined() {
            self.inlining.start_outermost_call();
        }

        let checkpoint = Checkpoint::of(&self.graph, start);
        self.graph.scopes.push(InlineScope {
            method,
            caller: Some(self.site()),
        });
        let caller = std::mem::replace(&mut self.method, callee);
        let outcome = self.read_callee(body, arguments);
        let mut callee = std::mem::replace(&mut self.method, caller);

        // A callee with a fault reports it when it is called, and one that only throws gains
        // nothing.
        if outcome.is_err() || callee.returns.is_empty() {
            checkpoint.restore(&mut self.graph);
            self.block = Some(start);
            return Ok(false);
        }
        for block in callee.take_blocks() {
            self.method.layout.push((self.method.cursor, block));
        }
        self.join_returns(&callee.returns)?;
        Ok(true)
    }

    fn read_callee(&mut self, body: &Body, arguments: &[Value]) -> Imported {
        self.bind_arguments(arguments)?;
        self.make_prologue(body)?;
        self.read_instructions(body)
    }

    fn inlining_depth(&self) -> u32 {
        self.method.inlined.as_ref().map_or(0, |call| call.depth)
    }

    fn allowance_for(&self, method: MethodId) -> u32 {
        if self.declaration(method).is_aggressive_inlining() {
            AGGRESSIVE_ALLOWANCE
        } else if self.is_in_loop() {
            ALLOWANCE_IN_LOOP
        } else {
            USUAL_ALLOWANCE
        }
    }

    fn is_in_loop(&self) -> bool {
        let position = self.method.cursor.position();
        position.is_some_and(|position| self.method.outline.is_in_loop(position))
    }

    fn may_inline(&self, method: MethodId, body: &Body, allowance: u32) -> bool {
        self.mode.optimizes
            && (!self.mode.inlines_only_in_loops || self.method.is_inlined() || self.is_in_loop())
            && body.damage.is_none()
            && self.has_room_to_inline(method)
            && body.instructions.len() <= MAX_LENGTH_RATIO * allowance as usize
            && body.locals.len() <= MAX_LOCALS
            && !self.needs_own_frame(method, body)
            && !self.has_new_literals(body)
    }

    fn has_room_to_inline(&self, method: MethodId) -> bool {
        let scopes = &self.graph.scopes;
        let runs_once = self
            .declaration(self.graph.method())
            .is_static_constructor();
        let innermost = &scopes[self.method.scope().index()];
        let chain = std::iter::successors(Some(innermost), |scope| {
            scope.caller.map(|site| &scopes[site.scope.index()])
        });
        !runs_once
            && !self.inlining.is_spent()
            && self.inlining_depth() < MAX_DEPTH
            && chain.filter(|scope| scope.method == method).count() < MAX_RECURSION
    }

    fn needs_own_frame(&self, method: MethodId, body: &Body) -> bool {
        let types = &self.runtime.types;
        let declaration = self.declaration(method);
        // `check` learns from a return that pointers to the method's variables now dangle.
        let is_return_watched = self.mode.checks && !types.cannot_dangle(method);
        let depends_on_frame = |operation: &Operation| match operation {
            // The pointer that `unbox` gives for a `T?` is to a copy that lasts as the frame does.
            Operation::Unbox(_) | Operation::LocalAlloc | Operation::Jump(_) | Operation::Tail => {
                true
            }
            other => {
                is_return_watched
                    && matches!(variable_access(other), Some((_, VariableAccess::Address)))
            }
        };
        declaration.is_no_inlining()
            || declaration.is_synchronized()
            || self.mode.steps_through(types, method)
            || !body.clauses.is_empty()
            || body.locals.iter().any(|local| local.is_pinned)
            || body
                .instructions
                .iter()
                .any(|instruction| depends_on_frame(&instruction.operation))
    }

    /// A literal is interned when its method is first called. To do that sooner would give it
    /// another address.
    fn has_new_literals(&self, body: &Body) -> bool {
        body.instructions
            .iter()
            .filter_map(|instruction| literal_of(&instruction.operation))
            .any(|text| self.runtime.interned(&text).is_none())
    }
}

/// The size of the graph before a callee is read, so that the callee can be taken out again.
struct Checkpoint {
    vars: usize,
    blocks: usize,
    variables: usize,
    scopes: usize,
    /// The block of the call, and how many statements it has.
    block: BlockId,
    statements: usize,
}

impl Checkpoint {
    fn of(graph: &Graph, block: BlockId) -> Self {
        Self {
            vars: graph.vars.len(),
            blocks: graph.blocks.len(),
            variables: graph.variables.len(),
            scopes: graph.scopes.len(),
            block,
            statements: graph.block(block).statements.len(),
        }
    }

    fn restore(self, graph: &mut Graph) {
        graph.vars.truncate(self.vars);
        graph.blocks.truncate(self.blocks);
        graph.variables.truncate(self.variables);
        graph.scopes.truncate(self.scopes);
        let block = graph.block_mut(self.block);
        block.statements.truncate(self.statements);
    }
}
