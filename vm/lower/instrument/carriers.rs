//! Which variables and values can hold a pointer. The rest need no tags, and cost nothing more.

use super::arithmetic::passes_tags_on;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Graph, Home, Statement, Var};
use crate::types::{Storage, TypeId, Types};

/// A value with more fields than this, at all depths, is taken to hold a pointer.
const MOST_FIELDS: usize = 64;

pub fn is_pointer_sized(storage: Storage) -> bool {
    matches!(storage, Storage::I8 | Storage::BYREF)
}

/// One variable's tag may go to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TagFlow {
    from: Var,
    to: Var,
}

/// For each variable, whether it may hold a pointer whose tag is not in the shadow of memory.
pub fn tagged_variables(graph: &Graph) -> Vec<bool> {
    let is_argument = |&var: &Var| matches!(graph.var(var).home, Home::Incoming(_));
    let mut pending: Vec<Var> = graph.all_vars().filter(is_argument).collect();
    let mut flows = Vec::new();
    for statement in graph.statements() {
        let Some(to) = statement.dst else { continue };
        if may_bring_in_pointer(statement) || graph.var(to).storage == Storage::BYREF {
            pending.push(to);
        }
        if !matches!(statement.action, Action::Load(..))
            && statement.op().is_none_or(passes_tags_on)
        {
            statement.each_use(|from, _| {
                if graph.var(from).storage == Storage::REFERENCE {
                    pending.push(to);
                }
                flows.push(TagFlow { from, to });
            });
        }
    }
    flows.sort_unstable();

    let mut is_tagged = vec![false; graph.vars.len()];
    while let Some(var) = pending.pop() {
        let info = graph.var(var);
        if is_tagged[var.index()] || info.is_in_memory || !is_pointer_sized(info.storage) {
            continue;
        }
        is_tagged[var.index()] = true;
        let first = flows.partition_point(|flow| flow.from < var);
        let onward = flows[first..].iter().take_while(|flow| flow.from == var);
        pending.extend(onward.map(|flow| flow.to));
    }
    is_tagged
}

/// Whether the result may be a pointer that comes from none of the method's variables.
fn may_bring_in_pointer(statement: &Statement) -> bool {
    match statement.action {
        Action::Load(storage, _) => is_pointer_sized(storage),
        Action::Op(op, ..) => op.is_call() || matches!(op, Op::Native | Op::LocalAlloc),
        _ => false,
    }
}

/// Whether a value can have a pointer somewhere in it.
pub fn may_hold_pointers(types: &mut Types, storage: Storage) -> bool {
    let mut parts = vec![storage];
    for index in 0..MOST_FIELDS {
        match parts.get(index) {
            None => return false,
            Some(&storage) if types.is_vector(storage) => {}
            Some(&Storage::Struct(ty)) if is_buffer(types, ty) => return true,
            Some(&Storage::Struct(ty)) => {
                let fields = types.instance_fields(ty).into_iter().take(MOST_FIELDS);
                parts.extend(fields.filter_map(|field| types.field_storage(field).ok()));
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
    let has_stated_size = types
        .declaration(ty)
        .is_some_and(|class| class.size.is_some() || class.inline_array_length().is_some());
    has_stated_size
        && types
            .size_of(Storage::Struct(ty))
            .is_ok_and(|size| size >= 8)
}
