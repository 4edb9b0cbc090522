//! Reads a method's IL once, infers the type of every stack value, and builds the intermediate
//! form.
//!
//! It accepts what CoreCLR's importer accepts, which is much more than is verifiable. An
//! instruction that cilvm does not support becomes code that says so when it is reached; any other
//! fault rejects the whole method.

mod arithmetic;
mod arrays;
mod builder;
mod calls;
mod coercion;
mod exceptions;
mod flow;
mod inlining;
mod instructions;
mod intrinsics;
mod lifetimes;
mod locking;
mod objects;
mod outline;
mod rehearsal;
mod stubs;
mod variables;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use smallvec::SmallVec;

use super::ir::{BlockId, Graph, Operand, PROLOGUE, Var};
use super::{InlineScope, Mode, Rejection, Site};
use crate::metadata::{Body, Implementation, Position};
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, MethodSignature, Problem, Scalar, Scope, Storage, TypeId};
use lifetimes::Lifetimes;
use outline::Outline;
use rehearsal::Widened;
pub use rehearsal::{Rehearsal, UninlinedImports};

/// Keeps the time and memory that one method can take to a few seconds and a few hundred megabytes.
const MAX_INSTRUCTIONS: usize = 1_000_000;

type Imported<T = ()> = Result<T, Problem>;

/// A value on the evaluation stack. Its variable is never written again while it is there.
#[derive(Clone, Copy, Debug)]
struct Value {
    operand: Operand,
    /// Small integers have been widened to `I4`.
    storage: Storage,
    /// A narrower integer type whose range is known to hold it.
    fits: Option<Scalar>,
    /// Its declared type, where one is known.
    ty: Option<TypeId>,
}

/// One method being read: the root, or one inlined in it.
struct Activation {
    scope: u32,
    method: MethodId,
    generics: Scope,
    signature: Arc<MethodSignature>,
    arguments: Vec<variables::Slot>,
    locals: Vec<Imported<variables::Slot>>,
    stack: Vec<Value>,
    /// The roots all through it: its callers' own, and the variables of an inlined method.
    keep: SmallVec<[Var; 4]>,
    /// The variables that are roots only until their last use.
    lifetimes: Lifetimes,
    outline: Arc<Outline>,
    targets: BTreeMap<Position, flow::Target>,
    pending: BTreeSet<Position>,
    /// Each block with the IL position that decides where it is laid out.
    layout: Vec<(Position, BlockId)>,
    prefixes: calls::Prefixes,
    /// Where an inlined or synchronized method returns, and what.
    returns: Vec<(BlockId, Option<Value>)>,
    is_rehearsed: bool,
}

struct Importer<'a> {
    runtime: &'a mut Runtime,
    mode: Mode,
    graph: Graph,
    frame: Activation,
    /// `None` after an instruction that does not fall through.
    current: Option<BlockId>,
    position: Position,
    handlers: Vec<exceptions::Handler>,
    /// In a filter: how far the method's own frame lies from the filter's.
    frame_distance: Option<Var>,
    inlining: inlining::Budget,
    uninlined_imports: &'a mut UninlinedImports,
    widened: &'a mut Widened,
    must_repeat: bool,
}

pub fn import(
    runtime: &mut Runtime,
    uninlined_imports: &mut UninlinedImports,
    function: Function,
    mode: Mode,
) -> Result<Graph, Rejection> {
    import_rounds(
        runtime,
        uninlined_imports,
        function,
        mode,
        &mut Widened::default(),
    )
}

/// Reads the method again for as long as stack slots turn out wider.
fn import_rounds(
    runtime: &mut Runtime,
    uninlined_imports: &mut UninlinedImports,
    function: Function,
    mode: Mode,
    widened: &mut Widened,
) -> Result<Graph, Rejection> {
    const MAX_ROUNDS: usize = 100;
    let method = function.method();
    let in_prologue = |problem| Rejection {
        offset: None,
        problem,
    };
    let declaration = runtime.types.method(method).declaration.clone();
    let body = match (&declaration.implementation, function) {
        (Implementation::Il(body), Function::Method(_)) => Some(&**body),
        _ => None,
    };
    if body.is_some_and(|body| body.instructions.len() > MAX_INSTRUCTIONS) {
        return Err(in_prologue(Problem::unsupported(format!(
            "the method has over {MAX_INSTRUCTIONS} instructions"
        ))));
    }
    for instruction in body.iter().flat_map(|body| &body.instructions) {
        if let Some(text) = instructions::literal_of(&instruction.operation) {
            runtime.literal(&text).map_err(in_prologue)?;
        }
    }
    for _ in 0..MAX_ROUNDS {
        let signature = stubs::signature_of(runtime, function).map_err(in_prologue)?;
        let mut importer = Importer {
            frame: Activation::new(runtime, 0, method, signature, body).map_err(in_prologue)?,
            runtime,
            mode,
            graph: Graph {
                scopes: vec![InlineScope {
                    method,
                    caller: None,
                }],
                ..Graph::default()
            },
            current: None,
            position: PROLOGUE,
            handlers: Vec::new(),
            frame_distance: None,
            inlining: inlining::Budget::new(),
            uninlined_imports,
            widened,
            must_repeat: false,
        };
        importer.root(function, body).map_err(|problem| Rejection {
            offset: importer.site().offset,
            problem,
        })?;
        if !importer.must_repeat {
            importer.graph.order = importer.frame.laid_out().collect();
            importer.graph.remove_unreachable();
            return Ok(importer.graph);
        }
    }
    Err(in_prologue(Problem::invalid(
        "the types on the evaluation stack keep changing where paths meet",
    )))
}

impl Activation {
    fn new(
        runtime: &mut Runtime,
        scope: u32,
        method: MethodId,
        signature: Arc<MethodSignature>,
        body: Option<&Body>,
    ) -> Imported<Self> {
        let generics = runtime.types.method_scope(method);
        runtime.types.load_header(method, &generics)?;
        Ok(Self {
            scope,
            method,
            generics,
            outline: Arc::new(
                body.map(|body| Outline::of(body, signature.arguments.len()))
                    .transpose()?
                    .unwrap_or_default(),
            ),
            signature,
            arguments: Vec::new(),
            locals: Vec::new(),
            stack: Vec::new(),
            keep: SmallVec::new(),
            lifetimes: Lifetimes::default(),
            targets: BTreeMap::new(),
            pending: BTreeSet::new(),
            layout: Vec::new(),
            prefixes: calls::Prefixes::default(),
            returns: Vec::new(),
            is_rehearsed: false,
        })
    }

    fn laid_out(&mut self) -> impl Iterator<Item = BlockId> {
        // The prologue's position wraps round to come first.
        self.layout
            .sort_by_key(|&(position, _)| position.wrapping_add(1));
        self.layout.drain(..).map(|(_, block)| block)
    }
}

impl Importer<'_> {
    fn root(&mut self, function: Function, body: Option<&Body>) -> Imported {
        let entry = self.add_block(PROLOGUE);
        self.start(entry);
        self.declare_arguments(body.is_none())?;
        match body {
            Some(body) => {
                self.declare_clauses(body)?;
                if self.is_synchronized() {
                    self.synchronized_body(body)?;
                } else {
                    self.body(body)?;
                }
                self.close_finally_handlers();
                Ok(())
            }
            None => self.stub(function),
        }
    }

    /// Reads the current activation's body, whose arguments have been declared.
    fn body(&mut self, body: &Body) -> Imported {
        self.declare_locals(body)?;
        self.initialize_owner()?;
        self.instructions(body)
    }

    fn instructions(&mut self, body: &Body) -> Imported {
        self.jump_to(0)?;
        while let Some(start) = self.frame.pending.pop_first() {
            self.block(body, start)?;
        }
        Ok(())
    }

    fn site(&self) -> Site {
        let offset = if self.position == PROLOGUE {
            None
        } else {
            self.declared_body()
                .and_then(|body| body.offset_of(self.position))
        };
        Site {
            scope: self.frame.scope,
            offset,
        }
    }

    fn declared_body(&self) -> Option<&Body> {
        self.runtime
            .types
            .method(self.frame.method)
            .declaration
            .body()
    }

    fn is_synchronized(&self) -> bool {
        let declaration = &self.runtime.types.method(self.frame.method).declaration;
        declaration.is_synchronized && !self.frame.outline.entries.is_empty()
    }

    fn is_root(&self) -> bool {
        self.frame.scope == 0
    }
}
