//! Gives each class an id when it is first named, and indexes its members when one is first sought.
//!
//! A class of .NET's own is not even read until something needs its declaration.

use std::sync::{Arc, OnceLock};
use std::{iter, slice};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dispatch::DispatchTables;
use super::{AssemblyId, KnownType, Origin, Problem, TypeId, Types};
use crate::metadata::{ClassDecl, GLOBAL_CLASS, MetadataToken, Name};

/// A name adds one to the weight of a type for each so many bytes, which keeps the text of any type
/// within megabytes.
const BYTES_PER_WEIGHT: usize = 256;

/// A class as declared, without type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(u32);

pub(super) struct Class {
    pub assembly: AssemblyId,
    pub enclosing: Option<ClassId>,
    pub name: Name,
    pub known_as: Option<KnownType>,
    /// What its name adds to the weight of a type.
    pub weight: u32,
    pub dispatch: DispatchTables,
    /// Whether its declaration keeps the loader's rules, once that has been judged.
    pub verdict: Option<Result<(), Problem>>,
    declaration: OnceLock<Arc<ClassDecl>>,
    members: OnceLock<MemberIndex>,
}

/// What tells a class from every other.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ClassKey {
    assembly: AssemblyId,
    enclosing: Option<ClassId>,
    name: Name,
}

type ClassesByName = FxHashMap<Name, Arc<ClassDecl>>;

#[derive(Default)]
pub(super) struct ClassTable {
    classes: Vec<Class>,
    ids: FxHashMap<ClassKey, ClassId>,
}

/// A class's members, as indices into the lists of its declaration.
#[derive(Default)]
pub(super) struct MemberIndex {
    pub methods: FxHashMap<Name, SmallVec<[u32; 2]>>,
    pub fields: FxHashMap<Name, SmallVec<[u32; 1]>>,
    pub instance_fields: Vec<u32>,
    pub literal_fields: Vec<u32>,
    nested: ClassesByName,
}

impl MemberIndex {
    fn of(class: &ClassDecl) -> Self {
        let mut members = Self {
            nested: by_name(&class.nested),
            ..Self::default()
        };
        for (index, method) in (0..).zip(&class.methods) {
            members
                .methods
                .entry(method.name.clone())
                .or_default()
                .push(index);
        }
        for (index, field) in (0..).zip(&class.fields) {
            members
                .fields
                .entry(field.name.clone())
                .or_default()
                .push(index);
            if !field.is_static() {
                members.instance_fields.push(index);
            }
            if field.is_literal() {
                members.literal_fields.push(index);
            }
        }
        members
    }
}

fn by_name(classes: &[Arc<ClassDecl>]) -> ClassesByName {
    classes
        .iter()
        .map(|class| (class.name.clone(), class.clone()))
        .collect()
}

impl Types {
    pub(super) fn class(&self, class: ClassId) -> &Class {
        &self.classes.classes[class.0 as usize]
    }

    pub(super) fn class_mut(&mut self, class: ClassId) -> &mut Class {
        &mut self.classes.classes[class.0 as usize]
    }

    pub fn class_assembly(&self, class: ClassId) -> AssemblyId {
        self.class(class).assembly
    }

    pub fn class_declaration(&self, class: ClassId) -> &Arc<ClassDecl> {
        let class = self.class(class);
        class.declaration.get_or_init(|| {
            let found = self
                .declarations_in(class.assembly)
                .classes
                .named(&class.name);
            Arc::clone(&found.expect("the assembly has the class").declaration)
        })
    }

    /// `None` if the type is no class.
    pub fn declaration(&self, ty: TypeId) -> Option<&Arc<ClassDecl>> {
        self.class_of(ty).map(|class| self.class_declaration(class))
    }

    pub(super) fn members(&self, class: ClassId) -> &MemberIndex {
        let members = &self.class(class).members;
        members.get_or_init(|| MemberIndex::of(self.class_declaration(class)))
    }

    /// The class, and then those that it is nested in, from the inside out.
    pub(super) fn class_and_enclosing(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        iter::successors(Some(class), |&class| self.class(class).enclosing)
    }

    pub(super) fn outermost_class(&self, class: ClassId) -> &Class {
        self.class(self.class_and_enclosing(class).last().unwrap_or(class))
    }

    pub fn enclosing_type(&mut self, ty: TypeId) -> Option<TypeId> {
        let enclosing = self.class(self.class_of(ty)?).enclosing?;
        Some(self.definition(enclosing))
    }

    /// The class that holds the module's global methods and fields, if it has any.
    pub fn global_type(&mut self, module: AssemblyId) -> Result<Option<TypeId>, Problem> {
        let Some(class) = self.top_level_class(module, &GLOBAL_CLASS.into()) else {
            return Ok(None);
        };
        self.require_readable(class)?;
        Ok(Some(self.definition(class)))
    }

    /// A top-level class that the library is known to have.
    pub(super) fn type_in_library(&mut self, name: &str) -> TypeId {
        let key = ClassKey {
            assembly: AssemblyId::Library,
            enclosing: None,
            name: name.into(),
        };
        let class = self.class_id(key, None);
        self.definition(class)
    }

    pub(super) fn top_level_class(&mut self, assembly: AssemblyId, name: &Name) -> Option<ClassId> {
        let key = ClassKey {
            assembly,
            enclosing: None,
            name: name.clone(),
        };
        if let Some(&known) = self.classes.ids.get(&key) {
            return Some(known);
        }
        let class = self.declarations_in(assembly).classes.named(name)?;
        let declaration = assembly.number().map(|_| Arc::clone(&class.declaration));
        // The name may be an alias.
        let name = class.name.clone();
        let id = self.class_id(
            ClassKey {
                name,
                ..key.clone()
            },
            declaration,
        );
        self.classes.ids.insert(key, id);
        Some(id)
    }

    /// `None` unless the class has its id already.
    pub(super) fn known_class(
        &self,
        assembly: AssemblyId,
        enclosing: Option<ClassId>,
        name: &Name,
    ) -> Option<ClassId> {
        let key = ClassKey {
            assembly,
            enclosing,
            name: name.clone(),
        };
        self.classes.ids.get(&key).copied()
    }

    pub(super) fn nested_class(&mut self, enclosing: ClassId, name: &Name) -> Option<ClassId> {
        let declaration = self.members(enclosing).nested.get(name)?.clone();
        let key = ClassKey {
            assembly: self.class(enclosing).assembly,
            enclosing: Some(enclosing),
            name: name.clone(),
        };
        Some(self.class_id(key, Some(declaration)))
    }

    /// `None` if the assembly has no such class. The library's tokens name nothing.
    pub(super) fn class_of_token(
        &mut self,
        assembly: AssemblyId,
        token: MetadataToken,
    ) -> Option<ClassId> {
        let row = self.assembly_declaration(assembly)?.class_row(token)?;
        let enclosing = match row.enclosing {
            Some(token) => Some(self.class_of_token(assembly, token)?),
            None => None,
        };
        let index = row.index as usize;
        let declaration = Arc::clone(match enclosing {
            // A damaged class has no nested ones.
            Some(enclosing) => self.class_declaration(enclosing).nested.get(index)?,
            None => &self.assembly_declaration(assembly)?.classes[index].declaration,
        });
        let key = ClassKey {
            assembly,
            enclosing,
            name: declaration.name.clone(),
        };
        Some(self.class_id(key, Some(declaration)))
    }

    /// Adds the class unless it has an id. Only a top-level class of .NET's own may come without
    /// its declaration.
    fn class_id(&mut self, key: ClassKey, declaration: Option<Arc<ClassDecl>>) -> ClassId {
        if let Some(&known) = self.classes.ids.get(&key) {
            return known;
        }
        let id = ClassId(self.classes.classes.len() as u32);
        self.classes.ids.insert(key.clone(), id);
        let ClassKey {
            assembly,
            enclosing,
            name,
        } = key;

        let parameters = declaration.iter().flat_map(|class| &class.type_parameters);
        let parameters_length: usize = parameters.map(|parameter| parameter.name.len()).sum();
        let own_weight = ((name.len() + parameters_length) / BYTES_PER_WEIGHT) as u32;
        let outer_weight = enclosing.map_or(1, |outer| self.class(outer).weight);
        let known_as = match (assembly, enclosing) {
            (AssemblyId::Library, None) => KnownType::named(&name),
            _ => None,
        };
        self.classes.classes.push(Class {
            assembly,
            enclosing,
            name,
            known_as,
            weight: outer_weight + own_weight,
            dispatch: DispatchTables::default(),
            verdict: None,
            declaration: declaration.map_or_else(OnceLock::new, OnceLock::from),
            members: OnceLock::new(),
        });
        id
    }

    /// Every class of the program in the order declared, each followed by those nested in it.
    ///
    /// This goes through the whole program, so it is for a search that the user has asked for.
    pub fn program_classes(&mut self) -> Vec<ClassId> {
        self.classes_where(|_| true, None)
    }

    /// Those of `program_classes` that are in the files that were given, and not in references.
    ///
    /// With a `clue`, it may leave out what is not near a class whose name ends in that word.
    pub fn given_classes(&mut self, clue: Option<&str>) -> Vec<ClassId> {
        self.classes_where(|origin| origin.is_given, clue)
    }

    /// The rest of `program_classes`.
    pub fn referenced_classes(&mut self, clue: Option<&str>) -> Vec<ClassId> {
        self.classes_where(|origin| !origin.is_given, clue)
    }

    /// Those of `program_classes` that are IL text, and so have been read anyway.
    pub(super) fn text_classes(&mut self) -> Vec<ClassId> {
        self.classes_where(|origin| !origin.is_compiled, None)
    }

    fn classes_where(
        &mut self,
        is_wanted: fn(&Origin) -> bool,
        clue: Option<&str>,
    ) -> Vec<ClassId> {
        let assemblies = self.assemblies.clone();
        let mut all = Vec::new();
        for (number, declaration) in (0..).zip(assemblies.iter()) {
            if !is_wanted(assemblies.origin(number)) {
                continue;
            }
            for class in declaration.classes.to_search(clue) {
                let declared = slice::from_ref(&*class.declaration);
                self.list_classes(AssemblyId::Program(number), None, declared, &mut all);
            }
        }
        all
    }

    /// The damage of the first of the program's classes that has any, for a search that has found
    /// nothing: what it sought may be there.
    pub fn require_all_readable(&mut self) -> Result<(), Problem> {
        for class in self.program_classes() {
            self.require_readable(class)?;
        }
        Ok(())
    }

    fn list_classes(
        &mut self,
        assembly: AssemblyId,
        enclosing: Option<ClassId>,
        declared: &[Arc<ClassDecl>],
        all: &mut Vec<ClassId>,
    ) {
        for class in declared {
            let key = ClassKey {
                assembly,
                enclosing,
                name: class.name.clone(),
            };
            let id = self.class_id(key, Some(class.clone()));
            all.push(id);
            self.list_classes(assembly, Some(id), &class.nested, all);
        }
    }

    /// The names of `program_classes`, made one at a time. `separator` comes before a nested name.
    pub(super) fn program_class_paths(&self, separator: char) -> impl Iterator<Item = String> {
        // For each level of nesting: how its paths start, and the classes that are still to come.
        let mut levels = Vec::new();
        let assemblies = self.assemblies.iter();
        let mut top_level = assemblies.flat_map(|assembly| assembly.classes.iter());
        iter::from_fn(move || {
            loop {
                let Some((prefix, classes)) = levels.last_mut() else {
                    let class = top_level.next()?;
                    levels.push((String::new(), slice::from_ref(&*class.declaration).iter()));
                    continue;
                };
                if let Some(class) = classes.next() {
                    let path = format!("{prefix}{}", class.name);
                    levels.push((format!("{path}{separator}"), class.nested.iter()));
                    return Some(path);
                }
                levels.pop();
            }
        })
    }
}
