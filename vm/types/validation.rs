//! The rules that CoreCLR's loader holds a class to. Here they are applied when the first instance is made.
//!
//! Only what the program declares is held against it, so that a difference in the library raises no false alarm.

use super::{AssemblyId, ExceptionKind, Problem, ProblemKind, TypeId, TypeKind, Types};

impl Types {
    pub fn validate(&mut self, ty: TypeId) -> Result<(), Problem> {
        let Some(class) = self.class_of(ty).filter(|&class| !self.class(class).is_validated) else { return Ok(()) };
        if !self.is_own(ty) {
            return Ok(());
        }
        self.base(ty)?;
        let (ancestors, interfaces) = (self.ancestors(ty), self.interfaces(ty)?);
        if ancestors[1..].iter().any(|&base| self.is_own(base) && self.declaration(base).is_some_and(|c| c.is_sealed)) {
            return Err(self.refusal(ty, "the parent type is sealed"));
        }
        if interfaces.iter().any(|&interface| !self.is_interface(interface)) {
            return Err(self.refusal(ty, "it attempts to implement a class as an interface"));
        }
        // Any question about a slot builds the vtables.
        self.override_of(ty, (class, 0))?;
        if self.class(class).vtable.as_ref().is_some_and(|vtable| vtable.overrides_final) {
            return Err(self.refusal(ty, "it overrides a final method"));
        }
        if !self.class_declaration(class).is_abstract {
            for &source in ancestors.iter().chain(&*interfaces) {
                self.require_bodies(ty, source)?;
            }
        }
        self.classes[class.0 as usize].is_validated = true;
        Ok(())
    }

    /// As [`validate`](Self::validate), for a class as it is declared, and its fields too unless it is generic.
    pub fn validate_definition(&mut self, ty: TypeId) -> Result<(), Problem> {
        let count = self.declaration(ty).map_or(0, |class| class.type_parameters.len() as u32);
        if count > 0 {
            let parameters = (0..count).map(|index| self.intern(TypeKind::ClassParameter(index)));
            let parameters = parameters.collect::<Result<_, _>>()?;
            return self.instantiate(ty, parameters).and_then(|open| self.validate(open));
        }
        self.validate(ty)?;
        if self.base(ty)?.is_some() { self.layout(ty).map(drop) } else { Ok(()) }
    }

    fn is_own(&self, ty: TypeId) -> bool {
        self.assembly_of(ty) != AssemblyId::LIBRARY
    }

    /// Fails unless `ty` implements each abstract method of a base class or an interface.
    fn require_bodies(&mut self, ty: TypeId, source: TypeId) -> Result<(), Problem> {
        let Some(class) = self.declaration(source).filter(|_| self.is_own(source)).cloned() else { return Ok(()) };
        for (index, declaration) in (0..).zip(&class.methods) {
            // An interface's method that is abstract and final takes another's body away, and needs none itself.
            if !declaration.is_abstract || declaration.is_final || !declaration.signature.has_this {
                continue;
            }
            self.allowance.step()?;
            let method = self.method_at(source, index, self.no_types.clone())?;
            let failure = if class.is_interface {
                self.interface_implementation(ty, method).err()
            } else {
                self.implementation(ty, method).err()
            };
            // A signature that does not load matches nothing, whatever the class declares.
            if failure.is_some_and(|problem| problem.kind == ProblemKind::Throws(ExceptionKind::EntryPointNotFound))
                && self.shape(&declaration.signature, 0, &self.type_scope(source)).is_ok()
            {
                let (name, assembly) = (self.short_display(ty), self.assembly_full_name(self.assembly_of(ty)));
                return Err(Problem::type_load(format!(
                    "Method '{}' in type '{name}' from assembly '{assembly}' does not have an implementation.",
                    declaration.name
                )));
            }
        }
        Ok(())
    }

    #[cold]
    fn refusal(&self, ty: TypeId, reason: &str) -> Problem {
        let (name, assembly) = (self.short_display(ty), self.assembly_full_name(self.assembly_of(ty)));
        Problem::type_load(format!("Could not load type '{name}' from assembly '{assembly}' because {reason}."))
    }
}
