//! Puts the evidence for a problem into the program's own source.

use super::diagnostic::{Diagnostic, Label};
use super::symbols::Symbols;
use crate::runtime::CodeSite;
use crate::types::{Evidence, Types};

impl Diagnostic {
    pub(crate) fn with_evidence(
        mut self,
        symbols: &Symbols,
        types: &Types,
        evidence: Option<&Evidence>,
    ) -> Self {
        let Some(evidence) = evidence else {
            return self;
        };
        for remark in &evidence.remarks {
            let site = CodeSite {
                method: evidence.method,
                offset: Some(remark.offset),
            };
            if let Some(location) = symbols.site_location(types, site) {
                let message = remark.text.clone();
                self.labels.push(Label { location, message });
            }
        }
        self.notes.extend_from_slice(&evidence.notes);
        self
    }
}
