//! Where the program's classes, methods and instructions stand in its source.
//!
//! Everything else knows an instruction by its method and IL offset. Only [`Symbols`] turns that
//! into a [`Location`], and a line or a label back into instructions, so it alone has to know how
//! the source is tied to the code: by the parser's tables for IL text, and by a PDB for a compiled
//! assembly.

use std::sync::Arc;

use super::compiled::CompiledPlaces;
use super::line_starts::{LineStart, is_file_called};
use super::location::Location;
use crate::exec::Machine;
use crate::metadata::{DebugInfo, IlOffset, MetadataToken, SourceRange};
use crate::runtime::{CodeSite, DeclaredSite};
use crate::syntax::{FileId, MethodPlaces, SourceFile, SourceMap, TextPlaces};
use crate::types::{AssemblyId, ClassId, Mention, MethodDefinition, Types, Whereabouts};

/// The core library has none, so nothing in it has a location.
pub struct Symbols {
    program_name: String,
    sources: SourceMap,
    /// One table for each of the program's assemblies, in their order.
    tables: Vec<TextPlaces>,
    compiled: CompiledPlaces,
}

impl Symbols {
    pub fn new(program_name: String, sources: SourceMap, tables: Vec<TextPlaces>) -> Self {
        Self {
            program_name,
            sources,
            tables,
            compiled: CompiledPlaces::default(),
        }
    }

    pub fn of(machine: &Machine) -> &Self {
        let symbols = machine.symbols.downcast_ref();
        symbols.expect("a machine is built with its program's symbols")
    }

    /// The IL files that were given, in order, and then those that they include.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.sources.files().map(|(_, file)| &**file)
    }

    /// The name of the first file.
    pub fn program_name(&self) -> &str {
        &self.program_name
    }

    /// Where the class's declaration names it.
    pub fn class_location(&self, types: &Types, class: ClassId) -> Option<Location> {
        let token = types.class_declaration(class).token;
        self.name_location(types.class_assembly(class), token)
    }

    /// Where the declaration of a class, a field or a method names it.
    pub fn name_location(&self, assembly: AssemblyId, token: MetadataToken) -> Option<Location> {
        Location::of_span(&self.sources, self.table(assembly)?.name_of(token)?)
    }

    /// Where a class's name is written. `user` is the instruction that needs the class, or the name
    /// of the declaration that does.
    pub fn mention_location(&self, mention: &Mention, user: Option<&Location>) -> Option<Location> {
        let table = self.table(mention.assembly)?;
        let mentions = &table.class_mentions;
        let name = &mention.name;
        let span = match mention.whereabouts {
            Some(Whereabouts::TypeOf(token)) => mentions.last_before(name, table.name_of(token)?),
            Some(Whereabouts::Within(token)) => mentions.first_from(name, table.name_of(token)?),
            None => mentions.first_from(name, user?.span()?),
        }?;
        let in_user = user.and_then(|user| user.narrowed(span));
        in_user.or_else(|| Location::of_span(&self.sources, span))
    }

    /// Where the method's declaration names it. A PDB knows only where its code starts.
    pub fn method_location(&self, types: &Types, method: MethodDefinition) -> Option<Location> {
        if let Some(info) = types.debug_info_around(method) {
            let offset = None;
            return Some(
                self.compiled
                    .location(types, info, DeclaredSite { method, offset }),
            );
        }
        Location::of_span(&self.sources, self.places_in(types, method)?.name)
    }

    pub fn site_location(&self, types: &Types, site: CodeSite) -> Option<Location> {
        self.declared_site_location(types, site.as_declared(types))
    }

    /// A site that is no instruction has the location of its method's name.
    pub fn declared_site_location(&self, types: &Types, site: DeclaredSite) -> Option<Location> {
        match types.debug_info_around(site.method) {
            Some(info) => Some(self.compiled.location(types, info, site)),
            None => self.il_location(types, site),
        }
    }

    /// As [`declared_site_location`](Self::declared_site_location), but in IL even if a PDB knows
    /// the source.
    pub fn il_location(&self, types: &Types, site: DeclaredSite) -> Option<Location> {
        if let Some(info) = types.debug_info_around(site.method) {
            return Some(self.compiled.in_listing(types, info, site, None));
        }
        let places = self.places_in(types, site.method)?;
        let instruction = site.offset.and_then(|offset| places.instruction(offset));
        let location = Location::of_span(&self.sources, instruction.unwrap_or(places.name))?;
        Some(location.with_original(places.original_line(site.offset)))
    }

    /// The location of what a sequence point of this assembly names.
    pub fn source_location(&self, info: &dyn DebugInfo, range: &SourceRange) -> Location {
        self.compiled.in_source(info, range, None)
    }

    /// The sources of the program's compiled assemblies, as their PDBs name them.
    pub fn source_names(&self, types: &Types) -> Vec<String> {
        let mut names = Vec::new();
        for (_, info) in compiled_assemblies(types) {
            let documents = info.documents().unwrap_or_default();
            names.extend(documents.iter().map(|document| document.name.to_string()));
        }
        names
    }

    pub fn labels(&self, types: &Types, method: MethodDefinition) -> Vec<&str> {
        match self.places_in(types, method) {
            Some(places) => places.labels.iter().map(|label| &*label.name).collect(),
            None => Vec::new(),
        }
    }

    /// In order of offset.
    pub fn labels_with_offsets(
        &self,
        types: &Types,
        method: MethodDefinition,
    ) -> impl Iterator<Item = (&str, IlOffset)> {
        let places = self.places_in(types, method).into_iter();
        let labels = places.flat_map(|places| &places.labels);
        labels.filter_map(|label| Some((&*label.name, label.offset?)))
    }

    /// Each instruction of a compiled method has the label that a listing gives it: `IL_0012`.
    pub fn labelled_site(
        &self,
        types: &Types,
        method: MethodDefinition,
        label: &str,
    ) -> Option<DeclaredSite> {
        let offset = if types.debug_info_around(method).is_some() {
            let offset = u32::from_str_radix(label.strip_prefix("IL_")?, 16).ok()?;
            let body = types.declaration_of(method).body()?;
            body.instruction_at(IlOffset(offset))?.offset
        } else {
            self.places_in(types, method)?.labelled(label)?
        };
        Some(DeclaredSite {
            method,
            offset: Some(offset),
        })
    }

    /// The instructions that start the first line that has any, from `line` on. `file` is an IL
    /// file or else a source that `.line` or a PDB names, and may lack its folders.
    ///
    /// A line of IL gives one instruction. A line of another source gives one in each method that
    /// was compiled from it.
    pub fn sites_from_line(&self, types: &mut Types, file: &str, line: u32) -> Vec<DeclaredSite> {
        let mut il_files = self.sources.files();
        let starts = match il_files.find(|(_, source)| is_file_called(source.name(), file)) {
            Some((id, source)) => self
                .start_of_il_line(id, source, line)
                .into_iter()
                .collect(),
            None => {
                let mut starts = self.starts_of_original_line(file, line);
                for (assembly, info) in compiled_assemblies(types) {
                    starts.extend(self.compiled.starts_of_line(assembly, &*info, file, line));
                }
                starts
            }
        };
        starts
            .into_iter()
            .filter_map(|start| start.site(types))
            .collect()
    }

    fn start_of_il_line(&self, file: FileId, source: &SourceFile, line: u32) -> Option<LineStart> {
        let first_byte = source.line_range(line).start as u32;
        self.assemblies().find_map(|(assembly, table)| {
            let (instruction, span) = table.first_instruction_from(file, first_byte)?;
            let (line, _) = source.line_column(span.start);
            Some(LineStart {
                line,
                assembly,
                method: instruction.method,
                offset: instruction.offset,
            })
        })
    }

    fn starts_of_original_line(&self, file: &str, line: u32) -> Vec<LineStart> {
        let mut starts = Vec::new();
        for (assembly, table) in self.assemblies() {
            for (method, places) in table.methods() {
                if let Some((line, offset)) = first_original_line(places, file, line) {
                    starts.push(LineStart {
                        line,
                        assembly,
                        method,
                        offset,
                    });
                }
            }
        }
        let nearest = starts.iter().map(|start| start.line).min();
        starts.retain(|start| Some(start.line) == nearest);
        starts
    }

    fn assemblies(&self) -> impl Iterator<Item = (AssemblyId, &TextPlaces)> {
        (0..).map(AssemblyId::Program).zip(&self.tables)
    }

    fn table(&self, assembly: AssemblyId) -> Option<&TextPlaces> {
        match assembly {
            AssemblyId::Library | AssemblyId::Framework(_) => None,
            AssemblyId::Program(number) => self.tables.get(number as usize),
        }
    }

    fn places_in(&self, types: &Types, method: MethodDefinition) -> Option<&MethodPlaces> {
        let table = self.table(types.class_assembly(method.class))?;
        table.method(types.declaration_of(method).token)
    }
}

fn compiled_assemblies(types: &Types) -> impl Iterator<Item = (AssemblyId, Arc<dyn DebugInfo>)> {
    types.program_assemblies().filter_map(|assembly| {
        let info = types.assembly_declaration(assembly)?.debug_info.clone()?;
        Some((assembly, info))
    })
}

/// The lowest line of `file`, from `wanted` on, that the method has code of, and where that starts.
fn first_original_line(places: &MethodPlaces, file: &str, wanted: u32) -> Option<(u32, IlOffset)> {
    places
        .lines
        .iter()
        .filter(|entry| {
            entry
                .file
                .as_ref()
                .is_some_and(|name| is_file_called(name, file))
        })
        .filter_map(|entry| Some((entry.range?.line, entry.offset?)))
        .filter(|&(line, _)| line >= wanted)
        .min()
}
