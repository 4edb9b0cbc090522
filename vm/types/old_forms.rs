//! The lookups by name that some callers still use.

use super::*;

impl Types {
    pub fn library_type(&mut self, name: &str) -> TypeId {
        self.type_in_library(name)
    }
    pub fn library_method(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[TypeId],
    ) -> Result<MethodId, Problem> {
        self.method_named(KnownType::named(class).unwrap(), name, arguments)
    }
    pub fn library_name(&self, ty: TypeId) -> Option<&str> {
        let class = self.class(self.class_of(ty)?);
        (class.assembly == AssemblyId::Library && class.enclosing.is_none()).then_some(&*class.name)
    }
    pub fn is_library_method(&self, method: MethodId) -> bool {
        !self.is_user_method(method)
    }
}

impl AssemblyId {
    pub const LIBRARY: Self = Self::Library;
}
