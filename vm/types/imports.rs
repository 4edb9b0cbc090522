//! Finds the overlay's method that stands in for a native function of the installed .NET.
//!
//! The function `SystemNative_Write` is the method `Write` of the class `Imports.SystemNative`,
//! whichever assembly imports it. The two need only agree on how their values are passed, since
//! each assembly declares its own structs and enums.

use super::{AssemblyId, MethodId, Problem, Storage, TypeId, Types};

/// What the core library imports from the runtime itself.
const RUNTIME_LIBRARY: &str = "QCall";

impl Types {
    /// Whether the method's calls of native code go through the overlay's marshaller.
    pub fn marshals_for(&self, method: MethodId) -> bool {
        let assembly = self.assembly_of(self.method(method).owner);
        self.library().is_installed() && assembly.number().is_some()
    }

    /// `None` for an import of the program's own.
    pub fn stand_in_for_import(&mut self, import: MethodId) -> Result<Option<MethodId>, Problem> {
        let declaration = self.method(import).declaration.clone();
        let assembly = self.assembly_of(self.method(import).owner);
        let (Some(target), None) = (&declaration.import, assembly.number()) else {
            return Ok(None);
        };
        let function = declaration.imported_name();
        let library = match target.module.as_deref() {
            Some(RUNTIME_LIBRARY) | None => ".NET's runtime",
            Some(library) => library,
        };
        let Some(stand_in) = self.method_for_function(function) else {
            let message = format!("`{function}` of {library} is not supported");
            return Err(Problem::unsupported(message));
        };
        if self.passed_values(stand_in)? != self.passed_values(import)? {
            return Err(Problem::unsupported(format!(
                "`{function}` of {library} is not as this version of cilvm expects"
            )));
        }
        Ok(Some(stand_in))
    }

    fn method_for_function(&mut self, function: &str) -> Option<MethodId> {
        let (prefix, name) = function.split_once('_')?;
        let class = format!("Imports.{prefix}").into();
        let class = self.top_level_class(AssemblyId::Library, &class)?;
        let owner = self.definition(class);
        self.methods_named(owner, name, &[]).first().copied()
    }

    /// How the arguments are held, and then any result.
    fn passed_values(&mut self, method: MethodId) -> Result<Vec<Option<Storage>>, Problem> {
        let signature = self.signature(method)?;
        let mut values = Vec::new();
        for &ty in signature.arguments.iter().chain([&signature.returns]) {
            values.push((ty != TypeId::VOID).then(|| self.storage(ty)).transpose()?);
        }
        Ok(values)
    }
}
