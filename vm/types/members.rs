//! Finds the method or field that a reference names.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::signatures::{are_modified_alike, have_same_modifiers};
use super::{
    AssemblyId, ClassId, ExceptionKind, Method, MethodId, Problem, Scope, TypeId, TypeList, Types,
};
use crate::metadata::{
    Convention, FieldDecl, FieldRef, MethodDecl, MethodRef, Name, Signature, TypeSig,
};
use crate::spelling::{MOST_CANDIDATES, closest};

const MAX_METHODS: usize = 1_000_000;

/// A class's members by name.
#[derive(Default)]
pub struct Index {
    methods: FxHashMap<Name, SmallVec<[u32; 2]>>,
    fields: FxHashMap<Name, SmallVec<[u32; 1]>>,
    instance_fields: Vec<u32>,
    literal_fields: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub owner: TypeId,
    /// Among the class's fields, static ones too.
    pub index: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct MethodSignature {
    /// `this` comes first; for a value type it is a byref.
    pub arguments: Vec<TypeId>,
    pub returns: TypeId,
}

impl Types {
    fn index(&self, class: ClassId) -> &Index {
        self.class(class).members.get_or_init(|| {
            let declaration = self.class_declaration(class);
            let mut index = Index::default();
            for (number, method) in declaration.methods.iter().enumerate() {
                index
                    .methods
                    .entry(method.name.clone())
                    .or_default()
                    .push(number as u32);
            }
            for (number, field) in declaration.fields.iter().enumerate() {
                index
                    .fields
                    .entry(field.name.clone())
                    .or_default()
                    .push(number as u32);
                index
                    .instance_fields
                    .extend((!field.is_static).then_some(number as u32));
                index
                    .literal_fields
                    .extend(field.is_literal.then_some(number as u32));
            }
            index
        })
    }

    /// The methods of this name that the type itself declares, with their indices.
    pub(super) fn declared_methods(
        &self,
        ty: TypeId,
        name: &str,
    ) -> SmallVec<[(u32, Arc<MethodDecl>); 4]> {
        let Some(class) = self.class_of(ty) else {
            return SmallVec::new();
        };
        let methods = &self.class_declaration(class).methods;
        let numbers = self.index(class).methods.get(name);
        numbers
            .into_iter()
            .flatten()
            .map(|&number| (number, methods[number as usize].clone()))
            .collect()
    }

    /// The methods of this name that the type itself declares, and that take this many type
    /// arguments.
    pub fn methods_named(
        &mut self,
        ty: TypeId,
        name: &str,
        type_arguments: &[TypeId],
    ) -> Vec<MethodId> {
        let mut found = self.declared_methods(ty, name);
        found.retain(|(_, method)| method.type_parameters.len() == type_arguments.len());
        found
            .into_iter()
            .filter_map(|(index, _)| self.method_at(ty, index, type_arguments.into()).ok())
            .collect()
    }

    /// The first method of this name in a known class, for names that are not known beforehand.
    pub fn method_named(
        &mut self,
        class: super::KnownType,
        name: &str,
        type_arguments: &[TypeId],
    ) -> Result<MethodId, Problem> {
        self.library_method(class.name(), name, type_arguments)
    }

    /// A method that the library is known to have, with no overloads.
    pub fn library_method(
        &mut self,
        class: &str,
        name: &str,
        type_arguments: &[TypeId],
    ) -> Result<MethodId, Problem> {
        let owner = self.library_type(class);
        let found = self
            .methods_named(owner, name, type_arguments)
            .first()
            .copied();
        found.ok_or_else(|| {
            Problem::unsupported(format!("`{class}::{name}` is not in cilvm's core library"))
        })
    }

    pub fn method_at(
        &mut self,
        owner: TypeId,
        index: u32,
        type_arguments: TypeList,
    ) -> Result<MethodId, Problem> {
        let key = (owner, index, type_arguments);
        if let Some(&known) = self.method_ids.get(&key) {
            return Ok(known);
        }
        let declaration = self
            .declaration(owner)
            .and_then(|class| class.methods.get(index as usize))
            .cloned();
        let Some(declaration) = declaration.filter(|_| self.methods.len() < MAX_METHODS) else {
            return Err(Problem::type_load(format!(
                "A program may have {MAX_METHODS} method instances."
            )));
        };
        self.allowance.charge::<(Method, TypeList, MethodId)>(1);
        self.allowance.charge::<TypeId>(key.2.len());
        let id = MethodId(self.methods.len() as u32);
        self.methods.push(Method {
            owner,
            declaration,
            type_arguments: key.2.clone(),
            index,
            signature: None,
        });
        self.method_ids.insert(key, id);
        Ok(id)
    }

    /// A method as declared, with `argument` for each type parameter of its class and of its own.
    pub fn instance_for(
        &mut self,
        definition: MethodId,
        argument: TypeId,
    ) -> Result<MethodId, Problem> {
        let Method {
            owner,
            index,
            ref declaration,
            ..
        } = *self.method(definition);
        let own = vec![argument; declaration.type_parameters.len()];
        let of_class = vec![
            argument;
            self.declaration(owner)
                .map_or(0, |class| class.type_parameters.len())
        ];
        let owner = self.instantiate(owner, of_class.into())?;
        self.method_at(owner, index, own.into())
    }

    pub fn signature(&mut self, id: MethodId) -> Result<Arc<MethodSignature>, Problem> {
        if let Some(known) = &self.method(id).signature {
            return Ok(known.clone());
        }
        let owner = self.method(id).owner;
        let declaration = self.method(id).declaration.clone();
        let this = if self.is_value_type(owner)? {
            self.intern(super::TypeKind::ByRef(owner))?
        } else {
            owner
        };
        let signature = Arc::new(self.resolve_signature(
            &declaration.signature,
            this,
            &self.method_scope(id),
        )?);
        self.allowance.charge::<TypeId>(signature.arguments.len());
        self.methods[id.0 as usize].signature = Some(signature.clone());
        Ok(signature)
    }

    pub fn resolve_signature(
        &mut self,
        signature: &Signature,
        this: TypeId,
        scope: &Scope,
    ) -> Result<MethodSignature, Problem> {
        if signature.convention == Convention::VarArg {
            return Err(Problem::unsupported("`vararg` methods are not supported"));
        }
        if signature.explicit_this && signature.parameters.is_empty() {
            return Err(Problem::invalid(
                "an `explicit` signature needs a first parameter, for `this`",
            ));
        }
        let mut arguments = Vec::with_capacity(signature.parameters.len() + 1);
        arguments.extend((signature.has_this && !signature.explicit_this).then_some(this));
        for parameter in &signature.parameters {
            arguments.push(self.resolve(parameter, scope)?);
        }
        Ok(MethodSignature {
            arguments,
            returns: self.resolve(&signature.returns, scope)?,
        })
    }

    /// The type before the `::`, or the class of global members.
    pub fn resolve_owner(
        &mut self,
        owner: Option<&TypeSig>,
        name: &str,
        scope: &Scope,
    ) -> Result<TypeId, Problem> {
        match owner {
            Some(owner) => self.resolve(owner, scope),
            None => self.global_type(scope.assembly).ok_or_else(|| {
                Problem::throws(
                    ExceptionKind::MissingMethod,
                    format!("There is no global method or field '{name}'."),
                )
            }),
        }
    }

    pub fn resolve_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let (owner, index) = self.find_method(reference, scope)?;
        let type_arguments = self.resolve_all(&reference.type_arguments, scope)?;
        self.method_at(owner, index, type_arguments)
    }

    /// The method without type arguments of its own.
    pub(super) fn resolve_definition(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let (owner, index) = self.find_method(reference, scope)?;
        self.method_at(owner, index, self.no_types.clone())
    }

    fn find_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<(TypeId, u32), Problem> {
        let named = self
            .resolve_owner(reference.owner.as_ref(), &reference.name, scope)
            .map_err(|problem| {
                let is_library = problem.is_unsupported() && problem.help.is_none();
                if is_library {
                    Problem::unsupported(not_in_library(reference))
                } else {
                    problem
                }
            })?;
        if reference.signature.convention == Convention::VarArg {
            return Err(Problem::unsupported(format!(
                "`{reference}` is a `vararg` method, which is not supported"
            )));
        }
        let wanted = self.shape(
            &reference.signature,
            reference.arity as usize,
            &Scope::open(scope.assembly),
        )?;
        self.base(named)?;
        let open = self.open_form(named)?;
        let mut levels = self
            .ancestors(named)
            .into_iter()
            .zip(self.ancestors(open))
            .collect::<Vec<_>>();
        if self.is_interface(named) {
            levels.push((TypeId::OBJECT, TypeId::OBJECT));
        } else if reference.name.starts_with('.') {
            // Constructors are not inherited.
            levels.truncate(1);
        }
        for (owner, open) in levels {
            let mut found = self.declared_methods(owner, &reference.name);
            found.retain(|(_, method)| {
                method.signature.has_this == reference.signature.has_this
                    && self.has_shape(open, method, &wanted)
            });
            let exact = found
                .iter()
                .find(|(_, method)| have_same_modifiers(&method.signature, &reference.signature));
            // The library's modifiers need not be those of the .NET that the program was compiled
            // for.
            let nearest = if self.is_own(owner) {
                exact
            } else {
                exact.or(found.first())
            };
            if let Some(&(index, _)) = nearest {
                return Ok((owner, index));
            }
        }
        Err(self.missing_method(reference, named))
    }

    #[cold]
    fn missing_method(&mut self, reference: &MethodRef, owner: TypeId) -> Problem {
        let problem = if self.assembly_of(owner) == AssemblyId::LIBRARY {
            Problem::unsupported(not_in_library(reference))
        } else {
            let returns = self.name_in_signature(&reference.signature.returns);
            let method = self.method_in_message(owner, &reference.name, &reference.signature);
            Problem::throws(
                ExceptionKind::MissingMethod,
                format!("Method not found: '{returns} {method}'."),
            )
        };
        let classes: Vec<_> = self
            .ancestors(owner)
            .into_iter()
            .filter_map(|ty| self.declaration(ty).cloned())
            .collect();
        let methods = || classes.iter().flat_map(|class| &class.methods);
        let distance = |method: &&Arc<MethodDecl>| {
            let own = &method.signature.parameters;
            let wanted = &reference.signature.parameters;
            own.len().abs_diff(wanted.len()) * 2
                + own
                    .iter()
                    .zip(wanted)
                    .filter(|(own, wanted)| own != wanted)
                    .count()
        };
        match methods()
            .take(MOST_CANDIDATES)
            .filter(|method| method.name == reference.name)
            .min_by_key(distance)
        {
            Some(method) => problem.suggesting(Some(MethodRef {
                signature: method.signature.clone(),
                arity: method.type_parameters.len() as u32,
                ..reference.clone()
            })),
            None => problem.suggesting(closest(
                &reference.name,
                methods().map(|method| &*method.name),
            )),
        }
    }

    pub fn field_declaration(&self, field: Field) -> &FieldDecl {
        let class = self
            .declaration(field.owner)
            .expect("only a class has fields");
        &class.fields[field.index as usize]
    }

    pub fn field_type(&mut self, field: Field) -> Result<TypeId, Problem> {
        let written = self.field_declaration(field).ty.clone();
        self.resolve(&written, &self.type_scope(field.owner))
    }

    /// The instance fields that the type itself declares, in order.
    pub fn instance_fields(&self, owner: TypeId) -> Vec<Field> {
        let indices = self
            .class_of(owner)
            .into_iter()
            .flat_map(|class| &self.index(class).instance_fields);
        indices.map(|&index| Field { owner, index }).collect()
    }

    /// The constants, such as an enum's members, count from zero in the order declared.
    pub fn literal_field(&self, owner: TypeId, number: usize) -> Option<Field> {
        self.index(self.class_of(owner)?)
            .literal_fields
            .get(number)
            .map(|&index| Field { owner, index })
    }

    pub fn field_named(&self, owner: TypeId, name: &str) -> Option<Field> {
        self.index(self.class_of(owner)?)
            .fields
            .get(name)
            .map(|found| Field {
                owner,
                index: found[0],
            })
    }

    pub fn resolve_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field, Problem> {
        let named = self.resolve_owner(reference.owner.as_ref(), &reference.name, scope)?;
        let wanted = self.resolve(&reference.ty, &Scope::open(scope.assembly))?;
        self.base(named)?;
        let open = self.open_form(named)?;
        for (owner, open) in self.ancestors(named).into_iter().zip(self.ancestors(open)) {
            let found = self
                .class_of(owner)
                .and_then(|class| self.index(class).fields.get(&reference.name).cloned());
            for index in found.into_iter().flatten() {
                let field = Field { owner, index };
                if self.field_type(Field { owner: open, index }) == Ok(wanted)
                    && (!self.is_own(owner)
                        || are_modified_alike(&self.field_declaration(field).ty, &reference.ty))
                {
                    return Ok(field);
                }
            }
        }
        Err(self.missing_field(reference, named))
    }

    #[cold]
    fn missing_field(&self, reference: &FieldRef, owner: TypeId) -> Problem {
        let problem = if self.assembly_of(owner) == AssemblyId::LIBRARY {
            Problem::unsupported(not_in_library(reference))
        } else {
            let message = format!(
                "Field not found: '{}.{}'.",
                self.short_display(owner),
                reference.name
            );
            Problem::throws(ExceptionKind::MissingField, message)
        };
        if let Some(field) = self.field_named(owner, &reference.name) {
            let declared = &self.field_declaration(field).ty;
            return problem.with_help(Some(format!(
                "its type is `{declared}`, not `{}`",
                reference.ty
            )));
        }
        let fields = self
            .declaration(owner)
            .into_iter()
            .flat_map(|class| &class.fields);
        problem.suggesting(closest(&reference.name, fields.map(|field| &*field.name)))
    }
}

fn not_in_library(member: &impl std::fmt::Display) -> String {
    format!("`{member}` is not in cilvm's core library")
}
