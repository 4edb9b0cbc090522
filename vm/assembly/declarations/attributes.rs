//! Custom attributes, whose arguments stay as their blobs.

use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{Attributes, CustomAttribute};

impl Module {
    /// The attributes on a row of a table.
    pub(super) fn attributes_of(&self, table: TableId, row: u32) -> Reading<Attributes> {
        let owner = Token::new(table, row);
        let mut attributes = Attributes::default();
        for number in self
            .streams
            .tables
            .owned_by::<rows::CustomAttribute>(owner)?
        {
            let row: rows::CustomAttribute = self.row(number)?;
            let constructor = self.method_of(row.constructor)?;
            let blob = self.blob(row.value)?.into();
            attributes.push(CustomAttribute::new(constructor, Some(blob)).into());
        }
        Ok(attributes)
    }
}
