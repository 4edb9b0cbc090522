//! Rewrites one instruction by what is known before it.

use super::claims::Claim;
use super::knowledge::Knowledge;
use super::{algebra, places, roots};
use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Inst, Kind, Operand, Place, Var};
use crate::lower::passes::dataflow::Fate;
use crate::types::Storage;

pub fn rewrite(inst: &mut Inst, known: &Knowledge) -> Fate {
    replace_copies(inst, known);
    places::shorten(inst, known);
    if does_nothing(inst, known) {
        return Fate::Removed;
    }
    simplify(inst, known);
    roots::replace_by_originals(inst, known);
    Fate::Stays
}

fn replace_copies(inst: &mut Inst, known: &Knowledge) {
    let is_operation = inst.op().is_some();
    inst.each_operand_mut(|operand| {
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

/// Whether the instruction copies a variable to itself, or is a check that must pass.
fn does_nothing(inst: &Inst, known: &Knowledge) -> bool {
    if let Some(immediates::Initialize { initializer }) = inst.kind.immediates() {
        return known.facts.contains(&Claim::IsInitialized(initializer));
    }
    match &inst.kind {
        Kind::Move(Operand::Var(source)) => inst.dst == Some(*source),
        Kind::Op(Op::NullCheck, operands, _) => {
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

fn simplify(inst: &mut Inst, known: &Knowledge) {
    let is_whole_struct = |var: Var, storage: Storage| {
        let info = known.graph.var(var);
        info.is_struct() && info.storage == storage
    };
    match inst.kind {
        Kind::Retype(constant @ Operand::Const(_)) => inst.replace(Kind::Move(constant)),
        Kind::Load(storage, Place::Frame(var, 0)) if is_whole_struct(var, storage) => {
            inst.replace(Kind::Move(var.into()));
        }
        Kind::Store(storage, Place::Frame(var, 0), value) if is_whole_struct(var, storage) => {
            inst.dst = Some(var);
            inst.replace(Kind::Move(value));
        }
        _ => {
            if let Some(simpler) = algebra::simpler_operation(&inst.kind, inst.dst, known) {
                inst.replace(simpler);
            }
        }
    }
}
