//! Turns declarations into types and methods: resolves names, instantiates generics, lays out
//! fields, applies the loader's rules, and finds what a virtual call reaches.
//!
//! Everything is worked out when it is first asked for, so a program pays only for what it uses.
//! Classes, types and methods are interned: equal ids mean the same thing, and an id stays good.

mod access;
mod allowance;
mod assemblies;
mod bounds;
mod casting;
mod categories;
mod class_search;
mod classes;
mod concurrency;
mod debug_info;
mod dispatch;
mod fields;
mod framework;
mod hierarchy;
mod imports;
mod interning;
mod kinds;
mod layout;
mod library;
mod linkage;
mod loading;
mod member_search;
mod methods;
mod missing;
mod misuse;
mod names;
mod native_libraries;
mod problem;
mod reflecting;
mod resolve;
mod signatures;
#[cfg(test)]
mod tests;
mod vectors;
mod well_known;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::vectors::Cpu;

pub use allowance::Allowance;
pub use assemblies::{AssemblyId, full_name_of};
pub use classes::ClassId;
pub use concurrency::Layer;
pub use fields::Field;
pub use framework::{framework_assemblies, is_framework_assembly};
pub use kinds::{TypeId, TypeKind, TypeList, TypeVariable};
pub use layout::{Layout, Scalar, Storage};
pub use library::{CORE_ASSEMBLY, FrameworkFile, Library};
pub use linkage::{Absence, Assemblies, Origin};
pub use loading::{MAX_RANK, OpenCode, Strictness};
pub use methods::{MethodDefinition, MethodId, MethodSignature};
pub use missing::{Mention, Whereabouts};
pub use misuse::UNSAFE;
pub use names::{
    MadeClass, MadeField, TOP_LEVEL, class_clue, ends_of, is_end_of, without_file_prefix,
    written_method_name,
};
pub use native_libraries::NativeLibraryId;
pub use problem::{Evidence, Problem, ProblemKind, Remark};
pub use resolve::Scope;
pub use well_known::{
    ExceptionKind, KnownField, KnownMethod, KnownType, OverlayMethod, missing_well_known,
};

/// The types and methods of one run of a program.
pub struct Types {
    pub allowance: Allowance,
    /// It may only be relaxed, since what has loaded stays loaded.
    pub strictness: Strictness,
    /// Layouts depend on it, so it is set before any type loads.
    pub cpu: Cpu,
    assemblies: Arc<Assemblies>,
    library: Arc<Library>,
    classes: classes::ClassTable,
    types: interning::TypeTable,
    methods: methods::MethodInstances,
    well_known: well_known::Found,
    /// The types whose bases, interfaces or layouts are being worked out, innermost last.
    in_progress: Vec<TypeId>,
    /// The types that do not load, and why.
    refusals: FxHashMap<TypeId, Problem>,
    overloads: member_search::OverloadIndexes,
    names: missing::NameIndexes,
    substitutes: Vec<native_libraries::Substitute>,
    /// What `may_mistype_arrays` and `may_mistype_objects` have found.
    mistypes_arrays: Option<bool>,
    mistypes_objects: Option<bool>,
    /// One empty list for all who need one, to spare allocations.
    no_types: TypeList,
}

impl Types {
    pub fn new(assemblies: Arc<Assemblies>, library: Arc<Library>, allowance: Allowance) -> Self {
        let mut types = Self {
            allowance,
            strictness: Strictness::Full,
            cpu: Cpu::Scalar,
            classes: classes::ClassTable::default(),
            assemblies,
            library,
            types: Default::default(),
            methods: Default::default(),
            well_known: Default::default(),
            in_progress: Vec::new(),
            refusals: FxHashMap::default(),
            overloads: Default::default(),
            names: Default::default(),
            substitutes: Vec::new(),
            mistypes_arrays: None,
            mistypes_objects: None,
            no_types: Arc::new([]),
        };
        for (primitive, class) in kinds::PRIMITIVES {
            let ty = types.known_type(class);
            debug_assert_eq!(ty, TypeId::of(primitive));
        }
        types
    }

    fn type_list(&self, types: &[TypeId]) -> TypeList {
        if types.is_empty() {
            self.no_types.clone()
        } else {
            types.into()
        }
    }
}
