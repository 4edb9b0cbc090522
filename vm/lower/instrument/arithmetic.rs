//! The tag of a value that is worked out from others.

use super::{Instrumenter, NO_TAG};
use crate::heap::STRING_CHARS;
use crate::lower::bytecode::{Bounding, Combination, Op, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement, Var};
use crate::types::Storage;

/// What an operation does to the tags of its operands.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    /// The result has the first operand's tag.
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
        Bound | SpanAddress | MatrixAddress | RankOneAddress | CheckedSign => Rule::First,
        AddI64 | CheckedAddI64 | CheckedAddU64 => Rule::Combine(Combination::Sum),
        SubI64 | CheckedSubI64 | CheckedSubU64 => Rule::Combine(Combination::Difference),
        AddScaled => Rule::Combine(Combination::Index),
        And | Or | Xor | Not | NegI64 | ShlI64 | ShrI64 | ShrU64 => Rule::Derive,
        MulI64 | DivI64 | DivU64 | CheckedMulI64 | CheckedMulU64 => Rule::Derive,
        ToI32 | ToU32 | ToI16 | ToU16 | ToI8 | ToU8 | RemI64 | RemU64 => Rule::Narrow,
        CheckedToI32 | CheckedToU32 | CheckedToI16 | CheckedToU16 => Rule::Narrow,
        _ => return None,
    })
}

pub fn passes_tags_on(op: Op) -> bool {
    rule(op).is_some_and(|rule| rule != Rule::Narrow)
}

impl Instrumenter<'_> {
    /// Any operation that needs no treatment of its own.
    pub(super) fn arithmetic(&mut self, statement: Statement, op: Op, operands: &[Operand]) {
        let needs_tag = statement.dst.is_some_and(|dst| self.needs_tag(dst));
        if matches!(op, Op::IfEq | Op::IfNe | Op::IsEq | Op::IsNe)
            && let (Some(left), Some(right)) = (
                self.raw_companion(operands[0]),
                self.raw_companion(operands[1]),
            )
        {
            self.perform(Op::CompareTags, &[operands[0], operands[1], left, right]);
        }
        match rule(op) {
            Some(Rule::Narrow) => {
                if let Some(tag) = operands[0].var().and_then(|var| self.companion(var)) {
                    self.perform(Op::NarrowTag, &[tag.into()]);
                }
                self.keep_with_tag(statement, NO_TAG);
            }
            Some(rule) if needs_tag => {
                // The tags are fetched first, since the statement may overwrite an operand.
                let left = self.tag_covering(operands[0], rule != Rule::First);
                let right = match operands.get(1) {
                    Some(&second) if rule != Rule::First => self.tag_of(second),
                    _ => NO_TAG,
                };
                if let Some(result) = self.keep_for_tagging(statement) {
                    let tag = self.result_tag(rule, result, left, right);
                    self.set_tag(result, tag);
                }
            }
            _ => self.keep_with_tag(statement, NO_TAG),
        }
    }

    fn raw_companion(&self, operand: Operand) -> Option<Operand> {
        let var = operand
            .var()
            .filter(|&var| self.graph.var(var).storage == Storage::I8)?;
        self.companion(var).map(Operand::from)
    }

    pub(super) fn bound(&mut self, mut statement: Statement, operands: &[Operand]) {
        let (&[pointer, before, size], Some(immediates::Bound { confinement })) =
            (operands, statement.action.immediates())
        else {
            unreachable!("`Bound` has three operands")
        };
        let start = match before {
            Operand::ZERO => pointer,
            _ => self.produce(Op::SubI64, &[pointer, before]),
        };
        let (tag, site) = (self.tag_of(pointer), self.user_site());
        let bounding = Bounding { confinement, site };
        let tag = self.produce(immediates::BoundTag { bounding }, &[tag, start, size]);
        statement.replace(Action::Move(pointer));
        self.keep_with_tag(statement, tag);
    }

    fn result_tag(&mut self, rule: Rule, result: Var, left: Operand, right: Operand) -> Operand {
        match (rule, left, right) {
            (_, NO_TAG, NO_TAG) | (Rule::Narrow, ..) => NO_TAG,
            (Rule::First, ..) => left,
            (Rule::Derive, only, NO_TAG) | (Rule::Derive, NO_TAG, only) => {
                self.produce(Op::DeriveTag, &[result.into(), only, only])
            }
            (Rule::Derive, ..) => self.produce(Op::DeriveTag, &[result.into(), left, right]),
            (Rule::Combine(_), only, NO_TAG) | (Rule::Combine(Combination::Sum), NO_TAG, only) => {
                only
            }
            (Rule::Combine(how), ..) => {
                self.produce(immediates::CombineTags { how }, &[left, right])
            }
        }
    }

    /// A copy, an address, or a change between a number and what the collector follows.
    pub(super) fn conversion(&mut self, statement: Statement) {
        let dst = statement.dst.expect("a conversion has a destination");
        let tag = match statement.action {
            Action::Retype(value) => self.retyped_tag(value, self.graph.var(dst).storage),
            _ if !self.needs_tag(dst) => NO_TAG,
            Action::Address(Place::Element(array, _), _) => self.tag_of(array),
            Action::Address(Place::Pointer(base, offset), _) => {
                self.tag_covering(base, u64::from(offset) < STRING_CHARS)
            }
            Action::Move(value) => self.tag_covering(value, true),
            Action::Address(Place::Frame(var, _), _) => self.tag_for_address_of(var),
            _ => NO_TAG,
        };
        self.keep_with_tag(statement, tag);
    }

    fn retyped_tag(&mut self, value: Operand, to: Storage) -> Operand {
        match (self.tag_covering(value, true), to) {
            (NO_TAG, _) => NO_TAG,
            (tag, Storage::I8) => {
                let site = self.user_site();
                self.produce(immediates::PointerTag { site }, &[tag])
            }
            (tag, Storage::BYREF | Storage::REFERENCE) => {
                let is_reference = to == Storage::REFERENCE;
                self.produce(immediates::ByRefTag { is_reference }, &[tag, value])
            }
            _ => NO_TAG,
        }
    }
}
