//! A class, with its members and the classes that are nested in it.

use std::sync::Arc;

use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{ClassDecl, ClassFlags, Lazy, MetadataToken, Name, OverrideDecl, Table};

impl Module {
    /// A class that cannot be read has only its name, and says why.
    pub(super) fn class(self: &Arc<Self>, number: u32, name: Name) -> ClassDecl {
        let blank = || ClassDecl {
            token: MetadataToken::new(Table::Class, number as usize - 1),
            name: name.clone(),
            ..ClassDecl::default()
        };
        let mut class = blank();
        match self.fill_in(&mut class, number) {
            Ok(()) => class,
            Err(damage) => ClassDecl {
                damage: Some(self.damage_in(format_args!("the class `{name}`"), &damage)),
                ..blank()
            },
        }
    }

    fn fill_in(self: &Arc<Self>, class: &mut ClassDecl, number: u32) -> Reading<()> {
        self.charge::<ClassDecl>(1)?;
        let token = Token::new(TableId::TypeDef, number);
        let tables = &self.streams.tables;
        let row: rows::TypeDef = self.row(number)?;
        class.flags = ClassFlags::from_bits_retain(row.flags);
        class.attributes = self.attributes_of(TableId::TypeDef, number)?;
        class.type_parameters = self.type_parameters_of(token)?;
        if let Some(base) = row.extends.present() {
            class.extends = Some(self.type_of(base)?);
        }
        if let Some(layout) = tables.one_owned_by::<rows::ClassLayout>(token)? {
            class.pack = Some(layout.pack);
            class.size = Some(layout.size);
        }
        self.add_interfaces(class, token)?;
        for field in tables.run(number, |row: rows::TypeDef| row.first_field)? {
            class.fields.push(self.field(field)?);
        }
        self.add_methods(class, token)?;
        class.properties = self.list_of(token, Self::properties_of)?;
        class.events = self.list_of(token, Self::events_of)?;
        for &nested in self.nesting.nested_in(number) {
            let name = self.own_name(nested)?;
            class.nested.push(self.class(nested, name).into());
        }
        Ok(())
    }

    fn add_interfaces(&self, class: &mut ClassDecl, token: Token) -> Reading<()> {
        for number in self.streams.tables.owned_by::<rows::InterfaceImpl>(token)? {
            let row: rows::InterfaceImpl = self.row(number)?;
            let interface = self.type_of(row.interface)?;
            let attributes = self.attributes_of(TableId::InterfaceImpl, number)?;
            if !attributes.all().is_empty() {
                let attributed = (interface.clone(), attributes);
                class.interface_attributes.push(attributed);
            }
            class.implements.push(interface);
        }
        Ok(())
    }

    fn add_methods(self: &Arc<Self>, class: &mut ClassDecl, token: Token) -> Reading<()> {
        let tables = &self.streams.tables;
        let own = tables.run(token.row, |row: rows::TypeDef| row.first_method)?;
        let mut overridden: Vec<Vec<Token>> = vec![Vec::new(); own.len()];
        for number in tables.owned_by::<rows::MethodImpl>(token)? {
            let row: rows::MethodImpl = self.row(number)?;
            if row.body.table == TableId::MethodDef && own.contains(&row.body.row) {
                overridden[(row.body.row - own.start) as usize].push(row.declaration);
            } else {
                class.overrides.push(OverrideDecl {
                    declaration: self.method_of(row.declaration)?,
                    body: self.method_of(row.body)?,
                });
            }
        }
        class.methods.reserve(own.len());
        for (number, overridden) in own.zip(overridden) {
            class.methods.push(self.listed_method(number, overridden)?);
        }
        Ok(())
    }

    /// A library's list is put off, and is empty if it turns out to be damaged.
    fn list_of<T: 'static>(
        self: &Arc<Self>,
        class: Token,
        read: fn(&Self, Token) -> Reading<Vec<T>>,
    ) -> Reading<Lazy<Vec<T>>> {
        if !self.is_library() {
            return read(self, class).map(Lazy::Read);
        }
        let module = self.clone();
        Ok(Lazy::new(move || read(&module, class).unwrap_or_default()))
    }
}
