//! Which files of a crate use which, through any number of re-exports.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{ItemMod, UseTree, visit::Visit};

/// From the crate's root, which is empty.
pub type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// Every path that it names, as seen from the file's own module.
    paths: Vec<Vec<String>>,
    /// The path behind each name that it has brought in with `use`.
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

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The module in which `path` ends. One that leaves the crate ends where it does so.
fn resolve(files: &BTreeMap<Module, File>, mut at: Module, path: &[String]) -> Module {
    for (index, part) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(part)].concat();
        match part.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if files.contains_key(&child) => at = child,
            _ => {
                let behind = files.get(&at).and_then(|file| file.uses.get(part)).filter(|it| it[0] != *part);
                let Some(behind) = behind else { break };
                return resolve(files, at, &[behind, &path[index + 1..]].concat());
            }
        }
    }
    at
}

impl File {
    fn name(&mut self, mut path: Vec<String>) {
        let within_file = path.iter().take(self.inline_modules).take_while(|part| *part == "super").count();
        path.drain(..within_file);
        self.paths.push(path);
    }

    fn bring_in(&mut self, tree: &UseTree, mut path: Vec<String>) {
        let (last, name) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.bring_in(&it.tree, path);
            }
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.bring_in(it, path.clone())),
            UseTree::Glob(_) => return self.name(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(last.to_string());
        if self.inline_modules == 0 && name != "self" {
            self.uses.insert(name.to_string(), path.clone());
        }
        self.name(path);
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.inline_modules += 1;
        syn::visit::visit_item_mod(self, module);
        self.inline_modules -= 1;
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.bring_in(tree, Vec::new());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.name(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}
