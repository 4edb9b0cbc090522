//! Goes from a line of source back to the compiled code that it became.

use std::path::Path;
use std::sync::Arc;

use super::places::CompiledPlaces;
use crate::inspect::line_starts::{LineStart, is_file_called};
use crate::metadata::{DebugInfo, Document};
use crate::types::AssemblyId;

/// A statement that ends on the wanted line or later.
struct Statement {
    start: LineStart,
    end_line: u32,
}

impl CompiledPlaces {
    /// Where each method enters the line. If no statement starts on it, that is the statement that
    /// it is a part of, or else the next. `file` may lack its folders.
    pub fn starts_of_line(
        &self,
        assembly: AssemblyId,
        info: &dyn DebugInfo,
        file: &str,
        line: u32,
    ) -> Vec<LineStart> {
        let mut starts = Vec::new();
        for document in info.documents().unwrap_or_default() {
            if self.is_called(info, &document, file) {
                let statements = statements_from(assembly, info, &document, line);
                starts.extend(starts_among(statements, line));
            }
        }
        starts
    }

    /// A source goes by the PDB's path, and by the path at which it was found.
    fn is_called(&self, info: &dyn DebugInfo, document: &Arc<Document>, wanted: &str) -> bool {
        let file_name = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted);
        if !is_file_called(&document.name, file_name) {
            return false;
        }
        if is_file_called(&document.name, wanted) {
            return true;
        }
        let source = self.source(info, document);
        let found = Path::new(source.file.name()).canonicalize();
        let wanted = Path::new(wanted);
        found.is_ok_and(|found| found.ends_with(wanted.canonicalize().unwrap_or(wanted.into())))
    }
}

/// In order of method and then of offset.
fn statements_from(
    assembly: AssemblyId,
    info: &dyn DebugInfo,
    document: &Document,
    line: u32,
) -> Vec<Statement> {
    let mut statements = Vec::new();
    for method in info.methods_from(document).unwrap_or_default() {
        for point in &info.method(method).unwrap_or_default().points {
            if let Some(range) = &point.source
                && range.document.number == document.number
                && range.end_line >= line
            {
                let start = LineStart {
                    line: range.line,
                    assembly,
                    method,
                    offset: point.offset,
                };
                let end_line = range.end_line;
                statements.push(Statement { start, end_line });
            }
        }
    }
    statements
}

fn starts_among(statements: Vec<Statement>, line: u32) -> Vec<LineStart> {
    let lines = statements.iter().map(|statement| statement.start.line);
    let next = lines.filter(|&start| start >= line).min();
    let around = statements
        .iter()
        .filter(|statement| statement.start.line < line)
        .max_by_key(|statement| statement.start.line);
    let chosen = match around {
        // A statement may have a lambda in it, whose own statements come first.
        Some(around) if next.is_none_or(|next| next > around.end_line) => Some(around.start.line),
        _ => next,
    };
    let mut starts: Vec<LineStart> = statements
        .into_iter()
        .map(|statement| statement.start)
        .filter(|start| Some(start.line) == chosen)
        .collect();
    starts.dedup_by_key(|start| start.method);
    starts
}
