//! Finds the modules, types and methods that a command names, by SOS's spelling or by IL's.

use cilvm::{MethodInfo, TypeInfo};

use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::session::Session;

/// The assembly that the core library stands for.
const LIBRARY: &str = "System.Private.CoreLib";
/// The core library answers to the name of any of .NET's own assemblies.
const FRAMEWORK_FAMILIES: [&str; 4] = ["mscorlib", "netstandard", "system", "microsoft"];
/// An error names no more candidates.
const SHOWN_CANDIDATES: usize = 5;
/// Each dot in a name is a place where the type might end, and no more are tried.
const MAX_DOTS: usize = 32;

pub fn module_name(assembly: Option<&str>) -> &str {
    assembly.unwrap_or(LIBRARY)
}

pub fn method_table_of(ty: &TypeInfo) -> String {
    ty.method_table
        .map_or("<none yet>".to_owned(), |table| table.to_string())
}

/// The types of the module that is called so, with or without a version or an extension. `*` is
/// all.
pub fn types_of_module(session: &mut Session, text: &str) -> CommandResult<Vec<TypeInfo>> {
    let all = session.vm.types();
    if text == "*" {
        return Ok(all);
    }
    let name = text.split(',').next().unwrap_or_default().to_lowercase();
    let stem = match name.rsplit_once('.') {
        Some((stem, "dll" | "exe" | "il")) => stem,
        _ => &name,
    };
    let is_meant = |ty: &TypeInfo| {
        let own = ty.assembly.as_ref().map(|own| own.to_lowercase());
        own.is_some_and(|own| own == stem || own == name)
    };
    if all.iter().any(is_meant) {
        return Ok(all.into_iter().filter(is_meant).collect());
    }
    if FRAMEWORK_FAMILIES.contains(&stem.split('.').next().unwrap_or_default()) {
        return Ok(all.into_iter().filter(|ty| ty.assembly.is_none()).collect());
    }
    let mut known: Vec<&str> = all
        .iter()
        .map(|ty| module_name(ty.assembly.as_deref()))
        .collect();
    known.sort_unstable();
    known.dedup();
    Err(
        CommandError::new(format!("there is no module `{text}`")).with_help(format!(
            "modules go by name here: {}, or * for all",
            known.join(", ")
        )),
    )
}

/// How well a name fits. Only the best that are found count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It lacks a namespace or an enclosing class, and the type is the library's.
    ShortInLibrary,
    Short,
    Exact,
}

/// A nested class may follow `+`, `/` or a dot. A generic class stands for its instances too.
fn fit_of(ty: &TypeInfo, wanted: &str) -> Option<Fit> {
    let dotted = |name: &str| name.replace(['+', '/'], ".");
    let name = dotted(&ty.name);
    let wanted = dotted(wanted);
    let is_array = name.ends_with("[]") || name.ends_with(",]") || name.ends_with("[*]");
    let class = match name.split_once('[') {
        Some((class, _)) if !is_array => class,
        _ => &name,
    };
    let prefix = name.strip_suffix(&wanted).or(class.strip_suffix(&wanted))?;
    match prefix {
        "" => Some(Fit::Exact),
        _ if !prefix.ends_with('.') || prefix.contains('[') => None,
        _ if ty.assembly.is_some() => Some(Fit::Short),
        _ => Some(Fit::ShortInLibrary),
    }
}

pub fn types_called<'a>(types: &'a [TypeInfo], name: &str) -> Vec<&'a TypeInfo> {
    let best = types.iter().filter_map(|ty| fit_of(ty, name)).max();
    let is_best = |ty: &&TypeInfo| best.is_some() && fit_of(ty, name) == best;
    types.iter().filter(is_best).collect()
}

/// By its name, or by its method table.
pub fn one_type(session: &mut Session, text: &str) -> CommandResult<TypeInfo> {
    let all = session.vm.types();
    let mut found = types_called(&all, text);
    // Of a generic class and its instances, those that have objects are meant.
    if found.iter().any(|ty| ty.method_table.is_some()) {
        found.retain(|ty| ty.method_table.is_some());
    }
    match found[..] {
        [] => type_with_table(session, all, text),
        [only] => Ok(only.clone()),
        _ => {
            let shown = found.iter().take(SHOWN_CANDIDATES);
            let names: Vec<String> = shown
                .map(|ty| format!("{} ({})", ty.name, method_table_of(ty)))
                .collect();
            Err(
                CommandError::new(format!("`{text}` fits {} types", found.len())).with_help(
                    format!("give a whole name or a method table: {}", names.join(", ")),
                ),
            )
        }
    }
}

fn type_with_table(
    session: &mut Session,
    all: Vec<TypeInfo>,
    text: &str,
) -> CommandResult<TypeInfo> {
    let Ok(address) = expression::address(session, text) else {
        let error = CommandError::new(format!("there is no type `{text}`"));
        return Err(error.suggesting(text, all.iter().map(|ty| ty.name.as_str())));
    };
    if let Some(ty) = all.into_iter().find(|ty| ty.method_table == Some(address)) {
        return Ok(ty);
    }
    let help = match session.vm.heap().object(address) {
        Some(object) => format!(
            "it is an object, whose method table is {}",
            object.method_table
        ),
        None => "`dumpobj` and `dumpheap -stat` show method tables, and a type's name will do"
            .to_owned(),
    };
    Err(CommandError::new(format!("{address} is no method table")).with_help(help))
}

/// Each overload of `Type.Method` or `Type::Method`, or else of the program's `Method` in any type.
pub fn methods_called(
    session: &mut Session,
    types: &[TypeInfo],
    text: &str,
) -> CommandResult<Vec<MethodInfo>> {
    let mut found = Vec::new();
    // A method's own name may have dots too, as `.ctor` and `IList.Add` have.
    let splits: Vec<(&str, &str)> = match text.split_once("::") {
        Some(split) => vec![split],
        None => text
            .match_indices('.')
            .take(MAX_DOTS)
            .map(|(dot, _)| (&text[..dot], &text[dot + 1..]))
            .collect(),
    };
    for (owner, name) in splits {
        add_methods(session, &mut found, types_called(types, owner), name)?;
    }
    if found.is_empty() {
        let own = types.iter().filter(|ty| ty.token.is_some()).collect();
        add_methods(session, &mut found, own, text)?;
    }
    Ok(found)
}

fn add_methods(
    session: &mut Session,
    found: &mut Vec<MethodInfo>,
    owners: Vec<&TypeInfo>,
    name: &str,
) -> CommandResult {
    for owner in owners {
        // An instance of a generic class has the methods that the class itself has been asked for.
        let is_meant = |method: &MethodInfo| method.name == name && method.type_name == owner.name;
        found.extend(session.vm.methods_of(owner)?.into_iter().filter(is_meant));
    }
    Ok(())
}

/// By a name, a descriptor or a function pointer. There is at least one.
pub fn methods(session: &mut Session, text: &str) -> CommandResult<Vec<MethodInfo>> {
    let types = session.vm.types();
    let found = methods_called(session, &types, text)?;
    if !found.is_empty() {
        return Ok(found);
    }
    let Ok(address) = expression::address(session, text) else {
        return Err(no_method(session, text));
    };
    match session.vm.method_at(address) {
        Some(method) => Ok(vec![method]),
        None => Err(CommandError::new(format!(
            "{address} is no method's descriptor or function pointer"
        ))
        .with_help("`name2ee` and `dumpmt -md` show descriptors, and a method's name will do")),
    }
}

pub fn no_method(session: &mut Session, text: &str) -> CommandError {
    let known = session.vm.method_names();
    CommandError::new(format!("there is no method `{text}`"))
        .suggesting(text, known.iter().map(String::as_str))
}
