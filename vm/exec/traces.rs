//! Stack traces, kept as a tree in the host so that throwing allocates nothing on the managed heap.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::code::{Code, CodeId};
use super::trace_id::TraceId;
use super::trap::Trap;
use crate::heap::LENGTH;
use crate::lower::InlineSite;
use crate::memory::Address;
use crate::metadata::Access;
use crate::runtime::CodeSite;
use crate::types::{KnownField, KnownType, MethodId, TypeId, Types};

/// Beyond this many distinct nodes, new traces stop growing.
const MAX_NODES: usize = 4_000_000;

/// The text of one trace is cut off after this many bytes.
const MAX_TEXT: usize = 16 << 20;

/// A trace: a shorter one, and the frame that called that one's outermost.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    inner: TraceId,
    code: CodeId,
    site: InlineSite,
}

#[derive(Default)]
pub struct Traces {
    nodes: IndexSet<Node, FxBuildHasher>,
    /// Where in a `System.Exception` its `TraceId` lies, once that has been looked up.
    field_offset: Option<u64>,
}

impl Traces {
    /// The trace with one more frame at its outer end, which is at `site` in `code`.
    pub fn extend(&mut self, inner: TraceId, code: CodeId, site: InlineSite) -> TraceId {
        let node = Node { inner, code, site };
        // A node may name only earlier nodes, or a forged number could close a loop.
        let is_forged = inner.0 as usize > self.nodes.len();
        let has_no_room = self.nodes.len() >= MAX_NODES && !self.nodes.contains(&node);
        if is_forged || has_no_room {
            return inner;
        }
        TraceId::of_node(self.nodes.insert_full(node).0)
    }

    fn node(&self, trace: TraceId) -> Option<&Node> {
        self.nodes.get_index(trace.node_index()?)
    }

    /// The trace's methods, innermost first.
    pub fn sites(&self, trace: TraceId, code: &Code) -> Vec<CodeSite> {
        let outermost_first: Vec<&Node> =
            std::iter::successors(self.node(trace), |node| self.node(node.inner)).collect();
        let mut sites = Vec::new();
        for node in outermost_first.into_iter().rev() {
            sites.extend(code.function(node.code).frame.inline_chain(node.site));
        }
        sites
    }

    /// The `   at ...` lines of `Exception.StackTrace`.
    pub fn text(&self, trace: TraceId, code: &Code, types: &Types) -> String {
        let sites = self.sites(trace, code);
        let mut text = String::new();
        for (index, site) in sites.iter().enumerate() {
            // .NET never hides the last frame, whatever its attributes say.
            let is_last = index + 1 == sites.len();
            if !is_shown(types, site.method) || !is_last && types.is_hidden_in_traces(site.method) {
                continue;
            }
            if text.len() > MAX_TEXT {
                text.push_str("\n   ...");
                break;
            }
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str("   at ");
            text.push_str(&types.frame_in_trace(site.method));
            text.push_str(&place_in_trace(types, *site).unwrap_or_default());
        }
        text
    }

    /// Where a thrown object of type `ty` keeps its `TraceId`. `None` if it is no exception.
    pub fn slot_in(
        &mut self,
        types: &mut Types,
        object: Address,
        ty: TypeId,
    ) -> Result<Option<Address>, Trap> {
        let offset = match self.field_offset {
            Some(known) => known,
            None => {
                let class = types.known_type(KnownType::Exception);
                let field = types.known_field(class, KnownField::ExceptionTrace);
                let offset = LENGTH + u64::from(types.field_offset(field)?);
                *self.field_offset.insert(offset)
            }
        };
        Ok(types.is_exception(ty).then_some(object + offset))
    }
}

/// What .NET adds to a frame whose assembly has a PDB.
fn place_in_trace(types: &Types, site: CodeSite) -> Option<String> {
    let info = types.debug_info_of(types.method_definition(site.method))?;
    let source = info.source_before(site.offset.unwrap_or_default())?;
    Some(format!(" in {}:line {}", source.document.name, source.line))
}

/// Whether a stack shows the method: the library's own helpers are of no use to a reader.
pub fn is_shown(types: &Types, id: MethodId) -> bool {
    let method = types.method(id);
    let class = types.declaration(method.owner);
    let is_public = method.declaration.access() == Access::Public
        && class.is_some_and(|class| class.is_public());
    is_public || types.is_user_method(id)
}

#[cfg(test)]
mod tests {
    use super::{CodeId, InlineSite, MAX_NODES, TraceId, Traces};

    #[test]
    fn traces_stop_growing_at_the_limit() {
        let mut traces = Traces::default();
        let mut longest = TraceId::EMPTY;
        for _ in 0..=MAX_NODES {
            longest = traces.extend(longest, CodeId(0), InlineSite::default());
        }
        assert_eq!(longest, TraceId(MAX_NODES as u32));
        let known = traces.extend(TraceId::EMPTY, CodeId(0), InlineSite::default());
        assert_eq!(known, TraceId(1));
    }
}
