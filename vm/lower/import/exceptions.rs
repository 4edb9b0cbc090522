//! Protected blocks and their handlers.
//!
//! A handler runs in its method's own frame. A `finally` is entered with a number that says where
//! to go afterwards: the index of a `leave`, or a negative one by which the machine goes on
//! unwinding.

use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{BlockId, Catches, Clause, Inst, Kind, Operand, Var};
use crate::metadata::{Body, ClauseKind, Position};
use crate::types::{Problem, Scalar, Storage, TypeId};

pub struct Handler {
    /// A root all through the handler, as on .NET.
    pub exception: Var,
    /// In a `finally`, where to go afterwards.
    next: Var,
    /// Where each `leave` through this `finally` goes on.
    continuations: Vec<BlockId>,
    /// The block that each of its `endfinally`s goes to, so that they share one table of the
    /// continuations.
    end: Option<BlockId>,
}

impl Importer<'_> {
    pub fn declare_clauses(&mut self, body: &Body) -> Imported {
        for (clause, &outer) in body
            .clauses
            .iter()
            .zip(&self.frame.outline.clone().outer_clauses)
        {
            let catches = match &clause.kind {
                ClauseKind::Catch(ty) => match self.resolve(ty) {
                    Err(problem) if problem.is_unsupported() => Catches::Nothing,
                    ty => Catches::Type(ty?),
                },
                ClauseKind::Filter(start) => Catches::Filter(self.add_block(*start)),
                ClauseKind::Finally | ClauseKind::Fault => Catches::Finally,
            };
            self.graph.clauses.push(Clause {
                catches,
                handler: None,
                outer,
            });
            let exception = self.temporary(Storage::REFERENCE)?;
            let next = self.temporary(Storage::I8)?;
            self.handlers.push(Handler {
                exception,
                next,
                continuations: Vec::new(),
                end: None,
            });
        }
        self.frame_distance = if body.clauses.is_empty() {
            None
        } else {
            Some(self.temporary(Storage::I8)?)
        };
        Ok(())
    }

    /// Makes the handlers of the current block reachable.
    pub fn reach_handlers(&mut self, body: &Body) -> Imported {
        let mut next = self.frame.outline.regions(self.position).protected_by;
        let resume = (self.current, self.position);
        while let Some(number) =
            next.filter(|&number| self.graph.clauses[number as usize].handler.is_none())
        {
            let stack = std::mem::take(&mut self.frame.stack);
            let clause = self.graph.clauses[number as usize];
            let declared = &body.clauses[number as usize];
            let Handler {
                exception,
                next: after,
                ..
            } = self.handlers[number as usize];
            if let (Catches::Filter(entry), ClauseKind::Filter(start)) =
                (clause.catches, &declared.kind)
            {
                let own = self.temporary(Storage::REFERENCE)?;
                self.enter(entry, *start, number, own, self.frame_distance)?;
            }
            let entry = self.add_block(declared.handler.start);
            self.graph.clauses[number as usize].handler = Some(entry);
            let second = (clause.catches == Catches::Finally).then_some(after);
            self.enter(entry, declared.handler.start, number, exception, second)?;
            self.frame.stack = stack;
            next = clause.outer;
        }
        (self.current, self.position) = resume;
        Ok(())
    }

    /// Builds the block by which the machine enters a handler or filter.
    fn enter(
        &mut self,
        entry: BlockId,
        start: Position,
        clause: u32,
        exception: Var,
        second: Option<Var>,
    ) -> Imported {
        let catches = self.graph.clauses[clause as usize].catches;
        // A protected block at the handler's start, whose clause comes earlier, begins only after
        // this.
        self.graph.block_mut(entry).clause = self
            .frame
            .outline
            .clauses_around(start)
            .find(|&other| other > clause);
        self.position = start;
        self.start(entry);
        for (index, var) in (0..)
            .zip([Some(exception), second])
            .filter(|(_, var)| var.is_some())
        {
            self.emit(var, Kind::Op(Op::Receive, [].as_slice().into(), index));
        }
        if catches != Catches::Finally {
            let caught = self.define(Storage::REFERENCE, Kind::Move(exception.into()))?;
            if self.may_see_wrapped(catches) {
                self.call_runtime("AsException", &[], vec![caught])?;
            } else {
                self.push(caught)?;
            }
        }
        self.jump_to(start)?;
        self.frame.stack.clear();
        Ok(())
    }

    /// C# sees a thrown object that is no exception inside a `RuntimeWrappedException`.
    fn may_see_wrapped(&mut self, catches: Catches<BlockId>) -> bool {
        let is_general = |ty: TypeId| {
            let name = self.runtime.types.library_name(ty);
            matches!(
                name,
                Some(
                    "System.Exception" | "System.Runtime.CompilerServices.RuntimeWrappedException"
                )
            )
        };
        let can_catch = if let Catches::Type(ty) = catches {
            ty == TypeId::OBJECT || is_general(ty)
        } else {
            true
        };
        can_catch && self.runtime.types.wraps_thrown_objects(self.frame.method)
    }

    pub fn leave(&mut self, body: &Body, target: Position) -> Imported {
        self.frame.stack.clear();
        let regions = self.frame.outline.regions(self.position);
        if let Some(clause) = regions
            .handler_of
            .map(|number| &body.clauses[number as usize])
            && matches!(clause.kind, ClauseKind::Finally | ClauseKind::Fault)
            && !clause.handler.contains(&target)
        {
            return Err(Problem::invalid("it leaves a finally or fault handler")
                .with_help(Some("use `endfinally`")));
        }
        let there = self.frame.outline.regions(target);
        let enters_handler = there.handler_of.is_some_and(|number| {
            !body.clauses[number as usize]
                .handler
                .contains(&self.position)
        });
        if enters_handler || there.is_in_filter && !regions.is_in_filter {
            return Err(Problem::invalid("it goes into a handler or a filter"));
        }
        let mut next = regions.protected_by;
        while let Some(number) = next {
            let clause = &body.clauses[number as usize];
            if matches!(clause.kind, ClauseKind::Finally) && !clause.protected.contains(&target) {
                let after = self.add_block(self.position);
                // It only leads on, and what the handlers here would read need not live that long.
                self.graph.block_mut(after).clause = None;
                let handler = &mut self.handlers[number as usize];
                let exception = handler.exception;
                let next = handler.next;
                let index = handler.continuations.len();
                handler.continuations.push(after);
                self.emit(Some(exception), Kind::Move(Operand::ZERO));
                self.emit(Some(next), Kind::Move(Operand::Const(index as u64)));
                self.jump_to(clause.handler.start)?;
                self.start(after);
            }
            next = self.frame.outline.outer_clauses[number as usize];
        }
        self.jump_to(target)
    }

    /// The innermost handler around the current instruction, if it is a `finally` or a fault
    /// handler.
    fn enclosing_finally(&mut self) -> Option<&mut Handler> {
        let number = self.frame.outline.regions(self.position).handler_of? as usize;
        (self.graph.clauses[number].catches == Catches::Finally).then(|| &mut self.handlers[number])
    }

    pub fn end_finally(&mut self) -> Imported {
        let outside = || Problem::invalid("it is outside any finally or fault handler");
        let &mut Handler {
            exception,
            next,
            end,
            ..
        } = self.enclosing_finally().ok_or_else(outside)?;
        self.frame.stack.clear();
        if let Some(end) = end {
            self.finish(&[end]);
            return Ok(());
        }
        let [end, unwind] = [(); 2].map(|()| self.add_block(self.position));
        self.enclosing_finally().ok_or_else(outside)?.end = Some(end);
        for block in [end, unwind] {
            self.finish(&[block]);
            self.start(block);
        }
        self.leave_by(Op::Unwind, &[exception.into(), next.into()], 0);
        Ok(())
    }

    /// Once every `leave` is known, each `finally` can choose among them.
    pub fn close_finally_handlers(&mut self) {
        for handler in self
            .handlers
            .iter()
            .filter(|handler| !handler.continuations.is_empty())
        {
            let Some(end) = handler.end else { continue };
            let block = self.graph.block_mut(end);
            let kind = match handler.continuations[..] {
                [_] => Kind::Op(
                    Op::IfEq,
                    [handler.next.into(), Operand::ZERO].as_slice().into(),
                    0,
                ),
                _ => Kind::Op(Op::Switch, [handler.next.into()].as_slice().into(), 0),
            };
            block.insts.push(Inst::new(None, kind, block.site));
            block
                .successors
                .insert_from_slice(0, &handler.continuations);
        }
    }

    pub fn rethrow(&mut self) -> Imported {
        let is_catch =
            |&number: &u32| self.graph.clauses[number as usize].catches != Catches::Finally;
        let catch = self
            .frame
            .outline
            .handlers_around(self.position)
            .find(is_catch);
        let catch = catch.ok_or_else(|| Problem::invalid("it is outside any catch handler"))?;
        let exception = self.handlers[catch as usize].exception;
        self.frame.stack.clear();
        self.leave_by(Op::Rethrow, &[exception.into()], 0);
        Ok(())
    }

    pub fn throw(&mut self) -> Imported {
        let exception = self
            .pop()
            .and_then(|value| self.coerce(value, Storage::REFERENCE))?;
        self.frame.stack.clear();
        self.leave_by(Op::Throw, &[exception], 0);
        Ok(())
    }

    pub fn end_filter(&mut self) -> Imported {
        if !self.frame.outline.regions(self.position).is_in_filter {
            return Err(Problem::invalid("it is outside any filter"));
        }
        let verdict: Value = self.pop()?;
        let verdict = self.coerce(verdict, Storage::Scalar(Scalar::I4))?;
        self.leave_by(Op::EndFilter, &[verdict], 0);
        Ok(())
    }

    pub fn require_empty_stack_at_try(&self, body: &Body) -> Imported {
        let regions = self.frame.outline.regions(self.position);
        let clause = |number: Option<u32>| number.map(|number| &body.clauses[number as usize]);
        let starts_try = clause(regions.protected_by)
            .is_some_and(|clause| clause.protected.start == self.position);
        let starts_handler =
            clause(regions.handler_of).is_some_and(|clause| clause.handler.start == self.position);
        if starts_try && !starts_handler && !self.frame.stack.is_empty() {
            return Err(Problem::invalid(
                "the stack must be empty where a protected block starts",
            ));
        }
        Ok(())
    }

    /// A plain branch or `ret` may not cross the edge of a handler or filter, nor leave a protected
    /// block, nor enter one but at its start.
    pub fn require_same_region(&self, body: &Body, target: Option<Position>) -> Imported {
        let here = self.frame.outline.regions(self.position);
        let there = target.map(|to| self.frame.outline.regions(to));
        let there = there.unwrap_or_default();
        let stays_protected = |number: u32| {
            target.is_some_and(|to| body.clauses[number as usize].protected.contains(&to))
        };
        let is_same =
            here.handler_of == there.handler_of && here.is_in_filter == there.is_in_filter;
        let entered = std::iter::successors(there.protected_by, |&n| {
            self.frame.outline.outer_clauses[n as usize]
        })
        .map(|number| &body.clauses[number as usize].protected);
        if entered
            .take_while(|range| !range.contains(&self.position))
            .any(|range| Some(range.start) != target)
        {
            return Err(Problem::invalid(
                "it goes into the middle of a protected block",
            ));
        }
        if is_same && here.protected_by.is_none_or(stays_protected) {
            return Ok(());
        }
        Err(
            Problem::invalid("it crosses the edge of a protected block or handler")
                .with_help(Some("use `leave`")),
        )
    }
}
