//! Loads and stores through a pointer. Only a managed one says what it points at.

use super::advice::REINTERPRET;
use super::method::{Fault, Step, Verdict, Verifier};
use super::mnemonics::Direction;
use crate::metadata::{Operation, Primitive};
use crate::types::{Field, TypeId};
use crate::typing::{Demand, Kind, StackValue};

/// Why a pointer may not be written through.
#[derive(Clone, Copy)]
pub enum ReadOnly {
    /// It is from `readonly. ldelema`, so the element may be of a derived class.
    Element,
    /// It leads into this `initonly` field.
    Field(Field),
}

impl Verifier<'_> {
    /// `ldind` and `ldobj`
    pub fn check_load(&mut self, step: &Step) -> Verdict {
        // This is how IL reads an object's address out of a variable.
        if matches!(step.operation, Operation::LoadIndirect(Primitive::I))
            && let Some(target) = self.target_of(step.operands[0].ty())
            && self.types.is_reference_in(target, self.code)
        {
            return Ok(());
        }
        self.require_place(step, 0, Direction::Load)
    }

    /// `stind`, `stobj` and `initobj`
    pub fn check_store(&mut self, step: &Step) -> Verdict {
        let pointer = &step.operands[0];
        if let Err(mut fault) = self.require_place(step, 0, Direction::Store) {
            if self.require_pointer(pointer, None).is_err()
                && let Some(help) = self.advice_on_order(&step.operands, &step.demands, 0)
            {
                fault.help = help;
            }
            return Err(fault);
        }
        self.require_writable(pointer)?;
        let Some(value) = step.operands.get(1) else {
            return Ok(());
        };
        match self.target_of(pointer.ty()) {
            Some(target) if step.names_no_class() => self.require_value(value, target),
            _ => self.require(value, step.demands[1]),
        }
    }

    /// `cpobj`
    pub fn check_copy(&mut self, step: &Step) -> Verdict {
        self.require_place(step, 0, Direction::Store)?;
        self.require_writable(&step.operands[0])?;
        self.require_place(step, 1, Direction::Load)
    }

    /// The operand at `index` must point at something that the instruction can load or store.
    fn require_place(&mut self, step: &Step, index: usize, direction: Direction) -> Verdict {
        let pointer = &step.operands[index];
        let Demand::Address(Some(named)) = step.demands[index] else {
            return Ok(());
        };
        self.require_pointer(pointer, Some(named))?;
        for &source in &pointer.sources {
            let Some(target) = self.target_of(source.ty) else {
                continue;
            };
            let suits = match direction {
                _ if step.names_no_class() => self.can_stand_for(target, TypeId::OBJECT),
                Direction::Load => self.can_stand_for(target, named),
                Direction::Store => self.can_stand_for(named, target),
            };
            if !suits {
                let needed = format!("a pointer to {}", self.what_is_moved(step, named));
                let right = match step.operation.operand() {
                    Some(_) => format!("name `{}`", self.spell(target)),
                    None => format!("use `{}`", self.indirect_instruction(direction, target)),
                };
                return Err(self.mismatch(source, &needed, format!("{right}; {REINTERPRET}")));
            }
        }
        Ok(())
    }

    /// For a message: the type that a load or a store names.
    pub fn what_is_moved(&self, step: &Step, named: TypeId) -> String {
        if step.names_no_class() {
            "references".to_owned()
        } else {
            format!("`{}`", self.spell(named))
        }
    }

    /// For a pointer that may be both read and written through.
    pub fn require_pointer_to(&mut self, value: &StackValue, wanted: TypeId) -> Verdict {
        self.require_pointer(value, Some(wanted))?;
        for &source in &value.sources {
            if let Some(target) = self.target_of(source.ty)
                && !self.are_held_alike(target, wanted)
            {
                let needed = format!("`{}&`", self.spell(wanted));
                let help = self.advice_on_address(source.ty, Some(wanted));
                return Err(self.mismatch(source, &needed, help));
            }
        }
        Ok(())
    }

    /// Accepts a pointer to anything. `target` serves only the message.
    pub fn require_pointer(&mut self, value: &StackValue, target: Option<TypeId>) -> Verdict {
        for (kind, source) in self.kinds_of(value) {
            if !matches!(kind, Kind::ManagedPointer | Kind::NativeInt) {
                let needed = match target {
                    Some(target) => format!("`{}&`", self.spell(target)),
                    None => "a pointer".to_owned(),
                };
                let help = self.advice_on_address(source.ty, target);
                return Err(self.mismatch(source, &needed, help));
            }
        }
        Ok(())
    }

    pub fn read_only_reason(&self, pointer: &StackValue) -> Option<ReadOnly> {
        let mut sources = pointer.sources.iter();
        sources.find_map(|source| self.read_only.get(&source.origin).copied())
    }

    fn require_writable(&mut self, pointer: &StackValue) -> Verdict {
        match self.read_only_reason(pointer) {
            None => Ok(()),
            Some(ReadOnly::Field(field)) => Err(self.write_to_init_only(field)),
            Some(ReadOnly::Element) => Err(Fault::new(
                "it writes through the address of an element that was taken with `readonly.`",
                "leave out `readonly.`, so that the class of the array is checked",
            )),
        }
    }
}
