//! Whatever a build installs has a fixed version.

use std::fs;

use crate::workspace;

/// Says what a command leaves unpinned. System packages are left unpinned, so that they get security updates.
fn flaw(command: &str) -> Option<&'static str> {
    let words: Vec<&str> = command.split_whitespace().collect();
    let after = |first: &str| words.iter().position(|word| word.ends_with(first)).map(|at| &words[at + 1..]);
    let has = |word| words.contains(&word);
    let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
    let is_tagged = |image: &str| image.split_once(':').is_some_and(|(_, tag)| tag != "latest");
    // `wasm_cargo` and `windows_cargo` add the flag, in lines that are checked too.
    let cargo = words.iter().position(|word| *word == "cargo" || word.ends_with("/cargo\""));
    match cargo.map(|at| &words[at + 1..]) {
        Some(["fmt" | "||", ..]) => {}
        Some(_) if !has("--locked") => return Some("cargo without --locked"),
        Some(["install", rest @ ..]) if !has("--version") && !rest.iter().any(|it| it.contains('@')) => {
            return Some("a crate with no version");
        }
        _ => {}
    }
    let has_loose = |packages: &[&str]| packages.iter().any(|it| !it.starts_with('>') && !it.contains('='));
    if has("micromamba") && has("create") && after("conda-forge").is_some_and(has_loose) {
        return Some("a conda package with no version");
    }
    match &words[..] {
        [.., "uses:", action] if !action.split_once('@').is_some_and(|(_, version)| has_digit(version)) => {
            Some("an action with no version")
        }
        ["FROM" | "image:" | "container:", image, ..] if !image.starts_with('$') && !is_tagged(image) => {
            Some("an image with no tag")
        }
        _ if command.contains("-latest") => Some("a runner with no version"),
        _ if command.contains("rustup") && has("stable") => Some("a toolchain with no version"),
        _ => None,
    }
}

#[test]
fn the_scripts_the_workflow_and_the_images_name_their_versions() {
    let folders =
        ["scripts", ".ci", ".github/workflows"].map(|it| fs::read_dir(workspace().join(it)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut flaws = Vec::new();
    for file in files.chain(["Dockerfile", "docker-compose.yml"].map(|it| workspace().join(it))) {
        let text = fs::read_to_string(&file).unwrap().replace("\\\n", " ");
        // What follows `fail` is advice for a person.
        let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
        for command in lines.filter_map(|line| line.split("fail \"").next()) {
            flaws.extend(flaw(command).map(|flaw| format!("{}: {flaw}: {command}", file.display())));
        }
    }
    assert_eq!(flaws, [""; 0]);
}

#[test]
fn each_kind_of_loose_version_is_caught() {
    for loose in [
        "cargo install brotli@8.0.2",
        "cargo install --locked brotli",
        "A=1 cargo build --release",
        "micromamba create -p x -c conda-forge rust=1.96.0 actionlint >&2",
        "- uses: actions/checkout@main",
        "FROM rust AS build",
        "runs-on: ubuntu-latest",
        "- run: rustup update stable",
    ] {
        assert!(flaw(loose).is_some(), "{loose}");
    }
}
