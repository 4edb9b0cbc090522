//! Imports a function, reading it again for as long as its stack slots turn out wider.

use super::literals::literal_of;
use super::state::{
    Imported, Importer, InliningBudget, MethodState, UninlinedImports, WidenedSlots,
};
use super::stubs;
use crate::lower::InlineScope;
use crate::lower::bytecode::Op;
use crate::lower::ir::Graph;
use crate::lower::mode::Mode;
use crate::lower::rejection::Rejection;
use crate::metadata::Body;
use crate::runtime::{Function, Runtime};
use crate::types::Problem;

/// Keeps the time and memory that one method can take to a few seconds and a few hundred megabytes.
const MAX_INSTRUCTIONS: usize = 1_000_000;
const MAX_ROUNDS: usize = 100;

pub fn import(
    runtime: &mut Runtime,
    uninlined_imports: &mut UninlinedImports,
    function: Function,
    mode: Mode,
) -> Result<Graph, Rejection> {
    let mut widened = WidenedSlots::default();
    import_widening(runtime, uninlined_imports, function, mode, &mut widened)
}

/// Leaves in `widened` the stack slots that it has had to widen.
pub fn import_widening(
    runtime: &mut Runtime,
    uninlined_imports: &mut UninlinedImports,
    function: Function,
    mode: Mode,
    widened: &mut WidenedSlots,
) -> Result<Graph, Rejection> {
    let id = function.method();
    let declaration = runtime.types.method(id).declaration.clone();
    let body = match function {
        Function::Method(_) => declaration.body(),
        _ => None,
    };
    if let Some(body) = body {
        prepare(runtime, body).map_err(Rejection::of_whole_method)?;
    }
    for _ in 0..MAX_ROUNDS {
        let method = stubs::signature_of(&mut runtime.types, function)
            .and_then(|signature| MethodState::new(&mut runtime.types, id, signature, body))
            .map_err(Rejection::of_whole_method)?;
        let mut graph = Graph::default();
        graph.scopes.push(InlineScope {
            method: id,
            caller: None,
        });
        let mut importer = Importer {
            runtime,
            mode,
            graph,
            method,
            block: None,
            inlining: InliningBudget::new(),
            carried_values: 0,
            widened,
            needs_another_round: false,
            uninlined_imports,
        };
        if let Err(problem) = importer.read_function(function, body) {
            let offset = importer.site().offset;
            let problem = importer.explained(problem);
            return Err(Rejection { offset, problem });
        }
        if !importer.needs_another_round {
            return Ok(importer.into_graph());
        }
    }
    Err(Rejection::of_whole_method(Problem::invalid(
        "the types on the evaluation stack keep changing where paths meet",
    )))
}

/// Refuses a body that is too long, and interns the literals of any other. That is done in the
/// order of the IL, so that their addresses do not depend on which branches are skipped.
fn prepare(runtime: &mut Runtime, body: &Body) -> Imported {
    if let Some(damage) = &body.damage {
        return Err(Problem::damaged(damage));
    }
    if body.instructions.len() > MAX_INSTRUCTIONS {
        return Err(Problem::unsupported(format!(
            "the method has over {MAX_INSTRUCTIONS} instructions"
        )));
    }
    for instruction in &body.instructions {
        if let Some(text) = literal_of(&instruction.operation) {
            runtime.literal(&text)?;
        }
    }
    Ok(())
}

impl Importer<'_> {
    fn read_function(&mut self, function: Function, body: Option<&Body>) -> Imported {
        let entry = self.add_block();
        self.start_block(entry);
        self.declare_arguments()?;
        let Some(body) = body else {
            self.hold_arguments();
            return self.make_stub(function);
        };
        self.declare_clauses(body)?;
        self.make_prologue(body)?;
        if self.try_vector_body()? {
            return Ok(());
        }
        if self.method.is_synchronized {
            self.read_instructions_under_lock(body)?;
        } else {
            self.read_instructions(body)?;
        }
        self.close_finally_handlers();
        Ok(())
    }

    /// Adds what runs before the first instruction, once the arguments are in place.
    pub fn make_prologue(&mut self, body: &Body) -> Imported {
        self.declare_locals(body)?;
        self.mark_unwritten_locals(body)?;
        if self.runtime.types.is_atomic_operation(self.method.id) {
            self.perform(Op::Fence, &[]);
        }
        self.initialize_modules_used_by(body)?;
        self.initialize_owner()
    }

    fn into_graph(mut self) -> Graph {
        self.graph.order = self.method.take_blocks().collect();
        self.graph.remove_unreachable();
        self.graph
    }
}
