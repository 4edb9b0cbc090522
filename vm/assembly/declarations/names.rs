//! The names of the classes that a module defines or refers to.

use std::sync::Arc;

use super::module::Module;
use crate::assembly::format::{Reading, StringIndex, TableId, Token, limits, rows};
use crate::metadata::{Damage, Name, Remark, TypeName};

const USUAL_NAME_BYTES: usize = 48;

/// A row of the TypeDef or the TypeRef table, and what a signature says of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mention {
    pub token: Token,
    pub is_value_type: bool,
}

/// Joins namespaces and names. The rows of one namespace mostly follow each other, so the last one
/// is kept.
#[derive(Default)]
pub(super) struct DottedNames {
    namespace: StringIndex,
    /// The namespace with its dot, and then the last name.
    text: String,
    name_start: usize,
}

impl DottedNames {
    pub fn join(
        &mut self,
        module: &Module,
        namespace: StringIndex,
        name: StringIndex,
    ) -> Reading<Name> {
        let heaps = &module.streams.heaps;
        if namespace != self.namespace {
            let text = heaps.string(namespace)?;
            self.text.clear();
            if !text.is_empty() {
                self.text.reserve(text.len() + USUAL_NAME_BYTES);
                self.text.extend([&*text, "."]);
            }
            self.namespace = namespace;
            self.name_start = self.text.len();
        }
        self.text.truncate(self.name_start);
        self.text += &heaps.string(name)?;
        module.charge::<u8>(self.text.len())?;
        Ok(Name::from(&*self.text))
    }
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
        self.class_names.get_or_read(mention, || {
            let token = mention.token;
            let mut name = match token.table {
                TableId::TypeDef => self.defined_name(token.row)?,
                TableId::TypeRef => self.referenced_name(token.row)?,
                _ => return Err(Damage::new(format!("{token} is named as a class"))),
            };
            name.is_value_type = Remark(mention.is_value_type);
            Ok(Arc::new(name))
        })
    }

    /// The name of a row of the TypeDef table, without those of the classes around it.
    pub(super) fn own_name(&self, class: u32) -> Reading<Name> {
        let row: rows::TypeDef = self.row(class)?;
        self.dotted_name(row.namespace, row.name)
    }

    pub(super) fn dotted_name(&self, namespace: StringIndex, name: StringIndex) -> Reading<Name> {
        if namespace == StringIndex::default() {
            return self.name(name);
        }
        DottedNames::default().join(self, namespace, name)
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
        self.assembly_names.get_or_read(reference, || {
            let row: rows::AssemblyRef = self.row(reference)?;
            self.name(row.name)
        })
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
