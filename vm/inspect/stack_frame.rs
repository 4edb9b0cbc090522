//! A running method, as a backtrace shows it.

use std::fmt;

use super::location::{Location, LocationKind};
use super::symbols::Symbols;
use crate::exec::Machine;
use crate::runtime::CodeSite;

/// A running method, and the instruction that it is at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StackFrame {
    /// As `Type::Method`. In a compiled assembly that is as the user wrote it, such as
    /// `Type::Method.{lambda}`.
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
        let Some(location) = &self.location else {
            return Ok(());
        };
        match (location.kind(), location.original(), location.il_offset()) {
            (LocationKind::IlText, Some((file, line)), _) => {
                write!(f, " at {location} ({file}:{line})")
            }
            // The location would name the method again.
            (LocationKind::Listing, _, Some(offset)) => {
                write!(f, " at IL_{offset:04x} in {}", location.file())
            }
            (LocationKind::Listing, _, None) => write!(f, " in {}", location.file()),
            _ => write!(f, " at {location}"),
        }
    }
}
