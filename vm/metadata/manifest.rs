//! What an assembly says of itself, and of the assemblies, modules and files that it needs
//! (ECMA-335 II.6).

use super::attributes::Attributes;
use super::damage::Damage;
use super::deferred::Deferred;
use super::flags::{AssemblyFlags, ClassFlags};
use super::signatures::Name;

#[derive(Debug, Default)]
pub struct Manifest {
    pub identity: AssemblyIdentity,
    /// The `ALG_ID` of the algorithm that made the hashes of `files`.
    pub hash_algorithm: Option<u32>,
    pub module_name: Option<Name>,
    /// The GUID of this build of the module. IL text has none, which is zero.
    pub module_id: u128,
    pub assembly_refs: Vec<AssemblyRef>,
    /// Other modules, and the native libraries that methods are imported from, each once.
    pub module_refs: Vec<Name>,
    pub files: Vec<FileDecl>,
    pub exported_types: Vec<ExportedType>,
    pub resources: Vec<Resource>,
}

/// What tells an assembly from others of the same name.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct AssemblyIdentity {
    pub version: Version,
    /// `None` for the neutral culture.
    pub culture: Option<Name>,
    pub public_key: Option<Vec<u8>>,
    /// The short hash that a reference may give in place of the key.
    pub public_key_token: Option<Vec<u8>>,
    pub flags: AssemblyFlags,
}

/// Major, minor, build and revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub [u16; 4]);

#[derive(Debug)]
pub struct AssemblyRef {
    pub name: Name,
    pub identity: AssemblyIdentity,
    pub hash: Option<Vec<u8>>,
    pub attributes: Attributes,
}

/// Another file of the assembly.
#[derive(Debug)]
pub struct FileDecl {
    pub name: Name,
    pub has_metadata: bool,
    pub has_entry_point: bool,
    pub hash: Option<Vec<u8>>,
}

/// A class that the assembly answers for and that is defined elsewhere: in another of its files,
/// or, for a type forwarder, in another assembly.
#[derive(Debug)]
pub struct ExportedType {
    /// With its namespace. A nested class has only its own name.
    pub name: Name,
    pub flags: ClassFlags,
    pub home: Option<Home>,
    /// The token that the class probably has in its own module.
    pub token_hint: Option<u32>,
    pub attributes: Attributes,
}

#[derive(Debug)]
pub struct Resource {
    pub name: Name,
    pub is_public: bool,
    /// `None` for a resource that is embedded in this module.
    pub home: Option<Home>,
    /// Only a compiled assembly has them, and only for what it embeds.
    pub bytes: Option<Deferred<Result<Vec<u8>, Damage>>>,
    pub attributes: Attributes,
}

/// Where an exported type or a resource is to be found.
#[derive(Debug, PartialEq, Eq)]
pub enum Home {
    /// In one of the manifest's files. Only a resource has an offset.
    File {
        name: Name,
        offset: u32,
    },
    Assembly(Name),
    /// Inside another exported type, which these names lead to, outermost first.
    Enclosing(Vec<Name>),
}
