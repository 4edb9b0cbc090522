//! Where the program's classes, methods and instructions stand in its source.
//!
//! Everything else knows an instruction by its method and IL offset. Only [`Symbols`] turns that
//! into a [`Location`], so it alone has to know how the source is tied to the code.

use std::sync::Arc;

use super::Location;
use crate::exec::Machine;
use crate::runtime::CodeSite;
use crate::syntax::{SourceFile, SourceMap};
use crate::types::{MethodId, TypeId, Types};

pub struct Symbols {
    sources: Arc<SourceMap>,
}

impl Symbols {
    pub fn new(sources: Arc<SourceMap>) -> Self {
        Self { sources }
    }

    pub fn of(machine: &Machine) -> Self {
        Self::new(machine.sources.clone())
    }

    /// The files that were given, in order, and then those that they include.
    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.sources.files().map(|(_, file)| file)
    }

    /// `None` in the core library, as for methods and instructions.
    pub fn class_location(&self, types: &Types, class: TypeId) -> Option<Location> {
        Location::of_span(&self.sources, types.declaration(class)?.span)
    }

    pub fn method_location(&self, types: &Types, method: MethodId) -> Option<Location> {
        Location::of_span(&self.sources, types.method(method).declaration.span)
    }

    pub fn site_location(&self, types: &Types, site: CodeSite) -> Option<Location> {
        Location::of_site(&self.sources, types, site)
    }
}
