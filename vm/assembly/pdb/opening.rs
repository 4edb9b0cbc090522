//! Finds the PDB that belongs to an assembly, when it is first needed, or says why there is none.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use super::directory::{DebugDirectory, ExpectedPdb};
use super::file::PdbFile;
use crate::assembly::Module;
use crate::assembly::format::{FileBytes, PDB_ID_SIZE, Reading, Slice, Streams, limits};
use crate::metadata::{
    Damage, DebugInfo, Document, MetadataToken, MethodDebugInfo, Name, NoDebugInfo,
};

const WINDOWS_SIGNATURE: &[u8] = b"Microsoft C/C++";
const BUILD_PORTABLE: &str = "build with `DebugType` set to `portable` to see source lines";

/// Where a PDB may be, besides in the assembly itself.
#[derive(Debug, Default)]
pub struct PdbOrigin {
    /// It is looked for beside this file.
    pub assembly_path: Option<PathBuf>,
    /// If its bytes are given, it is looked for nowhere.
    pub given: Option<Vec<u8>>,
}

pub struct Pdb {
    module: Arc<Module>,
    origin: PdbOrigin,
    opened: OnceLock<Result<OpenedPdb, NoDebugInfo>>,
}

struct OpenedPdb {
    /// What messages call it.
    name: String,
    file: PdbFile,
}

impl Pdb {
    /// This reads nothing yet.
    pub fn of(module: &Arc<Module>, origin: PdbOrigin) -> Self {
        Self {
            module: module.clone(),
            origin,
            opened: OnceLock::new(),
        }
    }

    fn read<T>(&self, part: impl FnOnce(&PdbFile) -> Reading<T>) -> Result<T, NoDebugInfo> {
        let opened = self.opened.get_or_init(|| self.open());
        let opened = opened.as_ref().map_err(NoDebugInfo::clone)?;
        part(&opened.file).map_err(|damage| damaged(&opened.name, &damage))
    }

    fn open(&self) -> Result<OpenedPdb, NoDebugInfo> {
        let assembly = self.assembly_name();
        let directory = DebugDirectory::of(&self.module.container);
        let directory = directory.map_err(|damage| damaged(assembly, &damage))?;
        let Some(expected) = &directory.expected else {
            let how = if directory.names_windows_pdb {
                "with a PDB in the Windows format, which cilvm does not read"
            } else {
                "without a PDB"
            };
            return Err(note(format_args!(
                "{assembly} was built {how}: {BUILD_PORTABLE}"
            )));
        };
        let matcher = Matcher {
            assembly,
            expected,
            checksum: directory.checksum,
        };
        if let Some(bytes) = &self.origin.given {
            return matcher.open(format!("the PDB given for {assembly}"), bytes.clone());
        }
        if let Some(bytes) = directory.embedded_pdb() {
            let name = format!("the PDB in {assembly}");
            let bytes = bytes.map_err(|damage| damaged(&name, &damage))?;
            return matcher.open(name, bytes);
        }
        matcher.open_beside(self.assembly_path())
    }
}

/// Holds a PDB to what its assembly says of it.
struct Matcher<'a> {
    assembly: &'a str,
    expected: &'a ExpectedPdb,
    checksum: Option<[u8; 32]>,
}

impl Matcher<'_> {
    /// An assembly may have been renamed, with its PDB or without.
    fn open_beside(&self, assembly_path: Option<&Path>) -> Result<OpenedPdb, NoDebugInfo> {
        let mut paths = Vec::new();
        if let Some(path) = assembly_path {
            paths.push(path.with_extension("pdb"));
            paths.push(path.with_file_name(&self.expected.file_name));
            paths.dedup();
        }
        let mut first_refusal = None;
        for path in paths.iter().filter(|path| path.is_file()) {
            match self.open_path(path) {
                Ok(opened) => return Ok(opened),
                Err(refusal) => first_refusal.get_or_insert(refusal),
            };
        }
        Err(first_refusal.unwrap_or_else(|| {
            note(format_args!(
                "{} has no {} beside it, which would give its source lines",
                self.assembly, self.expected.file_name
            ))
        }))
    }

    fn open_path(&self, path: &Path) -> Result<OpenedPdb, NoDebugInfo> {
        let name = path.display().to_string();
        match read_whole(path) {
            Ok(bytes) => self.open(name, bytes),
            Err(error) => Err(note(format_args!("{name} cannot be read: {error}"))),
        }
    }

    fn open(&self, name: String, bytes: Vec<u8>) -> Result<OpenedPdb, NoDebugInfo> {
        if bytes.starts_with(WINDOWS_SIGNATURE) {
            return Err(note(format_args!(
                "{name} is in the Windows format, which cilvm does not read: {BUILD_PORTABLE}"
            )));
        }
        match self.file_if_same_build(bytes) {
            Ok(Some(file)) => Ok(OpenedPdb { name, file }),
            Ok(None) => Err(note(format_args!(
                "{name} is from another build than {}, so it is not used",
                self.assembly
            ))),
            Err(damage) => Err(damaged(&name, &damage)),
        }
    }

    fn file_if_same_build(&self, bytes: Vec<u8>) -> Reading<Option<PdbFile>> {
        let whole = Slice::whole(FileBytes::of(bytes));
        let streams = Streams::open(&whole)?;
        let Some(id_start) = streams.pdb_id_start else {
            return Err(Damage::new("it has no #Pdb stream".to_owned()));
        };
        let bytes = whole.read("it", 0, whole.length())?;
        let (before_id, rest) = bytes.split_at(id_start);
        let (id, after_id) = rest.split_at(PDB_ID_SIZE);
        if id != self.expected.id {
            return Ok(None);
        }
        if let Some(checksum) = self.checksum {
            let mut hasher = Sha256::new();
            hasher.update(before_id);
            hasher.update([0; PDB_ID_SIZE]);
            hasher.update(after_id);
            if hasher.finalize()[..] != checksum {
                let fault = format!("its checksum is not the one in {}", self.assembly);
                return Err(Damage::new(fault));
            }
        }
        Ok(Some(PdbFile::new(streams, whole.length())))
    }
}

/// All of it is needed at once, for its checksum.
fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    let length = fs::metadata(path)?.len();
    if length > limits::PDB_BYTES as u64 {
        let mebibytes = limits::PDB_BYTES >> 20;
        return Err(io::Error::other(format!("it has over {mebibytes} MiB")));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn note(sentence: impl Display) -> NoDebugInfo {
    NoDebugInfo(sentence.to_string().into())
}

fn damaged(file: &str, damage: &Damage) -> NoDebugInfo {
    note(format_args!("{file} is damaged: {damage}"))
}

impl DebugInfo for Pdb {
    fn assembly_name(&self) -> &Name {
        &self.module.file_name
    }

    fn assembly_path(&self) -> Option<&Path> {
        self.origin.assembly_path.as_deref()
    }

    fn method(&self, method: MetadataToken) -> Result<Arc<MethodDebugInfo>, NoDebugInfo> {
        self.read(|file| file.method(method))
    }

    fn documents(&self) -> Result<Vec<Arc<Document>>, NoDebugInfo> {
        self.read(PdbFile::documents)
    }

    fn methods_from(&self, document: &Document) -> Result<Vec<MetadataToken>, NoDebugInfo> {
        self.read(|file| file.methods_from(document))
    }

    fn embedded_source(&self, document: &Document) -> Result<Option<Vec<u8>>, NoDebugInfo> {
        self.read(|file| file.embedded_source(document))
    }
}

impl fmt::Debug for Pdb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the PDB of {}", self.assembly_name())
    }
}
