//! The tables of an opened PDB, read a method or a document at a time.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::inflation::inflate;
use super::sequence_points;
use crate::assembly::format::{
    Allowance, BlobIndex, Cursor, Memo, Reading, Streams, TableId, Token, limits, rows,
};
use crate::metadata::{
    Damage, Document, IlOffset, MetadataToken, MethodDebugInfo, NamedLocal, SequencePoint, Table,
};

// The kinds of custom debugging information.
const EMBEDDED_SOURCE: u128 = 0x0E8A571B_6926_466E_B4AD_8AB04611F5FE;
const HOISTED_SCOPES: u128 = 0x6DA9A61E_F8C7_4874_BE62_68BC5630DF71;

const F_SHARP: u128 = 0xAB4F38C9_B6E6_43BA_BE3B_58080B2CCCE3;

/// The flag of a local that a debugger is not to show.
const HIDDEN_LOCAL: u32 = 1;
/// A hidden sequence point takes so many bytes, and any other more.
const SHORTEST_POINT: usize = 3;

pub struct PdbFile {
    streams: Streams,
    documents: Memo<u32, Arc<Document>>,
    methods: Memo<u32, Arc<MethodDebugInfo>>,
    /// By its kickoff method, the `MoveNext` of each state machine. The table has the other order.
    state_machines: OnceLock<Reading<FxHashMap<Token, Token>>>,
    allowance: Allowance,
}

impl PdbFile {
    pub fn new(streams: Streams, length: usize) -> Self {
        Self {
            streams,
            documents: Memo::default(),
            methods: Memo::default(),
            state_machines: OnceLock::new(),
            allowance: Allowance::for_file(length, limits::PDB_EXPANSION),
        }
    }

    pub fn documents(&self) -> Reading<Vec<Arc<Document>>> {
        let numbers = self.streams.tables.all(TableId::Document);
        numbers.map(|number| self.document(number)).collect()
    }

    pub fn method(&self, method: MetadataToken) -> Reading<Arc<MethodDebugInfo>> {
        let Some(index) = method.index_in(Table::Method) else {
            return Ok(Arc::default());
        };
        let row = index as u32 + 1;
        self.methods.get_or_read(row, || {
            let method = Token::new(TableId::MethodDef, row);
            let points = self.points_of(row)?;
            let mut move_next = None;
            if points.is_empty() {
                move_next = self.move_next_of(method)?;
            }
            Ok(Arc::new(MethodDebugInfo {
                points,
                move_next,
                locals: self.locals_of(method)?,
                kickoff: self.kickoff_of(method)?,
                hoisted_scopes: self.hoisted_scopes_of(method)?,
            }))
        })
    }

    pub fn methods_from(&self, document: &Document) -> Reading<Vec<MetadataToken>> {
        let tables = &self.streams.tables;
        let mut methods = Vec::new();
        for number in tables.all(TableId::MethodDebugInformation) {
            let row: rows::MethodDebugInformation = tables.row(number)?;
            let has_several = row.document.row == 0 && row.sequence_points != BlobIndex(0);
            if has_several || row.document.row == document.number {
                methods.push(MetadataToken::new(Table::Method, number as usize - 1));
            }
        }
        Ok(methods)
    }

    pub fn embedded_source(&self, document: &Document) -> Reading<Option<Vec<u8>>> {
        let owner = Token::new(TableId::Document, document.number);
        let Some(blob) = self.custom_information(owner, EMBEDDED_SOURCE)? else {
            return Ok(None);
        };
        let name = "an embedded source";
        let mut cursor = Cursor::new(name, &blob);
        let bytes = match cursor.u32()? {
            0 => cursor.rest().to_vec(),
            size => inflate(name, cursor.rest(), size, limits::SOURCE_BYTES)?,
        };
        self.allowance.charge::<u8>(bytes.len())?;
        Ok(Some(bytes))
    }

    fn document(&self, number: u32) -> Reading<Arc<Document>> {
        self.documents.get_or_read(number, || {
            let heaps = &self.streams.heaps;
            let row: rows::Document = self.streams.tables.row(number)?;
            let name = self.document_name(row.name)?;
            let checksum = heaps.blob(row.hash)?;
            self.allowance
                .charge::<u8>(size_of::<Document>() + name.len() + checksum.len())?;
            Ok(Arc::new(Document {
                number,
                name: name.into(),
                checksum: checksum.into(),
                has_unicode_line_ends: heaps.guid(row.language)? != F_SHARP,
            }))
        })
    }

    /// A name is stored as a separator and the parts between those, so that paths share folders.
    fn document_name(&self, index: BlobIndex) -> Reading<String> {
        let blob = self.streams.heaps.blob(index)?;
        self.allowance.charge::<u8>(blob.len())?;
        let mut cursor = Cursor::new("a source file's name", &blob);
        let separator = cursor.u8()?;
        let mut name = Vec::new();
        while !cursor.is_at_end() {
            let part = self.streams.heaps.blob(BlobIndex(cursor.compressed()?))?;
            if name.len() + part.len() > limits::NAME_BYTES {
                let fault = format_args!("has over {} bytes", limits::NAME_BYTES);
                return Err(cursor.damage(fault));
            }
            name.extend_from_slice(&part);
            if separator != 0 && !cursor.is_at_end() {
                name.push(separator);
            }
        }
        Ok(String::from_utf8_lossy(&name).into_owned())
    }

    fn points_of(&self, method_row: u32) -> Reading<Vec<SequencePoint>> {
        let tables = &self.streams.tables;
        // The table is left out if no method has any.
        if tables.count(TableId::MethodDebugInformation) == 0 {
            return Ok(Vec::new());
        }
        let row: rows::MethodDebugInformation = tables.row(method_row)?;
        let blob = self.streams.heaps.blob(row.sequence_points)?;
        self.allowance
            .charge::<SequencePoint>(blob.len() / SHORTEST_POINT)?;
        sequence_points::decode(&blob, row.document.row, |number| self.document(number))
    }

    fn locals_of(&self, method: Token) -> Reading<Vec<NamedLocal>> {
        let tables = &self.streams.tables;
        let mut locals = Vec::new();
        for number in tables.owned_by::<rows::LocalScope>(method)? {
            let scope: rows::LocalScope = tables.row(number)?;
            let variables = tables.run(number, |row: rows::LocalScope| row.first_variable)?;
            self.allowance.charge::<NamedLocal>(variables.len())?;
            for number in variables {
                let variable: rows::LocalVariable = tables.row(number)?;
                let name = self.streams.heaps.string(variable.name)?;
                self.allowance.charge::<u8>(name.len())?;
                if variable.flags & HIDDEN_LOCAL == 0 && !name.is_empty() {
                    locals.push(NamedLocal {
                        slot: variable.slot,
                        name: (*name).into(),
                        scope: offsets(scope.start, scope.length),
                    });
                }
            }
        }
        locals.sort_by_key(|local| (local.slot, local.scope.start));
        Ok(locals)
    }

    fn kickoff_of(&self, method: Token) -> Reading<Option<MetadataToken>> {
        let row: Option<rows::StateMachineMethod> = self.streams.tables.one_owned_by(method)?;
        Ok(row.and_then(|row| method_token(row.kickoff)))
    }

    fn move_next_of(&self, kickoff: Token) -> Reading<Option<MetadataToken>> {
        let tables = &self.streams.tables;
        let by_kickoff = self.state_machines.get_or_init(|| {
            let mut by_kickoff = FxHashMap::default();
            for number in tables.all(TableId::StateMachineMethod) {
                let row: rows::StateMachineMethod = tables.row(number)?;
                by_kickoff.insert(row.kickoff, row.move_next);
            }
            Ok(by_kickoff)
        });
        let by_kickoff = by_kickoff.as_ref().map_err(Damage::clone)?;
        Ok(by_kickoff.get(&kickoff).copied().and_then(method_token))
    }

    fn hoisted_scopes_of(&self, method: Token) -> Reading<Vec<Range<IlOffset>>> {
        let blob = self.custom_information(method, HOISTED_SCOPES)?;
        let blob = blob.unwrap_or_default();
        self.allowance.charge::<u8>(blob.len())?;
        let mut cursor = Cursor::new("a list of hoisted locals' scopes", &blob);
        let mut scopes = Vec::new();
        while !cursor.is_at_end() {
            scopes.push(offsets(cursor.u32()?, cursor.u32()?));
        }
        Ok(scopes)
    }

    fn custom_information(&self, owner: Token, kind: u128) -> Reading<Option<Cow<'_, [u8]>>> {
        let Streams { tables, heaps, .. } = &self.streams;
        for number in tables.owned_by::<rows::CustomDebugInformation>(owner)? {
            let row: rows::CustomDebugInformation = tables.row(number)?;
            if heaps.guid(row.kind)? == kind {
                return heaps.blob(row.value).map(Some);
            }
        }
        Ok(None)
    }
}

fn method_token(method: Token) -> Option<MetadataToken> {
    let index = method.row.checked_sub(1)?;
    Some(MetadataToken::new(Table::Method, index as usize))
}

fn offsets(start: u32, length: u32) -> Range<IlOffset> {
    IlOffset(start)..IlOffset(start.saturating_add(length))
}
