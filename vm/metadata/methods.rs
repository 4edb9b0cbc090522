//! The declaration of a method, with its parameters and its code (ECMA-335 II.15).

use super::attributes::{Attributes, KnownAttribute};
use super::body::Body;
use super::constants::Constant;
use super::deferred::Deferred;
use super::flags::{Access, ImplementationFlags, ImportFlags, MethodFlags, ParameterFlags};
use super::marshalling::NativeType;
use super::signatures::{MethodRef, Name, Signature};
use super::tokens::MetadataToken;
use super::type_parameters::TypeParameter;

#[derive(Debug)]
pub struct MethodDecl {
    pub token: MetadataToken,
    pub name: Name,
    pub flags: MethodFlags,
    pub implementation_flags: ImplementationFlags,
    pub type_parameters: Vec<TypeParameter>,
    /// `has_this` is true unless the method is static.
    pub signature: Signature,
    /// One for each of the signature's parameters.
    pub parameters: Vec<ParameterDecl>,
    /// What is said of the return value, as if it were a parameter with no name.
    pub result: ParameterDecl,
    /// The methods that this one overrides explicitly.
    pub overrides: Vec<MethodRef>,
    pub implementation: Implementation,
    pub import: Option<Box<PlatformImport>>,
    pub attributes: Attributes,
    /// Whether `UnsafeAccessorAttribute` has given it its implementation.
    pub(super) is_unsafe_accessor: bool,
}

impl MethodDecl {
    /// A method with no flags, no implementation, and nothing said of its parameters.
    pub fn new(name: Name, signature: Signature) -> Self {
        Self {
            token: MetadataToken::default(),
            name,
            flags: MethodFlags::empty(),
            implementation_flags: ImplementationFlags::empty(),
            type_parameters: Vec::new(),
            parameters: vec![ParameterDecl::default(); signature.parameters.len()],
            signature,
            result: ParameterDecl::default(),
            overrides: Vec::new(),
            implementation: Implementation::None,
            import: None,
            attributes: Attributes::default(),
            is_unsafe_accessor: false,
        }
    }

    /// The same declaration with other code.
    pub fn with_code(&self, flags: ImplementationFlags, implementation: Implementation) -> Self {
        Self {
            token: self.token,
            name: self.name.clone(),
            flags: self.flags - MethodFlags::PLATFORM_IMPORT,
            implementation_flags: flags,
            type_parameters: self.type_parameters.clone(),
            signature: self.signature.clone(),
            parameters: self.parameters.clone(),
            result: self.result.clone(),
            overrides: self.overrides.clone(),
            implementation,
            import: None,
            attributes: self.attributes.clone(),
            is_unsafe_accessor: false,
        }
    }

    pub fn body(&self) -> Option<&Body> {
        match &self.implementation {
            Implementation::Il(body) => Some(body),
            Implementation::None | Implementation::Runtime | Implementation::Foreign => None,
        }
    }

    /// `index` does not count `this`.
    pub fn parameter_name(&self, index: usize) -> Option<&Name> {
        self.parameters.get(index)?.name.as_ref()
    }

    /// Where its flags say that its code comes from.
    pub fn code_kind(&self) -> CodeKind {
        if self.flags.contains(MethodFlags::PLATFORM_IMPORT) {
            return CodeKind::Foreign;
        }
        if self.has(ImplementationFlags::INTERNAL_CALL) {
            return CodeKind::Runtime;
        }
        match self.implementation_flags & ImplementationFlags::CODE_MASK {
            ImplementationFlags::NATIVE_CODE => CodeKind::Foreign,
            ImplementationFlags::RUNTIME_CODE => CodeKind::Runtime,
            _ => CodeKind::Il,
        }
    }

    pub fn access(&self) -> Access {
        self.flags.access()
    }

    pub fn is_virtual(&self) -> bool {
        self.flags.contains(MethodFlags::VIRTUAL)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.contains(MethodFlags::ABSTRACT)
    }

    pub fn is_final(&self) -> bool {
        self.flags.contains(MethodFlags::FINAL)
    }

    pub fn is_new_slot(&self) -> bool {
        self.flags.contains(MethodFlags::NEW_SLOT)
    }

    /// Whether only a class that may call it may override it.
    pub fn is_strict(&self) -> bool {
        self.flags.contains(MethodFlags::STRICT)
    }

    /// Whether the runtime is to write its code, as for a delegate's methods. An internal call's
    /// code is not written but found.
    pub fn is_runtime_code(&self) -> bool {
        let code = self.implementation_flags & ImplementationFlags::CODE_MASK;
        code == ImplementationFlags::RUNTIME_CODE && !self.has(ImplementationFlags::INTERNAL_CALL)
    }

    pub fn is_synchronized(&self) -> bool {
        self.has(ImplementationFlags::SYNCHRONIZED)
    }

    pub fn is_no_inlining(&self) -> bool {
        self.has(ImplementationFlags::NO_INLINING)
    }

    pub fn is_aggressive_inlining(&self) -> bool {
        self.has(ImplementationFlags::AGGRESSIVE_INLINING)
    }

    /// Whether a method that overrides this one also overrides all that this one does.
    pub fn preserves_base_overrides(&self) -> bool {
        self.attributes.has(&KnownAttribute::PreserveBaseOverrides)
    }

    pub fn is_hidden_in_traces(&self) -> bool {
        self.attributes.has(&KnownAttribute::StackTraceHidden)
    }

    pub fn is_static_constructor(&self) -> bool {
        &*self.name == ".cctor"
    }

    /// Whether .NET's compiler may put code of its own in the method's place.
    pub fn is_jit_intrinsic(&self) -> bool {
        self.attributes
            .has_class("System.Runtime.CompilerServices.IntrinsicAttribute")
    }

    pub fn is_for_native_callers(&self) -> bool {
        self.attributes
            .has_class("System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute")
    }

    pub fn is_foreign(&self) -> bool {
        matches!(self.implementation, Implementation::Foreign)
    }

    /// The name of the native function that a P/Invoke stands for.
    pub fn imported_name(&self) -> &Name {
        let entry_point = self.import.as_ref().and_then(|it| it.entry_point.as_ref());
        entry_point.unwrap_or(&self.name)
    }

    /// Whether it may use the private members of any class.
    pub fn ignores_access(&self) -> bool {
        self.is_unsafe_accessor
    }

    /// Whether the runtime, and not its assembly, has given it its implementation.
    pub fn is_unsafe_accessor(&self) -> bool {
        self.is_unsafe_accessor
    }

    fn has(&self, flag: ImplementationFlags) -> bool {
        self.implementation_flags.contains(flag)
    }
}

/// What a method says of a parameter beside its type.
#[derive(Clone, Debug, Default)]
pub struct ParameterDecl {
    pub name: Option<Name>,
    pub flags: ParameterFlags,
    /// Its default value.
    pub constant: Option<Box<Constant>>,
    pub marshalling: Option<Box<NativeType>>,
    pub attributes: Attributes,
}

/// The function of a native library that a P/Invoke method stands for (ECMA-335 II.15.5.2).
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PlatformImport {
    /// `None` if the function is in this module.
    pub module: Option<Name>,
    /// `None` if the function has the method's name.
    pub entry_point: Option<Name>,
    pub flags: ImportFlags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    Il,
    Runtime,
    Foreign,
}

#[derive(Debug)]
pub enum Implementation {
    Il(Deferred<Body>),
    /// The method is abstract, or its body could not be read.
    None,
    /// The runtime has to supply the code.
    Runtime,
    /// The code is native: imported from a library, or part of the module.
    Foreign,
}

impl From<Body> for Implementation {
    fn from(body: Body) -> Self {
        Self::Il(body.into())
    }
}
