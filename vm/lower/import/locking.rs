//! A `synchronized` method, which holds a lock on its instance or its type from its start to its
//! end.

use super::calls::Manner;
use super::lifetimes::Lifetimes;
use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Catches, Clause, Kind, PROLOGUE};
use crate::metadata::Body;
use crate::types::{Storage, TypeId};

impl Importer<'_> {
    /// Reads the body as if it stood in a `try` whose `finally` gives the lock up.
    pub fn synchronized_body(&mut self, body: &Body) -> Imported {
        self.declare_locals(body)?;
        self.initialize_owner()?;
        let lock = self.lock_object()?;
        self.call_monitor("Enter", lock)?;

        let first_protected = self.graph.blocks.len();
        self.instructions(body)?;
        self.position = PROLOGUE;
        self.frame.lifetimes = Lifetimes::default();
        let number = self.protect_blocks_from(first_protected);

        // Laid out after the body, and not with the prologue.
        let first_unprotected = self.frame.layout.len();
        let returns = std::mem::take(&mut self.frame.returns);
        if !returns.is_empty() {
            self.frame.stack.clear();
            self.join_returns(&returns)?;
            self.call_monitor("Exit", lock)?;
            let result = self.frame.stack.pop();
            self.return_to_caller(result)?;
        }
        self.unlock_on_throw(number, lock)?;
        for (position, _) in &mut self.frame.layout[first_unprotected..] {
            *position = PROLOGUE - 1;
        }
        Ok(())
    }

    /// It has a variable of its own, since the method may overwrite `this`.
    fn lock_object(&mut self) -> Imported<Value> {
        let method = self.runtime.types.method(self.frame.method);
        let owner = method.owner;
        let has_this = method.declaration.signature.has_this;
        let object = if has_this {
            self.load_variable(self.argument(0)?)?
        } else {
            self.type_object(owner)?
        };
        let lock = self.lasting_temporary(TypeId::OBJECT)?;
        self.graph.var_mut(lock).is_in_memory = false;
        self.emit(Some(lock), Kind::Move(object.operand));
        Ok(Value::new(lock, Storage::REFERENCE))
    }

    /// Adds a clause around all the others, and returns its number.
    fn protect_blocks_from(&mut self, first: usize) -> u32 {
        let number = self.graph.clauses.len() as u32;
        let mut is_in_filter = vec![false; self.graph.clauses.len()];
        for block in &mut self.graph.blocks[first..] {
            match (block.is_in_filter, block.clause) {
                (true, Some(clause)) => is_in_filter[clause as usize] = true,
                (false, None) => block.clause = Some(number),
                (true, None) | (false, Some(_)) => {}
            }
        }
        for (clause, is_in_filter) in self.graph.clauses.iter_mut().zip(is_in_filter) {
            if clause.outer.is_none() && !is_in_filter {
                clause.outer = Some(number);
            }
        }
        self.graph.clauses.push(Clause {
            catches: Catches::Finally,
            handler: None,
            outer: None,
        });
        number
    }

    fn unlock_on_throw(&mut self, clause: u32, lock: Value) -> Imported {
        let handler = self.add_block(PROLOGUE);
        self.graph.clauses[clause as usize].handler = Some(handler);
        self.start(handler);
        let exception = self.define(
            Storage::REFERENCE,
            Kind::Op(Op::Receive, Default::default(), 0),
        )?;
        let goal = self.define(Storage::I8, Kind::Op(Op::Receive, Default::default(), 1))?;
        self.frame.stack = vec![exception];
        self.call_monitor("Exit", lock)?;
        self.leave_by(Op::Unwind, &[exception.operand, goal.operand], 0);
        Ok(())
    }

    fn call_monitor(&mut self, name: &str, lock: Value) -> Imported {
        let types = &mut self.runtime.types;
        let monitor = types.library_type("System.Threading.Monitor");
        let mut overloads = types.methods_named(monitor, name, &[]).into_iter();
        let method = overloads
            .find(|&method| types.method(method).declaration.signature.parameters.len() == 1);
        let method = method.expect("the library can enter and exit a monitor");
        self.invoke(
            method,
            vec![lock],
            Manner {
                is_cold: true,
                ..Manner::default()
            },
        )
    }
}
