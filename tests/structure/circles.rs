//! Within some folders, the files do not import each other in a circle.
//!
//! A folder's parts are its files and its sub-folders. A name that is imported through `mod.rs`
//! counts as an import of the part that defines it.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::{self, ItemPath, Modules};

const OWN_FILE: &str = "mod.rs";

/// For each part of a folder, the other parts that it imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// The part of `folder` that holds `target`, if any does.
fn part_with(modules: &Modules, folder: &ItemPath, target: &ItemPath) -> Option<String> {
    let name = target.strip_prefix(&folder[..])?.first()?;
    let module = &modules[folder];
    if module.children.contains(name) {
        return Some(name.clone());
    }
    match module.aliases.get(name) {
        Some(original) if original != target => part_with(modules, folder, original),
        _ => Some(OWN_FILE.to_owned()),
    }
}

fn graph_of(modules: &Modules, folder: &ItemPath) -> Graph {
    let mut graph = Graph::new();
    for (path, module) in modules {
        let Some(inner_path) = path.strip_prefix(&folder[..]) else {
            continue;
        };
        let importer = inner_path.first().map_or(OWN_FILE, String::as_str);
        for target in &module.uses {
            if let Some(part) = part_with(modules, folder, target)
                && part != importer
            {
                graph.entry(importer.to_owned()).or_default().insert(part);
            }
        }
    }
    graph
}

/// What is left once the parts that lead to no circle have been taken away, one after another.
fn without_acyclic_parts(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        for imported in graph.values_mut() {
            imported.retain(|part| before.contains_key(part));
        }
        graph.retain(|_, imported| !imported.is_empty());
        if graph == before {
            return graph;
        }
    }
}

fn assert_no_circles(root_file: &str, top: &[&str]) {
    let modules = imports::of_crate(root_file);
    let top: ItemPath = top.iter().map(|name| name.to_string()).collect();
    assert!(graph_of(&modules, &top).len() > 3, "imports were not read");
    let mut circles = BTreeMap::new();
    for folder in modules.keys().filter(|path| path.starts_with(&top)) {
        let rest = without_acyclic_parts(graph_of(&modules, folder));
        if !rest.is_empty() {
            circles.insert(folder.join("::"), rest);
        }
    }
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn the_command_line_has_no_circle() {
    assert_no_circles("vm/cli/main.rs", &[]);
}

#[test]
fn the_executor_has_no_circle() {
    assert_no_circles("vm/lib.rs", &["exec"]);
}

#[test]
fn a_circle_is_found_behind_other_parts() {
    let graph = |edges: &[(&str, &str)]| {
        let mut graph = Graph::new();
        for (from, to) in edges {
            graph
                .entry(from.to_string())
                .or_default()
                .insert(to.to_string());
        }
        without_acyclic_parts(graph)
    };
    assert!(graph(&[("a", "b"), ("b", "c"), ("a", "c")]).is_empty());
    assert!(graph(&[("a", "b"), ("b", "c"), ("c", "b"), ("c", "d")]).contains_key("c"));
}
