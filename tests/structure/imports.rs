//! Reads what each module of a crate names in the other modules. Tests are left out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// From the crate's root, such as `["exec", "thread"]`.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub children: Vec<String>,
    /// Each name that a `use` brings in, and what it stands for.
    pub aliases: BTreeMap<String, ItemPath>,
    /// All that it names in this crate, apart from what it only re-exports.
    pub uses: Vec<ItemPath>,
    pub exports: Vec<ItemPath>,
}

pub type Modules = BTreeMap<ItemPath, Module>;

pub fn of_crate(root_file: &str) -> Modules {
    let mut modules = Modules::new();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(root_file);
    read_module(file, ItemPath::new(), &mut modules);
    modules
}

fn read_module(file: PathBuf, path: ItemPath, modules: &mut Modules) {
    let syntax = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap();
    let mut module = Module {
        file,
        ..Module::default()
    };
    for item in &syntax.items {
        if let syn::Item::Mod(child) = item
            && child.content.is_none()
            && !is_only_for_tests(child)
        {
            let name = child.ident.to_string();
            let child_path = [path.clone(), vec![name.clone()]].concat();
            // A file that is included by its path belongs to another crate, and is read with that.
            if !has_attribute(child, "path") {
                read_module(file_of_child(&module.file, &name), child_path, modules);
            }
            module.children.push(name);
        }
    }
    Reader {
        path: path.clone(),
        module: &mut module,
    }
    .visit_file(&syntax);
    modules.insert(path, module);
}

fn file_of_child(parent: &Path, name: &str) -> PathBuf {
    let flat = parent.with_file_name(format!("{name}.rs"));
    if flat.exists() {
        flat
    } else {
        parent.with_file_name(name).join("mod.rs")
    }
}

fn has_attribute(module: &syn::ItemMod, name: &str) -> bool {
    module
        .attrs
        .iter()
        .any(|attribute| attribute.path().is_ident(name))
}

fn is_only_for_tests(module: &syn::ItemMod) -> bool {
    let mut lists = module
        .attrs
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

struct Reader<'a> {
    path: ItemPath,
    module: &'a mut Module,
}

impl Reader<'_> {
    /// `None` for a path that starts in another crate, or at a name that is already in scope.
    fn absolute(&self, written: &[String]) -> Option<ItemPath> {
        let first = written.first()?;
        let is_relative =
            first == "self" || first == "super" || self.module.children.contains(first);
        if first != "crate" && !is_relative {
            return None;
        }
        let mut path = self.path.clone();
        for segment in written {
            match segment.as_str() {
                "crate" => path.clear(),
                "self" => {}
                "super" => {
                    path.pop();
                }
                _ => path.push(segment.clone()),
            }
        }
        Some(path)
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_only_for_tests(module) {
            self.path.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.path.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for (alias, written) in leaves(&item.tree) {
            let Some(target) = self.absolute(&written) else {
                continue;
            };
            self.module.aliases.insert(alias, target.clone());
            match item.vis {
                syn::Visibility::Inherited => self.module.uses.push(target),
                _ => self.module.exports.push(target),
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let written: Vec<String> = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string())
            .collect();
        // A single name is a variable or an item in scope, even if a module has the same name.
        if written.len() > 1 {
            let target = self.absolute(&written);
            self.module.uses.extend(target);
        }
        visit::visit_path(self, path);
    }

    /// The parser leaves a macro's arguments as tokens, so paths from the root are picked out of
    /// their text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        for (start, _) in text.match_indices("crate::") {
            let is_outside_path = |c: char| !(c.is_alphanumeric() || c == '_' || c == ':');
            let path = text[start..].split(is_outside_path).next().unwrap();
            self.module
                .uses
                .push(path.split("::").skip(1).map(String::from).collect());
        }
    }
}

/// Each name that the tree brings in, with its path as written.
fn leaves(tree: &syn::UseTree) -> Vec<(String, Vec<String>)> {
    match tree {
        syn::UseTree::Name(name) => vec![(name.ident.to_string(), vec![name.ident.to_string()])],
        syn::UseTree::Rename(name) => vec![(name.rename.to_string(), vec![name.ident.to_string()])],
        syn::UseTree::Glob(_) => vec![("*".to_owned(), vec!["*".to_owned()])],
        syn::UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        syn::UseTree::Path(path) => {
            let mut found = leaves(&path.tree);
            for (_, written) in &mut found {
                written.insert(0, path.ident.to_string());
            }
            found
        }
    }
}
