//! Questions about the program's types and methods.

use crate::api::{Error, Vm};
use crate::inspect::state::Value;
use crate::inspect::state::catalog::{self, MethodBody, MethodInfo, TypeDetails, TypeInfo};
use crate::memory::Address;
use crate::metadata::IlOffset;
use crate::runtime::DeclaredSite;
use crate::types::TypeId;

impl Vm {
    /// The program's classes in order of declaration, the core library's top-level ones, and then
    /// every other type that has a method table, such as arrays and generic instances.
    ///
    /// ```
    /// # use cilvm::{Options, Program, Vm};
    /// # let program = Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// # let mut vm = Vm::new(&program, Options::default())?;
    /// let counter = vm.types().into_iter().find(|ty| ty.name == "Counter").unwrap();
    /// let fields = vm.type_details(&counter)?.fields.unwrap();
    /// assert_eq!(fields[0].offset, 8);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn types(&mut self) -> Vec<TypeInfo> {
        catalog::all_types(&mut self.machine.runtime)
    }

    /// Its parent, sizes and fields, or why it does not load.
    pub fn type_details(&mut self, ty: &TypeInfo) -> Result<TypeDetails, Error> {
        let id = self.id_of(ty)?;
        catalog::details_of(&mut self.machine.runtime, id).map_err(|problem| {
            let message = format!("`{}` does not load: {}", ty.name, problem.message);
            Error::usage(message, None)
        })
    }

    /// The methods that the type itself declares, in that order.
    pub fn methods_of(&mut self, ty: &TypeInfo) -> Result<Vec<MethodInfo>, Error> {
        let id = self.id_of(ty)?;
        Ok(catalog::methods_of(&mut self.machine, id))
    }

    /// The bytes at `address`, read as a variable of this type.
    pub fn value_at(&mut self, ty: &TypeInfo, address: Address) -> Result<Value, Error> {
        let id = self.id_of(ty)?;
        catalog::value_at(&mut self.machine.runtime, id, address)
            .ok_or_else(|| Error::usage(format!("no `{}` can be read at {address}", ty.name), None))
    }

    /// The method with this [descriptor](MethodInfo::descriptor), or this function pointer.
    pub fn method_at(&mut self, address: Address) -> Option<MethodInfo> {
        let method = catalog::method_at(&mut self.machine.runtime, address)?;
        catalog::method_info(&mut self.machine, method)
    }

    /// The IL of the method with this [descriptor](MethodInfo::descriptor), if it has any.
    pub fn method_body(&mut self, descriptor: Address) -> Option<MethodBody> {
        let method = catalog::method_at(&mut self.machine.runtime, descriptor)?;
        catalog::body_of(&self.machine, method)
    }

    pub(super) fn site_at(
        &mut self,
        descriptor: Address,
        offset: u32,
    ) -> Result<DeclaredSite, Error> {
        let Some(method) = catalog::method_at(&mut self.machine.runtime, descriptor) else {
            return Err(Error::usage(format!("{descriptor} is no method"), None));
        };
        let types = &self.machine.runtime.types;
        let is_own = types
            .assembly_declaration(types.class_assembly(method.class))
            .is_some();
        let body = types.declaration_of(method).body();
        let offset = IlOffset(offset);
        if !is_own || body.and_then(|body| body.position_of(offset)).is_none() {
            let path = types.definition_path(method);
            let message = format!(
                "`{path}` has no instruction to pause at IL_{:04x}",
                offset.0
            );
            return Err(Error::usage(message, None));
        }
        Ok(DeclaredSite {
            method,
            offset: Some(offset),
        })
    }

    fn id_of(&self, ty: &TypeInfo) -> Result<TypeId, Error> {
        ty.id_in(&self.machine)
            .ok_or_else(|| Error::usage(format!("this `{}` is another `Vm`'s", ty.name), None))
    }
}
