//! The rules of the overlay, and whether it fits the installed .NET.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fixture;
use super::lowering::faults;
use super::signatures::{all_natives, assert_same_types, native_methods};
use crate::corlib::installed::opening::overlay;
use crate::corlib::installed::overlay::{Overlay, is_merged, patched_name};
use crate::corlib::installed::{Installation, open};
use crate::lower::Lowerer;
use crate::metadata::{AssemblyDecl, ClassDecl, GLOBAL_CLASS, MethodDecl, TypeName};
use crate::runtime::Runtime;
use crate::syntax::tests::assembly;
use crate::types::{AssemblyId, MethodId, TypeId, Types};

const THEIRS: &str = "
    .class public Clock {
        .field public int32 zone
        .method public static int32 Now(int32) { ldc.i4.1 ret }
        .method public static int32 Other() { ldc.i4.1 ret }
    }";

fn under(ours: &str) -> AssemblyDecl {
    let mut theirs = assembly(THEIRS);
    Overlay::of(assembly(ours)).lay_over(&mut theirs, &"Theirs.dll".into());
    theirs
}

/// Each method of `Clock`, with the number of its instructions.
fn methods_of_clock(assembly: &AssemblyDecl) -> Vec<(&str, usize)> {
    let methods = assembly.classes.named("Clock").unwrap().methods.iter();
    methods
        .map(|method| (&*method.name, method.body().unwrap().instructions.len()))
        .collect()
}

#[test]
fn a_class_replaces_its_namesake() {
    let covered = under(".class public Clock { .method public static void Only() { ret } }");
    assert_eq!(methods_of_clock(&covered), [("Only", 1)]);
}

#[test]
fn a_patch_replaces_the_members_that_it_matches_and_adds_its_private_ones() {
    let covered = under(
        ".class ClockPatch {
            .field private int32 drift
            .method public static int32 Now(int32) { nop ldc.i4.2 ret }
            .method private static void Helper() { ret }
        }",
    );
    let expected = [("Now", 3), ("Other", 2), ("Helper", 1)];
    assert_eq!(methods_of_clock(&covered), expected);
    let fields = &covered.classes.named("Clock").unwrap().fields;
    let names: Vec<&str> = fields.iter().map(|field| &*field.name).collect();
    assert_eq!(names, ["zone", "drift"]);
}

#[test]
fn a_class_of_another_shape_runs_none_of_its_code() {
    for (member, difference) in [
        (
            ".method public static int32 Now(int64) { ldc.i4.2 ret }",
            "such method `Now`",
        ),
        (".field public int32 offset", "field `offset`"),
    ] {
        let covered = under(&format!(".class ClockPatch {{ {member} }}"));
        let expected = format!(
            "Theirs.dll is not as this version of cilvm expects: `Clock` has no {difference}"
        );
        for method in &covered.classes.named("Clock").unwrap().methods {
            let damage = method.body().unwrap().damage.as_ref();
            assert_eq!(damage.unwrap().to_string(), expected);
        }
    }
}

#[test]
fn no_patch_has_a_static_constructor_to_replace_that_of_dotnet() {
    let overlay = overlay();
    let patches = overlay.classes.iter();
    for class in patches.filter(|class| patched_name(&class.name).is_some()) {
        let mut names = class.methods.iter().map(|method| &*method.name);
        assert!(names.all(|name| name != ".cctor"), "{}", class.name);
    }
}

fn installed_runtime() -> Runtime {
    let installation = Installation::find().expect("set DOTNET_ROOT");
    fixture::runtime_on(open(&installation).unwrap())
}

/// The assembly that has the class, once the overlay is laid.
fn home_of(types: &Types, class: &str) -> AssemblyId {
    let library = types.library();
    let has_it = |assembly: &AssemblyDecl| assembly.classes.named(class).is_some();
    if has_it(&library.core) {
        return AssemblyId::Library;
    }
    let mut files = library.files().iter();
    let number = files.position(|file| file.assembly.as_ref().is_ok_and(has_it));
    AssemblyId::Framework(number.unwrap_or_else(|| panic!(".NET has no {class}")) as u32)
}

fn is_like(laid: &MethodDecl, ours: &MethodDecl) -> bool {
    let opcodes = |method: &MethodDecl| {
        let instructions = method.body().map(|body| body.instructions.iter());
        instructions.map(|all| all.map(|it| it.opcode).collect::<Vec<_>>())
    };
    laid.name == ours.name
        && laid.signature.parameters.len() == ours.signature.parameters.len()
        && opcodes(laid) == opcodes(ours)
}

/// Adds what the methods of the overlay's class have become.
fn add_methods(
    types: &mut Types,
    (name, home): (TypeName, AssemblyId),
    ours: &ClassDecl,
    methods: &mut Vec<MethodId>,
) {
    let class = types.find_class(&name, home).unwrap();
    let ty = types.definition(class);
    let laid = types.declaration(ty).unwrap().clone();
    for method in ours.methods.iter().filter(|it| !it.is_abstract()) {
        if (is_merged(ours) && &*method.name == ".ctor") || types.is_delegate(ty) {
            continue;
        }
        let Some(index) = laid.methods.iter().position(|it| is_like(it, method)) else {
            let damage = laid.methods.iter().find_map(|it| it.body()?.damage.clone());
            panic!("{}::{} is not laid: {damage:?}", ours.name, method.name);
        };
        methods.push(types.method_at(ty, index as u32, Arc::new([])).unwrap());
    }
    for inner in &ours.nested {
        let mut inner_name = name.clone();
        inner_name.nested.push(inner.name.clone());
        add_methods(types, (inner_name, home), inner, methods);
    }
}

fn methods_of_overlay(types: &mut Types) -> Vec<MethodId> {
    let mut methods = Vec::new();
    let overlay = overlay();
    for class in overlay
        .classes
        .iter()
        .filter(|it| &*it.name != GLOBAL_CLASS)
    {
        let target = patched_name(&class.name).unwrap_or_else(|| class.name.clone());
        let place = (fixture::top_level(&target), home_of(types, &target));
        add_methods(types, place, class, &mut methods);
    }
    assert!(methods.len() > 1000, "only {} methods", methods.len());
    methods
}

#[test]
#[ignore = "needs .NET"]
fn every_method_is_laid_and_lowers_on_the_installed_dotnet() {
    let mut runtime = installed_runtime();
    let mut lowerer = Lowerer::default();
    let mut all_faults = Vec::new();
    for definition in methods_of_overlay(&mut runtime.types) {
        let method_info = fixture::class(&mut runtime.types, "System.Reflection.MethodInfo");
        let mut faults_with = |argument| {
            let method = runtime.types.instance_for(definition, argument).unwrap();
            faults(&mut lowerer, &mut runtime, method)
        };
        let found = faults_with(TypeId::INT32);
        if !found.is_empty() && !faults_with(method_info).is_empty() {
            all_faults.extend(found);
        }
    }
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
}

#[test]
#[ignore = "needs .NET"]
fn each_extern_has_a_native_of_its_types_on_the_installed_dotnet() {
    let mut runtime = installed_runtime();
    let all = methods_of_overlay(&mut runtime.types);
    let externs = native_methods(&mut runtime, &all);
    let of_overlay = crate::corlib::overlay_natives();
    for native in &of_overlay {
        assert!(externs.contains_key(native.path), "{}", native.path);
    }
    let natives = all_natives().into_iter().chain(of_overlay);
    let natives: BTreeMap<_, _> = natives.map(|native| (native.path, native)).collect();
    for (path, &method) in &externs {
        let native = natives.get(&**path).unwrap_or_else(|| panic!("{path}"));
        assert_same_types(&mut runtime.types, native, method);
    }
}
