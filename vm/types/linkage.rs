//! The files of a program, and what the name of an assembly stands for among them.
//!
//! Each module of an assembly has a number of its own, since tokens count within one file.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::metadata::{ArgumentValue, AssemblyDecl, Damage, Home, Name};

/// It derefs to the declarations, in the order in which they were added.
#[derive(Clone, Default)]
pub struct Assemblies {
    declarations: Vec<Arc<AssemblyDecl>>,
    entries: Vec<Entry>,
    /// By name, in lower case. The framework's names are not here.
    bindings: FxHashMap<String, Binding>,
}

/// How a file came into the program.
#[derive(Clone)]
pub struct Origin {
    /// What messages call it.
    pub file_name: Name,
    /// The user named it as a part of the program, and not as a reference.
    pub is_given: bool,
    /// It is a binary, and not IL text.
    pub is_compiled: bool,
}

#[derive(Clone)]
pub(super) enum Binding {
    Loaded(u32),
    Absent(Absence),
}

/// Why a file that the program refers to is not in it. That is no error until it is needed.
#[derive(Clone)]
pub enum Absence {
    /// With a sentence that says where it was sought.
    NotFound(String),
    Damaged(Damage),
}

#[derive(Clone)]
struct Entry {
    origin: Origin,
    is_passed_over: bool,
    /// The module that has the manifest, which is most often this one.
    main: u32,
    /// The other modules, for the one that has the manifest.
    modules: Vec<u32>,
    absent_module: Option<(Name, Absence)>,
    forwarders: Forwarders,
    grants: OnceLock<Grants>,
}

/// For each class that an assembly forwards, the assembly that it forwards to.
#[derive(Clone, Default)]
pub struct Forwarders(OnceLock<FxHashMap<Name, Name>>);

impl Forwarders {
    /// It must always be given the same assembly.
    pub(super) fn target(&self, assembly: &AssemblyDecl, class: &str) -> Option<&Name> {
        let targets = self.0.get_or_init(|| {
            let mut targets = FxHashMap::default();
            for exported in &assembly.manifest.exported_types {
                if let Some(Home::Assembly(target)) = &exported.home {
                    targets.insert(exported.name.clone(), target.clone());
                }
            }
            targets
        });
        targets.get(class)
    }
}

/// Sets of assemblies, by their names in lower case.
#[derive(Clone)]
struct Grants {
    /// They may use what is internal to this one.
    friends: FxHashSet<String>,
    /// This one may use all that they have.
    unchecked: FxHashSet<String>,
}

impl Assemblies {
    /// Of several assemblies with one name, the name stands for the first.
    pub fn add(&mut self, assembly: AssemblyDecl, origin: Origin) {
        let number = self.len() as u32;
        if let Some(name) = &assembly.name {
            let key = name.to_ascii_lowercase();
            if !matches!(self.bindings.get(&key), Some(Binding::Loaded(_))) {
                self.bindings.insert(key, Binding::Loaded(number));
            }
        }
        self.push(assembly, origin, number);
    }

    /// The module takes the name and the attributes of its assembly.
    pub fn add_module(&mut self, main: u32, mut module: AssemblyDecl, file_name: Name) {
        let assembly = &self.declarations[main as usize];
        module.name = assembly.name.clone();
        module.attributes = assembly.attributes.clone();
        let origin = Origin {
            file_name,
            ..self.origin(main).clone()
        };
        let number = self.len() as u32;
        self.entries[main as usize].modules.push(number);
        self.push(module, origin, main);
    }

    pub fn note_absent(&mut self, name: &str, absence: Absence) {
        let binding = self.bindings.entry(name.to_ascii_lowercase());
        binding.or_insert(Binding::Absent(absence));
    }

    pub fn note_absent_module(&mut self, main: u32, name: Name, absence: Absence) {
        let first = &mut self.entries[main as usize].absent_module;
        first.get_or_insert((name, absence));
    }

    /// Takes an assembly other than the first for none of the user's code.
    pub fn pass_over(&mut self, name: &str) {
        if let Some(&Binding::Loaded(number @ 1..)) = self.binding(name) {
            self.entries[number as usize].is_passed_over = true;
        }
    }

    pub(super) fn is_passed_over(&self, number: u32) -> bool {
        self.entry(number).is_passed_over
    }

    /// Whether an assembly of this name has been added, or noted as absent.
    pub fn is_settled(&self, name: &str) -> bool {
        self.binding(name).is_some()
    }

    pub fn origin(&self, number: u32) -> &Origin {
        &self.entry(number).origin
    }

    /// Whether it is the module that has the manifest of its assembly.
    pub fn is_main_module(&self, number: u32) -> bool {
        self.entry(number).main == number
    }

    fn push(&mut self, declaration: AssemblyDecl, origin: Origin, main: u32) {
        self.declarations.push(Arc::new(declaration));
        self.entries.push(Entry {
            origin,
            is_passed_over: false,
            main,
            modules: Vec::new(),
            absent_module: None,
            forwarders: Forwarders::default(),
            grants: OnceLock::new(),
        });
    }

    fn entry(&self, number: u32) -> &Entry {
        &self.entries[number as usize]
    }

    pub(super) fn binding(&self, name: &str) -> Option<&Binding> {
        self.bindings.get(&name.to_ascii_lowercase())
    }

    /// The module of the same assembly that has its manifest.
    pub(super) fn main_module(&self, number: u32) -> &AssemblyDecl {
        &self.declarations[self.entry(number).main as usize]
    }

    fn main_entry(&self, number: u32) -> &Entry {
        self.entry(self.entry(number).main)
    }

    /// This module, and then the others of its assembly.
    pub(super) fn modules_around(&self, number: u32) -> impl Iterator<Item = u32> {
        let main = self.entry(number).main;
        let all = self.entry(main).modules.iter().copied().chain([main]);
        let others = all.filter(move |&other| other != number);
        [number].into_iter().chain(others)
    }

    /// The first module of the same assembly that could not be loaded.
    pub(super) fn absent_module(&self, number: u32) -> Option<&(Name, Absence)> {
        self.main_entry(number).absent_module.as_ref()
    }

    /// The assembly to which this one forwards a top-level class.
    pub(super) fn forwarder(&self, number: u32, class: &str) -> Option<&Name> {
        let forwarders = &self.main_entry(number).forwarders;
        forwarders.target(self.main_module(number), class)
    }

    /// Whether the two are one assembly, or `owner` has `InternalsVisibleTo` for `user`.
    pub(super) fn shares_internals(&self, owner: u32, user: u32) -> bool {
        self.entry(owner).main == self.entry(user).main
            || self.is_among(&self.grants(owner).friends, user)
    }

    /// Whether `user` has `IgnoresAccessChecksTo` for `owner`.
    pub(super) fn ignores_access(&self, user: u32, owner: u32) -> bool {
        self.is_among(&self.grants(user).unchecked, owner)
    }

    fn is_among(&self, names: &FxHashSet<String>, number: u32) -> bool {
        let name = self.declarations[number as usize].name.as_ref();
        !names.is_empty() && name.is_some_and(|name| names.contains(&name.to_ascii_lowercase()))
    }

    fn grants(&self, number: u32) -> &Grants {
        self.entry(number).grants.get_or_init(|| {
            let assembly = &self.declarations[number as usize];
            Grants {
                friends: assemblies_named_by(assembly, "InternalsVisibleToAttribute"),
                unchecked: assemblies_named_by(assembly, "IgnoresAccessChecksToAttribute"),
            }
        })
    }
}

impl Deref for Assemblies {
    type Target = [Arc<AssemblyDecl>];

    fn deref(&self) -> &[Arc<AssemblyDecl>] {
        &self.declarations
    }
}

/// A public key may follow a name. Like .NET, cilvm checks no signature, so it passes over that.
fn assemblies_named_by(assembly: &AssemblyDecl, attribute_class: &str) -> FxHashSet<String> {
    let mut names = FxHashSet::default();
    for attribute in assembly.compiler_services(attribute_class) {
        if let Ok(arguments) = attribute.arguments(&|_| None)
            && let Some(ArgumentValue::String(full_name)) = arguments.fixed.first()
        {
            let name = full_name.split(',').next().unwrap_or_default();
            names.insert(name.trim().to_ascii_lowercase());
        }
    }
    names
}
