//! The grammar of ILAsm, as nom parsers over tokens.
//!
//! Each entry point parses one flat statement. A `{` that opens a class, a method or a block ends
//! its statement, and the builder keeps track of what is open.

mod attribute_arguments;
mod attributes;
mod basics;
mod class_headers;
mod class_names;
mod constants;
mod context;
mod conventions;
mod data;
mod debug_directives;
mod declarations;
mod failure;
mod fields;
mod handlers;
mod input;
mod instructions;
mod items;
mod keywords;
mod manifest;
mod marshalling;
mod measured;
mod members;
mod method_headers;
mod platform_imports;
mod primitives;
mod properties;
mod statements;
mod type_parameters;
mod types;
mod vocabulary;

pub use attributes::AttributeSubject;
pub use class_headers::{ClassBases, ClassHeader, ClassKind, class_bases};
pub use context::{ClassScope, Context, TypeParameterNames, WrittenAttribute};
pub use debug_directives::LineDirective;
pub use declarations::{Declaration, declaration};
pub use failure::{Failure, Parsed};
pub use fields::Field;
pub use handlers::{Handler, Region, filter_handler, handler};
pub use input::Tokens;
pub use instructions::{Operand, Target, Variable, WrittenInstruction};
pub use keywords::{with_nested_visibility, with_top_level_visibility};
pub use manifest::ManifestEntry;
pub use measured::MeasuredType;
pub use method_headers::{MethodHeader, method_header};
pub use statements::{LocalSlot, Statement, statement};
pub use vocabulary::{is_handler_keyword, is_keyword, starts_declaration, starts_statement};
