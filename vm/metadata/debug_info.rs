//! What a compiler says, beside an assembly, of the source that each method was made from.
//!
//! It changes nothing of how code runs, and is read only when a place or a name is to be shown.

use std::fmt::Debug;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::body::IlOffset;
use super::signatures::Name;
use super::tokens::MetadataToken;

/// The debugging information of one compiled file, which may turn out to have none.
pub trait DebugInfo: Debug + Send + Sync + RefUnwindSafe {
    /// What messages call the compiled file.
    fn assembly_name(&self) -> &Name;

    /// `None` if the compiled file was given as bytes.
    fn assembly_path(&self) -> Option<&Path>;

    fn method(&self, method: MetadataToken) -> Result<Arc<MethodDebugInfo>, NoDebugInfo>;

    fn documents(&self) -> Result<Vec<Arc<Document>>, NoDebugInfo>;

    /// The methods that may have code from the document. This looks at every method's row.
    fn methods_from(&self, document: &Document) -> Result<Vec<MetadataToken>, NoDebugInfo>;

    /// The document's bytes, if the compiler was asked to keep them.
    fn embedded_source(&self, document: &Document) -> Result<Option<Vec<u8>>, NoDebugInfo>;
}

/// Why there is none, as a sentence that names the files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoDebugInfo(pub Arc<str>);

/// A source file.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Document {
    /// Counts from 1.
    pub number: u32,
    /// Its path where it was compiled, unless the build mapped that to another.
    pub name: Name,
    /// Of its bytes. Empty if the compiler never saw the file, as with one that `#line` names.
    pub checksum: Box<[u8]>,
    /// Whether U+0085, U+2028 and U+2029 end a line in its language.
    pub has_unicode_line_ends: bool,
}

/// Lines and columns count from 1, and columns count UTF-16 units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceRange {
    pub document: Arc<Document>,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    /// The column after its end.
    pub end_column: u32,
}

/// The start of a statement's code, which goes on to the next point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SequencePoint {
    pub offset: IlOffset,
    /// `None` for a hidden point, whose code the compiler made up.
    pub source: Option<SourceRange>,
}

/// The name that a local's slot has in some of the method's code.
#[derive(Debug)]
pub struct NamedLocal {
    pub slot: u32,
    pub name: Name,
    pub scope: Range<IlOffset>,
}

#[derive(Debug, Default)]
pub struct MethodDebugInfo {
    /// In order of offset.
    pub points: Vec<SequencePoint>,
    /// In order of slot, and then of where their scopes start.
    pub locals: Vec<NamedLocal>,
    /// For a state machine's `MoveNext`, the iterator or `async` method whose body it is.
    pub kickoff: Option<MetadataToken>,
    /// For such a method, its `MoveNext`.
    pub move_next: Option<MetadataToken>,
    /// The scopes of the locals that became fields of the state machine. The first is that of the
    /// field whose name ends in 1.
    pub hoisted_scopes: Vec<Range<IlOffset>>,
}

impl MethodDebugInfo {
    /// The point whose code has the offset, even if it is hidden.
    pub fn point_around(&self, offset: IlOffset) -> Option<&SequencePoint> {
        self.points_up_to(offset).last()
    }

    /// The last statement that starts at or before the offset. As on .NET, code that the compiler
    /// made up belongs to that.
    pub fn source_before(&self, offset: IlOffset) -> Option<&SourceRange> {
        let mut earlier = self.points_up_to(offset).iter().rev();
        earlier.find_map(|point| point.source.as_ref())
    }

    pub fn first_source(&self) -> Option<&SourceRange> {
        self.points.iter().find_map(|point| point.source.as_ref())
    }

    /// The name of the local that is in the slot at the offset. Outside its scopes a slot still
    /// holds its last local's value, and so has that name.
    pub fn local_name(&self, slot: u32, offset: Option<IlOffset>) -> Option<&Name> {
        let offset = offset.unwrap_or_default();
        let locals = self.locals_in(slot);
        let earlier = locals.iter().rfind(|local| local.scope.start <= offset);
        let nearest = earlier.or(locals.first()).map(|local| &local.name);
        self.name_in_scope(slot, offset).or(nearest)
    }

    /// The name by which code at the offset could refer to the slot.
    pub fn name_in_scope(&self, slot: u32, offset: IlOffset) -> Option<&Name> {
        let mut locals = self.locals_in(slot).iter();
        let innermost = locals.rfind(|local| local.scope.contains(&offset))?;
        Some(&innermost.name)
    }

    fn locals_in(&self, slot: u32) -> &[NamedLocal] {
        let start = self.locals.partition_point(|local| local.slot < slot);
        let end = self.locals.partition_point(|local| local.slot <= slot);
        &self.locals[start..end]
    }

    fn points_up_to(&self, offset: IlOffset) -> &[SequencePoint] {
        &self.points[..self.points.partition_point(|point| point.offset <= offset)]
    }
}
