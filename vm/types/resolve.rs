//! From types as written to types as loaded, with their bases and interfaces.

use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use super::{
    AssemblyId, Class, ClassId, FunctionType, KnownType, MethodId, Problem, Type, TypeId, TypeKind,
    TypeList, Types,
};
use crate::metadata::{ClassDecl, Convention, GLOBAL_CLASS, Name, TypeName, TypeSig};
use crate::spelling::{MOST_CANDIDATES, closest};

/// How deep type arguments may nest.
const MAX_DEPTH: u32 = 256;
/// How deep base classes, interfaces and struct fields may nest.
pub(super) const MAX_CHAIN: usize = 255;
const MAX_WEIGHT: u32 = 10_000;
/// A name counts as one more part for each so many bytes, which keeps the text of any type within
/// megabytes.
const BYTES_PER_PART: usize = 256;
const MAX_TYPES: usize = 1_000_000;
const MAX_INTERFACES: usize = 10_000;

/// Where a signature was written: in which assembly, and what its `!n` and `!!n` stand for.
///
/// With `None` they stand for themselves.
#[derive(Clone)]
pub struct Scope {
    pub assembly: AssemblyId,
    pub class_arguments: Option<TypeList>,
    pub method_arguments: Option<TypeList>,
}

impl Scope {
    pub fn open(assembly: AssemblyId) -> Self {
        Self {
            assembly,
            class_arguments: None,
            method_arguments: None,
        }
    }
}

impl Types {
    /// The scope of a class's own signatures.
    pub(super) fn type_scope(&self, ty: TypeId) -> Scope {
        Scope {
            class_arguments: Some(self.type_arguments(ty).clone()),
            ..Scope::open(self.assembly_of(ty))
        }
    }

    pub fn method_scope(&self, method: MethodId) -> Scope {
        let method = self.method(method);
        Scope {
            method_arguments: Some(method.type_arguments.clone()),
            ..self.type_scope(method.owner)
        }
    }

    pub fn resolve(&mut self, signature: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        self.allowance.step()?;
        let kind = match signature {
            TypeSig::Primitive(primitive) => return Ok(TypeId::of(*primitive)),
            TypeSig::Modified(inner, _) => return self.resolve(inner, scope),
            TypeSig::Named(name) => {
                return self
                    .find_class(name, scope.assembly)
                    .map(|class| self.definition(class));
            }
            TypeSig::Instance(name, arguments) => TypeKind::Class(
                self.find_class(name, scope.assembly)?,
                self.resolve_all(arguments, scope)?,
            ),
            TypeSig::ClassParameter(index) => match &scope.class_arguments {
                Some(arguments) => return type_argument(arguments, *index, "!", "class"),
                None => TypeKind::ClassParameter(*index),
            },
            TypeSig::MethodParameter(index) => match &scope.method_arguments {
                Some(arguments) => return type_argument(arguments, *index, "!!", "method"),
                None => TypeKind::MethodParameter(*index),
            },
            TypeSig::Vector(element) => TypeKind::Vector(self.resolve(element, scope)?),
            TypeSig::Array(element, rank) => TypeKind::Array(self.resolve(element, scope)?, *rank),
            TypeSig::Pointer(target) => TypeKind::Pointer(self.resolve(target, scope)?),
            TypeSig::ByRef(target) => TypeKind::ByRef(self.resolve(target, scope)?),
            TypeSig::FunctionPointer(signature) => {
                let parts = std::iter::once(&signature.returns).chain(&signature.parameters);
                TypeKind::FunctionPointer(FunctionType {
                    parts: parts
                        .map(|part| self.resolve(part, scope))
                        .collect::<Result<_, _>>()?,
                    has_this: signature.has_this,
                    convention: match signature.convention {
                        managed @ (Convention::Managed | Convention::VarArg) => managed,
                        _ => Convention::Unmanaged,
                    },
                })
            }
        };
        self.intern(kind)
    }

    pub fn resolve_all(
        &mut self,
        signatures: &[TypeSig],
        scope: &Scope,
    ) -> Result<TypeList, Problem> {
        if signatures.is_empty() {
            return Ok(self.no_types.clone());
        }
        signatures
            .iter()
            .map(|signature| self.resolve(signature, scope))
            .collect()
    }

    /// Leaves out the types that the library lacks, since nothing can name them.
    pub(super) fn resolve_supported<'a>(
        &mut self,
        signatures: impl IntoIterator<Item = &'a TypeSig>,
        scope: &Scope,
    ) -> Result<Vec<TypeId>, Problem> {
        let mut found = Vec::new();
        for signature in signatures {
            match self.resolve(signature, scope) {
                Ok(ty) => found.push(ty),
                Err(problem) if problem.is_unsupported() => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(found)
    }

    pub fn intern(&mut self, kind: TypeKind) -> Result<TypeId, Problem> {
        if let Some(&known) = self.type_ids.get(&kind) {
            return Ok(known);
        }
        let parts = || kind.parts().iter().map(|part| &self.types[part.0 as usize]);
        let depth = 1 + parts().map(|part| part.depth).max().unwrap_or(0);
        let own = if let TypeKind::Class(class, _) = kind {
            self.class(class).weight
        } else {
            1
        };
        let weight = parts().fold(own, |sum, part| sum.saturating_add(part.weight));
        if depth > MAX_DEPTH || weight > MAX_WEIGHT || self.types.len() >= MAX_TYPES {
            return Err(Problem::type_load(format!(
                "A generic type expands without end: a type may nest {MAX_DEPTH} deep and have {MAX_WEIGHT} parts, \
                 and a program may have {MAX_TYPES} types."
            )));
        }
        self.allowance.charge::<TypeId>(parts().len());
        self.allowance.charge::<(Type, TypeKind, TypeId)>(1);
        Ok(self.intern_unchecked(kind, depth, weight))
    }

    pub(super) fn intern_unchecked(&mut self, kind: TypeKind, depth: u32, weight: u32) -> TypeId {
        *self.type_ids.entry(kind).or_insert_with_key(|kind| {
            let is_open = matches!(
                kind,
                TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_)
            ) || kind
                .parts()
                .iter()
                .any(|part| self.types[part.0 as usize].is_open);
            self.types.push(Type {
                kind: kind.clone(),
                depth,
                weight,
                is_open,
                is_loaded: false,
                base: None,
                interfaces: None,
                layout: None,
            });
            TypeId(self.types.len() as u32 - 1)
        })
    }

    /// A class that the library is known to have.
    pub fn library_type(&mut self, name: &str) -> TypeId {
        let key = (AssemblyId::LIBRARY, None, Name::from(name));
        let class = self
            .class_ids
            .get(&key)
            .copied()
            .unwrap_or_else(|| self.add_class(key.0, None, key.2, None));
        self.definition(class)
    }

    pub fn global_type(&mut self, assembly: AssemblyId) -> Option<TypeId> {
        self.top_level_class(assembly, &GLOBAL_CLASS.into())
            .map(|class| self.definition(class))
    }

    pub(super) fn add_class(
        &mut self,
        assembly: AssemblyId,
        enclosing: Option<ClassId>,
        name: Name,
        declaration: Option<Arc<ClassDecl>>,
    ) -> ClassId {
        let id = ClassId(self.classes.len() as u32);
        self.class_ids
            .insert((assembly, enclosing, name.clone()), id);
        let nested = declaration
            .as_ref()
            .map(|class| class.nested.clone())
            .unwrap_or_default();
        let parameters = declaration.iter().flat_map(|class| &class.type_parameters);
        let length = name.len()
            + parameters
                .map(|parameter| parameter.name.len())
                .sum::<usize>();
        let weight = enclosing.map_or(1, |outer| self.class(outer).weight)
            + (length / BYTES_PER_PART) as u32;
        let declaration = declaration.map_or_else(OnceLock::new, OnceLock::from);
        let members = OnceLock::new();
        let known_as = match (assembly, enclosing) {
            (AssemblyId::Library, None) => KnownType::named(&name),
            _ => None,
        };
        self.classes.push(Class {
            assembly,
            name,
            enclosing,
            known_as,
            weight,
            declaration,
            members,
            tables: Default::default(),
            verdict: None,
        });
        for inner in nested {
            self.add_class(assembly, Some(id), inner.name.clone(), Some(inner));
        }
        id
    }

    /// Every class of the program, nested ones too, in the order declared.
    pub fn program_classes(&self) -> Vec<ClassId> {
        let ids = (0..self.classes.len() as u32).map(ClassId);
        ids.filter(|&class| self.class(class).assembly != AssemblyId::LIBRARY)
            .collect()
    }

    fn top_level_class(&mut self, assembly: AssemblyId, name: &Name) -> Option<ClassId> {
        self.class_ids
            .get(&(assembly, None, name.clone()))
            .copied()
            .or_else(|| {
                let is_there = assembly == AssemblyId::LIBRARY && self.library.contains(name);
                is_there.then(|| self.add_class(assembly, None, name.clone(), None))
            })
    }

    fn nested_class(&mut self, enclosing: ClassId, name: &Name) -> Option<ClassId> {
        let assembly = self.class(enclosing).assembly;
        self.class_ids
            .get(&(assembly, Some(enclosing), name.clone()))
            .copied()
            .or_else(|| {
                let inner = self
                    .class_declaration(enclosing)
                    .nested
                    .iter()
                    .find(|inner| inner.name == *name)?
                    .clone();
                Some(self.add_class(assembly, Some(enclosing), name.clone(), Some(inner)))
            })
    }

    pub fn find_class(&mut self, name: &TypeName, from: AssemblyId) -> Result<ClassId, Problem> {
        let count = self.assemblies.len() as u32;
        let is_named = |&id: &AssemblyId| {
            let own = self
                .assembly_declaration(id)
                .and_then(|own| own.name.as_deref());
            own.zip(name.assembly.as_deref())
                .is_some_and(|(own, wanted)| own.eq_ignore_ascii_case(wanted))
        };
        let home = match name.assembly {
            None => from,
            Some(_) if from == AssemblyId::LIBRARY => from,
            Some(_) => (0..count)
                .map(AssemblyId::Program)
                .find(is_named)
                .unwrap_or(AssemblyId::LIBRARY),
        };
        // People leave out `[mscorlib]`, and name their files apart from their assemblies.
        let may_be_elsewhere =
            from != AssemblyId::LIBRARY && !name.assembly.as_deref().is_some_and(is_framework);
        let elsewhere = (0..count)
            .map(AssemblyId::Program)
            .filter(|_| may_be_elsewhere);
        let mut places = [home, AssemblyId::LIBRARY].into_iter().chain(elsewhere);
        let mut class = places.find_map(|assembly| self.top_level_class(assembly, &name.top));
        let home = class.map_or(home, |class| self.class(class).assembly);
        for inner in &name.nested {
            class = class.and_then(|class| self.nested_class(class, inner));
        }
        class.ok_or_else(|| self.missing_class(name, home))
    }

    #[cold]
    fn missing_class(&self, name: &TypeName, home: AssemblyId) -> Problem {
        match name.assembly.as_deref() {
            Some(assembly) if home == AssemblyId::LIBRARY && !is_framework(assembly) => {
                Problem::unsupported(format!(
                    "`{name}` is in the assembly `{assembly}`, which was not given"
                ))
                .with_help(Some(
                    "disassemble it too, and name its .il file beside this one",
                ))
            }
            _ if home == AssemblyId::LIBRARY => {
                Problem::unsupported(format!("`{name}` is not in cilvm's core library")).suggesting(
                    closest(&name.top, self.library.names()).filter(|_| name.nested.is_empty()),
                )
            }
            _ => {
                let own = (0..)
                    .map(ClassId)
                    .zip(&self.classes)
                    .filter(|(_, c)| c.assembly != AssemblyId::LIBRARY);
                let known: Vec<String> = own
                    .take(MOST_CANDIDATES)
                    .map(|(id, _)| self.class_path(id, '/'))
                    .collect();
                let assembly = self.assembly_full_name(home);
                Problem::type_load(format!(
                    "Could not load type '{name}' from assembly '{assembly}'."
                ))
                .suggesting(closest(&name.to_string(), known.iter().map(String::as_str)))
            }
        }
    }

    /// Runs one step of loading `ty`, which must not need that same step, or too many others, to
    /// finish.
    pub(super) fn guarded<T>(
        &mut self,
        ty: TypeId,
        step: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if self.loading.len() >= MAX_CHAIN {
            let is_cycle = self.loading.contains(&ty);
            let name = self.short_display(ty);
            return Err(Problem::type_load(if is_cycle {
                format!(
                    "Could not load type '{name}' because it inherits from itself or contains itself."
                )
            } else {
                format!(
                    "Could not load type '{name}' because its bases and fields nest more than {MAX_CHAIN} deep."
                )
            }));
        }
        self.loading.push(ty);
        let result = step(self);
        self.loading.pop();
        result
    }

    /// Once this has succeeded, the chain of bases is known to end.
    pub fn base(&mut self, ty: TypeId) -> Result<Option<TypeId>, Problem> {
        if let Some(base) = self.types[ty.0 as usize].base {
            return Ok(base);
        }
        let base = match self.kind(ty) {
            TypeKind::Vector(_) | TypeKind::Array(..) => Some(self.library_type("System.Array")),
            TypeKind::Class(..) if ty == TypeId::OBJECT => None,
            TypeKind::Class(class, _) => self.declared_base(ty, *class)?,
            _ => None,
        };
        self.types[ty.0 as usize].base = Some(base);
        Ok(base)
    }

    fn declared_base(&mut self, ty: TypeId, class: ClassId) -> Result<Option<TypeId>, Problem> {
        let declaration = self.class_declaration(class).clone();
        let expected = declaration.type_parameters.len();
        let given = self.type_arguments(ty).len();
        if given != expected && given != 0 {
            let name = self.class_path(class, '+');
            return Err(Problem::type_load(format!(
                "'{name}' takes {expected} type arguments, not {given}."
            )));
        }
        let Some(extends) = declaration
            .extends
            .as_ref()
            .filter(|_| !declaration.is_interface)
        else {
            return Ok(None);
        };
        let base = self.resolve(extends, &self.declaration_scope(ty))?;
        if self.class_of(base).is_none()
            || self.is_interface(base)
            || base.primitive().is_some() && base != TypeId::OBJECT
        {
            let name = self.display(ty);
            let base = self.display(base);
            return Err(Problem::type_load(format!(
                "Could not load type '{name}' because it cannot extend '{base}'."
            )));
        }
        // The chain is counted, and not only recursed into, so that the limit does not depend on
        // what loaded first.
        self.guarded(ty, |types| types.base(base))?;
        if self.ancestors(base).len() > MAX_CHAIN {
            let name = self.short_display(ty);
            return Err(Problem::type_load(format!(
                "Could not load type '{name}' because its bases nest more than {MAX_CHAIN} deep."
            )));
        }
        Ok(Some(base))
    }

    /// As `type_scope`, but a generic definition's parameters stand for themselves.
    fn declaration_scope(&self, ty: TypeId) -> Scope {
        if self.type_arguments(ty).is_empty() {
            Scope::open(self.assembly_of(ty))
        } else {
            self.type_scope(ty)
        }
    }

    /// The type and its bases, as far as they load.
    pub fn ancestors(&mut self, ty: TypeId) -> Vec<TypeId> {
        std::iter::successors(Some(ty), |&ty| self.base(ty).ok().flatten()).collect()
    }

    /// The interfaces after the class's `implements`.
    pub(super) fn listed_interfaces(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let Some(declaration) = self.declaration(ty).cloned() else {
            return Ok(Vec::new());
        };
        self.resolve_supported(&declaration.implements, &self.declaration_scope(ty))
    }

    /// The interfaces that the class itself lists, and theirs.
    pub(super) fn declared_interfaces(&mut self, ty: TypeId) -> Result<IndexSet<TypeId>, Problem> {
        let mut found = IndexSet::new();
        for interface in self.listed_interfaces(ty)? {
            found.insert(interface);
            // The library's compiler has listed the inherited ones too, so none need be parsed.
            if self.is_own(ty) {
                found.extend(
                    self.guarded(ty, |types| types.interfaces(interface))?
                        .iter(),
                );
            }
            if found.len() > MAX_INTERFACES {
                let name = self.short_display(ty);
                return Err(Problem::type_load(format!(
                    "'{name}' has more than {MAX_INTERFACES} interfaces."
                )));
            }
        }
        Ok(found)
    }

    /// Every interface that the type implements, those of its bases first.
    pub fn interfaces(&mut self, ty: TypeId) -> Result<TypeList, Problem> {
        const OF_VECTORS: [&str; 5] = [
            "IList`1",
            "ICollection`1",
            "IEnumerable`1",
            "IReadOnlyList`1",
            "IReadOnlyCollection`1",
        ];
        if let Some(known) = &self.types[ty.0 as usize].interfaces {
            return Ok(known.clone());
        }
        let mut all = IndexSet::new();
        if let Some(base) = self.base(ty)? {
            all.extend(self.guarded(ty, |types| types.interfaces(base))?.iter());
        }
        all.extend(self.declared_interfaces(ty)?);
        if let TypeKind::Vector(element) = *self.kind(ty) {
            for name in OF_VECTORS {
                let definition = self.library_type(&format!("System.Collections.Generic.{name}"));
                all.insert(self.instantiate(definition, [element].into())?);
            }
        }
        let all: TypeList = all.into_iter().collect();
        self.allowance.charge::<TypeId>(all.len());
        self.types[ty.0 as usize].interfaces = Some(all.clone());
        Ok(all)
    }

    /// The same class with other type arguments.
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
        let parts: TypeList = kind
            .parts()
            .iter()
            .map(|&part| self.substitute(part, instance))
            .collect::<Result<_, _>>()?;
        self.intern(match kind {
            TypeKind::ClassParameter(index) => {
                return Ok(self
                    .type_arguments(instance)
                    .get(index as usize)
                    .copied()
                    .unwrap_or(open));
            }
            TypeKind::MethodParameter(_) => return Ok(open),
            TypeKind::Class(class, _) => TypeKind::Class(class, parts),
            TypeKind::Vector(_) => TypeKind::Vector(parts[0]),
            TypeKind::Array(_, rank) => TypeKind::Array(parts[0], rank),
            TypeKind::Pointer(_) => TypeKind::Pointer(parts[0]),
            TypeKind::ByRef(_) => TypeKind::ByRef(parts[0]),
            TypeKind::FunctionPointer(function) => {
                TypeKind::FunctionPointer(FunctionType { parts, ..function })
            }
        })
    }
}

fn type_argument(
    arguments: &[TypeId],
    index: u32,
    sigil: &str,
    owner: &str,
) -> Result<TypeId, Problem> {
    arguments.get(index as usize).copied().ok_or_else(|| {
        let count = arguments.len();
        let message =
            format!("`{sigil}{index}` names no type: the {owner} has {count} type arguments.");
        Problem::throws(super::ExceptionKind::BadImageFormat, message)
    })
}

fn is_framework(assembly: &str) -> bool {
    let family = assembly.split('.').next().unwrap_or_default();
    ["mscorlib", "netstandard", "System", "Microsoft"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(family))
}
