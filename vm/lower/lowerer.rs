//! Takes one function through the stages of lowering.

use super::import::{self, UninlinedImports};
use super::ir::{self, Graph};
use super::lowered::Lowered;
use super::mode::Mode;
use super::rejection::Rejection;
use super::{emit, frame, instrument, passes};
use crate::runtime::{Function, Runtime};
use crate::types::Problem;

/// Lowers the functions of one program. It remembers what it has learnt about them, so it must
/// always be given the same `Runtime`.
#[derive(Default)]
pub struct Lowerer {
    uninlined_imports: UninlinedImports,
}

impl Lowerer {
    /// A function that cannot be lowered becomes code that reports why.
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
        if mode.steps_through(&runtime.types, function.method()) {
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
        lowered.map_err(Rejection::of_whole_method)
    }
}

/// Turns the imported graph into bytecode.
fn compile(
    mut graph: Graph,
    runtime: &mut Runtime,
    function: Function,
    mut mode: Mode,
) -> Result<Lowered, Problem> {
    let has_too_many_variables = ir::hold_if_too_many(&mut graph);
    if has_too_many_variables {
        mode.optimizes = false;
    }
    passes::debug_validate(&graph, runtime, "importing");
    if mode.optimizes {
        passes::optimize(&mut graph, runtime, mode);
    }
    frame::place_arguments(&mut graph);
    if mode.checks {
        instrument::instrument(&mut graph, runtime, mode);
    }
    let mut lowered = emit::emit(graph, runtime, mode)?;
    lowered.frame.is_stub = !matches!(function, Function::Method(_));
    lowered.frame.is_callback = match function {
        Function::Method(method) => runtime
            .types
            .method(method)
            .declaration
            .is_for_native_callers(),
        other => matches!(other, Function::Callback(..)),
    };
    Ok(lowered)
}
