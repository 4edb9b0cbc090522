//! A runtime with only the library in it, and ways to reach the library's declarations.

use std::sync::Arc;

use crate::corlib;
use crate::heap::{Heap, Settings};
use crate::memory::{Map, Memory};
use crate::metadata::{Implementation, TypeName};
use crate::runtime::Runtime;
use crate::types::{Allowance, AssemblyId, KnownType, Library, MethodId, TypeId, Types};

const MAX_HEAP: u64 = 256 << 20;

pub fn types() -> Types {
    types_on(corlib::library())
}

fn types_on(library: Arc<Library>) -> Types {
    Types::new(Arc::default(), library, Allowance::beside_heap(MAX_HEAP))
}

pub fn runtime() -> Runtime {
    runtime_on(corlib::library())
}

pub fn runtime_on(library: Arc<Library>) -> Runtime {
    let map = Map::new(MAX_HEAP, 1 << 20);
    let settings = Settings {
        gen0_size: 1 << 20,
        max_heap: MAX_HEAP,
        stress: false,
    };
    Runtime::new(
        types_on(library),
        Memory::new(map).unwrap(),
        Heap::new(map, settings).unwrap(),
    )
}

pub fn top_level(name: &str) -> TypeName {
    TypeName::top_level(None, name.into())
}

fn find(types: &mut Types, name: &TypeName) -> TypeId {
    let class = types.find_class(name, AssemblyId::Library).unwrap();
    types.definition(class)
}

/// A top-level class, without type arguments.
pub fn class(types: &mut Types, name: &str) -> TypeId {
    find(types, &top_level(name))
}

/// Reads every class, and gives each method that has code of its own, without type arguments.
pub fn all_methods(types: &mut Types) -> Vec<MethodId> {
    let mut names: Vec<TypeName> = corlib::library()
        .core
        .classes
        .names()
        .map(top_level)
        .collect();
    let mut methods = Vec::new();
    while let Some(name) = names.pop() {
        let ty = find(types, &name);
        let class = types.declaration(ty).unwrap().clone();
        for inner in &class.nested {
            let mut inner_name = name.clone();
            inner_name.nested.push(inner.name.clone());
            names.push(inner_name);
        }
        for (index, declaration) in (0..).zip(&class.methods) {
            // Lowering replaces each call of a delegate's methods and of a string's constructors.
            let is_extern = !matches!(declaration.implementation, Implementation::Il(_));
            let makes_string = types.is(ty, KnownType::String) && &*declaration.name == ".ctor";
            let is_replaced = is_extern && (makes_string || types.is_delegate(ty));
            if !declaration.is_abstract() && !is_replaced {
                methods.push(types.method_at(ty, index, Arc::new([])).unwrap());
            }
        }
    }
    assert!(methods.len() > 5000, "only {} methods", methods.len());
    methods
}
