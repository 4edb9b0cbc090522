//! Finds the method or field that a reference names, in its class or a base.
//!
//! A reference gives the signature as the member was declared, with `!n` left as it is. So members
//! are compared in the open form of their class.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::methods::MethodOfType;
use super::missing::SoughtMethod;
use super::signatures::{ComparableSignature, are_modified_alike, have_same_modifiers};
use super::{AssemblyId, ExceptionKind, Field, MethodId, Problem, Scope, TypeId, TypeList, Types};
use crate::metadata::{Convention, FieldRef, MethodRef, Name, TypeSig};

/// Among more overloads than these, one is found through an index.
pub(super) const FEW_OVERLOADS: usize = 64;

/// Methods, as indices among those of their class.
type MethodIndices = SmallVec<[u32; 4]>;

/// For a class in its open form and a name that it has many methods of: those for each list of
/// parameters.
pub(super) type OverloadIndexes = FxHashMap<(TypeId, Name), FxHashMap<TypeList, MethodIndices>>;

/// A class in which a member is sought.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub owner: TypeId,
    /// The same class, in terms of the parameters of the class that the reference names.
    pub open: TypeId,
}

impl Types {
    /// The type before the `::`, or the class of global members.
    pub fn resolve_owner(
        &mut self,
        owner: Option<&TypeSig>,
        name: &str,
        scope: &Scope,
    ) -> Result<TypeId, Problem> {
        if let Some(owner) = owner {
            return self.resolve(owner, scope);
        }
        if let Some(owner) = self.owner_of_global(name, scope.assembly)? {
            return Ok(owner);
        }
        self.global_type(scope.assembly)?.ok_or_else(|| {
            let message = format!("There is no global method or field '{name}'.");
            Problem::throws(ExceptionKind::MissingMethod, message)
        })
    }

    /// The class that has a global member of this name, in any module of the assembly.
    fn owner_of_global(&mut self, name: &str, from: AssemblyId) -> Result<Option<TypeId>, Problem> {
        let Some(number) = from.number() else {
            return Ok(None);
        };
        for module in self.assemblies.clone().modules_around(number) {
            if let Some(owner) = self.global_type(AssemblyId::Program(module))?
                && let Some(class) = self.class_of(owner)
            {
                let members = self.members(class);
                if members.methods.contains_key(name) || members.fields.contains_key(name) {
                    return Ok(Some(owner));
                }
            }
        }
        self.missing_module(from).map_or(Ok(None), Err)
    }

    /// The type that a reference names, and then its bases.
    fn levels(&mut self, named: TypeId) -> Result<Vec<Level>, Problem> {
        self.base(named)?;
        let open = self.open_form(named)?;
        let pairs = self.ancestors(named).into_iter().zip(self.ancestors(open));
        Ok(pairs.map(|(owner, open)| Level { owner, open }).collect())
    }

    pub fn resolve_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let method = self.find_method(reference, scope)?;
        let type_arguments = self.resolve_all(&reference.type_arguments, scope)?;
        self.method_instance(method, type_arguments)
    }

    /// The method without type arguments of its own.
    pub(super) fn resolve_definition(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let method = self.find_method(reference, scope)?;
        self.method_instance(method, self.no_types.clone())
    }

    fn find_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodOfType, Problem> {
        let named = self.resolve_owner(reference.owner.as_ref(), &reference.name, scope)?;
        self.find_method_of(named, reference, scope)
    }

    /// A method of a property or event of `owner`. The reference names its class without arguments.
    pub fn resolve_accessor(
        &mut self,
        owner: TypeId,
        reference: &MethodRef,
    ) -> Result<MethodId, Problem> {
        let scope = self.reflected_scope(owner)?;
        let mut named = self.resolve_owner(reference.owner.as_ref(), &reference.name, &scope)?;
        if self.class_of(named) == self.class_of(owner) {
            named = self.with_variables(owner)?;
        }
        let found = self.find_method_of(named, reference, &scope)?;
        self.reflected_method(found.owner, found.index)
    }

    fn find_method_of(
        &mut self,
        named: TypeId,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodOfType, Problem> {
        let is_vararg = reference.signature.convention == Convention::VarArg;
        if is_vararg && self.may_have_vararg_method(named, &reference.name) {
            let message = format!("`{reference}` is a `vararg` method, which is not supported");
            return Err(Problem::unsupported(message));
        }
        let open_scope = Scope::open(scope.assembly);
        let signature =
            self.comparable(&reference.signature, reference.arity as usize, &open_scope)?;
        let mut levels = self.levels(named)?;
        if reference.name.starts_with('.') {
            // Constructors are not inherited.
            levels.truncate(1);
        } else if self.is_interface(named) {
            levels.push(Level {
                owner: TypeId::OBJECT,
                open: TypeId::OBJECT,
            });
        }
        for &level in &levels {
            if !is_vararg && let Some(method) = self.find_method_in(level, reference, &signature) {
                return Ok(method);
            }
        }
        Err(self.missing_method(&SoughtMethod {
            reference,
            signature,
            levels,
            scope,
        }))
    }

    fn may_have_vararg_method(&mut self, named: TypeId, name: &str) -> bool {
        self.is_stand_in(named)
            || self.ancestors(named).into_iter().any(|level| {
                let mut overloads = self.declared_methods(level, name).into_iter();
                overloads.any(|(_, method)| method.signature.convention == Convention::VarArg)
            })
    }

    fn find_method_in(
        &mut self,
        level: Level,
        reference: &MethodRef,
        wanted: &ComparableSignature,
    ) -> Option<MethodOfType> {
        let owner = level.owner;
        let class = self.declaration(owner)?.clone();
        let signature_of = |index: u32| &class.methods[index as usize].signature;
        let mut overloads = self.likely_overloads(level.open, &reference.name, &wanted.parameters);
        overloads.retain(|&mut index| {
            signature_of(index).has_this == reference.signature.has_this
                && self.has_signature(level.open, &class.methods[index as usize], wanted)
        });
        let exact = overloads
            .iter()
            .find(|&&index| have_same_modifiers(signature_of(index), &reference.signature));
        let &index = match exact {
            Some(exact) => exact,
            // Its modifiers need not be those of the .NET that the program was compiled for.
            None if self.is_stand_in(owner) => overloads.first()?,
            None => return None,
        };
        Some(MethodOfType { owner, index })
    }

    /// The methods of this name that the open class itself declares. If they are many, it gives
    /// only those that have these parameters.
    pub(super) fn likely_overloads(
        &mut self,
        open: TypeId,
        name: &Name,
        parameters: &TypeList,
    ) -> MethodIndices {
        let Some(class) = self.class_of(open) else {
            return MethodIndices::new();
        };
        let all = self.overload_indices(class, name);
        if all.len() <= FEW_OVERLOADS {
            return all.into();
        }
        let key = (open, name.clone());
        if !self.overloads.contains_key(&key) {
            let mut by_parameters = FxHashMap::<_, MethodIndices>::default();
            for (index, method) in self.declared_methods(open, name) {
                self.allowance.charge::<(TypeList, MethodIndices)>(1);
                if let Ok(signature) = self.signature_in(open, &method) {
                    by_parameters
                        .entry(signature.parameters)
                        .or_default()
                        .push(index);
                }
            }
            self.overloads.insert(key.clone(), by_parameters);
        }
        self.overloads[&key]
            .get(parameters)
            .cloned()
            .unwrap_or_default()
    }

    pub fn resolve_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field, Problem> {
        let named = self.resolve_owner(reference.owner.as_ref(), &reference.name, scope)?;
        let wanted = self.resolve(&reference.ty, &Scope::open(scope.assembly))?;
        let levels = self.levels(named)?;
        for &level in &levels {
            if let Some(field) = self.find_field_in(level, reference, wanted) {
                return Ok(field);
            }
        }
        Err(self.missing_field(reference, &levels, scope))
    }

    fn find_field_in(
        &mut self,
        level: Level,
        reference: &FieldRef,
        wanted: TypeId,
    ) -> Option<Field> {
        let Level { owner, open } = level;
        let members = self.members(self.class_of(owner)?);
        for index in members.fields.get(&reference.name)?.clone() {
            if self.field_type(Field { owner: open, index }) != Ok(wanted) {
                continue;
            }
            let field = Field { owner, index };
            let declared = &self.field_declaration(field).ty;
            if self.is_stand_in(owner) || are_modified_alike(declared, &reference.ty) {
                return Some(field);
            }
        }
        None
    }
}
