//! Turns one method's IL into register bytecode and root maps, once for each instantiation.
//!
//! `import` infers the types on the evaluation stack and builds the intermediate form, `passes`
//! improve it, `frame` gives its variables slots, `emit` writes the bytecode, and `validate` checks
//! it.
#![forbid(unsafe_code)]

pub mod bytecode;
mod canonical;
mod code;
mod emit;
mod frame;
mod import;
mod instrument;
mod ir;
mod listing;
mod liveness;
mod passes;
mod validate;

pub use code::{
    FrameInfo, FrameRoot, Guard, InlineScope, Lowered, Point, Site, StackSlot, Variable,
};
pub use import::Rehearsal;
pub use instrument::{Combination, flags};
pub use ir::Catches;
pub use listing::listing;

use crate::metadata::IlOffset;
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, Problem};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub optimizes: bool,
    /// A local keeps its object alive only until its last use.
    pub ends_lifetimes_early: bool,
    /// The program's own methods can stop before each IL instruction, and show their variables.
    pub is_observed: bool,
    /// Pointers carry their origin, and each use of one is checked.
    pub checks: bool,
}

impl Mode {
    fn steps_through(self, runtime: &Runtime, method: MethodId) -> bool {
        self.is_observed && !runtime.types.is_library_method(method)
    }
}

/// Why a method cannot run at all, and which instruction is to blame.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// `None` if it is the method as a whole.
    pub offset: Option<IlOffset>,
    pub problem: Problem,
}

impl Rejection {
    fn of_whole_method(problem: Problem) -> Self {
        Self {
            offset: None,
            problem,
        }
    }
}

/// Lowers the methods of one program. It remembers what it has learnt about them, so it must always
/// be given the same `Runtime`.
#[derive(Default)]
pub struct Lowerer {
    uninlined_imports: import::UninlinedImports,
}

impl Lowerer {
    /// A method that cannot be lowered becomes code that reports why.
    pub fn lower(&mut self, runtime: &mut Runtime, function: Function, mode: Mode) -> Lowered {
        self.try_lower(runtime, function, mode)
            .unwrap_or_else(|rejection| emit::failure(runtime, function.method(), rejection))
    }

    pub fn try_lower(
        &mut self,
        runtime: &mut Runtime,
        function: Function,
        mut mode: Mode,
    ) -> Result<Lowered, Rejection> {
        if mode.steps_through(runtime, function.method()) {
            mode.optimizes = false;
        }
        let graph = import::import(runtime, &mut self.uninlined_imports, function, mode)?;
        let allowance = &mut runtime.types.allowance;
        allowance.step().map_err(Rejection::of_whole_method)?;
        // The later stages ask again about types that have loaded, and must get the same answers
        // whatever the time.
        let deadline = std::mem::take(&mut allowance.deadline);
        let lowered = compile(graph, runtime, function, mode);
        runtime.types.allowance.deadline = deadline;
        lowered
    }
}

pub fn lower(runtime: &mut Runtime, function: Function, mode: Mode) -> Lowered {
    Lowerer::default().lower(runtime, function, mode)
}

pub fn try_lower(
    runtime: &mut Runtime,
    function: Function,
    mode: Mode,
) -> Result<Lowered, Rejection> {
    Lowerer::default().try_lower(runtime, function, mode)
}

fn compile(
    mut graph: ir::Graph,
    runtime: &mut Runtime,
    function: Function,
    mut mode: Mode,
) -> Result<Lowered, Rejection> {
    mode.optimizes &= !liveness::hold_if_too_many(&mut graph);
    expect_valid(&graph, runtime, "importing");
    if mode.optimizes {
        passes::optimize(&mut graph, runtime, mode);
    }
    frame::place_arguments(&mut graph);
    if mode.checks {
        instrument::instrument(&mut graph, runtime, mode);
    }
    let mut lowered = emit::emit(graph, runtime).map_err(Rejection::of_whole_method)?;
    lowered.frame.is_stub = !matches!(function, Function::Method(_));
    if mode.optimizes {
        canonical::canonicalize(&mut lowered.instructions);
    }
    if let Err(fault) = validate::validate(&lowered, validate::Surroundings::of(runtime)) {
        panic!(
            "the bytecode of {} is invalid: {fault}",
            runtime.types.method_path(function.method())
        );
    }
    Ok(lowered)
}

fn expect_valid(graph: &ir::Graph, runtime: &Runtime, stage: impl std::fmt::Debug) {
    if cfg!(debug_assertions)
        && let Err(fault) = ir::validate(graph, &|storage| runtime.types.known_size(storage))
    {
        panic!(
            "{} is invalid after {stage:?}: {fault}",
            runtime.types.method_path(graph.scopes[0].method)
        );
    }
}
