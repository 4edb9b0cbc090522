//! Tells apart the members of a class that have one name and one signature.
//!
//! A `privatescope` member is named only by its token, so it may have such a twin. But `metadata`
//! refers to members by name, so the twin gets a suffix, which is the one that IL text gives it.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::module::Module;
use crate::assembly::format::{BlobIndex, Reading, StringIndex, TableId, Token, rows};
use crate::metadata::{Access, Name};

/// A method or a field.
#[derive(Clone, Copy)]
pub(super) struct Member {
    token: Token,
    flags: u32,
    name: StringIndex,
    signature: BlobIndex,
}

impl Member {
    pub fn of_method(number: u32, row: rows::MethodDef) -> Self {
        Self {
            token: Token::new(TableId::MethodDef, number),
            flags: row.flags,
            name: row.name,
            signature: row.signature,
        }
    }

    pub fn of_field(number: u32, row: rows::Field) -> Self {
        Self {
            token: Token::new(TableId::Field, number),
            flags: row.flags,
            name: row.name,
            signature: row.signature,
        }
    }

    fn is_private_scope(self) -> bool {
        self.flags & Access::MEMBER_MASK == Access::Module.member_bits()
    }
}

impl Module {
    pub(super) fn member_name(&self, member: Member) -> Reading<Name> {
        let name = self.name(member.name)?;
        if !member.is_private_scope() || !self.twins().contains(&member.token) {
            return Ok(name);
        }
        let Token { table, row } = member.token;
        Ok(format!("{name}$PST{:02X}{row:06X}", table as u8).into())
    }

    /// This looks through every class, which no assembly from C# or F# asks for.
    fn twins(&self) -> &FxHashSet<Token> {
        self.twins.get_or_init(|| {
            let classes = self.streams.tables.all(TableId::TypeDef);
            // A class that cannot be read says so when it is needed.
            let each = classes.flat_map(|class| self.twins_in(class));
            each.flatten().collect()
        })
    }

    /// Of each set of like members, all but the one that keeps its name.
    fn twins_in(&self, class: u32) -> Reading<Vec<Token>> {
        let tables = &self.streams.tables;
        let mut members = Vec::new();
        for number in tables.run(class, |row: rows::TypeDef| row.first_method)? {
            members.push(Member::of_method(number, self.row(number)?));
        }
        for number in tables.run(class, |row: rows::TypeDef| row.first_field)? {
            members.push(Member::of_field(number, self.row(number)?));
        }
        members.sort_by_key(|member| member.is_private_scope());

        let mut seen = FxHashSet::<(Name, Cow<[u8]>)>::default();
        let mut twins = Vec::new();
        for member in members {
            if !seen.insert((self.name(member.name)?, self.blob(member.signature)?)) {
                twins.push(member.token);
            }
        }
        Ok(twins)
    }
}
