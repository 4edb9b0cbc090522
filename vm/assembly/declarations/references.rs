//! What a module names, from its tables of references and its literals.
//!
//! A row that cannot be read is left out here. It is reported when something that needs it is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::code::instructions_of;
use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{
    Deferred, InstanceUse, InstructionId, MemberUse, MetadataToken, Opcode, References, Table,
    TypeSig,
};

/// For each row of the MemberRef table, the instructions that call it.
type Calls = FxHashMap<u32, Vec<InstructionId>>;

impl Module {
    pub(super) fn references(self: &Arc<Self>) -> References {
        let mut types = Vec::new();
        for row in self.streams.tables.all(TableId::TypeRef) {
            types.extend(self.class_name(Token::new(TableId::TypeRef, row)));
        }
        References {
            methods: self.deferred(Self::methods_used),
            instances: self.deferred(|module| module.instances_used()),
            placed_field_types: self.deferred(|module| module.placed_field_types()),
            strings: self.deferred(|module| module.literals()),
            ..References::to_types(types)
        }
    }

    fn deferred<T: 'static>(self: &Arc<Self>, read: fn(&Arc<Self>) -> T) -> Deferred<T> {
        let module = self.clone();
        Deferred::new(move || read(&module))
    }

    fn methods_used(self: &Arc<Self>) -> Vec<MemberUse> {
        let calls = Arc::new(self.deferred(|module| module.calls()));
        let rows = self.streams.tables.all(TableId::MemberRef);
        rows.filter_map(|number| self.method_used(number, &calls).ok()?)
            .collect()
    }

    /// `None` if the row is that of a field.
    fn method_used(&self, number: u32, calls: &Arc<Deferred<Calls>>) -> Reading<Option<MemberUse>> {
        let row: rows::MemberRef = self.row(number)?;
        if self.is_field_signature(row.signature)? {
            return Ok(None);
        }
        let calls = calls.clone();
        Ok(Some(MemberUse {
            owner: self.owner_of(row.owner)?.map(TypeSig::without_arguments),
            name: self.name(row.name)?,
            calls: Deferred::new(move || calls.get(&number).cloned().unwrap_or_default()),
        }))
    }

    fn instances_used(&self) -> Vec<InstanceUse> {
        let mut instances = Vec::new();
        for number in self.streams.tables.all(TableId::MethodSpec) {
            if let Ok(method) = self.method_of(Token::new(TableId::MethodSpec, number)) {
                instances.push(InstanceUse::of(&method));
            }
        }
        instances
    }

    fn placed_field_types(&self) -> Vec<TypeSig> {
        let type_of = |number| {
            let layout: rows::FieldLayout = self.row(number)?;
            let field: rows::Field = self.row(layout.field.row)?;
            self.field_type(field.signature)
        };
        let rows = self.streams.tables.all(TableId::FieldLayout);
        rows.flat_map(type_of).collect()
    }

    fn literals(&self) -> Vec<Arc<[u16]>> {
        let heaps = &self.streams.heaps;
        let mut literals = Vec::new();
        let mut offset = 1;
        while offset < heaps.literals_end()
            && let Ok((units, next)) = heaps.literal(offset)
        {
            // The stream is padded with entries of one byte, where even "" takes two.
            if next > offset + 1 {
                literals.push(units.into());
            }
            offset = next;
        }
        literals
    }

    /// This looks through every body, which only a breakpoint on a library's method asks for.
    fn calls(&self) -> Calls {
        let mut calls = Calls::default();
        for method in self.streams.tables.all(TableId::MethodDef) {
            let _ = self.add_calls_in(method, &mut calls);
        }
        calls
    }

    fn add_calls_in(&self, method: u32, calls: &mut Calls) -> Reading<()> {
        let row: rows::MethodDef = self.row(method)?;
        if row.address == 0 {
            return Ok(());
        }
        let header = self.body_header(row.address)?;
        for instruction in instructions_of(&header.code()?)? {
            if ![Opcode::CALL, Opcode::CALLVIRT, Opcode::NEWOBJ].contains(&instruction.opcode) {
                continue;
            }
            let Some(mut callee) = Token::from_bits(instruction.unsigned() as u32) else {
                continue;
            };
            if callee.table == TableId::MethodSpec {
                callee = self.row::<rows::MethodSpec>(callee.row)?.method;
            }
            if callee.table == TableId::MemberRef {
                calls.entry(callee.row).or_default().push(InstructionId {
                    method: MetadataToken::new(Table::Method, method as usize - 1),
                    offset: instruction.offset,
                });
            }
        }
        Ok(())
    }
}
