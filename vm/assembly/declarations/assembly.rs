//! A module as a whole: what is read at once, and what is put off.

use std::sync::Arc;

use super::members::GLOBAL_CLASS_ROW;
use super::module::Module;
use super::names::DottedNames;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{
    AssemblyDecl, ClassRow, Damage, Deferred, GLOBAL_CLASS, MetadataToken, MethodRow, NestedName,
    Rows, Table, TopLevelClass, TopLevelClasses,
};

pub fn declare(module: &Arc<Module>) -> Reading<AssemblyDecl> {
    let assembly = module.assembly_row()?;
    let for_rows = module.clone();
    let for_references = module.clone();
    Ok(AssemblyDecl {
        name: assembly.map(|row| module.name(row.name)).transpose()?,
        manifest: module.manifest()?,
        classes: module.top_level_classes()?,
        data: Vec::new(),
        entry_point: module.entry_point()?,
        references: Deferred::new(move || for_references.references()),
        rows: Deferred::new(move || for_rows.rows()),
        debug_info: None,
        attributes: module.attributes_of(TableId::Assembly, 1)?,
        module_attributes: module.attributes_of(TableId::Module, 1)?,
        reference_attributes: Vec::new(),
    })
}

impl Module {
    fn top_level_classes(self: &Arc<Self>) -> Reading<TopLevelClasses> {
        let numbers = self.top_level_rows();
        let mut classes = Vec::with_capacity(numbers.len());
        let mut names = DottedNames::default();
        for &number in &numbers {
            let row: rows::TypeDef = self.streams.tables.row(number)?;
            // Obfuscators rename the global class, which is known by its row.
            let name = match number {
                GLOBAL_CLASS_ROW => GLOBAL_CLASS.into(),
                _ => names.join(self, row.namespace, row.name)?,
            };
            let module = self.clone();
            classes.push(TopLevelClass {
                name: name.clone(),
                declaration: Deferred::new(move || module.class(number, name).into()),
            });
        }
        let module = self.clone();
        let nested_names = Deferred::new(move || module.nested_names(&numbers));
        Ok(TopLevelClasses::unread(classes, nested_names))
    }

    fn top_level_rows(&self) -> Vec<u32> {
        let all = self.streams.tables.all(TableId::TypeDef);
        all.filter(|&number| self.nesting.enclosing(number).is_none())
            .collect()
    }

    /// One that cannot be read is left out here, and is damage in the class around it.
    fn nested_names(&self, top_level_rows: &[u32]) -> Vec<NestedName> {
        let name_of = |&number: &u32| {
            let outermost = self.nesting.outwards(number).last()?;
            Some(NestedName {
                name: self.own_name(number).ok()?,
                top_level: top_level_rows.binary_search(&outermost).ok()?,
            })
        };
        let nested = self.nesting.all_nested().iter();
        nested.filter_map(name_of).collect()
    }

    /// `None` also if it is in another module.
    fn entry_point(&self) -> Reading<Option<MetadataToken>> {
        let Some(bits) = self.container.entry_point() else {
            return Ok(None);
        };
        let methods = self.streams.tables.all(TableId::MethodDef);
        match Token::from_bits(bits) {
            Some(token) if token.table == TableId::File => Ok(None),
            Some(token) if token.table == TableId::MethodDef && methods.contains(&token.row) => {
                let index = token.row as usize - 1;
                Ok(Some(MetadataToken::new(Table::Method, index)))
            }
            _ => Err(Damage::new(format!(
                "its entry point is the token 0x{bits:08X}, which is no method's"
            ))),
        }
    }

    fn rows(&self) -> Rows {
        Rows {
            classes: self.class_rows(),
            methods: self.method_rows(),
        }
    }

    fn class_rows(&self) -> Vec<ClassRow> {
        let all = self.streams.tables.all(TableId::TypeDef);
        let mut rows = vec![ClassRow::default(); all.len()];
        let mut top_level_count = 0;
        for number in all {
            if self.nesting.enclosing(number).is_none() {
                rows[number as usize - 1].index = top_level_count;
                top_level_count += 1;
            }
            for (index, &nested) in (0..).zip(self.nesting.nested_in(number)) {
                let enclosing = Some(MetadataToken::new(Table::Class, number as usize - 1));
                rows[nested as usize - 1] = ClassRow { enclosing, index };
            }
        }
        rows
    }

    /// A method that no class lists as it should has the nil token for its class.
    fn method_rows(&self) -> Vec<MethodRow> {
        let tables = &self.streams.tables;
        let mut rows = vec![MethodRow::default(); tables.all(TableId::MethodDef).len()];
        let mut next = 1;
        for number in tables.all(TableId::TypeDef) {
            let class = MetadataToken::new(Table::Class, number as usize - 1);
            if let Ok(methods) = tables.run(number, |row: rows::TypeDef| row.first_method)
                && methods.start >= next
            {
                next = methods.end;
                for (index, method) in (0..).zip(methods) {
                    rows[method as usize - 1] = MethodRow { class, index };
                }
            }
        }
        rows
    }
}
