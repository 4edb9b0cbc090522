//! A class that is not found: whose it would have to be, and which one may have been meant.

use std::cmp::Reverse;
use std::slice;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::dictionary::Dictionary;
use super::members::MemberKind;
use super::mention::Mention;
use crate::metadata::{ClassDecl, GLOBAL_CLASS, Name, TypeName};
use crate::spelling::{LONGEST_COMPARED, shared_prefix, slips};
use crate::types::class_search::Home;
use crate::types::framework::looks_like_framework;
use crate::types::{AssemblyId, ClassId, Problem, Types};

/// How many classes of one bare name are candidates.
const MOST_NAMESAKES: usize = 32;

/// The paths of some classes, such as `Namespace.Outer/Inner`.
pub struct ClassNames {
    paths: Dictionary,
    /// The paths by their `bare_name`.
    namesakes: FxHashMap<String, Vec<Name>>,
}

impl ClassNames {
    fn new(paths: Vec<Name>) -> Self {
        let mut namesakes = FxHashMap::<String, Vec<Name>>::default();
        for path in &paths {
            let alike = namesakes.entry(bare_name(path)).or_default();
            if alike.len() < MOST_NAMESAKES {
                alike.push(path.clone());
            }
        }
        Self {
            paths: Dictionary::new(paths),
            namesakes,
        }
    }

    /// A class that differs only in its namespace, in what it is nested in, or in its arity.
    fn namesake(&self, wanted: &str) -> Option<&str> {
        let alike = self.namesakes.get(&bare_name(wanted))?.iter();
        alike
            .map(|path| &**path)
            .filter(|&path| path != wanted)
            .min_by_key(|path| (Reverse(shared_prefix(path, wanted)), path.len()))
    }
}

/// The last name of a path, in lower case and without an arity.
fn bare_name(path: &str) -> String {
    let last = path.rsplit(['.', '/', '+']).next().unwrap_or_default();
    without_arity(last).to_lowercase()
}

fn without_arity(name: &str) -> &str {
    name.rsplit_once('`').map_or(name, |(stem, _)| stem)
}

/// Leaves out the classes whose paths are too long to have been typed, with all inside them.
fn add_paths(prefix: &str, classes: &[Arc<ClassDecl>], paths: &mut Vec<Name>) {
    for class in classes {
        if &*class.name != GLOBAL_CLASS && prefix.len() + class.name.len() <= LONGEST_COMPARED {
            let path = format!("{prefix}{}", class.name);
            add_paths(&format!("{path}/"), &class.nested, paths);
            paths.push(path.into());
        }
    }
}

impl Types {
    /// `from` is the assembly in which the name is written. `enclosing` is the innermost of the
    /// classes around it that was found.
    #[cold]
    pub(in crate::types) fn missing_class(
        &mut self,
        name: &TypeName,
        from: AssemblyId,
        enclosing: Option<ClassId>,
    ) -> Problem {
        let mut mention = Mention {
            assembly: from,
            name: name.clone(),
            whereabouts: None,
            remark: None,
        };
        let home = match enclosing {
            Some(enclosing) => self.class_assembly(enclosing),
            None => {
                let home = self.home_of(name, from);
                if let Some(problem) = self.missing_home(name, &home) {
                    return problem.due_to(mention);
                }
                match home {
                    Home::Module(module) => module,
                    _ => AssemblyId::Library,
                }
            }
        };
        let problem = if !home.treatment().is_stand_in {
            mention.remark = Some("no such class is declared");
            let message = match self.of_assembly(home) {
                Some(of_assembly) => format!("Could not load type '{name}'{of_assembly}."),
                None => format!("Could not load type '{name}' because no such class is declared."),
            };
            Problem::type_load(message)
        } else {
            self.not_in_library(name, from)
        };
        // A compiler makes no slips.
        if !from.treatment().is_user_code || self.is_compiled(from) {
            return problem;
        }
        let problem = match self.misplaced_class(name) {
            Some(help) => problem.with_help(Some(help)),
            None => problem.suggesting(self.meant_class(name, enclosing)),
        };
        problem.due_to(mention)
    }

    /// The help for a class of the program's own that is sought in one of .NET's assemblies.
    fn misplaced_class(&mut self, name: &TypeName) -> Option<String> {
        let assembly = name
            .assembly
            .as_ref()
            .filter(|it| looks_like_framework(it))?;
        let mut class = self
            .program_assemblies()
            .find_map(|own| self.top_level_class(own, &name.top))?;
        for inner in &name.nested {
            class = self.nested_class(class, inner)?;
        }
        Some(format!(
            "the program declares it, so leave out `[{assembly}]`"
        ))
    }

    fn meant_class(&mut self, name: &TypeName, enclosing: Option<ClassId>) -> Option<String> {
        if let Some(sibling) = enclosing.and_then(|outer| self.meant_nested_class(name, outer)) {
            return Some(sibling);
        }
        let path = name.to_string();
        // The program's classes cannot be named through one of .NET's assemblies.
        if !name.assembly.as_deref().is_some_and(looks_like_framework) {
            let own = self.program_class_names();
            if let Some(meant) = own.paths.closest(&path).or_else(|| own.namesake(&path)) {
                return Some(meant.to_owned());
            }
        }
        self.meant_library_class(&path)
    }

    /// A class of `outer` whose name is near the last that is written.
    fn meant_nested_class(&mut self, name: &TypeName, outer: ClassId) -> Option<String> {
        if self.class_and_enclosing(outer).count() != name.nested.len() {
            return None;
        }
        let inner = self.near_member(outer, MemberKind::NestedClass, name.nested.last()?)?;
        Some(format!("{}/{inner}", self.class_path(outer, '/')))
    }

    /// What the library lacks is most often a real class of .NET, so only a very near name will do.
    fn meant_library_class(&mut self, wanted: &str) -> Option<String> {
        let names = self.library_class_names();
        let misspelt = names.paths.closest(wanted);
        let misspelt = misspelt.filter(|meant| slips(wanted, meant) <= Some(1));
        let has_arity = without_arity(wanted) != wanted;
        let misplaced = names
            .namesake(wanted)
            .filter(|meant| !has_arity || without_arity(meant) != without_arity(wanted));
        let meant = misspelt.or(misplaced)?.to_owned();
        let is_public = self.library.core.classes.named(&meant)?.is_public();
        is_public.then_some(meant)
    }

    fn program_class_names(&mut self) -> &ClassNames {
        self.names.program_classes.get_or_insert_with(|| {
            let mut paths = Vec::new();
            for (number, assembly) in (0..).zip(self.assemblies.iter()) {
                // A compiled class would have to be read for those that are nested in it.
                if self.assemblies.origin(number).is_compiled {
                    let names = assembly.classes.names();
                    paths.extend(names.filter(|&it| it != GLOBAL_CLASS).map(Name::from));
                    continue;
                }
                for class in assembly.classes.iter() {
                    add_paths("", slice::from_ref(&class.declaration), &mut paths);
                }
            }
            ClassNames::new(paths)
        })
    }

    fn library_class_names(&mut self) -> &ClassNames {
        self.names.library_classes.get_or_insert_with(|| {
            ClassNames::new(self.library.core.classes.names().map(Name::from).collect())
        })
    }
}
