//! The names of types, as reflection and the loader's messages give them.

use super::{bracketed, commas, join, split_namespace};
use crate::types::{AssemblyId, ClassId, Problem, TypeId, TypeKind, Types};

/// The assembly that the library stands in for.
const LIBRARY_FULL_NAME: &str =
    "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";

impl Types {
    /// `Namespace.Outer`, the separator, `Inner`.
    pub(in crate::types) fn class_path(&self, class: ClassId, separator: char) -> String {
        let class = self.class(class);
        match class.enclosing {
            Some(enclosing) => {
                let outer = self.class_path(enclosing, separator);
                format!("{outer}{separator}{}", class.name)
            }
            None => class.name.to_string(),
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
        let of_library = self.library.core.classes.names().map(str::to_owned);
        self.program_class_paths('+').chain(of_library)
    }

    /// Writes the arrays and pointers around a class. `class_name` writes the class, given its
    /// type arguments.
    fn decorated(&self, ty: TypeId, class_name: &dyn Fn(ClassId, &[TypeId]) -> String) -> String {
        let inner = |part: &TypeId| self.decorated(*part, class_name);
        match self.kind(ty) {
            TypeKind::Class(class, arguments) => class_name(*class, arguments),
            TypeKind::Vector(element) => inner(element) + "[]",
            TypeKind::Array(element, 1) => inner(element) + "[*]",
            TypeKind::Array(element, rank) => format!("{}[{}]", inner(element), commas(*rank)),
            TypeKind::Pointer(target) => inner(target) + "*",
            TypeKind::ByRef(target) => inner(target) + "&",
            TypeKind::FunctionPointer(function) => {
                let returns = self.display(function.parts[0]);
                let parameters = join(&function.parts[1..], ", ", |&part| self.display(part));
                format!("{returns}({parameters})")
            }
            TypeKind::ClassParameter(index) => format!("!{index}"),
            TypeKind::MethodParameter(index) => format!("!!{index}"),
            TypeKind::Variable(variable) => self.variable_declaration(*variable).name.to_string(),
        }
    }

    /// What `Type.ToString` gives.
    pub fn display(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, arguments| {
            let path = self.class_path(class, '+');
            if !arguments.is_empty() {
                let arguments = join(arguments, ",", |&argument| self.display(argument));
                format!("{path}[{arguments}]")
            } else if path.contains('`') {
                path + &bracketed(&self.class_declaration(class).type_parameters)
            } else {
                path
            }
        })
    }

    /// As `display`, but without type arguments, which may be very many.
    pub(in crate::types) fn short_display(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, _| self.class_path(class, '+'))
    }

    /// What `Type.Name` gives.
    pub fn simple_name(&self, ty: TypeId) -> String {
        self.decorated(ty, &|class, _| {
            let class = self.class(class);
            if class.enclosing.is_some() {
                return class.name.to_string();
            }
            let (_, name) = split_namespace(&class.name);
            name.to_owned()
        })
    }

    /// What `Type.Namespace` gives.
    pub fn namespace(&self, ty: TypeId) -> Option<&str> {
        let class = self.class_of(self.innermost_element(ty))?;
        let (namespace, _) = split_namespace(&self.outermost_class(class).name);
        namespace
    }

    /// The full name of its class, or of the outermost that encloses it.
    pub fn outermost_name(&self, ty: TypeId) -> Option<&str> {
        Some(&self.outermost_class(self.class_of(ty)?).name)
    }

    /// What is left of a type without the arrays and pointers around it.
    pub fn innermost_element(&self, mut ty: TypeId) -> TypeId {
        while let Some(element) = self.element_of(ty) {
            ty = element;
        }
        ty
    }

    /// What `Type.FullName` gives.
    pub fn full_name(&self, ty: TypeId) -> String {
        let qualified = |&argument: &TypeId| {
            let name = self.full_name(argument);
            let assembly = self.assembly_of(self.innermost_element(argument));
            format!("[{name}, {}]", self.assembly_full_name(assembly))
        };
        self.decorated(ty, &|class, arguments| {
            let path = self.class_path(class, '+');
            match arguments {
                [] => path,
                _ => format!("{path}[{}]", join(arguments, ",", qualified)),
            }
        })
    }

    /// As `Assembly.FullName`.
    pub fn assembly_full_name(&self, assembly: AssemblyId) -> String {
        self.declared_full_name(assembly)
            .unwrap_or_else(|| LIBRARY_FULL_NAME.to_owned())
    }

    /// What follows a type's name in the loader's messages. `None` for an assembly whose name the
    /// program's text does not have: the library, and a file with no `.assembly`.
    pub(in crate::types) fn of_assembly(&self, assembly: AssemblyId) -> Option<String> {
        self.assembly_declaration(assembly)?.name.as_ref()?;
        let name = self.assembly_full_name(assembly);
        Some(format!(" from assembly '{name}'"))
    }

    /// Why the loader refuses a type. `reason` follows "because".
    #[cold]
    pub(in crate::types) fn refusal(&self, ty: TypeId, reason: &str) -> Problem {
        let name = if self.is_open(ty) {
            self.short_display(ty)
        } else {
            self.display(ty)
        };
        let of_assembly = self.of_assembly(self.assembly_of(ty)).unwrap_or_default();
        Problem::type_load(format!(
            "Could not load type '{name}'{of_assembly} because {reason}."
        ))
    }
}
