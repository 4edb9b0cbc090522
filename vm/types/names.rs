//! The names of types and methods: as .NET prints them, and as IL writes them.

use super::{
    AssemblyId, ClassId, FunctionType, MethodDefinition, MethodId, Problem, TypeId, TypeKind, Types,
};
use crate::metadata::{
    GLOBAL_CLASS, Implementation, Instruction, MethodDecl, Operation, Primitive, Signature,
    TypeParameter, TypeSig,
};

impl Types {
    /// `Namespace.Outer`, the separator, `Inner`.
    pub(super) fn class_path(&self, class: ClassId, separator: char) -> String {
        match self.class(class).enclosing {
            Some(enclosing) => {
                format!(
                    "{}{separator}{}",
                    self.class_path(enclosing, separator),
                    self.class(class).name
                )
            }
            None => self.class(class).name.to_string(),
        }
    }

    /// How the program or the library spells a class's name that may be in another case.
    pub fn name_in_any_case(&self, name: &str) -> Option<String> {
        let wanted = name.to_uppercase();
        self.class_names()
            .find(|known| known.to_uppercase() == wanted)
    }

    /// The program's classes, and the library's top-level ones.
    pub fn class_names(&self) -> impl Iterator<Item = String> {
        let own = self
            .program_classes()
            .into_iter()
            .map(|class| self.class_path(class, '+'));
        own.chain(self.library.names().into_iter().map(str::to_owned))
    }

    /// Writes the arrays and pointers around a class, which `class` writes.
    fn decorated(&self, ty: TypeId, class: &dyn Fn(ClassId, &[TypeId]) -> String) -> String {
        match self.kind(ty) {
            TypeKind::Class(id, arguments) => class(*id, arguments),
            TypeKind::Vector(element) => self.decorated(*element, class) + "[]",
            TypeKind::Array(element, 1) => self.decorated(*element, class) + "[*]",
            TypeKind::Array(element, rank) => {
                format!("{}[{}]", self.decorated(*element, class), commas(*rank))
            }
            TypeKind::Pointer(target) => self.decorated(*target, class) + "*",
            TypeKind::ByRef(target) => self.decorated(*target, class) + "&",
            TypeKind::FunctionPointer(FunctionType { parts, .. }) => {
                format!(
                    "{}({})",
                    self.display(parts[0]),
                    join(&parts[1..], ", ", |&part| self.display(part))
                )
            }
            TypeKind::ClassParameter(index) => format!("!{index}"),
            TypeKind::MethodParameter(index) => format!("!!{index}"),
        }
    }

    /// What `Type.ToString` gives.
    pub fn display(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, arguments| {
            let path = self.class_path(class, '+');
            if !arguments.is_empty() {
                return format!(
                    "{path}[{}]",
                    join(arguments, ",", |&argument| self.display(argument))
                );
            }
            let parameters = if path.contains('`') {
                &self.class_declaration(class).type_parameters[..]
            } else {
                &[]
            };
            path + &bracketed(parameters)
        })
    }

    /// Without type arguments, which may be very many.
    pub(super) fn short_display(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, _| self.class_path(class, '+'))
    }

    /// What `Type.Name` gives.
    pub fn simple_name(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, _| {
            let class = self.class(class);
            if class.enclosing.is_some() {
                &class.name
            } else {
                split_namespace(&class.name).1
            }
            .to_owned()
        })
    }

    pub fn namespace(&self, ty: TypeId) -> Option<&str> {
        let mut class = match self.element_of(ty) {
            Some(element) => return self.namespace(element),
            None => self.class(self.class_of(ty)?),
        };
        while let Some(enclosing) = class.enclosing {
            class = self.class(enclosing);
        }
        split_namespace(&class.name).0
    }

    /// What `Type.FullName` gives.
    pub fn full_name(&self, ty: TypeId) -> String {
        let qualified = |&argument: &TypeId| {
            let innermost = std::iter::successors(Some(argument), |&ty| self.element_of(ty))
                .last()
                .unwrap_or(argument);
            format!(
                "[{}, {}]",
                self.full_name(argument),
                self.assembly_full_name(self.assembly_of(innermost))
            )
        };
        self.decorated(ty, &|class, arguments| match arguments {
            [] => self.class_path(class, '+'),
            _ => format!(
                "{}[{}]",
                self.class_path(class, '+'),
                join(arguments, ",", qualified)
            ),
        })
    }

    pub(super) fn assembly_full_name(&self, assembly: AssemblyId) -> String {
        match self.assembly_declaration(assembly) {
            Some(own) => {
                let name = own.name.as_deref().unwrap_or("program");
                format!("{name}, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null")
            }
            None => "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e".into(),
        }
    }

    /// The loader's complaint about a type. `reason` follows "because".
    #[cold]
    pub(super) fn refusal(&self, ty: TypeId, reason: &str) -> Problem {
        let name = if self.is_open(ty) {
            self.short_display(ty)
        } else {
            self.display(ty)
        };
        let assembly = self.assembly_full_name(self.assembly_of(ty));
        Problem::type_load(format!(
            "Could not load type '{name}' from assembly '{assembly}' because {reason}."
        ))
    }

    /// `Namespace.Outer/Inner::Method`, or just the name of a global method.
    pub fn method_path(&self, method: MethodId) -> String {
        self.definition_path(self.method_definition(method))
    }

    /// As `method_path`.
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
    pub fn method_in_trace(&self, id: MethodId) -> String {
        self.declaration_in_trace(
            self.class_of(self.method(id).owner),
            &self.method(id).declaration,
        )
    }

    /// The same, but a method that C# made from an iterator goes by the iterator's name:
    /// `Items()+MoveNext()`.
    pub fn frame_in_trace(&self, id: MethodId) -> String {
        let method = self.method(id);
        match self
            .class_of(method.owner)
            .and_then(|class| self.iterator_behind(class))
        {
            Some(iterator) => format!("{iterator}+{}()", method.declaration.name),
            None => self.method_in_trace(id),
        }
    }

    /// An iterator's class is called `<Items>d__3`, and only the iterator's own method creates it
    /// from outside.
    fn iterator_behind(&self, class: ClassId) -> Option<String> {
        let class = self.class(class);
        let enclosing = class
            .enclosing
            .filter(|_| class.name.starts_with('<') && class.name.contains(">d"))?;
        let creates_it = |instruction: &Instruction| match &instruction.operation {
            Operation::NewObject(constructor) => matches!(&constructor.owner,
                Some(TypeSig::Named(name) | TypeSig::Instance(name, _)) if name.nested.last() == Some(&class.name)),
            _ => false,
        };
        let iterator = self.class_declaration(enclosing).methods.iter().find(
            |method| matches!(&method.implementation, Implementation::Il(body) if body.instructions.iter().any(creates_it)),
        )?;
        Some(self.declaration_in_trace(Some(enclosing), iterator))
    }

    /// .NET leaves out what asks to be inlined, so that a trace does not depend on whether it was.
    pub fn is_hidden_in_traces(&self, id: MethodId) -> bool {
        let method = self.method(id);
        method.declaration.is_aggressive_inlining
            || method.declaration.is_hidden_in_traces
            || self
                .declaration(method.owner)
                .is_some_and(|class| class.is_hidden_in_traces)
    }

    fn declaration_in_trace(&self, class: Option<ClassId>, method: &MethodDecl) -> String {
        let path = class.map(|class| self.class_path(class, '.'));
        let prefix = path
            .filter(|path| path != GLOBAL_CLASS)
            .map(|path| path + ".")
            .unwrap_or_default();
        let class_parameters = class.map_or(&[][..], |class| {
            &self.class_declaration(class).type_parameters
        });
        let parameters = method
            .signature
            .parameters
            .iter()
            .zip(&method.parameter_names)
            .map(|(ty, name)| {
                let ty = self.written_name(ty, class_parameters, method);
                name.as_ref()
                    .map_or(ty.clone(), |name| format!("{ty} {name}"))
            });
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        format!(
            "{prefix}{}{}({parameters})",
            method.name,
            bracketed(&method.type_parameters)
        )
    }

    /// As in the loader's messages: `Outer+Inner.Method(Int32, System.String)`.
    pub(super) fn method_in_message(
        &self,
        owner: TypeId,
        name: &str,
        signature: &Signature,
    ) -> String {
        let parameters = join(&signature.parameters, ", ", |parameter| {
            self.name_in_signature(parameter)
        });
        format!("{}.{name}({parameters})", self.short_display(owner))
    }

    pub(super) fn name_in_signature(&self, ty: &TypeSig) -> String {
        let inner = |ty: &TypeSig| self.name_in_signature(ty);
        match ty {
            TypeSig::Primitive(class @ (Primitive::Object | Primitive::String)) => {
                self.display(TypeId::of(*class))
            }
            TypeSig::Primitive(primitive) => self.simple_name(TypeId::of(*primitive)),
            TypeSig::Named(name) => name.nested.last().unwrap_or(&name.top).to_string(),
            TypeSig::Instance(name, arguments) => {
                format!(
                    "{}<{}>",
                    name.nested.last().unwrap_or(&name.top),
                    join(arguments, ",", inner)
                )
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

    fn written_name(
        &self,
        ty: &TypeSig,
        class_parameters: &[TypeParameter],
        method: &MethodDecl,
    ) -> String {
        let inner = |ty| self.written_name(ty, class_parameters, method);
        let parameter =
            |all: &[TypeParameter], index: u32| all.get(index as usize).map(|p| p.name.to_string());
        match ty {
            TypeSig::Primitive(primitive) => self.simple_name(TypeId::of(*primitive)),
            TypeSig::Named(name) | TypeSig::Instance(name, _) => name
                .nested
                .last()
                .map_or(split_namespace(&name.top).1, |inner| inner)
                .to_owned(),
            TypeSig::ClassParameter(index) => {
                parameter(class_parameters, *index).unwrap_or_default()
            }
            TypeSig::MethodParameter(index) => {
                parameter(&method.type_parameters, *index).unwrap_or_default()
            }
            TypeSig::Vector(element) => inner(element) + "[]",
            TypeSig::Array(element, rank) => format!("{}[{}]", inner(element), commas(*rank)),
            TypeSig::Pointer(target) => inner(target) + "*",
            TypeSig::ByRef(target) => inner(target) + "&",
            TypeSig::FunctionPointer(_) => String::new(),
            TypeSig::Modified(ty, _) => inner(ty),
        }
    }
}

fn split_namespace(name: &str) -> (Option<&str>, &str) {
    name.rsplit_once('.')
        .map_or((None, name), |(namespace, name)| (Some(namespace), name))
}

fn commas(rank: u32) -> String {
    ",".repeat(rank.saturating_sub(1) as usize)
}

fn bracketed(parameters: &[TypeParameter]) -> String {
    match parameters {
        [] => String::new(),
        _ => format!(
            "[{}]",
            join(parameters, ",", |parameter| parameter.name.to_string())
        ),
    }
}

fn join<T>(items: &[T], separator: &str, name: impl Fn(&T) -> String) -> String {
    items.iter().map(name).collect::<Vec<_>>().join(separator)
}
