//! An assembly as a whole: what a reader produces, and what the loader is given.

use std::sync::Arc;

use super::attributes::{Attributes, CustomAttribute, KnownAttribute};
use super::classes::ClassDecl;
use super::manifest::Manifest;
use super::references::References;
use super::signatures::{Name, TypeOrMember};
use super::tokens::{MetadataToken, Table};

#[derive(Debug, Default)]
pub struct AssemblyDecl {
    /// `None` for a module that declares no assembly.
    pub name: Option<Name>,
    pub manifest: Manifest,
    /// The top-level classes, of which the first is [`GLOBAL_CLASS`](super::GLOBAL_CLASS).
    pub classes: Vec<Arc<ClassDecl>>,
    /// The initial bytes of static fields, in the order in which they lie in memory.
    pub data: Vec<DataDecl>,
    pub entry_point: Option<MetadataToken>,
    pub references: References,
    /// Where each class is, in the order of the rows of [`Table::Class`].
    pub class_rows: Vec<ClassRow>,
    /// Where each method is, in the order of the rows of [`Table::Method`].
    pub method_rows: Vec<MethodRow>,
    pub attributes: Attributes,
    pub module_attributes: Attributes,
    pub reference_attributes: Vec<ReferenceAttribute>,
}

impl AssemblyDecl {
    pub fn class_row(&self, class: MetadataToken) -> Option<ClassRow> {
        let index = class.index_in(Table::Class)?;
        self.class_rows.get(index).copied()
    }

    pub fn method_row(&self, method: MetadataToken) -> Option<MethodRow> {
        let index = method.index_in(Table::Method)?;
        self.method_rows.get(index).copied()
    }

    /// Whether its handlers see a thrown object that is no exception as a
    /// `RuntimeWrappedException`. C# asks for that.
    pub fn wraps_thrown_objects(&self) -> bool {
        self.attributes.has(&KnownAttribute::WrapsThrownObjects)
    }

    /// Whether a compiler has checked its use of byref-like types.
    pub fn is_ref_safe(&self) -> bool {
        self.module_attributes.has(&KnownAttribute::RefSafetyRules)
    }
}

/// An attribute that is attached to a reference and not to a declaration. The runtime obeys none of
/// these.
#[derive(Debug)]
pub struct ReferenceAttribute {
    pub owner: Arc<TypeOrMember>,
    pub attribute: Arc<CustomAttribute>,
}

/// Where a class is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassRow {
    /// `None` for a top-level class.
    pub enclosing: Option<MetadataToken>,
    /// Into the enclosing class's [`ClassDecl::nested`], or else [`AssemblyDecl::classes`].
    pub index: u32,
}

/// Where a method is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodRow {
    pub class: MetadataToken,
    /// Into that class's [`ClassDecl::methods`].
    pub index: u32,
}

/// A run of initialised memory, at which static fields may lie.
#[derive(Debug)]
pub struct DataDecl {
    /// What fields and other data know it by.
    pub label: Option<Name>,
    pub bytes: Vec<u8>,
    /// Each offset in `bytes` at which eight zero bytes stand for an address, and whose it is.
    pub addresses: Vec<(u32, Name)>,
}
