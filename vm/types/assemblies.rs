//! The assemblies of a program, and how each is treated.
//!
//! Nothing else asks whether an assembly is the library in order to decide how to treat it. It asks
//! the one question of [`Treatment`] that it means.

use std::sync::Arc;

use sha1::{Digest, Sha1};

use super::{Assemblies, MethodId, TypeId, Types};
use crate::metadata::{AssemblyDecl, AssemblyIdentity};

/// What messages call the library.
const LIBRARY_FILE_NAME: &str = "cilvm's core library";
const KEY_TOKEN_SIZE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssemblyId {
    /// The core library, which every framework assembly's name stands for.
    Library,
    /// One of the program's files, counted from zero: those that were named, in their order, and
    /// then the modules and assemblies that they refer to.
    Program(u32),
}

/// The ways in which assemblies are treated differently. Each is independent of the others.
#[derive(Clone, Copy)]
pub(super) struct Treatment {
    /// The user wants to see this code: the debugger stops in it and shows its variables, and
    /// traces and findings point at it. Other code is passed over for its nearest such caller.
    pub is_user_code: bool,
    /// It is trusted to be as a compiler writes it. The loader's rules are not applied to its
    /// classes or to what its code names, and its members may be used whatever their access.
    pub is_exempt_from_rules: bool,
    /// `check` takes it on trust that no pointer to a variable of this code outlives its frame.
    pub cannot_dangle: bool,
    /// It stands in for an assembly of .NET's, and is not that assembly's exact image: it may lack
    /// classes, members and interfaces, and differ in modifiers, access and the order of slots. So
    /// what is missing from it is unsupported, and no difference is held against the program.
    pub is_stand_in: bool,
    /// Its `internalcall` methods are natives. Those of other assemblies have no code.
    pub has_natives: bool,
}

impl AssemblyId {
    /// `None` for the library.
    pub(super) const fn number(self) -> Option<u32> {
        match self {
            Self::Library => None,
            Self::Program(number) => Some(number),
        }
    }

    pub(super) const fn treatment(self) -> Treatment {
        match self {
            Self::Library => Treatment {
                is_user_code: false,
                is_exempt_from_rules: true,
                cannot_dangle: true,
                is_stand_in: true,
                has_natives: true,
            },
            Self::Program(_) => Treatment {
                is_user_code: true,
                is_exempt_from_rules: false,
                cannot_dangle: false,
                is_stand_in: false,
                has_natives: false,
            },
        }
    }
}

impl Types {
    /// The declarations of the program's files, in the order of their ids.
    pub fn assemblies(&self) -> &Arc<Assemblies> {
        &self.assemblies
    }

    /// The ids of the program's files, references included.
    pub fn program_assemblies(&self) -> impl Iterator<Item = AssemblyId> + use<> {
        (0..self.assemblies.len() as u32).map(AssemblyId::Program)
    }

    /// `None` for the library, whose own name and attributes say nothing of those that it stands for.
    pub fn assembly_declaration(&self, assembly: AssemblyId) -> Option<&AssemblyDecl> {
        match assembly {
            AssemblyId::Library => None,
            AssemblyId::Program(number) => Some(&self.assemblies[number as usize]),
        }
    }

    /// Whether the user named it as a part of the program, and not as a reference.
    pub fn is_given(&self, assembly: AssemblyId) -> bool {
        let number = assembly.number();
        number.is_some_and(|number| self.assemblies.origin(number).is_given)
    }

    /// Whether it is one of the program's binaries.
    pub fn is_compiled(&self, assembly: AssemblyId) -> bool {
        let number = assembly.number();
        number.is_some_and(|number| self.assemblies.origin(number).is_compiled)
    }

    /// What messages call its file.
    pub fn file_name(&self, assembly: AssemblyId) -> &str {
        match assembly {
            AssemblyId::Library => LIBRARY_FILE_NAME,
            AssemblyId::Program(number) => &self.assemblies.origin(number).file_name,
        }
    }

    /// As `Assembly.FullName`. `None` for the library.
    pub(super) fn program_assembly_full_name(&self, assembly: AssemblyId) -> Option<String> {
        let declaration = self.assemblies.main_module(assembly.number()?);
        let name = declaration.name.as_deref().unwrap_or("program");
        let identity = &declaration.manifest.identity;
        let [major, minor, build, revision] = identity.version.0;
        let culture = identity.culture.as_deref().unwrap_or("neutral");
        let token = key_token(identity).unwrap_or_else(|| "null".to_owned());
        Some(format!(
            "{name}, Version={major}.{minor}.{build}.{revision}, Culture={culture}, \
             PublicKeyToken={token}"
        ))
    }

    /// Arrays and pointers count as the library's.
    pub fn assembly_of(&self, ty: TypeId) -> AssemblyId {
        match self.class_of(ty) {
            Some(class) => self.class(class).assembly,
            None => AssemblyId::Library,
        }
    }

    fn treatment_of(&self, ty: TypeId) -> Treatment {
        self.assembly_of(ty).treatment()
    }

    /// Whether the type's members are shown to the user as their own.
    pub fn is_user_type(&self, ty: TypeId) -> bool {
        self.treatment_of(ty).is_user_code
    }

    /// Whether the debugger stops in the method, and traces and findings point at it.
    pub fn is_user_method(&self, method: MethodId) -> bool {
        self.is_user_type(self.method(method).owner)
    }

    /// Whether the type is spared the loader's rules and the checks of access.
    pub fn is_exempt_from_rules(&self, ty: TypeId) -> bool {
        self.treatment_of(ty).is_exempt_from_rules
    }

    /// Whether `check` trusts that no pointer to the method's variables outlives its frame.
    pub fn cannot_dangle(&self, method: MethodId) -> bool {
        self.treatment_of(self.method(method).owner).cannot_dangle
    }

    /// Whether the type may differ from the one of .NET's that it stands for.
    pub fn is_stand_in(&self, ty: TypeId) -> bool {
        self.treatment_of(ty).is_stand_in
    }

    /// Whether the method is a native if it is marked `internalcall`.
    pub fn may_be_native(&self, method: MethodId) -> bool {
        self.treatment_of(self.method(method).owner).has_natives
    }

    /// Whether the method's handlers see a thrown object that is no exception inside one that is.
    pub fn wraps_thrown_objects(&self, method: MethodId) -> bool {
        let assembly = self.assembly_of(self.method(method).owner);
        self.assembly_declaration(assembly)
            .is_none_or(|assembly| assembly.wraps_thrown_objects())
    }
}

/// The end of the public key's hash, backwards and in hexadecimal (ECMA-335 II.6.3).
fn key_token(identity: &AssemblyIdentity) -> Option<String> {
    let hash = Sha1::digest(identity.public_key.as_ref()?);
    let bytes = hash.iter().rev().take(KEY_TOKEN_SIZE);
    Some(bytes.map(|byte| format!("{byte:02x}")).collect())
}
