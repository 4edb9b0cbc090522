//! The names of methods: as paths, in stack traces, and in the loader's messages.
//!
//! Parameters are named as they are written, so naming a method loads none of their types.

use super::{bracketed, commas, join, split_namespace};
use crate::metadata::{
    ClassDecl, GLOBAL_CLASS, Instruction, MethodDecl, Name, Operation, Primitive, Signature,
    TypeParameter, TypeSig,
};
use crate::types::{ClassId, MethodDefinition, MethodId, TypeId, Types};

impl Types {
    /// What messages call the method: its [`written_path`](Self::written_path).
    pub fn method_path(&self, method: MethodId) -> String {
        self.written_path(self.method_definition(method))
    }

    /// `Namespace.Outer/Inner::Method`, or just the name of a global method.
    pub fn definition_path(&self, method: MethodDefinition) -> String {
        let class = self.class_path(method.class, '/');
        let name = &self.declaration_of(method).name;
        if class == GLOBAL_CLASS {
            name.to_string()
        } else {
            format!("{class}::{name}")
        }
    }

    /// As in a .NET stack trace: `Outer.Inner.Method[T](Int32 count, T item)`.
    pub fn method_in_trace(&self, method: MethodId) -> String {
        self.definition_in_trace(self.method_definition(method))
    }

    /// As `method_in_trace`, but a method that C# made from an iterator goes by the iterator's
    /// name: `Items()+MoveNext()`.
    pub fn frame_in_trace(&self, method: MethodId) -> String {
        let definition = self.method_definition(method);
        match self.iterator_behind(definition.class) {
            Some(iterator) => {
                let name = &self.declaration_of(definition).name;
                format!("{}+{name}()", self.definition_in_trace(iterator))
            }
            None => self.definition_in_trace(definition),
        }
    }

    /// The iterator from which C# made the class. Such a class has a name like `<Items>d__3`, and
    /// of the methods around it only the iterator creates it.
    fn iterator_behind(&self, class: ClassId) -> Option<MethodDefinition> {
        let name = &self.class(class).name;
        if !name.starts_with('<') || !name.contains(">d") {
            return None;
        }
        let enclosing = self.class(class).enclosing?;
        // .NET goes by an attribute, which C# leaves off a class inside a closure.
        if self.made_class(enclosing).is_some() {
            return None;
        }
        let mut methods = self.method_definitions(enclosing);
        methods.find(|&method| {
            let body = self.declaration_of(method).body();
            let mut instructions = body.into_iter().flat_map(|body| &body.instructions);
            instructions.any(|instruction| creates_nested_class(instruction, name))
        })
    }

    /// .NET also leaves out what asks to be inlined, so that a trace does not depend on whether it
    /// was.
    pub fn is_hidden_in_traces(&self, method: MethodId) -> bool {
        let method = self.method(method);
        method.declaration.is_aggressive_inlining()
            || method.declaration.is_hidden_in_traces()
            || self
                .declaration(method.owner)
                .is_some_and(|class| class.is_hidden_in_traces())
    }

    fn definition_in_trace(&self, definition: MethodDefinition) -> String {
        let class = self.class_declaration(definition.class);
        let method = self.declaration_of(definition);
        let mut parameters = Vec::new();
        for (index, ty) in method.signature.parameters.iter().enumerate() {
            let ty = self.type_in_trace(ty, class, method);
            parameters.push(match method.parameter_name(index) {
                Some(name) => format!("{ty} {name}"),
                None => ty,
            });
        }
        let type_parameters = bracketed(&method.type_parameters);
        let own = format!(
            "{}{type_parameters}({})",
            method.name,
            parameters.join(", ")
        );
        let class = self.class_path(definition.class, '.');
        if class == GLOBAL_CLASS {
            own
        } else {
            format!("{class}.{own}")
        }
    }

    /// A parameter's type as a stack trace gives it: without namespace or type arguments.
    fn type_in_trace(&self, ty: &TypeSig, class: &ClassDecl, method: &MethodDecl) -> String {
        let inner = |ty| self.type_in_trace(ty, class, method);
        match ty {
            TypeSig::Primitive(primitive) => self.simple_name(TypeId::of(*primitive)),
            TypeSig::Named(name) | TypeSig::Instance(name, _) => match name.nested.last() {
                Some(nested) => nested.to_string(),
                None => split_namespace(&name.top).1.to_owned(),
            },
            TypeSig::ClassParameter(index) => parameter_name(&class.type_parameters, *index),
            TypeSig::MethodParameter(index) => parameter_name(&method.type_parameters, *index),
            TypeSig::Vector(element) => inner(element) + "[]",
            TypeSig::Array(element, rank) => format!("{}[{}]", inner(element), commas(*rank)),
            TypeSig::Pointer(target) => inner(target) + "*",
            TypeSig::ByRef(target) => inner(target) + "&",
            TypeSig::FunctionPointer(_) => String::new(),
            TypeSig::Modified(ty, _) => inner(ty),
        }
    }

    /// As in the loader's messages: `Outer+Inner.Method(Int32, System.String)`.
    pub(in crate::types) fn method_in_message(
        &self,
        owner: TypeId,
        name: &str,
        signature: &Signature,
    ) -> String {
        let parameters = join(&signature.parameters, ", ", |ty| self.type_in_message(ty));
        format!("{}.{name}({parameters})", self.short_display(owner))
    }

    /// A type in a signature, as the loader's messages give it.
    pub(in crate::types) fn type_in_message(&self, ty: &TypeSig) -> String {
        let inner = |ty: &TypeSig| self.type_in_message(ty);
        match ty {
            TypeSig::Primitive(class @ (Primitive::Object | Primitive::String)) => {
                self.display(TypeId::of(*class))
            }
            TypeSig::Primitive(primitive) => self.simple_name(TypeId::of(*primitive)),
            TypeSig::Named(name) => name.nested.last().unwrap_or(&name.top).to_string(),
            TypeSig::Instance(name, arguments) => {
                let class = name.nested.last().unwrap_or(&name.top);
                format!("{class}<{}>", join(arguments, ",", inner))
            }
            TypeSig::Vector(element) => inner(element) + "[]",
            TypeSig::Array(element, rank) => format!("{}[{}]", inner(element), commas(*rank)),
            TypeSig::Pointer(target) => inner(target) + "*",
            TypeSig::ByRef(target) => inner(target) + " ByRef",
            TypeSig::Modified(ty, _) => inner(ty),
            TypeSig::ClassParameter(_)
            | TypeSig::MethodParameter(_)
            | TypeSig::FunctionPointer(_) => ty.to_string(),
        }
    }
}

fn creates_nested_class(instruction: &Instruction, name: &Name) -> bool {
    let Operation::NewObject(constructor) = &instruction.operation else {
        return false;
    };
    match &constructor.owner {
        Some(TypeSig::Named(class) | TypeSig::Instance(class, _)) => {
            class.nested.last() == Some(name)
        }
        _ => false,
    }
}

/// Empty if there is no such parameter.
fn parameter_name(parameters: &[TypeParameter], index: u32) -> String {
    match parameters.get(index as usize) {
        Some(parameter) => parameter.name.to_string(),
        None => String::new(),
    }
}
