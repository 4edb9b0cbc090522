//! Properties and events.

use std::io::{self, Write};

use super::flags::keywords_for;
use super::literals::{initialiser, name};
use super::page::Page;
use super::types::Scope;
use crate::metadata::{Attributes, EventDecl, MethodRole, PropertyDecl, RoleMethod};
use crate::syntax::keywords;

impl Page<'_> {
    pub fn property(&mut self, property: &PropertyDecl, scope: Scope) -> io::Result<()> {
        let flags = keywords_for(property.flags, keywords::PROPERTY);
        let name = format!(" {}", name(&property.name));
        let signature = scope.signature(&property.signature, name);
        let constant = initialiser(property.constant.as_ref());
        self.line(format_args!(".property {flags}{signature}{constant}"))?;
        self.accessors(&property.attributes, &property.methods, scope)
    }

    pub fn event(&mut self, event: &EventDecl, scope: Scope) -> io::Result<()> {
        let flags = keywords_for(event.flags, keywords::PROPERTY);
        self.start(format_args!(".event {flags}"))?;
        if let Some(ty) = &event.ty {
            write!(self, "{} ", scope.specification(ty))?;
        }
        writeln!(self, "{}", name(&event.name))?;
        self.accessors(&event.attributes, &event.methods, scope)
    }

    fn accessors(
        &mut self,
        attributes: &Attributes,
        methods: &[RoleMethod],
        scope: Scope,
    ) -> io::Result<()> {
        self.open()?;
        self.attributes(attributes, scope)?;
        for RoleMethod { role, method } in methods {
            let directive = match role {
                MethodRole::Get => ".get",
                MethodRole::Set => ".set",
                MethodRole::Add => ".addon",
                MethodRole::Remove => ".removeon",
                MethodRole::Fire => ".fire",
                MethodRole::Other => ".other",
            };
            self.line(format_args!("{directive} {}", scope.method(method)))?;
        }
        self.close()
    }
}
