//! What a whole program would take long to show, or could not show: the limits on types and
//! methods, where a class's name leads, and that nothing is done before it is asked for.

use super::{Allowance, Assemblies, AssemblyId, Origin, Problem, TypeId, TypeKind, Types};
use crate::corlib;
use crate::metadata::TypeName;
use crate::syntax::{self, ParseOptions, SourceMap};

const APP: AssemblyId = AssemblyId::Program(0);
const SHAPES: AssemblyId = AssemblyId::Program(1);

/// Each text is one assembly.
fn program(texts: &[&str]) -> Types {
    let mut sources = SourceMap::default();
    let mut assemblies = Assemblies::default();
    for text in texts {
        let file = sources.add("test.il", text.as_bytes().into()).unwrap();
        let parsed = syntax::parse_file(&mut sources, file, &ParseOptions::default());
        assert!(parsed.errors.is_empty(), "{text}");
        let origin = Origin {
            file_name: "test.il".into(),
            is_given: true,
            is_compiled: false,
        };
        assemblies.add(parsed.assembly, origin);
    }
    let allowance = Allowance::beside_heap(2 << 30);
    Types::new(assemblies.into(), corlib::library(), allowance)
}

/// The assembly that has the class which the first one means by `[assembly]class`.
fn home(types: &mut Types, assembly: Option<&str>, class: &str) -> Result<AssemblyId, Problem> {
    let name = TypeName::top_level(assembly.map(Into::into), class.into());
    let class = types.find_class(&name, APP)?;
    Ok(types.class_assembly(class))
}

fn two_assemblies() -> Types {
    program(&[
        ".assembly app {} .class Shared {} .class System.Random {}",
        ".assembly shapes {} .class Shared {} .class Square {}",
    ])
}

#[test]
fn every_framework_name_stands_for_the_library_and_for_nothing_else() {
    let mut types = two_assemblies();
    for name in [
        "mscorlib",
        "MSCORLIB",
        "netstandard",
        "System",
        "System.Runtime",
        "System.Private.CoreLib",
        "Microsoft.CSharp",
    ] {
        let found = home(&mut types, Some(name), "System.Random");
        assert_eq!(found, Ok(AssemblyId::Library), "{name}");
        let missing = home(&mut types, Some(name), "Square").unwrap_err();
        assert!(
            missing.message.contains("not in cilvm's core library"),
            "{name}"
        );
    }
}

#[test]
fn a_class_with_no_assembly_is_sought_at_home_then_in_the_library_then_in_the_other_files() {
    let mut types = two_assemblies();
    assert_eq!(home(&mut types, None, "Shared"), Ok(APP));
    assert_eq!(home(&mut types, None, "System.Random"), Ok(APP));
    assert_eq!(
        home(&mut types, None, "System.Console"),
        Ok(AssemblyId::Library)
    );
    assert_eq!(home(&mut types, None, "Square"), Ok(SHAPES));
    let missing = home(&mut types, None, "Circle").unwrap_err();
    assert!(
        missing
            .message
            .contains("Could not load type 'Circle' from assembly 'app")
    );
}

#[test]
fn the_name_of_a_file_s_assembly_leads_there_in_any_case() {
    let mut types = two_assemblies();
    assert_eq!(home(&mut types, Some("shapes"), "Shared"), Ok(SHAPES));
    assert_eq!(home(&mut types, Some("SHAPES"), "Shared"), Ok(SHAPES));
}

#[test]
fn any_other_assembly_is_missed_only_if_no_place_has_the_class() {
    let mut types = two_assemblies();
    assert_eq!(
        home(&mut types, Some("cilvm"), "Cilvm.Assert"),
        Ok(AssemblyId::Library)
    );
    assert_eq!(
        home(&mut types, Some("Systematic"), "System.Console"),
        Ok(AssemblyId::Library)
    );
    assert_eq!(home(&mut types, Some("Systematic"), "Square"), Ok(SHAPES));
    let missing = home(&mut types, Some("Systematic"), "Circle").unwrap_err();
    assert!(missing.is_unsupported());
    assert!(
        missing
            .message
            .contains("`Systematic`, which was not given")
    );
}

#[test]
fn classes_are_listed_as_declared_whichever_was_named_first() {
    let mut types = program(&[
        ".class A { .class nested public B {} } .class C {}",
        ".class D {}",
    ]);
    home(&mut types, None, "D").unwrap();
    home(&mut types, None, "C").unwrap();
    let classes = types.program_classes();
    let mut paths: Vec<String> = classes
        .iter()
        .map(|&class| types.class_path(class, '+'))
        .collect();
    assert_eq!(types.program_class_paths('+').collect::<Vec<_>>(), paths);
    paths.retain(|path| path != crate::metadata::GLOBAL_CLASS);
    assert_eq!(paths, ["A", "A+B", "C", "D"]);
}

#[test]
fn a_class_gets_no_id_until_it_is_named() {
    let id_of_last = |text: &str| {
        let name = TypeName::top_level(None, "Last".into());
        program(&[text]).find_class(&name, APP).unwrap()
    };
    assert_eq!(
        id_of_last(".class A {} .class B {} .class Last {}"),
        id_of_last(".class Last {}")
    );
}

#[test]
fn a_token_leads_to_the_method_that_its_name_does() {
    let mut types = program(&[".class A {} .class B { .class nested public C {} }
         .class B { .class nested public D { .method void M() {} .method void N() {} } }"]);
    let token = types.assemblies()[0].classes.last().unwrap().nested[1].methods[1].token;
    let method = types.method_of_token(APP, token).unwrap();
    assert_eq!(types.definition_path(method), "B/D::N");
    assert_eq!(types.program_classes().last(), Some(&method.class));
    assert_eq!(types.method_of_token(AssemblyId::Library, token), None);
}

#[test]
fn a_program_has_a_million_types_and_a_million_methods() {
    let mut types = program(&[".method static void M<T>() { ret }"]);
    let owner = types.global_type(APP).unwrap().unwrap();

    let mut last_type = owner;
    for index in 0.. {
        match types.intern(TypeKind::ClassParameter(index)) {
            Ok(ty) => last_type = ty,
            Err(refusal) => {
                assert!(refusal.message.contains("a program may have 1000000 types"));
                break;
            }
        }
    }
    assert_eq!(last_type, TypeId(999_999));

    for index in 0..1_000_000 {
        types.method_at(owner, 0, [TypeId(index)].into()).unwrap();
    }
    let refusal = types.method_at(owner, 0, [].into()).unwrap_err();
    assert_eq!(
        &*refusal.message,
        "A program may have 1000000 method instances."
    );
}
