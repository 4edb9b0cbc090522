//! What the PDB of a method's assembly says of the method.

use std::sync::Arc;

use super::{MethodDefinition, MethodId, Types};
use crate::metadata::{DebugInfo, IlOffset, MethodDebugInfo, Name};

impl Types {
    /// `None` unless the method is in a compiled file of the program. This opens no PDB.
    pub fn debug_info_around(&self, method: MethodDefinition) -> Option<&dyn DebugInfo> {
        let assembly = self.assembly_declaration(self.class_assembly(method.class))?;
        assembly.debug_info.as_deref()
    }

    /// `None` also if there is no PDB that can be used.
    pub fn debug_info_of(&self, method: MethodDefinition) -> Option<Arc<MethodDebugInfo>> {
        let token = self.declaration_of(method).token;
        self.debug_info_around(method)?.method(token).ok()
    }

    /// The name that IL text or a PDB gives to the local that is in the slot at the offset.
    pub fn local_name(&self, method: MethodId, slot: u32, at: Option<IlOffset>) -> Option<Name> {
        let local = self
            .method(method)
            .declaration
            .body()?
            .locals
            .get(slot as usize)?;
        local.name.clone().or_else(|| {
            let info = self.debug_info_of(self.method_definition(method))?;
            info.local_name(slot, at).cloned()
        })
    }
}
