//! Custom attributes, whose arguments stay as their blobs.

use std::sync::Arc;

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
            attributes.push(self.attribute(self.row(number)?)?);
        }
        Ok(attributes)
    }

    fn attribute(&self, row: rows::CustomAttribute) -> Reading<Arc<CustomAttribute>> {
        // A shared blob counts each time, since a listing prints it each time.
        let blob = self.blob(row.value)?;
        let key = (row.constructor, row.value);
        self.attributes.get_or_read(key, || {
            let constructor = self.method_of(row.constructor)?;
            Ok(CustomAttribute::new(constructor, Some(blob.into())).into())
        })
    }
}
