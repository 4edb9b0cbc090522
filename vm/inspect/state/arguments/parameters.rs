//! Fits a call's arguments to its parameters, and lays them out as the start of its frame.

use super::fit::{Fit, Mismatch, Wrapping};
use super::fitter::{Fitted, Fitter};
use super::image::{Image, PointerKind, Spot};
use crate::heap::LENGTH;
use crate::inspect::state::inputs::Ref;
use crate::inspect::state::value::Value;
use crate::metadata::Primitive;
use crate::types::{Scalar, Storage, TypeId, TypeKind};

pub(super) const SLOT: usize = size_of::<u64>();

#[derive(Clone, Copy)]
pub struct Parameter {
    pub ty: TypeId,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ordinary,
    /// A managed pointer that the method only reads through.
    In,
    /// With the type through which the method was named, which may be derived from its own.
    This(Option<TypeId>),
}

/// Arguments that fit a method.
#[derive(Default)]
pub struct Arguments {
    /// Each argument takes whole slots.
    pub(super) slots: Image,
    pub(super) variables: Vec<Variable>,
    /// One for each argument.
    pub fits: Vec<Fit>,
}

impl Arguments {
    /// Whether the call needs a stub, to keep a variable where the collector finds it.
    pub fn has_stack_variables(&self) -> bool {
        self.variables.iter().any(|variable| variable.is_on_stack)
    }
}

/// What one or more of the arguments point at.
pub(super) struct Variable {
    pub source: Ref,
    pub ty: TypeId,
    /// The host has the `Ref` too. Otherwise it only holds a value that is passed as a copy.
    pub is_shared: bool,
    pub is_on_stack: bool,
    /// Where the slots that point at it are.
    pub offsets: Vec<usize>,
}

impl Fitter<'_> {
    /// Adds the next argument.
    pub fn add_argument(
        &mut self,
        arguments: &mut Arguments,
        value: &Value,
        parameter: Parameter,
    ) -> Result<(), Mismatch> {
        let Parameter { ty, role } = parameter;
        let offset = arguments.slots.bytes.len();
        let size = self.size_of(ty)?.next_multiple_of(SLOT);
        arguments.slots.bytes.resize(offset + size, 0);
        let spot = arguments.slots.at(offset);
        let fit = match (self.types().kind(ty), role) {
            (&TypeKind::ByRef(referent), _) => {
                self.add_pointer(arguments, offset, value, parameter, referent)?
            }
            (_, Role::This(Some(named))) if named != ty => {
                self.fit_inherited_this(value, named, ty, spot)?
            }
            _ => self.fit(value, ty, spot)?,
        };
        if let Storage::Scalar(scalar @ (Scalar::I1 | Scalar::I2 | Scalar::I4)) =
            self.types().storage(ty)?
        {
            extend_sign(&mut arguments.slots.bytes[offset..], scalar.size() as usize);
        }
        arguments.fits.push(fit);
        Ok(())
    }

    /// `this` must be a `named`, for a method that is declared in its base `ty`. A struct inherits
    /// no method that could change it, so a copy will do.
    fn fit_inherited_this(
        &mut self,
        value: &Value,
        named: TypeId,
        ty: TypeId,
        spot: Spot,
    ) -> Fitted {
        match value {
            Value::Reference(object) if self.type_of_object(object) == Some(named) => {
                self.fit(value, ty, spot)
            }
            Value::Ref(variable) => self.fit_as(&variable.get(), named, ty, spot),
            _ => self.fit_as(value, named, ty, spot),
        }
    }

    fn add_pointer(
        &mut self,
        arguments: &mut Arguments,
        offset: usize,
        value: &Value,
        parameter: Parameter,
        referent: TypeId,
    ) -> Fitted {
        let spot = arguments.slots.at(offset);
        let is_native_integer = matches!(referent.primitive(), Some(Primitive::I | Primitive::U));
        let source = match (value, parameter.role) {
            (Value::Ref(variable), _) => variable.clone(),
            (Value::Native(_), Role::In | Role::This(_)) if is_native_integer => Ref::new(value),
            (Value::ByRef(_) | Value::Native(_), _) => {
                return self.fit_byref(value, parameter.ty, spot);
            }
            (Value::Reference(boxed), Role::This(_))
                if self.type_of_object(boxed) == Some(referent) =>
            {
                spot.point(self.existing(boxed)?, PointerKind::ByRef(LENGTH));
                return Ok(Fit::EXACT);
            }
            (_, Role::In | Role::This(_)) => Ref::new(value),
            (_, Role::Ordinary) => {
                let help = format!("pass a variable: a `Ref` in Rust, and `ref {value}` in text");
                return Err(self.wrong_type(value, parameter.ty).with_help(help));
            }
        };
        let (_, fit) = self.image_of_variable(&source, referent)?;
        let is_shared = matches!(value, Value::Ref(_));
        match arguments
            .variables
            .iter_mut()
            .find(|known| known.source == source)
        {
            Some(known) if known.ty == referent => known.offsets.push(offset),
            Some(known) => return Err(self.unrelated(known.ty, referent)),
            None => arguments.variables.push(Variable {
                source,
                ty: referent,
                is_shared,
                is_on_stack: self.machine.runtime.needs_stack_variable(referent)?,
                offsets: vec![offset],
            }),
        }
        match parameter.role {
            Role::In if !is_shared => Ok(fit.wrapped(Wrapping::Variable)),
            _ => Ok(fit),
        }
    }

    /// What the variable holds now, as a `ty`.
    pub(super) fn image_of_variable(
        &mut self,
        variable: &Ref,
        ty: TypeId,
    ) -> Result<(Image, Fit), Mismatch> {
        let mut image = Image::zeroed(self.size_of(ty)?);
        let fit = match variable.get() {
            Value::Void => Fit::EXACT,
            value => self.fit(&value, ty, image.at(0))?,
        };
        Ok((image, fit))
    }
}

/// A slot holds a smaller integer sign-extended, even a `uint32`.
fn extend_sign(slot: &mut [u8], size: usize) {
    if slot[size - 1].cast_signed() < 0 {
        slot[size..].fill(u8::MAX);
    }
}
