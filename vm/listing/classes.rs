//! Classes, and their fields.

use std::io::{self, Write};

use super::flags;
use super::literals::{initialiser, name};
use super::marshalling::marshalling;
use super::printer::Printer;
use super::types::{DistinctNames, Scope};
use crate::metadata::{ClassDecl, FieldDecl, OverrideDecl};

impl Printer<'_> {
    /// `is_in_whole` says that all of what is around it is listed.
    pub(super) fn class(&mut self, class: &ClassDecl, is_in_whole: bool) -> io::Result<()> {
        let is_whole = is_in_whole || self.selection.has(class.token);
        if !is_whole && !self.selection.has_part_of(class.token) {
            return Ok(());
        }
        self.page.gap()?;
        if let Some(damage) = &class.damage {
            return self.report(damage);
        }
        let names = DistinctNames::of_type_parameters(&class.type_parameters);
        let scope = Scope::of_class(&names);
        self.class_header(class, scope)?;
        self.page.open()?;
        if is_whole {
            self.class_details(class, scope)?;
        }
        self.members(class, scope, is_whole)?;
        let name = name(&class.name);
        self.page
            .close_with(format_args!(" // end of class {name}"))
    }

    /// They stand outside any class.
    pub(super) fn global_members(
        &mut self,
        class: &ClassDecl,
        is_in_whole: bool,
    ) -> io::Result<()> {
        let is_whole = is_in_whole || self.selection.has(class.token);
        if is_whole && let Some(damage) = &class.damage {
            return self.report(damage);
        }
        self.members(class, Scope::NONE, is_whole)
    }

    fn class_header(&mut self, class: &ClassDecl, scope: Scope) -> io::Result<()> {
        let page = &mut self.page;
        let flags = flags::of_class(class.flags);
        let name = name(&class.name);
        let parameters = scope.type_parameters(&class.type_parameters);
        page.line(format_args!(".class {flags}{name}{parameters}"))?;
        if let Some(base) = &class.extends {
            page.line(format_args!("       extends {}", scope.specification(base)))?;
        }
        for (index, interface) in class.implements.iter().enumerate() {
            let keyword = if index == 0 { "implements" } else { "" };
            let is_last = index + 1 == class.implements.len();
            let comma = if is_last { "" } else { "," };
            let interface = scope.specification(interface);
            page.line(format_args!("       {keyword:10} {interface}{comma}"))?;
        }
        Ok(())
    }

    /// What a class says of itself inside its braces.
    fn class_details(&mut self, class: &ClassDecl, scope: Scope) -> io::Result<()> {
        let page = &mut self.page;
        if let Some(pack) = class.pack {
            page.line(format_args!(".pack {pack}"))?;
        }
        if let Some(size) = class.size {
            page.line(format_args!(".size {size}"))?;
        }
        page.attributes(&class.attributes, scope)?;
        page.type_parameter_attributes(&class.type_parameters, scope.class, scope)?;
        for (interface, attributes) in &class.interface_attributes {
            let interface = scope.specification(interface);
            page.line(format_args!(".interfaceimpl type {interface}"))?;
            page.attributes(attributes, scope)?;
        }
        for OverrideDecl { declaration, body } in &class.overrides {
            let declaration = scope.method(declaration);
            page.line(format_args!(".override method {declaration}"))?;
            page.line(format_args!("     with method {}", scope.method(body)))?;
        }
        Ok(())
    }

    /// Nested classes come last, so that a method is above the lambdas that were made of it.
    fn members(&mut self, class: &ClassDecl, scope: Scope, is_whole: bool) -> io::Result<()> {
        if is_whole && !class.fields.is_empty() {
            self.page.gap()?;
            for field in &class.fields {
                self.field(field, scope)?;
            }
        }
        for method in &class.methods {
            if is_whole || self.selection.has(method.token) {
                self.page.gap()?;
                self.method(method, scope)?;
            }
        }
        if is_whole {
            for event in class.events.iter() {
                self.page.gap()?;
                self.page.event(event, scope)?;
            }
            for property in class.properties.iter() {
                self.page.gap()?;
                self.page.property(property, scope)?;
            }
        }
        for nested in &class.nested {
            self.class(nested, is_whole)?;
        }
        Ok(())
    }

    fn field(&mut self, field: &FieldDecl, scope: Scope) -> io::Result<()> {
        let page = &mut self.page;
        page.start(".field ")?;
        if let Some(offset) = field.offset {
            write!(page, "[{offset}] ")?;
        }
        write!(page, "{}", flags::of_field(field.flags))?;
        if let Some(native_type) = &field.marshalling {
            write!(page, "{} ", marshalling(native_type))?;
        }
        write!(page, "{} {}", scope.ty(&field.ty), name(&field.name))?;
        if let Some(data) = &field.data {
            write!(page, " at {}", name(&self.data.add(data)))?;
        }
        writeln!(page, "{}", initialiser(field.constant.as_ref()))?;
        page.attributes(&field.attributes, scope)
    }
}
