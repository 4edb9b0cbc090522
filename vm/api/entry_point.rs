//! Finds the method at which a program starts, and refuses one that .NET would (ECMA-335
//! II.15.4.1.2).

use super::error::{Error, ErrorKind};
use super::lookup::{methods_called, plain_static_method};
use super::program::Program;
use crate::inspect::Diagnostic;
use crate::metadata::{Damage, MetadataToken, Primitive};
use crate::types::{AssemblyId, MethodDefinition, MethodId, Problem, TypeId, TypeKind, Types};
use crate::typing::spelling_of;

/// The first overload of `name` at which a program can start. It may return anything, since it need
/// not have been written as an entry point.
pub fn named_entry_point(
    program: &Program,
    types: &mut Types,
    name: &str,
) -> Result<MethodId, Error> {
    let overloads = methods_called(types, name)?;
    match overloads
        .iter()
        .find_map(|&method| as_entry_point(types, method))
    {
        Some(entry_point) => Ok(entry_point),
        None => {
            let unfit = unfit_entry_point(program, types, overloads[0]);
            Err(Error::new(ErrorKind::Usage, [unfit]))
        }
    }
}

/// The method that has `.entrypoint`, in the first of the given files that has one.
pub fn marked_entry_point(program: &Program, types: &mut Types) -> Result<MethodId, Error> {
    let diagnostic = match marked_method(types)? {
        Some(method) if let Some(entry_point) = as_entry_point(types, method) => {
            let Some(returns) = unfit_result(types, entry_point) else {
                return Ok(entry_point);
            };
            let mut unfit = unfit_entry_point(program, types, method);
            unfit.message += &format!(", which returns `{}`", spelling_of(types, returns));
            unfit.with_help(Some("an entry point returns `void`, `int32` or `uint32`"))
        }
        Some(method) => unfit_entry_point(program, types, method),
        None if types.is_compiled(AssemblyId::Program(0)) => {
            let help = "pass the program that uses it, or name a static method to start at with \
                        --entry Type::Method";
            let message = format!("{} is a library: it has no entry point", program.name());
            Diagnostic::new(message).with_help(Some(help))
        }
        None => {
            let help = "put `.entrypoint` in the body of the method to start at, or name it with \
                        --entry Type::Method";
            let message = format!("{} has no `.entrypoint`", program.name());
            Diagnostic::new(message).with_help(Some(help))
        }
    };
    Err(Error::new(ErrorKind::Invalid, [diagnostic]))
}

/// The method that has `.entrypoint`, whether or not a program can start there.
/// That of a reference does not count.
pub fn marked_method(types: &mut Types) -> Result<Option<MethodDefinition>, Error> {
    let assemblies = types.assemblies().clone();
    let mut absent_module = None;
    for (assembly, declaration) in types.program_assemblies().zip(assemblies.iter()) {
        if !types.is_given(assembly) {
            continue;
        }
        if let Some(token) = declaration.entry_point {
            if let Some(method) = types.method_of_token(assembly, token) {
                return Ok(Some(method));
            }
            if types.is_compiled(assembly) {
                return Err(Error::from_loading(&lost_entry_point(
                    types, assembly, token,
                )));
            }
        }
        let mut modules = declaration.manifest.files.iter();
        if modules.any(|module| module.has_entry_point) {
            absent_module = absent_module.or_else(|| types.missing_module(assembly));
        }
    }
    absent_module.map_or(Ok(None), |problem| Err(Error::from_loading(&problem)))
}

fn lost_entry_point(types: &mut Types, assembly: AssemblyId, token: MetadataToken) -> Problem {
    types.damage_around(assembly, token).unwrap_or_else(|| {
        let file = types.file_name(assembly);
        let fault = format!("{file} is damaged: its entry point is a method of no class");
        Problem::damaged(&Damage::new(fault))
    })
}

fn as_entry_point(types: &mut Types, method: MethodDefinition) -> Option<MethodId> {
    let method = plain_static_method(types, method)?;
    let Ok(signature) = types.signature(method) else {
        // A signature that does not load is reported when the method is called.
        return Some(method);
    };
    match signature.arguments[..] {
        [] => Some(method),
        [only] if *types.kind(only) == TypeKind::Vector(TypeId::STRING) => Some(method),
        _ => None,
    }
}

fn unfit_entry_point(program: &Program, types: &Types, method: MethodDefinition) -> Diagnostic {
    let path = types.definition_path(method);
    let help = "an entry point is static, is not generic, and takes nothing or a `string[]`";
    Diagnostic::new(format!("the program cannot start at `{path}`"))
        .with_location(program.symbols.method_location(types, method))
        .with_help(Some(help))
}

/// The method's result type, unless it is one that gives an exit code.
fn unfit_result(types: &mut Types, method: MethodId) -> Option<TypeId> {
    let returns = types.signature(method).ok()?.returns;
    match returns.primitive() {
        Some(Primitive::Void | Primitive::I4 | Primitive::U4) => None,
        _ => Some(returns),
    }
}
