//! What an assembly says of itself, of what it needs, and of what it exports and embeds.

use std::sync::Arc;

use indexmap::IndexSet;

use super::module::Module;
use super::names::DottedNames;
use crate::assembly::format::{Cursor, Reading, TableId, Token, limits, rows};
use crate::metadata::{
    AssemblyFlags, AssemblyIdentity, AssemblyRef, ClassFlags, Damage, Deferred, ExportedType,
    FileDecl, Home, Manifest, Name, Resource, Version,
};

/// An assembly's flag: the blob is a whole public key, and not its token.
const HAS_PUBLIC_KEY: u32 = 0x1;
const FILE_HAS_NO_METADATA: u32 = 0x1;
const RESOURCE_IS_PUBLIC: u32 = 0x1;

impl Module {
    /// `None` for a module that is no assembly by itself.
    pub(super) fn assembly_row(&self) -> Reading<Option<rows::Assembly>> {
        let mut rows = self.streams.tables.all(TableId::Assembly);
        rows.next().map(|first| self.row(first)).transpose()
    }

    pub(super) fn manifest(self: &Arc<Self>) -> Reading<Manifest> {
        let tables = &self.streams.tables;
        let own: rows::Module = self.row(1)?;
        let mut manifest = Manifest {
            module_name: self.optional_name(own.name)?,
            // Nothing that runs depends on it, so a damaged one does not stop the program.
            module_id: self.streams.heaps.guid(own.id).unwrap_or_default(),
            ..Manifest::default()
        };
        if let Some(row) = self.assembly_row()? {
            manifest.hash_algorithm = Some(row.hash_algorithm);
            manifest.identity = AssemblyIdentity {
                version: version([row.major, row.minor, row.build, row.revision]),
                culture: self.optional_name(row.culture)?,
                public_key: self.optional_blob(row.public_key)?,
                public_key_token: None,
                flags: AssemblyFlags::from_bits_retain(row.flags & !HAS_PUBLIC_KEY),
            };
        }
        for number in tables.all(TableId::AssemblyRef) {
            manifest.assembly_refs.push(self.assembly_ref(number)?);
        }
        let mut module_refs = IndexSet::new();
        for number in tables.all(TableId::ModuleRef) {
            let row: rows::ModuleRef = self.row(number)?;
            module_refs.insert(self.name(row.name)?);
        }
        manifest.module_refs.extend(module_refs);
        for number in tables.all(TableId::File) {
            manifest.files.push(self.file(number)?);
        }
        let mut names = DottedNames::default();
        for number in tables.all(TableId::ExportedType) {
            let exported = self.exported_type(number, &mut names)?;
            manifest.exported_types.push(exported);
        }
        for number in tables.all(TableId::ManifestResource) {
            manifest.resources.push(self.resource(number)?);
        }
        Ok(manifest)
    }

    fn assembly_ref(&self, number: u32) -> Reading<AssemblyRef> {
        let row: rows::AssemblyRef = self.row(number)?;
        let mut identity = AssemblyIdentity {
            version: version([row.major, row.minor, row.build, row.revision]),
            culture: self.optional_name(row.culture)?,
            flags: AssemblyFlags::from_bits_retain(row.flags & !HAS_PUBLIC_KEY),
            ..AssemblyIdentity::default()
        };
        let key_or_token = self.optional_blob(row.key_or_token)?;
        if row.flags & HAS_PUBLIC_KEY != 0 {
            identity.public_key = key_or_token;
        } else {
            identity.public_key_token = key_or_token;
        }
        Ok(AssemblyRef {
            name: self.name(row.name)?,
            identity,
            hash: self.optional_blob(row.hash)?,
            attributes: self.attributes_of(TableId::AssemblyRef, number)?,
        })
    }

    fn file(&self, number: u32) -> Reading<FileDecl> {
        let row: rows::File = self.row(number)?;
        let entry_point = self.container.entry_point().and_then(Token::from_bits);
        Ok(FileDecl {
            name: self.name(row.name)?,
            has_metadata: row.flags & FILE_HAS_NO_METADATA == 0,
            has_entry_point: entry_point == Some(Token::new(TableId::File, number)),
            hash: self.optional_blob(row.hash)?,
        })
    }

    fn exported_type(&self, number: u32, names: &mut DottedNames) -> Reading<ExportedType> {
        let row: rows::ExportedType = self.row(number)?;
        Ok(ExportedType {
            name: names.join(self, row.namespace, row.name)?,
            flags: ClassFlags::from_bits_retain(row.flags),
            home: self.home(row.home, 0)?,
            token_hint: (row.token_hint != 0).then_some(row.token_hint),
            attributes: self.attributes_of(TableId::ExportedType, number)?,
        })
    }

    fn resource(self: &Arc<Self>, number: u32) -> Reading<Resource> {
        let row: rows::ManifestResource = self.row(number)?;
        let name = self.name(row.name)?;
        let home = self.home(row.home, row.offset)?;
        let mut bytes = None;
        if home.is_none() {
            let module = self.clone();
            let part = format!("the resource `{name}`");
            bytes = Some(Deferred::new(move || {
                let bytes = module.embedded_bytes(row.offset as usize);
                bytes.map_err(|damage| module.damage_in(part, &damage))
            }));
        }
        Ok(Resource {
            name,
            is_public: row.flags & RESOURCE_IS_PUBLIC != 0,
            home,
            bytes,
            attributes: self.attributes_of(TableId::ManifestResource, number)?,
        })
    }

    /// They follow their length.
    fn embedded_bytes(&self, offset: usize) -> Reading<Vec<u8>> {
        let resources = self.container.resources()?;
        let prefix = resources.read("its length", offset, size_of::<u32>())?;
        let length = Cursor::new("its length", &prefix).u32()? as usize;
        let bytes = resources.read("it", offset + prefix.len(), length)?;
        self.charge::<u8>(length)?;
        Ok(bytes.into_owned())
    }

    fn home(&self, token: Token, offset: u32) -> Reading<Option<Home>> {
        let Some(token) = token.present() else {
            return Ok(None);
        };
        Ok(Some(match token.table {
            TableId::File => {
                let file: rows::File = self.row(token.row)?;
                let name = self.name(file.name)?;
                Home::File { name, offset }
            }
            TableId::AssemblyRef => Home::Assembly(self.assembly_name(token.row)?),
            _ => Home::Enclosing(self.exported_path(token.row)?),
        }))
    }

    /// The names that lead to an exported type, outermost first.
    fn exported_path(&self, mut number: u32) -> Reading<Vec<Name>> {
        let mut path = Vec::new();
        while path.len() < limits::NESTING {
            let row: rows::ExportedType = self.row(number)?;
            path.insert(0, self.dotted_name(row.namespace, row.name)?);
            if row.home.table != TableId::ExportedType {
                return Ok(path);
            }
            number = row.home.row;
        }
        let limit = limits::NESTING;
        Err(Damage::new(format!(
            "exported types are nested over {limit} deep"
        )))
    }
}

fn version(parts: [u32; 4]) -> Version {
    Version(parts.map(|part| part as u16))
}
