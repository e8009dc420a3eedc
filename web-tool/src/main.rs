//! The steps of `scripts/build-web` that need a library.

mod compact;
mod faces;
mod split;
mod text;

use std::{
    env, fs, io,
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: flipshift-web-tool COMMAND
  bind WASM FOLDER          Writes the game as two modules, and its JavaScript glue.
  bind-script WASM FOLDER   Writes a module and its glue for a worker, which can import nothing.
  text FOLDER               Writes the page's fonts and its Latin spellings.
  faces FILE                Writes the card pictures that the page fetches.
  brotli LEVEL              Compresses its input.
  gzip                      Compresses its input, more slowly and better than gzip -9.";

/// The largest that every browser takes.
const WINDOW_BITS: i32 = 24;

/// Further rounds gain under 0.1% each.
const ZOPFLI_ROUNDS: NonZeroU64 = NonZeroU64::new(2).unwrap();

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", module, folder] => {
            bind(&split::move_screens_out(module.as_ref(), folder.as_ref())?, folder.as_ref(), false)?
        }
        ["bind-script", module, folder] => bind(module.as_ref(), folder.as_ref(), true)?,
        ["text", folder] => text::write_files(folder.as_ref())?,
        ["faces", file] => fs::write(file, faces::file())?,
        ["brotli", level] => {
            let settings =
                BrotliEncoderParams { quality: level.parse()?, lgwin: WINDOW_BITS, ..Default::default() };
            BrotliCompress(&mut io::stdin().lock(), &mut io::stdout().lock(), &settings)?;
        }
        ["gzip"] => {
            let options = zopfli::Options { iteration_count: ZOPFLI_ROUNDS, ..Default::default() };
            zopfli::compress(options, zopfli::Format::Gzip, io::stdin().lock(), io::stdout().lock())?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn bind(module: &Path, folder: &Path, is_script: bool) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .web(!is_script)?
        .no_modules(is_script)?
        .typescript(false)
        // The second module uses the first one's table and stack.
        .keep_lld_exports(!is_script)
        .omit_default_module_path(is_script)
        .remove_producers_section(true)
        .generate(folder)?;
    let stem = module.file_stem().ok_or("the module has no name")?.display();
    let [wasm, glue]: [PathBuf; 2] = ["_bg.wasm", ".js"].map(|ending| folder.join(format!("{stem}{ending}")));
    let compacted = compact::rewrite(&fs::read(&wasm)?, fs::read_to_string(&glue)?)?;
    fs::write(wasm, compacted.module)?;
    Ok(fs::write(glue, compacted.glue)?)
}
