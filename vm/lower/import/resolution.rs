//! Turns what an instruction names into types and members, for the method that is being read.

use std::sync::Arc;

use super::state::{Imported, Importer};
use crate::lower::bytecode::TableNumber;
use crate::metadata::{Body, FieldRef, MethodDecl, MethodRef, TypeSig};
use crate::runtime::{Selector, SelectorId};
use crate::types::{Field, MethodId, Storage, TypeId};

impl Importer<'_> {
    pub fn declaration(&self, method: MethodId) -> &Arc<MethodDecl> {
        &self.runtime.types.method(method).declaration
    }

    /// The IL of the method that is being read.
    pub fn declared_body(&self) -> Option<&Body> {
        self.declaration(self.method.id).body()
    }

    pub fn resolve_type(&mut self, ty: &TypeSig) -> Imported<TypeId> {
        self.runtime.types.load_type(ty, &self.method.generics)
    }

    /// Fails if the method that is being read may not access the one that it names.
    pub fn resolve_method(&mut self, reference: &MethodRef) -> Imported<MethodId> {
        let types = &mut self.runtime.types;
        let method = types.load_method(reference, self.method.id, &self.method.generics)?;
        types.check_method_access(self.method.id, method)?;
        Ok(method)
    }

    /// Fails if the method that is being read may not access the field.
    pub fn resolve_field(&mut self, reference: &FieldRef) -> Imported<Field> {
        let types = &mut self.runtime.types;
        let field = types.load_field(reference, &self.method.generics)?;
        types.check_field_access(self.method.id, field)?;
        Ok(field)
    }

    pub fn storage(&mut self, ty: TypeId) -> Imported<Storage> {
        self.runtime.types.storage(ty)
    }

    /// The bytes that a variable or an array element of the type takes.
    pub fn size_of(&mut self, ty: TypeId) -> Imported<u32> {
        let storage = self.storage(ty)?;
        self.runtime.types.size_of(storage)
    }

    pub fn table_number(&mut self, ty: TypeId) -> Imported<TableNumber> {
        self.runtime.method_table(ty).map(TableNumber::of)
    }

    /// The row of the dispatch table that answers the selector for every type.
    pub fn row(&mut self, selector: Selector) -> SelectorId {
        self.runtime.selectors.add(selector)
    }
}
