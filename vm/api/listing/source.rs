//! Gathers from a PDB what a listing shows of each method's source.

use indexmap::IndexSet;

use crate::inspect::{Location, Symbols};
use crate::listing::{Excerpt, MethodSource};
use crate::metadata::{
    Body, DebugInfo, IlOffset, MetadataToken, MethodDebugInfo, Name, NoDebugInfo, SourceRange,
};
use crate::syntax::limits::NAME_LENGTH;

pub struct SourceReader<'a> {
    pub symbols: &'a Symbols,
    /// `None` for IL text.
    pub info: Option<&'a dyn DebugInfo>,
    /// Why some source is not shown.
    pub notes: IndexSet<String>,
}

impl SourceReader<'_> {
    pub fn source_of(&mut self, method: MetadataToken, body: &Body) -> MethodSource {
        let Some(info) = self.info else {
            let name = self.symbols.program_name();
            self.notes.insert(format!(
                "{name} is IL text, so it has no PDB to give its source"
            ));
            return MethodSource::default();
        };
        let method = match info.method(method) {
            Ok(method) => method,
            Err(NoDebugInfo(reason)) => {
                self.notes.insert(reason.to_string());
                return MethodSource::default();
            }
        };
        let mut excerpts = Vec::new();
        let mut last: Option<&SourceRange> = None;
        for point in &method.points {
            if let Some(range) = &point.source
                && !last.is_some_and(|last| are_on_same_lines(last, range))
            {
                let location = self.symbols.source_location(info, range);
                self.notes.extend(location.note().map(str::to_owned));
                excerpts.push(excerpt(point.offset, range, &location));
                last = Some(range);
            }
        }
        MethodSource {
            excerpts,
            local_names: local_names(&method, body.locals.len()),
        }
    }
}

fn are_on_same_lines(left: &SourceRange, right: &SourceRange) -> bool {
    left.document == right.document && left.line == right.line && left.end_line == right.end_line
}

fn excerpt(offset: IlOffset, range: &SourceRange, location: &Location) -> Excerpt {
    let text = location.file_text();
    let before = &text[..location.byte_range().start];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let lines = range.line..=range.end_line;
    Excerpt::new(
        offset,
        location.file().into(),
        lines,
        text[line_start..].lines(),
    )
}

/// Variables that share a slot name it together, as `row/column`.
fn local_names(method: &MethodDebugInfo, slot_count: usize) -> Vec<Option<Name>> {
    let mut names = vec![None; slot_count];
    for sharers in method
        .locals
        .chunk_by(|left, right| left.slot == right.slot)
    {
        let distinct: IndexSet<&str> = sharers.iter().map(|local| &*local.name).collect();
        let joined = Vec::from_iter(distinct).join("/");
        if let Some(name) = names.get_mut(sharers[0].slot as usize)
            && joined.len() <= NAME_LENGTH
        {
            *name = Some(joined.into());
        }
    }
    names
}
