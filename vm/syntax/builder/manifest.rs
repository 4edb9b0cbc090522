//! Gathers what an assembly says of itself and of what it needs.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::metadata::{AssemblyDecl, Attributes, Manifest, Name};
use crate::syntax::grammar::ManifestEntry;

#[derive(Default)]
pub struct ManifestBuilder {
    pub assembly_name: Option<Name>,
    pub module_attributes: Attributes,
    assembly_attributes: Attributes,
    module_refs: IndexSet<Name, FxBuildHasher>,
    /// Without its `module_refs`.
    manifest: Manifest,
}

impl ManifestBuilder {
    pub fn add(&mut self, entry: ManifestEntry) {
        let manifest = &mut self.manifest;
        match entry {
            ManifestEntry::Assembly {
                name,
                identity,
                hash_algorithm,
                attributes,
            } => {
                // Of several `.assembly` declarations, the later ones add only their attributes.
                if self.assembly_name.is_none() {
                    self.assembly_name = Some(name);
                    manifest.identity = identity;
                    manifest.hash_algorithm = hash_algorithm;
                }
                for attribute in attributes.all() {
                    self.assembly_attributes.push(attribute.clone());
                }
            }
            ManifestEntry::AssemblyRef(reference) => manifest.assembly_refs.push(reference),
            ManifestEntry::Module(None) => {}
            ManifestEntry::Module(name) => manifest.module_name = name,
            ManifestEntry::ModuleRef(name) => self.add_module_ref(name),
            ManifestEntry::File(file) => manifest.files.push(file),
            ManifestEntry::ExportedType(exported) => manifest.exported_types.push(exported),
            ManifestEntry::Resource(resource) => manifest.resources.push(resource),
        }
    }

    pub fn add_module_ref(&mut self, name: Name) {
        self.module_refs.insert(name);
    }

    /// An assembly that has nothing else yet.
    pub fn into_assembly(self) -> AssemblyDecl {
        AssemblyDecl {
            name: self.assembly_name,
            manifest: Manifest {
                module_refs: self.module_refs.into_iter().collect(),
                ..self.manifest
            },
            attributes: self.assembly_attributes,
            module_attributes: self.module_attributes,
            ..AssemblyDecl::default()
        }
    }
}
