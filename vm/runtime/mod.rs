//! The program as it stands in memory: everything that lowered code refers to by address or by
//! number.
#![forbid(unsafe_code)]

mod functions;
mod literals;
mod sites;
mod statics;

use std::cell::OnceCell;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use functions::{Function, FunctionId, Selector, delegate};
pub use literals::Literal;
pub use statics::InitializerState;

pub use sites::{CodeSite, DeclaredSite, StackOrigin};

use crate::heap::{ELEMENTS, Finalizer, HEADER, Heap, LENGTH, MIN_SIZE, STRING_CHARS, Shape};
use crate::lower::Rehearsal;
use crate::memory::{Address, Memory};
use crate::types::{ExceptionKind, Field, MethodId, Problem, Storage, TypeId, TypeKind, Types};

pub struct Runtime {
    pub types: Types,
    pub memory: Memory,
    pub heap: Heap,
    pub functions: IndexSet<Function, FxBuildHasher>,
    /// What each row of the dispatch table answers.
    pub selectors: IndexSet<Selector, FxBuildHasher>,
    /// The fields that have handles.
    pub fields: IndexSet<Field, FxBuildHasher>,
    /// What each `Fail` reports.
    pub problems: Vec<Problem>,
    /// For `check`: the places in the program that it may have to name, and the variables that
    /// pointers lead to.
    pub sites: IndexSet<CodeSite, FxBuildHasher>,
    pub stack_origins: Vec<StackOrigin>,
    /// For `check`: whether the program calls an allocator of native memory anywhere.
    pub uses_native_memory: OnceCell<bool>,
    pub rehearsals: FxHashMap<MethodId, Rehearsal>,
    pub statics: statics::Statics,
    pub literals: literals::Literals,
    method_tables: FxHashMap<TypeId, Address>,
    type_objects: FxHashMap<Address, Address>,
}

impl Runtime {
    pub fn new(types: Types, memory: Memory, heap: Heap) -> Self {
        Self {
            statics: statics::Statics::new(memory.map.statics),
            types,
            memory,
            heap,
            functions: IndexSet::default(),
            selectors: [Selector::ElementRows].into_iter().collect(),
            fields: IndexSet::default(),
            problems: Vec::new(),
            sites: IndexSet::default(),
            stack_origins: Vec::new(),
            uses_native_memory: OnceCell::new(),
            rehearsals: FxHashMap::default(),
            literals: literals::Literals::default(),
            method_tables: FxHashMap::default(),
            type_objects: FxHashMap::default(),
        }
    }

    pub fn method_table(&mut self, ty: TypeId) -> Result<Address, Problem> {
        if let Some(&known) = self.method_tables.get(&ty) {
            return Ok(known);
        }
        // Reflection can reach a class that no instruction has named.
        if self.types.is_own(ty) {
            self.types.load(ty)?;
        }
        let shape = self.shape(ty)?;
        self.types.allowance.charge::<u32>(shape.references.len());
        let table = self
            .heap
            .shapes
            .add(&mut self.memory, shape)
            .ok_or_else(|| out_of_room("method tables"))?;
        self.method_tables.insert(ty, table);
        Ok(table)
    }

    pub fn method_table_count(&self) -> usize {
        self.method_tables.len()
    }

    pub fn type_of_table(&self, method_table: Address) -> Option<TypeId> {
        self.heap.shapes.get(method_table).map(|shape| shape.ty)
    }

    fn shape(&mut self, ty: TypeId) -> Result<Shape, Problem> {
        let plain = |base_size: u64, element_size, references: Vec<u32>| Shape {
            ty,
            base_size: base_size as u32,
            element_size,
            references: references.into(),
            finalizer: Finalizer::None,
        };
        Ok(match *self.types.kind(ty) {
            TypeKind::Class(..) if ty == TypeId::STRING => {
                plain(HEADER + STRING_CHARS + 2, 2, Vec::new())
            }
            TypeKind::Vector(element) | TypeKind::Array(element, _) => {
                let bounds = if let TypeKind::Array(_, rank) = self.types.kind(ty) {
                    8 * u64::from(*rank)
                } else {
                    0
                };
                self.types.check_array(ty)?;
                let (size, references) = self.element_layout(element)?;
                plain(HEADER + ELEMENTS + bounds, size, references)
            }
            TypeKind::Class(..)
                if !self.types.is_generic_definition(ty) && !self.types.is_interface(ty) =>
            {
                let layout = self.types.layout(ty)?;
                let size = (HEADER + LENGTH + u64::from(layout.size))
                    .next_multiple_of(8)
                    .max(MIN_SIZE);
                let references = layout
                    .references
                    .iter()
                    .map(|offset| offset + LENGTH as u32)
                    .collect();
                Shape {
                    finalizer: self.finalizer(ty)?,
                    ..plain(size, 0, references)
                }
            }
            _ => plain(MIN_SIZE, 0, Vec::new()),
        })
    }

    fn element_layout(&mut self, element: TypeId) -> Result<(u32, Vec<u32>), Problem> {
        let storage = self.types.storage(element)?;
        let references = match storage {
            Storage::Struct(_) => self.types.layout(element)?.references.clone(),
            Storage::REFERENCE => vec![0],
            Storage::Scalar(_) => Vec::new(),
        };
        Ok((self.types.size_of(storage)?, references))
    }

    fn finalizer(&mut self, ty: TypeId) -> Result<Finalizer, Problem> {
        let ancestors = self.types.ancestors(ty);
        let might_override = |&level: &TypeId| {
            let mut methods = self
                .types
                .declaration(level)
                .into_iter()
                .flat_map(|class| &class.methods);
            let is_own = self.types.is_own(level);
            level != TypeId::OBJECT && (is_own || methods.any(|method| &*method.name == "Finalize"))
        };
        // The collector frees a plain weak reference's handle by itself. The finalizer is for
        // subclasses.
        if self.types.library_name(ty) == Some("System.WeakReference") {
            return Ok(Finalizer::None);
        }
        if !ancestors.iter().any(might_override) || self.types.is_value_type(ty)? {
            return Ok(Finalizer::None);
        }
        let finalize = self
            .types
            .library_method("System.Object", "Finalize", &[])?;
        let is_critical = |&level: &TypeId| {
            self.types.library_name(level)
                == Some("System.Runtime.ConstrainedExecution.CriticalFinalizerObject")
        };
        let kind = if ancestors.iter().any(is_critical) {
            Finalizer::Critical
        } else {
            Finalizer::Ordinary
        };
        Ok(
            if self.types.implementation(ty, finalize).unwrap_or(finalize) == finalize {
                Finalizer::None
            } else {
                kind
            },
        )
    }

    /// The `Type` for a method table, if the program has asked for it before.
    pub fn known_type_object(&self, method_table: Address) -> Option<Address> {
        self.type_objects.get(&method_table).copied()
    }

    pub fn type_object(&mut self, method_table: Address) -> Result<Address, Problem> {
        if let Some(known) = self.known_type_object(method_table) {
            return Ok(known);
        }
        let runtime_type = self.types.library_type("System.RuntimeType");
        let own_table = self.method_table(runtime_type)?;
        let object = self
            .heap
            .frozen
            .allocate(&mut self.memory, &self.heap.shapes, own_table, 0);
        let object = object.ok_or_else(|| out_of_room("frozen objects"))?;
        self.memory.set_pointer(object + LENGTH, method_table);
        self.type_objects.insert(method_table, object);
        Ok(object)
    }

    /// A field's handle is its number plus one, so that zero is none.
    pub fn field_handle(&mut self, field: Field) -> u64 {
        self.fields.insert_full(field).0 as u64 + 1
    }

    /// A site's number is its index plus one, so that zero is none.
    pub fn site_number(&mut self, site: Option<CodeSite>) -> u32 {
        site.map_or(0, |site| self.sites.insert_full(site).0 as u32 + 1)
    }

    pub fn site(&self, number: u32) -> Option<CodeSite> {
        self.sites
            .get_index((number as usize).wrapping_sub(1))
            .copied()
    }

    pub fn add_problem(&mut self, problem: Problem) -> u32 {
        self.types
            .allowance
            .charge::<u8>(size_of::<Problem>() + problem.message.len());
        self.problems.push(problem);
        self.problems.len() as u32 - 1
    }
}

fn out_of_room(what: &str) -> Problem {
    let message: Arc<str> = format!("There is no room for more {what}.").into();
    Problem::throws(ExceptionKind::OutOfMemory, message).with_help(Some("raise --max-heap"))
}
