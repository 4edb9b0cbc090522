//! Files of machine code. An apphost stands for the assembly that it starts, and the others are
//! told apart so that the message can say what to pass.

use std::fs;
use std::path::{Path, PathBuf};

use memchr::memmem;

use super::{read_start, wrong_file};
use crate::api::Error;

/// Those of ELF, and of Mach-O for one processor and for several. A PE file must be opened to tell.
const SIGNATURES: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The marks lie in the host's own code, which takes under half of this even with a runtime in it.
const SEARCHED_BYTES: u64 = 32 << 20;

/// Every host has these bytes. The eight before them are the offset of its bundle, or zero.
const HOST_MARK: &[u8] = b"\x8b\x12\x02\xb9\x6a\x61\x20\x38\x72\x7b\x93\x02\x14\xd7\xa0\x32\
                           \x13\xf5\xb9\xe6\xef\xae\x33\x18\xee\x3b\x2d\xce\x24\xb3\x6a\xae";
const NO_BUNDLE: [u8; 8] = [0; 8];

/// The names of a symbol and of a section that NativeAOT's compiler writes.
const NATIVE_AOT_MARKS: [&[u8]; 2] = [b"DotNetRuntimeDebugHeader", b"__managedcode"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum NativeKind {
    Apphost,
    Bundle,
    NativeAot,
    Library,
    Executable,
}

impl NativeKind {
    fn of(name: &str, bytes: &[u8]) -> Self {
        if let Some(mark) = memmem::find(bytes, HOST_MARK) {
            if bytes[..mark].ends_with(&NO_BUNDLE) {
                return Self::Apphost;
            }
            return Self::Bundle;
        }
        let has = |mark| memmem::find(bytes, mark).is_some();
        if NATIVE_AOT_MARKS.into_iter().any(has) {
            Self::NativeAot
        } else if is_named_as_library(name) {
            Self::Library
        } else {
            Self::Executable
        }
    }

    fn refusal(self, name: &str) -> Error {
        let (what, help) = match self {
            Self::Apphost => (
                "an apphost, which only starts a .dll, and none of its name lies beside it",
                "pass the program's .dll",
            ),
            Self::Bundle => (
                "a single-file bundle, which has its assemblies packed inside it",
                "pass the project, or the .dll from a build without `PublishSingleFile`",
            ),
            Self::NativeAot => (
                "compiled by NativeAOT, so it has machine code and no IL",
                "pass the project, or the .dll that `dotnet build` makes of it",
            ),
            Self::Library => (
                "a native library, and no .NET assembly",
                "pass the .NET program's own .dll; cilvm runs no machine code",
            ),
            Self::Executable => (
                "a native executable, and no .NET assembly",
                "pass the .NET program's own .dll; cilvm runs no machine code",
            ),
        };
        wrong_file(format!("{name} is {what}"), help)
    }
}

pub fn has_signature(bytes: &[u8]) -> bool {
    SIGNATURES.iter().any(|start| bytes.starts_with(start))
}

/// For native code that has no folder in which to look.
pub fn refusal(name: &str, bytes: &[u8]) -> Error {
    NativeKind::of(name, bytes).refusal(name)
}

/// The `.dll` for which a native file stands, if it is an apphost.
pub fn assembly_started_by(path: &Path) -> Result<PathBuf, Error> {
    let name = path.display().to_string();
    let kind = NativeKind::of(&name, &read_start(path, SEARCHED_BYTES)?);
    // An older host may lack the mark, so the assembly beside it is evidence enough.
    if matches!(kind, NativeKind::Apphost | NativeKind::Executable) {
        let link_target = fs::canonicalize(path).ok();
        for host in [Some(path), link_target.as_deref()].into_iter().flatten() {
            let assembly = assembly_beside(host);
            if assembly.is_file() {
                return Ok(assembly);
            }
        }
    }
    Err(kind.refusal(&name))
}

/// A host with no `.exe` may have dots in its name, as `My.App` has.
fn assembly_beside(host: &Path) -> PathBuf {
    let extension = host.extension().unwrap_or_default();
    if extension.eq_ignore_ascii_case("exe") {
        host.with_extension("dll")
    } else {
        host.with_added_extension("dll")
    }
}

fn is_named_as_library(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    // A version may follow, as in `libz.so.1`.
    let unversioned = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    let endings = [".dll", ".so", ".dylib"];
    endings.iter().any(|ending| unversioned.ends_with(ending))
}
