//! How far the reading of one method's IL has come. Each inlined call has such a state of its own.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use smallvec::SmallVec;

use super::value::Value;
use crate::lower::ScopeId;
use crate::lower::import::lifetimes::Lifetimes;
use crate::lower::import::outline::{Outline, Regions};
use crate::lower::ir::{BlockId, Var};
use crate::metadata::{Body, Position};
use crate::types::{MethodId, MethodSignature, Problem, Scope, TypeId, Types};
use crate::typing::Stacks;

pub struct MethodState {
    pub id: MethodId,
    pub generics: Scope,
    pub signature: Arc<MethodSignature>,
    /// Empty for a stub.
    pub outline: Rc<Outline>,
    /// It has IL, and holds a lock while that runs.
    pub is_synchronized: bool,
    /// `None` for the method that is being lowered.
    pub inlined: Option<InlinedCall>,

    pub arguments: Vec<Binding>,
    /// A local whose type is unsupported has the problem that any use of it reports.
    pub locals: Vec<Result<Binding, Problem>>,
    /// The roots from here to the method's end: those of the methods that it is inlined in, and its
    /// own variables unless they are held or in `lifetimes`.
    pub lasting_roots: SmallVec<[Var; 4]>,
    /// The variables that are roots only until their last use.
    pub lifetimes: Lifetimes,
    /// One for each clause.
    pub handlers: Vec<Handler>,
    /// If it has clauses: the variable that tells a filter how far the method's own frame lies from
    /// the filter's.
    pub distance_to_frame: Option<Var>,

    pub cursor: Cursor,
    pub stack: Vec<Value>,
    pub prefixes: Prefixes,
    pub targets: BTreeMap<Position, Target>,
    /// The targets whose instructions have yet to be read.
    pub unread: BTreeSet<Position>,
    /// The blocks that have been started, each with the cursor that decides where it is laid out.
    pub layout: Vec<(Cursor, BlockId)>,
    /// The returns of an inlined or a synchronized method, which are joined at the end.
    pub returns: Vec<PendingReturn>,
    /// The outcome of importing the method with nothing inlined has been taken over.
    pub matches_uninlined: bool,
    /// The instruction at the cursor has an operand of another kind than it is meant for.
    pub are_operands_in_doubt: Cell<bool>,
    /// Paths have met with values of different kinds, so how an operand is held no longer shows
    /// its kind.
    pub has_merged_kinds: bool,
    /// `None` until an instruction has to be judged or explained.
    pub stacks: Option<Rc<Stacks>>,
}

/// The part of a method that code is being made for. The order is that of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cursor {
    /// What runs before the first instruction, and the whole of a stub.
    Prologue,
    Instruction(Position),
    /// What runs after a synchronized method's instructions have returned or thrown.
    Epilogue,
}

/// The call that a method is being read in place of.
pub struct InlinedCall {
    pub scope: ScopeId,
    /// One for a call in the method that is being lowered.
    pub depth: u32,
    /// How many more of its own instructions may be read.
    pub allowance: u32,
    /// The clause around the call, and so around every block of the method.
    pub clause: Option<u32>,
    pub is_in_filter: bool,
}

/// What an argument or a local stands for.
#[derive(Clone, Copy)]
pub enum Binding {
    Variable(Var, TypeId),
    /// An inlined method's argument that is only read, and so is just the caller's value.
    Alias(Value),
}

/// The prefixes that the next instruction has.
#[derive(Clone, Copy, Default)]
pub struct Prefixes {
    pub is_tail: bool,
    pub is_read_only: bool,
    pub constraint: Option<TypeId>,
}

/// An IL position that some branch leads to.
pub struct Target {
    pub block: BlockId,
    /// The evaluation stack there. Where several paths meet, each of them writes these variables.
    pub stack: Vec<Value>,
}

pub struct Handler {
    /// A root all through the handler, as on .NET.
    pub exception: Var,
    /// In a `finally`, the number that says where to go afterwards.
    pub goal: Var,
    /// Where each `leave` through this `finally` goes on, by goal.
    pub continuations: Vec<BlockId>,
    /// The block that every `endfinally` of the handler goes to, so that they share one table of
    /// the continuations.
    pub end: Option<BlockId>,
}

pub struct PendingReturn {
    /// The block that `ret` has left without an end.
    pub block: BlockId,
    pub result: Option<Value>,
}

impl MethodState {
    /// `body` is `None` for a stub.
    pub fn new(
        types: &mut Types,
        id: MethodId,
        signature: Arc<MethodSignature>,
        body: Option<&Body>,
    ) -> Result<Self, Problem> {
        let generics = types.method_scope(id);
        types.load_header(id, &generics)?;
        let outline = match body {
            Some(body) => Outline::of(body, signature.arguments.len())?,
            None => Outline::default(),
        };
        Ok(Self {
            id,
            generics,
            signature,
            outline: Rc::new(outline),
            is_synchronized: body.is_some() && types.method(id).declaration.is_synchronized(),
            inlined: None,
            arguments: Vec::new(),
            locals: Vec::new(),
            lasting_roots: SmallVec::new(),
            lifetimes: Lifetimes::default(),
            handlers: Vec::new(),
            distance_to_frame: None,
            cursor: Cursor::Prologue,
            stack: Vec::new(),
            prefixes: Prefixes::default(),
            targets: BTreeMap::new(),
            unread: BTreeSet::new(),
            layout: Vec::new(),
            returns: Vec::new(),
            matches_uninlined: false,
            are_operands_in_doubt: Cell::new(false),
            has_merged_kinds: false,
            stacks: None,
        })
    }

    pub fn is_inlined(&self) -> bool {
        self.inlined.is_some()
    }

    pub fn scope(&self) -> ScopeId {
        self.inlined
            .as_ref()
            .map_or(ScopeId::OUTERMOST, |call| call.scope)
    }

    /// The position of the instruction that is being read. There must be one.
    pub fn position(&self) -> Position {
        self.cursor
            .position()
            .expect("an instruction is being read")
    }

    /// Passes over the next instructions, whose work has been done together with this one's.
    pub fn skip(&mut self, count: u32) {
        self.cursor = Cursor::Instruction(self.position() + count);
    }

    /// The clauses around the cursor.
    pub fn regions(&self) -> Regions {
        match self.cursor {
            Cursor::Instruction(position) => self.outline.regions(position),
            Cursor::Prologue | Cursor::Epilogue => Regions::default(),
        }
    }

    /// What this method, and those that it is inlined in, keep alive at the cursor besides this
    /// method's evaluation stack.
    pub fn roots(&self) -> SmallVec<[Var; 4]> {
        let mut roots = self.lasting_roots.clone();
        match self.cursor {
            Cursor::Prologue => roots.extend_from_slice(self.lifetimes.at(0)),
            Cursor::Instruction(position) => {
                roots.extend_from_slice(self.lifetimes.at(position));
                for clause in self.outline.handlers_around(position) {
                    roots.push(self.handlers[clause as usize].exception);
                }
            }
            Cursor::Epilogue => {}
        }
        roots
    }

    /// Whether a callee's frame may take the place of this method's. As on CoreCLR, it may not if
    /// the method has memory from `localloc` or a lock, which must outlast the call.
    pub fn can_give_up_frame(&self) -> bool {
        !self.outline.has_localloc && !self.is_synchronized
    }

    /// Takes the blocks, in the order in which they are to be laid out.
    pub fn take_blocks(&mut self) -> impl Iterator<Item = BlockId> {
        self.layout.sort_by_key(|&(cursor, _)| cursor);
        self.layout.drain(..).map(|(_, block)| block)
    }
}

impl Cursor {
    pub fn position(self) -> Option<Position> {
        match self {
            Self::Instruction(position) => Some(position),
            Self::Prologue | Self::Epilogue => None,
        }
    }
}
