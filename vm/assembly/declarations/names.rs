//! The names of the classes that a module defines or refers to.

use std::sync::Arc;

use super::module::Module;
use crate::assembly::format::{Reading, StringIndex, TableId, Token, limits, rows};
use crate::metadata::{Damage, Name, Remark, TypeName};

/// A row of the TypeDef or the TypeRef table, and what a signature says of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mention {
    pub token: Token,
    pub is_value_type: bool,
}

impl Module {
    /// `token` is a row of the TypeDef or the TypeRef table.
    pub(super) fn class_name(&self, token: Token) -> Reading<Arc<TypeName>> {
        self.mentioned_name(Mention {
            token,
            is_value_type: false,
        })
    }

    pub(super) fn mentioned_name(&self, mention: Mention) -> Reading<Arc<TypeName>> {
        if let Some(known) = self.class_names().get(&mention) {
            return Ok(known.clone());
        }
        let token = mention.token;
        let mut name = match token.table {
            TableId::TypeDef => self.defined_name(token.row)?,
            TableId::TypeRef => self.referenced_name(token.row)?,
            _ => return Err(Damage::new(format!("{token} is named as a class"))),
        };
        name.is_value_type = Remark(mention.is_value_type);
        let name = Arc::new(name);
        self.class_names().insert(mention, name.clone());
        Ok(name)
    }

    /// The name of a row of the TypeDef table, without those of the classes around it.
    pub(super) fn own_name(&self, class: u32) -> Reading<Name> {
        let row: rows::TypeDef = self.row(class)?;
        self.dotted_name(row.namespace, row.name)
    }

    pub(super) fn dotted_name(&self, namespace: StringIndex, name: StringIndex) -> Reading<Name> {
        let namespace = self.streams.heaps.string(namespace)?;
        if namespace.is_empty() {
            return self.name(name);
        }
        let whole = [&*namespace, ".", &self.streams.heaps.string(name)?].concat();
        self.charge::<u8>(whole.len())?;
        Ok(whole.into())
    }

    fn defined_name(&self, class: u32) -> Reading<TypeName> {
        let mut inside_out = Vec::new();
        for row in self.nesting.outwards(class) {
            inside_out.push(self.own_name(row)?);
        }
        Ok(name_of_path(None, inside_out))
    }

    fn referenced_name(&self, mut class: u32) -> Reading<TypeName> {
        let mut inside_out = Vec::new();
        while inside_out.len() < limits::NESTING {
            let row: rows::TypeRef = self.row(class)?;
            inside_out.push(self.dotted_name(row.namespace, row.name)?);
            match row.scope.present() {
                Some(scope) if scope.table == TableId::TypeRef => class = scope.row,
                Some(scope) if scope.table == TableId::AssemblyRef => {
                    let assembly = self.assembly_name(scope.row)?;
                    return Ok(name_of_path(Some(assembly), inside_out));
                }
                // A module of this assembly, or one of its exported types.
                _ => return Ok(name_of_path(None, inside_out)),
            }
        }
        let limit = limits::NESTING;
        Err(Damage::new(format!(
            "it names a class that is nested over {limit} deep"
        )))
    }

    pub(super) fn assembly_name(&self, reference: u32) -> Reading<Name> {
        let row: rows::AssemblyRef = self.row(reference)?;
        self.name(row.name)
    }
}

fn name_of_path(assembly: Option<Name>, mut inside_out: Vec<Name>) -> TypeName {
    let top = inside_out.pop().expect("the path has the class itself");
    inside_out.reverse();
    TypeName {
        nested: inside_out,
        ..TypeName::top_level(assembly, top)
    }
}
