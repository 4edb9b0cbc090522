//! Works out what each custom attribute is attached to.
//!
//! An attribute belongs to the class or the method that it stands in, unless a field, a `.param` or
//! an `.interfaceimpl` has come before it there: it then belongs to that.

use crate::metadata::{
    AttributeScope, Attributes, ClassDecl, CustomAttribute, MethodDecl, ParameterDecl,
    TypeParameter, TypeSig,
};
use crate::syntax::grammar::AttributeSubject;

/// The part of a class or a method that attributes now go to.
#[derive(Clone, Copy)]
pub enum Recipient {
    Whole,
    LastField,
    LastInterface,
    /// Number 0 is the return value.
    Parameter(u32),
    TypeParameter(u32),
    /// The constraint that was last singled out, of the type parameter with this index.
    LastConstraint(u32),
    /// A part that does not exist. Its attributes are dropped.
    Nobody,
}

impl Recipient {
    /// Makes `subject` of this class the recipient.
    pub fn in_class(subject: AttributeSubject, class: &mut ClassDecl) -> Self {
        match subject {
            AttributeSubject::Interface(interface) => {
                class
                    .interface_attributes
                    .push((interface, Attributes::default()));
                Self::LastInterface
            }
            _ => Self::among_type_parameters(subject, &mut class.type_parameters),
        }
    }

    /// Makes `subject` of this method the recipient, and gives a parameter its default value.
    pub fn in_method(subject: AttributeSubject, method: &mut MethodDecl) -> Self {
        let AttributeSubject::Parameter { number, default } = subject else {
            return Self::among_type_parameters(subject, &mut method.type_parameters);
        };
        if let Some(parameter) = parameter(method, number)
            && let Some(default) = default
        {
            parameter.constant = Some(Box::new(default));
        }
        Self::Parameter(number)
    }

    fn among_type_parameters(subject: AttributeSubject, parameters: &mut [TypeParameter]) -> Self {
        match subject {
            AttributeSubject::TypeParameter(Some(index)) => Self::TypeParameter(index),
            AttributeSubject::Constraint(Some(index), constraint)
                if let Some(parameter) = parameters.get_mut(index as usize) =>
            {
                let entry = (constraint, Attributes::default());
                parameter.constraint_attributes.push(entry);
                Self::LastConstraint(index)
            }
            _ => Self::Nobody,
        }
    }

    /// The recipient of this one attribute. People put those that only a class or a method can have
    /// anywhere inside it.
    pub fn of(self, attribute: &CustomAttribute) -> Self {
        match attribute.scope() {
            Some(AttributeScope::ClassOrMethod) => Self::Whole,
            _ => self,
        }
    }

    pub fn attributes_in_class(self, class: &mut ClassDecl) -> Option<&mut Attributes> {
        match self {
            Self::Whole => Some(&mut class.attributes),
            Self::LastField => Some(&mut class.fields.last_mut()?.attributes),
            Self::LastInterface => last_attributes(&mut class.interface_attributes),
            _ => self.attributes_in_type_parameters(&mut class.type_parameters),
        }
    }

    pub fn attributes_in_method(self, method: &mut MethodDecl) -> Option<&mut Attributes> {
        match self {
            Self::Whole => Some(&mut method.attributes),
            Self::Parameter(number) => Some(&mut parameter(method, number)?.attributes),
            _ => self.attributes_in_type_parameters(&mut method.type_parameters),
        }
    }

    fn attributes_in_type_parameters(
        self,
        parameters: &mut [TypeParameter],
    ) -> Option<&mut Attributes> {
        match self {
            Self::TypeParameter(index) => Some(&mut parameters.get_mut(index as usize)?.attributes),
            Self::LastConstraint(index) => {
                last_attributes(&mut parameters.get_mut(index as usize)?.constraint_attributes)
            }
            _ => None,
        }
    }
}

fn parameter(method: &mut MethodDecl, number: u32) -> Option<&mut ParameterDecl> {
    match number {
        0 => Some(&mut method.result),
        _ => method.parameters.get_mut(number as usize - 1),
    }
}

fn last_attributes(entries: &mut [(TypeSig, Attributes)]) -> Option<&mut Attributes> {
    let (_, attributes) = entries.last_mut()?;
    Some(attributes)
}
