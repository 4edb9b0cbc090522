//! Finds the classes and methods to list, by the names that people type.
//!
//! A name is the end of a path such as `Space.Outer/Inner::Method`. The nearest matches win: whole
//! paths, then the ends of paths, then those that match with C#'s dots and without arities.

use rustc_hash::FxHashSet;

use crate::metadata::{
    AssemblyDecl, ClassDecl, Damage, GLOBAL_CLASS, MetadataToken, MethodDecl, Name,
};
use crate::spelling::{closest, slips};
use crate::types::{
    MadeClass, TOP_LEVEL, class_clue, ends_of, is_end_of, without_file_prefix, written_method_name,
};

/// With nothing added, it is the whole assembly.
#[derive(Default)]
pub struct Selection {
    whole: FxHashSet<MetadataToken>,
    /// The classes that have something of `whole` in them.
    around: FxHashSet<MetadataToken>,
    /// The top-level ones among those, by name, since a token is known only once its class is read.
    outermost: FxHashSet<Name>,
}

/// Why a name selects nothing.
pub enum Miss {
    Unknown {
        nearest: Option<String>,
    },
    /// What it names may be in this class, which cannot be read.
    Unreadable(Damage),
}

/// A class, or one of its methods.
#[derive(Clone)]
struct Candidate<'a> {
    /// The class, and those around it, outermost first.
    classes: Vec<&'a ClassDecl>,
    method: Option<&'a MethodDecl>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Whole,
    End,
    InOtherWords,
}

impl Selection {
    pub fn add_class(&mut self, assembly: &AssemblyDecl, name: &str) -> Result<(), Miss> {
        let plain_name = plainly(name);
        let clue = plain_name.rsplit('.').next();
        for found in find(assembly, name, clue, classes_of)? {
            self.add(&found.classes, found.class().token);
        }
        Ok(())
    }

    /// Adds every overload, and what a compiler has made of the lambdas, local functions and state
    /// machines in them.
    pub fn add_method(&mut self, assembly: &AssemblyDecl, name: &str) -> Result<(), Miss> {
        let mut searched = FxHashSet::default();
        for found in find(assembly, name, class_clue(name), methods_of)? {
            let Some(method) = found.method else { continue };
            self.add(&found.classes, method.token);
            if searched.insert((found.class().token, &method.name)) {
                self.add_parts_of(&method.name, &mut found.classes.clone());
            }
        }
        Ok(())
    }

    /// Looks in the last of `classes`, and in the classes that a compiler has put there.
    fn add_parts_of(&mut self, method: &str, classes: &mut Vec<&ClassDecl>) {
        let Some(&class) = classes.last() else { return };
        for part in &class.methods {
            if is_part_of(&part.name, method) {
                self.add(classes, part.token);
            }
        }
        for nested in &class.nested {
            classes.push(nested);
            if is_part_of(&nested.name, method) {
                self.add(classes, nested.token);
            } else if nested.name.starts_with("<>") {
                self.add_parts_of(method, classes);
            }
            classes.pop();
        }
    }

    fn add(&mut self, around: &[&ClassDecl], token: MetadataToken) {
        self.around.extend(around.iter().map(|class| class.token));
        let outermost = around.first().map(|class| class.name.clone());
        self.outermost.extend(outermost);
        self.whole.insert(token);
    }

    pub(super) fn is_everything(&self) -> bool {
        self.whole.is_empty()
    }

    pub(super) fn has(&self, class_or_method: MetadataToken) -> bool {
        self.whole.contains(&class_or_method)
    }

    pub(super) fn reaches(&self, top_level_class: &str) -> bool {
        self.outermost.contains(top_level_class)
    }

    pub(super) fn has_part_of(&self, class: MetadataToken) -> bool {
        self.around.contains(&class)
    }
}

impl<'a> Candidate<'a> {
    fn class(&self) -> &'a ClassDecl {
        self.classes.last().expect("a candidate has its class")
    }

    fn class_path(&self) -> String {
        let names: Vec<&str> = self.classes.iter().map(|class| &*class.name).collect();
        names.join("/")
    }

    fn path(&self) -> String {
        match self.method {
            None => self.class_path(),
            Some(method) if &*self.class().name == GLOBAL_CLASS => method.name.to_string(),
            Some(method) => format!("{}::{}", self.class_path(), method.name),
        }
    }

    /// The path that findings show, in the words of [`plainly`].
    fn plain_path(&self) -> String {
        let own_name = self.method.map(|method| written_method_name(&method.name));
        // What the user wrote belongs to their class, wherever the compiler has put it.
        let is_moved = self.method.is_some_and(|it| it.name.starts_with('<'));
        let mut parts = Vec::new();
        for class in &self.classes {
            if !is_moved || MadeClass::of(&class.name).is_none() {
                parts.push(without_file_prefix(&class.name));
            }
        }
        parts.extend(own_name);
        plainly(&parts.join("."))
    }

    fn nearness(&self, name: &str, plain_name: &str) -> Option<Nearness> {
        let path = self.path();
        if path == name {
            return Some(Nearness::Whole);
        }
        if is_end_of(&path, name) {
            return Some(Nearness::End);
        }
        let plain_path = self.plain_path();
        let is_match = plain_path == plain_name || is_end_of(&plain_path, plain_name);
        is_match.then_some(Nearness::InOtherWords)
    }
}

/// Gives the candidates that a search with this clue has to look at.
type Gather = for<'a> fn(&'a AssemblyDecl, Option<&str>) -> Vec<Candidate<'a>>;

/// Every class is read only if the clue leads to nothing.
fn find<'a>(
    assembly: &'a AssemblyDecl,
    name: &str,
    clue: Option<&str>,
    gather: Gather,
) -> Result<Vec<Candidate<'a>>, Miss> {
    if clue.is_some()
        && let Some(found) = best_matches(&gather(assembly, clue), name)
    {
        return Ok(found);
    }
    let all = gather(assembly, None);
    best_matches(&all, name).ok_or_else(|| miss(assembly, &all, name))
}

fn methods_of<'a>(assembly: &'a AssemblyDecl, clue: Option<&str>) -> Vec<Candidate<'a>> {
    let mut methods = Vec::new();
    for candidate in classes_of(assembly, clue) {
        for method in &candidate.class().methods {
            methods.push(Candidate {
                classes: candidate.classes.clone(),
                method: Some(method),
            });
        }
    }
    methods
}

fn classes_of<'a>(assembly: &'a AssemblyDecl, clue: Option<&str>) -> Vec<Candidate<'a>> {
    let mut all = Vec::new();
    let top_level = assembly.classes.to_search(clue).into_iter();
    let mut pending: Vec<Vec<&ClassDecl>> = top_level.map(|class| vec![&**class]).collect();
    while let Some(classes) = pending.pop() {
        let candidate = Candidate {
            classes,
            method: None,
        };
        for nested in &candidate.class().nested {
            pending.push([&candidate.classes[..], &[&**nested]].concat());
        }
        all.push(candidate);
    }
    all
}

fn best_matches<'a>(all: &[Candidate<'a>], name: &str) -> Option<Vec<Candidate<'a>>> {
    let plain_name = plainly(name);
    let mut matches = Vec::new();
    for candidate in all {
        if let Some(nearness) = candidate.nearness(name, &plain_name) {
            matches.push((nearness, candidate.clone()));
        }
    }
    let best = matches.iter().map(|(nearness, _)| *nearness).min()?;
    matches.retain(|(nearness, _)| *nearness == best);
    Some(matches.into_iter().map(|(_, found)| found).collect())
}

fn miss(assembly: &AssemblyDecl, candidates: &[Candidate], name: &str) -> Miss {
    let classes = classes_of(assembly, None);
    if let Some(damage) = classes.iter().find_map(|it| it.class().damage.clone()) {
        return Miss::Unreadable(damage);
    }
    let mut near = Vec::new();
    for candidate in candidates {
        for path in [candidate.path(), candidate.plain_path()] {
            let ends = ends_of(&path).filter(|end| slips(name, end).is_some());
            near.extend(ends.map(str::to_owned));
        }
    }
    // Of two that are as near, one with the marks that were typed is likelier meant.
    let has_same_marks = |end: &&str| end.contains("::") == name.contains("::");
    let near = near.iter().map(String::as_str);
    let nearest = closest(name, near.clone().filter(has_same_marks)).or(closest(name, near));
    Miss::Unknown {
        nearest: nearest.map(str::to_owned),
    }
}

/// With dots between its parts, `Main` for top-level statements, and no `` `1 `` or `<T>`.
fn plainly(path: &str) -> String {
    let path = path.replace(TOP_LEVEL, "Main");
    let dotted = path.replace("::", ".").replace(['/', '+'], ".");
    let without_arity = |part| match str::find(part, ['`', '<']) {
        Some(end) if !part.starts_with('<') => &part[..end],
        _ => part,
    };
    let parts: Vec<&str> = dotted.split('.').map(without_arity).collect();
    parts.join(".")
}

/// Whether a compiler has named a class or a method after the method that it was made of. C# writes
/// `<Run>b__0` or `<<Run>b__0>d`, in a class's name with hyphens for dots, and F# `run@12`.
fn is_part_of(name: &str, method: &str) -> bool {
    let after_method = |text: &str, mark: char| {
        let starts_so = |start: &str| {
            text.strip_prefix(start)
                .is_some_and(|it| it.starts_with(mark))
        };
        starts_so(method) || (method.contains('.') && starts_so(&method.replace('.', "-")))
    };
    let brackets = name.bytes().take_while(|&byte| byte == b'<').count();
    after_method(name, '@') || (1..=brackets).any(|count| after_method(&name[count..], '>'))
}
