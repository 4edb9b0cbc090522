//! The places in the program that findings, traces and breakpoints name.

use crate::metadata::IlOffset;
use crate::types::{MethodDefinition, MethodId, Storage, Types};

/// An IL instruction of one instantiation of a method, wherever it may have been inlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeSite {
    pub method: MethodId,
    /// `None` for the method as a whole: before its first instruction, or when it has no IL.
    pub offset: Option<IlOffset>,
}

impl CodeSite {
    pub fn as_declared(self, types: &Types) -> DeclaredSite {
        DeclaredSite {
            method: types.method_definition(self.method),
            offset: self.offset,
        }
    }
}

/// An IL instruction as its assembly has it, which all instantiations of its method share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeclaredSite {
    pub method: MethodDefinition,
    pub offset: Option<IlOffset>,
}

/// A variable whose address is taken.
#[derive(Clone, Debug)]
pub struct StackOrigin {
    /// As a message names it, such as "local `count`".
    pub name: String,
    /// The number of the site that takes the address.
    pub site: u32,
    pub storage: Storage,
}
