//! Finds all that is wrong with a program, or unsupported in it, without running it.

mod bytecode;
mod findings;
mod methods;

use std::fmt;

use super::{Error, ErrorKind, Options, Program, ProgramBuilder, lookup};
use crate::heap::{Heap, Settings};
use crate::inspect::Diagnostic;
use crate::memory::{Map, Memory, require_spare_room};
use crate::runtime::Runtime;
use crate::types::{ClassId, Problem, Strictness, Types};
use findings::Findings;

/// What [`ProgramBuilder::verify`] found.
#[derive(Clone)]
pub struct Verification {
    program: Program,
    errors: Vec<Diagnostic>,
    method_count: usize,
    has_entry_point: bool,
}

impl ProgramBuilder {
    /// Runs nothing, and finds every syntax error, ill-typed method and missing or unsupported
    /// member.
    ///
    /// It fails only if a file cannot be read as text.
    ///
    /// ```
    /// let text = ".method static int32 Main() { .entrypoint ldc.i4.1 add ret }";
    /// let verification = cilvm::Program::builder().text("sum.il", text).verify()?;
    /// assert_eq!(verification.errors()[0].location.as_ref().unwrap().text(), "add");
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn verify(self) -> Result<Verification, Error> {
        let (program, syntax_errors) = self.parse()?;
        let mut runtime = new_runtime(&program)?;
        let mut findings = Findings::new(syntax_errors);
        runtime.types.strictness = Strictness::Rules;
        examine_classes(&program, &mut runtime.types, &mut findings);
        let methods = lookup::declared_methods(&mut runtime.types);
        methods::examine(&program, &mut runtime, &methods, &mut findings);
        let has_entry_point = methods
            .iter()
            .any(|&method| runtime.types.method(method).declaration.is_entry_point);
        if has_entry_point
            && let Err(unfit) = lookup::entry_point(&program, &mut runtime.types, None)
        {
            findings.extend(unfit.diagnostics());
        }
        let errors = findings.in_order(&program);
        Ok(Verification {
            program,
            errors,
            method_count: methods.len(),
            has_entry_point,
        })
    }
}

impl Verification {
    /// In the order of the files and their lines. A member that is named in many places is listed
    /// at the first.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }

    /// How many methods the program declares.
    pub fn method_count(&self) -> usize {
        self.method_count
    }

    /// Without one the program is a library, which is no error.
    pub fn has_entry_point(&self) -> bool {
        self.has_entry_point
    }

    /// The program, or an error that has all of [`errors`](Self::errors).
    pub fn into_program(self) -> Result<Program, Error> {
        if self.errors.is_empty() {
            Ok(self.program)
        } else {
            Err(Error::new(ErrorKind::Invalid, self.errors))
        }
    }

    /// What each method becomes, for people to read. The format and the operations change between
    /// versions.
    pub fn bytecode(&self, optimize: bool) -> Result<String, Error> {
        Ok(bytecode::of_program(
            &self.program,
            &mut new_runtime(&self.program)?,
            optimize,
        ))
    }
}

impl fmt::Debug for Verification {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Verification")
            .field(&self.program)
            .field(&self.errors)
            .finish()
    }
}

fn examine_classes(program: &Program, types: &mut Types, findings: &mut Findings) {
    // Declarations come first, so that a fault is listed where it is, and not at a class that needs
    // that one.
    for step in [Types::check_declaration, load_class] {
        for class in types.program_classes() {
            let ty = types.definition(class);
            if let (Err(problem), Some(class)) = (step(types, class), types.declaration(ty)) {
                findings.add(
                    program.symbols.class_location(types, ty),
                    Some(&class.name),
                    problem,
                );
            }
        }
    }
}

fn load_class(types: &mut Types, class: ClassId) -> Result<(), Problem> {
    let ty = types.definition(class);
    types.load(ty)?;
    // Loading passes over a base or a field that is unsupported.
    if types.base(ty)?.is_some() && !types.is_generic_definition(ty) {
        types.layout(ty)?;
    }
    Ok(())
}

/// Lowering puts literals, statics and method tables in memory, so it needs some even though
/// nothing runs.
fn new_runtime(program: &Program) -> Result<Runtime, Error> {
    let Options {
        gen0_size,
        max_heap,
        max_stack,
        ..
    } = Options::default();
    let build = |heap_size| {
        let map = Map::new(heap_size, max_stack);
        let settings = Settings {
            gen0_size,
            max_heap,
            stress: false,
        };
        let runtime = Runtime::new(
            program.types(max_heap),
            Memory::new(map)?,
            Heap::new(map, settings)?,
        );
        require_spare_room().map(|()| runtime)
    };
    // Under a cap on address space, a small heap costs only some of the room for statics.
    build(max_heap)
        .or_else(|_| build(gen0_size))
        .map_err(|error| Error::usage(error.to_string(), None))
}
