//! Finds the program's methods by the names that people type.
//!
//! A search reads only declarations. Nothing is instantiated but what it finds.

use super::error::Error;
use crate::spelling::closest;
use crate::types::{ClassId, MethodDefinition, MethodId, Types, class_clue, ends_of, is_end_of};

/// Every method that the program declares, its references included, class by class.
pub fn declared_methods(types: &mut Types) -> Vec<MethodDefinition> {
    let classes = types.program_classes();
    methods_of(types, classes)
}

/// Those of `declared_methods` that are in the files that were given.
pub fn given_methods(types: &mut Types) -> Vec<MethodDefinition> {
    let classes = types.given_classes(None);
    methods_of(types, classes)
}

fn methods_of(types: &Types, classes: Vec<ClassId>) -> Vec<MethodDefinition> {
    classes
        .into_iter()
        .flat_map(|class| types.method_definitions(class))
        .collect()
}

/// The methods without type arguments. Any that is past the limit on instances is left out.
pub fn open_methods(types: &mut Types, methods: &[MethodDefinition]) -> Vec<MethodId> {
    methods
        .iter()
        .filter_map(|&method| types.open_method(method).ok())
        .collect()
}

/// The methods called `Type::Method`. The namespace may be left out, and so may the type, unless
/// some method has exactly that shorter name. References are searched if the given files have none.
pub fn methods_called(types: &mut Types, name: &str) -> Result<Vec<MethodDefinition>, Error> {
    let in_named_class = class_clue(name).and_then(|clue| search(types, name, Some(clue)));
    if let Some(found) = in_named_class.or_else(|| search(types, name, None)) {
        return Ok(found);
    }
    if let Err(damage) = types.require_all_readable() {
        return Err(Error::from_loading(&damage));
    }
    Err(no_such_method(types, name))
}

/// The methods that `--native` can call in the class of this name, which may lack its namespace.
pub fn static_methods_of(types: &mut Types, class: &str) -> Result<Vec<MethodId>, Error> {
    let methods = declared_methods(types);
    let class_of = |method| {
        let path = types.definition_path(method);
        path.rsplit_once("::")
            .map_or(String::new(), |(class, _)| class.to_owned())
    };
    let found = those_called(methods.iter().copied(), &class.replace('+', "/"), class_of);
    let (Some(&first), Some(&last)) = (found.first(), found.last()) else {
        let classes: Vec<String> = methods.into_iter().map(class_of).collect();
        let help = suggestion(class, classes.iter().flat_map(|path| ends_of(path)));
        let message = format!("--native: the program has no class `{class}` that has a method");
        return Err(Error::usage(message, help));
    };
    if first.class != last.class {
        let help = format!("it could be `{}` or `{}`", class_of(first), class_of(last));
        return Err(Error::usage(
            format!("--native: several classes are called `{class}`"),
            Some(help),
        ));
    }
    let has_code = |method: &MethodDefinition| types.declaration_of(*method).body().is_some();
    let found: Vec<_> = found.into_iter().filter(has_code).collect();
    Ok(found
        .into_iter()
        .filter_map(|method| plain_static_method(types, method))
        .collect())
}

fn search(types: &mut Types, name: &str, clue: Option<&str>) -> Option<Vec<MethodDefinition>> {
    for classes in [Types::given_classes, Types::referenced_classes] {
        let classes = classes(types, clue);
        let methods = methods_of(types, classes);
        let mut found = declared_as(types, &methods, name);
        if found.is_empty() {
            found = written_as(types, &methods, name);
        }
        if !found.is_empty() {
            return Some(found);
        }
    }
    None
}

fn declared_as(types: &Types, methods: &[MethodDefinition], name: &str) -> Vec<MethodDefinition> {
    // A path ends in the method's own name, so most are ruled out before it is put together.
    let likely = methods.iter().copied().filter(|&method| {
        let own_name = &*types.declaration_of(method).name;
        name.ends_with(own_name) || own_name.ends_with(name)
    });
    those_called(likely, name, |method| types.definition_path(method))
}

/// By the name that a lambda or a local function has in messages. An iterator is the method that
/// starts it, and not its body.
fn written_as(types: &Types, methods: &[MethodDefinition], name: &str) -> Vec<MethodDefinition> {
    let all = methods.iter().copied();
    let callable = all.filter(|&method| !types.is_state_machine_body(method));
    those_called(callable, name, |method| types.written_path(method))
}

fn those_called(
    methods: impl Iterator<Item = MethodDefinition>,
    name: &str,
    path_of: impl Fn(MethodDefinition) -> String,
) -> Vec<MethodDefinition> {
    let mut exact = Vec::new();
    let mut abbreviated = Vec::new();
    for method in methods {
        let path = path_of(method);
        if path == name {
            exact.push(method);
        } else if is_end_of(&path, name) {
            abbreviated.push(method);
        }
    }
    if exact.is_empty() { abbreviated } else { exact }
}

fn no_such_method(types: &mut Types, name: &str) -> Error {
    let paths: Vec<String> = declared_methods(types)
        .into_iter()
        .map(|method| types.written_path(method))
        .collect();
    let paths = paths.iter().map(String::as_str);
    let help =
        suggestion(name, paths.clone()).or_else(|| suggestion(name, paths.flat_map(ends_of)));
    Error::usage(format!("the program has no method `{name}`"), help)
}

/// The help for a name that is not known, if it is near one that is.
pub fn suggestion<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(wanted, known).map(|name| format!("did you mean `{name}`?"))
}

/// Whether the method or its class has type parameters.
pub fn is_generic(types: &Types, method: MethodDefinition) -> bool {
    let own = &types.declaration_of(method).type_parameters;
    let of_class = &types.class_declaration(method.class).type_parameters;
    !own.is_empty() || !of_class.is_empty()
}

/// The method, if it can be called with no `this` and no type arguments.
pub fn plain_static_method(types: &mut Types, method: MethodDefinition) -> Option<MethodId> {
    if types.declaration_of(method).signature.has_this || is_generic(types, method) {
        return None;
    }
    types.open_method(method).ok()
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::methods_called;
    use crate::assembly::{FileBytes, Module, declare};
    use crate::corlib;
    use crate::listing::{MethodSource, Printer, Selection};
    use crate::metadata::{AssemblyDecl, Body, Deferred, NestedName, TopLevelClasses};
    use crate::types::{Allowance, Assemblies, Origin, Types};

    const NAMES: [&str; 2] = ["Shop.Till`1/Drawer::Sum", "Drawer::Sum"];

    /// An assembly whose class `Shop.Program` panics if it is read.
    fn parts_with_a_trap() -> AssemblyDecl {
        let bytes = std::fs::read("tests/assemblies/programs/parts.dll").unwrap();
        let module = Module::open("parts.dll", FileBytes::of(bytes)).unwrap();
        let mut assembly = declare(&module).unwrap();
        let mut classes = Vec::from_iter(assembly.classes);
        let index_of = |name| classes.iter().position(|it| &*it.name == name).unwrap();
        let (till, program) = (index_of("Shop.Till`1"), index_of("Shop.Program"));
        classes[program].declaration = Deferred::new(|| panic!("another class is read"));
        let drawer = NestedName {
            name: "Drawer".into(),
            top_level: till,
        };
        assembly.classes = TopLevelClasses::unread(classes, vec![drawer].into());
        assembly
    }

    #[test]
    fn a_search_reads_only_the_class_that_is_named() {
        let mut assemblies = Assemblies::default();
        let origin = Origin {
            file_name: "parts.dll".into(),
            is_given: true,
            is_compiled: true,
        };
        assemblies.add(parts_with_a_trap(), origin);
        let allowance = Allowance::beside_heap(2 << 30);
        let mut types = Types::new(assemblies.into(), corlib::library(), allowance);
        for name in NAMES {
            let found = methods_called(&mut types, name).unwrap();
            assert_eq!(types.definition_path(found[0]), NAMES[0]);
        }
    }

    #[test]
    fn a_listing_reads_only_the_class_that_is_named() {
        let assembly = parts_with_a_trap();
        let mut selection = Selection::default();
        assert!(selection.add_class(&assembly, "Drawer").is_ok());
        for name in NAMES {
            assert!(selection.add_method(&assembly, name).is_ok());
        }
        let mut no_source = |_, _: &Body| MethodSource::default();
        let damage = Printer::new(&mut io::sink(), selection, &mut no_source).list(assembly);
        assert!(damage.unwrap().is_empty());
    }
}
