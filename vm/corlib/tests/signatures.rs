//! Compares the natives with the library's `extern` methods.

use std::collections::BTreeMap;

use super::fixture;
use crate::exec::native::{Native, NativeType};
use crate::lower::bytecode::Op;
use crate::lower::{Lowerer, Mode};
use crate::metadata::Implementation;
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, Storage, TypeId, TypeKind, Types};

pub fn all_natives() -> Vec<Native> {
    let mut natives = crate::corlib::natives();
    natives.extend(crate::inspect::testing::NATIVES);
    natives
}

/// The `extern` methods that lowering leaves to a native, and does not replace, by their paths.
pub fn native_methods(runtime: &mut Runtime, among: &[MethodId]) -> BTreeMap<String, MethodId> {
    let mut lowerer = Lowerer::default();
    let mut methods = BTreeMap::new();
    for &definition in among {
        let declaration = &runtime.types.method(definition).declaration;
        if matches!(declaration.implementation, Implementation::Il(_)) {
            continue;
        }
        let method = runtime
            .types
            .instance_for(definition, TypeId::INT32)
            .unwrap();
        let code = lowerer.lower(runtime, Function::Method(method), Mode::default());
        if code
            .instructions
            .iter()
            .any(|instruction| instruction.op == Op::Native)
        {
            let path = runtime.types.method_path(method);
            let overload = methods.insert(path.clone(), method);
            assert!(
                overload.is_none(),
                "{path} is overloaded, but natives are found by name"
            );
        }
    }
    methods
}

fn agrees(types: &mut Types, native: NativeType, declared: TypeId) -> bool {
    let name = match native {
        NativeType::Void => "System.Void",
        NativeType::Bool => "System.Boolean",
        NativeType::Byte => "System.Byte",
        NativeType::Char => "System.Char",
        NativeType::Int32 => "System.Int32",
        NativeType::Int64 => "System.Int64",
        NativeType::UInt64 => "System.UInt64",
        NativeType::NativeInt => "System.IntPtr",
        NativeType::NativeUInt => "System.UIntPtr",
        NativeType::Float32 => "System.Single",
        NativeType::Float64 => "System.Double",
        NativeType::String => "System.String",
        NativeType::Pointer => "System.Void*",
        NativeType::Enum { name, .. } => name,
        NativeType::Object => {
            return declared != TypeId::STRING
                && types
                    .storage(declared)
                    .is_ok_and(|storage| storage == Storage::REFERENCE);
        }
        NativeType::FunctionPointer => {
            return matches!(types.kind(declared), TypeKind::FunctionPointer(_));
        }
        NativeType::ByRef(&target) => {
            return match types.kind(declared) {
                &TypeKind::ByRef(declared_target) => agrees(types, target, declared_target),
                _ => false,
            };
        }
        NativeType::Span(&element) => {
            return is_instance(types, declared, "System.Span`1", element);
        }
        NativeType::ReadOnlySpan(&element) => {
            return is_instance(types, declared, "System.ReadOnlySpan`1", element);
        }
    };
    types.display(declared) == name
}

fn is_instance(types: &mut Types, declared: TypeId, class: &str, argument: NativeType) -> bool {
    let class = fixture::class(types, class);
    if types.class_of(declared) != types.class_of(class) {
        return false;
    }
    let declared_argument = types.type_arguments(declared)[0];
    agrees(types, argument, declared_argument)
}

#[test]
fn each_extern_has_one_native_and_each_native_an_extern() {
    let mut runtime = fixture::runtime();
    let all = fixture::all_methods(&mut runtime.types);
    let declared: Vec<String> = native_methods(&mut runtime, &all).into_keys().collect();
    let mut supplied: Vec<&str> = all_natives().iter().map(|native| native.path).collect();
    supplied.sort_unstable();
    pretty_assertions::assert_eq!(declared, supplied);
}

#[test]
fn each_native_has_the_types_of_its_extern() {
    let mut runtime = fixture::runtime();
    let all = fixture::all_methods(&mut runtime.types);
    let methods = native_methods(&mut runtime, &all);
    for native in all_natives() {
        assert_same_types(&mut runtime.types, &native, methods[native.path]);
    }
}

pub fn assert_same_types(types: &mut Types, native: &Native, method: MethodId) {
    let (path, in_rust) = (native.path, (native.signature)());
    let declared = types.signature(method).unwrap();
    assert_eq!(
        in_rust.parameters.len(),
        declared.arguments.len(),
        "the parameters of {path}"
    );
    let parameters = in_rust.parameters.iter().zip(&declared.arguments[..]);
    for (&native, &declared) in parameters.chain([(&in_rust.result, &declared.returns)]) {
        let name = types.display(declared);
        assert!(
            agrees(types, native, declared),
            "{path} has {name} in C#, and {native:?} in Rust"
        );
    }
}
