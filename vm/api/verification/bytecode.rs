//! Lists the bytecode of a whole program.

use indexmap::IndexSet;

use crate::api::{Program, lookup};
use crate::inspect::Location;
use crate::lower::{self, Mode, Site};
use crate::metadata::Implementation;
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, TypeId, Types};

/// Generic code can ask for new instances without end.
const MAX_INSTANCES: usize = 1000;
/// How many characters of an IL instruction are shown.
const MAX_EXCERPT: usize = 80;

/// Every method that is not generic, then each instance of a generic one that some listed code
/// calls.
pub fn of_program(program: &Program, runtime: &mut Runtime, optimizes: bool) -> String {
    let is_listed = |types: &Types, method: MethodId| {
        !types.is_library_method(method)
            && matches!(
                types.method(method).declaration.implementation,
                Implementation::Il(_)
            )
    };
    let mut methods: IndexSet<MethodId> = lookup::declared_methods(&mut runtime.types)
        .into_iter()
        .collect();
    methods.retain(|&method| {
        is_listed(&runtime.types, method) && !lookup::is_generic(&runtime.types, method)
    });
    let limit = methods.len() + MAX_INSTANCES;
    let mut sections = Vec::new();
    while let Some(&method) = methods
        .get_index(sections.len())
        .filter(|_| sections.len() < limit)
    {
        let known = runtime.functions.len();
        let code = lower::lower(
            runtime,
            Function::Method(method),
            Mode {
                optimizes,
                ..Mode::default()
            },
        );
        let called = runtime.functions[known..]
            .iter()
            .map(|function| function.method());
        methods.extend(called.filter(|&callee| is_listed(&runtime.types, callee)));
        let describe = |site: Site| {
            let site = code
                .frame
                .inline_chain(site)
                .next()
                .filter(|_| site.offset.is_some())?;
            let place = program.symbols.site_location(&runtime.types, site);
            Some(place.map_or_else(
                || format!("in {}", runtime.types.method_path(site.method)),
                |place| excerpt(&place),
            ))
        };
        let runs = crate::exec::run_lengths(&code, optimizes);
        sections.push(format!(
            "{}\n{}",
            heading(&runtime.types, method),
            lower::listing(runtime, &code, &runs, describe)
        ));
    }
    if methods.len() > limit {
        sections.push(format!(
            "Only the first {MAX_INSTANCES} generic instances are listed.\n"
        ));
    }
    sections.join("\n")
}

fn heading(types: &Types, id: MethodId) -> String {
    let method = types.method(id);
    let arguments = types
        .type_arguments(method.owner)
        .iter()
        .chain(&*method.type_arguments);
    let arguments: Vec<String> = arguments.map(|&ty: &TypeId| types.display(ty)).collect();
    let instance = if arguments.is_empty() {
        String::new()
    } else {
        format!(" for {}", arguments.join(", "))
    };
    format!("{}{instance}", types.method_in_trace(id))
}

fn excerpt(place: &Location) -> String {
    let words = place
        .text()
        .split_whitespace()
        .flat_map(|word| word.chars().chain([' ']));
    format!(
        "{}: {}",
        place.line(),
        words.take(MAX_EXCERPT).collect::<String>()
    )
}
