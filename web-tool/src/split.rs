//! Moves the code and data that only the later screens use into a module of their own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use wasm_split_cli_support::{Options, transform};

use crate::{Result, compact};

/// The game imports its loader from here. The page has its own, so the one that the crate writes is not used.
const LOADER: &str = "./split.js";

/// Writes `screens.wasm`, and gives the path of what is left. `module` must have been linked with its relocations.
pub fn move_screens_out(module: &Path, folder: &Path) -> Result<PathBuf> {
    let (whole, parts) = (fs::read(module)?, folder.join("split"));
    let first = parts.join(module.file_name().ok_or("the module has no name")?);
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path, options.link_name) = (&parts, &first, LOADER);
    let [screens] = &transform(options)?.split_modules[..] else {
        return Err("the game should have one module that is loaded later".into());
    };
    fs::write(folder.join("screens.wasm"), compact::rewrite(&fs::read(screens)?, String::new())?.module)?;
    Ok(first)
}
