//! Finds all that is wrong with a program, or unsupported in it, without running it.

mod bytecode;
mod errors;
mod methods;
mod operands;

use std::fmt;

use super::{Error, ErrorKind, Options, Program, ProgramBuilder, entry_point, lookup};
use crate::heap::{Heap, Settings};
use crate::inspect::Diagnostic;
use crate::lower::Mode;
use crate::memory::{Map, Memory, ReserveError, require_spare_room};
use crate::runtime::Runtime;
use crate::types::{ClassId, Problem, Strictness, Types};
use errors::{ErrorList, Place};

/// What [`ProgramBuilder::verify`] found.
#[derive(Clone)]
pub struct Verification {
    program: Program,
    errors: Vec<Diagnostic>,
    method_count: usize,
    has_entry_point: bool,
}

/// What a method's IL has to be, in the terms of ECMA-335 III.1.8.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standard {
    Valid,
    Verifiable,
}

impl ProgramBuilder {
    /// Runs nothing, and finds every syntax error, ill-typed method and missing or unsupported
    /// member in the program's files. References are not judged.
    ///
    /// It fails only if a file is neither text nor an assembly that could run.
    ///
    /// ```
    /// let text = ".method static int32 Main() { .entrypoint ldc.i4.1 add ret }";
    /// let verification = cilvm::Program::builder().text("sum.il", text).verify()?;
    /// assert_eq!(verification.errors()[0].location.as_ref().unwrap().text(), "add");
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn verify(self) -> Result<Verification, Error> {
        self.examine(Standard::Valid)
    }

    /// As [`verify`](Self::verify), and also finds IL that .NET would run, but that takes one
    /// class, element type or pointer target for another. Pointer code as C# emits it passes.
    ///
    /// ```
    /// let text = ".method static int64 First(int32[] a) { ldarg.0 ldc.i4.0 ldelem.i8 ret }";
    /// let verification = cilvm::Program::builder().text("first.il", text).verify_strict()?;
    /// let help = verification.errors()[0].help.as_deref();
    /// assert_eq!(help, Some("the elements of this array take `ldelem.i4`"));
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn verify_strict(self) -> Result<Verification, Error> {
        self.examine(Standard::Verifiable)
    }

    fn examine(self, standard: Standard) -> Result<Verification, Error> {
        let (program, syntax_errors) = self.parse()?;
        let mut runtime = new_runtime(&program)?;
        let mut errors = ErrorList::new(&program.symbols, syntax_errors);
        runtime.types.strictness = Strictness::Rules;
        examine_classes(&program, &mut runtime.types, &mut errors);
        let methods = lookup::given_methods(&mut runtime.types);
        methods::examine(&program, &mut runtime, &methods, standard, &mut errors);
        let has_entry_point = !matches!(entry_point::marked_method(&mut runtime.types), Ok(None));
        if has_entry_point
            && let Err(unfit) = entry_point::marked_entry_point(&program, &mut runtime.types)
        {
            errors.extend(unfit.diagnostics());
        }
        let errors = errors.in_source_order();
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

    /// How many methods the program's files declare, without its references.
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
        let mut runtime = new_runtime(&self.program)?;
        let mode = Mode {
            optimizes: optimize,
            shares_memory: runtime.types.can_share_memory(),
            ..Mode::default()
        };
        Ok(bytecode::of_program(
            &self.program.symbols,
            &mut runtime,
            mode,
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

fn examine_classes(program: &Program, types: &mut Types, errors: &mut ErrorList) {
    // All declarations are checked before any class is loaded, so that a fault is listed where it
    // is, and not at a class that needs the faulty one.
    for examine in [check_class, load_class] {
        for class in types.given_classes(None) {
            if let Err(problem) = examine(types, class) {
                let place = Place::of_class(&program.symbols, types, class);
                let name = &types.class_declaration(class).name;
                errors.add(types, place, Some(name), problem);
            }
        }
    }
}

fn check_class(types: &mut Types, class: ClassId) -> Result<(), Problem> {
    types.require_readable(class)?;
    types.check_declaration(class)
}

fn load_class(types: &mut Types, class: ClassId) -> Result<(), Problem> {
    if types.class_declaration(class).damage.is_some() {
        return Ok(());
    }
    let ty = types.definition(class);
    types.load(ty)?;
    // Loading passes over a base or a field that is unsupported, so those are asked for too.
    if types.base(ty)?.is_some() && !types.is_generic_definition(ty) {
        types.layout(ty)?;
    }
    Ok(())
}

/// Lowering puts literals, statics and method tables in memory, so it needs some even though
/// nothing runs.
fn new_runtime(program: &Program) -> Result<Runtime, Error> {
    let options = Options::default();
    // Under a cap on address space, a small heap costs only some of the room for statics.
    if let Ok(runtime) = runtime_with_heap(program.types(&options)?, &options, options.max_heap) {
        return Ok(runtime);
    }
    runtime_with_heap(program.types(&options)?, &options, options.gen0_size)
        .map_err(|error| Error::usage(error.to_string(), None))
}

fn runtime_with_heap(
    types: Types,
    options: &Options,
    reserved: u64,
) -> Result<Runtime, ReserveError> {
    let map = Map::new(reserved, options.max_stack);
    let settings = Settings {
        gen0_size: options.gen0_size,
        max_heap: options.max_heap,
        stress: false,
    };
    let runtime = Runtime::new(types, Memory::new(map)?, Heap::new(map, settings)?);
    require_spare_room()?;
    Ok(runtime)
}
