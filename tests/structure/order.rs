//! A folder of the library imports only those below it.

use crate::imports;

/// Highest first. Those on one level do not import each other.
const LEVELS: &[&[&str]] = &[
    &["api"],
    &["inspect"],
    &["corlib", "listing"],
    &["assembly", "exec", "syntax"],
    &["check", "verifier"],
    &["lower"],
    &["runtime"],
    &["heap", "typing"],
    &["types"],
    &["vectors"],
    &["metadata", "memory"],
    &["deadline", "numerals", "spelling", "wording"],
];

fn level_of(folder: &str) -> usize {
    let level = LEVELS.iter().position(|level| level.contains(&folder));
    level.unwrap_or_else(|| panic!("`{folder}` has no place in the order of the folders"))
}

#[test]
fn each_folder_imports_only_those_below_it() {
    let mut upward = Vec::new();
    let mut downward_count = 0;
    for (path, module) in imports::of_crate("vm/lib.rs") {
        let Some(folder) = path.first() else { continue };
        for target in module.uses.iter().chain(&module.exports) {
            if level_of(&target[0]) > level_of(folder) {
                downward_count += 1;
            } else if target[0] != *folder {
                upward.push(format!("{}: {}", module.file.display(), target.join("::")));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
    assert!(downward_count > 100, "imports were not read");
}

#[test]
fn the_order_names_each_folder_once() {
    let mut listed = LEVELS.concat();
    listed.sort_unstable();
    let modules = imports::of_crate("vm/lib.rs");
    assert_eq!(listed, modules[&Vec::new()].children);
}
