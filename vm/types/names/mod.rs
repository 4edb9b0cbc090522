//! The names of types and methods, in the forms that .NET prints. Programs print these too, so each
//! form is exactly .NET's. `generated` and `written` have forms for cilvm's own messages.
//! `typed` reads the names that people give.

mod generated;
mod methods;
mod typed;
mod types;
mod written;

pub use generated::{MadeClass, MadeField, TOP_LEVEL, without_file_prefix, written_method_name};
pub use typed::{class_clue, ends_of, is_end_of};

use crate::metadata::TypeParameter;

/// Splits a top-level class's name into its namespace and the rest.
fn split_namespace(name: &str) -> (Option<&str>, &str) {
    match name.rsplit_once('.') {
        Some((namespace, rest)) => (Some(namespace), rest),
        None => (None, name),
    }
}

/// What stands between the brackets of an array of this rank.
fn commas(rank: u32) -> String {
    ",".repeat(rank.saturating_sub(1) as usize)
}

/// `[T,U]`, or nothing if there are no parameters.
fn bracketed(parameters: &[TypeParameter]) -> String {
    if parameters.is_empty() {
        return String::new();
    }
    let names = join(parameters, ",", |parameter| parameter.name.to_string());
    format!("[{names}]")
}

fn join<T>(items: &[T], separator: &str, name: impl Fn(&T) -> String) -> String {
    items.iter().map(name).collect::<Vec<_>>().join(separator)
}
