//! Which files of a crate use which, through any number of re-exports.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{ItemMod, UseTree, visit::Visit};

use crate::sources;

/// A module's path. That of the crate's root is empty.
pub type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// Every path that it names, as seen from the file's own module.
    paths: Vec<Vec<String>>,
    /// The path of each name that it imports.
    uses: BTreeMap<String, Vec<String>>,
    inline_modules: usize,
}

/// Each pair of modules of which the first names something in the second.
pub fn of_crate(src: &Path) -> BTreeSet<(Module, Module)> {
    let mut files = BTreeMap::new();
    for path in sources(src) {
        let parts = path.strip_prefix(src).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Module = parts.filter(|part| !["mod", "lib", "main"].contains(&&**part)).collect();
        let file: &mut File = files.entry(module).or_default();
        file.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
    }
    let named = files.iter().flat_map(|(module, file)| file.paths.iter().map(move |path| (module, path)));
    named.map(|(module, path)| (module.clone(), resolve(&files, module.clone(), path))).collect()
}

/// The module that `path` leads to from the module `at`. A path out of the crate stops at its last module inside.
fn resolve(files: &BTreeMap<Module, File>, mut at: Module, path: &[String]) -> Module {
    for (index, part) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(part)].concat();
        match part.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if files.contains_key(&child) => at = child,
            _ => {
                let target = files.get(&at).and_then(|file| file.uses.get(part)).filter(|it| it[0] != *part);
                let Some(target) = target else { break };
                return resolve(files, at, &[target, &path[index + 1..]].concat());
            }
        }
    }
    at
}

impl File {
    fn add_path(&mut self, mut path: Vec<String>) {
        let within_file = path.iter().take(self.inline_modules).take_while(|part| *part == "super").count();
        path.drain(..within_file);
        self.paths.push(path);
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (last, name) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.add_use(&it.tree, path);
            }
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.add_use(it, path.clone())),
            UseTree::Glob(_) => return self.add_path(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(last.to_string());
        if self.inline_modules == 0 && name != "self" {
            self.uses.insert(name.to_string(), path.clone());
        }
        self.add_path(path);
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.inline_modules += 1;
        syn::visit::visit_item_mod(self, module);
        self.inline_modules -= 1;
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_use(tree, Vec::new());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}
