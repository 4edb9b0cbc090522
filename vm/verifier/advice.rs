//! The help lines for a value that does not fit.

use super::method::Verifier;
use super::mnemonics::Direction;
use super::numbers::is_number;
use crate::types::TypeId;
use crate::typing::{Demand, Kind, StackType, StackValue, name_of};

pub const REINTERPRET: &str = "to take the memory for another type on purpose, use `Unsafe.As`, \
                               or pin it and use `conv.u`";

impl Verifier<'_> {
    pub fn advice_on_value(&mut self, found: StackType, wanted: TypeId) -> String {
        let name = self.spell(wanted);
        if let Some(target) = self.target_of(found)
            && self.fits(StackType::Of(target), wanted)
        {
            let load = self.indirect_instruction(Direction::Load, target);
            return format!("this is an address: load the value from it with `{load}`");
        }
        if self.target_of(StackType::Of(wanted)).is_some() {
            return self.advice_on_address(found, self.types.element_of(wanted));
        }
        let advice = match (self.kind(found), self.kind(StackType::Of(wanted))) {
            (Some(Kind::Reference), Some(Kind::Reference)) => self.advice_on_cast(found, wanted),
            (Some(Kind::Reference), _) if found == StackType::Null => Some(format!(
                "`{name}` has no null: for its default value, use `initobj {name}` on a local"
            )),
            (Some(Kind::Reference), _) => self
                .may_be_box_of(found, wanted)
                .then(|| format!("take the value out of its box with `unbox.any {name}`")),
            (_, Some(Kind::Reference)) => self.advice_on_boxing(found, wanted),
            (Some(Kind::ManagedPointer), Some(Kind::NativeInt)) => {
                Some("pin what it points into, and take the address with `conv.u`".to_owned())
            }
            (Some(from), Some(_)) if is_number(from) => self
                .conversion_to(wanted)
                .map(|conversion| format!("convert it with `{conversion}`")),
            _ => None,
        };
        advice.unwrap_or_else(|| {
            let own = name_of(self.types, found);
            format!(
                "no conversion leads from {own} to `{name}`: push another value, or name another type"
            )
        })
    }

    /// For a value that is no pointer to `target`.
    pub fn advice_on_address(&mut self, found: StackType, target: Option<TypeId>) -> String {
        if self.target_of(found).is_some() {
            return format!("push another address; {REINTERPRET}");
        }
        match target {
            Some(target) if self.fits(found, target) => {
                "push its address instead, with `ldloca`, `ldarga`, `ldflda` or `ldelema`"
                    .to_owned()
            }
            Some(target) if self.may_be_box_of(found, target) => {
                format!(
                    "`unbox {}` gives the address of the value in a box",
                    self.spell(target)
                )
            }
            _ if matches!(self.kind(found), Some(Kind::Int32 | Kind::Int64)) => {
                "if the number is an address, convert it with `conv.u`".to_owned()
            }
            _ => "push an address, as `ldloca`, `ldflda` and `ldelema` do".to_owned(),
        }
    }

    fn advice_on_cast(&mut self, found: StackType, wanted: TypeId) -> Option<String> {
        let (StackType::Of(own) | StackType::Boxed(own)) = found else {
            return None;
        };
        let name = self.spell(wanted);
        if self.is_parameter(own) {
            let own = self.spell(own);
            return Some(format!(
                "constrain `{own}` to `{name}`, or use `castclass {name}`"
            ));
        }
        let may_succeed = self.converts(wanted, own)
            || (self.types.is_interface(own) && !self.types.is_exact(wanted))
            || (self.types.is_interface(wanted) && !self.types.is_exact(own));
        may_succeed.then(|| format!("if the object is known to be one, `castclass {name}` first"))
    }

    fn advice_on_boxing(&mut self, found: StackType, wanted: TypeId) -> Option<String> {
        let address_of = self.target_of(found);
        let own = address_of.or(found.declared())?;
        let name = self.spell(own);
        let boxed = self.types.nullable_argument(own).unwrap_or(own);
        if !self.converts(boxed, wanted) {
            let wanted = self.spell(wanted);
            let advice = format!("constrain `{name}` to `{wanted}`, and box it with `box {name}`");
            return self.is_parameter(own).then_some(advice);
        }
        Some(match address_of {
            Some(_) => format!(
                "use `ldobj {name}` and `box {name}`, or for a `callvirt` the prefix \
                 `constrained. {name}`"
            ),
            None => format!("box it first, with `box {name}`"),
        })
    }

    fn may_be_box_of(&mut self, found: StackType, value: TypeId) -> bool {
        if self.kind(found) != Some(Kind::Reference) {
            return false;
        }
        let boxed = self.types.nullable_argument(value).unwrap_or(value);
        match found {
            StackType::Of(own) => self.is_parameter(value) || self.converts(boxed, own),
            StackType::Boxed(own) => {
                own == boxed || self.is_parameter(own) || self.is_parameter(value)
            }
            StackType::Null | StackType::Unknown => false,
        }
    }

    /// If the operand at `index` would fit further on, with a later one in its place.
    pub fn advice_on_order(
        &mut self,
        operands: &[StackValue],
        demands: &[Demand],
        index: usize,
    ) -> Option<String> {
        let misfit = &operands[index];
        // Whether those from `index` up to `later` would each fit in the next place.
        let mut can_move_up = true;
        for later in index + 1..operands.len() {
            let other = &operands[later];
            can_move_up = can_move_up && self.require(&operands[later - 1], demands[later]).is_ok();
            if other.ty() != StackType::Unknown
                && self.require(other, demands[index]).is_ok()
                && (can_move_up || self.require(misfit, demands[later]).is_ok())
            {
                let first = self.name(other.sources[0]);
                let second = self.name(misfit.sources[0]);
                return Some(format!(
                    "the values are in the wrong order: push {first} before {second}"
                ));
            }
        }
        None
    }

    /// If the value's own class has a member of the name that is being sought in `named`.
    pub fn advice_on_member(
        &mut self,
        value: &StackValue,
        named: TypeId,
        member: &str,
    ) -> Option<String> {
        let own = self.target_of(value.ty()).or(value.ty().declared())?;
        let mut ancestors = self.types.ancestors(own).into_iter();
        let declaring = ancestors.find(|&class| {
            self.types.field_named(class, member).is_some()
                || !self.types.methods_named(class, member, &[]).is_empty()
        })?;
        let is_another = declaring != named && member != ".ctor" && !self.converts(own, named);
        is_another.then(|| format!("did you mean `{}::{member}`?", self.spell(declaring)))
    }
}
