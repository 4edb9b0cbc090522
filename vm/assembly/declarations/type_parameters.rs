//! The type parameters of a generic class or method, with their constraints.

use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{Damage, TypeParameter};

impl Module {
    pub(super) fn type_parameters_of(&self, owner: Token) -> Reading<Vec<TypeParameter>> {
        let mut numbered = Vec::new();
        for number in self.streams.tables.owned_by::<rows::GenericParam>(owner)? {
            let row: rows::GenericParam = self.row(number)?;
            numbered.push((row.number, self.type_parameter(number, row)?));
        }
        numbered.sort_by_key(|&(position, _)| position);
        let positions = numbered.iter().map(|&(position, _)| position);
        if !positions.eq(0..numbered.len() as u32) {
            let fault = format!("the type parameters of {owner} are not numbered in order");
            return Err(Damage::new(fault));
        }
        Ok(numbered.into_iter().map(|(_, declared)| declared).collect())
    }

    fn type_parameter(&self, number: u32, row: rows::GenericParam) -> Reading<TypeParameter> {
        self.charge::<TypeParameter>(1)?;
        let mut parameter = TypeParameter::new(self.name(row.name)?, row.flags, Vec::new());
        parameter.attributes = self.attributes_of(TableId::GenericParam, number)?;
        let owner = Token::new(TableId::GenericParam, number);
        let tables = &self.streams.tables;
        for number in tables.owned_by::<rows::GenericParamConstraint>(owner)? {
            let row: rows::GenericParamConstraint = self.row(number)?;
            let constraint = self.type_of(row.constraint)?;
            let attributes = self.attributes_of(TableId::GenericParamConstraint, number)?;
            if !attributes.all().is_empty() {
                let attributed = (constraint.clone(), attributes);
                parameter.constraint_attributes.push(attributed);
            }
            parameter.constraints.push(constraint);
        }
        Ok(parameter)
    }
}
