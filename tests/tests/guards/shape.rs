//! The layers of `docs/architecture.md`, and no circles.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
};

use crate::imports::{self, Module};

/// Each crate's folders. One may use only those before it.
const LAYERS: [(&str, &[&str]); 7] = [
    ("protocol", &[]),
    ("decks", &[]),
    ("engine", &["games", "bots", "record", "room"]),
    ("link", &[]),
    (
        "server",
        &["outbound", "config", "limits", "store", "hosting", "cluster", "net", "share", "server", "testing"],
    ),
    ("client", &["language", "platform", "theme", "words", "ui", "prefs", "net", "board", "screens"]),
    ("load", &[]),
];

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Each import as one between two children of the same module. A module and its own children may
/// use each other freely.
fn between_siblings(name: &str) -> BTreeSet<(Module, Module)> {
    let lift = |(from, to): (Module, Module)| {
        let depth = from.iter().zip(&to).position(|(from, to)| from != to)?;
        Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
    };
    imports::of_crate(&workspace().join(name).join("src")).into_iter().filter_map(lift).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    for (name, layers) in LAYERS.into_iter().filter(|(_, layers)| !layers.is_empty()) {
        let imports = between_siblings(name);
        let rank = |module: &Module| {
            let rank = layers.iter().position(|layer| *layer == module[0]);
            rank.unwrap_or_else(|| panic!("`{}` is not among the layers of {name}", module[0]))
        };
        let between_layers: Vec<_> = imports.iter().filter(|(from, _)| from.len() == 1).collect();
        assert!(between_layers.len() >= layers.len() - 1, "the imports of {name} were not found");
        let upwards: Vec<_> = between_layers.iter().filter(|(from, to)| rank(from) < rank(to)).collect();
        assert!(upwards.is_empty(), "in {name}: {upwards:?}");
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for (name, _) in LAYERS {
        let mut imports = between_siblings(name);
        // What is left after dropping the loose ends, over and over, is the circles.
        loop {
            let before = imports.clone();
            imports.retain(|(from, to)| {
                before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
            });
            if imports == before {
                break;
            }
        }
        circles.extend(
            imports.iter().map(|(from, to)| format!("{name}: {} uses {}", from.join("/"), to.join("/"))),
        );
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn the_engine_and_the_link_depend_on_nothing_that_waits_or_draws() {
    for package in ["flipshift-engine", "flipshift-link"] {
        let mut tree = Command::new(env!("CARGO"));
        tree.args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--package", package]);
        let tree = String::from_utf8(tree.current_dir(workspace()).output().unwrap().stdout).unwrap();
        let crates: BTreeSet<_> = tree.lines().filter_map(|line| line.split([' ', '_']).next()).collect();
        assert!(crates.contains("flipshift-protocol"), "{tree}");
        for unwanted in ["tokio", "mio", "axum", "rusqlite", "postgres-protocol", "bevy", "time", "web-time"]
        {
            assert!(!crates.contains(unwanted), "{package} depends on {unwanted}");
        }
    }
}
