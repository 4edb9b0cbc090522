//! `.custom`, and the directives that say what the next ones are attached to.

use std::io::{self, Write};

use super::literals::name;
use super::page::Page;
use super::types::{DistinctNames, Scope};
use crate::metadata::{Attributes, CustomAttribute, ReferenceAttribute, TypeParameter};

impl Page<'_> {
    pub fn attributes(&mut self, attributes: &Attributes, scope: Scope) -> io::Result<()> {
        for attribute in attributes.all() {
            self.start(".custom ")?;
            self.end_with_attribute(attribute, scope)?;
        }
        Ok(())
    }

    pub fn reference_attribute(&mut self, attached: &ReferenceAttribute) -> io::Result<()> {
        let owner = Scope::NONE.type_or_member(&attached.owner);
        self.start(format_args!(".custom ({owner}) "))?;
        self.end_with_attribute(&attached.attribute, Scope::NONE)
    }

    fn end_with_attribute(&mut self, attribute: &CustomAttribute, scope: Scope) -> io::Result<()> {
        write!(self, "{}", scope.method(&attribute.constructor))?;
        match attribute.blob.as_deref() {
            None | Some([]) => writeln!(self),
            Some(blob) => {
                write!(self, " = ")?;
                self.end_with_bytes(blob)
            }
        }
    }

    /// Those on the type parameters of a class or a method, and on their constraints.
    pub fn type_parameter_attributes(
        &mut self,
        parameters: &[TypeParameter],
        names: &DistinctNames,
        scope: Scope,
    ) -> io::Result<()> {
        for (index, parameter) in (0..).zip(parameters) {
            let subject = match names.get(index) {
                Some(text) => name(text).to_string(),
                None => format!("[{}]", index + 1),
            };
            if !parameter.attributes.all().is_empty() {
                self.line(format_args!(".param type {subject}"))?;
                self.attributes(&parameter.attributes, scope)?;
            }
            for (constraint, attributes) in &parameter.constraint_attributes {
                let constraint = scope.specification(constraint);
                self.line(format_args!(".param constraint {subject}, {constraint}"))?;
                self.attributes(attributes, scope)?;
            }
        }
        Ok(())
    }
}
