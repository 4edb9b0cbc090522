//! Lets a statement write straight to the variable that its result is then copied to.
//!
//! The variable gets its value a little sooner, so nothing in between may be able to look at it.

use crate::lower::bytecode::Keeps;
use crate::lower::ir::{Action, Graph, LiveSet, Liveness, Operand, Statement, Var};
use crate::types::{Storage, Types};

/// How far back from a copy the statement that writes its source is looked for.
const REACH: usize = 12;

/// A copy after which its source is dead.
struct LastCopy {
    source: Var,
    dst: Var,
    /// A handler can read the destination if a statement throws.
    is_protected: bool,
    /// The collector, or a load through a pointer, can read the destination at any time.
    is_dst_exposed: bool,
}

pub fn coalesce(graph: &mut Graph, types: &Types, checks: bool) {
    let liveness = Liveness::of(graph);
    let is_addressed = graph.addressed();
    let mut live = LiveSet::default();
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let is_protected = graph.block(block).clause.is_some();
        let mut earlier = std::mem::take(&mut graph.block_mut(block).statements);
        let mut kept = Vec::with_capacity(earlier.len());
        let is_exposed = |var: Var| graph.var(var).is_held || is_addressed[var.index()];
        while let Some(statement) = earlier.pop() {
            if let Action::Move(Operand::Var(source)) = statement.action
                && let Some(dst) = statement.dst
                && !live.contains(source)
                && !is_exposed(source)
                && are_alike(
                    types,
                    checks,
                    graph.var(source).storage,
                    graph.var(dst).storage,
                )
            {
                let copy = LastCopy {
                    source,
                    dst,
                    is_protected,
                    is_dst_exposed: is_exposed(dst),
                };
                if let Some(writer) = copy.find_writer(&earlier) {
                    copy.redirect(&mut earlier[writer..]);
                    continue;
                }
            }
            live.undo_write(&statement);
            live.undo_reads(&statement, graph);
            kept.push(statement);
        }
        kept.reverse();
        graph.block_mut(block).statements = kept;
    }
}

/// Whether one variable can take the other's place. `check` tells by a variable's storage whether
/// its value comes with a tag, which no vector and no value narrower than a pointer does.
fn are_alike(types: &Types, checks: bool, one: Storage, other: Storage) -> bool {
    let has_no_tag = |storage| match storage {
        Storage::Scalar(scalar) => scalar.size() < 8 || !checks && !scalar.is_tracked(),
        Storage::Struct(_) => false,
    };
    let are_vectors = types.is_vector(one) && types.is_vector(other);
    one == other || has_no_tag(one) && has_no_tag(other) || are_vectors
}

impl LastCopy {
    /// The index of the statement that writes the source, if it can write the destination instead
    /// without that being noticed.
    fn find_writer(&self, earlier: &[Statement]) -> Option<usize> {
        for (index, statement) in earlier.iter().enumerate().rev().take(REACH) {
            let effects = statement.effects();
            if statement.dst == Some(self.source) {
                let is_dst_root = self.is_dst_exposed || statement.keep.contains(&self.dst);
                let finalizers_would_see = effects.keeps == Keeps::LiveAndResult && is_dst_root;
                return (!finalizers_would_see).then_some(index);
            }
            let is_noticed = self.is_protected && effects.can_throw()
                || self.is_dst_exposed && !effects.is_pure();
            if is_noticed || statement.mentions(self.source) || statement.mentions(self.dst) {
                break;
            }
        }
        None
    }

    /// Makes the first statement write the destination. None of the others reads or keeps the
    /// source.
    fn redirect(&self, from_writer: &mut [Statement]) {
        from_writer[0].dst = Some(self.dst);
        for statement in &mut from_writer[1..] {
            if statement.covered.contains(&self.source) {
                statement.covered.push(self.dst);
            }
        }
    }
}
