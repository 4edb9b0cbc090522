//! A running method, as a backtrace shows it.

use std::fmt;

use super::location::Location;
use super::symbols::Symbols;
use crate::exec::Machine;
use crate::runtime::CodeSite;

/// A running method, and the instruction that it is at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StackFrame {
    /// As `Type::Method`.
    pub method: String,
    /// `None` for a method of the core library.
    pub location: Option<Location>,
}

impl StackFrame {
    pub(crate) fn at(machine: &Machine, site: CodeSite) -> Self {
        let types = &machine.runtime.types;
        Self {
            method: types.method_path(site.method),
            location: Symbols::of(machine).site_location(types, site),
        }
    }
}

impl fmt::Display for StackFrame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.method)?;
        if let Some(location) = &self.location {
            write!(f, " at {location}")?;
            if let Some((file, line)) = location.original() {
                write!(f, " ({file}:{line})")?;
            }
        }
        Ok(())
    }
}
