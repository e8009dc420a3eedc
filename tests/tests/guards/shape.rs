//! The code keeps the layout of `docs/architecture.md`.

use std::{collections::BTreeSet, process::Command};

use flipshift_tests::output_of;

use crate::{
    imports::{self, Module},
    sources, workspace,
};

/// The crates, each with its layers. A crate or a layer may use only those before it.
const LAYERS: [(&str, &str); 10] = [
    ("protocol", ""),
    ("decks", ""),
    ("engine", "games bots record names context challenge practice room"),
    (
        "host",
        "config runtime store limits outbox services players history decks challenges practice rooms lobby host session",
    ),
    ("page-host/messages", ""),
    ("page-host", "storage store device deals backup sync routes worker web"),
    ("link", ""),
    ("server", "outbound config runtime metrics limits store transport cluster http share server testing"),
    ("client", "language platform theme words ui prefs net board screens"),
    ("load", ""),
];

const MAX_FILES_IN_A_FOLDER: usize = 20;

/// Lifts each import to the two sibling modules that it connects. A module and its own children may use each
/// other freely.
fn between_siblings(name: &str) -> BTreeSet<(Module, Module)> {
    let lift = |(from, to): (Module, Module)| {
        let depth = from.iter().zip(&to).position(|(from, to)| from != to)?;
        Some((from[..=depth].to_vec(), to[..=depth].to_vec()))
    };
    imports::of_crate(&workspace().join(name).join("src")).into_iter().filter_map(lift).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    let mut upwards = Vec::new();
    for (name, layers) in LAYERS.into_iter().filter(|(_, layers)| !layers.is_empty()) {
        let (imports, layers) = (between_siblings(name), Vec::from_iter(layers.split(' ')));
        let rank = |module: &Module| {
            let rank = layers.iter().position(|layer| *layer == module[0]);
            rank.unwrap_or_else(|| panic!("`{}` is not among the layers of {name}", module[0]))
        };
        let between_layers: Vec<_> = imports.iter().filter(|(from, _)| from.len() == 1).collect();
        assert!(between_layers.len() >= layers.len() - 1, "the imports of {name} were not found");
        let wrong = between_layers.iter().filter(|(from, to)| rank(from) < rank(to));
        upwards.extend(wrong.map(|(from, to)| format!("{name}: {} uses {}", from[0], to[0])));
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn no_files_or_folders_import_each_other_in_a_cycle() {
    let mut cycles = Vec::new();
    for (name, _) in LAYERS {
        let mut imports = between_siblings(name);
        // An import that no other leads into, or out of, is in no cycle. Dropping those repeatedly leaves the cycles.
        loop {
            let before = imports.clone();
            imports.retain(|(from, to)| {
                before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
            });
            if imports == before {
                break;
            }
        }
        cycles.extend(
            imports.iter().map(|(from, to)| format!("{name}: {} uses {}", from.join("/"), to.join("/"))),
        );
    }
    assert!(cycles.is_empty(), "{cycles:#?}");
}

fn package(folder: &str) -> String {
    match folder {
        "client" => "flipshift".into(),
        _ => format!("flipshift-{}", folder.replace("host/", "")),
    }
}

/// Every crate that ours is built with, and each feature of those as `crate/feature`.
fn dependencies(name: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--format={p} [{f}]", "--package"]);
    let mut all = BTreeSet::new();
    for line in output_of(cargo.arg(package(name)).current_dir(workspace())).lines() {
        let (name, features) = (line.split([' ', '_']).next().unwrap(), line.rsplit('[').next().unwrap());
        all.insert(name.into());
        all.extend(features.split([',', ']']).map(|feature| format!("{name}/{feature}")));
    }
    all
}

#[test]
fn no_crate_depends_on_a_later_one_and_those_that_decide_have_no_sockets_sql_or_runtime() {
    for (place, (name, _)) in LAYERS.into_iter().enumerate() {
        let mut unwanted = Vec::from_iter(LAYERS[place + 1..].iter().map(|it| package(it.0)));
        if ["protocol", "decks", "engine", "host", "page-host", "link"].contains(&name) {
            let with_io = "mio socket2 axum hyper rusqlite postgres-protocol bevy";
            unwanted.extend(with_io.split(' ').map(String::from));
        }
        match name {
            "engine" | "link" => unwanted.extend(["tokio", "time", "web-time"].map(String::from)),
            // The host uses tokio's channels, which need no runtime.
            "host" => unwanted.extend(["tokio/rt", "tokio/time", "web-time"].map(String::from)),
            // The reader of workbooks brings `web-time` along.
            "page-host" => unwanted.extend(["tokio/rt", "tokio/time"].map(String::from)),
            _ => {}
        }
        let dependencies = dependencies(name);
        assert!(dependencies.contains("flipshift-protocol") && dependencies.contains("serde/derive"));
        unwanted.retain(|it| dependencies.contains(it));
        assert!(unwanted.is_empty(), "{name} depends on {unwanted:?}");
    }
}

#[test]
fn no_folder_has_too_many_source_files() {
    let crates = LAYERS.iter().map(|it| it.0).filter(|name| !name.contains('/')).chain(["tests"]);
    let files: Vec<_> = crates.flat_map(|name| sources(&workspace().join(name))).collect();
    for folder in BTreeSet::from_iter(files.iter().map(|file| file.parent())) {
        let count = files.iter().filter(|file| file.parent() == folder).count();
        assert!(count <= MAX_FILES_IN_A_FOLDER, "{folder:?} has {count} files, so split it by feature");
    }
}
