//! Makes the locations of compiled code, and keeps the texts that they share.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::sources::Source;
use crate::inspect::location::{ListingPlace, Location, SourcePlace};
use crate::listing::method_listing;
use crate::metadata::{DebugInfo, Document, IlOffset, MetadataToken, Name, SourceRange};
use crate::runtime::DeclaredSite;
use crate::syntax::SourceFile;
use crate::types::{AssemblyId, MethodDefinition, Types};

#[derive(Default)]
pub struct CompiledPlaces {
    /// By the assembly's name too, since a source is looked for near its assembly.
    sources: Mutex<FxHashMap<(Name, Arc<Document>), Source>>,
    listings: Mutex<FxHashMap<(AssemblyId, MetadataToken), Arc<Listing>>>,
}

/// The IL of one method, as a file that has its assembly's name.
struct Listing {
    file: Arc<SourceFile>,
    method_path: Name,
    name: Range<usize>,
    /// In order of offset.
    instructions: Vec<(IlOffset, Range<usize>)>,
}

impl CompiledPlaces {
    /// Code before a method's first statement counts as part of that, be it the making of a closure
    /// or the whole of the method that starts a state machine.
    pub fn location(&self, types: &Types, info: &dyn DebugInfo, site: DeclaredSite) -> Location {
        let method = match info.method(types.declaration_of(site.method).token) {
            Ok(method) => method,
            Err(reason) => return self.in_listing(types, info, site, Some(reason.0)),
        };
        let statement = site.offset.and_then(|offset| method.source_before(offset));
        let body = method.move_next.and_then(|body| info.method(body).ok());
        match statement.or(body.as_ref().unwrap_or(&method).first_source()) {
            Some(range) => self.in_source(info, range, site.offset),
            None => self.in_listing(types, info, site, None),
        }
    }

    pub fn in_source(
        &self,
        info: &dyn DebugInfo,
        range: &SourceRange,
        offset: Option<IlOffset>,
    ) -> Location {
        let mut source = self.source(info, &range.document);
        let bytes = source.bytes_of(range);
        if bytes.is_none() && source.lack.is_none() {
            let name = source.file.name();
            let line = range.line;
            let lack =
                format!("line {line} of {name} is not what the PDB says, so it is not shown");
            source = Source::lacking(name, lack);
        }
        let place = SourcePlace {
            range: range.into(),
            offset,
            lack_of_text: source.lack,
        };
        Location::in_source(source.file, bytes.unwrap_or_default(), place)
    }

    /// A site that is no instruction is at the method's name.
    pub fn in_listing(
        &self,
        types: &Types,
        info: &dyn DebugInfo,
        site: DeclaredSite,
        lack_of_source: Option<Arc<str>>,
    ) -> Location {
        let listing = self.listing(types, info, site.method);
        let bytes = site.offset.and_then(|offset| listing.instruction(offset));
        let place = ListingPlace {
            method_path: listing.method_path.clone(),
            offset: site.offset,
            lack_of_source,
        };
        let bytes = bytes.unwrap_or(listing.name.clone());
        Location::in_listing(listing.file.clone(), bytes, place)
    }

    pub(super) fn source(&self, info: &dyn DebugInfo, document: &Arc<Document>) -> Source {
        let mut sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = sources.entry((info.assembly_name().clone(), document.clone()));
        let source = entry.or_insert_with(|| Source::find(info, document));
        source.clone()
    }

    fn listing(
        &self,
        types: &Types,
        info: &dyn DebugInfo,
        method: MethodDefinition,
    ) -> Arc<Listing> {
        let declaration = types.declaration_of(method);
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = listings.entry((types.class_assembly(method.class), declaration.token));
        let listing = entry.or_insert_with(|| {
            let listing = method_listing(types.class_declaration(method.class), declaration);
            Arc::new(Listing {
                file: Arc::new(SourceFile::of_text(info.assembly_name(), listing.text)),
                method_path: types.written_path(method).into(),
                name: listing.name,
                instructions: listing.instructions,
            })
        });
        listing.clone()
    }
}

impl Listing {
    fn instruction(&self, offset: IlOffset) -> Option<Range<usize>> {
        let instructions = &self.instructions;
        let index = instructions.binary_search_by_key(&offset, |&(start, _)| start);
        let (_, bytes) = &instructions[index.ok()?];
        Some(bytes.clone())
    }
}
