//! Rewrites one statement by what is known before it.

use super::claims::Claim;
use super::knowledge::Knowledge;
use super::{algebra, places, roots};
use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement, Var};
use crate::lower::passes::dataflow::Fate;
use crate::types::Storage;

pub fn rewrite(statement: &mut Statement, known: &Knowledge) -> Fate {
    replace_copies(statement, known);
    places::shorten(statement, known);
    if does_nothing(statement, known) {
        return Fate::Removed;
    }
    simplify(statement, known);
    roots::replace_by_originals(statement, known);
    Fate::Stays
}

fn replace_copies(statement: &mut Statement, known: &Knowledge) {
    let is_operation = statement.op().is_some();
    statement.each_operand_mut(|operand| {
        let Operand::Var(var) = *operand else {
            return;
        };
        let original = known.original(*operand);
        // A move or a store takes the constant zero for a struct, but an operation does not.
        let needs_variable = is_operation && known.graph.var(var).is_struct();
        if !needs_variable || original.var().is_some() {
            *operand = original;
        }
    });
}

/// Whether the statement copies a variable to itself, or is a check that must pass.
fn does_nothing(statement: &Statement, known: &Knowledge) -> bool {
    if let Some(immediates::Initialize { initializer }) = statement.action.immediates() {
        return known.facts.contains(&Claim::IsInitialized(initializer));
    }
    match &statement.action {
        Action::Move(Operand::Var(source)) => statement.dst == Some(*source),
        Action::Op(Op::NullCheck, operands, _) => {
            let pointer = operands[0];
            let is_near_valid_pointer = matches!(
                known.pointee(pointer),
                Some(Place::Pointer(base, _)) if known.is_valid_pointer(base)
            );
            is_near_valid_pointer || known.is_valid_pointer(pointer)
        }
        _ => false,
    }
}

fn simplify(statement: &mut Statement, known: &Knowledge) {
    let is_whole_struct = |var: Var, storage: Storage| {
        let info = known.graph.var(var);
        info.is_struct() && info.storage == storage
    };
    match statement.action {
        Action::Retype(constant @ Operand::Const(_)) => statement.replace(Action::Move(constant)),
        Action::Load(storage, Place::Frame(var, 0)) if is_whole_struct(var, storage) => {
            statement.replace(Action::Move(var.into()));
        }
        Action::Store(storage, Place::Frame(var, 0), value) if is_whole_struct(var, storage) => {
            statement.dst = Some(var);
            statement.replace(Action::Move(value));
        }
        _ => {
            if let Some(simpler) =
                algebra::simpler_operation(&statement.action, statement.dst, known)
            {
                statement.replace(simpler);
            }
        }
    }
}
