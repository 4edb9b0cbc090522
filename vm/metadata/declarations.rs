//! What an assembly declares, with the text left behind: the parser's output and the loader's
//! input.
//!
//! Names are unquoted and unescaped. Nothing here is resolved beyond one method body.

use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

use super::{Body, MetadataToken, References, Table};
use crate::syntax::Span;

pub type Name = Arc<str>;

/// The name of the class that holds an assembly's global methods and fields.
pub const GLOBAL_CLASS: &str = "<Module>";

#[derive(Debug, Default)]
pub struct AssemblyDecl {
    pub name: Option<Name>,
    /// Top-level classes. A class declared in several parts appears once, and so does
    /// [`GLOBAL_CLASS`].
    pub classes: Vec<Arc<ClassDecl>>,
    /// Every `.data` declaration in order, those inside classes and methods too.
    pub data: Vec<DataDecl>,
    /// `RuntimeCompatibilityAttribute.WrapNonExceptionThrows`, which C# sets.
    pub wraps_thrown_objects: bool,
    /// Has `RefSafetyRulesAttribute`: a compiler has checked its use of byref-like types.
    pub is_ref_safe: bool,
    /// The method that has `.entrypoint`.
    pub entry_point: Option<MetadataToken>,
    pub references: References,
    /// Where each method is, in the order of the rows of [`Table::Method`].
    pub method_rows: Vec<MethodRow>,
}

/// Where a method is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodRow {
    pub class: MetadataToken,
    /// Into that class's [`ClassDecl::methods`].
    pub index: u32,
}

impl AssemblyDecl {
    pub fn method_row(&self, method: MetadataToken) -> Option<MethodRow> {
        self.method_rows
            .get(method.index_in(Table::Method)?)
            .copied()
    }
}

impl Default for MetadataToken {
    fn default() -> Self {
        Self::new(Table::Class, 0)
    }
}

#[derive(Debug, Default)]
pub struct ClassDecl {
    pub token: MetadataToken,
    /// With its namespace and any arity suffix: ``System.Span`1``. A nested class has only its own
    /// name.
    pub name: Name,
    pub span: Span,
    pub is_public: bool,
    /// Who may name it, if it is nested.
    pub nested_access: Access,
    pub is_interface: bool,
    pub is_abstract: bool,
    pub is_sealed: bool,
    pub is_com_import: bool,
    pub is_before_field_init: bool,
    /// Has `IsByRefLikeAttribute`.
    pub is_by_ref_like: bool,
    /// Has `FlagsAttribute`.
    pub is_flags: bool,
    /// Has `StackTraceHiddenAttribute`.
    pub is_hidden_in_traces: bool,
    /// The argument of `InlineArrayAttribute`.
    pub inline_array_length: Option<u32>,
    /// Its characters and strings are marshalled as UTF-16.
    pub is_unicode: bool,
    pub layout: LayoutKind,
    pub pack: Option<u32>,
    pub size: Option<u32>,
    pub type_parameters: Vec<TypeParameter>,
    /// `None` only for interfaces, `System.Object` and [`GLOBAL_CLASS`]: the implied base is filled
    /// in.
    pub extends: Option<TypeSig>,
    pub implements: Vec<TypeSig>,
    pub fields: Vec<FieldDecl>,
    pub methods: Vec<Arc<MethodDecl>>,
    /// Class-level `.override ... with ...`.
    pub overrides: Vec<OverrideDecl>,
    pub nested: Vec<Arc<ClassDecl>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayoutKind {
    #[default]
    Auto,
    Sequential,
    Explicit,
}

#[derive(Clone, Debug, Default)]
pub struct TypeParameter {
    pub name: Name,
    pub variance: Variance,
    /// `class`
    pub needs_reference: bool,
    /// `valuetype`
    pub needs_value: bool,
    /// `.ctor`
    pub needs_constructor: bool,
    /// `byreflike`
    pub allows_by_ref_like: bool,
    /// The types that an argument must convert to.
    pub constraints: Vec<TypeSig>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variance {
    #[default]
    Invariant,
    Covariant,
    Contravariant,
}

#[derive(Debug)]
pub struct OverrideDecl {
    pub declaration: MethodRef,
    pub body: MethodRef,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// `privatescope`, `compilercontrolled`, or nothing said.
    #[default]
    Module,
    Private,
    FamilyAndAssembly,
    Assembly,
    Family,
    FamilyOrAssembly,
    Public,
}

#[derive(Debug)]
pub struct FieldDecl {
    pub token: MetadataToken,
    pub name: Name,
    pub span: Span,
    pub ty: TypeSig,
    pub access: Access,
    pub is_static: bool,
    pub is_literal: bool,
    /// `[8]` in an explicit layout.
    pub offset: Option<u32>,
    /// The words inside `marshal(...)`, with a space between them.
    pub marshal: Option<Name>,
    /// The label after `at`.
    pub data_label: Option<Name>,
    /// The value after `=` if it is an integer, `bool` or `char`: signed ones are sign-extended.
    pub constant: Option<i64>,
}

#[derive(Debug)]
pub struct DataDecl {
    pub label: Option<Name>,
    pub bytes: Vec<u8>,
    /// `&(label)` items: where in `bytes` eight zero bytes stand for the address of which label.
    pub addresses: Vec<(u32, Name)>,
}

#[derive(Debug)]
pub struct MethodDecl {
    pub token: MetadataToken,
    pub name: Name,
    /// Of the name.
    pub span: Span,
    pub access: Access,
    pub is_virtual: bool,
    pub is_abstract: bool,
    pub is_final: bool,
    pub is_new_slot: bool,
    /// Only a class that may call it may override it.
    pub is_strict: bool,
    /// Marked `runtime`, as a delegate's methods are, and not `internalcall`.
    pub is_runtime_code: bool,
    /// Has `PreserveBaseOverridesAttribute`.
    pub preserves_base_overrides: bool,
    pub is_synchronized: bool,
    pub is_no_inlining: bool,
    pub is_aggressive_inlining: bool,
    pub is_entry_point: bool,
    /// Has `UnsafeAccessorAttribute`, so it may use private members.
    pub ignores_access: bool,
    /// Has `StackTraceHiddenAttribute`.
    pub is_hidden_in_traces: bool,
    pub type_parameters: Vec<TypeParameter>,
    /// `has_this` is true unless the method is `static` or global.
    pub signature: Signature,
    /// One for each of the signature's parameters.
    pub parameter_names: Vec<Option<Name>>,
    /// `.override` directives in the body. A form that gives no signature takes this method's own.
    pub overrides: Vec<MethodRef>,
    pub implementation: Implementation,
}

impl MethodDecl {
    pub fn body(&self) -> Option<&Body> {
        match &self.implementation {
            Implementation::Il(body) => Some(body),
            Implementation::None | Implementation::Runtime | Implementation::Foreign => None,
        }
    }
}

#[derive(Debug)]
pub enum Implementation {
    /// The core library's bodies are parsed when they are first looked at.
    Il(LazyLock<Body, Box<dyn FnOnce() -> Body + Send + UnwindSafe>>),
    /// Abstract, or its body did not parse.
    None,
    /// `runtime` or `internalcall`.
    Runtime,
    /// `pinvokeimpl`, or `native` code.
    Foreign,
}

impl From<Body> for Implementation {
    fn from(body: Body) -> Self {
        Self::Il(LazyLock::new(Box::new(|| body)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub has_this: bool,
    /// `explicit`: the first parameter is `this`.
    pub explicit_this: bool,
    pub convention: Convention,
    pub returns: TypeSig,
    /// Without the `...` sentinel.
    pub parameters: Vec<TypeSig>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    Managed,
    VarArg,
    Unmanaged,
    Cdecl,
    Stdcall,
    Thiscall,
    Fastcall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Void,
    Bool,
    Char,
    I1,
    U1,
    I2,
    U2,
    I4,
    U4,
    I8,
    U8,
    R4,
    R8,
    I,
    U,
    Object,
    String,
    TypedRef,
}

/// A type as written. `class` and `valuetype` are dropped, since disassemblers get them wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    Named(Arc<TypeName>),
    Instance(Arc<TypeName>, Arc<[TypeSig]>),
    /// `!0`; a name such as `!T` becomes its index.
    ClassParameter(u32),
    /// `!!0`
    MethodParameter(u32),
    Vector(Arc<TypeSig>),
    /// `[,]` or `[0...]`, with its rank. Bounds are not part of an array's type.
    Array(Arc<TypeSig>, u32),
    Pointer(Arc<TypeSig>),
    ByRef(Arc<TypeSig>),
    FunctionPointer(Arc<Signature>),
    Modified(Arc<TypeSig>, Modifier),
}

/// `modreq` or `modopt`. It is part of a signature, and no part of a type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub is_required: bool,
    pub name: Arc<TypeName>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeName {
    /// `None` for this assembly, which `[.module X]` also means.
    pub assembly: Option<Name>,
    /// The top-level class with its namespace.
    pub top: Name,
    /// The names after each `/`.
    pub nested: Vec<Name>,
}

#[derive(Clone, Debug)]
pub struct MethodRef {
    /// `None` for a global method.
    pub owner: Option<TypeSig>,
    pub name: Name,
    pub signature: Signature,
    /// The number of type arguments, or `n` of `<[n]>`.
    pub arity: u32,
    pub type_arguments: Vec<TypeSig>,
}

#[derive(Clone, Debug)]
pub struct FieldRef {
    /// `None` for a global field.
    pub owner: Option<TypeSig>,
    pub name: Name,
    pub ty: TypeSig,
}

#[allow(dead_code)]
impl AssemblyDecl {
    pub fn wraps_thrown_objects(&self) -> bool {
        self.wraps_thrown_objects
    }
    pub fn is_ref_safe(&self) -> bool {
        self.is_ref_safe
    }
}

#[allow(dead_code)]
impl ClassDecl {
    pub fn is_public(&self) -> bool {
        self.is_public
    }
    pub fn is_interface(&self) -> bool {
        self.is_interface
    }
    pub fn is_abstract(&self) -> bool {
        self.is_abstract
    }
    pub fn is_sealed(&self) -> bool {
        self.is_sealed
    }
    pub fn is_com_import(&self) -> bool {
        self.is_com_import
    }
    pub fn is_before_field_init(&self) -> bool {
        self.is_before_field_init
    }
    pub fn is_by_ref_like(&self) -> bool {
        self.is_by_ref_like
    }
    pub fn is_flags(&self) -> bool {
        self.is_flags
    }
    pub fn is_hidden_in_traces(&self) -> bool {
        self.is_hidden_in_traces
    }
    pub fn is_unicode(&self) -> bool {
        self.is_unicode
    }
    pub fn nested_access(&self) -> Access {
        self.nested_access
    }
    pub fn inline_array_length(&self) -> Option<u32> {
        self.inline_array_length
    }
    pub fn layout(&self) -> LayoutKind {
        self.layout
    }
}

#[allow(dead_code)]
impl FieldDecl {
    pub fn is_static(&self) -> bool {
        self.is_static
    }
    pub fn is_literal(&self) -> bool {
        self.is_literal
    }
    pub fn access(&self) -> Access {
        self.access
    }
    pub fn integer_constant(&self) -> Option<i64> {
        self.constant
    }
    pub fn marshal_words(&self) -> Option<String> {
        self.marshal.as_deref().map(String::from)
    }
}

#[allow(dead_code)]
impl MethodDecl {
    pub fn is_virtual(&self) -> bool {
        self.is_virtual
    }
    pub fn is_abstract(&self) -> bool {
        self.is_abstract
    }
    pub fn is_final(&self) -> bool {
        self.is_final
    }
    pub fn is_new_slot(&self) -> bool {
        self.is_new_slot
    }
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }
    pub fn is_runtime_code(&self) -> bool {
        self.is_runtime_code
    }
    pub fn preserves_base_overrides(&self) -> bool {
        self.preserves_base_overrides
    }
    pub fn is_synchronized(&self) -> bool {
        self.is_synchronized
    }
    pub fn is_no_inlining(&self) -> bool {
        self.is_no_inlining
    }
    pub fn is_aggressive_inlining(&self) -> bool {
        self.is_aggressive_inlining
    }
    pub fn ignores_access(&self) -> bool {
        self.ignores_access
    }
    pub fn is_hidden_in_traces(&self) -> bool {
        self.is_hidden_in_traces
    }
    pub fn access(&self) -> Access {
        self.access
    }
    pub fn parameter_name(&self, index: usize) -> Option<&Name> {
        self.parameter_names.get(index)?.as_ref()
    }
}

impl TypeName {
    /// The namespace of the top-level class, which may be empty.
    pub fn namespace(&self) -> &str {
        self.top
            .rsplit_once('.')
            .map_or("", |(namespace, _)| namespace)
    }
}
