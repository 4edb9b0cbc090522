//! A field, and the bytes that a static one may start with.

use std::sync::Arc;

use super::module::Module;
use super::twins::Member;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{
    Deferred, FieldData, FieldDecl, FieldFlags, ImageData, MetadataToken, Table, TypeSig,
};

/// How much is read for a field whose size only the loader can work out.
const UNKNOWN_SIZE: u32 = 64 << 10;
const POINTER_SIZE: usize = 8;
// A field's flags.
const HAS_DATA: u32 = 0x100;
const HAS_MARSHALLING: u32 = 0x1000;
const HAS_DEFAULT: u32 = 0x8000;

impl Module {
    pub(super) fn field(self: &Arc<Self>, number: u32) -> Reading<FieldDecl> {
        self.charge::<FieldDecl>(1)?;
        let token = Token::new(TableId::Field, number);
        let row: rows::Field = self.row(number)?;
        let tables = &self.streams.tables;
        let ty = self.field_type(row.signature)?;
        let layout = tables.one_owned_by::<rows::FieldLayout>(token)?;
        let mut data = None;
        let find_data = || tables.one_owned_by::<rows::FieldRva>(token);
        if let Some(place) = self.flagged(row.flags & HAS_DATA, find_data)? {
            let size = self.declared_size(row, &ty)?.unwrap_or(UNKNOWN_SIZE);
            data = Some(FieldData::InImage(
                self.image_data(place.address, size).into(),
            ));
        }
        Ok(FieldDecl {
            token: MetadataToken::new(Table::Field, number as usize - 1),
            name: self.member_name(Member::of_field(number, row))?,
            flags: FieldFlags::from_bits_retain(row.flags),
            ty,
            offset: layout.map(|layout| layout.offset),
            marshalling: self
                .flagged(row.flags & HAS_MARSHALLING, || self.marshalling_of(token))?,
            data,
            constant: self.flagged(row.flags & HAS_DEFAULT, || self.constant_of(token))?,
            attributes: self.attributes_of(TableId::Field, number)?,
        })
    }

    /// That of a primitive, or of a struct that states its size, as those of compilers' data do.
    fn declared_size(&self, field: rows::Field, ty: &TypeSig) -> Reading<Option<u32>> {
        if let TypeSig::Primitive(primitive) = ty {
            return Ok(Some(primitive.fixed_size().unwrap_or(POINTER_SIZE) as u32));
        }
        let Some(class) = self.struct_of_field(field.signature)? else {
            return Ok(None);
        };
        let tables = &self.streams.tables;
        let layout = tables.one_owned_by::<rows::ClassLayout>(class)?;
        Ok(layout.map(|layout| layout.size).filter(|&size| size > 0))
    }

    fn image_data(self: &Arc<Self>, address: u32, size: u32) -> ImageData {
        let module = self.clone();
        let bytes = Deferred::new(move || {
            let what = "a field's data";
            let read = || {
                module.charge::<u8>(size as usize)?;
                module.container.memory_at(what, address, size)
            };
            read().map_err(|damage| module.damage_in(what, &damage))
        });
        ImageData { address, bytes }
    }
}
