//! The assemblies of a program, and how each is treated.
//!
//! Nothing else asks whether an assembly is the library in order to decide how to treat it. It asks
//! the one question of [`Treatment`] that it means.

use std::sync::Arc;

use sha1::{Digest, Sha1};

use super::{Assemblies, Library, MethodId, Origin, TypeId, Types};
use crate::metadata::{AssemblyDecl, AssemblyIdentity};

/// What messages call the library.
const LIBRARY_FILE_NAME: &str = "cilvm's core library";
const KEY_TOKEN_SIZE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssemblyId {
    /// The core library: the embedded one, or the installed one under the overlay.
    Library,
    /// Another assembly of the installed .NET, by its place among the library's files.
    Framework(u32),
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
    /// `None` unless it is the program's.
    pub const fn number(self) -> Option<u32> {
        match self {
            Self::Library | Self::Framework(_) => None,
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
            Self::Framework(_) => Treatment {
                is_user_code: false,
                is_exempt_from_rules: true,
                cannot_dangle: true,
                is_stand_in: false,
                has_natives: false,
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
            AssemblyId::Framework(number) => self.library.file(number).assembly.as_ref().ok(),
            AssemblyId::Program(number) => Some(&self.assemblies[number as usize]),
        }
    }

    /// As `assembly_declaration`, but for the library too.
    pub fn declarations_in(&self, assembly: AssemblyId) -> &AssemblyDecl {
        self.assembly_declaration(assembly)
            .unwrap_or(&self.library.core)
    }

    pub fn library(&self) -> &Arc<Library> {
        &self.library
    }

    /// Adds a compiled assembly that the running program has asked for.
    pub fn add_assembly(&mut self, assembly: AssemblyDecl, origin: Origin) -> AssemblyId {
        let id = AssemblyId::Program(self.assemblies.len() as u32);
        Arc::make_mut(&mut self.assemblies).add(assembly, origin);
        self.mistypes_arrays = None;
        id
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
            AssemblyId::Framework(number) => &self.library.file(number).path,
            AssemblyId::Program(number) => &self.assemblies.origin(number).file_name,
        }
    }

    /// As `Assembly.FullName`. `None` for the library.
    pub(super) fn declared_full_name(&self, assembly: AssemblyId) -> Option<String> {
        let declaration = match assembly.number() {
            Some(number) => self.assemblies.main_module(number),
            None => self.assembly_declaration(assembly)?,
        };
        let name = declaration.name.as_deref().unwrap_or("program");
        Some(full_name_of(name, &declaration.manifest.identity))
    }

    /// `None` for IL text and for the embedded library.
    pub fn binary_path(&self, assembly: AssemblyId) -> Option<&str> {
        match assembly {
            AssemblyId::Library => self.library.core_path(),
            AssemblyId::Program(_) if !self.is_compiled(assembly) => None,
            _ => Some(self.file_name(assembly)),
        }
    }

    /// Arrays and pointers count as the library's.
    pub fn assembly_of(&self, ty: TypeId) -> AssemblyId {
        match self.class_of(ty) {
            Some(class) => self.class(class).assembly,
            None => AssemblyId::Library,
        }
    }

    pub fn is_span(&self, ty: TypeId) -> bool {
        self.assembly_of(ty) == AssemblyId::Library
            && self.declaration(ty).is_some_and(|class| {
                matches!(&*class.name, "System.Span`1" | "System.ReadOnlySpan`1")
            })
    }

    fn treatment_of(&self, ty: TypeId) -> Treatment {
        self.assembly_of(ty).treatment()
    }

    /// Whether the type's members are shown to the user as their own.
    pub fn is_user_type(&self, ty: TypeId) -> bool {
        self.treatment_of(ty).is_user_code && !self.is_passed_over(ty)
    }

    /// Whether it is in one of the program's files that is none of the user's, such as a test framework.
    pub fn is_passed_over(&self, ty: TypeId) -> bool {
        let number = self.assembly_of(ty).number();
        number.is_some_and(|number| self.assemblies.is_passed_over(number))
    }

    /// Whether the debugger stops in the method, and traces and findings point at it.
    pub fn is_user_method(&self, method: MethodId) -> bool {
        let method = self.method(method);
        self.is_user_type(method.owner) && !method.declaration.is_foreign()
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

/// As `AssemblyName.FullName`.
pub fn full_name_of(name: &str, identity: &AssemblyIdentity) -> String {
    let [major, minor, build, revision] = identity.version.0;
    let culture = identity.culture.as_deref().unwrap_or("neutral");
    let token = match key_token(identity) {
        Some(bytes) => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        None => "null".to_owned(),
    };
    format!(
        "{name}, Version={major}.{minor}.{build}.{revision}, Culture={culture}, \
         PublicKeyToken={token}"
    )
}

/// That is the end of the public key's hash, backwards (ECMA-335 II.6.3).
fn key_token(identity: &AssemblyIdentity) -> Option<Vec<u8>> {
    let Some(key) = &identity.public_key else {
        return identity.public_key_token.clone();
    };
    Some(
        Sha1::digest(key)
            .iter()
            .rev()
            .take(KEY_TOKEN_SIZE)
            .copied()
            .collect(),
    )
}
