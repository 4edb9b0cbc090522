//! Puts each root's original in its place, so that a copy need not be made only to be kept.
//!
//! The same objects stay alive: a root gives way only to a variable that leads to its object.

use smallvec::{SmallVec, smallvec};

use super::claims::Contents;
use super::knowledge::{Knowledge, MAX_COPY_STEPS};
use crate::lower::ir::{Operand, Place, Statement, Var};

/// How many of a statement's last roots are searched for the one that is being added.
const RECENT_ROOTS: usize = 8;
/// The steps through copies, and one from an address to its object.
const MAX_STEPS: usize = MAX_COPY_STEPS + 1;

pub fn replace_by_originals(statement: &mut Statement, known: &Knowledge) {
    if !statement.effects().needs_roots() {
        statement.drop_roots();
        return;
    }
    for var in std::mem::take(&mut statement.covered) {
        statement
            .covered
            .extend(trace(var, statement.dst, known).chain);
    }
    for var in std::mem::take(&mut statement.keep) {
        let lineage = trace(var, statement.dst, known);
        if let Some(root) = lineage.root
            && known.graph.var(root).needs_keeping()
        {
            let recent = statement.keep.len().saturating_sub(RECENT_ROOTS);
            if !statement.keep[recent..].contains(&root) {
                statement.keep.push(root);
            }
        }
        if cfg!(self_checks) {
            statement.covered.extend(lineage.chain);
        }
    }
    statement.covered.sort_unstable();
    statement.covered.dedup();
}

/// Where a root's value has come from.
struct Lineage {
    /// The root, then the variable that it was made from, and so on. All lead to the same object.
    chain: SmallVec<[Var; 4]>,
    /// The last of the chain. `None` if that is a constant or an address in the frame, and so keeps
    /// nothing alive.
    root: Option<Var>,
}

/// The chain stops short of `overwritten`, which the statement is about to change.
fn trace(root: Var, overwritten: Option<Var>, known: &Knowledge) -> Lineage {
    let mut chain = smallvec![root];
    let mut last = root;
    for _ in 0..MAX_STEPS {
        let source = match known.contents(last.into()) {
            Some(Contents::Value(value)) => value,
            Some(Contents::Address { place, room }) => match place {
                Place::Frame(..) => return Lineage { chain, root: None },
                Place::Pointer(base, _) if room > 0 => base,
                Place::Pointer(..) | Place::Element(..) => break,
            },
            Some(Contents::Test { .. }) | None => break,
        };
        match source {
            Operand::Const(_) => return Lineage { chain, root: None },
            Operand::Var(source) if Some(source) == overwritten => break,
            Operand::Var(source) => last = source,
        }
        chain.push(last);
    }
    Lineage {
        chain,
        root: Some(last),
    }
}
