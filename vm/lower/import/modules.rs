//! The places at which a module's initialiser, the static constructor of `<Module>`, must have run.
//!
//! .NET runs it when it compiles the first method that uses the module. So it runs here on entry
//! to a method, for the method's own module and for each one whose members its instructions name.

use indexmap::IndexSet;

use crate::lower::import::state::{Imported, Importer};
use crate::metadata::{Body, Operation, TypeSig};
use crate::types::{AssemblyId, MethodId, Types};

impl Importer<'_> {
    /// The files of IL text that were given all count as used.
    pub fn initialize_modules_at_start(&mut self, entry_point: MethodId) -> Imported {
        for module in self.runtime.types.program_assemblies() {
            if starts_initialized(&self.runtime.types, module) {
                self.initialize_module(module)?;
            }
        }
        let types = &self.runtime.types;
        self.initialize_module(types.assembly_of(types.method(entry_point).owner))
    }

    pub fn initialize_modules_used_by(&mut self, body: &Body) -> Imported {
        let types = &self.runtime.types;
        let own = types.assembly_of(types.method(self.method.id).owner);
        if own.number().is_none() {
            return Ok(());
        }
        let mut modules = IndexSet::from([own]);
        if types.assemblies().len() > 1 {
            for instruction in &body.instructions {
                if let Some(TypeSig::Named(class) | TypeSig::Instance(class, _)) =
                    owner_used_by(&instruction.operation)
                {
                    modules.extend(types.module_named_by(class, own));
                }
            }
        }
        modules.retain(|&module| !starts_initialized(types, module));
        for module in modules {
            self.initialize_module(module)?;
        }
        Ok(())
    }

    fn initialize_module(&mut self, module: AssemblyId) -> Imported {
        let types = &mut self.runtime.types;
        if module.number().is_none() {
            return Ok(());
        }
        let Some(globals) = types.global_type(module)? else {
            return Ok(());
        };
        let method = types.method(self.method.id);
        let is_the_initializer =
            method.owner == globals && method.declaration.is_static_constructor();
        if !is_the_initializer {
            self.initialize(globals);
        }
        Ok(())
    }
}

fn starts_initialized(types: &Types, module: AssemblyId) -> bool {
    types.is_given(module) && !types.is_compiled(module)
}

/// The type whose code or statics the operation uses.
fn owner_used_by(operation: &Operation) -> Option<&TypeSig> {
    match operation {
        Operation::Call(method)
        | Operation::CallVirtual(method)
        | Operation::NewObject(method)
        | Operation::LoadFunction(method) => method.owner.as_ref(),
        Operation::LoadStaticField(field)
        | Operation::LoadStaticFieldAddress(field)
        | Operation::StoreStaticField(field) => field.owner.as_ref(),
        _ => None,
    }
}
