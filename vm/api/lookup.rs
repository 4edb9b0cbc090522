//! Finds the program's methods by the names that people type.

use std::sync::Arc;

use super::{Error, ErrorKind, Program};
use crate::inspect::Diagnostic;
use crate::metadata::MethodDecl;
use crate::spelling::closest;
use crate::types::{MethodId, TypeId, TypeKind, Types};

/// Every method that the program declares, without type arguments.
pub fn declared_methods(types: &mut Types) -> Vec<MethodId> {
    let mut methods = Vec::new();
    for class in types.program_classes() {
        let owner = types.definition(class);
        let count = types
            .declaration(owner)
            .map_or(0, |class| class.methods.len() as u32);
        methods.extend(
            (0..count).filter_map(|index| types.method_at(owner, index, Arc::new([])).ok()),
        );
    }
    methods
}

/// The methods called `Type::Method`. The namespace may be left out, and so may the type, if that
/// is all that fits.
pub fn methods_called(types: &mut Types, name: &str) -> Result<Vec<MethodId>, Error> {
    let methods: Vec<(MethodId, String)> = declared_methods(types)
        .into_iter()
        .map(|id| (id, types.method_path(id)))
        .collect();
    let matching = |fits: &dyn Fn(&str) -> bool| -> Vec<MethodId> {
        methods
            .iter()
            .filter(|(_, path)| fits(path))
            .map(|&(method, _)| method)
            .collect()
    };
    let ends_with_name = |path: &str| {
        path.strip_suffix(name)
            .is_some_and(|rest| rest.ends_with(['.', '/', ':']))
    };
    let found = [matching(&|path| path == name), matching(&ends_with_name)]
        .into_iter()
        .find(|found| !found.is_empty());
    found.ok_or_else(|| {
        let suggestion = closest(name, methods.iter().map(|(_, path)| path.as_str()));
        Error::usage(
            format!("the program has no method `{name}`"),
            suggestion.map(|path| format!("did you mean `{path}`?")),
        )
    })
}

pub fn is_generic(types: &Types, method: MethodId) -> bool {
    let method = types.method(method);
    !method.declaration.type_parameters.is_empty()
        || types
            .declaration(method.owner)
            .is_some_and(|class| !class.type_parameters.is_empty())
}

/// The method that `name` says, or else the first file's `.entrypoint`.
pub fn entry_point(
    program: &Program,
    types: &mut Types,
    name: Option<&str>,
) -> Result<MethodId, Error> {
    let candidates = match name {
        Some(name) => methods_called(types, name)?,
        None => marked_entry_point(types).into_iter().collect(),
    };
    if let Some(&found) = candidates.iter().find(|&&method| can_start(types, method)) {
        return Ok(found);
    }
    let Some(&unfit) = candidates.first() else {
        let help = "put `.entrypoint` in the body of the method to start at, or name it with --entry Type::Method";
        let diagnostic = Diagnostic::new(format!("{} has no `.entrypoint`", program.name()))
            .with_help(Some(help));
        return Err(Error::new(ErrorKind::Invalid, [diagnostic]));
    };
    let diagnostic = Diagnostic {
        location: program.symbols.method_location(types, unfit),
        ..Diagnostic::new(format!(
            "the program cannot start at `{}`",
            types.method_path(unfit)
        ))
    };
    let help = "an entry point is static, is not generic, and takes nothing or a `string[]`";
    Err(Error::new(
        if name.is_some() {
            ErrorKind::Usage
        } else {
            ErrorKind::Invalid
        },
        [diagnostic.with_help(Some(help))],
    ))
}

fn marked_entry_point(types: &mut Types) -> Option<MethodId> {
    types.program_classes().into_iter().find_map(|class| {
        let owner = types.definition(class);
        let is_marked = |method: &Arc<MethodDecl>| method.is_entry_point;
        let index = types
            .declaration(owner)?
            .methods
            .iter()
            .position(is_marked)?;
        types.method_at(owner, index as u32, Arc::new([])).ok()
    })
}

fn can_start(types: &mut Types, method: MethodId) -> bool {
    let is_static = !types.method(method).declaration.signature.has_this;
    // A signature that does not load is reported when the method is called.
    let takes_arguments =
        types
            .signature(method)
            .map_or(true, |signature| match signature.arguments[..] {
                [] => true,
                [only] => *types.kind(only) == TypeKind::Vector(TypeId::STRING),
                _ => false,
            });
    is_static && takes_arguments && !is_generic(types, method)
}
