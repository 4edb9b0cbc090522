//! Finds the instructions that a label, a method's name or a line stands for.

use std::path::Path;
use std::sync::Arc;

use crate::api::{Error, Vm, lookup};
use crate::syntax::{
    Body, Implementation, Instruction, MethodDecl, MethodRef, Operation, Position, Primitive, Span, TypeSig, closest,
};

fn body_of(method: &MethodDecl) -> Option<&Body> {
    if let Implementation::Il(body) = &method.implementation { Some(body) } else { None }
}

fn span_at(body: &Body, position: Position) -> Option<Span> {
    body.instructions.get(position as usize).map(|instruction| instruction.span)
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

pub(super) fn suggestion<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(wanted, known).map(|name| format!("did you mean `{name}`?"))
}

/// Sources may have been compiled on Windows.
fn is_file_called(file: &str, wanted: &str) -> bool {
    Path::new(&file.replace('\\', "/")).ends_with(wanted.replace('\\', "/").trim_start_matches("./"))
}

impl Vm {
    /// Every method of the program as `Type::Method`, in order of declaration and without repeats.
    pub fn method_names(&mut self) -> Vec<String> {
        let types = &mut self.machine.image.types;
        let methods = lookup::declared_methods(types).into_iter();
        methods.map(|method| types.method_path(method)).collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    /// The labels of `Type::Method`, or with `None` of every method.
    pub fn labels(&mut self, method: Option<&str>) -> Result<Vec<String>, Error> {
        let methods = self.declarations(method)?;
        let labels = methods.iter().filter_map(|method| body_of(method)).flat_map(|body| &body.labels);
        Ok(labels.map(|(name, _)| name.to_string()).collect::<indexmap::IndexSet<_>>().into_iter().collect())
    }

    fn declarations(&mut self, name: Option<&str>) -> Result<Vec<Arc<MethodDecl>>, Error> {
        let types = &mut self.machine.image.types;
        let methods = match name {
            Some(name) => lookup::methods_called(types, name)?,
            None => lookup::declared_methods(types),
        };
        Ok(methods.into_iter().map(|method| types.method(method).declaration.clone()).collect())
    }

    pub(super) fn method_starts(&mut self, name: &str) -> Result<Vec<Span>, Error> {
        let spans: Vec<Span> = match self.declarations(Some(name)) {
            Ok(methods) => methods.iter().filter_map(|method| span_at(body_of(method)?, 0)).collect(),
            Err(unknown) => Some(self.calls_of(name)?).filter(|calls| !calls.is_empty()).ok_or(unknown)?,
        };
        if spans.is_empty() { Err(Error::usage(format!("`{name}` has no instructions"), None)) } else { Ok(spans) }
    }

    /// The program cannot pause inside the library, so it pauses on the way in.
    fn calls_of(&mut self, name: &str) -> Result<Vec<Span>, Error> {
        let is_call = |instruction: &&Instruction| match &instruction.operation {
            Operation::Call(callee) | Operation::CallVirtual(callee) | Operation::NewObject(callee) => {
                path_of(callee).strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with(['.', '/']))
            }
            _ => false,
        };
        let methods = self.declarations(None)?;
        let instructions = methods.iter().filter_map(|method| body_of(method)).flat_map(|body| &body.instructions);
        Ok(instructions.filter(is_call).map(|instruction| instruction.span).collect())
    }

    pub(super) fn labelled(&mut self, method: Option<&str>, label: &str) -> Result<Vec<Span>, Error> {
        let find = |body: &Body| span_at(body, body.labels.iter().find(|(name, _)| &**name == label)?.1);
        let spans: Vec<Span> = self.declarations(method)?.iter().filter_map(|method| find(body_of(method)?)).collect();
        if !spans.is_empty() {
            return Ok(spans);
        }
        let owner = method.map_or("the program".to_owned(), |method| format!("`{method}`"));
        let help = suggestion(label, self.labels(method)?.iter().map(String::as_str));
        Err(Error::usage(format!("{owner} has no instruction with the label `{label}`"), help))
    }

    pub(super) fn on_line(&mut self, file: Option<&str>, line: u32) -> Result<Vec<Span>, Error> {
        let methods = self.declarations(None)?;
        let bodies = || methods.iter().filter_map(|method| body_of(method));
        let name = file.unwrap_or(self.program.name());
        let found: Vec<(u32, Span)> = match self.program.sources.files().find(|(_, f)| is_file_called(f.name(), name)) {
            Some((id, source)) => {
                let spans = bodies().flat_map(|body| &body.instructions).map(|instruction| instruction.span);
                let lines = spans.filter(|span| span.file == id).map(|span| (source.line_column(span.start).0, span));
                lines.filter(|&(found, _)| found >= line).min_by_key(|(_, span)| span.start).into_iter().collect()
            }
            None => {
                let first_from_line = |body: &Body| {
                    let own = body.lines.iter().filter(|l| l.file.as_ref().is_some_and(|f| is_file_called(f, name)));
                    let lines = own.filter_map(|entry| entry.line.zip(span_at(body, entry.position)));
                    lines.filter(|&(found, _)| found >= line).min_by_key(|&(found, _)| found)
                };
                bodies().filter_map(first_from_line).collect()
            }
        };
        let nearest = found.iter().map(|&(line, _)| line).min();
        let nearest = nearest
            .ok_or_else(|| Error::usage(format!("the program has no instruction on or after {name}:{line}"), None))?;
        Ok(found.into_iter().filter(|&(line, _)| line == nearest).map(|(_, span)| span).collect())
    }
}
