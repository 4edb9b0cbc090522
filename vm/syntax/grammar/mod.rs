//! The grammar of ILAsm, as nom parsers over tokens.
//!
//! Each entry point parses one flat statement. A `{` that opens a class, a method or a block ends
//! its statement, and the builder keeps track of what is open.

mod attributes;
mod constants;
mod context;
mod declarations;
mod failure;
mod headers;
mod instructions;
mod manifest;
mod references;
mod statements;
mod tokens;
mod type_parameters;
mod types;

pub use attributes::{Accessor, KnownAttribute};
pub use context::{ClassScope, Context, ParameterNames};
pub use declarations::{Declaration, declaration, starts_declaration};
pub use failure::Failure;
pub use headers::{ClassHeader, ClassKind, CodeKind, MethodHeader, class_bases, method_header};
pub use instructions::{Operand, Place, Variable};
pub use statements::{
    Handler, LineDirective, LocalSlot, Region, Statement, filter_handler, handler,
    starts_statement, statement,
};
pub use tokens::Tokens;
pub use types::MeasuredType;

/// A recoverable `Error` means "not this alternative", and a `Failure` ends the statement.
pub(super) type Parsed<'a, T> = nom::IResult<Tokens<'a>, T, Failure<'a>>;
