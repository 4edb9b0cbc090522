//! Turns declarations into types and methods: resolves names, instantiates generics, lays out
//! fields, and finds what a virtual call reaches.
//!
//! Everything is worked out when it is first asked for, so a program pays only for the types that
//! it uses.

mod access;
mod allowance;
mod assemblies;
mod casting;
mod dispatch;
mod layout;
mod loading;
mod members;
mod names;
mod problem;
mod resolve;
mod signatures;
#[cfg(test)]
mod tests;
mod well_known;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub use allowance::Allowance;
pub use assemblies::AssemblyId;
pub use layout::{Layout, Scalar, Storage};
pub use loading::Strictness;
pub use members::{Field, MethodSignature};
pub use problem::{Problem, ProblemKind};
pub use resolve::Scope;
pub use well_known::{ExceptionKind, KnownField, KnownMethod, KnownType};

use crate::metadata::{AssemblyDecl, ClassDecl, Convention, DataDecl, MethodDecl, Name, Primitive};

/// The core library, which every framework assembly name stands for.
pub trait Library: Send + Sync {
    fn contains(&self, top_level_class: &str) -> bool;
    /// The class must be there.
    fn class(&self, top_level_class: &str) -> &LibraryClass;
    fn names(&self) -> Vec<&str>;
}

pub struct LibraryClass {
    pub declaration: Arc<ClassDecl>,
    /// The `.data` behind its fields and those of its nested classes.
    pub data: Arc<[DataDecl]>,
}

/// A class as declared, without type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(u32);

/// A method with the type arguments of its class and its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodId(pub u32);

/// A method as declared, without type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodDefinition {
    pub class: ClassId,
    /// Among the class's methods.
    pub index: u32,
}

pub type TypeList = Arc<[TypeId]>;

const PRIMITIVES: [(Primitive, KnownType); 18] = [
    (Primitive::Void, KnownType::Void),
    (Primitive::Bool, KnownType::Boolean),
    (Primitive::Char, KnownType::Char),
    (Primitive::I1, KnownType::SByte),
    (Primitive::U1, KnownType::Byte),
    (Primitive::I2, KnownType::Int16),
    (Primitive::U2, KnownType::UInt16),
    (Primitive::I4, KnownType::Int32),
    (Primitive::U4, KnownType::UInt32),
    (Primitive::I8, KnownType::Int64),
    (Primitive::U8, KnownType::UInt64),
    (Primitive::R4, KnownType::Single),
    (Primitive::R8, KnownType::Double),
    (Primitive::I, KnownType::IntPtr),
    (Primitive::U, KnownType::UIntPtr),
    (Primitive::Object, KnownType::Object),
    (Primitive::String, KnownType::String),
    (Primitive::TypedRef, KnownType::TypedReference),
];

impl TypeId {
    pub const VOID: Self = Self::of(Primitive::Void);
    pub const BYTE: Self = Self::of(Primitive::U1);
    pub const INT32: Self = Self::of(Primitive::I4);
    pub const NATIVE_INT: Self = Self::of(Primitive::I);
    pub const OBJECT: Self = Self::of(Primitive::Object);
    pub const STRING: Self = Self::of(Primitive::String);
    pub const TYPED_REFERENCE: Self = Self::of(Primitive::TypedRef);

    /// The primitives are the first types of every program.
    pub const fn of(primitive: Primitive) -> Self {
        Self(primitive as u32)
    }

    pub fn primitive(self) -> Option<Primitive> {
        PRIMITIVES
            .get(self.0 as usize)
            .map(|&(primitive, _)| primitive)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// A generic class with no arguments is its definition.
    Class(ClassId, TypeList),
    Vector(TypeId),
    Array(TypeId, u32),
    Pointer(TypeId),
    ByRef(TypeId),
    FunctionPointer(FunctionType),
    /// `!n`, while signatures are compared.
    ClassParameter(u32),
    /// `!!n`
    MethodParameter(u32),
}

impl TypeKind {
    /// The types that this one is made of.
    fn parts(&self) -> &[TypeId] {
        match self {
            Self::Class(_, parts) | Self::FunctionPointer(FunctionType { parts, .. }) => parts,
            Self::Vector(part) | Self::Array(part, _) | Self::Pointer(part) | Self::ByRef(part) => {
                std::slice::from_ref(part)
            }
            Self::ClassParameter(_) | Self::MethodParameter(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// The return type, then the parameters.
    parts: TypeList,
    has_this: bool,
    /// All the unmanaged ones are `Unmanaged` here.
    convention: Convention,
}

struct Type {
    kind: TypeKind,
    depth: u32,
    /// How many names it takes to write the type out. A long one counts as several.
    weight: u32,
    /// Whether a type parameter is among its parts.
    is_open: bool,
    is_loaded: bool,
    base: Option<Option<TypeId>>,
    interfaces: Option<TypeList>,
    layout: Option<Result<Arc<Layout>, Problem>>,
}

struct Class {
    assembly: AssemblyId,
    name: Name,
    enclosing: Option<ClassId>,
    known_as: Option<KnownType>,
    /// What its name adds to the weight of a type.
    weight: u32,
    declaration: OnceLock<Arc<ClassDecl>>,
    members: OnceLock<members::Index>,
    tables: dispatch::Tables,
    /// Whether its declaration keeps the loader's rules.
    verdict: Option<Result<(), Problem>>,
}

pub struct Method {
    pub owner: TypeId,
    pub declaration: Arc<MethodDecl>,
    pub type_arguments: TypeList,
    /// Among the class's methods.
    index: u32,
    signature: Option<Arc<MethodSignature>>,
}

pub struct Types {
    pub allowance: Allowance,
    /// It may only be lowered, since what has loaded stays loaded.
    pub strictness: Strictness,
    assemblies: Arc<[AssemblyDecl]>,
    library: Arc<dyn Library>,
    classes: Vec<Class>,
    /// By assembly, enclosing class and name. The library's top-level classes are added as they are
    /// named.
    class_ids: FxHashMap<(AssemblyId, Option<ClassId>, Name), ClassId>,
    types: Vec<Type>,
    type_ids: FxHashMap<TypeKind, TypeId>,
    methods: Vec<Method>,
    method_ids: FxHashMap<(TypeId, u32, TypeList), MethodId>,
    /// The types being worked out, innermost last, to catch one that depends on itself.
    loading: Vec<TypeId>,
    /// Why these types do not load.
    refusals: FxHashMap<TypeId, Problem>,
    no_types: TypeList,
    well_known: well_known::Found,
}

impl Types {
    pub fn new(
        assemblies: Arc<[AssemblyDecl]>,
        library: Arc<dyn Library>,
        allowance: Allowance,
    ) -> Self {
        let mut types = Self {
            allowance,
            strictness: Strictness::Full,
            assemblies: assemblies.clone(),
            library,
            classes: Vec::new(),
            class_ids: FxHashMap::default(),
            types: Vec::new(),
            type_ids: FxHashMap::default(),
            methods: Vec::new(),
            method_ids: FxHashMap::default(),
            loading: Vec::new(),
            refusals: FxHashMap::default(),
            no_types: Arc::new([]),
            well_known: well_known::Found::default(),
        };
        for (_, class) in PRIMITIVES {
            types.known_type(class);
        }
        for (number, assembly) in assemblies.iter().enumerate() {
            for class in &assembly.classes {
                types.add_class(
                    AssemblyId::Program(number as u32),
                    None,
                    class.name.clone(),
                    Some(class.clone()),
                );
            }
        }
        types
    }

    pub fn assemblies(&self) -> &Arc<[AssemblyDecl]> {
        &self.assemblies
    }

    pub fn kind(&self, ty: TypeId) -> &TypeKind {
        &self.types[ty.0 as usize].kind
    }

    pub fn method(&self, method: MethodId) -> &Method {
        &self.methods[method.0 as usize]
    }

    pub fn method_definition(&self, method: MethodId) -> MethodDefinition {
        let method = self.method(method);
        MethodDefinition {
            class: self
                .class_of(method.owner)
                .expect("only a class has methods"),
            index: method.index,
        }
    }

    /// The class's own methods, in the order declared.
    pub fn method_definitions(
        &self,
        class: ClassId,
    ) -> impl Iterator<Item = MethodDefinition> + use<> {
        let count = self.class_declaration(class).methods.len() as u32;
        (0..count).map(move |index| MethodDefinition { class, index })
    }

    pub fn declaration_of(&self, method: MethodDefinition) -> &Arc<MethodDecl> {
        &self.class_declaration(method.class).methods[method.index as usize]
    }

    /// The method with no type arguments, for its class or for itself.
    pub fn open_method(&mut self, method: MethodDefinition) -> Result<MethodId, Problem> {
        let owner = self.definition(method.class);
        self.method_at(owner, method.index, self.no_types.clone())
    }

    pub fn class_assembly(&self, class: ClassId) -> AssemblyId {
        self.class(class).assembly
    }

    fn type_list(&self, types: &[TypeId]) -> TypeList {
        if types.is_empty() {
            self.no_types.clone()
        } else {
            types.into()
        }
    }

    fn class(&self, class: ClassId) -> &Class {
        &self.classes[class.0 as usize]
    }

    fn class_mut(&mut self, class: ClassId) -> &mut Class {
        &mut self.classes[class.0 as usize]
    }

    fn is_open(&self, ty: TypeId) -> bool {
        self.types[ty.0 as usize].is_open
    }

    /// Whether it is a generic class without its arguments.
    pub fn is_generic_definition(&self, ty: TypeId) -> bool {
        self.type_arguments(ty).is_empty()
            && self
                .declaration(ty)
                .is_some_and(|class| !class.type_parameters.is_empty())
    }

    pub fn class_of(&self, ty: TypeId) -> Option<ClassId> {
        match self.kind(ty) {
            TypeKind::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    pub fn type_arguments(&self, ty: TypeId) -> &TypeList {
        match self.kind(ty) {
            TypeKind::Class(_, arguments) => arguments,
            _ => &self.no_types,
        }
    }

    /// What an array holds, or a pointer points at.
    pub fn element_of(&self, ty: TypeId) -> Option<TypeId> {
        match *self.kind(ty) {
            TypeKind::Vector(element) | TypeKind::Array(element, _) => Some(element),
            TypeKind::Pointer(element) | TypeKind::ByRef(element) => Some(element),
            _ => None,
        }
    }

    pub fn rank_of(&self, ty: TypeId) -> Option<u32> {
        match *self.kind(ty) {
            TypeKind::Vector(_) => Some(1),
            TypeKind::Array(_, rank) => Some(rank),
            _ => None,
        }
    }

    pub fn class_declaration(&self, class: ClassId) -> &Arc<ClassDecl> {
        let class = self.class(class);
        class
            .declaration
            .get_or_init(|| self.library.class(&class.name).declaration.clone())
    }

    pub fn declaration(&self, ty: TypeId) -> Option<&Arc<ClassDecl>> {
        self.class_of(ty).map(|class| self.class_declaration(class))
    }

    /// Whether it is one of the program's classes.
    pub fn is_own(&self, ty: TypeId) -> bool {
        self.assembly_of(ty) != AssemblyId::LIBRARY
    }

    pub fn is_library_method(&self, method: MethodId) -> bool {
        self.assembly_of(self.method(method).owner) == AssemblyId::LIBRARY
    }

    /// The name of a top-level class of the library, with any type arguments.
    pub fn library_name(&self, ty: TypeId) -> Option<&str> {
        let class = self.class(self.class_of(ty)?);
        (class.assembly == AssemblyId::LIBRARY && class.enclosing.is_none()).then_some(&*class.name)
    }

    pub fn enclosing_type(&mut self, ty: TypeId) -> Option<TypeId> {
        let enclosing = self.class(self.class_of(ty)?).enclosing?;
        Some(self.definition(enclosing))
    }

    /// The class with no type arguments.
    pub fn definition(&mut self, class: ClassId) -> TypeId {
        self.intern_unchecked(
            TypeKind::Class(class, self.no_types.clone()),
            1,
            self.class(class).weight,
        )
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        ty.primitive().is_none() && self.declaration(ty).is_some_and(|class| class.is_interface)
    }

    /// Whether no other type can stand where this one is expected.
    pub fn is_exact(&mut self, ty: TypeId) -> bool {
        match *self.kind(ty) {
            // An int32[] may be a uint32[], and a delegate may be variant.
            TypeKind::Vector(element) => {
                self.storage(element) == Ok(Storage::REFERENCE) && self.is_exact(element)
            }
            TypeKind::Class(..) if ty.primitive().is_some() => ty != TypeId::OBJECT,
            TypeKind::Class(class, _) => {
                self.class_declaration(class).is_sealed && !self.is_variant(class)
            }
            _ => false,
        }
    }

    pub fn is_value_type(&mut self, ty: TypeId) -> Result<bool, Problem> {
        if let Some(primitive) = ty.primitive() {
            return Ok(!matches!(primitive, Primitive::Object | Primitive::String));
        }
        let base = self.base(ty)?.and_then(|base| self.library_name(base));
        Ok(matches!(base, Some("System.ValueType" | "System.Enum"))
            && self.library_name(ty) != Some("System.Enum"))
    }

    pub fn is_delegate(&mut self, ty: TypeId) -> bool {
        let base = self.base(ty).ok().flatten();
        base.and_then(|base| self.library_name(base)) == Some("System.MulticastDelegate")
    }

    /// Whether calling the method calls the delegate that is its `this`.
    pub fn is_delegate_invoke(&mut self, method: MethodId) -> bool {
        let Method {
            owner,
            ref declaration,
            ..
        } = *self.method(method);
        &*declaration.name == "Invoke" && declaration.signature.has_this && self.is_delegate(owner)
    }

    pub fn is_exception(&mut self, ty: TypeId) -> bool {
        let exception = self.known_type(KnownType::Exception);
        std::iter::successors(Some(ty), |&ty| self.base(ty).ok().flatten())
            .any(|level| level == exception)
    }

    /// The type must be one of the library's classes.
    pub fn library_data(&self, ty: TypeId) -> Arc<[DataDecl]> {
        let outermost =
            std::iter::successors(self.class_of(ty), |&class| self.class(class).enclosing).last();
        outermost
            .map(|class| self.library.class(&self.class(class).name).data.clone())
            .unwrap_or_default()
    }

    /// The `T` of a `Nullable<T>`.
    pub fn nullable_argument(&self, ty: TypeId) -> Option<TypeId> {
        self.type_arguments(ty)
            .first()
            .copied()
            .filter(|_| self.library_name(ty) == Some("System.Nullable`1"))
    }

    /// An enum's integer type, or else the type itself.
    pub fn underlying(&mut self, ty: TypeId) -> Result<TypeId, Problem> {
        if ty.primitive().is_some()
            || self.base(ty)?.and_then(|base| self.library_name(base)) != Some("System.Enum")
        {
            return Ok(ty);
        }
        let value = self
            .instance_fields(ty)
            .first()
            .map(|&field| self.field_type(field))
            .transpose()?;
        value
            .filter(|value| value.primitive().is_some_and(Scalar::is_numeric_primitive))
            .ok_or_else(|| {
                Problem::type_load(format!(
                    "The enum '{}' needs one instance field of an integer type.",
                    self.display(ty)
                ))
            })
    }
}
