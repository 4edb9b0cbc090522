//! Finds the class that a name means.
//!
//! A class's *home* is the assembly that is named, or else the one that names the class, or the one
//! to which that forwards it. The library is the home for every name that no file of the program or
//! of the installed .NET has or lacks. Compiled code looks only there, as .NET does.
//!
//! IL text is treated more kindly, since people leave out `[mscorlib]`, misplace a class among the
//! framework's assemblies, and name a file apart from its assembly. After the home it tries the
//! library, and then each of the program's files, unless the name looks like a framework's.
//!
//! The library's own code names only the library's classes.

use super::framework::looks_like_framework;
use super::linkage::{Absence, Binding};
use super::{AssemblyId, CORE_ASSEMBLY, ClassId, Problem, ProblemKind, Types};
use crate::metadata::{Name, TypeName};

/// Between them, these assemblies forward nearly every class that .NET has.
const FACADES: [&str; 2] = ["mscorlib", "netstandard"];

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

    /// .NET's own classes are trusted to be sound, and so need not be read for this.
    pub fn require_readable(&self, class: ClassId) -> Result<(), Problem> {
        if self.class(class).assembly.number().is_none() {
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
        // A patch for another assembly names the overlay's own classes as if they were its own.
        if matches!(from, AssemblyId::Framework(_)) && name.assembly.is_none() {
            return at_home.or(Some(AssemblyId::Library).filter(declares));
        }
        let is_strict = from.number().is_none() || self.is_compiled(from);
        if at_home.is_some() || is_strict {
            return at_home;
        }
        if declares(&AssemblyId::Library) {
            return Some(AssemblyId::Library);
        }
        if let Some(module) = self.module_behind_facades(name, from) {
            return Some(module);
        }
        if name.assembly.as_deref().is_some_and(looks_like_framework) {
            return None;
        }
        self.program_assemblies().find(declares)
    }

    fn module_behind_facades(&self, name: &TypeName, from: AssemblyId) -> Option<AssemblyId> {
        if !self.library.is_installed() {
            return None;
        }
        FACADES.into_iter().find_map(|facade| {
            let name = TypeName::top_level(Some(facade.into()), name.top.clone());
            match self.home_of(&name, from) {
                Home::Module(module) if self.declares(module, &name.top) => Some(module),
                _ => None,
            }
        })
    }

    fn declares(&self, module: AssemblyId, class: &str) -> bool {
        self.declarations_in(module).classes.named(class).is_some()
    }

    pub(super) fn home_of<'a>(&'a self, name: &'a TypeName, from: AssemblyId) -> Home<'a> {
        let first = match &name.assembly {
            Some(assembly) => self.bind(assembly, from),
            None => Home::Module(from),
        };
        match first {
            Home::Module(assembly) => self.home_from(assembly, &name.top),
            other => other,
        }
    }

    /// Follows the forwarders of a top-level class.
    fn home_from(&self, mut current: AssemblyId, class: &str) -> Home<'_> {
        // A longer chain has come to some assembly twice.
        for _ in 0..=self.assemblies.len() + self.library.files().len() {
            if let Some(module) = self.declaring_module(current, class) {
                return Home::Module(module);
            }
            let Some(next) = self.forwarder(current, class) else {
                return Home::Module(current);
            };
            current = match self.bind(next, current) {
                Home::Module(assembly) => assembly,
                other => return other,
            };
        }
        Home::Circle
    }

    fn declaring_module(&self, assembly: AssemblyId, class: &str) -> Option<AssemblyId> {
        let Some(number) = assembly.number() else {
            return self.declares(assembly, class).then_some(assembly);
        };
        let mut modules = self
            .assemblies
            .modules_around(number)
            .map(AssemblyId::Program);
        modules.find(|&module| self.declares(module, class))
    }

    fn forwarder(&self, assembly: AssemblyId, class: &str) -> Option<&Name> {
        match assembly {
            AssemblyId::Library => None,
            AssemblyId::Framework(number) => {
                let forwarders = &self.library.file(number).forwarders;
                forwarders.target(self.declarations_in(assembly), class)
            }
            AssemblyId::Program(number) => self.assemblies.forwarder(number, class),
        }
    }

    /// What the name of an assembly stands for where `needer` writes it.
    fn bind<'a>(&'a self, assembly: &'a Name, needer: AssemblyId) -> Home<'a> {
        let absent = |absence| Home::Absent {
            needer,
            assembly,
            absence,
        };
        if needer.number().is_some() {
            match self.assemblies.binding(assembly) {
                Some(Binding::Loaded(number)) => return Home::Module(AssemblyId::Program(*number)),
                Some(Binding::Absent(absence)) => return absent(absence),
                None => {}
            }
        }
        if self.library.is_installed() && assembly.eq_ignore_ascii_case(CORE_ASSEMBLY) {
            return Home::Module(AssemblyId::Library);
        }
        let Some(number) = self.library.file_number(assembly) else {
            return Home::Unbound { needer, assembly };
        };
        match &*self.library.file(number).assembly {
            Ok(_) => Home::Module(AssemblyId::Framework(number)),
            Err(absence) => absent(absence),
        }
    }

    /// The assembly that has this simple name, among the program's and the installed ones.
    pub fn assembly_named(&self, name: &Name) -> Option<AssemblyId> {
        match self.bind(name, AssemblyId::Program(0)) {
            Home::Module(assembly) => Some(assembly),
            _ => None,
        }
    }

    /// The top-level class that the assembly declares or forwards.
    pub fn class_in(
        &mut self,
        assembly: AssemblyId,
        name: &Name,
    ) -> Result<Option<ClassId>, Problem> {
        let Home::Module(module) = self.home_from(assembly, name) else {
            return Ok(None);
        };
        let class = self.top_level_class(module, name);
        class.map_or(Ok(()), |class| self.require_readable(class))?;
        Ok(class)
    }
}
