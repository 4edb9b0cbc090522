//! What an assembly says: its declarations, bodies and attributes, whatever they were read from.
//!
//! Nothing here knows of source text, and nothing is resolved beyond one method body. A
//! declaration is known by its [`MetadataToken`], and an instruction by its method's token and its
//! [`IlOffset`]. Flags keep the bits of ECMA-335 II.23.1.
#![forbid(unsafe_code)]
#![allow(
    dead_code,
    reason = "all that an assembly says is kept, and some of it is read only by the parser's tests"
)]

mod accessors;
mod assembly;
mod attributes;
mod blobs;
mod body;
mod classes;
mod constants;
mod damage;
mod debug_info;
mod deferred;
mod display;
mod fields;
mod flags;
mod manifest;
mod marshalling;
mod methods;
mod opcodes;
mod operands;
mod operations;
mod properties;
mod references;
mod reflection_names;
mod remark;
mod signatures;
mod tokens;
mod top_level;
mod type_parameters;

pub use assembly::{AssemblyDecl, ClassRow, DataDecl, MethodRow, ReferenceAttribute, Rows};
pub use attributes::{AttributeScope, Attributes, CustomAttribute};
pub use blobs::{ArgumentValue, NamedArgumentKind, encoding as blob_encoding};
pub use body::{Body, Clause, ClauseKind, IlOffset, Instruction, Local};
pub use classes::{ClassDecl, ListedMethod, OverrideDecl};
pub use constants::Constant;
pub use damage::Damage;
pub use debug_info::{
    DebugInfo, Document, MethodDebugInfo, NamedLocal, NoDebugInfo, SequencePoint, SourceRange,
};
pub use deferred::{Deferred, Lazy};
pub use fields::{FieldData, FieldDecl, ImageData};
pub use flags::{
    Access, AssemblyFlags, ClassFlags, FieldFlags, ImplementationFlags, ImportFlags, LayoutKind,
    MethodFlags, ParameterFlags, PropertyFlags,
};
pub use manifest::{
    AssemblyIdentity, AssemblyRef, ExportedType, FileDecl, Home, Manifest, Resource, Version,
};
pub use marshalling::{NativeCode, NativeType, VariantCode};
pub use methods::{CodeKind, Implementation, MethodDecl, ParameterDecl, PlatformImport};
pub use opcodes::{Form, Opcode, VariableKind};
pub use operands::Operand;
pub use operations::{Arithmetic, Comparison, Conversion, Operation, Position};
pub use properties::{EventDecl, MethodRole, PropertyDecl, RoleMethod};
pub use references::{InstanceUse, InstructionId, MemberUse, References};
pub use remark::Remark;
pub use signatures::{
    Convention, FieldRef, GLOBAL_CLASS, MethodRef, Modifier, Name, Primitive, Signature, TypeName,
    TypeOrMember, TypeSig,
};
pub use tokens::{MetadataToken, Table};
pub use top_level::{NestedName, TopLevelClass, TopLevelClasses};
pub use type_parameters::{TypeParameter, Variance};
