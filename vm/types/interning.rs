//! Gives each type its id, and makes the instances of generic classes.
//!
//! Generics can expand without end, so a type's depth and size are limited, and so is the number
//! of types. A type is *open* if a type parameter is among its parts.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{ClassId, Layout, Problem, TypeId, TypeKind, TypeList, Types};

/// How deep type arguments may nest.
const MAX_DEPTH: u32 = 256;
const MAX_WEIGHT: u32 = 10_000;
const MAX_TYPES: usize = 1_000_000;

/// A type, with what has been worked out about it.
pub(super) struct TypeEntry {
    kind: TypeKind,
    depth: u32,
    /// How many names it takes to write the type out. A long name counts as several.
    weight: u32,
    is_open: bool,
    /// Whether it is known to keep the loader's rules.
    pub is_loaded: bool,
    /// This and the next two are `None` until they are worked out.
    pub base: Option<Option<TypeId>>,
    pub interfaces: Option<TypeList>,
    pub layout: Option<Result<Arc<Layout>, Problem>>,
}

#[derive(Default)]
pub(super) struct TypeTable {
    entries: Vec<TypeEntry>,
    ids: FxHashMap<TypeKind, TypeId>,
}

impl TypeTable {
    fn add(&mut self, entry: TypeEntry) -> TypeId {
        let id = TypeId(self.entries.len() as u32);
        self.ids.insert(entry.kind.clone(), id);
        self.entries.push(entry);
        id
    }
}

impl Types {
    pub(super) fn entry(&self, ty: TypeId) -> &TypeEntry {
        &self.types.entries[ty.0 as usize]
    }

    pub(super) fn entry_mut(&mut self, ty: TypeId) -> &mut TypeEntry {
        &mut self.types.entries[ty.0 as usize]
    }

    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        &self.entry(ty).kind
    }

    pub fn is_open(&self, ty: TypeId) -> bool {
        self.entry(ty).is_open
    }

    pub fn intern(&mut self, kind: TypeKind) -> Result<TypeId, Problem> {
        if let Some(&known) = self.types.ids.get(&kind) {
            return Ok(known);
        }
        let entry = self.new_entry(kind);
        let count = self.types.entries.len();
        if entry.depth > MAX_DEPTH || entry.weight > MAX_WEIGHT || count >= MAX_TYPES {
            return Err(Problem::type_load(format!(
                "A generic type expands without end: a type may nest {MAX_DEPTH} deep and have \
                 {MAX_WEIGHT} parts, and a program may have {MAX_TYPES} types."
            )));
        }
        self.allowance.charge::<TypeId>(entry.kind.parts().len());
        self.allowance.charge::<(TypeEntry, TypeKind, TypeId)>(1);
        Ok(self.types.add(entry))
    }

    /// The class with no type arguments. No limit applies, since each class has only one such type.
    pub fn definition(&mut self, class: ClassId) -> TypeId {
        let kind = TypeKind::Class(class, self.no_types.clone());
        if let Some(&known) = self.types.ids.get(&kind) {
            return known;
        }
        let entry = self.new_entry(kind);
        self.types.add(entry)
    }

    fn new_entry(&self, kind: TypeKind) -> TypeEntry {
        let mut depth = 1;
        let mut weight = match kind {
            TypeKind::Class(class, _) => self.class(class).weight,
            _ => 1,
        };
        let mut is_open = kind.is_parameter();
        for &part in kind.parts() {
            let part = self.entry(part);
            depth = depth.max(part.depth + 1);
            weight = weight.saturating_add(part.weight);
            is_open |= part.is_open;
        }
        TypeEntry {
            kind,
            depth,
            weight,
            is_open,
            is_loaded: false,
            base: None,
            interfaces: None,
            layout: None,
        }
    }

    /// The same class with other type arguments. Any other type stays as it is.
    pub fn instantiate(&mut self, ty: TypeId, arguments: TypeList) -> Result<TypeId, Problem> {
        match self.class_of(ty) {
            Some(class) => self.intern(TypeKind::Class(class, arguments)),
            None => Ok(ty),
        }
    }

    /// The class with its own parameters as arguments, as its declaration sees it.
    pub(super) fn open_class(&mut self, class: ClassId) -> Result<TypeId, Problem> {
        let count = self.class_declaration(class).type_parameters.len() as u32;
        if count == 0 {
            return Ok(self.definition(class));
        }
        let parameters = (0..count).map(|index| self.intern(TypeKind::ClassParameter(index)));
        let parameters = parameters.collect::<Result<_, _>>()?;
        self.intern(TypeKind::Class(class, parameters))
    }

    /// The open class of a generic instance, and any other type as it is.
    pub(super) fn open_form(&mut self, ty: TypeId) -> Result<TypeId, Problem> {
        match self.kind(ty) {
            TypeKind::Class(class, arguments) if !arguments.is_empty() => self.open_class(*class),
            _ => Ok(ty),
        }
    }

    /// Puts the type arguments of `instance` in for the class parameters in `open`.
    pub(super) fn substitute(&mut self, open: TypeId, instance: TypeId) -> Result<TypeId, Problem> {
        if !self.is_open(open) {
            return Ok(open);
        }
        let kind = self.kind(open).clone();
        if let TypeKind::ClassParameter(index) = kind {
            let argument = self.type_arguments(instance).get(index as usize);
            return Ok(argument.copied().unwrap_or(open));
        }
        let parts = kind
            .parts()
            .iter()
            .map(|&part| self.substitute(part, instance));
        let parts = parts.collect::<Result<_, _>>()?;
        self.intern(kind.with_parts(parts))
    }
}
