//! Finds the class that a name means.
//!
//! A class's *home* is the assembly that is named, or else the one that names the class, or the one
//! to which that forwards it. The library is the home for every name that no file of the program
//! has or lacks. Compiled code looks only there, as .NET does.
//!
//! IL text is treated more kindly, since people leave out `[mscorlib]`, misplace a class among the
//! framework's assemblies, and name a file apart from its assembly. After the home it tries the
//! library, and then each of the program's files, unless the name looks like a framework's.
//!
//! The library's own code names only the library's classes.

use super::framework::looks_like_framework;
use super::linkage::{Absence, Binding};
use super::{AssemblyId, ClassId, Problem, ProblemKind, Types};
use crate::metadata::{Name, TypeName};

/// Where a name leads.
pub(super) enum Home<'a> {
    /// The module that declares the class, or if none does, the one that would have to.
    Module(AssemblyId),
    /// The name is of no file that the program has, so only the library can answer for it.
    Unbound {
        needer: AssemblyId,
        assembly: &'a Name,
    },
    Absent {
        needer: AssemblyId,
        assembly: &'a Name,
        absence: &'a Absence,
    },
    /// Forwarders lead round and round.
    Circle,
}

impl Types {
    /// `from` is the assembly in which the name is written.
    pub fn find_class(&mut self, name: &TypeName, from: AssemblyId) -> Result<ClassId, Problem> {
        let module = self.module_named_by(name, from);
        let Some(mut class) = module.and_then(|it| self.top_level_class(it, &name.top)) else {
            return Err(self.missing_class(name, from, None));
        };
        for inner in &name.nested {
            self.require_readable(class)?;
            let Some(nested) = self.nested_class(class, inner) else {
                return Err(self.missing_class(name, from, Some(class)));
            };
            class = nested;
        }
        self.require_readable(class)?;
        Ok(class)
    }

    /// What `find_class` has given for this name, for a caller that can change nothing.
    pub fn class_found_before(&self, name: &TypeName, from: AssemblyId) -> Option<ClassId> {
        let module = self.module_named_by(name, from)?;
        let mut class = self.known_class(module, None, &name.top)?;
        for inner in &name.nested {
            class = self.known_class(module, Some(class), inner)?;
        }
        Some(class)
    }

    /// As `Type.GetType`, for which a name with no assembly may be the library's too. A class that
    /// is missing is no error.
    pub fn find_class_by_reflection(
        &mut self,
        name: &TypeName,
        from: AssemblyId,
    ) -> Result<Option<ClassId>, Problem> {
        let is_left_to_library =
            name.assembly.is_none() && self.module_named_by(name, from).is_none();
        let from = if is_left_to_library {
            AssemblyId::Library
        } else {
            from
        };
        match self.find_class(name, from) {
            Ok(class) => Ok(Some(class)),
            Err(damage) if damage.kind == ProblemKind::Damaged => Err(damage),
            Err(_) => {
                self.require_no_loading(name, from)?;
                Ok(None)
            }
        }
    }

    /// .NET would look for the file of an assembly that nothing refers to, and might find the class.
    fn require_no_loading(&self, name: &TypeName, from: AssemblyId) -> Result<(), Problem> {
        if let Some(assembly) = &name.assembly
            && let AssemblyId::Program(caller) = from
            && self.assemblies.origin(caller).is_compiled
            && !looks_like_framework(assembly)
            && matches!(self.home_of(name, from), Home::Unbound { .. })
        {
            let message = format!("loading the assembly `{assembly}` by name is not supported");
            return Err(Problem::unsupported(message).with_help(Some("name its file as an input")));
        }
        Ok(())
    }

    /// The library is known to be sound, and so need not be read for this.
    pub fn require_readable(&self, class: ClassId) -> Result<(), Problem> {
        if self.class(class).assembly == AssemblyId::Library {
            return Ok(());
        }
        match &self.class_declaration(class).damage {
            Some(damage) => Err(Problem::damaged(damage)),
            None => Ok(()),
        }
    }

    /// The module in which `find_class` would find the class. Nothing of the class is read.
    pub fn module_named_by(&self, name: &TypeName, from: AssemblyId) -> Option<AssemblyId> {
        let declares = |module: &AssemblyId| self.declares(*module, &name.top);
        let home = match self.home_of(name, from) {
            Home::Module(module) => Some(module),
            Home::Unbound { .. } => Some(AssemblyId::Library),
            Home::Absent { .. } | Home::Circle => None,
        };
        let at_home = home.filter(declares);
        let is_strict = from == AssemblyId::Library || self.is_compiled(from);
        if at_home.is_some() || is_strict {
            return at_home;
        }
        if declares(&AssemblyId::Library) {
            return Some(AssemblyId::Library);
        }
        if name.assembly.as_deref().is_some_and(looks_like_framework) {
            return None;
        }
        self.program_assemblies().find(declares)
    }

    fn declares(&self, module: AssemblyId, class: &str) -> bool {
        let declaration = self.assembly_declaration(module).unwrap_or(self.library);
        declaration.classes.named(class).is_some()
    }

    pub(super) fn home_of<'a>(&'a self, name: &'a TypeName, from: AssemblyId) -> Home<'a> {
        let AssemblyId::Program(mut current) = from else {
            return Home::Module(from);
        };
        let mut next = name.assembly.as_ref();
        // A longer chain has come to some assembly twice.
        for _ in 0..=self.assemblies.len() {
            if let Some(assembly) = next {
                let needer = AssemblyId::Program(current);
                current = match self.assemblies.binding(assembly) {
                    Some(Binding::Loaded(number)) => *number,
                    Some(Binding::Absent(absence)) => {
                        return Home::Absent {
                            needer,
                            assembly,
                            absence,
                        };
                    }
                    None => return Home::Unbound { needer, assembly },
                };
            }
            for module in self.assemblies.modules_around(current) {
                if self.declares(AssemblyId::Program(module), &name.top) {
                    return Home::Module(AssemblyId::Program(module));
                }
            }
            next = self.assemblies.forwarder(current, &name.top);
            if next.is_none() {
                return Home::Module(AssemblyId::Program(current));
            }
        }
        Home::Circle
    }
}
