//! Embeds the browser client in the folder that `FLIPSHIFT_EMBED_WEB` names, or nothing if it is unset.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

const VARIABLE: &str = "FLIPSHIFT_EMBED_WEB";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let mut entries = String::new();
    if let Some(folder) = env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from) {
        if !folder.is_absolute() || !folder.join("index.html").is_file() {
            let folder = folder.display();
            println!("cargo::error={VARIABLE} must be the absolute path of a browser client, not {folder}");
            return Ok(());
        }
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut names = vec!["index.html".to_owned()];
        for asset in fs::read_dir(folder.join("assets"))? {
            names.push(format!("assets/{}", asset?.file_name().display()));
        }
        // The order of a folder's entries varies, and a build should not.
        names.sort();
        for name in names {
            writeln!(entries, "({name:?}, include_bytes!({:?})),", folder.join(&name))?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("embedded_web.rs"), format!("&[{entries}]"))?)
}
