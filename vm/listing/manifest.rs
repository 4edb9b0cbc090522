//! What an assembly says of itself, of what it needs, and of what it exports and embeds.

use std::fmt::from_fn;
use std::io::{self, Write};

use super::flags::{keywords_for, visibility};
use super::literals::{name, string, write_list};
use super::page::Page;
use super::types::Scope;
use crate::metadata::{
    Access, AssemblyDecl, AssemblyIdentity, AssemblyRef, ClassFlags, ExportedType, FileDecl, Home,
    Resource, Version,
};
use crate::syntax::keywords;

impl Page<'_> {
    pub fn manifest(&mut self, assembly: &AssemblyDecl) -> io::Result<()> {
        let manifest = &assembly.manifest;
        for module in &manifest.module_refs {
            self.line(format_args!(".module extern {}", name(module)))?;
        }
        for reference in &manifest.assembly_refs {
            self.assembly_ref(reference)?;
        }
        if let Some(own_name) = &assembly.name {
            let flags = keywords_for(manifest.identity.flags, keywords::ASSEMBLY);
            self.line(format_args!(".assembly {flags}{}", name(own_name)))?;
            self.open()?;
            self.attributes(&assembly.attributes, Scope::NONE)?;
            if let Some(algorithm) = manifest.hash_algorithm {
                self.line(format_args!(".hash algorithm 0x{algorithm:08X}"))?;
            }
            self.identity(&manifest.identity)?;
            self.close()?;
        }
        for file in &manifest.files {
            self.file(file)?;
        }
        for exported in &manifest.exported_types {
            self.exported_type(exported)?;
        }
        for resource in &manifest.resources {
            self.resource(resource)?;
        }
        if let Some(module) = &manifest.module_name {
            self.line(format_args!(".module {}", name(module)))?;
        }
        self.attributes(&assembly.module_attributes, Scope::NONE)?;
        for attached in &assembly.reference_attributes {
            self.reference_attribute(attached)?;
        }
        Ok(())
    }

    fn assembly_ref(&mut self, reference: &AssemblyRef) -> io::Result<()> {
        let flags = keywords_for(reference.identity.flags, keywords::ASSEMBLY);
        let name = name(&reference.name);
        self.line(format_args!(".assembly extern {flags}{name}"))?;
        self.open()?;
        self.attributes(&reference.attributes, Scope::NONE)?;
        self.assigned_bytes(".hash", reference.hash.as_deref())?;
        self.identity(&reference.identity)?;
        self.close()
    }

    fn identity(&mut self, identity: &AssemblyIdentity) -> io::Result<()> {
        self.assigned_bytes(".publickey", identity.public_key.as_deref())?;
        self.assigned_bytes(".publickeytoken", identity.public_key_token.as_deref())?;
        let Version([major, minor, build, revision]) = identity.version;
        self.line(format_args!(".ver {major}:{minor}:{build}:{revision}"))?;
        if let Some(culture) = &identity.culture {
            self.line(format_args!(".locale {}", string(culture)))?;
        }
        Ok(())
    }

    fn assigned_bytes(&mut self, directive: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let Some(bytes) = bytes else {
            return Ok(());
        };
        self.start(format_args!("{directive} = "))?;
        self.end_with_bytes(bytes)
    }

    fn file(&mut self, file: &FileDecl) -> io::Result<()> {
        self.start(".file ")?;
        if !file.has_metadata {
            write!(self, "nometadata ")?;
        }
        writeln!(self, "{}", name(&file.name))?;
        self.assigned_bytes("    .hash", file.hash.as_deref())?;
        if file.has_entry_point {
            self.line("    .entrypoint")?;
        }
        Ok(())
    }

    fn exported_type(&mut self, exported: &ExportedType) -> io::Result<()> {
        self.start(".class extern ")?;
        if exported.flags.nested_access() != Access::Private {
            write!(self, "{}", visibility(exported.flags))?;
        }
        if exported.flags.contains(ClassFlags::FORWARDER) {
            write!(self, "forwarder ")?;
        }
        writeln!(self, "{}", name(&exported.name))?;
        self.open()?;
        self.attributes(&exported.attributes, Scope::NONE)?;
        if let Some(home) = &exported.home {
            self.home(home)?;
        }
        if let Some(token) = exported.token_hint {
            self.line(format_args!(".class 0x{token:08X}"))?;
        }
        self.close()
    }

    fn resource(&mut self, resource: &Resource) -> io::Result<()> {
        let access = if resource.is_public {
            "public"
        } else {
            "private"
        };
        self.line(format_args!(".mresource {access} {}", name(&resource.name)))?;
        self.open()?;
        self.attributes(&resource.attributes, Scope::NONE)?;
        match &resource.home {
            Some(home) => self.home(home)?,
            None => self.comment("Embedded. IL text has no place for its bytes.")?,
        }
        self.close()
    }

    fn home(&mut self, home: &Home) -> io::Result<()> {
        self.line(from_fn(|f| match home {
            Home::File {
                name: file,
                offset: 0,
            } => write!(f, ".file {}", name(file)),
            Home::File { name: file, offset } => {
                write!(f, ".file {} at 0x{offset:08X}", name(file))
            }
            Home::Assembly(assembly) => write!(f, ".assembly extern {}", name(assembly)),
            Home::Enclosing(path) => {
                f.write_str(".class extern ")?;
                write_list(f, path, "/", |f, part| write!(f, "{}", name(part)))
            }
        }))
    }
}
