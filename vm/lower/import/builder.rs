//! The primitives that add variables, blocks and statements to the graph.
//!
//! Each statement gets its site and its roots here, from the IL alone.

use smallvec::SmallVec;

use super::state::{Imported, Importer, Value, storage_on_stack};
use crate::lower::InlineSite;
use crate::lower::bytecode::{Op, Operator, immediates};
use crate::lower::constants::fold;
use crate::lower::ir::{Action, Block, BlockId, Operand, Statement, Var, VarInfo};
use crate::metadata::Position;
use crate::types::{Problem, Scalar, Storage, TypeId};

/// Adding variables, and keeping them alive.
impl Importer<'_> {
    /// What a temporary of the method that is being read would be like.
    pub fn var_info(&mut self, storage: Storage) -> Imported<VarInfo> {
        let size = self.runtime.types.size_of(storage)?;
        let is_tracked = self.runtime.types.is_tracked(storage)?;
        Ok(VarInfo {
            scope: self.method.scope(),
            ..VarInfo::temporary(storage, size, is_tracked)
        })
    }

    pub fn temporary(&mut self, storage: Storage) -> Imported<Var> {
        let info = self.var_info(storage)?;
        Ok(self.graph.add_var(info))
    }

    /// A zeroed temporary whose address may be taken.
    pub fn memory_temporary(&mut self, storage: Storage) -> Imported<Var> {
        let var = self.temporary(storage)?;
        self.graph.var_mut(var).is_in_memory = true;
        self.assign(var, Operand::ZERO);
        Ok(var)
    }

    /// A temporary that is zeroed on entry and is a root for as long as the frame lasts, so that a
    /// pointer to it may go anywhere.
    pub fn held_temporary(&mut self, ty: TypeId) -> Imported<Var> {
        let storage = self.storage(ty)?;
        let mut info = self.var_info(storage)?;
        info.is_held = info.is_tracked;
        info.is_in_memory = true;
        let var = self.graph.add_var(info);
        let entry = &mut self.graph.blocks[0];
        let zeroing = Statement::new(Some(var), Action::Move(Operand::ZERO), entry.site);
        entry.statements.insert(0, zeroing);
        Ok(var)
    }

    /// The variables of those values that the collector follows.
    pub fn tracked_vars(&self, values: &[Value]) -> impl Iterator<Item = Var> {
        values
            .iter()
            .filter_map(|value| value.operand.var())
            .filter(|&var| self.graph.var(var).is_tracked)
    }

    /// Makes the values roots from here to the end of the method that is being read.
    pub fn keep_until_return(&mut self, values: &[Value]) {
        let tracked: SmallVec<[Var; 4]> = self.tracked_vars(values).collect();
        self.method.lasting_roots.extend(tracked);
    }
}

/// Adding, starting and ending blocks.
impl Importer<'_> {
    /// A block for code that belongs at the cursor.
    pub fn add_block(&mut self) -> BlockId {
        let regions = self.method.regions();
        self.add_block_within(regions.protected_by, regions.is_in_filter)
    }

    /// A block for the IL instruction at another position.
    pub fn add_block_for(&mut self, position: Position) -> BlockId {
        let regions = self.method.outline.regions(position);
        self.add_block_within(regions.protected_by, regions.is_in_filter)
    }

    fn add_block_within(&mut self, clause: Option<u32>, is_in_filter: bool) -> BlockId {
        let mut block = Block {
            statements: Vec::new(),
            successors: SmallVec::new(),
            clause,
            is_in_filter,
            site: self.site(),
        };
        // An inlined method has no clauses of its own.
        if let Some(call) = &self.method.inlined {
            block.clause = call.clause;
            block.is_in_filter = call.is_in_filter;
        }
        self.graph.blocks.push(block);
        BlockId(self.graph.blocks.len() as u32 - 1)
    }

    /// Makes the block the one that statements are added to, and lays it out at the cursor.
    pub fn start_block(&mut self, block: BlockId) {
        self.method.layout.push((self.method.cursor, block));
        self.block = Some(block);
    }

    pub fn end_block(&mut self, successors: &[BlockId]) {
        if let Some(current) = self.block.take() {
            let site = self.site();
            let block = self.graph.block_mut(current);
            block.successors = successors.into();
            block.site = site;
        }
    }

    pub fn end_with_branch(
        &mut self,
        op: Op,
        operands: [Operand; 2],
        taken: BlockId,
        not_taken: BlockId,
    ) {
        self.perform(op, &operands);
        self.end_block(&[taken, not_taken]);
    }

    /// Ends the block with an operation that leads to no other block, such as a return or a throw.
    pub fn end_with(&mut self, operator: impl Into<Operator>, operands: &[Operand]) {
        self.perform(operator, operands);
        self.end_block(&[]);
    }

    /// Ends the block with code that reports the problem when it is reached.
    pub fn end_with_failure(&mut self, problem: Problem) {
        let problem = self.runtime.keep_problem(problem);
        self.end_with(immediates::Fail { problem }, &[]);
    }
}

/// Adding statements to the current block.
impl Importer<'_> {
    /// The site of the code that is made at the cursor.
    pub fn site(&self) -> InlineSite {
        let position = self.method.cursor.position();
        InlineSite {
            scope: self.method.scope(),
            offset: position.and_then(|position| self.declared_body()?.offset_of(position)),
        }
    }

    pub fn emit(&mut self, dst: Option<Var>, action: Action) {
        let mut statement = Statement::new(dst, action, self.site());
        let effects = statement.effects();
        // If there can be a collection only once the statement has thrown, the evaluation stack is
        // no root, since it is not used again.
        if effects.collects() {
            statement.keep = self.roots_across_call();
        } else if effects.needs_roots() {
            statement.keep = self.method.roots();
        }
        self.append(statement);
    }

    /// Checks for null in place of a virtual call, and so with the roots that the call would have.
    pub fn check_receiver(&mut self, this: Value) {
        let check = Action::op(Op::NullCheck, &[this.operand]);
        let mut statement = Statement::new(None, check, self.site());
        statement.keep = self.roots_across_call();
        self.append(statement);
    }

    /// The method's roots at the cursor, with its evaluation stack.
    pub fn roots_across_call(&self) -> SmallVec<[Var; 4]> {
        let mut roots = self.method.roots();
        roots.extend(self.tracked_vars(&self.method.stack));
        roots
    }

    fn append(&mut self, statement: Statement) {
        self.carried_values += statement.keep.len();
        if let Some(block) = self.block {
            self.graph.block_mut(block).statements.push(statement);
        }
    }

    pub fn assign(&mut self, dst: Var, value: Operand) {
        self.emit(Some(dst), Action::Move(value));
    }

    /// Adds a statement whose result goes to a new temporary.
    pub fn define(&mut self, storage: Storage, action: Action) -> Imported<Value> {
        let var = self.temporary(storage_on_stack(storage))?;
        self.emit(Some(var), action);
        Ok(Value::new(var, storage))
    }

    /// Adds an operation that has no result.
    pub fn perform(&mut self, operator: impl Into<Operator>, operands: &[Operand]) {
        self.emit(None, Action::op(operator, operands));
    }

    /// Adds an operation whose result is a scalar.
    pub fn produce(
        &mut self,
        result: Scalar,
        operator: impl Into<Operator>,
        operands: &[Operand],
    ) -> Imported<Value> {
        self.define(Storage::Scalar(result), Action::op(operator, operands))
    }

    /// Adds an arithmetic operation, or works it out at once if the operands are constants.
    pub fn compute(&mut self, result: Scalar, op: Op, operands: &[Operand]) -> Imported<Value> {
        match fold(op, operands) {
            Some(bits) => Ok(Value::constant(bits, result)),
            None => self.produce(result, op, operands),
        }
    }
}
