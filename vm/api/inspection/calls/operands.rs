//! Arguments that are made ahead of a call: an object, and a pointer to a place in the program.

use crate::api::{Error, Subject, Vm};
use crate::heap::Strength;
use crate::inspect::state::{self, Reference, TypeScope, Value, type_called};

impl Vm {
    /// Makes the value an object, to pass it more than once or to see what a call does to it. A
    /// number or a struct is boxed. The object lives as long as the result of a call would.
    pub fn create(&mut self, value: impl Into<Value>) -> Result<Value, Error> {
        self.require_sound()?;
        match state::make_object(&mut self.machine, &value.into()) {
            Ok(object) => Ok(Value::Reference(object)),
            Err(failure) => Err(self.error_of_making("the object cannot be created", failure)),
        }
    }

    /// A managed pointer to a variable, a field or an element, as C#'s `ref` gives. It follows its
    /// object, and fits only a parameter of its own type.
    pub fn pointer_to(&mut self, subject: impl Into<Subject>) -> Result<Value, Error> {
        let place = self.evaluate(subject)?;
        if let Value::ByRef(_) = place.value {
            return Ok(place.value);
        }
        let address = place.place()?;
        let runtime = &mut self.machine.runtime;
        let referent = type_called(&mut runtime.types, &place.type_name, TypeScope::CLOSED).ok();
        let pointer = Reference::byref(&runtime.heap, &runtime.memory, address, Strength::Follows);
        Ok(Value::ByRef(pointer.with_referent(referent)))
    }
}
