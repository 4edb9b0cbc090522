//! Lists methods in the help of a call that reaches none of them, or several.

use indexmap::IndexSet;

use super::candidates::Candidate;
use crate::metadata::TypeSig;
use crate::types::{Scope, Types};

/// A message lists no more methods than this.
const MOST_LISTED: usize = 10;

/// As in `(this Point, System.Int32)`.
pub fn parameter_list(types: &mut Types, candidate: Candidate) -> String {
    let mut names = parameter_names(types, candidate);
    if candidate.argument_count(types) > names.len() {
        let class = types.definition(candidate.definition.class);
        names.insert(0, format!("this {}", types.display(class)));
    }
    format!("({})", names.join(", "))
}

fn parameter_names(types: &mut Types, candidate: Candidate) -> Vec<String> {
    let declaration = types.declaration_of(candidate.definition).clone();
    let parameters = declaration.signature.parameters.iter();
    parameters
        .map(|ty| type_name(types, candidate, ty))
        .collect()
}

fn type_name(types: &mut Types, candidate: Candidate, written: &TypeSig) -> String {
    let scope = Scope::open(types.class_assembly(candidate.definition.class));
    match types.resolve(written, &scope) {
        Ok(ty) => types.display(ty),
        Err(_) => written.to_string(),
    }
}

/// Names that each reach one of the methods. They state results only if those alone differ.
pub fn full_names(types: &mut Types, candidates: &[Candidate]) -> IndexSet<String> {
    let mut short = IndexSet::new();
    let mut with_results = IndexSet::new();
    for &candidate in candidates {
        let declaration = types.declaration_of(candidate.definition).clone();
        let type_parameters: Vec<&str> = declaration
            .type_parameters
            .iter()
            .map(|parameter| &*parameter.name)
            .collect();
        let mut name = types.definition_path(candidate.definition);
        if !type_parameters.is_empty() {
            name += &format!("<{}>", type_parameters.join(", "));
        }
        name += &format!("({})", parameter_names(types, candidate).join(", "));
        let returns = type_name(types, candidate, &declaration.signature.returns);
        with_results.insert(format!("`{returns} {name}`"));
        short.insert(format!("`{name}`"));
    }
    if short.len() == with_results.len() {
        short
    } else {
        with_results
    }
}

pub fn alternatives(mut items: IndexSet<String>) -> String {
    if items.len() > MOST_LISTED {
        let rest = items.split_off(MOST_LISTED).len();
        items.insert(format!("{rest} more"));
    }
    Vec::from_iter(items).join(" or ")
}
