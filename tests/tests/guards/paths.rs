//! Every tracked path can be checked out on Windows and macOS.

use std::{collections::HashMap, process::Command};

use crate::workspace;

/// Windows allows 259 characters, of which the folder of the checkout takes some.
const MAX_PATH_BYTES: usize = 160;

/// Windows reserves some names for devices, with any extension, and Git reserves its own.
fn is_reserved(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let is_port = |kind| stem.strip_prefix(kind).is_some_and(|it| matches!(it.as_bytes(), [b'0'..=b'9']));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem)
        || is_port("com")
        || is_port("lpt")
        || [".git", "git~1"].contains(&&*name)
}

fn flaw(path: &str) -> Option<&'static str> {
    // macOS takes two spellings of one accented letter for the same name, and refuses what is not UTF-8.
    let is_allowed = |it: char| (' '..='~').contains(&it) && !r#"<>:"\|?*"#.contains(it);
    match path {
        _ if !path.chars().all(is_allowed) => Some("has a character that not every system takes"),
        _ if path.split('/').any(|name| name.ends_with(['.', ' '])) => Some("ends in a dot or a space"),
        _ if path.split('/').any(is_reserved) => Some("has a reserved name"),
        _ if path.len() > MAX_PATH_BYTES => Some("is too long"),
        _ => None,
    }
}

fn flaws<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let (mut flaws, mut spellings) = (Vec::new(), HashMap::new());
    for path in paths {
        flaws.extend(flaw(path).map(|flaw| format!("{path:?} {flaw}")));
        for part in path.match_indices('/').map(|(end, _)| &path[..end]).chain([path]) {
            let first = *spellings.entry(part.to_ascii_lowercase()).or_insert(part);
            flaws.extend((first != part).then(|| format!("{part:?} differs from {first:?} only in case")));
        }
    }
    flaws
}

#[test]
fn every_tracked_path_can_be_checked_out_everywhere() {
    let listed = Command::new("git").args(["ls-files", "--stage", "-z"]).current_dir(workspace()).output();
    let listed = String::from_utf8_lossy(&listed.expect("git is installed").stdout).into_owned();
    let entries: Vec<_> = listed.split('\0').filter_map(|entry| entry.split_once('\t')).collect();
    assert!(entries.len() > 100, "git lists no checkout here");
    assert_eq!(flaws(entries.iter().map(|(_, path)| *path)), [""; 0]);
    let link = entries.iter().find(|(mode, _)| mode.starts_with("120000"));
    assert_eq!(link, None, "Windows makes a text file of a symbolic link");
}

#[test]
fn each_kind_of_bad_path_is_caught() {
    let long = "a".repeat(200);
    for bad in
        ["tests/\x1a", "a:b", "a\\b", "caf\u{e9}", "docs./a", "a ", "src/aux.rs", "COM1/a", "GIT~1", &long]
    {
        assert_eq!(flaws([bad]).len(), 1, "{bad:?}");
    }
    assert_eq!(flaws(["Docs/a.md", "docs/b.md"]).len(), 1);
    assert_eq!(flaws([".github/a.yml", "src/console.rs", "src/common.rs", "pt-BR.ftl"]), [""; 0]);
}
