//! Opens an installation: its core library at once, and each other assembly when it is needed.

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::discovery::Installation;
use super::overlay::Overlay;
use crate::assembly::{FileBytes, Module, Refusal, declare};
use crate::metadata::{ArgumentValue, AssemblyDecl, Damage, Deferred, Name};
use crate::types::{
    Absence, CORE_ASSEMBLY, FrameworkFile, Library, framework_assemblies, missing_well_known,
};

static OVERLAY: &[u8] = include_bytes!("../overlay.dll");

/// Only the core library for Linux and its kin imports from this.
const SYSTEM_LIBRARY: &str = "libSystem.Native";
const VERSION_ATTRIBUTE: &str = "System.Reflection.AssemblyInformationalVersionAttribute";

/// All programs of the process share what has been read of it. The error is a whole sentence.
pub fn open(installation: &Installation) -> Result<Arc<Library>, String> {
    static OPENED: Mutex<Vec<(Installation, Arc<Library>)>> = Mutex::new(Vec::new());
    let mut opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, library)) = opened.iter().find(|(known, _)| known == installation) {
        return Ok(library.clone());
    }
    let library = Arc::new(read_library(installation)?);
    opened.push((installation.clone(), library.clone()));
    Ok(library)
}

fn read_library(installation: &Installation) -> Result<Library, String> {
    let file_name: Name = installation.core_file.display().to_string().into();
    let mut core = read_assembly(&installation.core_file).map_err(|absence| match absence {
        Absence::NotFound(reason) => reason,
        Absence::Damaged(damage) => damage.to_string(),
    })?;
    let [major, minor, ..] = core.manifest.identity.version.0;
    if core.name.as_deref() != Some(CORE_ASSEMBLY) || (major, minor) != (10, 0) {
        return Err(format!("{file_name} is not the core library of .NET 10"));
    }
    let imports = &core.manifest.module_refs;
    if !imports.iter().any(|name| &**name == SYSTEM_LIBRARY) {
        return Err(format!("{file_name} is for another system than Linux"));
    }
    let version = version_of(&core).unwrap_or_else(|| format!("{major}.{minor}"));
    let mut overlay = Overlay::of(overlay());
    overlay.lay_over(&mut core, &file_name);
    if let Some(missing) = missing_well_known(&core) {
        return Err(format!(
            "{file_name} is not as this version of cilvm expects: it has no `{missing}`"
        ));
    }
    let overlay = Arc::new(overlay);
    let others = framework_assemblies().filter(|name| name != CORE_ASSEMBLY);
    let files = others.map(|name| file_in(&installation.folder, name, overlay.clone()));
    Ok(Library::installed(
        core,
        file_name,
        version,
        files.collect(),
    ))
}

pub fn overlay() -> AssemblyDecl {
    let module = Module::open_own_library("overlay.dll", FileBytes::of(OVERLAY));
    declare(&module.expect("the overlay opens")).expect("the overlay is sound")
}

fn file_in(folder: &Path, name: String, overlay: Arc<Overlay>) -> FrameworkFile {
    let path = folder.join(format!("{name}.dll"));
    let file_name: Name = path.display().to_string().into();
    FrameworkFile {
        name: name.into(),
        path: file_name.clone(),
        assembly: Deferred::new(move || {
            let mut assembly = read_assembly(&path)?;
            Overlay::clone(&overlay).lay_over(&mut assembly, &file_name);
            Ok(assembly)
        }),
        forwarders: Default::default(),
    }
}

fn read_assembly(path: &Path) -> Result<AssemblyDecl, Absence> {
    let name = path.display().to_string();
    let bytes = File::open(path).and_then(FileBytes::open);
    let bytes = bytes.map_err(|error| Absence::NotFound(format!("cannot read {name}: {error}")))?;
    let declared = match Module::open_library(&name, bytes) {
        Ok(module) => declare(&module),
        Err(Refusal::Damaged(damage)) => Err(damage),
        Err(Refusal::Native) => Err(Damage::new("it is native code".to_owned())),
    };
    declared.map_err(|damage| Absence::Damaged(damage.within(format_args!("{name} is damaged"))))
}

/// The version with its patch number, and without the commit that follows that.
fn version_of(core: &AssemblyDecl) -> Option<String> {
    let mut attributes = core.attributes.of_class(VERSION_ATTRIBUTE);
    let arguments = attributes.next()?.arguments(&|_| None).ok()?;
    match arguments.fixed.first()? {
        ArgumentValue::String(text) => text.split('+').next().map(str::to_owned),
        _ => None,
    }
}
