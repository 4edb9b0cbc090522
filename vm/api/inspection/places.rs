//! Finds the instructions that a label, a method's name or a line stands for.

use std::path::Path;
use std::sync::Arc;

use crate::api::{Error, Vm, lookup};
use crate::metadata::{
    Body, Instruction, MethodDecl, MethodRef, Operation, Position, Primitive, TypeSig,
};
use crate::runtime::CodeSite;
use crate::spelling::closest;
use crate::types::MethodId;

/// A method of the program that has IL.
struct Code {
    method: MethodId,
    declaration: Arc<MethodDecl>,
}

impl Code {
    fn body(&self) -> &Body {
        self.declaration
            .body()
            .expect("only methods with IL are kept")
    }

    fn site_at(&self, position: Position) -> Option<CodeSite> {
        Some(CodeSite {
            method: self.method,
            offset: Some(self.body().offset_of(position)?),
        })
    }

    fn instructions(&self) -> impl Iterator<Item = (CodeSite, &Instruction)> {
        let instructions = self.body().instructions.iter();
        instructions.map(|instruction| {
            (
                CodeSite {
                    method: self.method,
                    offset: Some(instruction.offset),
                },
                instruction,
            )
        })
    }
}

fn path_of(method: &MethodRef) -> String {
    match &method.owner {
        Some(TypeSig::Instance(class, _)) => format!("{class}::{}", method.name),
        Some(TypeSig::Primitive(Primitive::String)) => format!("System.String::{}", method.name),
        Some(TypeSig::Primitive(Primitive::Object)) => format!("System.Object::{}", method.name),
        Some(owner) => format!("{owner}::{}", method.name),
        None => method.name.to_string(),
    }
}

pub(super) fn suggestion<'a>(
    wanted: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    closest(wanted, known).map(|name| format!("did you mean `{name}`?"))
}

/// Sources may have been compiled on Windows.
fn is_file_called(file: &str, wanted: &str) -> bool {
    Path::new(&file.replace('\\', "/"))
        .ends_with(wanted.replace('\\', "/").trim_start_matches("./"))
}

impl Vm {
    /// Every method of the program as `Type::Method`, in order of declaration and without repeats.
    pub fn method_names(&mut self) -> Vec<String> {
        let types = &mut self.machine.runtime.types;
        let methods = lookup::declared_methods(types).into_iter();
        methods
            .map(|method| types.method_path(method))
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .collect()
    }

    /// The labels of `Type::Method`, or with `None` of every method.
    pub fn labels(&mut self, method: Option<&str>) -> Result<Vec<String>, Error> {
        let methods = self.declarations(method)?;
        let labels = methods.iter().flat_map(|code| &code.body().labels);
        Ok(labels
            .map(|(name, _)| name.to_string())
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .collect())
    }

    fn declarations(&mut self, name: Option<&str>) -> Result<Vec<Code>, Error> {
        let types = &mut self.machine.runtime.types;
        let methods = match name {
            Some(name) => lookup::methods_called(types, name)?,
            None => lookup::declared_methods(types),
        };
        let methods = methods.into_iter().map(|method| Code {
            method,
            declaration: types.method(method).declaration.clone(),
        });
        Ok(methods
            .filter(|code| code.declaration.body().is_some())
            .collect())
    }

    pub(super) fn method_starts(&mut self, name: &str) -> Result<Vec<CodeSite>, Error> {
        let sites: Vec<CodeSite> = match self.declarations(Some(name)) {
            Ok(methods) => methods.iter().filter_map(|code| code.site_at(0)).collect(),
            Err(unknown) => Some(self.calls_of(name)?)
                .filter(|calls| !calls.is_empty())
                .ok_or(unknown)?,
        };
        if sites.is_empty() {
            Err(Error::usage(format!("`{name}` has no instructions"), None))
        } else {
            Ok(sites)
        }
    }

    /// The program cannot pause inside the library, so it pauses on the way in.
    fn calls_of(&mut self, name: &str) -> Result<Vec<CodeSite>, Error> {
        let is_call = |instruction: &Instruction| match &instruction.operation {
            Operation::Call(callee)
            | Operation::CallVirtual(callee)
            | Operation::NewObject(callee) => path_of(callee)
                .strip_suffix(name)
                .is_some_and(|rest| rest.is_empty() || rest.ends_with(['.', '/'])),
            _ => false,
        };
        let methods = self.declarations(None)?;
        let instructions = methods.iter().flat_map(Code::instructions);
        Ok(instructions
            .filter(|(_, instruction)| is_call(instruction))
            .map(|(site, _)| site)
            .collect())
    }

    pub(super) fn labelled(
        &mut self,
        method: Option<&str>,
        label: &str,
    ) -> Result<Vec<CodeSite>, Error> {
        let find = |code: &Code| {
            code.site_at(
                code.body()
                    .labels
                    .iter()
                    .find(|(name, _)| &**name == label)?
                    .1,
            )
        };
        let sites: Vec<CodeSite> = self.declarations(method)?.iter().filter_map(find).collect();
        if !sites.is_empty() {
            return Ok(sites);
        }
        let owner = method.map_or("the program".to_owned(), |method| format!("`{method}`"));
        let help = suggestion(label, self.labels(method)?.iter().map(String::as_str));
        Err(Error::usage(
            format!("{owner} has no instruction with the label `{label}`"),
            help,
        ))
    }

    pub(super) fn on_line(
        &mut self,
        file: Option<&str>,
        line: u32,
    ) -> Result<Vec<CodeSite>, Error> {
        let methods = self.declarations(None)?;
        let name = file.unwrap_or(self.program.name());
        let found: Vec<(u32, CodeSite)> = match self
            .program
            .sources
            .files()
            .find(|(_, f)| is_file_called(f.name(), name))
        {
            Some((id, source)) => {
                let spans = methods
                    .iter()
                    .flat_map(Code::instructions)
                    .map(|(site, instruction)| (instruction.span, site));
                let lines = spans
                    .filter(|(span, _)| span.file == id)
                    .map(|(span, site)| (source.line_column(span.start).0, span, site));
                let first = lines
                    .filter(|&(found, ..)| found >= line)
                    .min_by_key(|(_, span, _)| span.start);
                first
                    .map(|(line, _, site)| (line, site))
                    .into_iter()
                    .collect()
            }
            None => {
                let first_from_line = |code: &Code| {
                    let own = code
                        .body()
                        .lines
                        .iter()
                        .filter(|l| l.file.as_ref().is_some_and(|f| is_file_called(f, name)));
                    let lines =
                        own.filter_map(|entry| entry.line.zip(code.site_at(entry.position)));
                    lines
                        .filter(|&(found, _)| found >= line)
                        .min_by_key(|&(found, _)| found)
                };
                methods.iter().filter_map(first_from_line).collect()
            }
        };
        let nearest = found.iter().map(|&(line, _)| line).min();
        let nearest = nearest.ok_or_else(|| {
            Error::usage(
                format!("the program has no instruction on or after {name}:{line}"),
                None,
            )
        })?;
        Ok(found
            .into_iter()
            .filter(|&(line, _)| line == nearest)
            .map(|(_, site)| site)
            .collect())
    }
}
