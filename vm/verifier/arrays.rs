//! The instructions for vectors, each of which must name the type that the elements have.

use super::method::{Step, Verdict, Verifier};
use super::mnemonics::Direction;
use super::pointers::ReadOnly;
use crate::metadata::{Operation, TypeSig};
use crate::types::{KnownType, TypeId, TypeKind};
use crate::typing::{Origin, StackType, StackValue};

impl Verifier<'_> {
    /// `ldelem`, `stelem` and `ldelema`
    pub fn check_element(&mut self, step: &Step, written: &TypeSig) -> Verdict {
        self.note_read_only_element(step);
        self.require_all(&step.operands[..2], &step.demands[..2])?;
        let Some(named) = self.resolve(written) else {
            return Ok(());
        };
        let array = &step.operands[0];
        for &source in &array.sources {
            if let Some(element) = self.element_in(source.ty)
                && !self.suits_elements(step, named, element)
            {
                let needed = format!("an array of {}", self.what_is_moved(step, named));
                let right = self.instruction_for(step, element);
                let help = format!("the elements of this array take `{right}`");
                return Err(self.mismatch(source, &needed, help));
            }
        }
        let Some(value) = step.operands.get(2) else {
            return Ok(());
        };
        // Where arrays of several classes meet, the check at run time has the last word.
        if let Some(element) = self.element_in(array.ty())
            && !self.is_parameter(element)
        {
            self.require_value(value, element)?;
        }
        self.require_value(value, named)
    }

    fn suits_elements(&mut self, step: &Step, named: TypeId, element: TypeId) -> bool {
        match step.operation {
            Operation::StoreElement(_) => {
                self.can_stand_for(element, named) || self.can_stand_for(named, element)
            }
            // The runtime refuses to give a writable address in an array of a derived class.
            Operation::LoadElementAddress(_)
                if !self.has_read_only_prefix(step)
                    && step.operands[0].ty() != StackType::Unknown =>
            {
                self.are_held_alike(element, named)
            }
            _ => self.can_stand_for(element, named),
        }
    }

    /// The form of the instruction that is right for these elements.
    fn instruction_for(&mut self, step: &Step, element: TypeId) -> String {
        match step.operation {
            Operation::LoadElement(_) => self.element_instruction(Direction::Load, element),
            Operation::StoreElement(_) => self.element_instruction(Direction::Store, element),
            _ => format!("ldelema {}", self.spell(element)),
        }
    }

    pub fn require_vector(&mut self, value: &StackValue) -> Verdict {
        for &source in &value.sources {
            if source.ty == StackType::Null
                || self.kind(source.ty).is_none()
                || self.element_in(source.ty).is_some()
                || self.is_bound_to_array(source.ty)
            {
                continue;
            }
            let declared = source.ty.declared();
            if declared.is_some_and(|ty| self.types.rank_of(ty).is_some()) {
                let needed = "an array of one dimension that starts at zero";
                let help = "call the array's `Get`, `Set`, `Address` or `get_Length` instead";
                return Err(self.mismatch(source, needed, help));
            }
            let help = match (declared, self.target_of(source.ty)) {
                (_, Some(target)) if self.types.rank_of(target).is_some() => {
                    "this is an address: load the array from it with `ldind.ref`"
                }
                (Some(ty), _) if self.may_hold_array(ty) => {
                    "if the object is known to be an array, `castclass` it to its type first"
                }
                _ => "push the array first, and then any index and value",
            };
            return Err(self.mismatch(source, "an array", help));
        }
        Ok(())
    }

    /// Whether it is a boxed type parameter that only an array can stand for.
    fn is_bound_to_array(&mut self, ty: StackType) -> bool {
        let array = self.types.known_type(KnownType::Array);
        matches!(ty, StackType::Boxed(parameter) if self.converts(parameter, array))
    }

    fn may_hold_array(&mut self, ty: TypeId) -> bool {
        let array = self.types.known_type(KnownType::Array);
        self.types.is_interface(ty) || self.converts(array, ty)
    }

    /// `None` unless it is a vector.
    fn element_in(&self, array: StackType) -> Option<TypeId> {
        match *self.types.kind(array.declared()?) {
            TypeKind::Vector(element) => Some(element),
            _ => None,
        }
    }

    /// For `ldelema`, and a call of an array's `Address`.
    pub fn note_read_only_element(&mut self, step: &Step) {
        if self.has_read_only_prefix(step) {
            let result = Origin::Instruction(step.position);
            self.read_only.insert(result, ReadOnly::Element);
        }
    }

    fn has_read_only_prefix(&self, step: &Step) -> bool {
        let mut prefixes = self.body.prefixes_of(step.position);
        prefixes.any(|prefix| matches!(prefix, Operation::ReadOnly))
    }
}
