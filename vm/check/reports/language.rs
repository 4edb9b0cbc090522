//! Which language a finding speaks: that of the code that is shown beside its words.

use crate::runtime::CodeSite;
use crate::types::Types;

/// Whether a PDB gives the site's source, whose reader has never seen the IL.
pub fn is_shown_as_source(types: &Types, site: Option<CodeSite>) -> bool {
    let info = site.and_then(|site| types.debug_info_of(types.method_definition(site.method)));
    info.is_some_and(|info| info.first_source().is_some())
}
