//! Methods: as a class declares them, and as instances with all their type arguments.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{AssemblyId, ClassId, Problem, Scope, TypeId, TypeKind, TypeList, Types};
use crate::metadata::{Convention, MetadataToken, MethodDecl, Signature};

const MAX_METHODS: usize = 1_000_000;

/// A method as declared, without type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodDefinition {
    pub class: ClassId,
    /// Among the class's methods.
    pub index: u32,
}

/// A method with the type arguments of its class, but not its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct MethodOfType {
    pub owner: TypeId,
    /// Among the class's methods.
    pub index: u32,
}

/// A method with the type arguments of its class and its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodId(pub u32);

pub struct Method {
    pub owner: TypeId,
    pub declaration: Arc<MethodDecl>,
    pub type_arguments: TypeList,
    /// Among the class's methods.
    pub(super) index: u32,
    /// `None` until it is asked for.
    signature: Option<Arc<MethodSignature>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct MethodSignature {
    /// `this` comes first; for a value type it is a byref.
    pub arguments: Vec<TypeId>,
    pub returns: TypeId,
}

#[derive(Default)]
pub(super) struct MethodInstances {
    methods: Vec<Method>,
    ids: FxHashMap<(MethodOfType, TypeList), MethodId>,
}

/// The methods of one name in one class, each with its index.
pub(super) type Overloads = SmallVec<[(u32, Arc<MethodDecl>); 4]>;

impl Types {
    pub fn method(&self, method: MethodId) -> &Method {
        &self.methods.methods[method.0 as usize]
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

    /// `None` if the assembly has no such method. The library's tokens name nothing.
    pub fn method_of_token(
        &mut self,
        assembly: AssemblyId,
        token: MetadataToken,
    ) -> Option<MethodDefinition> {
        let row = self.assembly_declaration(assembly)?.method_row(token)?;
        let class = self.class_of_token(assembly, row.class)?;
        // A damaged class has no methods.
        let methods = &self.class_declaration(class).methods;
        methods.get(row.index as usize)?;
        Some(MethodDefinition {
            class,
            index: row.index,
        })
    }

    /// Why `method_of_token` finds nothing for the token of a method, if damage is the cause.
    pub fn damage_around(
        &mut self,
        assembly: AssemblyId,
        method: MetadataToken,
    ) -> Option<Problem> {
        let mut token = self
            .assembly_declaration(assembly)?
            .method_row(method)?
            .class;
        loop {
            if let Some(class) = self.class_of_token(assembly, token) {
                return self.require_readable(class).err();
            }
            let row = self.assembly_declaration(assembly)?.class_row(token)?;
            token = row.enclosing?;
        }
    }

    pub fn declaration_of(&self, method: MethodDefinition) -> &Arc<MethodDecl> {
        self.class_declaration(method.class).methods[method.index as usize].shared()
    }

    /// The methods of this name that the type itself declares.
    pub(super) fn declared_methods(&self, ty: TypeId, name: &str) -> Overloads {
        let Some(class) = self.class_of(ty) else {
            return Overloads::new();
        };
        let methods = &self.class_declaration(class).methods;
        self.overload_indices(class, name)
            .iter()
            .map(|&index| (index, methods[index as usize].shared().clone()))
            .collect()
    }

    /// Where the methods of this name are among those of the class.
    pub(super) fn overload_indices(&self, class: ClassId, name: &str) -> &[u32] {
        let indices = self.members(class).methods.get(name);
        indices.map_or(&[], |indices| indices)
    }

    /// The methods of this name that the type itself declares, and that take this many type
    /// arguments.
    pub fn methods_named(
        &mut self,
        ty: TypeId,
        name: &str,
        type_arguments: &[TypeId],
    ) -> Vec<MethodId> {
        let mut found = Vec::new();
        for (index, declaration) in self.declared_methods(ty, name) {
            if declaration.type_parameters.len() == type_arguments.len()
                && let Ok(method) = self.method_at(ty, index, self.type_list(type_arguments))
            {
                found.push(method);
            }
        }
        found
    }

    /// The method with this index among those that `owner` declares.
    pub fn method_at(
        &mut self,
        owner: TypeId,
        index: u32,
        type_arguments: TypeList,
    ) -> Result<MethodId, Problem> {
        self.method_instance(MethodOfType { owner, index }, type_arguments)
    }

    pub(super) fn method_instance(
        &mut self,
        method: MethodOfType,
        type_arguments: TypeList,
    ) -> Result<MethodId, Problem> {
        let key = (method, type_arguments);
        if let Some(&known) = self.methods.ids.get(&key) {
            return Ok(known);
        }
        let count = self.methods.methods.len();
        if count >= MAX_METHODS {
            let message = format!("A program may have {MAX_METHODS} method instances.");
            return Err(Problem::type_load(message));
        }
        let MethodOfType { owner, index } = method;
        let type_arguments = key.1.clone();
        let class = self.declaration(owner).expect("only a class has methods");
        let declaration = class.methods[index as usize].shared().clone();
        self.allowance.charge::<(Method, TypeList, MethodId)>(1);
        self.allowance.charge::<TypeId>(type_arguments.len());

        let id = MethodId(count as u32);
        self.methods.methods.push(Method {
            owner,
            declaration,
            type_arguments,
            index,
            signature: None,
        });
        self.methods.ids.insert(key, id);
        Ok(id)
    }

    /// The method with no type arguments, for its class or for itself.
    pub fn open_method(&mut self, method: MethodDefinition) -> Result<MethodId, Problem> {
        let owner = self.definition(method.class);
        self.method_at(owner, method.index, self.no_types.clone())
    }

    /// The same method with `argument` for each type parameter of its class and of its own.
    pub fn instance_for(
        &mut self,
        method: MethodId,
        argument: TypeId,
    ) -> Result<MethodId, Problem> {
        let definition = self.method_definition(method);
        let of_class = self
            .class_declaration(definition.class)
            .type_parameters
            .len();
        let of_method = self.declaration_of(definition).type_parameters.len();
        let owner = self.intern(TypeKind::Class(
            definition.class,
            vec![argument; of_class].into(),
        ))?;
        self.method_at(owner, definition.index, vec![argument; of_method].into())
    }

    /// Whether calling the method calls the delegate that is its `this`.
    pub fn is_delegate_invoke(&mut self, method: MethodId) -> bool {
        let method = self.method(method);
        &*method.declaration.name == "Invoke"
            && method.declaration.signature.has_this
            && self.is_delegate(method.owner)
    }

    pub fn signature(&mut self, method: MethodId) -> Result<Arc<MethodSignature>, Problem> {
        if let Some(known) = &self.method(method).signature {
            return Ok(known.clone());
        }
        let owner = self.method(method).owner;
        let declaration = self.method(method).declaration.clone();
        let this = if self.is_value_type(owner)? {
            self.intern(TypeKind::ByRef(owner))?
        } else {
            owner
        };
        let scope = self.method_scope(method);
        let signature = self
            .resolve_signature(&declaration.signature, this, &scope)
            .map_err(|problem| problem.in_signature_of(&declaration))?;
        let signature = Arc::new(signature);
        self.allowance.charge::<TypeId>(signature.arguments.len());
        self.methods.methods[method.0 as usize].signature = Some(signature.clone());
        Ok(signature)
    }

    /// `this` is the type of the first argument, if the signature implies one.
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
            let message = "an `explicit` signature needs a first parameter, for `this`";
            return Err(Problem::invalid(message));
        }
        let mut arguments = Vec::with_capacity(signature.parameters.len() + 1);
        if signature.has_this && !signature.explicit_this {
            arguments.push(this);
        }
        for parameter in &signature.parameters {
            arguments.push(self.resolve(parameter, scope)?);
        }
        let returns = self.resolve(&signature.returns, scope)?;
        Ok(MethodSignature { arguments, returns })
    }
}
