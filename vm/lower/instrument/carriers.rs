//! Which variables and values can hold a pointer. The rest need no tags, and cost nothing more.

use super::arithmetic::passes_tags_on;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Home, Kind, Var};
use crate::types::{Storage, TypeId, Types};

pub fn is_pointer_sized(storage: Storage) -> bool {
    matches!(storage, Storage::I8 | Storage::BYREF)
}

/// The slot variables that may hold a pointer.
pub fn tagged_variables(graph: &Graph) -> Vec<bool> {
    let can_hold =
        |var: Var| is_pointer_sized(graph.var(var).storage) && !graph.var(var).is_in_memory;
    let mut pending: Vec<Var> = (0..graph.vars.len() as u32)
        .map(Var)
        .filter(|&var| matches!(graph.var(var).home, Home::Incoming(_)))
        .collect();
    let mut flows: Vec<(Var, Var)> = Vec::new();
    for (inst, dst) in graph.insts().filter_map(|inst| Some((inst, inst.dst?))) {
        let is_source = match inst.kind {
            Kind::Load(storage, _) => is_pointer_sized(storage),
            Kind::Op(op, ..) => op.is_call() || matches!(op, Op::Native | Op::LocalAlloc),
            _ => false,
        };
        pending.extend((is_source || graph.var(dst).storage == Storage::BYREF).then_some(dst));
        if !matches!(inst.kind, Kind::Load(..)) && inst.op().is_none_or(passes_tags_on) {
            inst.each_use(|var, _| {
                pending.extend((graph.var(var).storage == Storage::REFERENCE).then_some(dst));
                flows.push((var, dst));
            });
        }
    }
    flows.sort_unstable();
    let mut tagged = vec![false; graph.vars.len()];
    while let Some(var) = pending.pop() {
        if can_hold(var) && !std::mem::replace(&mut tagged[var.0 as usize], true) {
            let onward = flows[flows.partition_point(|&(from, _)| from < var)..].iter();
            pending.extend(
                onward
                    .take_while(|&&(from, _)| from == var)
                    .map(|&(_, to)| to),
            );
        }
    }
    tagged
}

/// Whether a value can have a pointer somewhere in it. One with very many fields is taken to.
pub fn may_hold_pointers(types: &mut Types, storage: Storage) -> bool {
    const MOST_FIELDS: usize = 64;
    let mut pending = vec![storage];
    for index in 0..MOST_FIELDS {
        match pending.get(index) {
            None => return false,
            Some(&Storage::Struct(ty)) if is_buffer(types, ty) => return true,
            Some(&Storage::Struct(ty)) => {
                let fields = types.instance_fields(ty).into_iter().take(MOST_FIELDS);
                pending.extend(fields.filter_map(|field| types.field_storage(field).ok()));
            }
            Some(&scalar) if is_pointer_sized(scalar) => return true,
            Some(_) => {}
        }
    }
    true
}

/// A fixed buffer, an inline array or a struct of a stated size may have room for a pointer that no
/// field shows.
fn is_buffer(types: &mut Types, ty: TypeId) -> bool {
    types
        .declaration(ty)
        .is_some_and(|class| class.size.or(class.inline_array_length).is_some())
        && types
            .size_of(Storage::Struct(ty))
            .is_ok_and(|size| size >= 8)
}
