//! A `synchronized` method, which holds a lock on its instance or its type from its start to its
//! end.

use super::calls::{CallForm, Dispatch};
use super::exceptions::{RECEIVE_CONTEXT, RECEIVE_EXCEPTION};
use super::outline::IlVariable;
use super::state::{Cursor, Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Catches, Clause};
use crate::metadata::Body;
use crate::types::{KnownMethod, Scalar, Storage, TypeId};

impl Importer<'_> {
    /// Reads the instructions as if they stood in a `try` whose `finally` gives the lock up.
    pub fn read_instructions_under_lock(&mut self, body: &Body) -> Imported {
        let lock = self.lock_object()?;
        self.call_monitor(KnownMethod::MonitorEnter, lock)?;
        let first_protected = self.graph.blocks.len();
        self.read_instructions(body)?;
        let clause = self.protect_blocks_from(first_protected);
        self.method.cursor = Cursor::Epilogue;
        self.unlock_on_return(lock)?;
        self.unlock_on_throw(clause, lock)
    }

    /// The object to lock, in a variable of its own, since the method may overwrite `this`.
    fn lock_object(&mut self) -> Imported<Value> {
        let method = self.runtime.types.method(self.method.id);
        let object = if method.declaration.signature.has_this {
            self.read_variable(IlVariable::Argument(0))?
        } else {
            self.type_object(method.owner)?
        };
        let lock = self.held_temporary(TypeId::OBJECT)?;
        self.graph.var_mut(lock).is_in_memory = false;
        self.assign(lock, object.operand);
        Ok(Value::new(lock, Storage::REFERENCE))
    }

    /// Adds a `finally` clause around those blocks and their clauses, and returns its number.
    /// A filter is in another frame, and stays outside it.
    fn protect_blocks_from(&mut self, first: usize) -> u32 {
        let outermost = self.graph.clauses.len() as u32;
        for block in &mut self.graph.blocks[first..] {
            if !block.is_in_filter {
                block.clause.get_or_insert(outermost);
            }
        }
        for clause in &mut self.graph.clauses {
            clause.outer.get_or_insert(outermost);
        }
        self.graph.clauses.push(Clause {
            catches: Catches::Finally,
            handler: None,
            outer: None,
        });
        outermost
    }

    fn unlock_on_return(&mut self, lock: Value) -> Imported {
        let returns = std::mem::take(&mut self.method.returns);
        if returns.is_empty() {
            return Ok(());
        }
        self.method.stack.clear();
        self.join_returns(&returns)?;
        self.call_monitor(KnownMethod::MonitorExit, lock)?;
        let result = self.method.stack.pop();
        self.return_to_caller(result)
    }

    fn unlock_on_throw(&mut self, clause: u32, lock: Value) -> Imported {
        let handler = self.add_block();
        self.graph.clauses[clause as usize].handler = Some(handler);
        self.start_block(handler);
        let exception = self.produce(Scalar::Reference, RECEIVE_EXCEPTION, &[])?;
        let goal = self.produce(Scalar::I8, RECEIVE_CONTEXT, &[])?;
        // On the stack, the exception is a root during the call.
        self.method.stack = vec![exception];
        self.call_monitor(KnownMethod::MonitorExit, lock)?;
        self.end_with(Op::Unwind, &[exception.operand, goal.operand]);
        Ok(())
    }

    fn call_monitor(&mut self, known: KnownMethod, lock: Value) -> Imported {
        let method = self.runtime.types.known_method(known, &[])?;
        self.call_as(method, vec![lock], Dispatch::Direct, CallForm::OutOfLine)
    }
}
