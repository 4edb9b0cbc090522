//! Loads all that a program's files refer to, and all that those do, each once.
//!
//! Only a file's manifest and the names of its classes are read. What cannot be loaded is noted
//! with the reason, which is reported if the program comes to need it.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::compiled::{CompiledFile, in_file, require_runnable};
use super::deps_json::confined;
use super::search::{SearchPath, folder_in_message, folder_of};
use crate::api::Error;
use crate::assembly::Refusal;
use crate::deadline::Deadline;
use crate::metadata::{AssemblyDecl, Damage, Name};
use crate::types::{Absence, Assemblies, Origin, is_framework_assembly};

/// The library answers for this assembly, that of `Cilvm.*`, unless the program has its own.
const TESTING_ASSEMBLY: &str = "cilvm";

/// How many places a message names, and how many files that were passed over.
const MOST_LISTED: usize = 8;

const NO_FOLDER: &str = "the program was not read from a file, so it has no folder to look in";

pub struct Linker<'a> {
    search: &'a mut SearchPath,
    assemblies: Assemblies,
    /// For each of `assemblies`, its path if it is compiled and may have other modules beside it.
    manifest_paths: Vec<Option<PathBuf>>,
}

/// Why a file is not loaded.
enum Unfit {
    /// It is something else, as this sentence says, so the search goes on.
    Other(String),
    Damaged(Damage),
}

impl<'a> Linker<'a> {
    pub fn new(search: &'a mut SearchPath) -> Self {
        Self {
            search,
            assemblies: Assemblies::default(),
            manifest_paths: Vec::new(),
        }
    }

    /// Whether the name already stands for an assembly, of the program or of the framework.
    pub fn has(&self, assembly: &str) -> bool {
        is_framework_assembly(assembly) || self.assemblies.is_settled(assembly)
    }

    /// Adds a file that the user has named. References are sought around `path`.
    pub fn add(&mut self, assembly: AssemblyDecl, origin: Origin, path: Option<PathBuf>) {
        if let Some(path) = &path {
            self.search.note_used(path);
            self.search.add_surroundings(path);
        }
        self.assemblies.add(assembly, origin);
        self.manifest_paths.push(path);
    }

    /// Stops where it is when the time is up.
    pub fn link(mut self, deadline: &mut Deadline) -> Result<Assemblies, Error> {
        let mut next = 0;
        while next < self.assemblies.len() && deadline.has_time() {
            self.load_modules(next as u32);
            for name in self.assemblies_named_by(next as u32) {
                if !self.has(&name) && deadline.has_time() {
                    self.load_assembly(&name)?;
                }
            }
            next += 1;
        }
        Ok(self.assemblies)
    }

    fn assemblies_named_by(&self, number: u32) -> IndexSet<Name> {
        let is_text = !self.assemblies.origin(number).is_compiled;
        let mut names = IndexSet::new();
        if is_text && self.search.is_empty() {
            return names;
        }
        let assembly = &self.assemblies[number as usize];
        for reference in &assembly.manifest.assembly_refs {
            names.insert(reference.name.clone());
        }
        // Text needs no `.assembly extern`.
        if is_text {
            for class in &assembly.references.types {
                names.extend(class.assembly.clone());
            }
        }
        names
    }

    fn load_assembly(&mut self, name: &str) -> Result<(), Error> {
        let mut passed_over = IndexSet::new();
        let candidates: IndexSet<PathBuf> = self.search.candidates(name)?.into_iter().collect();
        for path in candidates {
            match self.open_assembly(&path, name) {
                Ok(assembly) => {
                    let origin = Origin {
                        file_name: path.display().to_string().into(),
                        is_given: false,
                        is_compiled: true,
                    };
                    self.assemblies.add(assembly, origin);
                    self.manifest_paths.push(Some(path));
                    return Ok(());
                }
                Err(Unfit::Other(reason)) => {
                    passed_over.insert(reason);
                }
                Err(Unfit::Damaged(damage)) => {
                    self.assemblies.note_absent(name, Absence::Damaged(damage));
                    return Ok(());
                }
            }
        }
        if !name.eq_ignore_ascii_case(TESTING_ASSEMBLY) {
            let search = account_of_search(self.search.places(), passed_over);
            self.assemblies.note_absent(name, Absence::NotFound(search));
        }
        Ok(())
    }

    fn open_assembly(&mut self, path: &Path, wanted: &str) -> Result<AssemblyDecl, Unfit> {
        let assembly = self.open(path)?;
        let file_name = path.display().to_string();
        require_runnable(&file_name, &assembly).map_err(|error| Unfit::told_by(&error))?;
        if let Some(name) = &assembly.name
            && !name.eq_ignore_ascii_case(wanted)
        {
            let reason = format!("{file_name} is the assembly `{name}`");
            return Err(Unfit::Other(reason));
        }
        Ok(assembly)
    }

    fn load_modules(&mut self, main: u32) {
        if !self.assemblies.origin(main).is_compiled || !self.assemblies.is_main_module(main) {
            return;
        }
        let files = self.assemblies[main as usize].manifest.files.iter();
        let modules = files.filter(|file| file.has_metadata);
        let names: IndexSet<Name> = modules.map(|file| file.name.clone()).collect();
        for name in names {
            match self.open_module(main, &name) {
                Ok((module, file_name)) => {
                    self.assemblies.add_module(main, module, file_name);
                    self.manifest_paths.push(None);
                }
                Err(absence) => self.assemblies.note_absent_module(main, name, absence),
            }
        }
    }

    /// The module, and what messages call its file.
    fn open_module(&mut self, main: u32, name: &str) -> Result<(AssemblyDecl, Name), Absence> {
        let Some(manifest) = self.manifest_paths[main as usize].clone() else {
            return Err(Absence::NotFound(NO_FOLDER.to_owned()));
        };
        let folder = folder_of(&manifest);
        let not_found = |reason: String| {
            let places = vec![folder_in_message(folder)];
            Absence::NotFound(account_of_search(places, IndexSet::from([reason])))
        };
        let Some(file) = confined(name) else {
            return Err(not_found("its name leads out of that".to_owned()));
        };
        let path = folder.join(file);
        let file_name = path.display().to_string();
        match self.open(&path) {
            Ok(module) if module.name.is_none() => Ok((module, file_name.into())),
            Ok(_) => Err(not_found(format!("{file_name} is a whole assembly"))),
            Err(Unfit::Other(reason)) => Err(not_found(reason)),
            Err(Unfit::Damaged(damage)) => Err(Absence::Damaged(damage)),
        }
    }

    fn open(&mut self, path: &Path) -> Result<AssemblyDecl, Unfit> {
        let name = path.display().to_string();
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(Unfit::Other(format!("there is no file {name}")));
        }
        self.search.note_used(path);
        let declared = match CompiledFile::open(path).map_err(|error| Unfit::told_by(&error))? {
            Ok(file) => file.try_declare(),
            Err(Refusal::Native) => return Err(Unfit::Other(format!("{name} is native code"))),
            Err(Refusal::Damaged(damage)) => Err(damage),
        };
        declared.map_err(|damage| Unfit::Damaged(in_file(&name, &damage)))
    }
}

impl Unfit {
    fn told_by(error: &Error) -> Self {
        Self::Other(error.diagnostics()[0].message.clone())
    }
}

/// Where a file was sought, and what was wrong with those that might have been it.
fn account_of_search(mut places: Vec<String>, passed_over: IndexSet<String>) -> String {
    if places.is_empty() {
        return NO_FOLDER.to_owned();
    }
    if places.len() > MOST_LISTED {
        let rest = places.split_off(MOST_LISTED - 1);
        places.push(format!("{} more places", rest.len()));
    }
    let mut account = format!("it was sought in {}", places.join(" and in "));
    for reason in passed_over.iter().take(MOST_LISTED) {
        account += &format!("; {reason}");
    }
    account
}
