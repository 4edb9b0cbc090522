//! What a module names, from its tables of references and its literals.
//!
//! A row that cannot be read is left out here. It is reported when something that needs it is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::code::instructions_of;
use super::module::Module;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{
    Deferred, InstructionId, MemberUse, MetadataToken, Opcode, References, Table, TypeSig,
};

/// For each row of the MemberRef table, the instructions that call it.
type Calls = FxHashMap<u32, Vec<InstructionId>>;

impl Module {
    pub(super) fn references(self: &Arc<Self>) -> References {
        let mut types = Vec::new();
        for table in [TableId::TypeDef, TableId::TypeRef] {
            for row in self.streams.tables.all(table) {
                types.extend(self.class_name(Token::new(table, row)));
            }
        }
        let module = self.clone();
        let calls = Arc::new(Deferred::new(move || module.calls()));
        let mut methods = Vec::new();
        let mut fields = Vec::new();
        for number in self.streams.tables.all(TableId::MemberRef) {
            let _ = self.add_member(number, &calls, &mut methods, &mut fields);
        }
        References::new(types, methods, fields, self.literals())
    }

    fn add_member(
        &self,
        number: u32,
        calls: &Arc<Deferred<Calls>>,
        methods: &mut Vec<MemberUse>,
        fields: &mut Vec<MemberUse>,
    ) -> Reading<()> {
        let row: rows::MemberRef = self.row(number)?;
        let calls = calls.clone();
        let member = MemberUse {
            owner: self.owner_of(row.owner)?.map(TypeSig::without_arguments),
            name: self.name(row.name)?,
            calls: Deferred::new(move || calls.get(&number).cloned().unwrap_or_default()),
        };
        if self.is_field_signature(row.signature)? {
            fields.push(member);
        } else {
            methods.push(member);
        }
        Ok(())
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
