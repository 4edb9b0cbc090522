//! An assembly as a whole: what a reader produces, and what the loader is given.

use std::sync::Arc;

use super::attributes::{Attributes, CustomAttribute, KnownAttribute};
use super::debug_info::DebugInfo;
use super::deferred::Deferred;
use super::manifest::Manifest;
use super::references::References;
use super::signatures::{Name, TypeOrMember, TypeSig};
use super::tokens::{MetadataToken, Table};
use super::top_level::TopLevelClasses;

#[derive(Debug, Default)]
pub struct AssemblyDecl {
    /// `None` for a module that declares no assembly.
    pub name: Option<Name>,
    pub manifest: Manifest,
    pub classes: TopLevelClasses,
    /// The `.data` of IL text, in the order in which it lies in memory.
    pub data: Vec<DataDecl>,
    pub entry_point: Option<MetadataToken>,
    pub references: Deferred<References>,
    pub rows: Deferred<Rows>,
    /// Every compiled file of a program has this, whether or not it has a PDB.
    pub debug_info: Option<Arc<dyn DebugInfo>>,
    pub attributes: Attributes,
    pub module_attributes: Attributes,
    pub reference_attributes: Vec<ReferenceAttribute>,
}

impl AssemblyDecl {
    pub fn class_row(&self, class: MetadataToken) -> Option<ClassRow> {
        let index = class.index_in(Table::Class)?;
        self.rows.classes.get(index).copied()
    }

    pub fn method_row(&self, method: MetadataToken) -> Option<MethodRow> {
        let index = method.index_in(Table::Method)?;
        self.rows.methods.get(index).copied()
    }

    /// Whether its handlers see a thrown object that is no exception as a
    /// `RuntimeWrappedException`. C# asks for that.
    pub fn wraps_thrown_objects(&self) -> bool {
        self.attributes.has(&KnownAttribute::WrapsThrownObjects)
    }

    /// Its attributes of this class, which is in `System.Runtime.CompilerServices`.
    pub fn compiler_services(&self, class: &str) -> impl Iterator<Item = &CustomAttribute> {
        let attributes = self.attributes.all().iter().map(|attribute| &**attribute);
        attributes.filter(move |attribute| match &attribute.constructor.owner {
            Some(TypeSig::Named(owner)) => {
                owner.top.strip_prefix("System.Runtime.CompilerServices.") == Some(class)
            }
            _ => false,
        })
    }

    /// Whether it declares or names a top-level class that is directly in this namespace.
    pub fn has_class_in(&self, namespace: &str) -> bool {
        let named = self.references.types.iter().map(|name| &*name.top);
        let mut all = self.classes.names().chain(named);
        all.any(|class| class.rsplit_once('.').is_some_and(|it| it.0 == namespace))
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

/// Where each declaration is, in the order of the rows of its [`Table`].
#[derive(Debug, Default)]
pub struct Rows {
    pub classes: Vec<ClassRow>,
    pub methods: Vec<MethodRow>,
}

/// Where a class is declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClassRow {
    /// `None` for a top-level class.
    pub enclosing: Option<MetadataToken>,
    /// Into the enclosing class's `nested`, or else [`AssemblyDecl::classes`].
    pub index: u32,
}

/// Where a method is declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MethodRow {
    pub class: MetadataToken,
    /// Into that class's `methods`.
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
