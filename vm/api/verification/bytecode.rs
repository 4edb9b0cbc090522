//! Lists the bytecode of a whole program.

use indexmap::IndexSet;

use crate::api::lookup;
use crate::exec::run_lengths;
use crate::inspect::{Location, Symbols};
use crate::lower::{self, InlineSite, Lowered, Lowerer, Mode};
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, Types};

/// Generic code can ask for new instances without end.
const MAX_INSTANCES: usize = 1000;
/// How many characters of an IL instruction are shown.
const MAX_EXCERPT_LENGTH: usize = 80;

/// Every method that is not generic, then each instance of a generic one that some listed code
/// calls.
pub fn of_program(symbols: &Symbols, runtime: &mut Runtime, mode: Mode) -> String {
    let mut methods = plain_methods(&mut runtime.types);
    let limit = methods.len() + MAX_INSTANCES;
    let mut lowerer = Lowerer::default();
    let mut sections = Vec::new();
    while sections.len() < methods.len().min(limit) {
        let method = methods[sections.len()];
        let functions_before = runtime.functions.count();
        let code = lowerer.lower(runtime, Function::Method(method), mode);
        for callee in runtime.functions.added_since(functions_before) {
            if is_listed(&runtime.types, callee.method()) {
                methods.insert(callee.method());
            }
        }
        let heading = heading(&runtime.types, method);
        let runs = run_lengths(&code, mode.optimizes);
        let describe = |site| describe_site(symbols, &runtime.types, &code, site);
        let listing = lower::listing(runtime, &code, &runs, describe);
        sections.push(format!("{heading}\n{listing}"));
    }
    if methods.len() > limit {
        sections.push(format!(
            "Only the first {MAX_INSTANCES} generic instances are listed.\n"
        ));
    }
    sections.join("\n")
}

/// The program's methods that have IL and are not generic.
fn plain_methods(types: &mut Types) -> IndexSet<MethodId> {
    let mut declared = lookup::given_methods(types);
    declared.retain(|&method| !lookup::is_generic(types, method));
    lookup::open_methods(types, &declared)
        .into_iter()
        .filter(|&method| is_listed(types, method))
        .collect()
}

fn is_listed(types: &Types, method: MethodId) -> bool {
    types.is_user_method(method) && types.method(method).declaration.body().is_some()
}

fn heading(types: &Types, id: MethodId) -> String {
    let method = types.method(id);
    let of_class = types.type_arguments(method.owner).iter();
    let arguments: Vec<String> = of_class
        .chain(&*method.type_arguments)
        .map(|&ty| types.display(ty))
        .collect();
    let mut heading = types.method_in_trace(id);
    if !arguments.is_empty() {
        heading += &format!(" for {}", arguments.join(", "));
    }
    heading
}

/// The IL instruction that the bytecode at `site` comes from, or the library method that it was
/// inlined from.
fn describe_site(
    symbols: &Symbols,
    types: &Types,
    code: &Lowered,
    site: InlineSite,
) -> Option<String> {
    // The code before a method's first instruction stands for none.
    site.offset?;
    let site = code.frame.inline_chain(site).next()?;
    Some(match symbols.site_location(types, site) {
        Some(location) => excerpt(&location),
        None => format!("in {}", types.method_path(site.method)),
    })
}

fn excerpt(location: &Location) -> String {
    let code: String = location
        .text()
        .split_whitespace()
        .flat_map(|word| word.chars().chain([' ']))
        .take(MAX_EXCERPT_LENGTH)
        .collect();
    format!("{}: {code}", location.line())
}
