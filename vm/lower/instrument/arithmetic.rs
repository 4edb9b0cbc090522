//! The tag of a value that is worked out from others.

use super::Instrumenter;
use crate::lower::bytecode::{Combination, Op};
use crate::lower::ir::{Inst, Kind, Operand, Place, fields};
use crate::types::Storage;

/// What an operation does to the tags of its operands.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    First,
    Combine(Combination),
    /// It may align, mark or pack a pointer, or make a hash of it. Only the result tells.
    Derive,
    /// The result is too small to have a tag.
    Narrow,
}

fn rule(op: Op) -> Option<Rule> {
    use Op::*;
    Some(match op {
        SpanAddress | MatrixAddress | RankOneAddress | CheckedSign => Rule::First,
        AddI64 | CheckedAddI64 | CheckedAddU64 => Rule::Combine(Combination::Sum),
        SubI64 | CheckedSubI64 | CheckedSubU64 => Rule::Combine(Combination::Difference),
        AddScaled => Rule::Combine(Combination::Index),
        And | Or | Xor | Not | NegI64 | ShlI64 | ShrI64 | ShrU64 => Rule::Derive,
        MulI64 | DivI64 | DivU64 | CheckedMulI64 | CheckedMulU64 => Rule::Derive,
        ToI32 | ToU32 | ToI16 | ToU16 | CheckedToI32 | CheckedToU32 | CheckedToI16
        | CheckedToU16 => Rule::Narrow,
        _ => return None,
    })
}

pub fn passes_tags_on(op: Op) -> bool {
    rule(op).is_some_and(|rule| rule != Rule::Narrow)
}

impl Instrumenter<'_> {
    /// The operands' tags are fetched first, since the instruction may overwrite an operand.
    pub(super) fn operation(&mut self, inst: Inst, op: Op, operands: &[Operand]) {
        if rule(op) == Some(Rule::Narrow)
            && let Some(tag) = operands[0].var().and_then(|var| self.companion(var))
        {
            self.perform(Op::NarrowTag, &[tag.into()], 0);
        }
        let is_wanted = passes_tags_on(op) && inst.dst.is_some_and(|dst| self.needs_tag(dst));
        let Some(rule) = rule(op).filter(|_| is_wanted) else {
            return self.define_after(inst, |_, _| Operand::ZERO);
        };
        let other = operands
            .get(1)
            .copied()
            .filter(|_| rule != Rule::First)
            .unwrap_or(Operand::ZERO);
        let left = self.tag_of(operands[0]);
        let right = self.tag_of(other);
        self.define_after(inst, |this, result| match (rule, left, right) {
            (_, Operand::ZERO, Operand::ZERO) => Operand::ZERO,
            (Rule::Derive, only, Operand::ZERO) | (Rule::Derive, Operand::ZERO, only) => {
                this.produce(Op::DeriveTag, &[result.into(), only, only], 0)
            }
            (Rule::Derive, ..) => this.produce(Op::DeriveTag, &[result.into(), left, right], 0),
            (_, only, Operand::ZERO) | (Rule::Combine(Combination::Sum), Operand::ZERO, only) => {
                only
            }
            (Rule::Combine(how), ..) => this.produce(Op::CombineTags, &[left, right], how as u64),
            (Rule::First | Rule::Narrow, ..) => left,
        });
    }

    /// A copy, an address, or a change between a number and what the collector follows.
    pub(super) fn conversion(&mut self, inst: Inst) {
        let tag = match (&inst.kind, inst.dst) {
            (&Kind::Retype(value), Some(dst)) => {
                self.retyped_tag(value, self.graph.var(dst).storage)
            }
            (_, Some(dst)) if !self.needs_tag(dst) => Operand::ZERO,
            (
                &(Kind::Move(value)
                | Kind::Address(Place::Pointer(value, _) | Place::Element(value, _), _)),
                _,
            ) => self.tag_of(value),
            (&Kind::Address(Place::Frame(var, _), _), _) => self.stack_tag(var),
            _ => Operand::ZERO,
        };
        self.define_after(inst, |_, _| tag);
    }

    fn retyped_tag(&mut self, value: Operand, to: Storage) -> Operand {
        match (self.tag_of(value), to) {
            (Operand::ZERO, _) => Operand::ZERO,
            (tag, Storage::I8) => self.produce(Op::PointerTag, &[tag], 0),
            (tag, Storage::BYREF | Storage::REFERENCE) => self.produce(
                Op::ByRefTag,
                &[tag, value],
                fields((to == Storage::REFERENCE).into(), 0),
            ),
            _ => Operand::ZERO,
        }
    }
}
