//! Where a line of a file that a person names starts in the code.

use std::path::Path;

use crate::metadata::{IlOffset, MetadataToken};
use crate::runtime::DeclaredSite;
use crate::types::{AssemblyId, Types};

/// A method's first instruction on a line.
pub struct LineStart {
    pub line: u32,
    pub assembly: AssemblyId,
    pub method: MetadataToken,
    pub offset: IlOffset,
}

impl LineStart {
    /// `None` if no instruction starts there, which a PDB may claim.
    pub fn site(&self, types: &mut Types) -> Option<DeclaredSite> {
        let method = types.method_of_token(self.assembly, self.method)?;
        let body = types.declaration_of(method).body()?;
        body.position_of(self.offset)?;
        Some(DeclaredSite {
            method,
            offset: Some(self.offset),
        })
    }
}

/// Either name may have backslashes, since a source may have been compiled on Windows.
pub fn is_file_called(path: &str, wanted: &str) -> bool {
    let path = path.replace('\\', "/");
    let wanted = wanted.replace('\\', "/");
    Path::new(&path).ends_with(wanted.trim_start_matches("./"))
}
