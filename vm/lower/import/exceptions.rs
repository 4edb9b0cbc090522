//! Protected blocks and their handlers.
//!
//! A handler runs in its method's own frame. A `finally` is entered with a *goal*, a number that
//! says where to go afterwards: the index of a `leave`, or a negative one by which the machine goes
//! on unwinding.

use std::rc::Rc;

use super::state::{Cursor, Handler, Imported, Importer};
use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Action, BlockId, Catches, Clause, Operand, Statement, Var};
use crate::metadata::{Body, ClauseKind, Position};
use crate::types::{KnownMethod, KnownType, Problem, Storage};

/// Takes the exception with which the machine has entered a handler or a filter.
pub const RECEIVE_EXCEPTION: immediates::Receive = immediates::Receive { index: 0 };
/// Takes a `finally`'s goal, or the distance from a filter's frame to its method's.
pub const RECEIVE_CONTEXT: immediates::Receive = immediates::Receive { index: 1 };

/// The block by which the machine enters a handler or a filter.
struct Entrance {
    clause: u32,
    block: BlockId,
    /// The first instruction of the handler or filter.
    start: Position,
    exception: Var,
    /// Where `RECEIVE_CONTEXT` goes. A `catch` has none.
    context: Option<Var>,
}

/// The ways into handlers.
impl Importer<'_> {
    pub fn declare_clauses(&mut self, body: &Body) -> Imported {
        for (number, clause) in (0..).zip(&body.clauses) {
            let catches = match &clause.kind {
                ClauseKind::Catch(ty) => match self.resolve_type(ty) {
                    Err(problem) if problem.is_unsupported() => Catches::Nothing,
                    outcome => Catches::Type(outcome?),
                },
                ClauseKind::Filter(start) => Catches::Filter(self.add_block_for(*start)),
                ClauseKind::Finally | ClauseKind::Fault => Catches::Finally,
            };
            self.graph.clauses.push(Clause {
                catches,
                handler: None,
                outer: self.method.outline.outer_clause(number),
            });
            let handler = Handler {
                exception: self.temporary(Storage::REFERENCE)?,
                goal: self.temporary(Storage::I8)?,
                continuations: Vec::new(),
                end: None,
            };
            self.method.handlers.push(handler);
        }
        if !body.clauses.is_empty() {
            self.method.distance_to_frame = Some(self.temporary(Storage::I8)?);
        }
        Ok(())
    }

    /// Makes the handlers and filters of the clauses around the cursor reachable.
    pub fn reach_handlers(&mut self, body: &Body) -> Imported {
        let position = self.method.position();
        let block = self.block;
        let stack = std::mem::take(&mut self.method.stack);
        let outline = Rc::clone(&self.method.outline);
        for clause in outline.clauses_around(position) {
            // The clauses around one that has been reached were reached with it.
            if self.graph.clauses[clause as usize].handler.is_some() {
                break;
            }
            self.reach_handler(body, clause)?;
        }
        self.method.cursor = Cursor::Instruction(position);
        self.block = block;
        self.method.stack = stack;
        Ok(())
    }

    fn reach_handler(&mut self, body: &Body, clause: u32) -> Imported {
        let declared = &body.clauses[clause as usize];
        let catches = self.catches(clause);
        if let Catches::Filter(block) = catches
            && let ClauseKind::Filter(start) = declared.kind
        {
            let exception = self.temporary(Storage::REFERENCE)?;
            self.make_entrance(Entrance {
                clause,
                block,
                start,
                exception,
                context: self.method.distance_to_frame,
            })?;
        }
        let block = self.add_block_for(declared.handler.start);
        self.graph.clauses[clause as usize].handler = Some(block);
        let handler = &self.method.handlers[clause as usize];
        self.make_entrance(Entrance {
            clause,
            block,
            start: declared.handler.start,
            exception: handler.exception,
            context: (catches == Catches::Finally).then_some(handler.goal),
        })
    }

    fn make_entrance(&mut self, entrance: Entrance) -> Imported {
        // A clause with a lower number lies inside the handler, and starts only after the entrance.
        let outline = &self.method.outline;
        let around = outline
            .clauses_around(entrance.start)
            .find(|&other| other > entrance.clause);
        self.graph.block_mut(entrance.block).clause = around;
        self.method.cursor = Cursor::Instruction(entrance.start);
        self.start_block(entrance.block);
        self.emit(Some(entrance.exception), Action::op(RECEIVE_EXCEPTION, &[]));
        if let Some(context) = entrance.context {
            self.emit(Some(context), Action::op(RECEIVE_CONTEXT, &[]));
        }
        let catches = self.catches(entrance.clause);
        if catches != Catches::Finally {
            let caught =
                self.define(Storage::REFERENCE, Action::Move(entrance.exception.into()))?;
            if self.may_see_wrapped_object(catches) {
                self.call_known(KnownMethod::AsException, &[], vec![caught])?;
            } else {
                self.push(caught)?;
            }
        }
        self.jump_to(entrance.start)?;
        self.method.stack.clear();
        Ok(())
    }

    /// C# sees a thrown object that is no exception inside a `RuntimeWrappedException`.
    fn may_see_wrapped_object(&self, catches: Catches<BlockId>) -> bool {
        let types = &self.runtime.types;
        let can_catch_wrapper = match catches {
            Catches::Type(ty) => matches!(
                types.known_as(ty),
                Some(KnownType::Object | KnownType::Exception | KnownType::RuntimeWrappedException)
            ),
            Catches::Filter(_) | Catches::Finally | Catches::Nothing => true,
        };
        can_catch_wrapper && types.wraps_thrown_objects(self.method.id)
    }

    fn catches(&self, clause: u32) -> Catches<BlockId> {
        self.graph.clauses[clause as usize].catches
    }
}

/// The instructions that throw, or that leave a region.
impl Importer<'_> {
    /// `leave`
    pub fn leave(&mut self, body: &Body, target: Position) -> Imported {
        self.method.stack.clear();
        let outline = Rc::clone(&self.method.outline);
        for clause in outline.finally_clauses_left(body, self.method.position(), target) {
            self.run_finally(body, clause)?;
        }
        self.jump_to(target)
    }

    /// Jumps to a clause's `finally`, and starts the block that it comes back to.
    fn run_finally(&mut self, body: &Body, clause: u32) -> Imported {
        let continuation = self.add_block();
        // The continuation cannot throw. Were it protected, all that the handlers read would stay
        // live until then.
        self.graph.block_mut(continuation).clause = None;
        let handler = &mut self.method.handlers[clause as usize];
        let index = handler.continuations.len() as u64;
        handler.continuations.push(continuation);
        let Handler {
            exception, goal, ..
        } = *handler;
        self.assign(exception, Operand::ZERO);
        self.assign(goal, Operand::Const(index));
        self.jump_to(body.clauses[clause as usize].handler.start)?;
        self.start_block(continuation);
        Ok(())
    }

    /// `endfinally`. The handler's end only goes on unwinding, until `close_finally_handlers` adds
    /// the ways to its continuations.
    pub fn end_finally(&mut self) -> Imported {
        let clause = match self.method.regions().handler_of {
            Some(clause) if self.catches(clause) == Catches::Finally => clause as usize,
            _ => {
                return Err(
                    Problem::invalid("it is outside any finally or fault handler")
                        .with_help(Some("a method ends with `ret`")),
                );
            }
        };
        self.method.stack.clear();
        let Handler {
            exception,
            goal,
            end,
            ..
        } = self.method.handlers[clause];
        if let Some(end) = end {
            self.end_block(&[end]);
            return Ok(());
        }
        let end = self.add_block();
        let unwind = self.add_block();
        self.method.handlers[clause].end = Some(end);
        self.end_block(&[end]);
        self.start_block(end);
        self.end_block(&[unwind]);
        self.start_block(unwind);
        self.end_with(Op::Unwind, &[exception.into(), goal.into()]);
        Ok(())
    }

    /// Lets the end of each `finally` choose among its continuations, once every `leave` is known.
    pub fn close_finally_handlers(&mut self) {
        for handler in &self.method.handlers {
            let Some(end) = handler.end else { continue };
            let choice = match handler.continuations.len() {
                0 => continue,
                1 => Action::op(Op::IfEq, &[handler.goal.into(), Operand::ZERO]),
                _ => Action::op(Op::Switch, &[handler.goal.into()]),
            };
            let block = self.graph.block_mut(end);
            block
                .statements
                .push(Statement::new(None, choice, block.site));
            block
                .successors
                .insert_from_slice(0, &handler.continuations);
        }
    }

    /// `endfilter`
    pub fn end_filter(&mut self) -> Imported {
        if !self.method.regions().is_in_filter {
            return Err(Problem::invalid("it is outside any filter")
                .with_help(Some("a method ends with `ret`")));
        }
        let verdict = self.pop_as(Storage::I4)?;
        self.require_empty_stack("but for the filter's answer")?;
        self.end_with(Op::EndFilter, &[verdict]);
        Ok(())
    }

    /// `throw`
    pub fn throw(&mut self) -> Imported {
        let exception = self.pop_as(Storage::REFERENCE)?;
        self.method.stack.clear();
        self.end_with(Op::Throw, &[exception]);
        Ok(())
    }

    /// `rethrow`
    pub fn rethrow(&mut self) -> Imported {
        let outline = &self.method.outline;
        let catch = outline
            .handlers_around(self.method.position())
            .find(|&clause| self.catches(clause) != Catches::Finally);
        let Some(catch) = catch else {
            return Err(Problem::invalid("it is outside any catch handler")
                .with_help(Some("keep the exception in a local, and `throw` that")));
        };
        let exception = self.method.handlers[catch as usize].exception;
        self.method.stack.clear();
        self.end_with(Op::Rethrow, &[exception.into()]);
        Ok(())
    }
}
