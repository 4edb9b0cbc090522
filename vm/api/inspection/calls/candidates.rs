//! The methods that a typed name may stand for.

use indexmap::IndexSet;

use crate::api::{Error, ErrorKind, lookup};
use crate::inspect::state::{GenericName, Mismatch, TypeScope};
use crate::inspect::state::{classes_called, split_last, split_list, type_called};
use crate::metadata::Access;
use crate::spelling::closest;
use crate::types::{ClassId, MethodDefinition, Problem, TypeId, TypeKind, Types};

const CONSTRUCTOR: &str = ".ctor";

/// `[RESULT] [TYPE::]NAME[<TYPE, ...>][(TYPE, ...)]`, taken apart.
pub struct MethodName<'a> {
    pub returns: Option<&'a str>,
    /// The type, the name and the type arguments.
    path: &'a str,
    owner: Option<&'a str>,
    pub own: GenericName<'a>,
    pub parameters: Option<Vec<&'a str>>,
}

impl<'a> MethodName<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut path = text.trim();
        let mut parameters = None;
        let mut returns = None;
        if let Some((head, list)) = split_last(path, '(', ')') {
            parameters = Some(split_list(list));
            path = head.trim_end().trim_start_matches("instance ");
            if let Some(space) = last_space_outside_brackets(path) {
                let before = &path[..space];
                let prefixes = [" class", " valuetype"].iter();
                returns = Some(prefixes.fold(before, |text, word| text.trim_end_matches(word)));
                path = &path[space + 1..];
            }
        }
        let (owner, own) = match path.rsplit_once("::") {
            Some((owner, own)) => (Some(owner), own),
            None => (None, path),
        };
        Self {
            returns,
            path,
            owner,
            own: GenericName::of(own),
            parameters,
        }
    }

    pub fn has_owner(&self) -> bool {
        self.owner.is_some()
    }
}

fn last_space_outside_brackets(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.rfind(|character| {
        match character {
            '>' | ']' => depth += 1,
            '<' | '[' => depth -= 1,
            _ => {}
        }
        character == ' ' && depth == 0
    })
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub definition: MethodDefinition,
    /// The type that declares it. `None` if that is generic, and its arguments are to be inferred.
    pub owner: Option<TypeId>,
    /// The type through which it was named, which may be derived from its owner.
    pub named: Option<TypeId>,
}

impl Candidate {
    pub fn is_constructor(self, types: &Types) -> bool {
        let declaration = types.declaration_of(self.definition);
        declaration.signature.has_this && &*declaration.name == CONSTRUCTOR
    }

    /// Whether the first argument is `this`.
    pub fn takes_receiver(self, types: &Types) -> bool {
        types.declaration_of(self.definition).signature.has_this && !self.is_constructor(types)
    }

    pub fn argument_count(self, types: &Types) -> usize {
        let signature = &types.declaration_of(self.definition).signature;
        let has_implied_this = signature.has_this && !signature.explicit_this;
        let count = signature.parameters.len() + usize::from(has_implied_this);
        count.saturating_sub(self.is_constructor(types).into())
    }
}

/// There is at least one.
pub fn candidates_called(types: &mut Types, name: &MethodName) -> Result<Vec<Candidate>, Error> {
    let Some(owner) = name.owner else {
        let mut methods = lookup::methods_called(types, name.own.name)?;
        // An explicit implementation of an interface's method ends in that method's name too.
        let is_exact =
            |&method: &MethodDefinition| *types.declaration_of(method).name == *name.own.name;
        if methods.iter().any(is_exact) {
            methods.retain(is_exact);
        }
        return Ok(declared_candidates(types, methods));
    };
    let owners = owners_called(types, owner);
    let mut found = Vec::new();
    for &owner in owners.iter().flatten() {
        found.extend(members_called(types, owner, name.own.name));
    }
    if !found.is_empty() {
        return Ok(found);
    }
    // A class may have a name that reads as something else, such as `double`.
    match (lookup::methods_called(types, name.path), owners) {
        (Ok(methods), _) => Ok(declared_candidates(types, methods)),
        (Err(damage), _) if *damage.kind() == ErrorKind::Invalid => Err(damage),
        (Err(_), Ok(owners)) => Err(unknown_member(types, name, owners[0])),
        (Err(error), Err(unknown)) => {
            let message = format!("the program has no method `{}`: {unknown}", name.path);
            let nearest = error.diagnostics()[0].help.clone();
            Err(Error::usage(message, nearest.or(unknown.help)))
        }
    }
}

fn declared_candidates(types: &mut Types, methods: Vec<MethodDefinition>) -> Vec<Candidate> {
    let methods = methods.into_iter();
    methods.map(|method| declared(types, method)).collect()
}

fn declared(types: &mut Types, definition: MethodDefinition) -> Candidate {
    let class = types.definition(definition.class);
    Candidate {
        definition,
        owner: (!types.is_generic_definition(class)).then_some(class),
        named: None,
    }
}

/// A generic class that is named without its arguments is given as its definition.
fn owners_called(types: &mut Types, text: &str) -> Result<Vec<TypeId>, Mismatch> {
    let written = GenericName::of(text);
    if written.arguments.is_some() || text.ends_with(['?', '*', '&']) {
        return Ok(vec![type_called(types, text, TypeScope::CLOSED)?]);
    }
    let classes = classes_called(types, &written)?;
    Ok(classes
        .into_iter()
        .map(|class| types.definition(class))
        .collect())
}

/// The methods of this name that the type declares or inherits.
pub fn members_called(types: &mut Types, ty: TypeId, name: &str) -> Vec<Candidate> {
    let is_inferred = types.is_generic_definition(ty);
    let mut found = Vec::new();
    for (level, definition) in members(types, ty) {
        let is_inherited = types.class_of(ty) != Some(definition.class);
        if *types.declaration_of(definition).name != *name
            || (is_inherited && name.starts_with('.'))
        {
            continue;
        }
        found.push(if is_inferred {
            declared(types, definition)
        } else {
            Candidate {
                definition,
                owner: Some(level),
                named: Some(ty),
            }
        });
    }
    found
}

/// Each method that can be called on the type, with the type that declares it. Of the library's,
/// only the public ones are for others to call.
fn members(types: &mut Types, ty: TypeId) -> Vec<(TypeId, MethodDefinition)> {
    let ty = match types.class_of(ty) {
        Some(class) if types.is_generic_definition(ty) => open_instance(types, class).unwrap_or(ty),
        _ => ty,
    };
    let mut levels = types.ancestors(ty);
    if types.is_interface(ty) {
        levels.extend(types.interfaces(ty).unwrap_or_default().iter());
        levels.push(TypeId::OBJECT);
    }
    let mut found = Vec::new();
    for level in IndexSet::<TypeId>::from_iter(levels) {
        let Some(class) = types.class_of(level) else {
            continue;
        };
        for method in types.method_definitions(class) {
            if types.is_user_type(level) || types.declaration_of(method).access() == Access::Public
            {
                found.push((level, method));
            }
        }
    }
    found
}

/// The class with its own type parameters as arguments.
pub fn open_instance(types: &mut Types, class: ClassId) -> Result<TypeId, Problem> {
    let count = types.class_declaration(class).type_parameters.len();
    let parameters = type_parameters(types, count, TypeKind::ClassParameter)?;
    types.intern(TypeKind::Class(class, parameters.into()))
}

/// The first `count` of `!n` or of `!!n`.
pub fn type_parameters(
    types: &mut Types,
    count: usize,
    kind: fn(u32) -> TypeKind,
) -> Result<Vec<TypeId>, Problem> {
    (0..count as u32)
        .map(|index| types.intern(kind(index)))
        .collect()
}

fn unknown_member(types: &mut Types, name: &MethodName, owner: TypeId) -> Error {
    let members = members(types, owner);
    let known = members
        .iter()
        .map(|&(_, method)| &*types.declaration_of(method).name);
    let written_owner = name.owner.unwrap_or_default();
    let help = closest(name.own.name, known)
        .map(|meant| format!("did you mean `{written_owner}::{meant}`?"));
    let whose = if types.is_user_type(owner) {
        "the program"
    } else {
        "the core library"
    };
    Error::usage(format!("{whose} has no method `{}`", name.path), help)
}
