//! Fits a value to a type: the choice by the sort of type, and the rules for references and boxes.

use rustc_hash::FxHashMap;

use super::fit::{Conversion, Fit, Mismatch, Wrapping};
use super::image::{Image, NewObject, PointerKind, Spot, Target};
use super::type_names::{TypeScope, type_called};
use crate::exec::Machine;
use crate::heap::{LENGTH, Placement, Strength};
use crate::inspect::state::containers::span_layout;
use crate::inspect::state::description::describe_value;
use crate::inspect::state::objects::type_at;
use crate::inspect::state::reference::Reference;
use crate::inspect::state::value::Value;
use crate::types::{Storage, TypeId, TypeKind, Types};

/// The outcome of writing a value into an image.
pub type Fitted = Result<Fit, Mismatch>;

/// It remembers its searches for types, which each element of an array would repeat.
pub struct Fitter<'a> {
    pub(super) machine: &'a mut Machine,
    types_by_name: FxHashMap<String, TypeId>,
    pub(super) structs_by_fields: FxHashMap<Vec<String>, Vec<TypeId>>,
}

impl<'a> Fitter<'a> {
    pub fn new(machine: &'a mut Machine) -> Self {
        Self {
            machine,
            types_by_name: FxHashMap::default(),
            structs_by_fields: FxHashMap::default(),
        }
    }

    pub fn types(&mut self) -> &mut Types {
        &mut self.machine.runtime.types
    }

    pub(super) fn size_of(&mut self, ty: TypeId) -> Result<usize, Mismatch> {
        let storage = self.types().storage(ty)?;
        Ok(self.types().size_of(storage)? as usize)
    }

    pub(super) fn type_called(&mut self, name: &str) -> Result<TypeId, Mismatch> {
        if let Some(&known) = self.types_by_name.get(name) {
            return Ok(known);
        }
        let ty = type_called(self.types(), name, TypeScope::CLOSED)?;
        self.types().load(ty)?;
        self.types_by_name.insert(name.to_owned(), ty);
        Ok(ty)
    }

    /// Writes `value` as a `ty` at `spot`, which has room for one and is zero.
    pub(super) fn fit(&mut self, value: &Value, ty: TypeId, spot: Spot) -> Fitted {
        let storage = self.types().storage(ty)?;
        self.fit_stored(value, ty, storage, spot)
    }

    pub(super) fn fit_stored(
        &mut self,
        value: &Value,
        ty: TypeId,
        storage: Storage,
        spot: Spot,
    ) -> Fitted {
        if let Value::Typed(name, inner) = value {
            let stated = self.type_called(name)?;
            return self.fit_as(inner, stated, ty, spot);
        }
        match storage {
            Storage::REFERENCE => self.fit_reference(value, ty, spot),
            Storage::BYREF => self.fit_byref(value, ty, spot),
            Storage::Scalar(scalar) => self.fit_number(value, ty, scalar, spot),
            Storage::Struct(_) => self.fit_struct(value, ty, spot),
        }
    }

    /// Takes `value` as one of the `stated` type, and converts that to a `ty`.
    pub(super) fn fit_as(
        &mut self,
        value: &Value,
        stated: TypeId,
        ty: TypeId,
        spot: Spot,
    ) -> Fitted {
        let types = self.types();
        if stated == ty {
            self.fit(value, ty, spot)?;
            return Ok(Fit::EXACT);
        }
        if let Some(inner) = types.nullable_argument(ty) {
            return self.fit_present(ty, spot, |this, spot| {
                this.fit_as(value, stated, inner, spot)
            });
        }
        let is_value_type = types.is_value_type(stated)?;
        match types.storage(ty)? {
            Storage::REFERENCE if is_value_type => self.fit_box(value, stated, ty, spot),
            Storage::REFERENCE if types.is_assignable(stated, ty) => {
                self.fit(value, stated, spot)?;
                Ok(Fit::EXACT.wrapped(Wrapping::BaseOrInterface))
            }
            Storage::Scalar(scalar) if is_value_type && stated.primitive().is_some() => {
                let number = self.number_as(value, stated)?;
                let fit = self.fit_number(&number, ty, scalar, spot)?;
                Ok(fit.max(Fit::converted(Conversion::Widened(0))))
            }
            Storage::Struct(_)
                if let Some(span) = span_layout(types, ty)
                    && self.element_held_by(stated) == Some(span.element) =>
            {
                self.fit(value, ty, spot)?;
                Ok(Fit::EXACT.wrapped(span.wrapping()))
            }
            _ => Err(self.unrelated(stated, ty)),
        }
    }

    fn fit_reference(&mut self, value: &Value, ty: TypeId, spot: Spot) -> Fitted {
        let target = match value {
            Value::Reference(reference) if reference.is_null() => return Ok(Fit::EXACT),
            Value::Reference(reference) => self.existing(reference)?,
            Value::Literal(text) => Target::literal(text),
            Value::String(text) => Target::new_string(text),
            Value::Array(array) => return self.fit_array(array, ty, spot),
            _ => {
                let natural = self.type_for_box(value, ty)?;
                return self.fit_box(value, natural, ty, spot);
            }
        };
        let actual = self.natural_type(value);
        let Some(actual) = actual.filter(|&actual| self.types().is_assignable(actual, ty)) else {
            return Err(self.wrong_type(value, ty));
        };
        spot.point(target, PointerKind::Reference);
        if actual == ty {
            Ok(Fit::EXACT)
        } else {
            Ok(Fit::EXACT.wrapped(Wrapping::BaseOrInterface))
        }
    }

    /// Puts `value` in a new box of the type `boxed`, for a reference of the type `ty`.
    fn fit_box(&mut self, value: &Value, boxed: TypeId, ty: TypeId, spot: Spot) -> Fitted {
        // A nullable value is boxed as null, or as what it holds.
        if let Some(inner) = self.types().nullable_argument(boxed) {
            return match self.contents_of_nullable(value) {
                &Value::NULL => Ok(Fit::converted(Conversion::Boxed)),
                present => self.fit_box(present, inner, ty, spot),
            };
        }
        if !self.types().is_assignable(boxed, ty) {
            return Err(self.unrelated(boxed, ty));
        }
        let class = self.types().declaration(boxed);
        if class.is_some_and(|class| class.is_by_ref_like()) {
            let name = self.types().display(boxed);
            return Err(Mismatch::new(format!("`{name}` cannot be boxed")));
        }
        let mut contents = Image::zeroed(self.size_of(boxed)?);
        self.fit(value, boxed, contents.at(0))?;
        let object = NewObject {
            ty: boxed,
            length: 0,
            placement: Placement::BySize,
            start: LENGTH,
            contents,
        };
        spot.point(Target::New(Box::new(object)), PointerKind::Reference);
        Ok(Fit::converted(Conversion::Boxed))
    }

    /// A managed pointer that the program has given out, or an address.
    pub(super) fn fit_byref(&mut self, value: &Value, ty: TypeId, spot: Spot) -> Fitted {
        let runtime = &mut self.machine.runtime;
        let address = match value {
            Value::Native(address) => *address,
            Value::ByRef(pointer) => {
                let address = pointer.address_in(&runtime.heap)?;
                if let Some(found) = pointer.referent()
                    && let TypeKind::ByRef(wanted) = *runtime.types.kind(ty)
                    && !runtime.types.unboxes_to(found, wanted)
                {
                    let found = runtime.types.intern(TypeKind::ByRef(found))?;
                    return Err(self.unrelated(found, ty));
                }
                address
            }
            _ => return Err(self.wrong_type(value, ty)),
        };
        let pointer = Reference::byref(
            &runtime.heap,
            &runtime.memory,
            address,
            Strength::KeepsAlive,
        );
        spot.point(Target::Existing(pointer), PointerKind::ByRef(0));
        Ok(Fit::EXACT)
    }

    /// The object, kept alive while the other arguments are made.
    pub(super) fn existing(&self, reference: &Reference) -> Result<Target, Mismatch> {
        let heap = &self.machine.runtime.heap;
        let object = reference.address_in(heap)?;
        let kept = Reference::to_object(heap, object, Strength::KeepsAlive);
        Ok(Target::Existing(kept))
    }

    pub(super) fn type_of_object(&self, reference: &Reference) -> Option<TypeId> {
        let object = reference.address_in(&self.machine.runtime.heap).ok()?;
        type_at(self.machine, object)
    }

    pub(super) fn wrong_type(&mut self, value: &Value, ty: TypeId) -> Mismatch {
        let given = describe_value(self.machine, value);
        Mismatch::new(format!("{given} is no `{}`", self.types().display(ty)))
    }

    pub(super) fn unrelated(&mut self, given: TypeId, wanted: TypeId) -> Mismatch {
        let given = self.types().display(given);
        let wanted = self.types().display(wanted);
        Mismatch::new(format!("`{given}` does not convert to `{wanted}`"))
    }
}
