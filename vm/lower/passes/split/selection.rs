//! Chooses the variables to split.
//!
//! A variable can be split if its address is never taken, and every access to some of its bytes
//! falls on whole pieces. For a struct that pays only if it, or a copy of it, is accessed so.

use super::pieces::{Piece, Pieces, pieces_of};
use crate::lower::ir::{Action, Graph, Operand, Place, Var, reached_variables};
use crate::types::{Storage, Types};

/// By variable: its pieces, if it is to be split.
pub fn choose(graph: &Graph, types: &mut Types) -> Vec<Option<Pieces>> {
    let mut chosen = splittable(graph, types);
    let is_taken_apart = taken_apart(graph, &chosen);
    for (index, pieces) in chosen.iter_mut().enumerate() {
        if graph.vars[index].is_struct() && !is_taken_apart[index] {
            *pieces = None;
        }
    }
    chosen
}

/// By variable: its pieces, if it can be split.
fn splittable(graph: &Graph, types: &mut Types) -> Vec<Option<Pieces>> {
    let mut candidates = Vec::with_capacity(graph.vars.len());
    for (info, is_addressed) in graph.vars.iter().zip(graph.addressed()) {
        if !is_addressed && (info.is_struct() || info.is_in_memory) {
            candidates.push(pieces_of(types, info.storage));
        } else {
            candidates.push(None);
        }
    }
    for statement in graph.statements() {
        if let Action::Load(storage, Place::Frame(var, offset))
        | Action::Store(storage, Place::Frame(var, offset), _) = statement.action
            && let Some(pieces) = &candidates[var.index()]
            && !falls_on_pieces(types, storage, offset, pieces)
        {
            candidates[var.index()] = None;
        }
    }
    candidates
}

/// Whether each piece of an access at `start` in a variable is one of the variable's own.
fn falls_on_pieces(types: &mut Types, access: Storage, start: u32, own: &Pieces) -> bool {
    let Some(accessed) = pieces_of(types, access) else {
        return false;
    };
    accessed.iter().all(|piece| {
        own.contains(&Piece {
            offset: start + piece.offset,
            scalar: piece.scalar,
        })
    })
}

/// By variable: whether it is a struct that can be split, and is on either side of an access to
/// some of a variable's bytes, or is linked to such a struct by copies.
fn taken_apart(graph: &Graph, splittable: &[Option<Pieces>]) -> Vec<bool> {
    let mut accessed: Vec<Var> = Vec::new();
    // Each copy of a whole struct, once in each direction.
    let mut copies: Vec<(Var, Var)> = Vec::new();
    for statement in graph.statements() {
        match statement.action {
            Action::Load(_, Place::Frame(var, _)) => {
                accessed.push(var);
                accessed.extend(statement.dst);
            }
            Action::Store(_, Place::Frame(var, _), value) => {
                accessed.push(var);
                accessed.extend(value.var());
            }
            Action::Move(Operand::Var(source))
                if let Some(dst) = statement.dst
                    && graph.var(source).is_struct() =>
            {
                copies.push((dst, source));
                copies.push((source, dst));
            }
            _ => {}
        }
    }
    let can_split = |var: Var| graph.var(var).is_struct() && splittable[var.index()].is_some();
    reached_variables(graph, accessed, copies, can_split)
}
