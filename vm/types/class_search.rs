//! Finds the class that a name means, and decides which assembly names stand for the library.
//!
//! .NET looks only in the assembly that is named, and fails if it has no such file. IL text is
//! treated more kindly, since people leave out `[mscorlib]`, misplace a class among the framework's
//! assemblies, and name a file apart from its assembly. A class is sought in three places in turn:
//!
//! 1. Its *home*: the assembly that is named, or else the one that names the class. The library is
//!    the home of every assembly name that none of the program's files has.
//! 2. The library.
//! 3. Each of the program's files, unless the name is that of a framework assembly.
//!
//! The library's own code names only the library's classes.

use super::{AssemblyId, ClassId, Problem, Types};
use crate::metadata::TypeName;

/// The name of each of .NET's own assemblies starts with one of these words.
const FRAMEWORK_FAMILIES: [&str; 4] = ["mscorlib", "netstandard", "System", "Microsoft"];

pub(super) fn is_framework_name(assembly: &str) -> bool {
    let family = assembly.split('.').next().unwrap_or_default();
    FRAMEWORK_FAMILIES
        .iter()
        .any(|known| known.eq_ignore_ascii_case(family))
}

impl Types {
    /// `from` is the assembly in which the name is written.
    pub fn find_class(&mut self, name: &TypeName, from: AssemblyId) -> Result<ClassId, Problem> {
        let home = self.home_of(name, from);
        let Some(mut class) = self.find_top_level_class(name, home, from) else {
            return Err(self.missing_class(name, from, home, None));
        };
        for inner in &name.nested {
            self.require_readable(class)?;
            let Some(nested) = self.nested_class(class, inner) else {
                let home = self.class(class).assembly;
                return Err(self.missing_class(name, from, home, Some(class)));
            };
            class = nested;
        }
        self.require_readable(class)?;
        Ok(class)
    }

    /// What `find_class` has given for this name, for a caller that can change nothing.
    pub fn class_found_before(&self, name: &TypeName, from: AssemblyId) -> Option<ClassId> {
        let mut class = [self.home_of(name, from), AssemblyId::Library]
            .into_iter()
            .chain(self.program_assemblies())
            .find_map(|assembly| self.known_class(assembly, None, &name.top))?;
        for inner in &name.nested {
            class = self.known_class(self.class(class).assembly, Some(class), inner)?;
        }
        Some(class)
    }

    /// The library is known to be sound, and so need not be read for this.
    pub(super) fn require_readable(&self, class: ClassId) -> Result<(), Problem> {
        if self.class(class).assembly == AssemblyId::Library {
            return Ok(());
        }
        match &self.class_declaration(class).damage {
            Some(damage) => Err(Problem::damaged(damage)),
            None => Ok(()),
        }
    }

    fn home_of(&self, name: &TypeName, from: AssemblyId) -> AssemblyId {
        let Some(wanted) = &name.assembly else {
            return from;
        };
        if from == AssemblyId::Library {
            return from;
        }
        for (assembly, declaration) in self.program_assemblies().zip(&*self.assemblies) {
            if declaration
                .name
                .as_ref()
                .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
            {
                return assembly;
            }
        }
        AssemblyId::Library
    }

    fn find_top_level_class(
        &mut self,
        name: &TypeName,
        home: AssemblyId,
        from: AssemblyId,
    ) -> Option<ClassId> {
        for assembly in [home, AssemblyId::Library] {
            if let Some(class) = self.top_level_class(assembly, &name.top) {
                return Some(class);
            }
        }
        if from == AssemblyId::Library || name.assembly.as_deref().is_some_and(is_framework_name) {
            return None;
        }
        self.program_assemblies()
            .find_map(|assembly| self.top_level_class(assembly, &name.top))
    }
}
