//! Holds each row of the table to what the library declares.

use std::sync::Arc;

use super::by_ref_like::PATH_PREFIXES;
use super::{ExceptionKind, KnownField, KnownMethod, KnownType};
use crate::corlib;
use crate::types::{Allowance, TypeId, Types};

/// The size of the method-table pointer that comes before an object's fields.
const METHOD_TABLE_POINTER: u64 = 8;

fn library() -> Types {
    let allowance = Allowance::beside_heap(0);
    Types::new(Arc::default(), corlib::library(), allowance)
}

fn receiver(is_static: bool) -> &'static str {
    if is_static { "static" } else { "instance" }
}

#[test]
fn each_known_type_is_in_the_library() {
    let mut types = library();
    for &known in KnownType::ALL.iter().filter(|it| !it.is_installed_only()) {
        let ty = types.known_type(known);
        let category = if types.declaration(ty).unwrap().is_interface() {
            "interface"
        } else if types.is_value_type(ty).unwrap() {
            "struct"
        } else {
            "class"
        };
        assert_eq!(category, known.category(), "{known:?}");
        assert_eq!(types.known_as(ty), Some(known));
    }
}

#[test]
fn each_kind_of_exception_names_an_exception() {
    let mut types = library();
    for &kind in ExceptionKind::ALL {
        assert!(
            corlib::library()
                .core
                .classes
                .named(kind.class_name())
                .is_some(),
            "{kind:?}"
        );
        let ty = types.type_in_library(kind.class_name());
        assert!(types.is_exception(ty), "{kind:?}");
    }
}

#[test]
fn each_known_method_has_its_signature_and_no_rival() {
    let mut types = library();
    for &known in KnownMethod::ALL {
        let id = types.known_method(known, &[]).unwrap();
        let method = types.method(id);
        let signature = &method.declaration.signature;

        let header = format!("{} {}", receiver(!signature.has_this), signature.returns);
        assert_eq!(header, known.header(), "{known:?}");
        let parameters: Vec<String> = signature
            .parameters
            .iter()
            .map(|ty| ty.to_string())
            .collect();
        assert_eq!(parameters, known.parameters(), "{known:?}");
        let type_parameters = method.declaration.type_parameters.len();
        assert_eq!(type_parameters, known.type_parameter_count(), "{known:?}");

        let mut overloads = types.declared_methods(method.owner, known.name());
        overloads.retain(|(_, other)| other.signature.parameters.len() == parameters.len());
        assert_eq!(overloads.len(), 1, "{known:?}");

        for &other in KnownMethod::ALL {
            assert_eq!(types.is_method(id, other), other == known, "{known:?}");
        }
    }
}

#[test]
fn each_known_field_has_its_type_and_offset() {
    let mut types = library();
    for &known in KnownField::ALL {
        let owner = types.known_type(known.owner());
        let field = types.known_field(owner, known);
        let declaration = types.field_declaration(field);
        let header = format!("{} {}", receiver(declaration.is_static()), declaration.ty);
        assert_eq!(header, known.header(), "{known:?}");

        if let Some(expected) = known.fixed_offset() {
            let mut offset = u64::from(types.field_offset(field).unwrap());
            if !types.is_value_type(owner).unwrap() {
                offset += METHOD_TABLE_POINTER;
            }
            assert_eq!(offset, expected, "{known:?}");
        }
        for &other in KnownField::ALL {
            assert_eq!(types.is_field(field, other), other == known, "{known:?}");
        }
    }
}

#[test]
fn a_primitive_is_its_class() {
    let mut types = library();
    assert_eq!(types.known_type(KnownType::Void), TypeId::VOID);
    assert_eq!(types.known_type(KnownType::Int32), TypeId::INT32);
    assert_eq!(types.known_type(KnownType::IntPtr), TypeId::NATIVE_INT);
    assert_eq!(types.known_type(KnownType::Object), TypeId::OBJECT);
    assert_eq!(types.known_type(KnownType::String), TypeId::STRING);
    let typed_reference = types.known_type(KnownType::TypedReference);
    assert_eq!(typed_reference, TypeId::TYPED_REFERENCE);
}

#[test]
fn whatever_takes_byref_like_arguments_is_in_the_library() {
    let library = &corlib::library().core.classes;
    for prefix in PATH_PREFIXES {
        let mut paths = Vec::new();
        for name in library.names() {
            paths.push(name.to_owned());
            if prefix.starts_with(name) {
                let class = library.named(name).unwrap();
                paths.extend(
                    class
                        .nested
                        .iter()
                        .map(|inner| format!("{name}/{}", inner.name)),
                );
                paths.extend(
                    class
                        .methods
                        .iter()
                        .map(|method| format!("{name}::{}", method.name)),
                );
            }
        }
        assert!(
            paths.iter().any(|path| path.starts_with(prefix)),
            "{prefix}"
        );
    }
}
