//! The built page, and the static sites and later versions that tests derive from it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use flipshift_tests::{built_binary, output_of};
use tempfile::TempDir;

/// What `scripts/build-web` made.
pub fn web_dir() -> PathBuf {
    let built = built_binary("flipshift-server").ancestors().nth(2).unwrap().join("web");
    let folder = env::var_os("FLIPSHIFT_TEST_WEB_DIR").map_or(built, PathBuf::from);
    assert!(folder.join("index.html").exists(), "run scripts/build-web --quick first");
    folder
}

/// The command that makes a static site in `folder` from the build in `built`.
pub fn static_site(built: &Path, folder: &Path) -> Command {
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/build-web"));
    command.arg("--static").arg(folder).arg("--from").arg(built);
    command
}

/// A copy of the built page, which a test can turn into later versions.
pub struct BuildCopy(TempDir);

impl BuildCopy {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        output_of(Command::new("cp").arg("-r").arg(web_dir().join(".")).arg(folder.path()));
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Makes a version that sets `window.version`, and gives the path of its one new file.
    pub fn upgrade(&self, version: u32) -> PathBuf {
        self.change("loader.js", |script| [script, format!("window.version = {version};").into()].concat())
    }

    /// Makes a version in which a file that only the page names is changed or added, and gives that file's path.
    pub fn change(&self, name: &str, change: impl FnOnce(Vec<u8>) -> Vec<u8>) -> PathBuf {
        let (index, assets) = (self.path().join("index.html"), self.path().join("assets"));
        let page = fs::read_to_string(&index).unwrap();
        let after = |start: &str| page.split_once(start).unwrap().1.split('"').next().unwrap();
        let (files, version) = (after(r#""flipshift-files" content=""#), after(r#"data-version=""#));
        let (stem, ending) = name.split_once('.').unwrap();
        let old =
            files.split(' ').find(|file| file.starts_with(&format!("{stem}.")) && file.ends_with(ending));

        let draft = self.path().join(name);
        fs::write(&draft, change(old.map_or(Vec::new(), |old| fs::read(assets.join(old)).unwrap()))).unwrap();
        let hash = &output_of(Command::new("sha256sum").arg(&draft))[..12];
        let new = format!("{stem}.{hash}.{ending}");
        fs::rename(draft, assets.join(&new)).unwrap();
        let changed = match old {
            Some(old) => {
                for suffix in ["", ".br", ".gz"] {
                    fs::remove_file(assets.join(format!("{old}{suffix}"))).ok();
                }
                page.replace(old, &new)
            }
            None => page.replace(files, &format!("{files} {new}")),
        };
        let stamp = |version: &str| format!(r#"data-version="{version}""#);
        fs::write(index, changed.replace(&stamp(version), &stamp(hash))).unwrap();
        assets.join(new)
    }
}
