//! A file with .NET's metadata, and the kinds of those that have nothing to run.

use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{unreadable, wrong_file};
use crate::api::Error;
use crate::assembly::{FileBytes, Module, Pdb, PdbOrigin, Refusal, declare};
use crate::metadata::{AssemblyDecl, Damage};

#[derive(Clone)]
pub struct CompiledFile {
    pub name: String,
    /// `None` if it came from a reader.
    pub path: Option<PathBuf>,
    /// The bytes of its PDB, if the user has given them.
    pub pdb: Option<Vec<u8>>,
    module: Arc<Module>,
}

impl CompiledFile {
    /// The outer error is for a file that cannot be read at all.
    pub(super) fn open(path: &Path) -> Result<Result<Self, Refusal>, Error> {
        let bytes = File::open(path).and_then(FileBytes::open);
        let bytes = bytes.map_err(|error| unreadable(path, &error))?;
        let opened = Self::of_bytes(&path.display().to_string(), bytes);
        Ok(opened.map(|file| Self {
            path: Some(path.to_owned()),
            ..file
        }))
    }

    pub(super) fn of_bytes(name: &str, bytes: FileBytes) -> Result<Self, Refusal> {
        Ok(Self {
            name: name.to_owned(),
            path: None,
            pdb: None,
            module: Module::open(name, bytes)?,
        })
    }

    pub fn declare(&self) -> Result<AssemblyDecl, Error> {
        self.try_declare()
            .map_err(|damage| damaged(&self.name, &damage))
    }

    pub(super) fn try_declare(&self) -> Result<AssemblyDecl, Damage> {
        let mut assembly = declare(&self.module)?;
        let origin = PdbOrigin {
            assembly_path: self.path.clone(),
            given: self.pdb.clone(),
        };
        assembly.debug_info = Some(Arc::new(Pdb::of(&self.module, origin)));
        Ok(assembly)
    }
}

impl fmt::Debug for CompiledFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("CompiledFile").field(&self.name).finish()
    }
}

pub(super) fn in_file(name: &str, damage: &Damage) -> Damage {
    damage.within(format_args!("{name} is damaged"))
}

pub(super) fn damaged(name: &str, damage: &Damage) -> Error {
    let message = in_file(name, damage).to_string();
    wrong_file(message, "build or copy the file again")
}

/// Refuses a sound file that .NET would not run either.
pub fn require_runnable(file_name: &str, assembly: &AssemblyDecl) -> Result<(), Error> {
    let Some(name) = &assembly.name else {
        let message = format!("{file_name} is a module, which is only a part of an assembly");
        let help = "pass the .dll or .exe that it was added to, which finds it in its own folder";
        return Err(wrong_file(message, help));
    };
    let mut marks = assembly.compiler_services("ReferenceAssemblyAttribute");
    if marks.next().is_some() {
        let message =
            format!("{file_name} is a reference assembly, which has declarations and no code");
        let help = format!(
            "pass the {name}.dll in the project's `bin` or the package's `lib`, and not the one in \
             `ref` or `refint`"
        );
        return Err(wrong_file(message, help));
    }
    if let Some(culture) = &assembly.manifest.identity.culture
        && let Some(main) = name.strip_suffix(".resources")
    {
        let message = format!(
            "{file_name} is a satellite assembly, which has the resources for `{culture}` and no code"
        );
        let help = format!("pass {main}.dll, which lies in the folder above");
        return Err(wrong_file(message, help));
    }
    Ok(())
}
