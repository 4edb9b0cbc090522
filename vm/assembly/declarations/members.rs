//! The methods and fields that tokens name.

use super::module::Module;
use super::signatures::MethodSignature;
use super::twins::Member;
use crate::assembly::format::{BlobIndex, Reading, TableId, Token, rows};
use crate::metadata::{Damage, FieldRef, MethodRef, Name, TypeOrMember, TypeSig};

/// The row of the class that holds the global methods and fields.
pub(super) const GLOBAL_CLASS_ROW: u32 = 1;

impl Module {
    pub(super) fn method_of(&self, token: Token) -> Reading<MethodRef> {
        match token.table {
            TableId::MethodDef => {
                let row: rows::MethodDef = self.row(token.row)?;
                let name = self.member_name(Member::of_method(token.row, row))?;
                self.method_in(self.owner_of(token)?, name, row.signature)
            }
            TableId::MemberRef => {
                let row: rows::MemberRef = self.row(token.row)?;
                let name = self.name(row.name)?;
                self.method_in(self.owner_of(row.owner)?, name, row.signature)
            }
            TableId::MethodSpec => {
                let row: rows::MethodSpec = self.row(token.row)?;
                Ok(MethodRef {
                    type_arguments: self.type_arguments(row.arguments)?,
                    ..self.method_of(row.method)?
                })
            }
            _ => Err(Damage::new(format!("{token} is named as a method"))),
        }
    }

    pub(super) fn field_of(&self, token: Token) -> Reading<FieldRef> {
        match token.table {
            TableId::Field => {
                let row: rows::Field = self.row(token.row)?;
                let name = self.member_name(Member::of_field(token.row, row))?;
                self.field_in(self.owner_of(token)?, name, row.signature)
            }
            TableId::MemberRef => {
                let row: rows::MemberRef = self.row(token.row)?;
                let name = self.name(row.name)?;
                self.field_in(self.owner_of(row.owner)?, name, row.signature)
            }
            _ => Err(Damage::new(format!("{token} is named as a field"))),
        }
    }

    pub(super) fn type_or_member_of(&self, token: Token) -> Reading<TypeOrMember> {
        let is_field = match token.table {
            TableId::TypeDef | TableId::TypeRef | TableId::TypeSpec => {
                return self.type_of(token).map(TypeOrMember::Type);
            }
            TableId::MemberRef => {
                let row: rows::MemberRef = self.row(token.row)?;
                self.is_field_signature(row.signature)?
            }
            table => table == TableId::Field,
        };
        if is_field {
            self.field_of(token).map(TypeOrMember::Field)
        } else {
            self.method_of(token).map(TypeOrMember::Method)
        }
    }

    /// The type that `token` is, or that declares the method or field that it is. `None` stands for
    /// a module's global members.
    pub(super) fn owner_of(&self, token: Token) -> Reading<Option<TypeSig>> {
        let tables = &self.streams.tables;
        let class = match token.table {
            TableId::MethodDef => tables.owner_of(token, |row: rows::TypeDef| row.first_method)?,
            TableId::Field => tables.owner_of(token, |row: rows::TypeDef| row.first_field)?,
            TableId::TypeDef => token.row,
            TableId::ModuleRef => return Ok(None),
            _ => return self.type_of(token).map(Some),
        };
        if class == GLOBAL_CLASS_ROW {
            return Ok(None);
        }
        self.type_of(Token::new(TableId::TypeDef, class)).map(Some)
    }

    fn method_in(
        &self,
        owner: Option<TypeSig>,
        name: Name,
        signature: BlobIndex,
    ) -> Reading<MethodRef> {
        self.charge::<MethodRef>(1)?;
        let MethodSignature { signature, arity } = self.method_signature(signature)?;
        Ok(MethodRef {
            owner,
            name,
            signature,
            arity,
            type_arguments: Vec::new(),
        })
    }

    fn field_in(
        &self,
        owner: Option<TypeSig>,
        name: Name,
        signature: BlobIndex,
    ) -> Reading<FieldRef> {
        self.charge::<FieldRef>(1)?;
        Ok(FieldRef {
            owner,
            name,
            ty: self.field_type(signature)?,
        })
    }
}
