//! Finds and recognises the library's types and members that the virtual machine knows.
//!
//! Each is looked up by name once, when it is first asked for. Recognising one loads nothing.

mod by_ref_like;
mod table;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub(super) use by_ref_like::takes_by_ref_like;
pub use table::{ExceptionKind, KnownField, KnownMethod, KnownType};

use super::{AssemblyId, Field, MethodId, Problem, TypeId, Types};
use crate::metadata::{AssemblyDecl, MethodDecl};

/// The methods of `RuntimeCalls` that only the overlay has, by their names.
#[derive(Clone, Copy, Debug)]
pub enum OverlayMethod {
    CallHandler,
    CallImport,
    CallNativeDelegate,
    CallNativePointer,
    CallbackTarget,
    ClearSystemError,
    KeepSystemError,
    /// Runs when the entry point has returned.
    EndProgram,
    NewObjects,
}

/// What has been looked up so far, by the number of its variant.
pub(super) struct Found {
    types: [Option<TypeId>; KnownType::ALL.len()],
    /// Each one's index among the methods of its class.
    methods: [OnceLock<u32>; KnownMethod::ALL.len()],
    /// Each one's index among the fields of its class.
    fields: [OnceLock<u32>; KnownField::ALL.len()],
}

impl Default for Found {
    fn default() -> Self {
        Self {
            types: [None; _],
            methods: [const { OnceLock::new() }; _],
            fields: [const { OnceLock::new() }; _],
        }
    }
}

/// The first known class or member that a core library lacks, which no test can have seen.
///
/// Only the classes that have known members are read.
pub fn missing_well_known(core: &AssemblyDecl) -> Option<String> {
    let class = |known: KnownType| core.classes.named(known.name());
    let is_missing = |known: &&KnownType| class(**known).is_none() && !known.is_embedded_only();
    if let Some(known) = KnownType::ALL.iter().find(is_missing) {
        return Some(known.name().to_owned());
    }
    for known in KnownMethod::ALL {
        let mut methods = class(known.owner())?.methods.iter();
        if !methods.any(|it| &*it.name == known.name() && known.has_parameters_of(it)) {
            return Some(format!("{}::{}", known.owner().name(), known.name()));
        }
    }
    for known in KnownField::ALL {
        let mut fields = class(known.owner())?.fields.iter();
        if !fields.any(|field| &*field.name == known.name()) {
            return Some(format!("{}::{}", known.owner().name(), known.name()));
        }
    }
    None
}

impl KnownType {
    fn is_embedded_only(self) -> bool {
        matches!(self, Self::Constrained | Self::Unconstrained)
    }

    #[cfg(test)]
    fn is_installed_only(self) -> bool {
        matches!(
            self,
            Self::NumericsVector
                | Self::Vector128
                | Self::Vector256
                | Self::Vector512
                | Self::X86Helpers
        )
    }
}

impl KnownMethod {
    fn has_parameters_of(self, method: &MethodDecl) -> bool {
        method.signature.parameters.len() == self.parameters().len()
    }
}

impl KnownField {
    /// Where the field lies from the start of an object or a struct. Its row must say.
    pub const fn offset(self) -> u64 {
        self.fixed_offset().expect("the row gives an offset")
    }
}

impl Types {
    /// A generic class comes without its arguments.
    pub fn known_type(&mut self, known: KnownType) -> TypeId {
        if let Some(ty) = self.well_known.types[known as usize] {
            return ty;
        }
        let ty = self.type_in_library(known.name());
        self.well_known.types[known as usize] = Some(ty);
        ty
    }

    /// Which known class the type is, with any type arguments.
    pub fn known_as(&self, ty: TypeId) -> Option<KnownType> {
        self.class(self.class_of(ty)?).known_as
    }

    /// Whether the type is that class, with any type arguments.
    pub fn is(&self, ty: TypeId, known: KnownType) -> bool {
        self.known_as(ty) == Some(known)
    }

    /// The method, with type arguments for its own parameters. Its class must not be generic.
    pub fn known_method(
        &mut self,
        known: KnownMethod,
        type_arguments: &[TypeId],
    ) -> Result<MethodId, Problem> {
        let owner = self.known_type(known.owner());
        let index = self.known_method_index(owner, known);
        let type_arguments = self.type_list(type_arguments);
        self.method_at(owner, index, type_arguments)
    }

    /// The first method of this name in a known class, for a name that only the run reveals.
    pub fn method_named(
        &mut self,
        class: KnownType,
        name: &str,
        type_arguments: &[TypeId],
    ) -> Result<MethodId, Problem> {
        let owner = self.known_type(class);
        match self.methods_named(owner, name, type_arguments).first() {
            Some(&method) => Ok(method),
            None => {
                let path = format!("{}::{name}", class.name());
                Err(self.not_in_library(path, AssemblyId::Library))
            }
        }
    }

    /// Fails on the embedded library.
    pub fn overlay_method(&mut self, method: OverlayMethod) -> Result<MethodId, Problem> {
        self.method_named(KnownType::RuntimeCalls, &format!("{method:?}"), &[])
    }

    /// Whether the method is that one, with any type arguments.
    pub fn is_method(&self, method: MethodId, known: KnownMethod) -> bool {
        let method = self.method(method);
        self.is(method.owner, known.owner())
            && method.index == self.known_method_index(method.owner, known)
    }

    fn known_method_index(&self, owner: TypeId, known: KnownMethod) -> u32 {
        *self.well_known.methods[known as usize].get_or_init(|| {
            let mut overloads = self.declared_methods(owner, known.name()).into_iter();
            let found = overloads.find(|(_, method)| known.has_parameters_of(method));
            found.expect("a test finds every known method").0
        })
    }

    /// The field as `owner` has it, which must be an instance of the field's class.
    pub fn known_field(&self, owner: TypeId, known: KnownField) -> Field {
        debug_assert!(self.is(owner, known.owner()));
        let index = *self.well_known.fields[known as usize].get_or_init(|| {
            let found = self.field_named(owner, known.name());
            found.expect("a test finds every known field").index
        });
        Field { owner, index }
    }

    /// Whether the field is that one, with any type arguments.
    pub fn is_field(&self, field: Field, known: KnownField) -> bool {
        self.is(field.owner, known.owner()) && field == self.known_field(field.owner, known)
    }
}
