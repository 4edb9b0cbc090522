//! The files that a program is given, each of which is IL text or a compiled assembly.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::error::{Error, ErrorKind};
use crate::assembly::{FileBytes, Module, Pdb, PdbOrigin, Refusal, declare};
use crate::inspect::Diagnostic;
use crate::metadata::AssemblyDecl;
use crate::syntax::{InputError, RawFile};

/// Every PE file starts so, and no IL text does.
const PE_SIGNATURE: &[u8; 2] = b"MZ";

#[derive(Debug)]
pub(super) enum Input {
    Text(RawFile),
    Compiled(CompiledFile),
}

#[derive(Debug)]
pub(super) struct CompiledFile {
    pub name: String,
    bytes: FileBytes,
    pub pdb: PdbOrigin,
}

impl Input {
    pub fn of_path(path: &Path) -> Result<Self, InputError> {
        let Some(file) = open_if_compiled(path) else {
            return RawFile::read(path).map(Self::of_raw_file);
        };
        let name = path.display().to_string();
        let bytes = FileBytes::open(file).map_err(|error| InputError::unreadable(&name, &error))?;
        let pdb = PdbOrigin {
            assembly_path: Some(path.to_owned()),
            given: None,
        };
        Ok(Self::Compiled(CompiledFile { name, bytes, pdb }))
    }

    pub fn of_reader(name: &str, reader: impl Read) -> Result<Self, InputError> {
        RawFile::from_reader(name, reader).map(Self::of_raw_file)
    }

    fn of_raw_file(file: RawFile) -> Self {
        if !file.bytes.starts_with(PE_SIGNATURE) {
            return Self::Text(file);
        }
        Self::Compiled(CompiledFile {
            name: file.name,
            bytes: FileBytes::of(file.bytes),
            pdb: PdbOrigin::default(),
        })
    }
}

/// Only a regular file is looked into, since a pipe can be read just once.
fn open_if_compiled(path: &Path) -> Option<File> {
    if !fs::metadata(path).ok()?.is_file() {
        return None;
    }
    let mut file = File::open(path).ok()?;
    let mut start = [0; PE_SIGNATURE.len()];
    file.read_exact(&mut start).ok()?;
    (start == *PE_SIGNATURE).then_some(file)
}

impl CompiledFile {
    pub fn declare(self) -> Result<AssemblyDecl, Error> {
        let name = &self.name;
        let declared = Module::open(name, self.bytes).and_then(|module| {
            let mut assembly = declare(&module)?;
            assembly.debug_info = Some(Arc::new(Pdb::of(&module, self.pdb)));
            Ok(assembly)
        });
        declared.map_err(|refusal| {
            let message = match refusal {
                Refusal::Native => format!("{name} is native code, and no .NET assembly"),
                Refusal::Damaged(damage) => format!("{name} is damaged: {damage}"),
            };
            Error::new(ErrorKind::Invalid, [Diagnostic::new(message)])
        })
    }
}
