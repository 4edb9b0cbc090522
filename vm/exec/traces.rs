//! Stack traces, kept as a tree in the host so that throwing allocates nothing on the managed heap.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Machine;
use crate::lower::Site;
use crate::metadata::Access;
use crate::runtime::CodeSite;

/// Beyond this many distinct entries, new traces stop growing.
const MAX_NODES: usize = 4_000_000;

/// The text of one trace is cut off after this many bytes.
const MAX_TEXT: usize = 16 << 20;

/// What an exception holds. Any number is safe to ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraceId(pub u32);

impl TraceId {
    pub const EMPTY: Self = Self(0);
}

/// Each node is a trace and one more frame, which called that trace's last.
#[derive(Default)]
pub struct Traces(IndexSet<(TraceId, u32, Site), FxBuildHasher>);

impl Traces {
    pub fn extend(&mut self, trace: TraceId, (compiled, site): (u32, Site)) -> TraceId {
        let node = (trace, compiled, site);
        if trace.0 as usize > self.0.len() || self.0.len() >= MAX_NODES && !self.0.contains(&node) {
            return trace;
        }
        TraceId(self.0.insert_full(node).0 as u32 + 1)
    }
}

impl Machine {
    /// Innermost first.
    pub fn trace_sites(&self, trace: TraceId) -> Vec<CodeSite> {
        let node = |trace: TraceId| {
            self.exceptions
                .traces
                .0
                .get_index((trace.0 as usize).wrapping_sub(1))
                .copied()
        };
        let nodes: Vec<_> =
            std::iter::successors(node(trace), |&(inner, ..)| node(inner)).collect();
        let chains = nodes
            .into_iter()
            .rev()
            .map(|(_, number, site)| self.code.compiled[number as usize].frame.inline_chain(site));
        chains.flatten().collect()
    }

    pub fn current_trace(&mut self) -> i32 {
        let places: Vec<_> = self
            .frames()
            .map(|frame| (frame.compiled, frame.point.site))
            .collect();
        places
            .into_iter()
            .fold(TraceId::EMPTY, |trace, place| {
                self.exceptions.traces.extend(trace, place)
            })
            .0 as i32
    }

    /// Whether a stack trace shows the method: the library's own helpers are of no use to a reader.
    pub fn is_shown(&self, site: CodeSite) -> bool {
        let types = &self.runtime.types;
        let method = self.runtime.types.method(site.method);
        let is_public = method.declaration.access == Access::Public
            && types.declaration(method.owner).is_some_and(|c| c.is_public);
        is_public || !types.is_library_method(site.method)
    }

    /// The `   at ...` lines of `Exception.StackTrace`.
    pub fn format_trace(&self, trace: i32) -> String {
        let types = &self.runtime.types;
        let mut sites = self.trace_sites(TraceId(trace as u32));
        sites.retain(|&site| self.is_shown(site));
        // .NET never hides the last frame.
        let last = sites.pop();
        let shown = sites
            .into_iter()
            .filter(|site| !types.is_hidden_in_traces(site.method))
            .chain(last);
        let mut text = String::new();
        for site in shown {
            if text.len() > MAX_TEXT {
                return text + "\n   ...";
            }
            text.extend([
                if text.is_empty() {
                    "   at "
                } else {
                    "\n   at "
                },
                &types.frame_in_trace(site.method),
            ]);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{MAX_NODES, Site, TraceId, Traces};

    #[test]
    fn traces_stop_growing_at_the_limit() {
        let mut traces = Traces::default();
        let longest = (0..MAX_NODES + 1).fold(TraceId::EMPTY, |trace, _| {
            traces.extend(trace, (0, Site::default()))
        });
        assert_eq!(longest, TraceId(MAX_NODES as u32));
        assert_eq!(
            traces.extend(TraceId::EMPTY, (0, Site::default())),
            TraceId(1)
        );
    }
}
