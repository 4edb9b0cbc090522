//! Turns one method's IL into register bytecode and root maps, once for each instantiation.
//!
//! `import` infers the types on the evaluation stack and builds the intermediate form, `passes` improve it, `frame`
//! gives its variables slots, `emit` writes the bytecode, and `validate` checks it.
#![forbid(unsafe_code)]

pub mod bytecode;
mod canonical;
mod code;
mod emit;
mod frame;
mod image;
mod import;
mod instrument;
mod ir;
mod listing;
mod liveness;
mod passes;
mod validate;

pub use code::{CallSite, FrameInfo, FrameRoot, Guard, InlineScope, Lowered, Point, Site, StackSlot, Variable};
pub use image::{Function, FunctionId, Image, InitializerState, Literal, Selector, delegate};
pub use instrument::{Combination, StackOrigin, flags};
pub use ir::{Catches, PROLOGUE};
pub use listing::listing;

use crate::syntax::Position;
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
    fn steps_through(self, image: &Image, method: MethodId) -> bool {
        self.is_observed && !image.types.is_library_method(method)
    }
}

/// Why a method cannot run at all, and which instruction is to blame.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub position: Position,
    pub problem: Problem,
}

/// A method that cannot be lowered becomes code that reports why.
pub fn lower(image: &mut Image, function: Function, mode: Mode) -> Lowered {
    try_lower(image, function, mode).unwrap_or_else(|rejection| emit::failure(image, function.method(), rejection))
}

pub fn try_lower(image: &mut Image, function: Function, mut mode: Mode) -> Result<Lowered, Rejection> {
    mode.optimizes &= !mode.steps_through(image, function.method());
    let graph = import::import(image, function, mode)?;
    image.types.allowance.step().map_err(|problem| Rejection { position: PROLOGUE, problem })?;
    // The later stages ask again about types that have loaded, and must get the same answers whatever the time.
    let pace = std::mem::take(&mut image.types.allowance.pace);
    let lowered = compile(graph, image, function, mode);
    image.types.allowance.pace = pace;
    lowered
}

fn compile(mut graph: ir::Graph, image: &mut Image, function: Function, mut mode: Mode) -> Result<Lowered, Rejection> {
    mode.optimizes &= !liveness::hold_if_too_many(&mut graph);
    expect_valid(&graph, image, "importing");
    if mode.optimizes {
        passes::optimize(&mut graph, image, mode);
    }
    frame::place_arguments(&mut graph);
    if mode.checks {
        instrument::instrument(&mut graph, image, mode);
    }
    let mut lowered = emit::emit(graph, image).map_err(|problem| Rejection { position: PROLOGUE, problem })?;
    lowered.frame.is_stub = !matches!(function, Function::Method(_));
    if mode.optimizes {
        canonical::canonicalize(&mut lowered.instructions);
    }
    if let Err(fault) = validate::validate(&lowered, validate::Surroundings::of(image)) {
        panic!("the bytecode of {} is invalid: {fault}", image.types.method_path(function.method()));
    }
    Ok(lowered)
}

fn expect_valid(graph: &ir::Graph, image: &Image, stage: impl std::fmt::Debug) {
    if cfg!(debug_assertions)
        && let Err(fault) = ir::validate(graph, &|storage| image.types.known_size(storage))
    {
        panic!("{} is invalid after {stage:?}: {fault}", image.types.method_path(graph.scopes[0].method));
    }
}
