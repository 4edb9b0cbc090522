//! Finds the instructions that a label, a method's name or a line stands for, and words the error
//! when there is none.

use indexmap::IndexSet;

use super::statements::entry_of;
use crate::api::lookup::{self, suggestion};
use crate::api::{Error, Vm};
use crate::metadata::{InstructionId, MemberUse, Primitive, TypeSig};
use crate::runtime::DeclaredSite;
use crate::types::{KnownType, MethodDefinition, Types};

impl Vm {
    /// Every method of the program as `Type::Method`, in order of declaration and without repeats.
    pub fn method_names(&mut self) -> Vec<String> {
        let types = &mut self.machine.runtime.types;
        let names: IndexSet<String> = lookup::declared_methods(types)
            .into_iter()
            .map(|method| types.written_path(method))
            .collect();
        names.into_iter().collect()
    }

    /// The source files of the program's compiled assemblies, as their PDBs name them.
    pub fn source_names(&self) -> Vec<String> {
        self.program
            .symbols
            .source_names(&self.machine.runtime.types)
    }

    /// The labels of `Type::Method`, or with `None` of every method.
    pub fn labels(&mut self, method: Option<&str>) -> Result<Vec<String>, Error> {
        let mut labels = IndexSet::new();
        for method in self.named_or_all_methods(method)? {
            labels.extend(
                self.program
                    .symbols
                    .labels(&self.machine.runtime.types, method),
            );
        }
        Ok(labels.into_iter().map(str::to_owned).collect())
    }

    fn named_or_all_methods(&mut self, name: Option<&str>) -> Result<Vec<MethodDefinition>, Error> {
        let types = &mut self.machine.runtime.types;
        match name {
            Some(name) => lookup::methods_called(types, name),
            None => Ok(lookup::declared_methods(types)),
        }
    }

    /// The start of each of the program's methods that is called `name`. If it has no
    /// such method, each of its calls of one: it cannot pause inside the library, so it pauses on
    /// the way in.
    pub(super) fn sites_entering(&mut self, name: &str) -> Result<Vec<DeclaredSite>, Error> {
        let types = &mut self.machine.runtime.types;
        let methods = match lookup::methods_called(types, name) {
            Ok(methods) => methods,
            Err(unknown) => {
                let calls = calls_of(types, name);
                return if calls.is_empty() {
                    Err(unknown)
                } else {
                    Ok(calls)
                };
            }
        };
        let starts: Vec<DeclaredSite> = methods
            .into_iter()
            .filter_map(|method| entry_of(types, method))
            .collect();
        if starts.is_empty() {
            return Err(Error::usage(format!("`{name}` has no instructions"), None));
        }
        Ok(starts)
    }

    /// `None` looks in every method.
    pub(super) fn sites_labelled(
        &mut self,
        method: Option<&str>,
        label: &str,
    ) -> Result<Vec<DeclaredSite>, Error> {
        let methods = self.named_or_all_methods(method)?;
        let types = &self.machine.runtime.types;
        let sites: Vec<DeclaredSite> = methods
            .into_iter()
            .filter_map(|method| self.program.symbols.labelled_site(types, method, label))
            .collect();
        if !sites.is_empty() {
            return Ok(sites);
        }
        let owner = match method {
            Some(method) => format!("`{method}`"),
            None => "the program".to_owned(),
        };
        let message = format!("{owner} has no instruction with the label `{label}`");
        let help = suggestion(label, self.labels(method)?.iter().map(String::as_str));
        Err(Error::usage(message, help))
    }

    /// `None` is the program's first file.
    pub(super) fn sites_from_line(
        &mut self,
        file: Option<&str>,
        line: u32,
    ) -> Result<Vec<DeclaredSite>, Error> {
        let file = file.unwrap_or(self.program.name());
        let types = &mut self.machine.runtime.types;
        let sites = self.program.symbols.sites_from_line(types, file, line);
        if sites.is_empty() {
            let message = format!("the program has no instruction on or after {file}:{line}");
            return Err(Error::usage(message, self.help_for_source(file)));
        }
        Ok(sites)
    }

    /// A source with a name like `file`, or why an assembly's sources are not known.
    fn help_for_source(&self, file: &str) -> Option<String> {
        let sources = self.source_names();
        let names: Vec<&str> = sources.iter().map(|path| last_part(path)).collect();
        let wanted = last_part(file);
        if names.contains(&wanted) {
            return None;
        }
        let types = &self.machine.runtime.types;
        let lack_of_sources = || {
            types.program_assemblies().find_map(|assembly| {
                let info = types.assembly_declaration(assembly)?.debug_info.as_ref()?;
                Some(info.documents().err()?.0.to_string())
            })
        };
        suggestion(wanted, names).or_else(lack_of_sources)
    }
}

/// A path of any system, without its folders.
fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The program's instructions that call a method of this name, in the order of its text.
fn calls_of(types: &mut Types, name: &str) -> Vec<DeclaredSite> {
    let mut sites = Vec::new();
    let declarations = types.assemblies().clone();
    for (assembly, declaration) in types.program_assemblies().zip(declarations.iter()) {
        let mut calls: Vec<InstructionId> = Vec::new();
        for callee in &*declaration.references.methods {
            if is_callee_called(callee, name) {
                calls.extend(&*callee.calls);
            }
        }
        calls.sort_unstable();
        for call in calls {
            if let Some(method) = types.method_of_token(assembly, call.method) {
                let offset = Some(call.offset);
                sites.push(DeclaredSite { method, offset });
            }
        }
    }
    sites
}

/// The namespace or the enclosing class may be left out.
fn is_callee_called(callee: &MemberUse, wanted: &str) -> bool {
    let name = &callee.name;
    let path = match &callee.owner {
        Some(TypeSig::Primitive(Primitive::String)) => {
            format!("{}::{name}", KnownType::String.name())
        }
        Some(TypeSig::Primitive(Primitive::Object)) => {
            format!("{}::{name}", KnownType::Object.name())
        }
        Some(owner) => format!("{owner}::{name}"),
        None => name.to_string(),
    };
    path.strip_suffix(wanted)
        .is_some_and(|prefix| prefix.is_empty() || prefix.ends_with(['.', '/']))
}
