//! A class's properties and events, and the methods that belong to each.

use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{EventDecl, MethodRole, PropertyDecl, PropertyFlags, RoleMethod};

impl Module {
    pub(super) fn properties_of(&self, class: Token) -> Reading<Vec<PropertyDecl>> {
        let tables = &self.streams.tables;
        let mut properties = Vec::new();
        for map in tables.owned_by::<rows::PropertyMap>(class)? {
            for number in tables.run(map, |row: rows::PropertyMap| row.first_property)? {
                properties.push(self.property(number)?);
            }
        }
        Ok(properties)
    }

    pub(super) fn events_of(&self, class: Token) -> Reading<Vec<EventDecl>> {
        let tables = &self.streams.tables;
        let mut events = Vec::new();
        for map in tables.owned_by::<rows::EventMap>(class)? {
            for number in tables.run(map, |row: rows::EventMap| row.first_event)? {
                events.push(self.event(number)?);
            }
        }
        Ok(events)
    }

    fn property(&self, number: u32) -> Reading<PropertyDecl> {
        self.charge::<PropertyDecl>(1)?;
        let token = Token::new(TableId::Property, number);
        let row: rows::Property = self.row(number)?;
        Ok(PropertyDecl {
            name: self.name(row.name)?,
            flags: PropertyFlags::from_bits_retain(row.flags),
            signature: self.method_signature(row.signature)?.signature,
            constant: self.constant_of(token)?,
            methods: self.methods_of(token)?,
            attributes: self.attributes_of(TableId::Property, number)?,
        })
    }

    fn event(&self, number: u32) -> Reading<EventDecl> {
        self.charge::<EventDecl>(1)?;
        let row: rows::Event = self.row(number)?;
        Ok(EventDecl {
            name: self.name(row.name)?,
            flags: PropertyFlags::from_bits_retain(row.flags),
            ty: row.ty.present().map(|ty| self.type_of(ty)).transpose()?,
            methods: self.methods_of(Token::new(TableId::Event, number))?,
            attributes: self.attributes_of(TableId::Event, number)?,
        })
    }

    fn methods_of(&self, owner: Token) -> Reading<Vec<RoleMethod>> {
        let mut methods = Vec::new();
        for number in self
            .streams
            .tables
            .owned_by::<rows::MethodSemantics>(owner)?
        {
            let row: rows::MethodSemantics = self.row(number)?;
            methods.push(RoleMethod {
                role: role_of(row.role),
                method: self.method_of(row.method)?,
            });
        }
        Ok(methods)
    }
}

/// ECMA-335 II.23.1.12.
fn role_of(bits: u32) -> MethodRole {
    match bits {
        0x01 => MethodRole::Set,
        0x02 => MethodRole::Get,
        0x08 => MethodRole::Add,
        0x10 => MethodRole::Remove,
        0x20 => MethodRole::Fire,
        _ => MethodRole::Other,
    }
}
